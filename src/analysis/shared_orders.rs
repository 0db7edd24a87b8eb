//! A plan and its standing rules as text.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::content::defs::Automation;
use crate::save::transfer::{self, Unpacking};
use crate::sim::legacy::PrestigeRule;
use crate::sim::orders::{MOST_STEPS, MOST_WISHES, Plan, StandingRules, Wish};

const PREFIX: &str = "ORDERS:";
/// For the text, and for what it unpacks to. Several times the longest plan.
pub const MAX_ORDERS_BYTES: usize = 64 << 10;

/// All that the Orders panel sets. The fields' names are part of the format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SharedOrders {
    pub steps: Plan,
    #[serde(default)]
    wishes: Vec<Wish>,
    #[serde(default)]
    scrap_reserve: u32,
    #[serde(default)]
    leaves_new_bosses: bool,
    #[serde(default)]
    prestige: PrestigeRule,
    #[serde(default)]
    paused: Vec<Automation>,
}

/// Why orders were not read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OrdersError {
    Unpacking(Unpacking),
    Unreadable(String),
    TooManySteps(usize),
    TooManyWishes(usize),
    Unsound,
}

// With `#[from]` it would be a cause too, and the command line would print it twice.
impl From<Unpacking> for OrdersError {
    fn from(error: Unpacking) -> Self {
        Self::Unpacking(error)
    }
}

impl fmt::Display for OrdersError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unpacking(error) => error.to_string(),
            Self::Unreadable(cause) => {
                tr!("these are not orders that this version of Everdelve can read ({cause})", cause)
            }
            Self::TooManySteps(number) => trn!(
                MOST_STEPS,
                "a plan has at most {count} step, and this has {number}",
                "a plan has at most {count} steps, and this has {number}",
                number
            ),
            Self::TooManyWishes(number) => trn!(
                MOST_WISHES,
                "a wish list has at most {count} wish, and this has {number}",
                "a wish list has at most {count} wishes, and this has {number}",
                number
            ),
            Self::Unsound => tr!(
                "a step jumps to no step, is stuck after 0 losses or minutes, or names a loadout as none can be named"
            ),
        })
    }
}

impl SharedOrders {
    /// `steps`, under `rules`.
    pub fn new(steps: Plan, rules: StandingRules) -> Self {
        let StandingRules { wishes, scrap_reserve, leaves_new_bosses, prestige, paused } = rules;
        Self { steps, wishes, scrap_reserve, leaves_new_bosses, prestige, paused: paused.iter().collect() }
    }

    /// All but the steps.
    pub fn rules(&self) -> StandingRules {
        let Self { wishes, scrap_reserve, leaves_new_bosses, prestige, paused, .. } = self.clone();
        StandingRules { wishes, scrap_reserve, leaves_new_bosses, prestige, paused: paused.into_iter().collect() }
    }

    /// One line, for pasting.
    pub fn to_text(&self) -> String {
        transfer::pack(PREFIX, &serde_json::to_string(self).expect("orders are plain data"))
    }

    /// Reads that line, or the JSON inside it. A step that needs a missing mod is kept, and will be passed over.
    pub fn read(text: &str, content: &Content) -> Result<Self, OrdersError> {
        if text.len() > MAX_ORDERS_BYTES {
            return Err(Unpacking::Oversized.into());
        }
        let json = transfer::json_in(PREFIX, text, MAX_ORDERS_BYTES as u64)?;
        let read = content.renames().during(|| serde_json::from_str(&json));
        let orders: Self =
            read.map_err(|error| OrdersError::Unreadable(error.to_string().chars().take(300).collect()))?;
        match (orders.steps.0.len(), orders.wishes.len()) {
            (steps, _) if steps > MOST_STEPS => Err(OrdersError::TooManySteps(steps)),
            (_, wishes) if wishes > MOST_WISHES => Err(OrdersError::TooManyWishes(wishes)),
            _ if !orders.steps.is_sound() => Err(OrdersError::Unsound),
            _ => Ok(orders),
        }
    }
}

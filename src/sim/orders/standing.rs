//! The rules that hold whatever step the hero is on, and the wish list.

use bevy::prelude::*;
use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::following::Deputy;
use crate::content::defs::{Automation, Perk, Price, Relic};
use crate::content::{Content, Id};
use crate::sim::command::Answer;
use crate::sim::legacy::PrestigeRule;
use crate::sim::story::Milestone;
use crate::sim::{Command, ProfileView, Refusal};

/// On the list at once.
pub const MOST_WISHES: usize = 40;

/// Something to buy as soon as it can be paid for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    /// Up to this level.
    Perk(Id<Perk>, u32),
    /// Up to this tier.
    Relic(Id<Relic>, u32),
    /// Those that automate first, and then the cheapest.
    AnyPerk,
    /// The next tier of any relic that is on.
    WornRelics,
    /// The next keepsake for the Deep.
    Keepsakes,
}

/// What the player has set, for every step and for no plan at all.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct StandingRules {
    /// Echoes are saved up for the first that lacks nothing else.
    pub wishes: Vec<Wish>,
    /// Neither the wish list nor the automatic forge spends this much of the scrap.
    pub scrap_reserve: u32,
    /// Whether a boss that the hero has never met waits for the player's call.
    pub leaves_new_bosses: bool,
    pub prestige: PrestigeRule,
    /// Automation that the player has switched off.
    pub paused: EnumSet<Automation>,
}

impl Wish {
    /// As opposed to taking whatever it can get.
    pub fn names_one_thing(self) -> bool {
        matches!(self, Self::Perk(..) | Self::Relic(..))
    }

    /// Whether the hero has it.
    pub fn is_granted(self, profile: ProfileView) -> bool {
        match self {
            Self::Perk(perk, level) => profile.perks.level(perk) >= level,
            Self::Relic(relic, tier) => profile.relics.0.get(&relic).is_some_and(|&own| own >= tier),
            Self::AnyPerk | Self::WornRelics | Self::Keepsakes => false,
        }
    }

    /// The next thing to buy for it, with its price in echoes. `None` if anything but echoes stands in the way.
    fn next_purchase(self, profile: ProfileView, content: &Content) -> Option<(Self, u64)> {
        let perk = |id| Some((Self::Perk(id, profile.perks.level(id) + 1), profile.perk_price(id, content).ok()?));
        let priced = |purchase, price: &Price| {
            let has_scrap = profile.standing.spare_scrap(profile.inventory.scrap) >= price.scrap.into();
            has_scrap.then_some((purchase, price.echoes.into()))
        };
        let relic =
            |id| priced(Self::Relic(id, profile.relics.tier(id, content)? + 1), profile.relic_price(id, content).ok()?);
        match self {
            _ if self.is_granted(profile) => None,
            Self::Perk(id, _) => perk(id),
            Self::Relic(id, _) => relic(id),
            Self::Keepsakes => priced(self, &profile.keepsake_price(content).ok()?),
            Self::AnyPerk => {
                let priced = content.perks.iter().filter_map(|(id, def)| Some((def.automates.is_none(), perk(id)?)));
                let affordable = priced.filter(|(_, (_, price))| *price <= profile.legacy.echoes);
                affordable.min_by_key(|&(is_plain, (_, price))| (is_plain, price)).map(|(_, purchase)| purchase)
            }
            Self::WornRelics => {
                profile.equipment.relics.iter().filter_map(|&id| relic(id)).min_by_key(|&(_, price)| price)
            }
        }
    }
}

impl StandingRules {
    /// What is left of `scrap` to spend without the player.
    pub fn spare_scrap(&self, scrap: u64) -> u64 {
        scrap.saturating_sub(self.scrap_reserve.into())
    }
}

/// Whether there is anything on the list.
pub fn has_wishes(standing: Res<StandingRules>) -> bool {
    !standing.wishes.is_empty()
}

/// Buys down the list, and strikes off what the hero has.
pub fn grant_wishes(world: &mut World) {
    let mut deputy = Deputy::new(world);
    let next = |deputy: &Deputy| {
        let profile = deputy.profile();
        let (purchase, _) =
            profile.standing.wishes.iter().find_map(|wish| wish.next_purchase(profile, &deputy.content))?;
        match purchase {
            Wish::Perk(perk, _) => Some((purchase, Command::BuyPerk(perk))),
            Wish::Relic(relic, _) => Some((purchase, Command::RaiseRelic(relic))),
            Wish::Keepsakes => Some((purchase, Command::BuyKeepsake)),
            Wish::AnyPerk | Wish::WornRelics => None,
        }
    };
    let mut bought = Vec::new();
    while let Some((purchase, command)) = next(&deputy)
        && deputy.give(command)
    {
        bought.retain(
            |earlier| !matches!((earlier, purchase), (Wish::Perk(one, _), Wish::Perk(other, _)) if *one == other),
        );
        bought.push(purchase);
    }
    if !bought.is_empty() {
        deputy.note(Milestone::Bought(bought));
    }
    let profile = deputy.profile();
    if profile.standing.wishes.iter().any(|wish| wish.is_granted(profile)) {
        let wishes = profile.standing.wishes.iter().copied().filter(|wish| !wish.is_granted(profile)).collect();
        deputy.give(Command::SetStandingRules(StandingRules { wishes, ..profile.standing.clone() }));
    }
}

/// Handles `Command::SetStandingRules`.
pub fn set_standing_rules(In(rules): In<StandingRules>, mut standing: ResMut<StandingRules>) -> Answer {
    if rules.wishes.len() > MOST_WISHES {
        return Err(Refusal::AtLimit);
    }
    *standing = rules;
    Ok(())
}

/// Handles `Command::SetPrestigeRule`.
pub fn set_prestige_rule(In(rule): In<PrestigeRule>, mut standing: ResMut<StandingRules>) -> Answer {
    standing.prestige = rule;
    Ok(())
}

/// Handles `Command::Automate`.
pub fn automate(In((chore, on)): In<(Automation, bool)>, mut standing: ResMut<StandingRules>) -> Answer {
    if on {
        standing.paused.remove(chore);
    } else {
        standing.paused.insert(chore);
    }
    Ok(())
}

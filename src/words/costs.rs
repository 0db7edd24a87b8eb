//! What the player would lose, or lacks.

use enumset::EnumSet;

use super::{area, binding, counted, dungeon_name};
use crate::analysis::Cost;
use crate::content::Content;
use crate::content::defs::Slot;
use crate::save::Missing;

/// As in "Weapon, Ring".
pub fn slots(slots: EnumSet<Slot>) -> String {
    slots.iter().map(|slot| format!("{slot:?}")).collect::<Vec<_>>().join(", ")
}

/// A whole sentence, for a question.
pub fn cost(cost: &Cost, content: &Content) -> String {
    match cost {
        Cost::Dungeon(zone) => {
            format!("You leave {}, and that dungeon is gone. You keep what you found.", dungeon_name(*zone, content))
        }
        Cost::Descent(floor) => {
            format!("Your descent ends on floor {floor}, and its boons go. You keep what you found.")
        }
        Cost::Challenge(id) => format!("The challenge {} ends, without its reward.", content.name(*id)),
        Cost::BossFight => "You walk out on the boss, and need more kills to bring it back.".to_owned(),
        Cost::Kills(kills) => format!("You lose {} towards the boss here.", counted(*kills, "kill", "kills")),
        Cost::Binding(place, loadout) => format!("“{loadout}” is no longer bound to {}.", binding(*place, content)),
        Cost::OnlyCopy(item) => format!("This is your only {}.", content.name(*item)),
        Cost::Tactics(style) => format!("The abilities that you chose for {style:?} are replaced."),
        Cost::LoadoutTactics(name) => format!("The abilities that you chose for “{name}” are replaced."),
        Cost::Pins(pinned) => format!("Pinned slots go back to auto-equip: {}.", slots(*pinned)),
        Cost::Perils(place) => format!("The perils that you set in {} are lifted.", area(*place, content)),
        Cost::Offer(item) => format!("The roll that waits for your {} is given up.", content.name(*item)),
        Cost::Plan => "Your plan is paused, until you resume it.".to_owned(),
        Cost::StepsLoadout(step) => format!("Step {step} of your plan wears this loadout, and would be passed over."),
        Cost::TimeLimit(id) => format!("The challenge {} goes on, and no step will give it up.", content.name(*id)),
        Cost::RunUnpaid(id) => {
            format!("After this fight the run starts over for {}, and earns no echoes.", content.name(*id))
        }
        Cost::RunAtOnce => "Your rule is already met, so this run ends in a prestige after this fight.".to_owned(),
    }
}

/// A phrase for something that a hero was played with.
pub fn missing(missing: &Missing) -> String {
    match missing {
        Missing::Mod(id) => format!("the mod “{id}”"),
        Missing::Entry(id) => format!("“{id}”, from a mod"),
    }
}

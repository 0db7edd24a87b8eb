//! What the player would lose, or lacks.

use enumset::EnumSet;

use super::{area, binding, dungeon_name, slot_name, style_name};
use crate::analysis::Cost;
use crate::content::Content;
use crate::content::defs::Slot;
use crate::save::Missing;

/// As in "Weapon, Ring".
pub fn slots(slots: EnumSet<Slot>) -> String {
    slots.iter().map(slot_name).collect::<Vec<_>>().join(", ")
}

/// A whole sentence, for a question.
pub fn cost(cost: &Cost, content: &Content) -> String {
    match cost {
        Cost::Dungeon(zone) => {
            let dungeon = dungeon_name(*zone, content);
            tr!("You leave {dungeon}, and that dungeon is gone. You keep what you found.", dungeon)
        }
        Cost::Descent(floor) => {
            tr!("Your descent ends on floor {floor}, and its boons go. You keep what you found.", floor)
        }
        Cost::Challenge(id) => {
            tr!("The challenge {challenge} ends, without its reward.", challenge = content.name(*id))
        }
        Cost::BossFight => tr!("You walk out on the boss, and need more kills to bring it back."),
        Cost::Kills(kills) => trn!(
            *kills,
            "You lose {count} kill towards the boss here.",
            "You lose {count} kills towards the boss here."
        ),
        Cost::Binding(place, loadout) => {
            tr!("“{loadout}” is no longer bound to {place}.", loadout, place = binding(*place, content))
        }
        Cost::OnlyCopy(item) => tr!("This is your only {item}.", item = content.name(*item)),
        Cost::Tactics(style) => {
            tr!("The abilities that you chose for {style} are replaced.", style = style_name(*style))
        }
        Cost::LoadoutTactics(loadout) => tr!("The abilities that you chose for “{loadout}” are replaced.", loadout),
        Cost::Pins(pinned) => tr!("Pinned slots go back to auto-equip: {slots}.", slots = slots(*pinned)),
        Cost::Perils(place) => tr!("The perils that you set in {place} are lifted.", place = area(*place, content)),
        Cost::Offer(item) => tr!("The roll that waits for your {item} is given up.", item = content.name(*item)),
        Cost::Plan => tr!("Your plan is paused, until you resume it."),
        Cost::StepsLoadout(number) => {
            tr!("Step {number} of your plan wears this loadout, and would be passed over.", number)
        }
        Cost::TimeLimit(id) => {
            tr!("The challenge {challenge} goes on, and no step will give it up.", challenge = content.name(*id))
        }
        Cost::RunUnpaid(id) => {
            let challenge = content.name(*id);
            tr!("After this fight the run starts over for {challenge}, and earns no echoes.", challenge)
        }
        Cost::RunAtOnce => tr!("Your rule is already met, so this run ends in a prestige after this fight."),
    }
}

/// A phrase for something that a hero was played with.
pub fn missing(missing: &Missing) -> String {
    match missing {
        Missing::Mod(id) => trc!("what a hero was played with", "the mod “{id}”", id),
        Missing::Entry(id) => trc!("what a hero was played with", "“{id}”, from a mod", id),
    }
}

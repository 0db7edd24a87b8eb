//! Why a command was not carried out, or a save not opened.

use crate::save::SaveError;
use crate::sim::Refusal;
use crate::sim::orders::MOST_STEPS;

/// A whole sentence, for the player.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotOpen => tr!("That is not open yet."),
        Refusal::Gone => tr!("That is no longer there."),
        Refusal::NeedsLevel(level) => tr!("That needs level {level}.", level),
        Refusal::NeedsScrap(scrap) => trn!(scrap, "That needs {count} scrap.", "That needs {count} scrap."),
        Refusal::NeedsEchoes(echoes) => trn!(echoes, "That needs {count} echo.", "That needs {count} echoes."),
        Refusal::NeedsMastery => tr!("That relic has to be mastered first."),
        Refusal::CannotRoll => tr!("That item cannot roll that affix."),
        Refusal::AtLimit => tr!("That is already at its limit."),
        Refusal::Protected => {
            tr!("Items that are worn, locked, in a loadout or waiting at the forge are never salvaged.")
        }
        Refusal::NoWeapon => tr!("The hero has no weapon of that style to use."),
        Refusal::NoName => tr!("That needs a name."),
        Refusal::UnsoundPlan => trn!(
            MOST_STEPS,
            "A plan has at most {count} step, and jumps only to one of them.",
            "A plan has at most {count} steps, and jumps only to one of them."
        ),
        Refusal::Forbidden => tr!("Your challenge or your vow forbids that."),
    }
}

/// A whole sentence, for the player. The error's own text has the details.
pub fn save_error(error: &SaveError) -> String {
    match error {
        SaveError::Damaged(_) => tr!("This save is damaged."),
        SaveError::Oversized => tr!("This file is too large to be a save."),
        SaveError::Newer(_) => tr!("This save is from a newer version of Everdelve. Update the game to open it."),
        SaveError::UnknownField(_) => tr!("This save is from a newer version of Everdelve, or has been edited."),
        SaveError::Unreadable(_) => tr!("This save could not be read from storage."),
    }
}

//! Why a command was not carried out, or a save not opened.

use crate::save::SaveError;
use crate::sim::Refusal;
use crate::sim::orders::MOST_STEPS;

/// A whole sentence, for the player.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotOpen => "That is not open yet.".to_owned(),
        Refusal::Gone => "That is no longer there.".to_owned(),
        Refusal::NeedsLevel(level) => format!("That needs level {level}."),
        Refusal::NeedsScrap(scrap) => format!("That needs {scrap} scrap."),
        Refusal::NeedsEchoes(echoes) => format!("That needs {echoes} echoes."),
        Refusal::NeedsMastery => "That relic has to be mastered first.".to_owned(),
        Refusal::CannotRoll => "That item cannot roll that affix.".to_owned(),
        Refusal::AtLimit => "That is already at its limit.".to_owned(),
        Refusal::Protected => {
            "Items that are worn, locked, in a loadout or waiting at the forge are never salvaged.".to_owned()
        }
        Refusal::NoWeapon => "The hero has no weapon of that style to use.".to_owned(),
        Refusal::NoName => "That needs a name.".to_owned(),
        Refusal::UnsoundPlan => format!("A plan has at most {MOST_STEPS} steps, and jumps only to one of them."),
        Refusal::Forbidden => "Your challenge or your vow forbids that.".to_owned(),
    }
}

/// A whole sentence, for the player. The error's own text has the details.
pub fn save_error(error: &SaveError) -> &'static str {
    match error {
        SaveError::Damaged(_) => "This save is damaged.",
        SaveError::Oversized => "This file is too large to be a save.",
        SaveError::Newer(_) => "This save is from a newer version of Everdelve. Update the game to open it.",
        SaveError::UnknownField(_) => "This save is from a newer version of Everdelve, or has been edited.",
        SaveError::Unreadable(_) => "This save could not be read from storage.",
    }
}

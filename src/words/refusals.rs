//! Why a command was not carried out.

use crate::sim::Refusal;

/// A whole sentence, for the player.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotOpen => "That is not open yet.".to_owned(),
        Refusal::Gone => "That is no longer there.".to_owned(),
        Refusal::NeedsLevel(level) => format!("That needs level {level}."),
        Refusal::NeedsScrap(scrap) => format!("That needs {scrap} scrap."),
        Refusal::NeedsEchoes(echoes) => format!("That needs {echoes} echoes."),
        Refusal::AtLimit => "That is already at its limit.".to_owned(),
        Refusal::Protected => "Items that are worn, locked or in a loadout are never salvaged.".to_owned(),
        Refusal::NoWeapon => "The hero has no weapon of that style to use.".to_owned(),
        Refusal::Forbidden => "The challenge forbids that.".to_owned(),
    }
}

//! The story's events in words, for the log and for a screen reader.

use egui::Color32;

use super::theme::{self, ARCANE, BAD, GOLD, MUTED};
use super::view::View;
use crate::sim::Event;
use crate::words;

/// With its colour. `None` for one that is not worth a line.
pub fn of(event: &Event, view: &View) -> Option<(String, Color32)> {
    let content = view.content;
    Some(match *event {
        Event::MobKilled { .. } | Event::HuntWon { .. } | Event::Discovered(_) => return None,
        Event::LostToMob { mob, .. } | Event::LostToBoss { mob, .. } => (format!("Lost to {}", content.name(mob)), BAD),
        Event::BossAppeared { mob, .. } => (format!("{} bars the way", content.name(mob)), GOLD),
        Event::BossDefeated { mob, .. } => (format!("{} is defeated", content.name(mob)), GOLD),
        Event::Travelled { place } => {
            let zone = &content.zones[*content.campaign().get(place.zone as usize - 1)?];
            (format!("Arrived at {}, {}", zone.subzone(place.subzone).name, zone.name), ARCANE)
        }
        Event::Retreated => ("Fell back to safer ground".to_owned(), BAD),
        Event::HuntBegan { ground } => (format!("Hunting in {}", content.name(ground)), ARCANE),
        Event::HuntLost { ground } => (format!("Beaten in {}", content.name(ground)), BAD),
        Event::DungeonFound { of_zone } => (format!("Found {}", words::dungeon_name(of_zone, content)), ARCANE),
        Event::DungeonDisplaced { of_zone } => {
            (format!("Gave up an entrance to {}, to make room", words::dungeon_name(of_zone, content)), MUTED)
        }
        Event::DungeonEntered { of_zone } => (format!("Entered {}", words::dungeon_name(of_zone, content)), ARCANE),
        Event::DungeonKeyTaken => ("Took the key to the last door".to_owned(), GOLD),
        Event::DungeonCleared { of_zone } => (format!("Cleared {}", words::dungeon_name(of_zone, content)), GOLD),
        Event::DungeonFailed { of_zone } => (format!("Driven out of {}", words::dungeon_name(of_zone, content)), BAD),
        Event::DescentBegan { floor } => (format!("Went down into the Deep, to floor {floor}"), ARCANE),
        Event::DoorTaken { door, boon, in_place_of } => {
            let boon = boon.map(|boon| format!(": {}", content.name(boon))).unwrap_or_default();
            let old = in_place_of.map(|old| format!(", in place of {}", content.name(old))).unwrap_or_default();
            (format!("{}{boon}{old}", content.name(door)), ARCANE)
        }
        Event::FloorCleared { floor } => (format!("Cleared floor {floor}"), GOLD),
        Event::DescentEnded { floor } => (format!("The descent ends on floor {floor}"), BAD),
        Event::RelicRaised { relic, tier } => (format!("{} is raised to tier {tier}", content.name(relic)), GOLD),
        Event::Retired { generation } => (format!("Generation {generation} begins"), GOLD),
        Event::LevelReached { level } => (format!("Reached level {level}"), GOLD),
        Event::ItemFound { item, rarity, worn, salvaged } => {
            let fate = if worn {
                ", and put it on"
            } else if salvaged {
                ", and salvaged it"
            } else {
                ""
            };
            (
                format!("Found {} ({}){fate}", content.name(item), content.name(rarity)),
                theme::ink(content.rarities.get(rarity)?.colour),
            )
        }
        Event::Prestiged { rank, echoes } => (format!("Prestige {rank}, for {} echoes", view.number(echoes)), ARCANE),
        Event::ChallengeCompleted { challenge } => (format!("Challenge complete: {}", content.name(challenge)), GOLD),
        Event::AchievementEarned { achievement } => (format!("Achievement: {}", content.name(achievement)), GOLD),
        Event::RelicEarned { relic } => (format!("Relic earned: {}", content.name(relic)), GOLD),
        Event::RelicMastered { relic } => (format!("Relic mastered: {}", content.name(relic)), GOLD),
        Event::PerilsLifted => ("The perils here are lifted, after too many losses".to_owned(), BAD),
        Event::PanelRevealed { panel } => (format!("New: {}", words::panel_name(panel)), ARCANE),
        Event::StepBegan { step } => (format!("Step {step} of the plan begins"), ARCANE),
        Event::StepEnded { step, ending } => (format!("Step {step}. {}", words::ending(ending)), ARCANE),
        Event::PlanRanOut => ("The plan has run out".to_owned(), GOLD),
        Event::CampaignCleared => ("The campaign is won".to_owned(), GOLD),
    })
}

//! The story's events in words, for the log and for a screen reader.

use egui::Color32;

use super::theme::{self, ARCANE, BAD, GOLD, MUTED};
use super::view::View;
use crate::sim::Event;
use crate::words;

/// With its colour. `None` for one that is not worth a line.
pub fn of(event: &Event, view: &View) -> Option<(String, Color32)> {
    let content = view.content;
    let dungeon = |zone| words::dungeon_name(zone, content);
    Some(match *event {
        Event::MobKilled { .. } | Event::HuntWon { .. } | Event::Discovered(_) => return None,
        Event::LostToMob { mob, .. } | Event::LostToBoss { mob, .. } => {
            (tr!("Lost to {foes}", foes = content.name(mob)), BAD)
        }
        Event::BossAppeared { mob, .. } => (tr!("{mob} bars the way", mob = content.name(mob)), GOLD),
        Event::BossDefeated { mob, .. } => (tr!("{mob} is defeated", mob = content.name(mob)), GOLD),
        Event::Travelled { place } => {
            let zone = &content.zones[*content.campaign().get(place.zone as usize - 1)?];
            (tr!("Arrived at {place}, {zone}", place = zone.subzone(place.subzone).name, zone = zone.name), ARCANE)
        }
        Event::Retreated => (tr!("Fell back to safer ground"), BAD),
        Event::HuntBegan { ground } => (tr!("Hunting in {ground}", ground = content.name(ground)), ARCANE),
        Event::HuntLost { ground } => (tr!("Beaten in {ground}", ground = content.name(ground)), BAD),
        Event::DungeonFound { of_zone } => (tr!("Found {dungeon}", dungeon = dungeon(of_zone)), ARCANE),
        Event::DungeonDisplaced { of_zone } => {
            (tr!("Gave up an entrance to {dungeon}, to make room", dungeon = dungeon(of_zone)), MUTED)
        }
        Event::DungeonEntered { of_zone } => (tr!("Entered {dungeon}", dungeon = dungeon(of_zone)), ARCANE),
        Event::DungeonKeyTaken => (tr!("Took the key to the last door"), GOLD),
        Event::DungeonCleared { of_zone } => (tr!("Cleared {dungeon}", dungeon = dungeon(of_zone)), GOLD),
        Event::DungeonFailed { of_zone } => (tr!("Driven out of {dungeon}", dungeon = dungeon(of_zone)), BAD),
        Event::DescentBegan { floor } => (tr!("Went down into the Deep, to floor {floor}", floor), ARCANE),
        Event::DoorTaken { door, boon, in_place_of } => {
            let boon = boon.map(|boon| format!(": {}", content.name(boon))).unwrap_or_default();
            let taken = format!("{}{boon}", content.name(door));
            let text = match in_place_of {
                Some(old) => trc!("a door and its boon", "{taken}, in place of {old}", taken, old = content.name(old)),
                None => taken,
            };
            (text, ARCANE)
        }
        Event::FloorCleared { floor } => (tr!("Cleared floor {floor}", floor), GOLD),
        Event::DescentEnded { floor } => (tr!("The descent ends on floor {floor}", floor), BAD),
        Event::RelicRaised { relic, tier } => {
            (tr!("{relic} is raised to tier {tier}", relic = content.name(relic), tier), GOLD)
        }
        Event::Retired { generation } => (tr!("Generation {generation} begins", generation), GOLD),
        Event::LevelReached { level } => (tr!("Reached level {level}", level), GOLD),
        Event::ItemFound { item, rarity, worn, salvaged } => {
            let colour = theme::ink(content.rarities.get(rarity)?.colour);
            let (item, rarity) = (content.name(item), content.name(rarity));
            let text = if worn {
                tr!("Found {item} ({rarity}), and put it on", item, rarity)
            } else if salvaged {
                tr!("Found {item} ({rarity}), and salvaged it", item, rarity)
            } else {
                tr!("Found {item} ({rarity})", item, rarity)
            };
            (text, colour)
        }
        Event::Prestiged { rank, echoes } => {
            let shown = view.number(echoes);
            (
                trn!(echoes, "Prestige {rank}, for {shown} echo", "Prestige {rank}, for {shown} echoes", rank, shown),
                ARCANE,
            )
        }
        Event::ChallengeCompleted { challenge } => {
            (tr!("Challenge complete: {challenge}", challenge = content.name(challenge)), GOLD)
        }
        Event::AchievementEarned { achievement } => {
            (tr!("Achievement: {achievement}", achievement = content.name(achievement)), GOLD)
        }
        Event::RelicEarned { relic } => (tr!("Relic earned: {relic}", relic = content.name(relic)), GOLD),
        Event::RelicMastered { relic } => (tr!("Relic mastered: {relic}", relic = content.name(relic)), GOLD),
        Event::PerilsLifted => (tr!("The perils here are lifted, after too many losses"), BAD),
        Event::PanelRevealed { panel } => (tr!("New: {panel}", panel = words::panel_name(panel)), ARCANE),
        Event::StepBegan { step } => (tr!("Step {number} of the plan begins", number = step), ARCANE),
        Event::StepEnded { step, ending } => {
            (tr!("Step {number}. {ending}", number = step, ending = words::ending(ending)), ARCANE)
        }
        Event::PlanRanOut => (tr!("The plan has run out"), GOLD),
        Event::CampaignCleared => (tr!("The campaign is won"), GOLD),
    })
}

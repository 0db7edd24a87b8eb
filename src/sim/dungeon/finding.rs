//! Finding a dungeon, and going in.

use bevy::prelude::*;

use super::encounters::dungeon_of;
use super::{DungeonRun, Layout};
use crate::content::defs::{Automation, Stat, Zone};
use crate::content::{Content, Id};
use crate::sim::combat::{FightEnded, Site};
use crate::sim::command::Answer;
use crate::sim::deep::Deep;
use crate::sim::hero::{Character, Sheet, shake_off_wounds};
use crate::sim::records::Records;
use crate::sim::schedules::SetOut;
use crate::sim::{Dice, Event, GameContent, Journal, Refusal};

/// The dungeons that wait, and the one that the hero is in.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Dungeons {
    /// The zone and cycle of each dungeon that is found but not entered.
    pub waiting: Vec<(Id<Zone>, u32)>,
    pub current: Option<DungeonRun>,
}

impl Dungeons {
    /// Those that can be entered.
    pub fn open<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Id<Zone>> + 'a {
        self.waiting.iter().map(|(zone, _)| *zone).filter(|&zone| dungeon_of(zone, content).is_some())
    }

    /// Removes one waiting dungeon of `zone`, and gives its cycle.
    fn take(&mut self, zone: Id<Zone>) -> Option<u32> {
        let index = self.waiting.iter().position(|(other, _)| *other == zone)?;
        Some(self.waiting.remove(index).1)
    }

    /// Gives whether there is room for a dungeon of `zone`. A full list gives up one of an earlier zone.
    fn make_room_for(
        &mut self,
        zone: Id<Zone>,
        content: &Content,
        records: &mut Records,
        journal: &mut Journal,
    ) -> bool {
        if self.open(content).count() < content.rules().dungeons.max_waiting as usize {
            return true;
        }
        let order = |zone: Id<Zone>| content.zones[zone].order;
        let earliest = self.open(content).min_by_key(|&zone| order(zone));
        let Some(of_zone) = earliest.filter(|&earliest| order(earliest) < order(zone)) else { return false };
        self.take(of_zone);
        records.dungeons_displaced += 1;
        journal.tell(Event::DungeonDisplaced { of_zone });
        true
    }

    fn enter(&mut self, zone: Id<Zone>, content: &Content, dice: &mut Dice, journal: &mut Journal) -> Answer {
        if self.current.is_some() {
            return Err(Refusal::AtLimit);
        }
        let cycle = dungeon_of(zone, content).and_then(|_| self.take(zone)).ok_or(Refusal::Gone)?;
        self.current = Some(DungeonRun { zone, cycle, layout: Layout::generate(content, dice), ..default() });
        journal.tell(Event::DungeonEntered { of_zone: zone });
        Ok(())
    }

    /// A dungeon under way in a missing zone goes back to waiting, and so returns with its mod.
    pub(in crate::sim) fn fit_to(&mut self, content: &Content) {
        if let Some(run) = self.current.take_if(|run| dungeon_of(run.zone, content).is_none()) {
            self.waiting.push((run.zone, run.cycle));
        }
    }
}

/// Any win on the road may turn up a dungeon, and the first is sure to come early.
pub fn look_for_dungeon(
    mut ended: MessageReader<FightEnded>,
    content: GameContent,
    sheet: Res<Sheet>,
    mut dungeons: ResMut<Dungeons>,
    mut records: ResMut<Records>,
    mut dice: ResMut<Dice>,
    mut journal: Journal,
) {
    let rules = &content.rules().dungeons;
    for fight in ended.read().filter(|fight| fight.won && fight.site == Site::Campaign) {
        let is_overdue = records.dungeons_found == 0 && records.kills >= rules.first_by_kills.into();
        let is_found = dungeon_of(fight.zone, &content).is_some()
            && (is_overdue || dice.chance(rules.find_chance * sheet.stats[Stat::DungeonFind].boost()));
        if is_found && dungeons.make_room_for(fight.zone, &content, &mut records, &mut journal) {
            dungeons.waiting.push((fight.zone, fight.cycle));
            records.dungeons_found += 1;
            journal.tell(Event::DungeonFound { of_zone: fight.zone });
        }
    }
}

/// With the perk for it, enters the first waiting dungeon whose zone the hero has the level for.
pub fn auto_enter_dungeon(
    content: GameContent,
    sheet: Res<Sheet>,
    hero: Res<Character>,
    deep: Res<Deep>,
    mut dungeons: ResMut<Dungeons>,
    mut dice: ResMut<Dice>,
    mut journal: Journal,
    mut commands: Commands,
) {
    if !sheet.automates(Automation::Dungeons) || deep.descent.is_some() {
        return;
    }
    let ready = dungeons.open(&content).find(|&zone| content.zones[zone].entry_level <= hero.level);
    // It is refused while the hero is in another.
    if ready.is_some_and(|zone| dungeons.enter(zone, &content, &mut dice, &mut journal).is_ok()) {
        commands.run_system_cached(shake_off_wounds);
    }
}

/// Handles `Command::EnterDungeon`.
pub fn enter_dungeon(
    In(zone): In<Id<Zone>>,
    content: GameContent,
    mut dungeons: ResMut<Dungeons>,
    mut dice: ResMut<Dice>,
    mut journal: Journal,
    mut commands: Commands,
) -> Answer {
    dungeons.enter(zone, &content, &mut dice, &mut journal)?;
    commands.run_schedule(SetOut);
    Ok(())
}

/// Those of late zones would keep an heir from finding any.
pub fn forget_dungeons(mut dungeons: ResMut<Dungeons>) {
    dungeons.waiting.clear();
}

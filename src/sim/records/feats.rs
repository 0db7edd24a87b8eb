//! Feats, and the achievements and panels that they earn.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Records;
use crate::content::Id;
use crate::content::defs::{Achievement, Feat};
use crate::sim::legacy::{Challenges, Legacy, Perks, Run};
use crate::sim::lineage::Lineage;
use crate::sim::relics::Relics;
use crate::sim::schedules::Review;

use crate::sim::{Clock, Event, GameContent, HOUR_MS, Journal};

/// Reviews come after every fight at first, and grow rarer as the game grows old, up to this gap.
const LONGEST_REVIEW_GAP_MS: u64 = 120_000;
const REVIEWS_PER_AGE: u64 = 200;

/// Those that have been earned, each with when.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Achievements(pub BTreeMap<Id<Achievement>, u64>);

/// All that a feat can ask about.
#[derive(Clone, Copy)]
pub struct Deeds<'a> {
    pub records: &'a Records,
    pub relics: &'a Relics,
    pub legacy: &'a Legacy,
    pub perks: &'a Perks,
    pub challenges: &'a Challenges,
    pub lineage: &'a Lineage,
    pub now_ms: u64,
}

/// The same but for the records, as a system asks for it.
#[derive(SystemParam)]
pub struct Achieved<'w> {
    clock: Res<'w, Clock>,
    relics: Res<'w, Relics>,
    legacy: Res<'w, Legacy>,
    perks: Res<'w, Perks>,
    challenges: Res<'w, Challenges>,
    lineage: Res<'w, Lineage>,
}

impl Achieved<'_> {
    /// With `records`, which the system may also be changing.
    pub fn deeds<'a>(&'a self, records: &'a Records) -> Deeds<'a> {
        let Self { clock, relics, legacy, perks, challenges, lineage } = self;
        Deeds { records, relics, legacy, perks, challenges, lineage, now_ms: clock.now_ms }
    }
}

impl Deeds<'_> {
    /// How far along `feat` is, and how far it has to get.
    pub fn progress(self, feat: Feat) -> (u64, u64) {
        let records = self.records;
        let (done, needed) = match feat {
            Feat::Level(needed) => (records.best_level.max(1).into(), needed),
            Feat::Rank(needed) => (self.legacy.best_rank().into(), needed),
            Feat::Kills(needed) => (records.kills, needed),
            Feat::Deaths(needed) => (records.deaths, needed),
            Feat::Bosses(needed) => (records.bosses, needed),
            Feat::Slain(mob, needed) => (records.slain_count(mob), needed),
            Feat::Species(needed) => (records.slain.len() as u64, needed),
            Feat::Reached(zone) => (records.reached.contains(&zone).into(), 1),
            Feat::DungeonsFound(needed) => (records.dungeons_found, needed),
            Feat::Dungeons(needed) => (records.dungeons_cleared, needed),
            Feat::Items(needed) => (records.items_found, needed),
            Feat::NamedItems(needed) => (records.named_items.len() as u64, needed),
            Feat::Relics(needed) => (self.relics.0.len() as u64, needed),
            Feat::Salvaged(needed) => (records.items_salvaged, needed),
            Feat::Forged(needed) => (records.forged, needed),
            Feat::Perks(needed) => (self.perks.levels.values().copied().map(u64::from).sum(), needed),
            Feat::Challenges(needed) => (self.challenges.completed.len() as u64, needed),
            Feat::Cycle(needed) => (records.best_cycle.into(), needed),
            Feat::Hit(needed) => (records.biggest_hit, needed),
            Feat::Triggered(interaction, needed) => (records.triggered.get(interaction), needed),
            Feat::Hours(needed) => (self.now_ms / HOUR_MS, needed),
            Feat::Floor(needed) => (records.deepest_floor.into(), needed),
            Feat::Generation(needed) => (self.lineage.generation().into(), needed),
            Feat::Campaigns(needed) => {
                (self.lineage.ancestors.len() as u64 + u64::from(self.lineage.cleared_ms.is_some()), needed)
            }
            Feat::Completed(challenge) => (self.challenges.completed.contains(&challenge).into(), 1),
            Feat::Kept(vow) => (records.vows_kept.contains(&vow).into(), 1),
            Feat::Vows(needed) => (records.vows_kept.len() as u64, needed),
        };
        (done, needed.into())
    }

    fn has_done(self, feat: Feat) -> bool {
        let (done, needed) = self.progress(feat);
        done >= needed
    }

    /// True of none at all.
    pub fn has_done_all(self, feats: &[Feat]) -> bool {
        feats.iter().all(|&feat| self.has_done(feat))
    }
}

/// Runs `Review` if its time has come.
pub fn review_when_due(clock: Res<Clock>, mut records: ResMut<Records>, mut commands: Commands) {
    if clock.now_ms >= records.next_review_ms {
        records.next_review_ms = clock.now_ms + (clock.now_ms / REVIEWS_PER_AGE).min(LONGEST_REVIEW_GAP_MS);
        commands.run_schedule(Review);
    }
}

/// What the player has just done may have earned something, so the next fight is followed by a review.
pub fn review_soon(mut records: ResMut<Records>) {
    records.next_review_ms = 0;
}

/// Awards each achievement whose feats are all done, unless it also needs an exploit.
pub fn award_achievements(
    content: GameContent,
    achieved: Achieved,
    records: Res<Records>,
    mut achievements: ResMut<Achievements>,
    mut journal: Journal,
) {
    let deeds = achieved.deeds(&records);
    for (id, achievement) in content.achievements.iter().filter(|(_, achievement)| achievement.exploit.is_none()) {
        if !achievements.0.contains_key(&id) && deeds.has_done_all(&achievement.feats) {
            achievements.0.insert(id, deeds.now_ms);
            journal.tell(Event::AchievementEarned { achievement: id });
        }
    }
}

/// Unlocks each panel that has one of its feats done, and has waited long enough.
pub fn reveal_panels(
    content: GameContent,
    achieved: Achieved,
    run: Res<Run>,
    mut records: ResMut<Records>,
    mut journal: Journal,
) {
    let run_ms = achieved.clock.now_ms.saturating_sub(run.started_ms);
    for reveal in content.reveals.values().filter(|reveal| run_ms >= u64::from(reveal.wait) * 1000) {
        let deeds = achieved.deeds(&records);
        if reveal.after.iter().any(|&feat| deeds.has_done(feat)) && records.revealed.insert(reveal.panel) {
            journal.tell(Event::PanelRevealed { panel: reveal.panel });
        }
    }
}

//! Achievements, panels that unfold, and the chores that are checked along with them.

use bevy::ecs::prelude::*;

use crate::content::Content;
use crate::content::defs::{Automation, Feat, Panel};
use crate::sim::play::{Board, Play};
use crate::sim::{Event, HOUR_MS, Profile};

/// Reviews come after every fight at first, and grow rarer as the game grows old, up to this gap.
const LONGEST_REVIEW_GAP_MS: u64 = 120_000;
const REVIEWS_PER_AGE: u64 = 200;

impl Profile {
    /// How far along `feat` is, and how far it has to get.
    pub fn progress(&self, feat: Feat, now_ms: u64) -> (u64, u64) {
        let records = &self.records;
        let (done, needed) = match feat {
            Feat::Level(needed) => (records.best_level.max(1).into(), needed),
            Feat::Rank(needed) => (self.legacy.rank.into(), needed),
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
            Feat::Salvaged(needed) => (records.items_salvaged, needed),
            Feat::Forged(needed) => (records.forged, needed),
            Feat::Perks(needed) => (self.perks.values().copied().map(u64::from).sum(), needed),
            Feat::Challenges(needed) => (records.challenges.len() as u64, needed),
            Feat::Cycle(needed) => (records.best_cycle.into(), needed),
            Feat::Hit(needed) => (records.biggest_hit, needed),
            Feat::Triggered(interaction, needed) => {
                (records.triggered.0.iter().find(|(id, _)| *id == interaction).map_or(0, |(_, count)| *count), needed)
            }
            Feat::Hours(needed) => (now_ms / HOUR_MS, needed),
        };
        (done, needed.into())
    }

    fn has_done(&self, feat: Feat, now_ms: u64) -> bool {
        let (done, needed) = self.progress(feat, now_ms);
        done >= needed
    }

    pub fn shows(&self, panel: Panel, content: &Content) -> bool {
        self.records.revealed.contains(&panel) || content.reveals.values().all(|reveal| reveal.panel != panel)
    }
}

pub fn review_progress(mut board: ResMut<Board>) {
    let mut play = board.play();
    let now_ms = play.now_ms;
    if now_ms >= play.profile.records.next_review_ms {
        play.profile.records.next_review_ms = now_ms + (now_ms / REVIEWS_PER_AGE).min(LONGEST_REVIEW_GAP_MS);
        if play.sheet.automates(Automation::Forge) {
            play.auto_forge();
        }
        play.award_achievements();
        play.reveal_panels();
    }
    if play.sheet.automates(Automation::Prestige) {
        play.prestige_by_rule();
    }
}

impl Play<'_> {
    fn award_achievements(&mut self) {
        let now_ms = self.now_ms;
        for (id, achievement) in self.content.achievements.iter() {
            if !self.profile.records.achievements.contains_key(&id)
                && achievement.feats.iter().all(|&feat| self.profile.has_done(feat, now_ms))
            {
                self.profile.records.achievements.insert(id, now_ms);
                self.tell(Event::AchievementEarned { achievement: id });
                self.refresh_sheet();
            }
        }
    }

    fn reveal_panels(&mut self) {
        let now_ms = self.now_ms;
        for reveal in self.content.reveals.values() {
            if reveal.after.iter().any(|&feat| self.profile.has_done(feat, now_ms))
                && self.profile.records.revealed.insert(reveal.panel)
            {
                self.tell(Event::PanelRevealed { panel: reveal.panel });
            }
        }
    }
}

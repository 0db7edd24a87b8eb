//! A `casual` hero at every level, as the yardstick for builds.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::analysis::Policy;
use crate::content::Content;
use crate::sim::{DAY_MS, Dice, GameState, HOUR_MS, Profile, Sim};

const LONGEST_GAME_MS: u64 = 30 * DAY_MS;

/// The heroes of one game.
pub struct Ladder {
    /// By prestige rank and level, each as first seen.
    heroes: BTreeMap<(u32, u32), Profile>,
}

/// With them, a hero of any level would wear the gear of the last run's end, and a level would measure nothing.
fn without_heirlooms(content: &Content) -> Arc<Content> {
    let mut plain = content.clone();
    for (id, _) in content.perks.iter().filter(|(_, perk)| !perk.heirlooms.is_empty()) {
        plain.perks.remove(id);
    }
    Arc::new(plain)
}

impl Ladder {
    /// Plays until the run at `last_rank` is over. Heroes are kept only for the ranks that are `wanted`.
    pub fn play(content: &Arc<Content>, seed: u64, last_rank: u32, wanted: impl Fn(u32) -> bool) -> Self {
        let mut sim = Sim::new(without_heirlooms(content), GameState::with_default_hero(content, seed));
        let mut heroes = BTreeMap::new();
        while sim.now_ms() < LONGEST_GAME_MS && sim.profile().legacy.rank <= last_rank {
            let profile = sim.profile();
            if wanted(profile.legacy.rank) {
                heroes.entry((profile.legacy.rank, profile.hero.level)).or_insert_with(|| profile.to_profile());
            }
            let step_ms = if sim.now_ms() < HOUR_MS { 5_000 } else { 60_000 };
            Policy::Casual.play(&mut sim, step_ms);
        }
        Self { heroes }
    }

    /// The nearest hero at or below `level`, raised to it. `None` if the game never came to that.
    pub fn hero_at(&self, rank: u32, level: u32, content: &Content) -> Option<Profile> {
        let mut profile = self.heroes.range((rank, 0)..=(rank, level)).next_back()?.1.clone();
        let mut dice = Dice::new(profile.hero.level.into());
        while profile.hero.level < level {
            profile.hero.level_up(content, rank, &mut dice);
        }
        Some(profile)
    }

    /// As the run at `rank` was about to end.
    pub fn last_of(&self, rank: u32) -> Option<&Profile> {
        self.heroes.range((rank, 0)..=(rank, u32::MAX)).next_back().map(|(_, hero)| hero)
    }
}

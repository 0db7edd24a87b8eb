//! The whole game as one value, which is what a save holds.

use serde::{Deserialize, Serialize};

use super::combat::{Combatant, Fight, Stage};
use super::{Dice, HOUR_MS, Profile};
use crate::content::Content;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameState {
    pub now_ms: u64,
    pub dice: Dice,
    pub profile: Profile,
    #[serde(default)]
    pub fight: Fight,
    #[serde(default)]
    pub combatants: Vec<Combatant>,
}

impl GameState {
    pub fn new(seed: u64, profile: Profile) -> Self {
        Self { now_ms: 0, dice: Dice::new(seed), profile, fight: Fight::default(), combatants: Vec::new() }
    }

    /// A new game with the first race and class.
    pub fn with_default_hero(content: &Content, seed: u64) -> Self {
        let (race, class) =
            (content.races.ids().next().unwrap_or_default(), content.classes.ids().next().unwrap_or_default());
        Self::new(seed, Profile::new(content, "Hero", race, class))
    }

    /// Equal for equal games, on every platform.
    pub fn hash(&self) -> String {
        let json = serde_json::to_vec(self).expect("the state is plain data");
        format!("{:016x}", xxhash_rust::xxh64::xxh64(&json, 0))
    }

    /// Steps out of whatever `content` no longer defines. Possessions and records stay as they are.
    pub(super) fn fit_to(&mut self, content: &Content) {
        let profile = &mut self.profile;
        let was_moved = profile.campaign.fit_to(content);
        profile.hunting = profile.hunting.filter(|&ground| content.grounds.contains(ground));
        profile.dungeons.fit_to(content);
        profile.inventory.appraise(content);
        profile.records.last_loss.take_if(|loss| !loss.encounter.is_known(content));

        let has_hero = self.combatants.first().is_some_and(|first| first.identity.is_hero());
        let can_go_on = self.fight.stage != Stage::Fighting || (has_hero && self.fight.encounter.is_known(content));
        if was_moved || !can_go_on || !self.combatants.iter().all(|combatant| combatant.is_known(content)) {
            self.combatants.clear();
            self.fight = Fight::default();
            (self.fight.rest_began_ms, self.fight.due_ms) = (self.now_ms, self.now_ms);
        }
        self.combatants.iter_mut().for_each(|combatant| combatant.statuses.fit_to(content));
    }

    /// What no real game can be. Finding it here keeps the systems free of such checks.
    pub fn flaw(&self) -> Option<&'static str> {
        const LONGEST_WAIT_MS: u64 = 100 * HOUR_MS;
        let Self { now_ms, fight, profile, combatants, .. } = self;
        let checks = [
            (
                "its clock",
                (*now_ms..=now_ms + LONGEST_WAIT_MS).contains(&fight.due_ms)
                    && fight.started_ms.max(fight.rest_began_ms).max(profile.run.started_ms) <= *now_ms,
            ),
            (
                "its fight",
                combatants.len() <= 64
                    && combatants.is_sorted_by(|a, b| a.identity.id < b.identity.id && !b.identity.is_hero())
                    && combatants.iter().all(|one| one.health.max > 0 && one.identity.id < fight.next_id),
            ),
            ("its hero", profile.hero.level > 0),
            ("its items", profile.inventory.is_sound()),
            ("its dungeon", profile.dungeons.is_sound()),
        ];
        checks.into_iter().find(|(_, is_sound)| !is_sound).map(|(part, _)| part)
    }
}

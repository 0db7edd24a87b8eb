//! The whole game as one value, for copying and saving.

use super::combat::{Combatant, Fight};
use super::legacy::Heirlooms;
use super::story::Discovery;
use super::{Dice, Profile};
use crate::content::Content;

/// All that [`Sim`](super::Sim) needs in order to go on.
#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    pub now_ms: u64,
    pub dice: Dice,
    pub profile: Profile,
    pub fight: Fight,
    /// In spawn order.
    pub combatants: Vec<Combatant>,
}

impl GameState {
    /// A game at time zero, before its first fight.
    pub fn new(seed: u64, profile: Profile) -> Self {
        Self { now_ms: 0, dice: Dice::new(seed), profile, fight: Fight::default(), combatants: Vec::new() }
    }

    /// A new game with the first race and class.
    pub fn with_default_hero(content: &Content, seed: u64) -> Self {
        let race = content.races.ids().next().unwrap_or_default();
        let class = content.classes.ids().next().unwrap_or_default();
        Self::new(seed, Profile::new(content, "Hero", race, class))
    }

    /// The next fight begins at once.
    pub fn leave_fight(&mut self) {
        self.combatants.clear();
        self.fight = Fight { rest_began_ms: self.now_ms, due_ms: self.now_ms, ..Fight::default() };
    }

    /// Steps out of whatever `content` no longer defines. Possessions and records stay as they are.
    pub(super) fn fit_to(&mut self, content: &Content) {
        let profile = &mut self.profile;
        let was_moved = profile.campaign.fit_to(content) | profile.deep.fit_to(&mut profile.boons, content);
        profile.dungeons.fit_to(content);
        profile.inventory.appraise(content);
        profile.hero.heirlooms = Heirlooms::new(&profile.perks, &profile.legacy, &profile.challenges, content);
        // A new hero, or one from before discoveries were kept, is not told of what they have already.
        if profile.discoveries.0.is_empty() {
            profile.discoveries.0 =
                Discovery::at_hand(profile.view(), content).into_iter().map(|one| (one, 0)).collect();
        }
        profile.records.last_loss.take_if(|loss| !loss.encounter.is_known(content));

        let has_hero = self.combatants.first().is_some_and(|first| first.identity.is_hero());
        let can_go_on = !self.fight.is_on() || (has_hero && self.fight.encounter.is_known(content));
        if was_moved || !can_go_on || !self.combatants.iter().all(|combatant| combatant.is_known(content)) {
            self.leave_fight();
        }
        for combatant in &mut self.combatants {
            combatant.fit_to(content);
        }
    }
}

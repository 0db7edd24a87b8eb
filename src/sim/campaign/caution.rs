//! Caution: after a loss to a boss, the hero tries the fight in their head before calling it again.

use bevy::prelude::*;

use super::Campaign;
use crate::content::defs::Automation;
use crate::sim::combat::Encounter;
use crate::sim::hero::Sheet;
use crate::sim::{GameContent, GameState, LoadedContent, ProfileView, Sim};

/// These dice are no forecast's, and not the game's.
const FIRST_TRY: u32 = 1 << 31;
const WINS_NEEDED: u32 = 6;
/// After this many tries, it takes this many wins to go on. A hero who would win one time in four is stopped by one
/// of these about once in 400 judgements.
const HURDLES: [(u32, u32); 3] = [(24, 1), (40, 3), (64, WINS_NEEDED)];
/// After this many tries with no win, a boss that always ended above this share of its health is out of reach.
const HOPELESS: [(u32, f64); 3] = [(4, 0.6), (8, 0.4), (16, 0.2)];

/// A copy of the game for those tries, kept because making one is slow.
#[derive(Default)]
pub struct Sparring(Option<Sim>);

fn is_worth_calling(copy: &mut Sim, boss: &Encounter) -> bool {
    let (mut wins, mut closest) = (0, 1.0_f64);
    for tried in 1.. {
        let duel = copy.numbered_duel(boss, FIRST_TRY + tried);
        wins += u32::from(duel.won);
        closest = closest.min(if duel.won { 0.0 } else { duel.margin });
        let is_hopeless = HOPELESS.iter().any(|&(tries, share)| tried >= tries && closest > share);
        if wins == WINS_NEEDED || is_hopeless || HURDLES.iter().any(|&(tries, least)| tried >= tries && wins < least) {
            break;
        }
    }
    wins == WINS_NEEDED
}

/// Whether a cautious hero is about to call a boss that has won here. One that is worth calling stays so.
pub fn is_retry_due(content: GameContent, campaign: Res<Campaign>, sheet: Res<Sheet>) -> bool {
    campaign.retrying
        && campaign.is_worth_calling != Some(true)
        && sheet.automates(Automation::Caution)
        && campaign.is_boss_due(&content)
}

/// The verdict follows from the build and the boss alone, so a refusal stands until the sheet changes.
pub fn judge_boss(world: &mut World, mut sparring: Local<Sparring>) {
    let (profile, content) = (ProfileView::of(world), &world.resource::<LoadedContent>().0);
    if profile.campaign.is_worth_calling.is_some() && !world.resource_ref::<Sheet>().is_changed() {
        return;
    }
    let copy = sparring.0.get_or_insert_with(|| Sim::new(content.clone(), GameState::with_default_hero(content, 0)));
    copy.replace_hero(profile.fighter());
    let verdict = is_worth_calling(copy, &profile.campaign.place.boss(content, profile.campaign.cycle));
    world.resource_mut::<Campaign>().is_worth_calling = Some(verdict);
}

//! How much deeper a party goes that is built to fit, than one of three like the hero.

use std::ops::Range;
use std::sync::Arc;

use crate::analysis::{DescentTrial, put_at};
use crate::content::Content;
use crate::sim::combat::Post;
use crate::sim::lineage::Ancestor;
use crate::sim::{Dice, GameState, Profile, Sim};

/// Single changes to the two ancestors.
const TRIES: u32 = 120;
/// Those that a change is judged on.
const SEARCH_DICE: Range<u32> = 0..4;
/// Those that the two parties are compared on.
const PROOF_DICE: Range<u32> = 100..116;

/// One thing about an ancestor that a player decides, within what this family has opened.
fn vary(old: &Ancestor, hero: &Profile, content: &Content, dice: &mut Dice) -> Option<Ancestor> {
    let mut new = old.clone();
    match dice.below(8) {
        0 => new.post = if old.post == Post::Front { Post::Behind } else { Post::Front },
        1 => new.class = dice.pick(&Vec::from_iter(content.classes.ids()))?,
        2 | 3 => new.vow = Some(dice.pick(&Vec::from_iter(hero.records.vows_kept.iter().copied()))?),
        4 | 5 => {
            let spare = hero.relics.0.keys().copied().filter(|relic| !old.relics.contains(relic));
            let relic = dice.pick(&Vec::from_iter(spare))?;
            new.relics = put_at(dice.below(old.relics.len() as u64) as usize, relic, new.relics);
        }
        _ => {
            let mut spare = old.learner(&hero.unlocks).usable_abilities(old.style(content), content);
            spare.retain(|spare| old.abilities.iter().all(|slot| slot.ability != spare.ability));
            let ability = spare.get(dice.below(spare.len() as u64) as usize)?.clone();
            new.abilities.insert(0, ability);
            new.abilities.truncate(old.ability_slots);
        }
    }
    Some(new)
}

/// As a share of the depth that the copies reach. The living hero is the same in both, and both begin at the top.
pub fn gain_of_fit(content: &Arc<Content>, hero: &Profile) -> f64 {
    let sim = Sim::new(content.clone(), GameState::new(0, hero.clone()));
    let mut trial = DescentTrial::new(&sim, content.entrances().next().map(|(stratum, _)| stratum));
    let mut depth = |party: &[Ancestor; 2], dice| {
        trial.mean_floor(dice, |profile| {
            profile.lineage.ancestors.splice(..2, party.clone().map(Arc::new));
            profile.lineage.chosen = Some(vec![1, 2]);
        })
    };
    let copy = Ancestor::of(sim.profile().sheet_sources(), 0, content);
    let copies = [copy.clone(), copy];
    let (mut best, mut deepest, mut dice) = (copies.clone(), depth(&copies, SEARCH_DICE), Dice::new(0));
    for member in (0..2).cycle().take(TRIES as usize) {
        let Some(varied) = vary(&best[member], hero, content, &mut dice) else { continue };
        let mut party = best.clone();
        party[member] = varied;
        let reached = depth(&party, SEARCH_DICE);
        if reached > deepest {
            (best, deepest) = (party, reached);
        }
    }
    depth(&best, PROOF_DICE) / depth(&copies, PROOF_DICE) - 1.0
}

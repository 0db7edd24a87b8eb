//! Heroes who may descend or retire, and ways to follow them down.

use std::sync::Arc;

use super::kit::*;
use crate::analysis::suggested_heir;
use crate::content::Content;
use crate::content::defs::Panel;
use crate::save::Save;
use crate::sim::combat::Post;
use crate::sim::deep::{Descent, Doorway};
use crate::sim::lineage::{Ancestor, Heir};
use crate::sim::{Command, Sim};

/// A patch of the rules under which a late hero loses no fight in the Deep.
pub const GENTLE: &str = r#"rules: {"game": (deep: Edit((hp: Set({1: 40, 999: 50}), damage: Set({1: 1, 999: 2}), defence: Set({1: 1, 999: 2}))))}"#;

pub fn gentle() -> Arc<Content> {
    modded(&format!("(patch: ({GENTLE}))"))
}

/// A late hero who has cleared the campaign, and floor `deepest` of the Deep.
pub fn elder(content: &Arc<Content>, deepest: u32) -> Sim {
    let mut state = collector().state();
    state.profile.records.campaign_cleared_ms = Some(state.now_ms);
    state.profile.lineage.cleared_ms = Some(state.now_ms);
    state.profile.records.deepest_floor = deepest;
    state.profile.records.next_review_ms = 0;
    let mut sim = Sim::new(content.clone(), state);
    play_until(&mut sim, |sim| sim.profile().shows(Panel::Family, content));
    sim
}

/// The same in the third generation. Ada stands in front, and Bo has kept the vow of distance.
pub fn family(content: &Arc<Content>, deepest: u32) -> Sim {
    let sim = elder(content, deepest);
    let own = Ancestor::of(sim.profile().sheet_sources(), sim.now_ms(), content);
    let ada = Ancestor { name: "Ada".to_owned(), ..own.clone() };
    let bo = Ancestor { name: "Bo".to_owned(), vow: Some(id("distance")), post: Post::Behind, ..own };
    altered(&sim, |profile| profile.lineage.ancestors = vec![Arc::new(ada), Arc::new(bo)])
}

/// A hero of the nineteenth generation as the game made them, whose plan is one descent after another.
pub fn with_ancestors() -> Sim {
    let text = std::fs::read(in_project("tests/saves/v2/with_ancestors.json")).unwrap();
    Sim::new(base(), Save::read(&text, &base()).unwrap().state)
}

pub fn heir(sim: &Sim) -> Heir {
    Heir { vow: None, ..suggested_heir(sim.profile(), sim.content()) }
}

pub fn retire(sim: &mut Sim, heir: Heir) {
    sim.command(Command::Retire(Box::new(heir))).unwrap();
}

pub fn descending(mut sim: Sim, from: &str) -> Sim {
    sim.command(Command::Descend(Some(id(from)))).unwrap();
    sim
}

pub fn descent(sim: &Sim) -> &Descent {
    sim.profile().deep.descent.as_ref().expect("the descent has ended")
}

/// Plays until the hero waits before the doors to `floor`, and gives them.
pub fn doors_to(sim: &mut Sim, floor: u32) -> Vec<Doorway> {
    play_until(sim, |sim| descent(sim).floor == floor && !descent(sim).doors.is_empty());
    descent(sim).doors.clone()
}

/// Puts the hero before this one door, with these wounds, and takes it.
pub fn through(sim: &Sim, doorway: Doorway, wounds: u64) -> Sim {
    let mut sim = altered(sim, |profile| {
        profile.deep.descent.as_mut().unwrap().doors = vec![doorway];
        profile.wounds.0 = wounds;
    });
    sim.command(Command::ChooseDoor(doorway)).unwrap();
    sim
}

pub fn next_fight(sim: &mut Sim) {
    play_until(sim, |sim| !sim.fight().is_on());
    play_until(sim, |sim| sim.fight().is_on());
}

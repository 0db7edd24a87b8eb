//! What a prestige brings to the old road: heirlooms, overkill, and perks bought or chosen anew at one stroke.

use super::kit::*;
use crate::content::defs::Slot;
use crate::sim::combat::Source;
use crate::sim::orders::Wish;
use crate::sim::{Beat, Command, Detail, Entry, GameState, Happening, Profile, Sim};

fn reborn(command: Command, perks: &[&str]) -> Sim {
    let mut sim = altered(&resumed("late"), |profile| {
        profile.hero.level = 200;
        profile.legacy.echoes = 0;
        profile.challenges.completed.clear();
        profile.perks.levels.extend(perks.iter().map(|perk| (id(perk), 1)));
    });
    sim.command(command).unwrap();
    sim
}

fn prestige() -> Command {
    Command::Prestige(id("human"), id("warrior"))
}

#[test]
fn an_heirloom_stays_on_through_a_prestige_but_not_into_a_challenge() {
    let worn = frozen("late").profile.equipment.worn;
    let kept = |sim: Sim| [Slot::Weapon, Slot::Body].map(|slot| sim.sheet().build.gear[slot] == worn[slot]);
    assert_eq!(kept(reborn(prestige(), &[])), [false, false]);
    assert_eq!(kept(through_a_save(&reborn(prestige(), &["heirloom_weapon"]), &base())), [true, false]);
    assert_eq!(kept(reborn(Command::StartChallenge(id("no_rest")), &["heirloom_weapon"])), [false, false]);
}

#[test]
fn an_heirloom_that_is_bought_after_the_prestige_comes_at_once() {
    let mut sim = reborn(prestige(), &[]);
    sim.command(Command::BuyPerk(id("heirloom_weapon"))).unwrap();
    assert_eq!(sim.sheet().build.gear[Slot::Weapon], frozen("late").profile.equipment.worn[Slot::Weapon]);
}

/// Each hit of the first four seconds, for a hero who hits for 100 among mobs of 30 HP with no defence.
fn first_hits(has_beaten_the_boss: bool) -> Vec<(u64, Source, i64)> {
    let more = r#"perks: {"sweep": (name: "Sweep", branch: "Test", bonus: (stats: {Overkill: 100}))}, patch: (
        zones: {"meadow": (mobs: Set({"straw": 1}), hp: Set((base: 30, step: 0)))},
        rules: {"game": (fights: Edit((prefix_chance: Set(0))))},
    )"#;
    let content = lab(r#""straw": (name: "Straw", look: (art: "creatures/rat"), defence: 0)"#, more);
    let mut profile = Profile::bare(&content);
    profile.perks.levels.insert(id("sweep"), 1);
    profile.records.slain.extend(has_beaten_the_boss.then_some((id("field_guardian"), 1)));
    let mut sim = Sim::new(content, GameState::new(1, profile));
    sim.command(Command::SlotAbilities(Some(Vec::new()))).unwrap();
    sim.set_detail(Detail::EventsAndBeats);
    sim.advance(4000);
    let hit = |entry: Entry| match entry.what {
        Happening::Beat(Beat::Struck { source, hit, .. }) => Some((entry.at_ms, source, hit.damage)),
        _ => None,
    };
    sim.take_entries().into_iter().filter_map(hit).collect()
}

#[test]
fn on_old_ground_the_damage_beyond_a_kill_strikes_the_next_mob() {
    let carried = [(1900, Source::Overkill, 70), (2300, Source::Overkill, 40), (2700, Source::Overkill, 10)];
    assert_eq!(first_hits(true), [&[(1500, Source::Attack, 100)], &carried[..]].concat());
    assert_eq!(first_hits(false), [(1500, Source::Attack, 100)]);
}

#[test]
fn a_perk_is_bought_as_far_as_the_echoes_go() {
    let mut sim = altered(&new_game(&base(), 1), |profile| (profile.legacy.rank, profile.legacy.echoes) = (1, 20));
    // 3, 5 and 7, and then 9 is too much.
    assert_eq!(sim.profile().affordable_levels(id("whetstone"), &base()), (3, 15));
    sim.command(Command::BuyPerkLevels(id("whetstone"))).unwrap();
    assert_eq!((sim.profile().perks.level(id("whetstone")), sim.profile().legacy.echoes), (3, 5));
}

#[test]
fn reassigning_gives_back_just_what_it_takes_to_buy_the_same_perks_again() {
    let (kept, mut sim) =
        (reborn(prestige(), &[]), reborn(Command::PrestigeAndReassign(id("human"), id("warrior")), &[]));
    assert_eq!([id("whetstone"), id("caution")].map(|perk| sim.profile().perks.level(perk)), [0, 1]);
    for perk in base().perks.ids() {
        while sim.profile().perks.level(perk) < kept.profile().perks.level(perk) {
            sim.command(Command::BuyPerk(perk)).unwrap();
        }
    }
    assert_eq!(sim.profile().legacy.echoes, kept.profile().legacy.echoes);

    let mut wishful =
        altered(&kept, |profile| (profile.hero.level, profile.standing.wishes) = (200, vec![Wish::AnyPerk]));
    wishful.command(Command::PrestigeAndReassign(id("human"), id("warrior"))).unwrap();
    wishful.advance(5 * MINUTE);
    assert_eq!(wishful.profile().perks.level(id("whetstone")), 0);
}

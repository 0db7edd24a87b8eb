//! Random commands, with time, reloads and mods coming and going between them, and what has to hold throughout.

use std::collections::{BTreeMap, BTreeSet};

use strum::IntoEnumIterator;
use tempfile::tempdir;

use super::deep_kit::{elder, heir, with_ancestors};
use super::kit::*;
use crate::analysis::{Change, Consequences, Cost, Errand, FarmingPlace};
use crate::content::defs::{Automation, Condition, Slot, Stat, Style, Twist};
use crate::content::{Content, Id, Kind, Package};
use crate::save::Save;
use crate::session::{ModRequest, PlayRequest};
use crate::sim::build::{Binding, Slotted};
use crate::sim::campaign::CampaignPlace;
use crate::sim::hero::Sheet;
use crate::sim::legacy::PrestigeRule;
use crate::sim::lineage::Heir;
use crate::sim::loot::{GearRules, Reroll, Uid};
use crate::sim::{Command, Dice, GameState, Sim};

const MODS: [&str; 3] = ["gentle_start", "glowcap_hollow", "gravity"];
const STEPS: u32 = 350;

fn any<T>(choices: impl IntoIterator<Item = T>, dice: &mut Dice) -> T {
    let mut choices = Vec::from_iter(choices);
    choices.swap_remove(dice.below(choices.len() as u64) as usize)
}

fn any_id<T: Kind>(content: &Content, dice: &mut Dice) -> Id<T> {
    any(T::table(content).ids(), dice)
}

fn any_slots(sim: &Sim, dice: &mut Dice) -> Vec<Slotted> {
    let mut known = sim.profile().learner().usable_abilities(sim.sheet().build.style, sim.content());
    let count = dice.below(known.len().min(sim.sheet().ability_slots) as u64 + 1);
    let draw = |_| {
        let when = any([Condition::Always, Condition::AgainstBosses], dice);
        Slotted { when, ..known.swap_remove(dice.below(known.len() as u64) as usize) }
    };
    (0..count).map(draw).collect()
}

fn any_command(sim: &Sim, dice: &mut Dice) -> Command {
    let (profile, content) = (sim.profile(), &**sim.content());
    let uid = any(profile.inventory.all_items.iter().map(|item| item.uid).chain([Uid(u64::MAX)]), dice);
    let slot = any(Slot::iter(), dice);
    let name = dice.below(3).to_string();
    let is_on = dice.below(3) > 0;
    let here = profile.campaign.place;
    let place =
        any(CampaignPlace::all(content).filter(|&place| profile.is_open(place, content)).chain([here; 5]), dice);
    let boss = here.boss(content, profile.campaign.cycle);
    let binding = any(
        [Binding::Zone(here.zone), Binding::Dungeons, Binding::Deep, Binding::Boss(here.subzone(content).boss)],
        dice,
    );
    let relic = any(profile.relics.0.keys().copied().chain([any_id(content, dice)]), dice);
    match dice.below(50) {
        0..=2 => Command::Equip(uid),
        3 => Command::Unequip(slot),
        4 => Command::Pin(slot),
        5 => Command::Unpin(slot),
        6 => Command::Lock(uid, is_on),
        7 => Command::Salvage(uid),
        8 => Command::SalvageSpares,
        9 => Command::Upgrade(uid),
        10 => Command::Reroll(Reroll { uid, ..Reroll::default() }),
        11 => Command::SaveLoadout(name),
        12 => Command::WearLoadout(name),
        13 | 14 => Command::BindLoadout(name, binding, is_on),
        15 => Command::DeleteLoadout(name),
        16 => Command::ChooseStyle(any(Style::iter(), dice)),
        17 | 18 => Command::SlotAbilities(is_on.then(|| any_slots(sim, dice))),
        19 => Command::ForFight(Box::new(boss), Box::new(Command::Equip(uid))),
        20 => {
            Command::SetGearRules(GearRules { salvage_tier: dice.below(6) as u32, ..profile.inventory.rules.clone() })
        }
        21 | 22 => Command::Travel(place),
        23 => Command::Farm(place),
        24 => Command::CallBosses(true),
        25 => Command::Hunt(any_id(content, dice)),
        26 => Command::EnterDungeon(here.zone),
        27 => Command::Prestige(any_id(content, dice), any_id(content, dice)),
        28 => Command::ReturnAs(any_id(content, dice), any_id(content, dice)),
        29 => Command::SetPrestigeRule(any([PrestigeRule::Never, PrestigeRule::Stalled(2)], dice)),
        30 => Command::BuyPerk(any_id(content, dice)),
        31 => Command::Automate(any([Automation::Dungeons, Automation::Forge, Automation::Caution], dice), is_on),
        32 if is_on => Command::StartChallenge(any([id("no_rest"), any_id(content, dice)], dice)),
        33 => Command::TakeOffer(is_on),
        34..=36 => Change::Relic(dice.below(3) as usize, relic).command(sim),
        37 => Command::RaiseRelic(relic),
        38 => Command::SetPerils(FarmingPlace::of(sim).area(), [(any_id(content, dice), 1)].into_iter().collect()),
        39 => Command::AddSteps(Errand::Relic(any_id(content, dice)).steps(content)),
        40 => Command::GoToStep(dice.below(3) as usize),
        41 => Command::BuyPerkLevels(any([id("heirloom_weapon"), id("follow_through")], dice)),
        42 | 43 => Command::Descend(is_on.then(|| any_id(content, dice))),
        44 => profile
            .deep
            .descent
            .iter()
            .find_map(|descent| descent.doors.last().copied())
            .map_or(Command::LeaveTheDeep, Command::ChooseDoor),
        45 => Command::BuyKeepsake,
        46 if !is_on => Command::Retire(Box::new(Heir { vow: Some(any_id(content, dice)), ..heir(sim) })),
        47 if !is_on => Command::BreakVow,
        48 => Command::ChooseParty(is_on.then(|| vec![dice.below(4) as u32])),
        _ => Command::AbandonChallenge,
    }
}

fn owned(state: &GameState) -> BTreeSet<Uid> {
    state.profile.inventory.all_items.iter().map(|item| item.uid).collect()
}

/// What is locked, in a loadout or waiting for its mod.
fn kept(state: &GameState) -> BTreeSet<Uid> {
    let items = state.profile.inventory.all_items.iter().filter(|item| item.locked || item.is_dormant());
    let outfits = state.profile.loadouts.saved.iter().flat_map(|loadout| loadout.outfit.into_values().flatten());
    items.map(|item| item.uid).chain(outfits).collect()
}

fn assert_sound(sim: &Sim) {
    let state = sim.state();
    let (records, starting) = (&state.profile.records, sim.content().rules().hero.starting_items.len() as u64);
    let lineage = &state.profile.lineage;
    let held = owned(&state).len() + lineage.ancestors.iter().map(|ancestor| ancestor.gear.len()).sum::<usize>();
    assert_eq!(held as u64 + records.items_salvaged, starting * u64::from(lineage.generation()) + records.items_found);
    assert!(kept(&state).is_subset(&owned(&state)));
    assert!(sim.sheet().build.relics.len() <= sim.profile().relic_slots(sim.content()));
    assert_eq!(*sim.sheet(), Sheet::new(sim.profile().sheet_sources(), sim.content()));
}

/// The next fight is fought with just what a panel would have shown for it.
fn assert_panels_agree_with_the_next_fight(sim: &Sim) {
    let mut copy = Sim::new(sim.content().clone(), sim.state());
    play_until(&mut copy, |copy| !copy.fight().is_on());
    play_until(&mut copy, |copy| copy.fight().is_on());
    let (hero, sheet) = (&copy.combatants()[0], copy.sheet_for(&copy.fight().encounter));
    assert_eq!(sheet, *copy.sheet());
    assert_eq!((&hero.stats.0, &hero.attack, &hero.resistances), (&sheet.stats, &sheet.attack, &sheet.resistances));
    assert!(sheet.triggers.0.iter().all(|armed| hero.triggers.get(armed.key).is_some()));
    assert!(hero.abilities.slots.iter().map(|slot| slot.ability).eq(sheet.abilities.iter().map(|slot| slot.ability)));
}

/// Health that the hero is short of, in the fight or for the next.
fn wounds(state: &GameState) -> u64 {
    let hero = state.combatants.first().filter(|_| state.fight.is_on());
    hero.map_or(state.profile.wounds.0, |hero| (hero.health.max - hero.health.current) as u64)
}

/// Gives the command, and checks what it did. Gives the names of the rules that it put to the test.
fn command_and_check(session: &mut Session, command: Command) -> Vec<&'static str> {
    let (before, content) = (session.sim().state(), session.content());
    let costs = Consequences::of(&command, session.sim()).costs;
    let salvage_bonus = session.sim().sheet().stats[Stat::Salvage];
    let is_accepted = Sim::new(content.clone(), before.clone()).command(command.clone()).is_ok();
    session.command(command.clone());
    let after = session.sim().state();
    let (was, now) = (&before.profile, &after.profile);
    if !is_accepted {
        assert_eq!(before, after, "{command:?} was refused");
        return vec!["a refusal"];
    }
    if matches!(command, Command::Retire(_)) {
        return vec!["a retirement"];
    }
    let mut tested = Vec::new();
    assert!(kept(&before).is_subset(&owned(&after)), "{command:?}");

    let salvaged = was.inventory.items().filter(|item| !owned(&after).contains(&item.uid));
    let gained: u64 = salvaged.map(|item| item.salvage_value(&content, salvage_bonus)).sum();
    let spent = match command {
        Command::Upgrade(uid) => was.inventory.get(uid).unwrap().upgrade_cost(&content).unwrap(),
        Command::Reroll(Reroll { uid, .. }) => was.inventory.get(uid).unwrap().reroll_cost(false, &content).unwrap(),
        Command::BuyKeepsake => was.view().keepsake_price(&content).unwrap().scrap.into(),
        Command::RaiseRelic(relic) => was.view().relic_price(relic, &content).unwrap().scrap.into(),
        _ => 0,
    };
    // What is found behind a door may be salvaged at once.
    if now.records.items_found == was.records.items_found {
        assert_eq!(now.inventory.scrap, was.inventory.scrap + gained - spent, "{command:?}");
    }
    tested.extend((gained > 0).then_some("salvage"));
    tested.extend((spent > 0).then_some("the forge"));

    if let Command::SlotAbilities(Some(slots)) = &command {
        assert_eq!(session.sim().sheet().abilities, *slots);
        tested.push("slots");
    }
    if let Some(run) = was.dungeons.current.as_ref().filter(|_| now.dungeons.current.is_none()) {
        assert!(costs.contains(&Cost::Dungeon(run.zone)), "{command:?}");
        tested.push("a dungeon");
    }
    if let Some(descent) = was.deep.descent.as_ref().filter(|_| now.deep.descent.is_none()) {
        assert!(costs.contains(&Cost::Descent(descent.floor)), "{command:?}");
        tested.push("a descent");
    }
    if matches!(command, Command::Prestige(..) | Command::StartChallenge(_)) {
        return [tested, vec!["a new run"]].concat();
    }
    if wounds(&before) > 0
        && !matches!(command, Command::ChooseDoor(_))
        && (after.fight.is_on() || now.challenges.has(Twist::NoRecovery, &content))
    {
        assert!(wounds(&after) >= wounds(&before), "{command:?} healed");
        tested.extend((!after.fight.is_on()).then_some("wounds"));
    }
    let kills_left = |state: &GameState| state.profile.campaign.kills_needed(&content) - state.profile.campaign.kills;
    if before.fight.is_with_road_boss() && !after.fight.is_on() {
        assert!(kills_left(&after) >= content.rules().campaign.kills_to_retry, "{command:?} dodged the kills");
        tested.push("a boss");
    }
    assert!(now.campaign.kills <= was.campaign.kills, "{command:?} gave kills");
    tested
}

#[test]
fn what_must_hold_does_through_commands_reloads_and_mods() {
    let mut tested = BTreeMap::<&str, u32>::new();
    let stages = ["early", "middle", "in_a_challenge", "in_a_dungeon", "modded", "late"].map(frozen);
    for (seed, mut state) in
        (0..).zip(stages.into_iter().chain([elder(&base(), 100).state(), with_ancestors().state()]))
    {
        let (folder, mut dice, mut now_ms) = (tempdir().unwrap(), Dice::new(seed), NOON);
        let mut session = Session::in_folder(folder.path(), now_ms);
        for name in MODS {
            session.install_mod(name, &Package::open(&in_project(&format!("tests/mods/v1/{name}"))));
        }

        state.profile.challenges.completed.clear();
        session.put(1, Save::new(state, 0));
        for _ in 0..STEPS {
            let before = session.sim().state();
            match dice.below(40) {
                0 => {
                    // Enough frames for the mods to be trusted, and then no parting save, as in a crash.
                    for _ in 0..3 {
                        session.tick(now_ms);
                    }
                    drop(session);
                    session = Session::in_folder(folder.path(), now_ms);
                    assert_eq!(hash(session.sim().state()), hash(before.clone()));
                    session.send(PlayRequest::CloseSummary);
                }
                1 => session.send(ModRequest::Turn(format!("{}.zip", any(MODS, &mut dice)), dice.below(2) == 0)),
                2 | 3 => assert_panels_agree_with_the_next_fight(session.sim()),
                4..=15 => {
                    let longest_ms = any([10_000, 5 * MINUTE], &mut dice);
                    now_ms += dice.below(longest_ms);
                    session.tick(now_ms);
                }
                _ => {
                    let command = any_command(session.sim(), &mut dice);
                    for rule in command_and_check(&mut session, command) {
                        *tested.entry(rule).or_default() += 1;
                    }
                }
            }
            let has_retired = session.sim().profile().lineage.generation() > before.profile.lineage.generation();
            assert!(has_retired || kept(&before).is_subset(&owned(&session.sim().state())));
            assert!(before.profile.relics.0.iter().all(|(id, tier)| session.sim().profile().relics.0[id] >= *tier));
            assert_sound(session.sim());
        }
    }
    assert_eq!(tested.len(), 10, "some rule was never put to the test: {tested:?}");
}

//! No item is ever lost, doubled, or salvaged against the player's wish.

use std::collections::BTreeSet;

use super::kit::*;
use crate::content::defs::{Automation, Slot, Style};
use crate::sim::build::Binding;
use crate::sim::loot::{OwnedItem, Uid};
use crate::sim::{Command, Event, Refusal, Sim};

fn uids(sim: &Sim) -> BTreeSet<Uid> {
    sim.profile().inventory.items().map(|item| item.uid).collect()
}

/// Everything ever found is either owned or salvaged, once.
fn assert_accounted_for(sim: &Sim) {
    let (profile, owned) = (sim.profile(), uids(sim));
    let starting = sim.content().rules().hero.starting_items.len() as u64;
    assert_eq!(owned.len(), profile.inventory.items().count());
    assert_eq!(owned.len() as u64 + profile.records.items_salvaged, starting + profile.records.items_found);
    assert!(
        profile
            .equipment
            .worn
            .values()
            .chain(profile.loadouts.saved.iter().flat_map(|loadout| loadout.outfit.values()))
            .flatten()
            .all(|uid| owned.contains(uid))
    );
}

#[test]
fn a_bag_that_fills_overnight_keeps_the_best_and_the_hero_fights_on() {
    let mut sim = new_game(
        &modded(
            r#"(patch: (rules: {"game": (hero: Edit((base: Edit({BagSize: Set(30)}))), fights: Edit((ranks: Edit({Normal: Edit((drop_chance: Set(100)))}))))}))"#,
        ),
        5,
    );
    let (mut best, mut upgrades_while_full) = (None, 0);
    while sim.now_ms() < 8 * HOUR {
        let was_full = sim.profile().bag().items().count() >= sim.sheet().bag_size();
        let events = until(&mut sim, |event| matches!(event, Event::ItemFound { .. }));
        upgrades_while_full +=
            u32::from(was_full && events.iter().any(|event| matches!(event, Event::ItemFound { worn: true, .. })));
        let best_now = sim.profile().inventory.items().map(|item| item.worth).max();
        assert!(best_now >= best);
        best = best_now;
        assert_accounted_for(&sim);
    }
    assert!(upgrades_while_full > 0 && sim.profile().records.items_salvaged > 1000);
    assert!(sim.profile().bag().items().count() <= sim.sheet().bag_size());
}

#[test]
fn the_chosen_item_goes_however_the_bag_has_shifted() {
    let mut sim = resumed("middle");
    let spares: Vec<Uid> = sim
        .profile()
        .bag()
        .items()
        .filter(|item| !sim.profile().bag().is_protected(item))
        .map(|item| item.uid)
        .collect();
    let mut expected = uids(&sim);
    for uid in [spares[0], spares[2]] {
        sim.command(Command::Salvage(uid)).unwrap();
        expected.remove(&uid);
    }
    assert_eq!(sim.command(Command::Salvage(spares[2])), Err(Refusal::Gone));
    assert_eq!(uids(&sim), expected);
}

#[test]
fn locked_items_and_those_in_a_loadout_are_never_salvaged() {
    let mut sim = resumed("middle");
    let (locked, in_loadout) =
        (sim.profile().bag().items().last().unwrap().uid, sim.profile().equipment.worn[Slot::Body].unwrap());
    for command in [
        Command::Lock(locked, true),
        Command::SaveLoadout("Kept".to_owned()),
        Command::Unequip(Slot::Body),
        Command::SalvageSpares,
    ] {
        sim.command(command).unwrap();
    }
    assert_eq!([locked, in_loadout].map(|uid| sim.command(Command::Salvage(uid))), [Err(Refusal::Protected); 2]);
}

#[test]
fn a_bound_loadout_puts_itself_on_for_its_boss_alone() {
    let mut sim = new_game(&lab("", ""), 1);
    let name = || "Wand".to_owned();
    for command in [
        Command::ChooseStyle(Style::Magic),
        Command::SaveLoadout(name()),
        Command::BindLoadout(name(), Binding::Boss(id("field_guardian")), true),
        Command::ChooseStyle(Style::Melee),
    ] {
        sim.command(command).unwrap();
    }
    until(&mut sim, |event| matches!(event, Event::BossAppeared { .. }));
    assert_eq!(sim.sheet().build.style, Style::Magic);
    until(&mut sim, |event| matches!(event, Event::MobKilled { .. }));
    assert_eq!(sim.sheet().build.style, Style::Melee);
}

#[test]
fn abilities_slotted_while_a_loadout_is_on_go_to_that_loadout() {
    let mut sim = resumed("middle");
    let (name, here) = (|| "Bow".to_owned(), Binding::Zone(sim.profile().campaign.place.zone));
    for command in [
        Command::ChooseStyle(Style::Ranged),
        Command::SaveLoadout(name()),
        Command::BindLoadout(name(), here, true),
        Command::ChooseStyle(Style::Melee),
        Command::Automate(Automation::Dungeons, false),
    ] {
        sim.command(command).unwrap();
    }
    until(&mut sim, |event| matches!(event, Event::MobKilled { .. }));
    let reversed: Vec<_> = sim.sheet().abilities.iter().rev().cloned().collect();
    sim.command(Command::SlotAbilities(Some(reversed.clone()))).unwrap();
    assert_eq!((sim.sheet().build.style, &sim.sheet().abilities), (Style::Ranged, &reversed));
    assert!(sim.profile().tactics.0.is_empty());
}

/// Whether a weak bow survives salvaging, beside a strong one of level 50.
fn keeps_the_weak_bow(hero_level: u32, affix: &str) -> bool {
    let mut weak = Uid(0);
    let mut sim = altered(&new_game(&base(), 1), |profile| {
        let bow = |level: u32| OwnedItem::new(id("plain_bow"), id("common"), level, level.into());
        profile.hero.level = hero_level;
        profile.inventory.add(bow(50), &base());
        weak =
            profile.inventory.add(OwnedItem { affixes: [(id(affix), 100)].into_iter().collect(), ..bow(5) }, &base());
    });
    sim.command(Command::SalvageSpares).unwrap();
    uids(&sim).contains(&weak)
}

#[test]
fn an_item_is_kept_until_a_better_one_can_be_worn_and_while_its_affix_is_missing() {
    let known = base().affixes.ids().next().unwrap().as_str();
    assert_eq!([4, 49, 50].map(|level| keeps_the_weak_bow(level, known)), [true, true, false]);
    assert!(keeps_the_weak_bow(50, "from_a_missing_mod"));
}

#[test]
fn the_first_command_after_a_load_reaches_the_sheet() {
    let mut sim = resumed("middle");
    sim.command(Command::ChooseStyle(Style::Magic)).unwrap();
    assert_eq!(sim.sheet().build.style, Style::Magic);
}

#[test]
fn a_change_for_another_fight_goes_to_that_fights_build_and_leaves_the_one_in_use() {
    let mut sim = resumed("in_a_dungeon");
    let on_the_road = encounter(&["clover_hare"], &[]);
    let in_use = sim.sheet().build.clone();
    assert_eq!((in_use.loadout.as_deref(), sim.sheet_for(&on_the_road).build.style), (Some("Wand"), Style::Melee));
    sim.command(crate::analysis::Change::Style(Style::Ranged).command_for(&on_the_road, &sim)).unwrap();
    assert_eq!((&sim.sheet().build, sim.sheet_for(&on_the_road).build.style), (&in_use, Style::Ranged));
}

#[test]
fn saving_a_loadout_while_it_is_on_keeps_what_was_changed_in_it() {
    let mut sim = resumed("in_a_dungeon");
    sim.command(Command::SlotAbilities(Some(Vec::new()))).unwrap();
    sim.command(Command::SaveLoadout("Wand".to_owned())).unwrap();
    assert_eq!((sim.sheet().build.style, sim.sheet().abilities.len()), (Style::Magic, 0));
}

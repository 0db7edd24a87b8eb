//! Rerolls, and gear that has behaviours.

use super::kit::*;
use crate::content::defs::Slot;
use crate::sim::loot::{Affixes, GearRules, OwnedItem, Reroll, Uid};
use crate::sim::{Command, Refusal, Sim};

fn sword(power: u32, affixes: &[&str]) -> OwnedItem {
    let affixes = affixes.iter().map(|affix| (id(affix), 100)).collect();
    OwnedItem { affixes, ..OwnedItem::new(id("longsword"), id("epic"), 1, power.into()) }
}

fn owning<const N: usize>(items: [OwnedItem; N], scrap: u64) -> (Sim, [Uid; N]) {
    let mut uids = [Uid(0); N];
    let sim = altered(&new_game(&base(), 1), |profile| {
        uids = items.map(|item| profile.inventory.add(item, &base()));
        profile.inventory.scrap = scrap;
    });
    (sim, uids)
}

fn affixes(sim: &Sim, uid: Uid) -> Affixes {
    sim.profile().inventory.get(uid).unwrap().affixes.clone()
}

#[test]
fn a_roll_waits_beside_the_old_through_a_save_until_it_is_taken_or_turned_down() {
    for takes in [false, true] {
        let (mut sim, [uid]) = owning([sword(10, &["flurries"])], 1000);
        let old = affixes(&sim, uid);
        sim.command(Command::Reroll(Reroll { uid, ..Reroll::default() })).unwrap();
        let mut sim = through_a_save(&sim, &base());
        let new = sim.profile().inventory.offer.clone().unwrap().affixes;
        assert_eq!((affixes(&sim, uid), sim.command(Command::Salvage(uid))), (old.clone(), Err(Refusal::Protected)));
        sim.command(Command::TakeOffer(takes)).unwrap();
        assert_eq!((affixes(&sim, uid), &sim.profile().inventory.offer), (if takes { new } else { old }, &None));
    }
}

#[test]
fn the_forge_keeps_one_affix_and_pays_for_each_roll_until_another_comes() {
    let (mut sim, [uid]) = owning([sword(10, &["flurries"])], 1_000_000);
    sim.command(Command::Reroll(Reroll { uid, keep: Some(id("flurries")), until: Some(id("thunder")) })).unwrap();
    let inventory = sim.profile().inventory;
    let (offer, cost) =
        (inventory.offer.as_ref().unwrap(), inventory.get(uid).unwrap().reroll_cost(true, &base()).unwrap());
    assert!(offer.rolls > 1 && offer.affixes.iter().any(|&(affix, _)| affix == id("thunder")), "{offer:?}");
    assert_eq!((offer.affixes[0], inventory.scrap), ((id("flurries"), 100), 1_000_000 - cost * u64::from(offer.rolls)));
}

#[test]
fn an_affix_that_cannot_come_costs_nothing() {
    let (mut sim, [uid]) = owning([sword(10, &[])], 1000);
    for (keep, until) in [(None, Some(id("brambles"))), (Some(id("thunder")), None)] {
        assert_eq!(sim.command(Command::Reroll(Reroll { uid, keep, until })), Err(Refusal::CannotRoll));
    }
    assert_eq!(sim.profile().inventory.scrap, 1000);
}

#[test]
fn a_rule_keeps_the_best_item_with_an_affix() {
    let (mut sim, uids) =
        owning([sword(500, &[]), sword(20, &["thunder"]), sword(10, &["thunder"]), sword(20, &["flurries"])], 0);
    let rules = GearRules { keep_affixes: vec![id("thunder")], ..sim.profile().inventory.rules.clone() };
    for command in [Command::SetGearRules(rules), Command::SalvageSpares] {
        sim.command(command).unwrap();
    }
    assert_eq!(uids.map(|uid| sim.profile().inventory.get(uid).is_some()), [true, true, false, false]);
}

#[test]
fn auto_equip_gives_up_a_behaviour_only_for_much_more() {
    for (power, is_swapped) in [(120, false), (200, true)] {
        let (sim, [acting, plain]) = owning([sword(100, &["flurries"]), sword(power, &[])], 0);
        let mut sim = altered(&sim, |profile| profile.equipment.worn[Slot::Weapon] = Some(acting));
        sim.command(Command::Unpin(Slot::Weapon)).unwrap();
        assert!(sim.profile().inventory.get(plain).unwrap().worth > sim.profile().inventory.get(acting).unwrap().worth);
        assert_eq!(sim.profile().equipment.worn[Slot::Weapon], Some(if is_swapped { plain } else { acting }));
    }
}

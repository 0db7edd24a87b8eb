//! Earning, wearing, raising and mastering relics.

use std::collections::BTreeSet;

use super::kit::*;
use crate::analysis::{Change, Effort, Search};
use crate::content::defs::{Rank, Relic};
use crate::content::{Id, Owner};
use crate::sim::build::Binding;
use crate::sim::campaign::CampaignPlace;
use crate::sim::{Command, Event, Refusal, Sim};

fn wear(relics: &[&str]) -> Command {
    Command::WearRelics(relics.iter().map(|relic| id(relic)).collect())
}

fn worn(sim: &Sim) -> Vec<&'static str> {
    sim.sheet().build.relics.iter().map(|(relic, _)| relic.as_str()).collect()
}

#[test]
fn every_hunting_family_and_every_dungeon_has_a_relic_with_a_picture_and_three_tiers_that_act() {
    let content = base();
    let guards: BTreeSet<_> = content.relics.values().map(|relic| relic.from).collect();
    let leaders =
        content.grounds.values().flat_map(|ground| ground.families.values()).filter_map(|family| family.mobs.last());
    let bosses = content
        .sources()
        .iter()
        .filter(|(_, source)| source.rank == Rank::DungeonBoss && source.floor.is_none())
        .map(|(mob, _)| mob);
    assert_eq!(guards, leaders.chain(bosses).copied().collect());
    for (relic, definition) in content.relics.iter() {
        assert!(content.art.contains(id(&format!("relics/{relic}"))), "{relic}");
        assert_eq!(definition.tiers.values().filter(|tier| tier.has_behaviour()).count(), 3, "{relic}");
    }
}

#[test]
fn every_named_item_has_a_behaviour_and_every_element_an_interaction() {
    let content = base();
    for (item, named) in content.items.iter().filter(|(_, item)| item.rarity.is_some()) {
        assert!(named.bonus.has_behaviour() || !named.on_hit.is_empty(), "{item}");
    }
    let pairs: Vec<_> = content.interactions.values().filter_map(|interaction| content.pair_of(interaction)).collect();
    for element in content.elements.ids() {
        assert!(pairs.as_flattened().contains(&element), "{element}");
    }
}

#[test]
fn a_relic_comes_with_the_very_kill_that_fills_its_meter() {
    let mut sim = resumed("middle");
    sim.command(Command::Hunt(id("forest_edge"))).unwrap();
    let began_ms = sim.now_ms();
    let events =
        until(&mut sim, |event| matches!(event, Event::RelicEarned { relic } if relic.as_str() == "boars_tusk"));
    assert_eq!(events.iter().filter(|event| **event == Event::RelicEarned { relic: id("boars_tusk") }).count(), 1);
    assert_eq!(sim.profile().records.slain_count(id("great_boar")), u64::from(base().relics[id("boars_tusk")].kills));
    assert!(sim.now_ms() - began_ms < 90 * MINUTE);
}

#[test]
fn an_old_save_gets_the_relics_that_its_records_have_earned() {
    let mut sim = resumed("late");
    let is_earned = |relic: &Relic| sim.profile().records.slain_count(relic.from) >= relic.kills.into();
    let earned: BTreeSet<Id<Relic>> =
        base().relics.iter().filter(|(_, relic)| is_earned(relic)).map(|(id, _)| id).collect();
    sim.advance(MINUTE);
    assert!((5..base().relics.len()).contains(&earned.len()));
    assert_eq!(earned, sim.profile().relics.0.keys().copied().collect());
}

#[test]
fn only_earned_relics_are_worn_and_only_as_many_as_the_rank_has_slots() {
    let three = ["heartwood", "hex_doll", "lucky_foot"];
    for (rank, slots) in [(1, 0), (2, 1), (9, 1), (10, 2), (20, 2), (21, 3)] {
        let mut sim = altered(&collector(), |profile| profile.legacy.rank = rank);
        assert_eq!(sim.command(wear(&[&three[..slots], &["phylactery"]].concat())), Err(Refusal::AtLimit));
        assert_eq!(sim.command(wear(&three[..slots])), Ok(()));
        assert_eq!(worn(&sim), three[..slots]);
    }
    assert_eq!(collector().command(wear(&["heartwood", "heartwood"])), Err(Refusal::AtLimit));
    assert_eq!(resumed("middle").command(wear(&["phylactery"])), Err(Refusal::NotOpen));
}

#[test]
fn relics_stay_on_through_a_prestige_and_a_loadout_has_its_own() {
    let mut sim = altered(&collector(), |profile| profile.hero.level = 1000);
    let name = || "Meadow".to_owned();
    for command in [
        wear(&["heartwood"]),
        Command::SaveLoadout(name()),
        Command::BindLoadout(name(), Binding::Zone(id("meadow")), true),
        wear(&["hex_doll"]),
        Command::Prestige(id("human"), id("warrior")),
    ] {
        sim.command(command).unwrap();
    }
    play_until(&mut sim, |sim| sim.fight().is_on());
    assert_eq!((worn(&sim), &sim.profile().equipment.relics), (vec!["heartwood"], &vec![id("hex_doll")]));
}

#[test]
fn the_second_tier_takes_its_price_and_the_third_a_feat_as_well() {
    let (mut sim, banner) = (collector(), id("warlords_banner"));
    let triggers =
        |sim: &Sim| sim.sheet().triggers.0.iter().filter(|armed| armed.key.owner == Owner::Relic(banner)).count();
    let purse = |sim: &Sim| (sim.profile().legacy.echoes, sim.profile().inventory.scrap);
    sim.command(wear(&["warlords_banner"])).unwrap();
    let (before, price) = (purse(&sim), base().rules().relics.second_tier.clone());
    assert_eq!((triggers(&sim), sim.command(Command::RaiseRelic(banner)), triggers(&sim)), (2, Ok(()), 3));
    assert_eq!(purse(&sim), (before.0 - u64::from(price.echoes), before.1 - u64::from(price.scrap)));
    assert_eq!(sim.command(Command::RaiseRelic(banner)), Err(Refusal::NeedsMastery));

    sim.command(Command::Hunt(id("sunken_ruins"))).unwrap();
    until(&mut sim, |event| *event == Event::RelicMastered { relic: banner });
    assert_eq!((sim.command(Command::RaiseRelic(banner)), triggers(&sim)), (Ok(()), 4));
    assert_eq!(sim.command(Command::RaiseRelic(banner)), Err(Refusal::AtLimit));
    assert_eq!(sim.profile().records.mastery.len(), 1);
}

#[test]
fn a_relic_whose_mod_is_off_waits_and_comes_back_to_its_slot() {
    let content =
        modded(r#"(relics: {"pebble": (name: "Pebble", from: "clover_hare", tiers: {1: (stats: {Hp: 1})})})"#);
    let mut sim = through_a_save(&collector(), &content);
    until(&mut sim, |event| *event == Event::RelicEarned { relic: id("pebble") });
    sim.command(wear(&["pebble", "heartwood"])).unwrap();
    let mut without = through_a_save(&sim, &base());
    without.advance(MINUTE);
    assert_eq!(worn(&without), ["heartwood"]);
    without.command(wear(&["hex_doll"])).unwrap();
    assert_eq!(worn(&through_a_save(&without, &content)), ["hex_doll", "pebble"]);
}

#[test]
fn advice_offers_a_relic_that_is_owned_and_names_one_that_could_be_got() {
    let content = modded(
        r#"(relics: {"doom": (name: "Doom", from: "rat_king", kills: 99999, tiers: {1: (stats: {DamagePercent: 100000})})})"#,
    );
    let sim = through_a_save(&resumed("middle"), &content);
    let boss = CampaignPlace { zone: id("mountain_pass"), depth: 3 }.boss(&content, 1);
    let found = |mut search: Search| {
        while search.step() {}
        search.advice().map(|advice| advice.change)
    };
    let doom = Some(Change::Relic(0, id("doom")));
    assert_ne!(found(Search::new(&sim, boss.clone(), Effort::FULL)), doom);
    assert_eq!(found(Search::for_relic_to_get(&sim, boss.clone(), Effort::FULL)), doom);
    let owner = altered(&sim, |profile| profile.relics.0.extend([(id("doom"), 1)]));
    assert_eq!(found(Search::new(&owner, boss, Effort::FULL)), doom);
}

#[test]
fn a_relic_that_waits_for_a_slot_outlasts_a_swap() {
    let mut sim = altered(&collector(), |profile| {
        profile.legacy.rank = 2;
        profile.equipment.relics = vec![id("heartwood"), id("hex_doll")];
    });
    sim.command(wear(&["lucky_foot"])).unwrap();
    assert_eq!(worn(&altered(&sim, |profile| profile.legacy.rank = 10)), ["lucky_foot", "hex_doll"]);
}

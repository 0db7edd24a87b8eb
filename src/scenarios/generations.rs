//! Retiring, heirs, vows, ancestors in the party, and awakenings.

use std::sync::Arc;

use tempfile::tempdir;

use super::deep_kit::*;
use super::kit::*;
use crate::analysis::{Suggestion, suggested_heir};
use crate::content::Owner;
use crate::content::defs::{Condition, Panel, Stat, Style};
use crate::decimal::dec;
use crate::save::Save;
use crate::session::Storage;
use crate::sim::build::Slotted;
use crate::sim::combat::{Combatant, Encounter, Post, Source};
use crate::sim::deep::Doorway;
use crate::sim::lineage::{Ancestor, Heir};
use crate::sim::records::Unlock;
use crate::sim::{Beat, Command, Detail, Dice, Event, Happening, Refusal, Sim};

fn party(sim: &Sim) -> Vec<Combatant> {
    sim.combatants().into_iter().filter(|one| one.identity.ancestor.is_some()).collect()
}

fn in_a_fight(sim: Sim) -> Sim {
    let mut sim = descending(sim, "root_cellars");
    next_fight(&mut sim);
    sim
}

fn sworn(vow: &str) -> Sim {
    let mut sim = elder(&base(), 100);
    let heir = Heir { vow: Some(id(vow)), ..heir(&sim) };
    retire(&mut sim, heir);
    sim
}

#[test]
fn a_released_save_that_has_cleared_the_campaign_can_descend_and_retire_at_once() {
    let mut sim = resumed("cleared");
    sim.command(Command::Descend(None)).unwrap();
    doors_to(&mut sim, 2);
    assert!([Panel::Deep, Panel::Family].iter().all(|&panel| sim.profile().shows(panel, &base())));
    let next = heir(&sim);
    retire(&mut sim, next);
    assert_eq!(sim.profile().lineage.generation(), 2);
}

#[test]
fn a_retirement_is_refused_before_the_campaign_is_cleared_in_this_life_or_with_what_is_not_open() {
    let mut sim = elder(&base(), 0);
    let (good, before) = (heir(&sim), sim.state());
    for (bad, refusal) in [
        (Heir { name: " \n".to_owned(), ..good.clone() }, Refusal::NoName),
        (Heir { class: id("gone"), ..good.clone() }, Refusal::Gone),
        (Heir { signature: Some(id("rogue")), ..good.clone() }, Refusal::NotOpen),
        (Heir { vow: Some(id("night")), ..good.clone() }, Refusal::NotOpen),
    ] {
        assert_eq!(sim.command(Command::Retire(Box::new(bad))), Err(refusal));
    }
    assert_eq!(sim.state(), before);
    retire(&mut sim, good.clone());
    assert_eq!(sim.command(Command::Retire(Box::new(good))), Err(Refusal::NotOpen));
}

#[test]
fn what_goes_goes_and_what_stays_stays() {
    let (content, mut sim) = (base(), elder(&base(), 30));
    for command in Suggestion::new(sim.profile(), &content).commands(sim.profile()) {
        sim.command(command).unwrap();
    }
    sim.command(Command::SaveLoadout("Mine".to_owned())).unwrap();
    let (was, next, worn) =
        (sim.profile().to_profile(), heir(&sim), sim.sheet().build.items(sim.profile().inventory).count());
    retire(&mut sim, next.clone());
    let now = sim.profile();

    assert_eq!((&now.hero.name, now.hero.class, now.legacy.rank), (&next.name, next.class, 0));
    assert!(now.hero.level < 30 && now.campaign.place.zone == id("meadow"));
    assert!(now.inventory.all_items.iter().all(|item| was.inventory.get(item.uid).is_none()));
    for (id, perk) in content.perks.iter() {
        assert_eq!(now.perks.level(id), if perk.can_be_reassigned() { 0 } else { was.perks.level(id) });
    }

    assert_eq!((now.relics, &now.orders.plan, now.standing), (&was.relics, &was.orders.plan, &was.standing));
    assert_eq!((&now.challenges.completed, &now.records.revealed), (&was.challenges.completed, &was.records.revealed));
    assert_eq!(now.relic_slots(&content), was.view().relic_slots(&content));
    assert_eq!(now.steps_allowed(&content), was.view().steps_allowed(&content));
    assert!(now.loadouts.named("Mine").is_some() && now.is_deep_open(&content));
    assert!(now.legacy.echoes > was.legacy.echoes && now.inventory.scrap > was.inventory.scrap);

    let ancestor = now.lineage.ancestor(1).unwrap();
    assert_eq!((&ancestor.name, ancestor.level, ancestor.gear.len()), (&was.hero.name, was.hero.level, worn));
    assert!(
        [was.hero.class, next.class].iter().all(|&class| sim.sheet().behaviours.contains(&Owner::Signature(class)))
    );
}

#[test]
fn a_backup_is_taken_first_and_gives_back_the_hero_whole() {
    let (folder, sim) = (tempdir().unwrap(), elder(&base(), 0));
    let mut session = Session::in_folder(folder.path(), NOON);
    session.put(1, Save::new(sim.state(), 0));
    let before = session.sim().state();
    session.command(Command::Retire(Box::new(heir(&sim))));
    assert_eq!(session.sim().profile().lineage.generation(), 2);
    let backup = session.get::<Storage>().slot(1).backups(&base()).remove(0);
    assert!(backup.set_aside.is_some_and(|name| name.starts_with("retired")));
    assert_eq!(hash(backup.save.state), hash(before));
}

#[test]
fn a_vow_binds_through_a_prestige_and_gives_its_art_only_if_it_is_kept() {
    let mut sim = sworn("silence");
    for command in Suggestion::new(sim.profile(), &base()).commands(sim.profile()) {
        sim.command(command).unwrap();
    }
    until(&mut sim, |event| matches!(event, Event::Prestiged { .. }));
    next_fight(&mut sim);
    assert!(sim.combatants()[0].abilities.slots.is_empty());

    for is_kept in [true, false] {
        let mut sim = altered(&sim, |profile| profile.lineage.cleared_ms = Some(sim.now_ms()));
        if !is_kept {
            sim.command(Command::BreakVow).unwrap();
        }
        let next = heir(&sim);
        retire(&mut sim, next);
        sim.advance(MINUTE);
        let sheet = sim.profile().lineage.ancestor(2).unwrap().sheet(sim.profile().sheet_sources(), &base());
        assert_eq!(sheet.behaviours.contains(&Owner::Art(id("silence"))), is_kept);
        assert_eq!(sim.profile().unlocks.has(Unlock::Boon(id("library_rules")), &base()), is_kept);
    }
}

#[test]
fn a_vow_of_one_style_or_of_no_relics_holds_from_the_first_fight() {
    for (vow, style) in [("steel", Style::Melee), ("distance", Style::Ranged), ("letters", Style::Magic)] {
        assert_eq!(sworn(vow).sheet().build.style, style);
    }
    let mut poor = sworn("poverty");
    assert_eq!(poor.profile().relic_slots(&base()), 0);
    poor.command(Command::BreakVow).unwrap();
    assert_eq!(poor.profile().relic_slots(&base()), 3);
}

#[test]
fn the_heir_on_offer_has_a_class_that_suits_the_vow() {
    let heir = suggested_heir(elder(&base(), 0).profile(), &base());
    assert_eq!((heir.vow, base().classes[heir.class].style), (Some(id("steel")), Style::Melee));
}

#[test]
fn a_vow_goes_dormant_with_its_mod_and_comes_back() {
    let content = modded(r#"(vows: {"bulk": (name: "Bulk", bonus: (stats: {Hp: 5000}), art: (name: "Bulwark"))})"#);
    let mut sim = elder(&content, 0);
    let next = Heir { vow: Some(id("bulk")), ..heir(&sim) };
    retire(&mut sim, next);
    let off = through_a_save(&sim, &base());
    assert!(off.sheet().stats[Stat::Hp] < sim.sheet().stats[Stat::Hp] - dec(4000));
    assert_eq!(through_a_save(&off, &content).sheet(), sim.sheet());
}

#[test]
fn the_deep_opens_the_places_in_the_party_and_the_latest_fill_them_unless_others_are_chosen() {
    let generations = |sim| Vec::from_iter(party(&in_a_fight(sim)).iter().filter_map(|one| one.identity.ancestor));
    let places = base().rules().lineage.places.clone();
    assert_eq!(generations(family(&gentle(), places[0] - 1)), [0_u32; 0]);
    assert_eq!(generations(family(&gentle(), places[1])), [2, 1]);
    let mut sim = family(&gentle(), places[0]);
    assert_eq!(sim.command(Command::ChooseParty(Some(vec![1, 2]))), Err(Refusal::AtLimit));
    assert_eq!(sim.command(Command::ChooseParty(Some(vec![3]))), Err(Refusal::Gone));
    sim.command(Command::ChooseParty(Some(vec![1]))).unwrap();
    next_fight(&mut sim);
    assert!(party(&sim).is_empty());
    assert_eq!(generations(Sim::new(gentle(), sim.state())), [1]);
    assert_eq!(in_a_fight(sim).command(Command::ChooseParty(None)), Err(Refusal::NotOpen));
}

#[test]
fn a_hero_who_retires_just_after_a_prestige_keeps_the_abilities_of_the_run_before() {
    let mut sim = altered(&elder(&base(), 0), |profile| {
        profile.hero.level = 160;
        profile.run.levels.push((160, 9000));
    });
    sim.command(Command::Prestige(id("human"), id("warrior"))).unwrap();
    let next = heir(&sim);
    retire(&mut sim, next);
    assert_eq!(sim.profile().lineage.ancestor(1).unwrap().level, 160);
}

#[test]
fn ancestors_keep_pace_with_the_hero() {
    let share = |sim: &Sim| {
        let sheet = sim.profile().lineage.ancestor(1).unwrap().sheet(sim.profile().sheet_sources(), &base());
        (sheet.stats[Stat::Hp].floor(), 100 * sheet.stats[Stat::Hp].floor() / sim.sheet().stats[Stat::Hp].floor())
    };
    let mut sim = family(&base(), 40);
    let (late_hp, late_share) = share(&sim);
    let next = heir(&sim);
    retire(&mut sim, next);
    let (early_hp, early_share) = share(&sim);
    assert!(early_hp * 3 < late_hp, "{early_hp} and {late_hp}");
    assert!([early_share, late_share].iter().all(|share| (55..110).contains(share)), "{early_share}, {late_share}");
}

#[test]
fn the_ancestor_in_front_takes_the_blows_and_tactics_count_from_the_next_fight() {
    let first_struck = |sim: Sim| {
        let mut sim = descending(sim, "hollow_sky");
        sim.set_detail(Detail::EventsAndBeats);
        sim.advance(5 * MINUTE);
        sim.take_entries().into_iter().find_map(|entry| match entry.what {
            Happening::Beat(Beat::Struck { target, source: Source::Attack, .. }) => {
                target.is_with_hero().then_some(target.ancestor)
            }
            _ => None,
        })
    };
    assert_eq!(first_struck(family(&base(), 100)), Some(Some(1)));

    let mut sim = family(&base(), 100);
    let slot = |ability| vec![Slotted { ability: id(ability), when: Condition::PartyBelow(50) }];
    assert_eq!(sim.command(Command::SetAncestorTactics(1, Post::Behind, slot("gone"))), Err(Refusal::NotOpen));
    sim.command(Command::SetAncestorTactics(1, Post::Behind, slot("tend_wounds"))).unwrap();
    let ada = party(&in_a_fight(Sim::new(base(), sim.state()))).remove(1);
    assert!(ada.abilities.slots.iter().map(|slot| slot.ability).eq([id("tend_wounds")]));
    assert_eq!(first_struck(sim), Some(None));
}

#[test]
fn a_healer_tends_whoever_is_weakest() {
    let more =
        r#"abilities: {"salve": (name: "Salve", targets: Weakest, effects: [Heal(30)], cooldown: 500, level: 1)}"#;
    let tough = GENTLE.replace("{1: 40, 999: 50}", "{1: 90000, 999: 90000}");
    let mut sim = descending(family(&modded(&format!("({more}, patch: ({tough}))")), 40), "root_cellars");
    let salve = vec![Slotted { ability: id("salve"), when: Condition::PartyBelow(50) }];
    sim.command(Command::SetAncestorTactics(1, Post::Behind, Vec::new())).unwrap();
    sim.command(Command::SetAncestorTactics(2, Post::Behind, salve)).unwrap();
    let health_of_ada = |lacking| {
        let mut sim = through(&sim, Doorway::bare(id("boon")), 0);
        sim = altered(&sim, |profile| profile.deep.descent.as_mut().unwrap().party_wounds = [(1, dec(lacking))].into());
        next_fight(&mut sim);
        sim.advance(4000);
        party(&sim)[1].health.percent().round()
    };
    assert_eq!([health_of_ada(80), health_of_ada(45)], [50, 55]);
}

#[test]
fn a_guardian_is_replayed_with_the_party_that_fought_it() {
    let mut sim = descending(family(&base(), 40), "root_cellars");
    doors_to(&mut sim, 11);
    let next = heir(&sim);
    retire(&mut sim, next);
    let replay = &sim.profile().replays.wins[&id("the_doorkeeper")];
    let mut again = Sim::replaying(&base(), &replay.opening, sim.profile()).unwrap();
    assert_eq!((party(&again).len(), again.profile().hero.name.as_str()), (2, "Hero"));
    assert_eq!(again.finish(), replay.finish);
}

#[test]
fn every_zone_boss_has_a_further_mechanic_for_an_heir_and_another_for_the_next() {
    let content = base();
    let [first, second, third] = [0, 1, 2]
        .map(|ancestors| altered(&family(&content, 0), |profile| profile.lineage.ancestors.truncate(ancestors)));
    for zone in content.campaign().iter().map(|&zone| &content.zones[zone]).take(10) {
        let boss = zone.subzone(zone.depths()).boss;
        let [none, one, other] =
            [&first, &second, &third].map(|sim| sim.profile().lineage.awakening_of(boss, &content));
        assert!(none.is_none() && one.is_some() && other.is_some() && one != other, "{boss}");
    }
    for (mut sim, is_awake) in [(first, false), (second, true)] {
        sim.start_fight(&Encounter::at_home(id("sporeling_queen"), &content));
        let has_it = sim.combatants()[1].triggers.0.iter().any(|armed| matches!(armed.key.owner, Owner::Awakening(_)));
        assert_eq!(has_it, is_awake);
    }
}

#[test]
fn two_ancestors_a_day_for_ten_years_fit_in_a_save_and_leave_the_numbers_room() {
    let sim = family(&base(), 100);
    let (ada, mut dice) = (sim.profile().lineage.ancestor(1).unwrap().clone(), Dice::new(1));
    let another = |number| Ancestor { name: format!("Ada {number}"), lived_ms: dice.below(DAY), ..ada.clone() };
    let ancestors = (0..7300).map(another).map(Arc::new).collect();
    let mut sim = descending(altered(&sim, |profile| profile.lineage.ancestors = ancestors), "hollow_sky");
    sim.advance(10 * MINUTE);
    assert!(Save::new(sim.state(), 0).to_json().len() < 1_000_000);
    assert_eq!(through_a_save(&sim, &base()).profile().lineage, sim.profile().lineage);
    assert!(sim.sheet().stats[Stat::Hp] < dec(100_000_000));
}

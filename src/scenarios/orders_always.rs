//! Standing rules: the wish list, the reserve of scrap, new bosses and Caution.

use super::kit::*;
use crate::analysis::{Odds, Policy, copy_of};
use crate::content::defs::Automation;
use crate::save::Save;
use crate::sim::campaign::CampaignPlace;
use crate::sim::legacy::PrestigeRule;
use crate::sim::orders::{StandingRules, Wish};
use crate::sim::{Command, Event, Sim};

fn wishing(echoes: u64, wishes: &[Wish]) -> Sim {
    let mut sim = altered(&new_game(&base(), 1), |profile| {
        profile.legacy.rank = 1;
        profile.legacy.echoes = echoes;
        profile.standing.wishes = wishes.to_vec();
    });
    sim.advance(MINUTE);
    sim
}

#[test]
fn wishes_are_bought_in_order_and_struck_off() {
    // Whetstone costs 3 and then 5, and Quick Study 2.
    let wishes = [Wish::Perk(id("whetstone"), 2), Wish::Perk(id("quick_study"), 1)];
    let levels = |sim: &Sim| ["whetstone", "quick_study"].map(|perk| sim.profile().perks.level(id(perk)));
    let saving = wishing(7, &wishes);
    assert_eq!((levels(&saving), saving.profile().legacy.echoes), ([1, 0], 4));
    let rich = wishing(100, &wishes);
    assert_eq!((levels(&rich), rich.profile().legacy.echoes), ([2, 1], 90));
    assert!(rich.profile().standing.wishes.is_empty());
}

#[test]
fn a_wish_that_is_locked_or_from_a_missing_mod_waits_and_holds_up_nothing() {
    let waiting = [Wish::Perk(id("virtuoso"), 1), Wish::Perk(id("gone"), 1), Wish::Relic(id("boars_tusk"), 2)];
    let sim = wishing(2, &[&waiting[..], &[Wish::Perk(id("quick_study"), 1)]].concat());
    assert_eq!((sim.profile().legacy.echoes, &sim.profile().standing.wishes[..]), (0, &waiting[..]));
}

#[test]
fn neither_wishes_nor_the_forge_touch_the_reserve() {
    let spent = |scrap_reserve: u32| {
        let mut sim = altered(&collector(), |profile| {
            profile.inventory.scrap = 1_000_000;
            profile.inventory.all_items.iter_mut().for_each(|item| item.upgrades = 0);
            profile.records.next_review_ms = 0;
            let wishes = vec![Wish::Relic(id("boars_tusk"), 2)];
            profile.standing = StandingRules { wishes, scrap_reserve, ..Default::default() };
        });
        let forged = sim.profile().records.forged;
        sim.advance(MINUTE);
        (sim.profile().relics.0[&id("boars_tusk")], sim.profile().records.forged > forged)
    };
    assert_eq!((spent(0), spent(2_000_000)), ((2, true), (1, false)));
}

#[test]
fn a_new_boss_that_is_left_for_the_player_comes_when_called_and_then_returns_by_itself() {
    let mut sim = altered(&new_game(&base(), 1), |profile| profile.standing.leaves_new_bosses = true);
    sim.advance(HOUR);
    assert!(!sim.profile().records.has_met(id("field_guardian")) && sim.profile().records.kills > 100);
    sim.command(Command::CallNewBoss).unwrap();
    sim.advance(HOUR);
    assert_eq!(sim.profile().records.bosses, 1);
}

#[test]
fn an_old_save_keeps_its_rule_and_its_switches() {
    let mut tree: serde_json::Value = serde_json::from_slice(&frozen_text("late")).unwrap();
    tree["state"]["profile"]["legacy"]["rule"] = serde_json::json!({"Stalled": 45});
    tree["state"]["profile"]["paused"] = serde_json::json!(["Forge"]);
    let sim = Sim::new(base(), Save::read(tree.to_string().as_bytes(), &base()).unwrap().state);
    assert_eq!(sim.profile().standing.prestige, PrestigeRule::Stalled(45));
    assert!(sim.sheet().automates(Automation::Prestige) && !sim.sheet().automates(Automation::Forge));
}

#[test]
fn caution_holds_back_no_hero_who_would_win_one_time_in_four() {
    let mut held = 0;
    for seed in 0..4 {
        let (mut sim, mut judged) = (new_game(&base(), seed), None);
        while sim.now_ms() < 30 * HOUR {
            Policy::Casual.play(&mut sim, MINUTE);
            let campaign = sim.profile().campaign;
            let case = Some((campaign.place, sim.profile().hero.level));
            // The verdict is taken as the next fight begins, so one that is under way is judged by the hero as they are.
            if campaign.is_held_back(sim.sheet())
                && campaign.is_boss_due(&base())
                && sim.fight().is_on()
                && judged != case
            {
                let boss = campaign.place.boss(&base(), campaign.cycle);
                let odds = Odds::of(&mut copy_of(&sim, []), &boss, 200);
                assert!(
                    odds.win_rate() < 0.25 || sim.profile().dungeons.current.is_some(),
                    "seed {seed}: {case:?}, {odds:?}"
                );
                (held, judged) = (held + 1, case);
            }
        }
    }
    assert!(held > 100, "only {held}");
}

#[test]
fn caution_spares_the_hopeless_tries_and_without_it_five_kills_bring_the_boss_back() {
    let kills_between = |is_cautious: bool| {
        let mut sim = altered(&new_game(&base(), 1), |profile| {
            profile.perks.levels.insert(id("caution"), 1);
            profile.campaign.arrive(CampaignPlace { zone: id("meadow"), depth: 3 }, &base());
            profile.hero.level = 3;
            profile.hero.attributes.values_mut().for_each(|points| *points = 12);
        });
        sim.command(Command::Automate(Automation::Caution, is_cautious)).unwrap();
        until(&mut sim, |event| matches!(event, Event::LostToBoss { .. }));
        let kills = sim.profile().records.kills;
        until(&mut sim, |event| matches!(event, Event::BossAppeared { .. }));
        sim.profile().records.kills - kills
    };
    assert_eq!(kills_between(false), 5);
    assert!(kills_between(true) > 5);
}

//! The trigger grammar, in real fights. The hero's blows are 100 every 1.5 s, and a dummy's 50 every 2 s.

use super::kit::*;
use crate::content::Owner;
use crate::content::defs::Stat;
use crate::content::limits::{MAX_ALLIES, MAX_CASTS_PER_INSTANT};
use crate::decimal::dec;
use crate::sim::build::Slotted;
use crate::sim::combat::{Extra, Side, Source};
use crate::sim::hero::Character;
use crate::sim::{Beat, Command, Detail, GameState, Profile, Sim};
use crate::words;

const MOBS: &str = r#"
    "frail": (name: "Frail", look: (art: "creatures/rat"), damage: 10, types: ["beast"]),
    "brute": (DUMMY, abilities: ["haymaker"]),
    "thorny": (DUMMY, triggers: [(on: Struck, effects: [Strike(10)])]),
    "pup": (name: "Pup", look: (art: "creatures/wolf"), hp: 0.01, damage: 0.3, preys_on: "scent")"#;
const MORE: &str = r#"
    abilities: {
        "haymaker": (name: "Haymaker", multiplier: 10, wind_up: 2, cooldown: 500),
        "jab": (name: "Jab", multiplier: 2, cooldown: 9, level: 1),
    },
    statuses: {
        "tally": (name: "Tally", max_stacks: 5),
        "scent": (name: "Scent", duration: 2),
        "shell": (name: "Shell", shield: 0.7),
        "spiked": (name: "Spiked", duration: 3, bonus: (triggers: [(on: Struck, effects: [Burst("force", 7)])])),
    }"#;

fn bout(bonus: &str, abilities: &[&str], foes: &[&str]) -> Bout {
    Bout::gifted(bonus, (MOBS, MORE), abilities, foes)
}

fn with_triggers(triggers: &str, foes: &[&str]) -> Bout {
    bout(&format!("triggers: [{triggers}]"), &[], foes)
}

#[test]
fn each_moment_comes_as_often_as_it_should_in_six_seconds() {
    let helper = |effects: &str| format!("(on: Start, quiet: true, effects: [{effects}]),");
    let mend = "(on: Struck, quiet: true, effects: [To(Caster, Heal(0.2))]),";
    let cases = [
        ("Start", "", String::new(), &["dummy"][..], 1),
        ("Every(2.5)", "", String::new(), &["dummy"], 2),
        ("Attack", "", String::new(), &["dummy"], 3),
        ("Hit", "", String::new(), &["dummy"], 4),
        ("AbilityHit", "", String::new(), &["dummy"], 1),
        ("Ability", "", String::new(), &["dummy"], 1),
        (r#"HitWith("physical")"#, "", String::new(), &["dummy"], 4),
        (r#"HitWith("fire")"#, "", String::new(), &["dummy"], 0),
        ("Crit", "", String::new(), &["dummy"], 0),
        ("Crit", "Crit: 100", String::new(), &["dummy"], 4),
        ("Kill", "", String::new(), &["frail", "frail", "dummy"], 2),
        ("Struck", "", String::new(), &["dummy"], 3),
        ("Healed", "", mend.to_owned(), &["dummy"], 3),
        ("Overhealed", "", mend.to_owned(), &["dummy"], 0),
        ("Overhealed", "", helper("To(Caster, Heal(1))"), &["dummy"], 1),
        ("ShieldBroken", "", helper(r#"Gain("shell")"#), &["dummy"], 1),
        ("HealthFalls(99)", "", String::new(), &["dummy"], 1),
        ("HealthFalls(98)", "", String::new(), &["dummy"], 0),
        (r#"Applies("scent")"#, "", helper(r#"Apply("scent")"#), &["dummy"], 1),
        ("Interaction", "", helper(r#"Apply("wet"), Burst("shock", 10)"#), &["dummy"], 1),
        (r#"SetsOff("crumble")"#, "", helper(r#"Apply("wet"), Burst("shock", 10)"#), &["dummy"], 0),
        (r#"SetsOff("crumble")"#, "", helper(r#"Apply("corroded")"#), &["dummy"], 2),
        ("WindUp", "", String::new(), &["brute"], 1),
    ];
    for (moment, stats, others, foes, times) in cases {
        let bonus = format!(r#"stats: {{{stats}}}, triggers: [{others} (on: {moment}, effects: [Gain("tally")])]"#);
        assert_eq!(bout(&bonus, &["jab"], foes).wait(6000).firings(), times, "{moment} with {others}");
    }
}

#[test]
fn every_miss_is_a_moment_for_the_one_who_missed_and_the_one_who_evaded() {
    for (moment, stat, missed_id) in [("Missed", "Miss", 1), ("Evaded", "Evasion", 0)] {
        let bonus = format!(r#"stats: {{{stat}: 50}}, triggers: [(on: {moment}, effects: [Gain("tally")])]"#);
        let bout = bout(&bonus, &[], &["dummy"]).wait(30_000);
        let misses =
            bout.beats.iter().filter(|beat| matches!(beat, Beat::Missed { target, .. } if target.id == missed_id));
        assert!(bout.firings() > 0 && bout.firings() == misses.count(), "{moment}");
    }
}

#[test]
fn each_condition_lets_through_only_the_hits_that_it_should() {
    let setting = r#"(on: Hit, quiet: true, effects: [Gain("tally"), Apply("tally")]),
        (on: Start, quiet: true, effects: [Gain("shell"), Apply("scent")]),
        (on: Every(4), quiet: true, limit: 1, effects: [Ally("pup")])"#;
    let cases = [
        ("Always", 4),
        ("AgainstBosses", 0),
        ("AgainstPacks", 0),
        ("HealthBelow(100)", 2),
        (r#"Has("shell")"#, 2),
        ("Shielded", 2),
        (r#"Stacks("tally", 2)"#, 3),
        (r#"TargetHas("scent")"#, 1),
        (r#"TargetStacks("tally", 4)"#, 1),
        ("TargetHealthBelow(99)", 1),
        (r#"TargetIs("beast")"#, 0),
        ("TargetShielded", 0),
        ("FoeWindingUp", 0),
        (r#"InRoom("dark")"#, 0),
        ("Night", 0),
        ("AllyStanding", 2),
        ("Not(Shielded)", 2),
        (r#"All([Shielded, Stacks("tally", 2)])"#, 1),
        (r#"Any([TargetHas("scent"), AllyStanding])"#, 3),
    ];
    for (when, times) in cases {
        let triggers = format!("{setting}, (on: Hit, when: {when}, effects: [Hasten(1)])");
        let bout = with_triggers(&triggers, &["dummy"]).wait(6000);
        assert_eq!(bout.firings(), times, "{when}");
    }
}

#[test]
fn every_cooldown_and_limit_each_thin_out_the_firings() {
    for (limits, times) in [("", 8), ("every: 3,", 2), ("cooldown: 3,", 4), ("limit: 5,", 5), ("chance: 0,", 0)] {
        let bout = with_triggers(&format!("(on: Hit, {limits} effects: [Hasten(1)])"), &["dummy"]).turns(8);
        assert_eq!(bout.firings(), times, "{limits}");
    }
}

#[test]
fn a_strike_meets_defence_and_a_burst_and_an_echo_do_not() {
    let mobs = r#""armoured": (DUMMY, defence: 20)"#;
    let bonus = r#"triggers: [(on: Attack, effects: [Strike(50), Burst("force", 50), Echo("force", 50)])]"#;
    assert_eq!(Bout::gifted(bonus, (mobs, ""), &[], &["armoured"]).turns(1).blows(1), [80, 30, 50, 40]);
}

#[test]
fn consuming_a_status_ends_it_and_counts_each_stack() {
    let triggers = r#"(on: Attack, effects: [Apply("tally")]),
        (on: Attack, every: 3, effects: [Consume("tally", Burst("force", 10))])"#;
    let bout = with_triggers(triggers, &["dummy"]).turns(3);
    assert_eq!((bout.blows(1), bout.bears(1, "tally")), (vec![100, 100, 100, 30], false));
}

#[test]
fn an_extended_status_lasts_that_much_longer() {
    let bout = with_triggers(r#"(on: Start, effects: [Apply("scent"), Extend("scent", 3)])"#, &["dummy"]).wait(4999);
    assert!(bout.bears(1, "scent") && !bout.wait(1).bears(1, "scent"));
}

#[test]
fn hastening_brings_an_ability_round_sooner() {
    let hastened = bout("triggers: [(on: Attack, effects: [Hasten(3)])]", &["jab"], &["dummy"]);
    assert_eq!(hastened.turns(4).blows(1), [200, 100, 100, 200]);
    assert_eq!(bout("", &["jab"], &["dummy"]).turns(4).blows(1), [200, 100, 100, 100]);
}

#[test]
fn a_wound_up_blow_lands_late_unless_it_is_interrupted() {
    assert_eq!(with_triggers("", &["brute"]).wait(3999).blows(0).len(), 0);
    assert_eq!(with_triggers("", &["brute"]).wait(4000).blows(0), [500]);
    assert_eq!(with_triggers("(on: WindUp, effects: [Interrupt])", &["brute"]).wait(4000).blows(0), [50]);
}

#[test]
fn tactics_answer_a_wind_up_with_a_shield() {
    let mut sim = altered(&with_triggers("", &["brute"]).sim, |profile| profile.hero.level = 9);
    let when = sim.content().abilities[id("brace")].when.clone();
    sim.command(Command::SlotAbilities(Some(vec![Slotted { ability: id("brace"), when }]))).unwrap();
    sim.start_fight(&encounter(&["brute"], &[]));
    let bout = Bout { sim, beats: Vec::new() }.wait(1999);
    assert!(!bout.bears(0, "stance_braced"));
    let hero = bout.wait(2001).fighter(0);
    assert_eq!((hero.health.current, hero.statuses.shield()), (hero.health.max, 2000));
}

#[test]
fn a_status_has_its_triggers_only_while_it_is_borne() {
    let bout = with_triggers(r#"(on: Start, effects: [Gain("spiked")])"#, &["dummy"]).wait(4000);
    assert_eq!(bout.blows(1), [100, 7, 100]);
}

#[test]
fn an_ally_stands_behind_and_a_guard_in_front() {
    let behind = with_triggers(r#"(on: Start, effects: [Ally("pup")])"#, &["dummy"]).wait(2000);
    assert_eq!([0, 1, 2].map(|id| behind.blows(id)), [vec![50], vec![100, 30], vec![]]);
    let in_front = with_triggers(r#"(on: Start, effects: [Guard("pup")])"#, &["dummy"]).wait(2000);
    assert_eq!([0, 2].map(|id| in_front.blows(id)), [vec![], vec![50]]);
}

#[test]
fn an_ally_goes_past_the_front_for_its_prey() {
    let triggers = r#"(on: Start, effects: [Ally("pup")]), (on: Every(1), effects: [To(AllFoes, Apply("scent")), Remove("scent")])"#;
    let bout = with_triggers(triggers, &["dummy", "dummy"]).wait(2000);
    assert_eq!([1, 2].map(|id| bout.blows(id)), [[100], [30]]);
}

#[test]
fn no_more_allies_come_than_the_limit() {
    let bout = with_triggers(r#"(on: Every(0.1), effects: [Ally("pup"), Ally("pup")])"#, &["dummy"]).wait(1000);
    assert_eq!(bout.sim.combatants().iter().filter(|one| one.side == Side::Heroes).count(), 1 + MAX_ALLIES);
}

#[test]
fn a_trigger_never_sets_itself_off_even_by_way_of_the_enemy() {
    assert_eq!(with_triggers("(on: Hit, effects: [Strike(50)])", &["dummy"]).turns(1).blows(1), [100, 50]);
    let thorns = with_triggers("(on: Struck, effects: [Strike(20)])", &["thorny"]).turns(1);
    assert_eq!([0, 1].map(|id| thorns.blows(id)), [vec![5], vec![100, 20]]);
}

#[test]
fn a_chain_of_triggers_stops_at_the_limit_for_one_instant() {
    let bout = with_triggers(&"(on: Hit, effects: [Strike(1), Strike(1)]),".repeat(16), &["dummy"]).turns(1);
    assert_eq!(bout.firings() + bout.blows(1).len() - 1, MAX_CASTS_PER_INSTANT as usize);
}

#[test]
fn a_conversion_moves_a_share_of_attacks_and_abilities_alike() {
    let bonus = r#"converts: [(from: "physical", to: "force", share: 30), (from: "mental", to: "force", share: 100)]"#;
    let bout = bout(bonus, &["pure_mental"], &["dummy"]).turns(2);
    let shares = |beat: &Beat| match beat {
        Beat::Struck { by, hit, .. } if by.is_hero() => {
            Some(hit.parts.iter().map(|part| (part.element.as_str(), part.share)).collect::<Vec<_>>())
        }
        _ => None,
    };
    assert_eq!(
        bout.beats.iter().filter_map(shares).collect::<Vec<_>>(),
        [vec![("force", dec(100))], vec![("physical", dec(70)), ("force", dec(30))]]
    );
}

#[test]
fn a_stat_feeds_another_before_it_is_lost() {
    let bonus = "stats: {Defence: 40}, feeds: [(from: Defence, to: Damage, share: 50)], loses: [Defence]";
    let bout = bout(bonus, &[], &["dummy"]).wait(2000);
    assert_eq!([0, 1].map(|id| bout.blows(id)), [[50], [120]]);
    let sheet = bout.sim.sheet();
    for stat in [Stat::Damage, Stat::Defence] {
        assert_eq!(sheet.stats[stat], sheet.sources.iter().map(|(_, bonus)| bonus.stat(stat)).sum());
    }
}

#[test]
fn every_point_of_damage_goes_under_the_name_of_what_dealt_it() {
    let bout = with_triggers(
        r#"(on: Attack, effects: [Burst("force", 25)]), (on: Start, effects: [Ally("pup")])"#,
        &["dummy"],
    );
    let bout = bout.wait(3000);
    let burst = Source::Extra(Owner::Race(id("gifted")), Extra::Burst(id("force")));
    let dealt: Vec<_> = bout.sim.profile().run.dealt.by_source.iter().collect();
    assert_eq!(dealt, [(Source::Attack, 200), (burst, 50), (Source::Ally(id("pup")), 30)]);
    assert_eq!(bout.fighter(1).health.max - bout.fighter(1).health.current, 280);

    let content = bout.sim.content();
    let steps = bout.beats.iter().find_map(|beat| match beat {
        Beat::Struck { source, power, hit, .. } if *source == burst => {
            Some(words::hit_steps(hit, Some((*source, *power)), content))
        }
        _ => None,
    });
    assert_eq!(steps.unwrap()[0], "Power 25: 100 damage × 25% for Gifted");
}

#[test]
fn a_trigger_is_worded_from_its_data() {
    let trigger = r#"(on: Crit, when: All([TargetHas("burning"), Not(Night)]), cooldown: 3, effects: [Spread("burning"), Strike(40)])"#;
    let sim = with_triggers(trigger, &["dummy"]).sim;
    assert_eq!(
        words::behaviour_lines(&sim.content().races[id("gifted")].bonus, sim.content()),
        [
            "On a crit, if the target has Burning and it is day: spreads Burning; strikes for 40% damage (at most every 3 s)"
        ]
    );
}

#[test]
fn every_class_shows_its_signature_within_two_minutes() {
    let content = base();
    for class in content.classes.ids() {
        let hero = Profile::new(&content, "", id("human"), class);
        let mut sim = Sim::new(content.clone(), GameState::new(1, hero));
        sim.set_detail(Detail::EventsAndBeats);
        let is_seen = |beat: &Beat| match beat {
            Beat::Triggered { key, .. } => key.owner == Owner::Signature(class),
            Beat::Struck { by, .. } => by.post.is_some(),
            _ => false,
        };
        assert!(Bout { sim, beats: Vec::new() }.wait(2 * MINUTE).beats.iter().any(is_seen), "{class}");
    }
}

#[test]
fn a_status_takes_no_moment_that_came_before_it_was_gained() {
    let mage = Profile { hero: Character::new(&base(), String::new(), id(""), id("mage")), ..Profile::bare(&base()) };
    let bout = Bout::of(Sim::new(lab("", ""), GameState::new(1, mage)), &[], &encounter(&["dummy"], &[])).turns(7);
    assert_eq!(bout.blows(1).len(), 2 * 7);
}

#[test]
fn a_trigger_with_nothing_to_work_on_is_not_announced() {
    for (effect, times) in [(r#"Ally("pup")"#, MAX_ALLIES), ("Interrupt", 0), ("To(Caster, Cleanse)", 0)] {
        assert_eq!(with_triggers(&format!("(on: Hit, effects: [{effect}])"), &["dummy"]).turns(6).firings(), times);
    }
}

//! Triggers drawn at random from the whole grammar, on the hero, the enemies, their allies and their statuses.

use super::kit::*;
use crate::content::limits::{MAX_ALLIES, MAX_CASTS_PER_INSTANT};
use crate::sim::combat::Side;
use crate::sim::{Beat, Dice};
use crate::words;

const GAMES: u64 = 60;

// A capital word stands for something that is drawn in turn.
const MOMENTS: &str = "Start|Every(SECONDS)|Attack|Hit|HitWith(ELEMENT)|AbilityHit|Crit|Missed|Kill|Ability|Struck|\
    Evaded|Healed|Overhealed|ShieldBroken|HealthFalls(99)|Applies(STATUS)|Interaction|WindUp";
const CONDITIONS: &str = "Always|Always|Always|Always|AgainstPacks|HealthBelow(99)|Has(STATUS)|Stacks(STATUS, 2)|\
    Shielded|TargetHas(STATUS)|TargetHealthBelow(99)|FoeWindingUp|AllyStanding|Not(Night)|Any([Shielded, Has(STATUS)])";
const PLAIN_EFFECTS: &str = "Apply(STATUS)|Gain(STATUS)|Remove(STATUS)|Extend(STATUS, SECONDS)|Cleanse|Heal(PERCENT)|\
    Drain(PERCENT)|Spread(STATUS)|Chain(ELEMENT, STATUS)|Flood(ELEMENT)|Strike(PERCENT)|Burst(ELEMENT, PERCENT)|\
    Echo(ELEMENT, PERCENT)|Hasten(SECONDS)|Interrupt|Summon(\"imp\", 8)|Ally(\"imp\")|Guard(\"imp\")|Cast(\"slam\")";
const EFFECTS: &str = "PLAIN|PLAIN|PLAIN|Chance(50, PLAIN)|Consume(STATUS, PLAIN)|Spend(STATUS, PLAIN)|\
    To(AllFoes, PLAIN)|To(Allies, PLAIN)|To(Caster, PLAIN)";
const WORDS: [(&str, &str); 9] = [
    (
        "TRIGGER",
        "(on: MOMENT, when: CONDITION, effects: [EFFECT, EFFECT, EFFECT])|(on: MOMENT, every: 2, effects: [EFFECT])",
    ),
    ("MOMENT", MOMENTS),
    ("CONDITION", CONDITIONS),
    ("EFFECT", EFFECTS),
    ("PLAIN", PLAIN_EFFECTS),
    ("STATUS", r#""wet"|"frozen"|"burning"|"rune"|"ward""#),
    ("ELEMENT", r#""physical"|"shock"|"fire"|"cold"|"heal"|"necrotic""#),
    ("SECONDS", "0.1|1|3600"),
    ("PERCENT", "0|1|1|20|20|1000"),
];

fn drawn(mut text: String, dice: &mut Dice) -> String {
    for (word, choices) in WORDS {
        while text.contains(word) {
            text = text.replacen(word, dice.pick(&choices.split('|').collect::<Vec<_>>()).unwrap(), 1);
        }
    }
    text
}

fn any_bout(seed: u64) -> Bout {
    let dice = &mut Dice::new(seed);
    let triggers = format!("triggers: [{}]", "TRIGGER,".repeat(1 + dice.below(16) as usize));
    let bonus = drawn(format!("stats: {{Crit: 30, Evasion: 20, Cleave: 50, HpPercent: 100000}}, {triggers}"), dice);
    let mobs = format!(
        r#""fiend": (name: "Fiend", look: (art: "creatures/rat"), hp: 1000, abilities: ["slam"], {triggers}),
        "imp": (name: "Imp", look: (art: "creatures/rat"), {triggers})"#
    );
    let more = r#"abilities: {"slam": (name: "Slam", multiplier: 2, wind_up: 1, cooldown: 4, level: 1)},
        statuses: {
            "rune": (name: "Rune", max_stacks: 100, bonus: (stats: {DamagePercent: 1000}, triggers: [TRIGGER, TRIGGER])),
            "ward": (name: "Ward", shield: 0.01, duration: 2, bonus: (triggers: [TRIGGER])),
        }"#;
    Bout::gifted(&bonus, (&drawn(mobs, dice), &drawn(more.to_owned(), dice)), &["slam"], &["fiend", "fiend"])
}

#[test]
fn any_triggers_keep_within_the_limits_and_play_the_same_through_a_save() {
    let (mut firings, mut most_at_once) = (0, 0);
    for seed in 0..GAMES {
        let mut bout = any_bout(seed).wait(3000);
        let content = bout.sim.content().clone();
        let mut reloaded = through_a_save(&bout.sim, &content);
        while bout.sim.fight().is_on() && bout.sim.now_ms() < 15_000 {
            let wait_ms = bout.sim.fight().due_ms - bout.sim.now_ms();
            assert!(wait_ms > 0, "seed {seed}: time stands still");
            bout.beats.clear();
            bout = bout.wait(wait_ms);
            firings += bout.firings();
            most_at_once = most_at_once.max(bout.firings());
            for beat in &bout.beats {
                if let Beat::Triggered { key, .. } = *beat {
                    assert!(!words::firing(key, &content).ends_with(": "));
                }
            }
            let all = bout.sim.combatants();
            let standing = |side| all.iter().filter(|one| one.side == side && one.health.is_alive()).count();
            assert!(standing(Side::Heroes) <= 1 + MAX_ALLIES && standing(Side::Enemies) <= 4, "seed {seed}");
            assert!(all.iter().all(|one| (0..=one.health.max).contains(&one.health.current)), "seed {seed}");
        }
        reloaded.advance(bout.sim.now_ms() - reloaded.now_ms());
        assert_eq!(hash(reloaded.state()), hash(bout.sim.state()), "seed {seed}");
    }
    assert!(
        firings > 2000 && (30..=MAX_CASTS_PER_INSTANT as usize).contains(&most_at_once),
        "{firings} {most_at_once}"
    );
}

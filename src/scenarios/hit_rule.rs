//! The element design's worked examples, and seeded properties of one hit.

use super::kit::*;
use crate::content::Content;
use crate::content::defs::{ByElement, DamageType};
use crate::decimal::{Dec, dec};
use crate::rules::hit::{Blow, Guard, resolve};
use crate::rules::resistance::{against, penetrate};
use crate::sim::Dice;
use crate::sim::campaign::CampaignPlace;

fn by_element(values: &[(&str, i64)]) -> ByElement {
    values.iter().map(|&(element, value)| (id(element), dec(value))).collect()
}

fn damage(content: &Content, power: i64, defence: i64, elements: &ByElement, sources: &[&ByElement]) -> i64 {
    let blow = Blow {
        power: dec(power),
        damage_type: DamageType::Physical,
        elements: elements.as_slice(),
        crit: false,
        penetration: Dec::ZERO,
        affinities: &[],
    };
    resolve(content, &blow, &Guard { defence: dec(defence), resistances: sources, marks: &[], types: &[] }, None).damage
}

#[test]
fn the_scale_runs_from_double_damage_to_healing() {
    for (resistance, dealt) in [(-100, 200), (-50, 150), (0, 100), (50, 50), (100, 0), (150, -50), (200, -100)] {
        assert_eq!(
            damage(&base(), 100, 0, &by_element(&[("fire", 100)]), &[&by_element(&[("fire", resistance)])]),
            dealt
        );
    }
}

#[test]
fn three_quarters_stack_to_under_fifty_eight_percent() {
    let quarter = by_element(&[("fire", 25)]);
    assert_eq!(against(id("fire"), [&quarter; 3].into_iter(), &base()).to_string(), "57.8125");
}

#[test]
fn resistance_implies_weakness_to_the_opposite_unless_it_is_named() {
    for (one, other) in
        [("fire", "cold"), ("radiant", "shadow"), ("holy", "unholy"), ("heal", "necrotic"), ("earth", "air")]
    {
        for (one, other) in [(one, other), (other, one)] {
            assert_eq!(against(id(other), [&by_element(&[(one, 100)])].into_iter(), &base()), dec(-50));
            assert_eq!(against(id(other), [&by_element(&[(one, 100), (other, 10)])].into_iter(), &base()), dec(10));
        }
    }
}

#[test]
fn penetration_touches_only_partial_resistance() {
    assert_eq!(
        [-20, 10, 60, 100, 150].map(|resistance| penetrate(dec(resistance), dec(25))),
        [-20, 0, 35, 100, 150].map(dec)
    );
}

#[test]
fn a_fireball_leaves_its_force_on_a_fire_elemental() {
    let content = base();
    let (fireball, elemental) =
        (&content.abilities[id("fireball")].elements, content.creature_resistances(id("fire_elemental")));
    assert_eq!([100, 50].map(|power| damage(&content, power, 0, fireball, &[&elemental])), [30, 15]);
}

#[test]
fn the_ten_spells_have_their_designed_shares() {
    let spells: [(&str, &[(&str, i64)]); 10] = [
        ("magic_missile", &[("force", 100)]),
        ("fireball", &[("fire", 70), ("force", 30)]),
        ("lightning_bolt", &[("shock", 85), ("sonic", 15)]),
        ("cone_of_cold", &[("cold", 90), ("force", 10)]),
        ("flame_strike", &[("fire", 50), ("holy", 50)]),
        ("sunburst", &[("radiant", 50), ("fire", 50)]),
        ("psychic_scream", &[("mental", 70), ("sonic", 30)]),
        ("heal", &[("heal", 100)]),
        ("shadow_bolt", &[("shadow", 100)]),
        ("word_of_power", &[("sonic", 60), ("holy", 40)]),
    ];
    for (spell, shares) in spells {
        assert_eq!(base().abilities[id(spell)].elements, by_element(shares));
    }
}

#[test]
fn the_three_creatures_resist_as_designed() {
    let creatures: [(&str, &[(&str, i64)]); 3] = [
        ("fire_elemental", &[("fire", 100), ("cold", -50), ("water", -25), ("physical", 50)]),
        ("vampire", &[("necrotic", 50), ("heal", -100), ("radiant", -50), ("holy", -50), ("fire", -25)]),
        (
            "stone_golem",
            &[
                ("physical", 50),
                ("fire", 25),
                ("cold", 25),
                ("shock", -25),
                ("acid", -50),
                ("mental", 100),
                ("poison", 100),
            ],
        ),
    ];
    for (creature, values) in creatures {
        for &(element, value) in values {
            assert_eq!(
                against(id(element), [&base().creature_resistances(id(creature))].into_iter(), &base()),
                dec(value),
                "{creature} {element}"
            );
        }
    }
}

#[test]
fn every_element_is_used_by_the_hero_and_against_the_hero() {
    let content = base();
    let is_taught = |ability| {
        content.abilities[ability].level.is_some()
            || content.classes.values().any(|class| class.abilities.get(&ability).is_some())
    };
    let heros: Vec<_> = content.abilities.ids().filter(|&ability| is_taught(ability)).collect();
    assert!(heros.len() >= 30);
    for element in content.elements.ids() {
        let has_it = |ability: &_| content.abilities[*ability].elements.get(&element).is_some();
        assert!(heros.iter().any(has_it), "the hero has no {element}");
        assert!(
            content.mobs.values().any(|mob| mob.elements.get(&element).is_some() || mob.abilities.iter().any(has_it)),
            "no mob has {element}"
        );
    }
}

#[test]
fn random_hits_keep_the_rules_promises() {
    let (content, mut dice) = (base(), Dice::new(1));
    let elements: Vec<_> =
        content.elements.ids().filter(|&element| content.elements[element].heals_all_but.is_none()).collect();
    for _ in 0..3000 {
        let [one, other] = [(); 2].map(|()| dice.pick(&elements).unwrap());
        let share = dec(dice.below(99) as i64 + 1);
        let shares: ByElement =
            if one == other { vec![(one, Dec::HUNDRED)] } else { vec![(one, share), (other, Dec::HUNDRED - share)] }
                .into_iter()
                .collect();
        let mut source = || {
            [(dice.pick(&[one, other]).unwrap(), Dec::from_millionths(dice.below(199_000_000) as i64 - 100_000_000))]
                .into_iter()
                .collect()
        };
        let sources: Vec<ByElement> = (0..6).map(|_| source()).collect();
        let mut sources: Vec<&ByElement> = sources.iter().collect();
        let (power, defence) = (dice.below(5000) as i64, dice.below(500) as i64);
        let dealt = damage(&content, power, defence, &shares, &sources);
        assert!(dealt >= 1, "partial resistances made immunity");
        assert!(
            damage(&content, power, defence + 1 + dice.below(100) as i64, &shares, &sources) <= dealt,
            "more defence hurt"
        );
        let stacked = against(one, sources.iter().copied(), &content);
        sources.rotate_left(dice.below(6) as usize);
        sources.swap(0, 3);
        assert_eq!(
            (against(one, sources.iter().copied(), &content), damage(&content, power, defence, &shares, &sources)),
            (stacked, dealt)
        );
    }
}

#[test]
fn every_fight_ends() {
    let (content, mut dice) = (base(), Dice::new(2));
    for mut sim in ["early", "middle", "late"].map(resumed) {
        for place in CampaignPlace::all(&content) {
            for encounter in [place.boss(&content, 1), place.mob(&content, 1, &mut dice)] {
                assert!(sim.duel(&encounter).duration_ms <= content.rules().fights.time_limit.millis());
            }
        }
    }
}

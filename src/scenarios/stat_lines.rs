//! The design's worked stat lines, the two defences, and the prefixes.

use super::kit::*;
use crate::content::defs::{DamageType, Rank, Stat, Style};
use crate::rules::enemy::EnemyStats;
use crate::sim::combat::{Encounter, Foe};
use crate::sim::hero::Sheet;
use crate::sim::{Beat, Command, Profile};

#[test]
fn enemy_rows_match_the_worked_examples() {
    let content = base();
    for (zone, depth, rank, line) in [
        ("meadow", 1, Rank::Normal, [30, 5, 0, 2000]),
        ("meadow", 3, Rank::Normal, [40, 7, 0, 2000]),
        ("dark_forest", 1, Rank::Normal, [50, 9, 1, 2000]),
        ("meadow", 1, Rank::SubzoneBoss, [75, 6, 0, 1800]),
        ("meadow", 3, Rank::ZoneBoss, [160, 11, 0, 1500]),
        ("volcanic_wastes", 1, Rank::Normal, [170, 30, 11, 2000]),
        ("volcanic_wastes", 1, Rank::SubzoneBoss, [425, 39, 16, 1800]),
    ] {
        let row = EnemyStats::of_rank(&content, &content.zones[id(zone)], depth, rank);
        assert_eq!(
            [row.hp.floor(), row.damage.floor(), row.defence.floor(), row.interval.millis() as i64],
            line,
            "{zone} {depth} {rank:?}"
        );
    }
}

#[test]
fn hero_lines_match_the_worked_examples() {
    let content = base();
    for (attributes, line) in [(10, [50, 10, 0]), (12, [60, 14, 1]), (14, [70, 18, 2]), (18, [90, 26, 4])] {
        let mut profile = Profile::bare(&content);
        profile.hero.attributes = enum_map::EnumMap::from_fn(|_| attributes);
        let sheet = Sheet::new(profile.view().sheet_sources(), &content);
        assert_eq!([Stat::Hp, Stat::Damage, Stat::Defence].map(|stat| sheet.stats[stat].floor()), line);
        assert_eq!(sheet.interval_ms, 1500);
    }
}

#[test]
fn the_world_is_whole() {
    let content = base();
    assert_eq!((content.zones.len(), crate::sim::campaign::CampaignPlace::all(&content).count()), (11, 40));
    assert!(content.zones.values().all(|zone| zone.mobs.len() >= 4));
    let bosses =
        content.zones.values().flat_map(|zone| zone.subzones.values()).map(|subzone| &content.mobs[subzone.boss]);
    for boss in bosses {
        assert!(!boss.hint.is_empty() && boss.abilities.len() + boss.phases.len() > 0, "{} has no mechanic", boss.name);
    }
    assert!(content.items.values().filter(|item| item.rarity.is_some()).count() >= 25);
    assert!(content.perks.len() >= 25 && content.challenges.len() >= 6 && content.achievements.len() >= 40);
}

#[test]
fn hunting_ground_mobs_keep_their_designed_defences() {
    let content = base();
    let sheet = std::fs::read_to_string(in_project("tests/fixtures/hunting_grounds.csv")).unwrap();
    let designed: std::collections::BTreeSet<String> =
        sheet.lines().skip(1).map(|line| line.split_once(',').unwrap().1.to_lowercase()).collect();
    let mobs = content
        .grounds
        .values()
        .flat_map(|ground| ground.families.values())
        .flat_map(|family| &family.mobs)
        .map(|&mob| &content.mobs[mob]);
    let built = mobs
        .map(|mob| {
            format!("{},{},{},{:?}", mob.name, mob.defence.unwrap(), mob.magic_defence.unwrap(), mob.damage_type)
                .to_lowercase()
        })
        .collect();
    assert_eq!(designed, built);
    assert_eq!((content.grounds.len(), sheet.lines().count() - 1), (9, 107));
}

const ARMOURED: &str = r#""armoured": (DUMMY, defence: 3, magic_defence: 7)"#;

#[test]
fn each_style_meets_its_own_defence() {
    let content = lab(ARMOURED, "");
    for (style, defence) in [(Style::Melee, 3), (Style::Ranged, 3), (Style::Magic, 7)] {
        let mut sim = new_game(&content, 1);
        sim.command(Command::ChooseStyle(style)).unwrap();
        let bout = Bout::of(sim, &[], &encounter(&["armoured"], &[])).turns(2);
        let hit = bout.beats.iter().find_map(|beat| match beat {
            Beat::Struck { by, hit, .. } if by.is_hero() => Some(hit),
            _ => None,
        });
        assert_eq!((hit.unwrap().damage_type, hit.unwrap().defence.floor()), (style.damage_type(), defence));
    }
}

#[test]
fn each_enemy_attack_meets_the_right_defence() {
    let mobs = r#""glimmer": (DUMMY, damage_type: Magic), "caster": (DUMMY, abilities: ["magic_missile"])"#;
    let content = lab(
        mobs,
        r#"races: {"warded": (name: "Warded", bonus: (stats: {Defence: 10, MagicDefence: 30}))}, patch: (abilities: {"magic_missile": (multiplier: Set(1), warmup: Set(0))})"#,
    );
    let first_blow = |mob: &str, prefix: Option<&str>| {
        let mut encounter = encounter(&[mob], &[]);
        encounter.foes[0].prefix = prefix.map(id);
        let sim = altered(&Bout::new(&content, &[], &encounter).sim, |profile| profile.hero.race = id("warded"));
        let bout = Bout::of(sim, &[], &encounter).wait(2000);
        (bout.fighter(1).stats.0[Stat::Damage].floor() - bout.blows(0)[0], bout.fighter(1).damage_type)
    };
    assert_eq!(first_blow("dummy", None), (10, DamageType::Physical));
    assert_eq!(first_blow("glimmer", None), (30, DamageType::Magic));
    assert_eq!(first_blow("caster", None), (30, DamageType::Physical));
    assert_eq!(first_blow("dummy", Some("spectral")), (30, DamageType::Magic));
}

#[test]
fn a_prefix_scales_magic_defence_apart_from_defence() {
    let content = lab(r#""armoured": (DUMMY, defence: 10, magic_defence: 10)"#, "");
    let foe = Foe { prefix: Some(id("spectral")), ..Foe::plain(id("armoured"), Rank::Normal, 1) };
    let stats = Encounter { zone: id("meadow"), cycle: 1, ..Encounter::default() }.stats_of(foe, &content);
    assert_eq!([stats.defence.floor(), stats.magic_defence.floor()], [7, 15]);
}

#[test]
fn prefixes_play_as_they_are_named() {
    let content = lab(r#""armoured": (DUMMY, defence: 10)"#, "");
    let with = |prefix: Option<&str>| {
        let mut encounter = encounter(&["armoured"], &[]);
        encounter.foes[0].prefix = prefix.map(id);
        Bout::new(&content, &[], &encounter).wait(20_000)
    };
    let (plain, health, taken) =
        (with(None), |bout: &Bout| bout.fighter(1).health.max, |bout: &Bout| bout.blows(0).iter().sum::<i64>());
    assert!(taken(&with(Some("weak"))) < taken(&plain));
    assert!(taken(&with(Some("ferocious"))) > taken(&plain));
    assert!(health(&with(Some("frail"))) < health(&plain));
    assert!(health(&with(Some("gigantic"))) > health(&plain));
    assert!(health(&with(Some("ancient"))) > health(&plain));
    assert!(with(Some("tough")).blows(1)[0] < plain.blows(1)[0]);
    assert!(with(Some("spectral")).blows(1)[0] < plain.blows(1)[0]);
    assert!(with(Some("swift")).blows(0).len() > plain.blows(0).len());
    assert!(!with(Some("venomous")).ticks(0).is_empty());
    assert!(with(Some("shaman")).beats.iter().any(|beat| matches!(beat, Beat::Cast { .. })));
}

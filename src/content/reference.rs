//! Keeps `docs/reference.md` equal to the definitions' own documentation.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use super::defs::*;
use super::field::Trail;
use super::{Definition, Kind, Manifest};

const INTRODUCTION: &str = "# Field reference

Every field that a [mod](modding.md) can write. A field that is left out takes its default, and a required one has to be given
unless the entry has `like`. `Dec` is a decimal number, `u32` a whole one, `Id<T>` the quoted id of a `T`, `Vec` a list in `[ ]`, `Map`
entries in `{ }`, and `Option` a value or `None`. Times are in seconds.

This page is made from the comments in `src/content/defs/`. To bring it up to date, run
`UPDATE_DOCS=1 cargo test reference`.
";

fn group<T: Definition>(page: &mut String, section: &str) {
    let (name, about, fields) = T::describe();
    writeln!(
        page,
        "\n## {name}\n\n{section}{}\n\n| Field | Type | Default | Meaning |\n| --- | --- | --- | --- |",
        about.trim()
    )
    .unwrap();
    let mut trail = Trail::default();
    T::default().check(&crate::scenarios::kit::base(), &mut trail);
    for field in fields {
        assert!(!field.doc.is_empty(), "{name}.{} has no comment", field.name);
        let default = if trail.faults.iter().any(|(path, _)| path.split('.').next() == Some(field.name)) {
            "**required**".to_owned()
        } else if field.default.len() > 24 {
            "see the type".to_owned()
        } else {
            format!("`{}`", field.default)
        };
        writeln!(
            page,
            "| `{}` | `{}` | {default} | {} |",
            field.name,
            field.type_name.replace("ByElement", "Map<Id<Element>, Dec>"),
            field.doc.trim()
        )
        .unwrap();
    }
}

/// Enums are read from their source, where each choice is one line under its comment.
fn choices(page: &mut String, source: &str) {
    for body in source.split("pub enum ").skip(1) {
        let (name, body) = body.split_once(" {\n").unwrap();
        writeln!(page, "\n## {name}\n\n| Choice | Meaning |\n| --- | --- |").unwrap();
        let mut meaning = String::new();
        for line in body.lines().take_while(|line| *line != "}").map(str::trim).filter(|line| !line.starts_with('#')) {
            match line.strip_prefix("///") {
                Some(comment) => meaning += comment,
                None => {
                    // How a value is held in memory is nothing to a modder.
                    let choice = line
                        .trim_end_matches(',')
                        .replace("Arc<[Condition]>", "Vec<Condition>")
                        .replace("Arc<Condition>", "Condition")
                        .replace("Arc<Effect>", "Effect");
                    writeln!(page, "| `{choice}` |{} |", std::mem::take(&mut meaning)).unwrap()
                }
            }
        }
    }
}

#[test]
fn the_reference_is_up_to_date() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut page = INTRODUCTION.to_owned();
    macro_rules! list {
        ($($kind:ty),*; $($part:ty),*) => {
            $(group::<$kind>(&mut page, &format!("Section `{}`. ", <$kind>::SECTION));)*
            $(group::<$part>(&mut page, "");)*
        };
    }
    list!(
        Mob, Prefix, Zone, Ground, Ability, Status, Element, Interaction, CreatureType, Room, Item, Rarity, Affix, GearGoal,
        Race, Class, Relic, Peril, Stratum, Door, Boon, Vow, Awakening, Perk, Challenge, Achievement, Reveal, Sound, Music, Rules;
        Manifest, Look, Phase, Ramp, Target, Subzone, Dungeon, Family, Tick, Bonus, Trigger, Conversion, Feed, Signature,
        Tone, Part, Art, Exploit, Mastery, Weapon, HeroRules, FightRules, RankRules,
        CampaignRules, LootRules, DungeonRules, PrestigeRules, RelicRules, OrderRules, DeepRules, LineageRules, Price
    );
    let mut sources: Vec<_> =
        fs::read_dir(root.join("src/content/defs")).unwrap().map(|entry| entry.unwrap().path()).collect();
    sources.sort();
    for source in sources.iter().map(|path| fs::read_to_string(path).unwrap().replace('\r', "")) {
        choices(&mut page, &source);
        for name in source.split("\n    pub struct ").skip(1).filter_map(|rest| rest.split(' ').next()) {
            assert!(page.contains(&format!("## {name}\n")), "{name} is missing from the list above");
        }
    }
    let path = root.join("docs/reference.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap().replace('\r', "") == page, "run: UPDATE_DOCS=1 cargo test reference");
}

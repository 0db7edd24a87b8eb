//! `inspect`: tables of enemy stats, for a zone or for every mob, and the list of relics. `entries` has the rest.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use strum::IntoEnumIterator;

use super::{Options, entries, find, output};
use crate::content::defs::{DamageType, Mob, Prefix, Rank, Relic, Zone};
use crate::content::{Content, Id, Kind, Map, SECTIONS};
use crate::printable;
use crate::rules::enemy::EnemyStats;
use crate::words::{self, NumberFormat};

/// What `inspect` is asked to show: a section, or one of the subjects that have a table of their own.
#[derive(clap::Args)]
#[command(subcommand_negates_reqs = true)]
pub struct Arguments {
    #[command(subcommand)]
    subject: Option<Subject>,
    /// The section whose entries to list
    #[arg(required = true, value_parser = clap::builder::PossibleValuesParser::new(SECTIONS))]
    kind: Option<String>,
    /// The one to show, with where each field came from and what refers to it
    id: Option<String>,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// The five ranks at one depth of a zone, before variance and abilities
    Zone {
        /// Its number in the campaign, or its id
        zone: String,
        subzone: u32,
    },
    /// Every mob's defences, where it is first met, or with an id that mob's definition
    Mobs {
        id: Option<String>,
        #[arg(long, value_name = "ID", conflicts_with = "id")]
        prefix: Option<String>,
    },
    /// Every relic's source and tiers, or with an id that relic's definition
    Relics { id: Option<String> },
}

#[derive(Serialize)]
struct RankLine {
    hp: i64,
    damage: i64,
    defence: i64,
    attack_interval_ms: u64,
}

#[derive(Serialize)]
struct MobLine<'a> {
    id: Id<Mob>,
    name: &'a str,
    area: Option<&'a str>,
    defence: i64,
    magic_defence: i64,
    damage_type: &'static str,
}

#[derive(Serialize)]
struct RelicLine<'a> {
    id: Id<Relic>,
    name: &'a str,
    source: String,
    /// What each adds to those before it.
    tiers: Vec<String>,
    /// The statuses and allies that the tiers name.
    terms: Vec<String>,
    mastery: Option<String>,
}

/// Prints what the content gives, without playing a fight.
pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    let layers = options.layers()?;
    let content = &*layers.content();
    let section = arguments.kind.as_deref().unwrap_or_default();
    match (&arguments.subject, &arguments.id) {
        (Some(Subject::Zone { zone, subzone }), _) => {
            ranks(&content.zones[find_zone(content, zone)?], *subzone, content, options)
        }
        (Some(Subject::Mobs { id: None, prefix }), _) => {
            let prefix = prefix.as_ref().map(|name| find::<Prefix>(content, name)).transpose()?;
            mobs(prefix, content, options)
        }
        (Some(Subject::Relics { id: None }), _) => relics(content, options),
        (Some(Subject::Mobs { id: Some(id), .. }), _) => entries::show(Mob::SECTION, id, &layers, options),
        (Some(Subject::Relics { id: Some(id) }), _) => entries::show(Relic::SECTION, id, &layers, options),
        (None, Some(id)) => entries::show(section, id, &layers, options),
        (None, None) => entries::list(section, &layers, options),
    }
}

/// By number, name or id.
pub fn find_zone(content: &Content, text: &str) -> Result<Id<Zone>> {
    let campaign = content.campaign();
    if let Ok(number) = text.parse::<usize>() {
        let zone = campaign.get(number.wrapping_sub(1)).copied();
        return zone.with_context(|| format!("there is no zone {number}; the zones are 1 to {}", campaign.len()));
    }
    match campaign.iter().find(|&&zone| content.name(zone).to_lowercase() == text.to_lowercase()) {
        Some(&zone) => Ok(zone),
        None => find(content, text),
    }
}

fn ranks(zone: &Zone, depth: u32, content: &Content, options: &Options) -> Result<ExitCode> {
    ensure!(
        (1..=zone.depths()).contains(&depth),
        "{} has no subzone {depth}; its subzones are 1 to {}",
        zone.name,
        zone.depths()
    );
    let line = |rank: Rank| {
        let stats = EnemyStats::of_rank(content, zone, depth, rank);
        let line = RankLine {
            hp: stats.hp.floor(),
            damage: stats.damage.floor(),
            defence: stats.defence.floor(),
            attack_interval_ms: stats.interval.millis(),
        };
        (rank.key(), line)
    };
    let lines: Map<_, _> = Rank::iter().filter(|&rank| rank != Rank::Summon).map(line).collect();
    let cells = |(rank, line): &(&str, RankLine)| {
        [
            rank.replace('_', " "),
            line.hp.to_string(),
            line.damage.to_string(),
            line.defence.to_string(),
            format!("{} ms", line.attack_interval_ms),
        ]
    };
    options.print(&lines, || {
        let table = output::table(["Rank", "HP", "Damage", "Defence", "Interval"], lines.iter().map(cells));
        format!("{}: {}\n{table}", zone.name, zone.subzone(depth).name)
    })
}

fn mobs(prefix: Option<Id<Prefix>>, content: &Content, options: &Options) -> Result<ExitCode> {
    let sources = content.sources();
    let line = |(id, mob): (Id<Mob>, &'_ Mob)| {
        let source = sources.get(&id).copied().unwrap_or_else(|| content.default_source());
        let stats = EnemyStats::of_source(content, source).for_mob(mob);
        let stats = prefix.map_or(stats, |prefix| stats.with_prefix(&content.prefixes[prefix]));
        let damage_type = if stats.damage_type == DamageType::Magic { "magic" } else { "physical" };
        MobLine {
            id,
            name: content.name(id),
            area: source.ground.map(|ground| content.name(ground)),
            defence: stats.defence.floor(),
            magic_defence: stats.magic_defence.floor(),
            damage_type,
        }
    };
    let lines: Vec<MobLine> = content.mobs.iter().map(line).collect();
    let cells = |line: &MobLine| {
        [
            line.id.as_str(),
            line.name,
            line.area.unwrap_or(""),
            &line.defence.to_string(),
            &line.magic_defence.to_string(),
            line.damage_type,
        ]
        .map(str::to_owned)
    };
    options.print(&lines, || {
        output::table(["Id", "Name", "Area", "Defence", "Magic defence", "Damage type"], lines.iter().map(cells))
    })
}

fn relics(content: &Content, options: &Options) -> Result<ExitCode> {
    let line = |id: Id<Relic>| {
        let relic = &content.relics[id];
        let worded = |bonus| words::bonus_lines(bonus, content, NumberFormat::Short).join(". ") + ".";
        RelicLine {
            id,
            name: &relic.name,
            source: words::relic_source(relic, content),
            tiers: relic.tiers.values().map(worded).collect(),
            terms: words::glossary(relic.tiers.values().flat_map(|bonus| &bonus.triggers), content),
            mastery: relic.tiers.get(&Relic::MASTERED).map(|_| words::mastery(&relic.mastery, content)),
        }
    };
    let lines: Vec<RelicLine> = content.relics.ids().map(line).collect();
    let paragraph = |line: &RelicLine| {
        let tiers = (1..).zip(&line.tiers).map(|(tier, text)| format!("Tier {tier}: {text}"));
        let details =
            tiers.chain(line.terms.clone()).chain(line.mastery.as_ref().map(|feat| format!("Mastery: {feat}")));
        let heading = format!("{} ({}): {}", line.name, line.id, line.source);
        [heading].into_iter().chain(details).map(|text| printable::line(&text)).collect::<Vec<_>>().join("\n  ")
    };
    options.print(&lines, || lines.iter().map(paragraph).collect::<Vec<_>>().join("\n\n"))
}

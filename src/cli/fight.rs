//! `fight`: one enemy, tried many times, and with `--log` once in full.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

use super::hero::{self, HeroFlags};
use super::{Options, find, output};
use crate::analysis::{FORECAST_FIGHTS, Odds};
use crate::content::defs::{Mob, Rank};
use crate::content::{Content, Id, MobSource};
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::{Encounter, Identity};
use crate::sim::{Beat, Detail, Entry, GameState, Happening, Sim};
use crate::words::{self, NumberFormat};

/// The enemy, the hero, and how much to tell.
#[derive(clap::Args)]
pub struct Arguments {
    /// The enemy, with the rank and the stats of the subzone whose boss it is, or else of where it is first met
    #[arg(long, value_name = "ID")]
    mob: String,
    #[arg(long, value_name = "N", default_value_t = FORECAST_FIGHTS, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    fights: u32,
    /// Also print every step of the first fight
    #[arg(long)]
    log: bool,
    /// The hero of this save fights, in place of a throwaway one
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    #[command(flatten)]
    hero: HeroFlags,
}

#[derive(Serialize)]
struct LogLine {
    at_ms: u64,
    text: String,
    /// The working of a hit.
    steps: Vec<String>,
}

#[derive(Serialize)]
struct Outcome {
    mob: Id<Mob>,
    /// Its rank, and the place that gives its stats.
    met_as: String,
    hero: String,
    fights: u32,
    win_rate: f64,
    /// Half the width of the 95% interval.
    win_rate_error: f64,
    /// Of the wins; `None` if there were none.
    mean_seconds: Option<f64>,
    /// The hero's share of health after a win, and the enemy's after a loss.
    hero_health_left: Option<f64>,
    enemy_health_left: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<Vec<LogLine>>,
}

/// The first subzone whose boss is `mob`, or else where it is first met.
fn source_of(mob: Id<Mob>, content: &Content) -> MobSource {
    let as_boss = CampaignPlace::all(content).find_map(|CampaignPlace { zone, depth }| {
        let rank = content.zones[zone].boss_rank(depth);
        (content.zones[zone].subzone(depth).boss == mob).then_some(MobSource {
            zone,
            ground: None,
            floor: None,
            depth,
            rank,
        })
    });
    as_boss.or(content.sources().get(&mob).copied()).unwrap_or_else(|| content.default_source())
}

fn describe_source(source: MobSource, content: &Content) -> String {
    let place = match (source.floor, source.ground) {
        (Some(floor), _) => format!("on floor {floor} of the Deep"),
        (None, Some(ground)) => format!("in {}", content.name(ground)),
        (None, None) => format!("in {}, subzone {}", content.name(source.zone), source.depth),
    };
    format!("{:?} {place}", source.rank)
}

/// The place on the road that goes with `source`, and the level advised for it.
fn home_of(source: MobSource, content: &Content) -> (CampaignPlace, u32) {
    let zone = &content.zones[source.zone];
    let level = match (source.rank, &zone.dungeon) {
        _ if source.floor.is_some() => zone.exit_level,
        (Rank::DungeonElite | Rank::DungeonBoss, Some(dungeon)) if source.ground.is_none() => dungeon.level,
        (Rank::Normal | Rank::Summon, _) => zone.level_after(source.depth - 1),
        _ => zone.level_after(source.depth),
    };
    (CampaignPlace { zone: source.zone, depth: source.depth.min(zone.depths()) }, level)
}

fn describe_hero(sim: &Sim, encounter: &Encounter) -> String {
    let (profile, content, sheet) = (sim.profile(), sim.content(), sim.sheet_for(encounter));
    let hero = profile.hero;
    let relics =
        words::listed(sheet.build.relics.iter().map(|&(relic, tier)| format!("{} {tier}", content.name(relic))));
    format!(
        "level {} {} {} of rank {}, {:?}. Abilities: {}. Relics: {relics}",
        hero.level,
        content.name(hero.race),
        content.name(hero.class),
        profile.legacy.rank,
        sheet.build.style,
        words::ability_names(&sheet.abilities, content),
    )
}

fn log_of(sim: &mut Sim, encounter: &Encounter) -> Vec<LogLine> {
    sim.set_detail(Detail::EventsAndBeats);
    sim.numbered_duel(encounter, 0);
    let (entries, started_ms) = (sim.take_entries(), sim.fight().started_ms);
    let (profile, content) = (sim.profile(), sim.content());
    let name = |who: Identity| words::combatant(who, profile, content);
    let line = |Entry { at_ms, what }| {
        let Happening::Beat(beat) = what else { return None };
        let steps = match &beat {
            Beat::Struck { hit, source, power, .. } => words::hit_steps(hit, Some((*source, *power)), content),
            _ => Vec::new(),
        };
        let text = words::beat(&beat, name, NumberFormat::Full, content)?;
        Some(LogLine { at_ms: at_ms.saturating_sub(started_ms), text, steps })
    };
    entries.into_iter().filter_map(line).collect()
}

fn in_words(outcome: &Outcome, content: &Content) -> String {
    let mut lines = Vec::new();
    for LogLine { at_ms, text, steps } in outcome.log.iter().flatten() {
        lines.push(format!("{:7.2} s  {text}", *at_ms as f64 / 1000.0));
        lines.extend(steps.iter().map(|step| format!("{:13}{step}", "")));
    }
    let share = |share: Option<f64>| share.map_or("-".to_owned(), words::percent);
    let rows = [
        [
            "Wins",
            &format!("{:.1}% ± {:.1}, of {}", outcome.win_rate * 100.0, outcome.win_rate_error * 100.0, outcome.fights),
        ],
        ["A win takes", &outcome.mean_seconds.map_or("-".to_owned(), |seconds| format!("{seconds:.1} s"))],
        ["The hero's health after a win", &share(outcome.hero_health_left)],
        ["The enemy's health after a loss", &share(outcome.enemy_health_left)],
    ];
    lines.push(format!("{} ({}) against a {}.", content.name(outcome.mob), outcome.met_as, outcome.hero));
    lines.push(output::table(["Result", "Value"], rows.map(|row| row.map(str::to_owned))));
    lines.join("\n")
}

/// Plays the fights of a forecast, from full health, and prints how they went.
pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    let layers = options.layers()?;
    let content = layers.content();
    let mob = find(&content, &arguments.mob)?;
    let source = source_of(mob, &content);
    let state = match &arguments.load {
        Some(path) => {
            let save = hero::load(path, &content)?;
            super::dormant::warn_of(&save, &layers);
            // Through a `Sim`, which works out what the hero's items are.
            let mut state = Sim::new(content.clone(), save.state).state();
            arguments.hero.alter(&mut state.profile, &content)?;
            state
        }
        None => GameState::new(0, arguments.hero.make(Some(home_of(source, &content)), &content)?),
    };
    let (mut sim, encounter) = (Sim::new(content.clone(), state), Encounter::at(mob, source, &content));
    let odds = Odds::of(&mut sim, &encounter, arguments.fights);
    let outcome = Outcome {
        mob,
        met_as: describe_source(source, &content),
        hero: describe_hero(&sim, &encounter),
        fights: odds.fights,
        win_rate: odds.win_rate(),
        win_rate_error: odds.uncertainty(),
        mean_seconds: (odds.wins > 0).then(|| odds.mean_seconds()),
        hero_health_left: (odds.wins > 0).then(|| odds.winning_margin()),
        enemy_health_left: (odds.wins < odds.fights).then(|| odds.losing_margin()),
        log: arguments.log.then(|| log_of(&mut sim, &encounter)),
    };
    options.print(&outcome, || in_words(&outcome, &content))
}

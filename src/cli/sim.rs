//! `everdelve sim`: plays hours of the game at full speed.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::{Value, json};

use super::destination::{Destination, Kind};
use super::hero::{self, HeroFlags};
use super::{Options, dormant, output};
use crate::analysis::{MAX_ORDERS_BYTES, Policy, SharedOrders};
use crate::content::{Content, text};
use crate::files::read_at_most;
use crate::save::Save;
use crate::session::wall_clock_ms;
use crate::sim::{Command, Detail, Event, GameState, HOUR_MS, Happening, Sim};
use crate::words;

const MAX_HOURS: f64 = 100_000.0;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// Of a new game; required without --load
    #[arg(long, required_unless_present = "load")]
    seed: Option<u64>,
    /// How long to play; fractions are allowed
    #[arg(long, value_parser = hours)]
    hours: f64,
    /// Who plays
    #[arg(long, value_enum, default_value_t)]
    policy: Player,
    /// Slice the time as frames would; this changes no result
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    step_ms: Option<u64>,
    /// Continue this save, with no time away
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Follow these orders, as the Orders panel copies them
    #[arg(long, value_name = "FILE")]
    orders: Option<PathBuf>,
    /// Write a save at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write what happens as JSON Lines
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    #[command(flatten)]
    hero: HeroFlags,
}

/// The names that `--policy` takes.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Player {
    /// Touches nothing
    #[default]
    Idle,
    /// Prestiges when allowed, buys perks, and wears the relics that come its way
    Casual,
    /// Also changes its build to suit the next wall, hunts relics, and farms under perils
    Active,
    /// Plays the first hour as casual, then 15 minutes of every twelfth, accepting the game's plan, advice and heir
    Visitor,
    /// Makes the same visits with the care of active, and writes its own plan
    Careful,
}

impl From<Player> for Policy {
    fn from(player: Player) -> Self {
        match player {
            Player::Idle => Self::Idle,
            Player::Casual => Self::Casual,
            Player::Active => Self::Active,
            Player::Visitor => Self::Visitor,
            Player::Careful => Self::Careful,
        }
    }
}

fn hours(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|hours| (0.0..=MAX_HOURS).contains(hours))
        .ok_or(format!("must be a number from 0 to {MAX_HOURS}"))
}

#[derive(Serialize)]
struct Line {
    at_ms: u64,
    #[serde(flatten)]
    event: Event,
}

/// Plays, writes what was asked for, and prints the totals.
pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    let destination =
        |path: &Option<PathBuf>, kind| path.as_deref().map(|path| Destination::new(path, kind)).transpose();
    let save_to = destination(&arguments.save, Kind::Save)?;
    let events_to = destination(&arguments.events, Kind::Events)?;
    if let (Some(save_to), Some(events_to)) = (&save_to, &events_to) {
        ensure!(!save_to.is_same_file(events_to), "--save and --events name the same file");
    }
    let layers = options.layers()?;
    let content = layers.content();
    let seed = arguments.seed.unwrap_or_default();
    let loaded = match &arguments.load {
        None if arguments.hero.are_given() => Save::new(GameState::new(seed, arguments.hero.make(None, &content)?), 0),
        None => Save::new(GameState::with_default_hero(&content, seed), 0),
        Some(path) => load(path, &content)?,
    };
    dormant::warn_of(&loaded, &layers);
    let dormant = dormant::in_save(&loaded, &content);
    let mut sim = Sim::new(content.clone(), loaded.state);
    if arguments.load.is_some() && arguments.hero.are_given() {
        let mut state = sim.state();
        arguments.hero.alter(&mut state.profile, &content)?;
        state.leave_fight();
        sim.restore(state);
    }
    if let Some(path) = &arguments.orders {
        give_orders(&mut sim, path).with_context(|| format!("cannot follow {}", path.display()))?;
    }
    match events_to {
        None => play(&mut sim, arguments, &mut io::sink())?,
        Some(events_to) => {
            sim.set_detail(Detail::Events);
            events_to.write(|file| play(&mut sim, arguments, file))?;
        }
    }
    let save = Save { seen: loaded.seen, mods: Some(layers.added_mods()), ..Save::new(sim.state(), wall_clock_ms()) };
    if let Some(save_to) = save_to {
        save_to.write(|file| file.write_all(save.to_json().as_bytes()))?;
    }
    let mut outcome = outcome(&sim, &save);
    if !dormant.is_empty() {
        outcome["dormant"] = json!(dormant);
    }
    options.print(&outcome, || output::table(["Result", "Value"], rows(&outcome)))
}

fn load(path: &Path, content: &Content) -> Result<Save> {
    let save = hero::load(path, content)?;
    ensure!(
        !save.has_rounded_dice(),
        "cannot load {}: the long numbers in `state.dice` have been rounded, as some JSON tools do, so this would not be the same game; \
         the window can still import it",
        path.display()
    );
    Ok(save)
}

fn give_orders(sim: &mut Sim, path: &Path) -> Result<()> {
    let bytes = read_at_most(path, MAX_ORDERS_BYTES as u64)?;
    let orders = SharedOrders::read(text(&bytes).map_err(anyhow::Error::msg)?, sim.content())?;
    for (number, _) in (1..).zip(&orders.steps.0).filter(|(_, step)| !step.is_known(sim.content())) {
        output::warn(&format!("warning: step {number} names something that is not loaded, and will be passed over"));
    }
    for command in [Command::SetStandingRules(orders.rules()), Command::FollowPlan(orders.steps)] {
        sim.command(command).map_err(|refusal| anyhow::Error::msg(words::refusal(refusal)))?;
    }
    Ok(())
}

fn play(sim: &mut Sim, arguments: &Arguments, events: &mut dyn Write) -> io::Result<()> {
    let total_ms = (arguments.hours * HOUR_MS as f64).round() as u64;
    let progress = output::progress(total_ms);
    let mut events = BufWriter::new(events);
    let mut played_ms = 0;
    while played_ms < total_ms {
        let step_ms = arguments.step_ms.unwrap_or(HOUR_MS).min(HOUR_MS).min(total_ms - played_ms);
        Policy::from(arguments.policy).play(sim, step_ms);
        played_ms += step_ms;
        progress.set_position(played_ms);
        for entry in sim.take_entries() {
            if let Happening::Event(event) = entry.what {
                serde_json::to_writer(&mut events, &Line { at_ms: entry.at_ms, event })?;
                writeln!(events)?;
            }
        }
    }
    events.flush()
}

fn outcome(sim: &Sim, save: &Save) -> Value {
    let profile = sim.profile();
    let records = profile.records;
    let place = profile.campaign.place.numbers(sim.content());
    json!({
        "game_ms": sim.now_ms(),
        "level": profile.hero.level,
        "prestige": profile.legacy.rank,
        "generation": profile.lineage.generation(),
        "deepest_floor": records.deepest_floor,
        "zone": place.zone,
        "subzone": place.subzone,
        "kills": records.kills,
        "deaths": records.deaths,
        "xp": records.xp,
        "state_hash": save.state_hash(),
        "milestones": {
            "first_boss_ms": records.first_boss_ms,
            "first_prestige_ms": records.first_prestige_ms,
            "prestige_5_ms": records.prestige_5_ms,
            "campaign_cleared_ms": records.campaign_cleared_ms,
        },
    })
}

fn rows(value: &Value) -> Vec<[String; 2]> {
    let row = |(key, value): (&String, &Value)| {
        let text = match (value, key.ends_with("_ms")) {
            (Value::Object(_), _) => return rows(value),
            (Value::Null, _) => "not yet".to_owned(),
            (Value::String(text), _) => text.clone(),
            (_, true) => format!("{:.2} h", value.as_f64().unwrap_or_default() / HOUR_MS as f64),
            (_, false) => value.to_string(),
        };
        vec![[key.trim_end_matches("_ms").replace('_', " "), text]]
    };
    value.as_object().into_iter().flatten().flat_map(row).collect()
}

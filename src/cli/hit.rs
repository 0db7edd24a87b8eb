//! `hit`: one hit, worked out step by step.

use std::collections::BTreeSet;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;

use super::{Options, find};
use crate::content::defs::{Ability, ByElement, DamageType, Mob, Room, Status};
use crate::content::{Content, Id, Kind, limits};
use crate::decimal::Dec;
use crate::rules::hit::{self, Blow, Guard, Setting};
use crate::words;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Type {
    Physical,
    Magic,
}

/// The attack, its target and the room that they are in.
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The attacker's damage, times any multiplier
    #[arg(long, value_name = "N", value_parser = amount)]
    power: Dec,
    /// Which defence it meets [default: physical, or the ability's]
    #[arg(long = "type", value_enum, ignore_case = true)]
    damage_type: Option<Type>,
    /// Shares that sum to 100, as in FIRE=70,FORCE=30
    #[arg(long)]
    elements: Option<String>,
    /// Gives the damage type and elements, but not its multiplier
    #[arg(long, value_name = "ID")]
    ability: Option<String>,
    /// A mob, which gives its creature types and resistances
    #[arg(long, value_name = "ID")]
    target: Option<String>,
    #[arg(long, value_name = "N", value_parser = amount, default_value = "0")]
    defence: Dec,
    #[arg(long, value_name = "N", value_parser = amount, default_value = "0")]
    magic_defence: Dec,
    /// One source of resistances, as in FIRE=25,COLD=10; may be repeated
    #[arg(long)]
    resist: Vec<String>,
    #[arg(long, value_name = "N", value_parser = amount, default_value = "0")]
    penetration: Dec,
    #[arg(long)]
    crit: bool,
    /// At night, not by day
    #[arg(long)]
    night: bool,
    /// A tag of the room; may be repeated
    #[arg(long, value_name = "TAG")]
    room: Vec<String>,
    /// A status on the target; may be repeated
    #[arg(long)]
    mark: Vec<String>,
}

fn amount(text: &str) -> Result<Dec, &'static str> {
    text.parse()
        .ok()
        .filter(|value| (0.0..=1e8).contains(value))
        .map(Dec::from_f64)
        .ok_or("must be a number from 0 to 100000000")
}

fn by_element(text: &str, content: &Content) -> Result<ByElement> {
    let mut values = ByElement::default();
    for pair in text.split(',').filter(|pair| !pair.trim().is_empty()) {
        let (name, value) =
            pair.split_once('=').with_context(|| format!("\"{pair}\" is not a pair such as FIRE=70"))?;
        let number = value.trim().trim_end_matches('%').parse().ok().filter(|number: &f64| number.is_finite());
        let element = find(content, name.trim())?;
        ensure!(values.get(&element).is_none(), "{name} is given twice");
        values.insert(element, Dec::from_f64(number.with_context(|| format!("\"{value}\" is not a number"))?));
    }
    Ok(values)
}

/// Naming a thing twice does not make two of it.
fn find_all<T: Kind>(content: &Content, names: &[String]) -> Result<Vec<Id<T>>> {
    let ids = names.iter().map(|name| find(content, name)).collect::<Result<BTreeSet<Id<T>>>>()?;
    Ok(ids.into_iter().collect())
}

/// Resolves the hit by the rules that fights use, and prints each step.
pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    let content = &*options.content()?;
    let ability = arguments.ability.as_ref().map(|name| find::<Ability>(content, name)).transpose()?;
    let ability = ability.map(|id| &content.abilities[id]);
    ensure!(ability.is_none_or(|ability| ability.multiplier.is_positive()), "--ability: that ability deals no damage");
    let target = arguments.target.as_ref().map(|name| find::<Mob>(content, name)).transpose()?;
    let rooms = find_all::<Room>(content, &arguments.room)?;
    let marks = find_all::<Status>(content, &arguments.mark)?;
    let elements = match &arguments.elements {
        Some(text) => by_element(text, content)?,
        None => {
            let of_ability = ability.map(|ability| ability.elements.clone()).unwrap_or_default();
            content.rules().fights.or_plain(&of_ability).clone()
        }
    };
    limits::shares(&elements).map_err(|fault| anyhow!("--elements: {fault}"))?;

    let mut sources = arguments.resist.iter().map(|text| by_element(text, content)).collect::<Result<Vec<_>>>()?;
    for source in &sources {
        limits::resistances(source, true).map_err(|fault| anyhow!("--resist: {fault}"))?;
    }
    if let Some(mob) = target {
        sources.push(content.creature_resistances(mob));
    }
    sources.extend(rooms.iter().map(|&room| content.rooms[room].aura.clone()));
    sources.extend(marks.iter().map(|&mark| content.statuses[mark].bonus.resist.clone()));

    let is_spell = ability.is_some_and(|ability| {
        ability.spell || ability.style.is_some_and(|style| style.damage_type() == DamageType::Magic)
    });
    let default_type = if is_spell { Type::Magic } else { Type::Physical };
    let (damage_type, defence) = match arguments.damage_type.unwrap_or(default_type) {
        Type::Physical => (DamageType::Physical, arguments.defence),
        Type::Magic => (DamageType::Magic, arguments.magic_defence),
    };
    let blow = Blow {
        power: arguments.power,
        damage_type,
        elements: elements.as_slice(),
        crit: arguments.crit,
        penetration: arguments.penetration,
        affinities: &[],
    };
    let guard = Guard {
        defence,
        resistances: &sources.iter().collect::<Vec<_>>(),
        marks: &marks,
        types: target.map_or(&[], |mob| &content.mobs[mob].types),
    };
    let hit = hit::resolve(content, &blow, &guard, Some(Setting { rooms: &rooms, night: arguments.night }));

    let steps = words::hit_steps(&hit, None, content);
    let component = |part: &hit::Part| {
        let element = part.element.as_str().to_uppercase();
        json!({"element": element, "share": part.share, "resistance": part.resistance, "damage": part.damage})
    };
    let components: Vec<_> = hit.parts.iter().map(component).collect();
    options.print(
        &json!({"damage": hit.damage, "components": components, "interactions": hit.interactions, "steps": steps}),
        || steps.join("\n"),
    )
}

//! Turns a spreadsheet of mobs into a content file.

mod sheet;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::{find, inspect::find_zone};
use crate::content::defs::{ByElement, Element, Look};
use crate::content::limits::MAX_FILE_BYTES;
use crate::content::{Content, Id, Map, slug, to_ron as ron};
use crate::decimal::Dec;
use crate::files::read_at_most;
use sheet::Row;

const MAX_ROWS: usize = 10_000;
const SPAWN_WEIGHT: u32 = 20;

#[derive(Deserialize)]
struct Legacy {
    types: Map<String, Vec<String>>,
    aligned_type: String,
    good: String,
    evil: String,
    flags: Map<String, Dec>,
}

struct Importer<'a> {
    content: &'a Content,
    legacy: Legacy,
}

/// A content file that adds the sheet's mobs and spawns them in their zones. An error lists every bad row.
pub fn to_ron(path: &Path, mod_id: &str, content: &Content) -> Result<String> {
    let bytes = read_at_most(path, MAX_FILE_BYTES)?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "the sheet is larger than the limit of {} MB", MAX_FILE_BYTES >> 20);
    let rows = sheet::read(&bytes)?;
    ensure!(
        (1..=MAX_ROWS).contains(&rows.len()),
        "the sheet has {} mobs, and must have from 1 to {MAX_ROWS}",
        rows.len()
    );
    let importer = Importer { content, legacy: ::ron::from_str(include_str!("legacy.ron"))? };

    let mut mobs = String::new();
    let mut spawns: BTreeMap<&str, Vec<(String, u32)>> = BTreeMap::new();
    let mut ids = BTreeSet::new();
    let mut faults = Vec::new();
    for row in &rows {
        let plain = format!("{mod_id}_{}", slug(row.get("name").unwrap_or_default()));
        let id = [plain.clone(), format!("{plain}_row{}", row.number)]
            .into_iter()
            .find(|id| !content.mobs.contains(Id::new(id)) && ids.insert(id.clone()))
            .unwrap_or(plain);
        let zone = row.get("zone").map_or(Ok(content.campaign()[0]), |zone| find_zone(content, zone));
        match importer.fields(row).and_then(|fields| Ok((fields, zone?))) {
            Ok((fields, zone)) => {
                let lines: String = fields.iter().map(|field| format!("            {field},\n")).collect();
                mobs += &format!("        {}: (\n{lines}        ),\n", ron(&id));
                spawns.entry(zone.as_str()).or_default().push((id, SPAWN_WEIGHT));
            }
            Err(fault) => {
                faults.push(format!("row {} ({}): {fault}", row.number, row.get("name").unwrap_or("no name")))
            }
        }
    }
    ensure!(faults.is_empty(), faults.join("\n"));
    let patches: String = spawns
        .into_iter()
        .map(|(zone, mobs)| format!("            {}: (mobs: Add({})),\n", ron(&zone), ron(&Map::from_iter(mobs))))
        .collect();
    Ok(format!("(\n    mobs: {{\n{mobs}    }},\n    patch: (\n        zones: {{\n{patches}        }},\n    ),\n)\n"))
}

impl Importer<'_> {
    fn fields(&self, row: &Row) -> Result<Vec<String>> {
        let name = row.get("name").context("the name is empty")?;
        let element = self.element(row.get("damage").context("the damage is empty")?, row)?;
        let is_plain = self.content.rules().fights.plain_elements.get(&element).is_some();
        let mut fields = vec![
            format!("name: {}", ron(&name)),
            format!("look: {}", ron(&self.look(name))),
            format!("damage_type: {}", if is_plain { "Physical" } else { "Magic" }),
            format!("elements: {{{}: 100}}", ron(&element)),
            format!("resist: {}", ron(&self.resistances(row)?)),
        ];
        for column in ["defence", "magic_defence"] {
            let Some(cell) = row.get(column) else { continue };
            // A column formatted with decimals saves 12 as 12.0, 12.00 or 12,00. Three zeros may be thousands.
            let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros)).unwrap_or(cell);
            let Ok(number) = whole.parse::<u32>() else {
                bail!("{column} is \"{cell}\", but must be a whole number of 0 or more");
            };
            fields.push(format!("{column}: {number}"));
        }
        Ok(fields)
    }

    fn element(&self, word: &str, row: &Row) -> Result<Id<Element>> {
        let legacy = &self.legacy;
        let word = word.to_lowercase();
        if word != legacy.aligned_type {
            let renamed = legacy.types.iter().find(|(_, old)| old.contains(&word));
            return find(self.content, renamed.map_or(&word, |(element, _)| element));
        }
        let alignment = row.get("alignment").unwrap_or_default().to_lowercase();
        let number: i64 = alignment.parse().unwrap_or(0);
        if alignment.ends_with("good") || number > 0 {
            find(self.content, &legacy.good)
        } else if alignment.ends_with("evil") || number < 0 {
            find(self.content, &legacy.evil)
        } else {
            bail!("ALIGN needs an alignment of good or evil (or a number above or below 0), not \"{alignment}\"")
        }
    }

    fn resistances(&self, row: &Row) -> Result<ByElement> {
        let mut set: Vec<(Id<Element>, Dec, &str)> = Vec::new();
        for flag in row.get("flags").unwrap_or_default().split([' ', ',', ';', '|']).filter(|flag| !flag.is_empty()) {
            let known = flag
                .split_once('_')
                .and_then(|(kind, word)| Some((*self.legacy.flags.get(&kind.to_lowercase())?, word)));
            let (value, word) =
                known.with_context(|| format!("the flag {flag} does not start with IMMUNE_, RESIST_ or VULN_"))?;
            let element = self.element(word, row)?;
            match set.iter().find(|(other, ..)| *other == element) {
                Some((_, earlier, rival)) => {
                    ensure!(*earlier == value, "the flags {rival} and {flag} contradict each other")
                }
                None => set.push((element, value, flag)),
            }
        }
        Ok(set.into_iter().map(|(element, value, _)| (element, value)).collect())
    }

    /// The look of a mob whose name ends in one of the same words, or else of the first mob.
    fn look(&self, name: &str) -> Look {
        let mobs = || self.content.mobs.values();
        let namesake = name.split_whitespace().rev().find_map(|word| {
            mobs().find(|mob| mob.name.rsplit(' ').next().is_some_and(|last| last.eq_ignore_ascii_case(word)))
        });
        let look = namesake.or(mobs().next()).map(|mob| mob.look.clone()).unwrap_or_default();
        Look { scale: Dec::ONE, ..look }
    }
}

//! One hero's slot: the save, its backups, and what has been set aside.

use std::cmp::Reverse;
use std::io;

use super::{Save, SaveError, Store};
use crate::content::Content;
use crate::sim::{DAY_MS, HOUR_MS};

/// The numbers of the slots.
pub const SLOTS: std::ops::RangeInclusive<u32> = 1..=4;

/// The last backup of each of the latest few five-minute spans, hours and days is kept.
const BACKUP_SPANS_MS: [u64; 3] = [300_000, HOUR_MS, DAY_MS];
const BACKUPS_PER_SPAN: usize = 3;

const CURRENT: &str = "hero.json";
const BACKUP: &str = "backup";
const REPLACED: &str = "replaced";

/// The files of one slot.
pub struct SaveSlot<'a> {
    pub store: &'a dyn Store,
    pub slot: u32,
}

/// An earlier save of a slot.
pub struct Backup {
    pub save: Save,
    /// Whether it is a hero that an import or a restore took the place of.
    pub was_replaced: bool,
}

/// A save, and what was wrong with the current one if a backup stands in for it.
pub struct Found {
    pub save: Save,
    pub stands_in_for: Option<SaveError>,
}

fn stamped(kind: &str, stamp_ms: u64) -> String {
    format!("{kind}-{stamp_ms}.json")
}

/// Stamps keep rising when the clock goes back, so that the newest file is still the last made.
fn next_stamp(stamps: &[u64], now_ms: u64) -> u64 {
    now_ms.max(stamps.first().map_or(0, |newest| newest.saturating_add(1)))
}

impl SaveSlot<'_> {
    fn folder(&self) -> String {
        format!("saves/slot-{}", self.slot)
    }

    fn key(&self, name: &str) -> String {
        format!("{}/{name}", self.folder())
    }

    fn read(&self, name: &str, content: &Content) -> Result<Option<Save>, SaveError> {
        let bytes = self.store.read(&self.key(name)).map_err(|error| SaveError::Unreadable(error.to_string()))?;
        bytes.map(|bytes| Save::read(&bytes, content)).transpose()
    }

    /// Newest first.
    fn stamps(&self, kind: &str) -> Vec<u64> {
        let names = self.store.list(&self.folder());
        let mut stamps: Vec<u64> = names
            .iter()
            .filter_map(|name| name.strip_prefix(kind)?.strip_prefix('-')?.strip_suffix(".json")?.parse().ok())
            .collect();
        stamps.sort_by_key(|&stamp| Reverse(stamp));
        stamps
    }

    /// `None` only for a slot that has never been used. Changes nothing.
    pub fn find(&self, content: &Content) -> Result<Option<Found>, SaveError> {
        let stamps = self.stamps(BACKUP);
        let fault = match self.read(CURRENT, content) {
            Ok(Some(save)) => return Ok(Some(Found { save, stands_in_for: None })),
            Ok(None) if stamps.is_empty() => return Ok(None),
            Ok(None) => SaveError::damaged("its file is missing"),
            Err(damaged @ SaveError::Damaged(_)) => damaged,
            Err(other) => return Err(other),
        };
        match stamps.into_iter().find_map(|stamp| self.read(&stamped(BACKUP, stamp), content).ok()?) {
            Some(save) => Ok(Some(Found { save, stands_in_for: Some(fault) })),
            None => Err(fault),
        }
    }

    /// The good ones: replaced heroes and then backups, each newest first.
    pub fn backups(&self, content: &Content) -> Vec<Backup> {
        let of_kind = |kind: &'static str| {
            let saves = self
                .stamps(kind)
                .into_iter()
                .filter_map(move |stamp| self.read(&stamped(kind, stamp), content).ok()?);
            saves.map(move |save| Backup { save, was_replaced: kind == REPLACED })
        };
        of_kind(REPLACED).chain(of_kind(BACKUP)).collect()
    }

    /// Moves the current file out of the way of the next write, for as long as the slot lasts.
    pub fn set_aside(&self, content: &Content, now_ms: u64) -> io::Result<()> {
        let fresh_key = |kind| self.key(&stamped(kind, next_stamp(&self.stamps(kind), now_ms)));
        match self.read(CURRENT, content) {
            Ok(None) => Ok(()),
            Ok(Some(save)) => self.store.write(&fresh_key(REPLACED), save.to_json().as_bytes()),
            Err(_) => self.store.rename(&self.key(CURRENT), &fresh_key("damaged")),
        }
    }

    /// Replaces the save, and now and then adds a backup and thins out the old ones.
    pub fn write(&self, save: &Save) -> io::Result<()> {
        let json = save.to_json();
        self.store.write(&self.key(CURRENT), json.as_bytes())?;
        let mut stamps = self.stamps(BACKUP);
        if stamps.first().is_some_and(|newest| newest.abs_diff(save.saved_at_ms) < BACKUP_SPANS_MS[0]) {
            return Ok(());
        }
        stamps.insert(0, next_stamp(&stamps, save.saved_at_ms));
        self.store.write(&self.key(&stamped(BACKUP, stamps[0])), json.as_bytes())?;
        let latest_of = |span_ms: u64| {
            stamps.chunk_by(move |a, b| a / span_ms == b / span_ms).take(BACKUPS_PER_SPAN).map(|span| span[0])
        };
        let kept: Vec<u64> = BACKUP_SPANS_MS.into_iter().flat_map(latest_of).collect();
        stamps
            .iter()
            .filter(|stamp| !kept.contains(stamp))
            .try_for_each(|&stamp| self.store.remove(&self.key(&stamped(BACKUP, stamp))))
    }

    /// Removes the save with all its backups.
    pub fn delete(&self) -> io::Result<()> {
        self.store.list(&self.folder()).iter().try_for_each(|name| self.store.remove(&self.key(name)))
    }
}

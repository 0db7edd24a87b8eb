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

/// For each slot. The oldest goes when another comes.
pub const MOST_SET_ASIDE: usize = 5;
const CURRENT: &str = "hero.json";
const BACKUP: &str = "backup";
const REPLACED: &str = "replaced";
const RETIRED: &str = "retired";
const DAMAGED: &str = "damaged";

/// The files of one slot.
pub struct SaveSlot<'a> {
    pub store: &'a dyn Store,
    pub slot: u32,
}

/// An earlier save of a slot.
pub struct Backup {
    pub save: Save,
    /// For a hero that was deleted, replaced or retired: the name of its file.
    pub set_aside: Option<String>,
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

    /// The good ones: heroes set aside and then backups, each newest first.
    pub fn backups(&self, content: &Content) -> Vec<Backup> {
        let of_kind = |kind: &'static str| {
            self.stamps(kind).into_iter().filter_map(move |stamp| {
                let save = self.read(&stamped(kind, stamp), content).ok()??;
                Some(Backup { save, set_aside: (kind != BACKUP).then(|| stamped(kind, stamp)) })
            })
        };
        of_kind(RETIRED).chain(of_kind(REPLACED)).chain(of_kind(BACKUP)).collect()
    }

    /// The names of the files that were set aside because they could not be opened, newest first.
    pub fn unopened(&self) -> Vec<String> {
        self.stamps(DAMAGED).into_iter().map(|stamp| stamped(DAMAGED, stamp)).collect()
    }

    /// A file as it is, for exporting one that cannot be opened. With no name, the current one.
    pub fn bytes(&self, name: Option<&str>) -> io::Result<Option<Vec<u8>>> {
        self.store.read(&self.key(name.unwrap_or(CURRENT)))
    }

    /// The hero who would be gone if another were set aside now.
    pub fn next_to_go(&self, content: &Content) -> Option<Save> {
        let stamp = *self.stamps(REPLACED).get(MOST_SET_ASIDE - 1..)?.last()?;
        self.read(&stamped(REPLACED, stamp), content).ok()?
    }

    /// Has `keep` store a file of this kind under a new key, and then drops the oldest if there are too many.
    fn add(&self, kind: &str, now_ms: u64, keep: impl FnOnce(&str) -> io::Result<()>) -> io::Result<()> {
        let stamps = self.stamps(kind);
        keep(&self.key(&stamped(kind, next_stamp(&stamps, now_ms))))?;
        let oldest = stamps.last().filter(|_| stamps.len() >= MOST_SET_ASIDE);
        oldest.map_or(Ok(()), |&stamp| self.store.remove(&self.key(&stamped(kind, stamp))))
    }

    fn keep_hero(&self, save: &Save, now_ms: u64) -> io::Result<()> {
        self.add(REPLACED, now_ms, |key| self.store.write(key, save.to_json().as_bytes()))
    }

    /// Keeps a hero who is about to retire. These have a count of their own, and so push out none that was deleted.
    pub fn keep_before_retiring(&self, save: &Save, now_ms: u64) -> io::Result<()> {
        self.add(RETIRED, now_ms, |key| self.store.write(key, save.to_json().as_bytes()))
    }

    /// Moves a current file that cannot be read out of the way of the next write.
    pub fn keep_damaged(&self, content: &Content, now_ms: u64) -> io::Result<()> {
        match self.read(CURRENT, content) {
            Ok(_) => Ok(()),
            Err(_) => self.add(DAMAGED, now_ms, |key| self.store.rename(&self.key(CURRENT), key)),
        }
    }

    /// Keeps the slot's hero, and any damaged file, out of the way of the next write.
    pub fn set_aside(&self, content: &Content, now_ms: u64) -> io::Result<()> {
        if let Ok(Some(found)) = self.find(content) {
            self.keep_hero(&found.save, now_ms)?;
        }
        self.keep_damaged(content, now_ms)
    }

    /// The backups' stamps, newest first. Any that a fast clock has left in the future would never grow old, so all
    /// are first moved back until the newest is from just now.
    fn backup_stamps(&self, now_ms: u64) -> io::Result<Vec<u64>> {
        let mut stamps = self.stamps(BACKUP);
        let ahead_ms = stamps.first().map_or(0, |newest| newest.saturating_sub(now_ms));
        if ahead_ms >= BACKUP_SPANS_MS[0] {
            for (place, stamp) in (0..).zip(stamps.iter_mut().rev()) {
                let moved = stamp.saturating_sub(ahead_ms).max(place);
                self.store.rename(&self.key(&stamped(BACKUP, *stamp)), &self.key(&stamped(BACKUP, moved)))?;
                *stamp = moved;
            }
        }
        Ok(stamps)
    }

    /// Replaces the save, and now and then adds a backup and thins out the old ones.
    pub fn write(&self, save: &Save) -> io::Result<()> {
        let json = save.to_json();
        self.store.write(&self.key(CURRENT), json.as_bytes())?;
        let mut stamps = self.backup_stamps(save.saved_at_ms)?;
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

    fn remove_backups(&self) -> io::Result<()> {
        self.stamps(BACKUP).into_iter().try_for_each(|stamp| self.erase(&stamped(BACKUP, stamp)))
    }

    /// Empties the slot. Its hero is set aside, and those set aside before stay.
    pub fn delete(&self, content: &Content, now_ms: u64) -> io::Result<()> {
        if let Ok(Some(_)) = self.read(CURRENT, content) {
            // This needs no room, since a full store is one reason to delete.
            self.remove_backups()?;
            return self.add(REPLACED, now_ms, |key| self.store.rename(&self.key(CURRENT), key));
        }
        self.set_aside(content, now_ms)?;
        self.remove_backups()
    }

    /// Removes the file with this name, for good.
    pub fn erase(&self, name: &str) -> io::Result<()> {
        self.store.remove(&self.key(name))
    }
}

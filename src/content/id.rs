//! Ids: strings in files and saves, typed indexes in memory.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

/// One distinct id string. Symbols outlive content, so an id whose mod is turned off stays valid
/// in a save and simply finds no definition.
struct Symbol {
    name: &'static str,
    index: usize,
    /// Orders ids quickly, and the same way whichever was interned first.
    digest: u64,
}

/// The one spelling of an id.
pub(super) fn plain(name: &str) -> String {
    let small = name.trim().to_lowercase();
    if small.is_ascii() { small } else { small.nfc().collect() }
}

fn intern(name: &str) -> &'static Symbol {
    static SYMBOLS: Mutex<BTreeMap<&'static str, &'static Symbol>> = Mutex::new(BTreeMap::new());
    let mut symbols = SYMBOLS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(symbol) = symbols.get(name) {
        return symbol;
    }
    let name: &'static str = String::leak(name.to_owned());
    let digest = xxhash_rust::xxh64::xxh64(name.as_bytes(), 0);
    let symbol = Box::leak(Box::new(Symbol { name, index: symbols.len(), digest }));
    symbols.insert(name, symbol);
    symbol
}

/// Names a definition of type `T`. Letter case, surrounding spaces and how accents are stored do not matter.
pub struct Id<T>(&'static Symbol, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// Interns `name`, trimmed, in small letters and with its accents composed. It need not have a definition.
    pub fn new(name: &str) -> Self {
        Self(intern(&plain(name)), PhantomData)
    }

    /// The id as files and saves write it.
    pub fn as_str(self) -> &'static str {
        self.0.name
    }

    /// Differs between runs of the program, so it may find things but never order them.
    pub(super) fn index(self) -> usize {
        self.0.index
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> Default for Id<T> {
    fn default() -> Self {
        Self::new("")
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Id<T> {}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        self.0.digest.cmp(&other.0.digest).then_with(|| self.0.name.cmp(other.0.name))
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.digest.hash(state);
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, T: super::Kind> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(super::renames::current(Self::new(&String::deserialize(deserializer)?)))
    }
}

//! The small, ordered maps that definitions are made of.

use std::collections::HashSet;
use std::fmt::{self, Debug};
use std::hash::Hash;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::decimal::Dec;

/// Keeps the order of the file, refuses a repeated key, and is cheap to clone.
#[derive(Debug, PartialEq)]
pub struct Map<K, V>(Option<Arc<Vec<(K, V)>>>);

impl<K, V> Map<K, V> {
    /// The entries, in the order written.
    pub fn as_slice(&self) -> &[(K, V)] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    /// Pairs of key and value, in the order written.
    pub fn iter(&self) -> std::slice::Iter<'_, (K, V)> {
        self.as_slice().iter()
    }

    /// In the order written.
    pub fn keys(&self) -> impl Iterator<Item = &K> + Clone {
        self.iter().map(|(key, _)| key)
    }

    /// In the order that their keys were written.
    pub fn values(&self) -> impl Iterator<Item = &V> + Clone {
        self.iter().map(|(_, value)| value)
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.as_slice().len()
    }

    /// Whether it has no entries.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Searches the entries one by one, which suits maps this small.
    pub fn get(&self, key: &K) -> Option<&V>
    where
        K: PartialEq,
    {
        self.iter().find(|(other, _)| other == key).map(|(_, value)| value)
    }

    /// Takes the map apart. Copies the entries if a clone shares them.
    pub fn into_entries(self) -> Vec<(K, V)>
    where
        K: Clone,
        V: Clone,
    {
        self.0.map(Arc::unwrap_or_clone).unwrap_or_default()
    }
}

impl<K: Clone + PartialEq, V: Clone> Map<K, V> {
    /// Copies the entries first if a clone shares them. The caller keeps the keys distinct.
    pub fn entries_mut(&mut self) -> &mut Vec<(K, V)> {
        Arc::make_mut(self.0.get_or_insert_default())
    }

    /// Copies the entries first if a clone shares them.
    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.entries_mut().iter_mut().find(|(other, _)| other == key).map(|(_, value)| value)
    }

    /// Replaces the value of `key` where it stands, or adds it at the end.
    pub fn insert(&mut self, key: K, value: V) {
        match self.get_mut(&key) {
            Some(old) => *old = value,
            None => self.entries_mut().push((key, value)),
        }
    }
}

impl<K: Copy + PartialEq> Map<K, Dec> {
    /// Adds `times` × `other`, value by value.
    pub fn add_scaled(&mut self, other: &Self, times: Dec) {
        for &(key, value) in other {
            match self.get_mut(&key) {
                Some(total) => *total += value * times,
                None => self.entries_mut().push((key, value * times)),
            }
        }
    }
}

impl<K, V> Clone for Map<K, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K, V> Default for Map<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K, V> FromIterator<(K, V)> for Map<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        Self((!entries.is_empty()).then(|| Arc::new(entries)))
    }
}

impl<'a, K, V> IntoIterator for &'a Map<K, V> {
    type Item = &'a (K, V);
    type IntoIter = std::slice::Iter<'a, (K, V)>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<K: Serialize, V: Serialize> Serialize for Map<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, K, V> Deserialize<'de> for Map<K, V>
where
    K: Deserialize<'de> + Clone + Eq + Hash + Debug,
    V: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(PhantomData))
    }
}

struct Entries<K, V>(PhantomData<(K, V)>);

impl<'de, K, V> Visitor<'de> for Entries<K, V>
where
    K: Deserialize<'de> + Clone + Eq + Hash + Debug,
    V: Deserialize<'de>,
{
    type Value = Map<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map such as {\"key\": value}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        let mut seen = HashSet::new();
        let mut entries = Vec::new();
        while let Some(key) = access.next_key::<K>()? {
            if !seen.insert(key.clone()) {
                return Err(A::Error::custom(format!("the key {key:?} appears twice")));
            }
            entries.push((key, access.next_value()?));
        }
        Ok(entries.into_iter().collect())
    }
}

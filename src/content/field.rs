//! What every field of a definition can do: be checked, and be patched by a mod.

use std::fmt::Debug;
use std::hash::Hash;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::diagnostic::did_you_mean;
use super::lints::Lint;
pub use super::trail::{Lack, Reference, Trail};
use super::{Content, Id, Kind, Map};
use crate::decimal::Dec;

/// One change to one field, as a patch writes it.
#[derive(Clone, Deserialize)]
#[serde(bound = "")]
#[expect(clippy::enum_variant_names, reason = "the variants are the words of the file format")]
pub enum Edit<T: Field> {
    Set(T),
    Add(T),
    Mul(Dec),
    Remove(Vec<String>),
    Edit(T::Patch),
}

/// The patch of a value that has no parts.
#[derive(Clone, Deserialize)]
pub struct NoParts;

/// Is given the path of each text that a player can see, and the text to change.
pub type TextVisitor<'a> = dyn FnMut(&str, &mut String) + 'a;

/// A type that definitions may hold. The defaults suit a value with no parts and no ids.
pub trait Field: Clone + DeserializeOwned {
    /// What `Edit(..)` holds for this type.
    type Patch: Clone + DeserializeOwned;

    /// Notes each broken rule, and each id that has no definition.
    fn check(&self, _content: &Content, _trail: &mut Trail) {}

    /// Goes through the texts in it. A list has none, since lists of words name parts of pictures.
    fn visit_texts(&mut self, _trail: &mut Trail, _visit: &mut TextVisitor) {}

    /// Does `Add(..)`: sums numbers, and extends lists and maps.
    fn add(&mut self, _more: Self, trail: &mut Trail) {
        trail.fault("`Add` works on numbers, lists and maps; use `Set` here");
    }

    /// Does `Mul(..)`, which only numbers allow.
    fn multiply(&mut self, _factor: Dec, trail: &mut Trail) {
        trail.fault("`Mul` works on numbers; use `Set` here, or `Edit` to reach a number inside");
    }

    /// Does `Remove(..)` for one key of a map or entry of a list.
    fn remove(&mut self, _key: &str, trail: &mut Trail) {
        trail.fault("`Remove` works on maps and lists of ids; use `Set` here");
    }

    /// Does `Edit(..)`, which reaches the parts of a value.
    fn edit(&mut self, _patch: Self::Patch, trail: &mut Trail) {
        trail.fault("`Edit` works on maps and groups of fields; use `Set` here");
    }

    /// Whether `Remove` means this value when it says `key`.
    fn is_called(&self, _key: &str) -> bool {
        false
    }

    /// Makes one change, and notes in `trail` what it overwrites or why it cannot.
    fn apply(&mut self, edit: Edit<Self>, trail: &mut Trail) {
        match edit {
            Edit::Set(value) => {
                *self = value;
                trail.write();
            }
            Edit::Add(more) => self.add(more, trail),
            Edit::Mul(factor) => self.multiply(factor, trail),
            Edit::Remove(keys) => {
                for key in &keys {
                    self.remove(key, trail);
                }
            }
            Edit::Edit(patch) => self.edit(patch, trail),
        }
    }
}

/// Makes fields of types that have no parts. Their debug form is their name in a patch.
macro_rules! plain_fields {
    ($($type:ty),*) => {$(
        impl $crate::content::field::Field for $type {
            type Patch = $crate::content::field::NoParts;
            fn is_called(&self, key: &str) -> bool {
                format!("{self:?}").trim_matches('"').eq_ignore_ascii_case(key)
            }
        }
    )*};
}
pub(super) use plain_fields;

plain_fields!(bool);

impl Field for String {
    type Patch = NoParts;

    fn visit_texts(&mut self, trail: &mut Trail, visit: &mut TextVisitor) {
        visit(&trail.path(), self);
    }

    fn is_called(&self, key: &str) -> bool {
        self.eq_ignore_ascii_case(key)
    }
}

impl Field for Dec {
    type Patch = NoParts;

    fn check(&self, _content: &Content, trail: &mut Trail) {
        if self.is_at_limit() {
            trail.warn(Lint::NumberLimit, format!("is taken as {self}, since no number in the game goes further"));
        }
    }

    fn add(&mut self, more: Self, trail: &mut Trail) {
        self.apply(Edit::Set(*self + more), trail);
    }

    fn multiply(&mut self, factor: Dec, trail: &mut Trail) {
        self.apply(Edit::Set(*self * factor), trail);
    }
}

impl Field for u32 {
    type Patch = NoParts;

    fn add(&mut self, more: Self, trail: &mut Trail) {
        self.apply(Edit::Set(self.saturating_add(more)), trail);
    }

    fn multiply(&mut self, factor: Dec, trail: &mut Trail) {
        self.apply(Edit::Set((Dec::from(*self) * factor).count() as u32), trail);
    }

    fn is_called(&self, key: &str) -> bool {
        key.parse() == Ok(*self)
    }
}

impl<T: Kind> Field for Id<T> {
    type Patch = NoParts;

    fn check(&self, content: &Content, trail: &mut Trail) {
        trail.refer(T::SECTION, self.as_str());
        if self.as_str().is_empty() {
            trail.fault(format!("is missing; it takes an id from `{}`", T::SECTION));
        } else if !T::table(content).contains(*self) {
            // Suggestions cost a pass over the table, and a few are enough to learn from.
            let hint = if trail.faults.len() < 20 {
                did_you_mean(self.as_str(), T::table(content).ids().map(Id::as_str))
            } else {
                String::new()
            };
            trail.fault(format!("`{}` has no \"{self}\"{hint}", T::SECTION));
        }
    }

    fn is_called(&self, key: &str) -> bool {
        *self == Self::new(key)
    }
}

impl<T: Field> Field for Option<T> {
    type Patch = T::Patch;

    fn check(&self, content: &Content, trail: &mut Trail) {
        if let Some(value) = self {
            value.check(content, trail);
        }
    }

    fn visit_texts(&mut self, trail: &mut Trail, visit: &mut TextVisitor) {
        if let Some(value) = self {
            value.visit_texts(trail, visit);
        }
    }

    fn apply(&mut self, edit: Edit<Self>, trail: &mut Trail) {
        match (edit, self.as_mut()) {
            (Edit::Set(value), _) => {
                *self = value;
                trail.write();
            }
            (Edit::Add(Some(more)), Some(value)) => value.add(more, trail),
            (Edit::Mul(factor), Some(value)) => value.multiply(factor, trail),
            (Edit::Remove(keys), Some(value)) => value.apply(Edit::Remove(keys), trail),
            (Edit::Edit(patch), Some(value)) => value.edit(patch, trail),
            _ => trail.lack("", "has no value to change; use `Set` here".to_owned(), false),
        }
    }
}

impl<T: Field> Field for Vec<T> {
    type Patch = NoParts;

    fn check(&self, content: &Content, trail: &mut Trail) {
        for value in self {
            value.check(content, trail);
        }
    }

    fn add(&mut self, more: Self, _trail: &mut Trail) {
        self.extend(more);
    }

    fn remove(&mut self, key: &str, trail: &mut Trail) {
        match self.iter().position(|value| value.is_called(key)) {
            Some(position) => {
                Vec::remove(self, position);
                trail.remove(key);
            }
            None => trail.lack(key, format!("has no \"{key}\" to remove"), true),
        }
    }
}

fn key_text(key: &impl Debug) -> String {
    format!("{key:?}").trim_matches('"').to_owned()
}

impl<K: Field + Eq + Hash + Debug, V: Field> Field for Map<K, V> {
    type Patch = Map<K, Edit<V>>;

    fn check(&self, content: &Content, trail: &mut Trail) {
        for (key, value) in self {
            key.check(content, trail);
            trail.within(key_text(key), |trail| value.check(content, trail));
        }
    }

    fn visit_texts(&mut self, trail: &mut Trail, visit: &mut TextVisitor) {
        if !self.is_empty() {
            for (key, value) in self.entries_mut() {
                trail.within(key_text(key), |trail| value.visit_texts(trail, visit));
            }
        }
    }

    fn add(&mut self, more: Self, trail: &mut Trail) {
        for (key, value) in more.into_entries() {
            trail.within(key_text(&key), Trail::write);
            self.insert(key, value);
        }
    }

    fn remove(&mut self, key: &str, trail: &mut Trail) {
        let position = self.keys().position(|other| other.is_called(key));
        match position {
            Some(position) => {
                Vec::remove(self.entries_mut(), position);
                trail.remove(key);
            }
            None => {
                let keys: Vec<String> = self.keys().map(key_text).collect();
                let hint = did_you_mean(key, keys.iter().map(String::as_str));
                trail.lack(key, format!("has no \"{key}\" to remove{hint}"), true);
            }
        }
    }

    fn edit(&mut self, patch: Self::Patch, trail: &mut Trail) {
        for (key, edit) in patch.into_entries() {
            let name = key_text(&key);
            match self.get_mut(&key) {
                Some(value) => trail.within(name, |trail| value.apply(edit, trail)),
                None => {
                    let keys: Vec<String> = self.keys().map(key_text).collect();
                    let hint = did_you_mean(&name, keys.iter().map(String::as_str));
                    trail.lack(&name, format!("has no \"{name}\" to edit{hint}"), false);
                }
            }
        }
    }
}

//! All definitions of one kind.

use super::Id;

/// Definitions in load order, found by id in constant time.
#[derive(Clone)]
pub struct Table<T> {
    rows: Vec<(Id<T>, T)>,
    /// The row of each symbol index; `u32::MAX` where this table has no such id.
    row_of: Vec<u32>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), row_of: Vec::new() }
    }
}

impl<T> Table<T> {
    /// The place of `id` in load order.
    pub fn position(&self, id: Id<T>) -> Option<usize> {
        let row = *self.row_of.get(id.index())? as usize;
        (row < self.rows.len()).then_some(row)
    }

    /// `None` for an id with no definition, such as one in a save whose mod is off.
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.position(id).map(|row| &self.rows[row].1)
    }

    /// The row for a patch to change, if there is one.
    pub fn get_mut(&mut self, id: Id<T>) -> Option<&mut T> {
        self.position(id).map(|row| &mut self.rows[row].1)
    }

    /// Whether `id` has a definition.
    pub fn contains(&self, id: Id<T>) -> bool {
        self.position(id).is_some()
    }

    /// Each id with its definition, in load order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Id<T>, &T)> + Clone {
        self.rows.iter().map(|(id, row)| (*id, row))
    }

    /// Likewise, for changing them.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Id<T>, &mut T)> {
        self.rows.iter_mut().map(|(id, row)| (*id, row))
    }

    /// In load order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = Id<T>> + Clone {
        self.rows.iter().map(|(id, _)| *id)
    }

    /// The definitions without their ids, in load order.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.rows.iter().map(|(_, row)| row)
    }

    /// The number of definitions.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Adds a row, or replaces the one with this id where it stands.
    pub fn insert(&mut self, id: Id<T>, row: T) {
        if let Some(old) = self.get_mut(id) {
            *old = row;
            return;
        }
        if self.row_of.len() <= id.index() {
            self.row_of.resize(id.index() + 1, u32::MAX);
        }
        self.row_of[id.index()] = self.rows.len() as u32;
        self.rows.push((id, row));
    }

    /// Takes a row out, and keeps the rest in order.
    pub fn remove(&mut self, id: Id<T>) -> Option<T> {
        let position = self.position(id)?;
        self.row_of[id.index()] = u32::MAX;
        let (_, removed) = self.rows.remove(position);
        for (id, _) in &self.rows[position..] {
            self.row_of[id.index()] -= 1;
        }
        Some(removed)
    }
}

/// For ids that come from checked content. An id from a save may be dormant: use `get`.
impl<T> std::ops::Index<Id<T>> for Table<T> {
    type Output = T;
    fn index(&self, id: Id<T>) -> &T {
        self.get(id).expect("checked content has no dangling ids")
    }
}

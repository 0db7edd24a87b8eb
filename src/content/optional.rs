//! Entries that give way to a later mod. With them the base game can grow without breaking a mod that was written
//! before: one that uses a new entry's id, or removes something that a new entry needs.

use super::defs::Bonus;
use super::field::Field;
use super::{Content, Id, Kind};

impl Content {
    pub(super) fn set_optional<T: Kind>(&mut self, id: Id<T>, is_optional: bool) {
        if is_optional {
            self.derived.optional.insert((T::SECTION, id.as_str()));
        } else {
            self.derived.optional.remove(&(T::SECTION, id.as_str()));
        }
    }

    pub(super) fn is_optional<T: Kind>(&self, id: Id<T>) -> bool {
        self.derived.optional.contains(&(T::SECTION, id.as_str()))
    }

    /// Takes out the optional entries of one kind that name something missing, and adds their paths to `dropped`.
    pub(super) fn drop_unmet<T: Kind + Field>(&mut self, is_own: &impl Fn(&str) -> bool, dropped: &mut Vec<String>) {
        let unmet = T::table(self).iter().filter(|&(id, row)| self.is_optional(id) && !self.knows(row));
        for id in unmet.map(|(id, _)| id).collect::<Vec<_>>() {
            let path = format!("{}.{id}", T::SECTION);
            if !is_own(&path) {
                T::table_mut(self).remove(id);
                self.set_optional(id, false);
                dropped.push(path);
            }
        }
    }

    /// Likewise for the behaviours of items and mobs and the signatures of classes, whose owners stay. These are judged as they
    /// were `before` the mod, so that one which the mod has written itself is still checked.
    pub(super) fn drop_unmet_behaviours(&mut self, before: &Self, dropped: &mut Vec<String>) {
        for (id, old) in before.items.iter() {
            let Bonus { triggers, converts, .. } = &old.bonus;
            if !(self.knows(triggers) && self.knows(converts))
                && let Some(item) = self.items.get_mut(id)
                && (&item.bonus.triggers, &item.bonus.converts) == (triggers, converts)
            {
                item.bonus.triggers.clear();
                item.bonus.converts.clear();
                dropped.push(format!("items.{id}.bonus.triggers"));
            }
        }
        for (id, old) in before.mobs.iter() {
            if !self.knows(&old.triggers)
                && let Some(mob) = self.mobs.get_mut(id).filter(|mob| mob.triggers == old.triggers)
            {
                mob.triggers.clear();
                dropped.push(format!("mobs.{id}.triggers"));
            }
        }
        for (id, old) in before.classes.iter() {
            if !self.knows(&old.signature)
                && let Some(class) = self.classes.get_mut(id).filter(|class| class.signature == old.signature)
            {
                class.signature = None;
                dropped.push(format!("classes.{id}.signature"));
            }
        }
    }
}

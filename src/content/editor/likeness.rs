//! Entries that start from another, with `like`.

use std::collections::{BTreeMap, BTreeSet};

use super::Editor;
use crate::content::diagnostic::did_you_mean;
use crate::content::{Content, Definition, Id, Kind};

/// An entry whose place is kept, and which is filled in once all of its mod's entries are known.
pub(super) struct Likeness {
    /// The path of the entry that it starts from.
    model: String,
    /// Fails with a hint if there is no such entry.
    fill: Box<dyn FnOnce(&mut Content) -> Result<(), String>>,
}

impl Likeness {
    pub(super) fn new<T: Kind + Definition>(id: Id<T>, model: Id<T>, written: T::Written) -> Self {
        let fill = move |content: &mut Content| {
            let table = T::table_mut(content);
            let hint = || did_you_mean(model.as_str(), table.ids().filter(|other| *other != id).map(Id::as_str));
            let mut entry =
                table.get(model).ok_or_else(|| format!("`{}` has no \"{model}\"{}", T::SECTION, hint()))?.clone();
            entry.fill(written);
            table.insert(id, entry);
            // An icon is found by its entry's id. One in the mod's own files comes later, and takes its place.
            let icon_of = |id: Id<T>| Id::new(&format!("{}/{id}", T::SECTION));
            if let Some(icon) = content.art.get(icon_of(model)).filter(|_| !content.art.contains(icon_of(id))).cloned()
            {
                content.art.insert(icon_of(id), icon);
            }
            Ok(())
        };
        Self { model: format!("{}.{model}", T::SECTION), fill: Box::new(fill) }
    }
}

impl Editor<'_> {
    /// Fills in each after the one that it starts from, in whichever order they were written.
    pub(super) fn fill_likenesses(&mut self) {
        let mut waiting: BTreeMap<String, Likeness> = std::mem::take(&mut self.likenesses);
        while let Some((path, likeness)) = waiting.pop_first() {
            let mut seen = BTreeSet::from([path.clone()]);
            let mut chain = vec![(path, likeness)];
            while let Some(next) = chain.last().and_then(|(_, last)| waiting.remove_entry(&last.model)) {
                seen.insert(next.0.clone());
                chain.push(next);
            }
            if let Some((path, last)) = chain.last().filter(|(_, last)| seen.contains(&last.model)) {
                let ring =
                    chain.iter().map(|(path, _)| path).skip_while(|path| **path != last.model).chain([&last.model]);
                let ring: Vec<&str> = ring.filter_map(|path| Some(path.split_once('.')?.1)).collect();
                self.error(&format!("{path}.like"), &format!("goes round in a circle: {}", ring.join(" -> ")));
                continue;
            }
            for (path, likeness) in chain.into_iter().rev() {
                // Each hint looks through a whole section, and no more would be shown.
                if self.diagnostics.len() >= super::MAX_DIAGNOSTICS {
                    return;
                }
                if let Err(message) = (likeness.fill)(&mut self.content) {
                    self.error(&format!("{path}.like"), &message);
                }
            }
        }
    }
}

//! Taking a hero out to a file, and putting one into a slot or out of it.

use super::intents::{FileRequest, Intent};
use super::shell::Shell;
use super::view::SessionView;
use crate::content::slug;
use crate::save::{MOST_SET_ASIDE, Save};
use crate::session::HeroRequest;

/// Offers the hero to the player as a text file.
pub fn export(shell: &Shell, save: &Save) {
    let name = format!("everdelve-{}.txt", slug(&save.state.profile.hero.name));
    shell.intend(Intent::File(FileRequest::SaveFile { name, bytes: save.to_text().into_bytes() }));
    shell.intend(Intent::NoteExport);
}

/// Enough to tell two heroes of one name apart.
pub fn title(save: &Save) -> String {
    let profile = &save.state.profile;
    tr!(
        "{hero} (level {level}, prestige {rank})",
        hero = profile.hero.name,
        level = profile.hero.level,
        rank = profile.legacy.rank
    )
}

/// Who is in `slot`, and what becomes of them if it is emptied. `None` if it is empty.
fn occupant(session: &SessionView, slot: u32) -> Option<(String, String)> {
    let (files, content) = (session.storage.slot(slot), session.content());
    let live = session.game.as_ref().filter(|game| game.slot == slot).map(|game| game.to_save());
    let Ok(found) = files.find(&content) else {
        let fate =
            tr!("Its file is set aside under “Not opened”, which keeps the last {number}.", number = MOST_SET_ASIDE);
        return Some((trc!("in place of a hero's name", "the save that cannot be opened"), fate));
    };
    let save = live.or(found.map(|found| found.save))?;
    let mut fate =
        tr!("{hero} is set aside, and can be brought back from this slot.", hero = save.state.profile.hero.name);
    if let Some(oldest) = files.next_to_go(&content) {
        fate.push(' ');
        fate += &trn!(
            MOST_SET_ASIDE,
            "It keeps {count} such hero, so {oldest} is erased for good.",
            "It keeps {count} such heroes, so {oldest} is erased for good.",
            oldest = title(&oldest)
        );
    }
    Some((title(&save), fate))
}

/// Asks first, unless the slot is empty.
pub fn put_hero(shell: &Shell, session: &SessionView, slot: u32, save: Save) {
    let new = title(&save);
    let put = Intent::Hero(HeroRequest::Put(slot, Box::new(save)));
    match occupant(session, slot) {
        None => shell.intend(put),
        Some((old, fate)) => {
            let question = tr!("Put {new} in slot {slot}, in place of {old}?", new, slot, old);
            shell.confirm(format!("{question} {fate}"), trc!("a hero", "Replace"), put);
        }
    }
}

/// Asks first.
pub fn delete_hero(shell: &Shell, session: &SessionView, slot: u32) {
    if let Some((old, fate)) = occupant(session, slot) {
        let question = tr!("Delete {hero} and the backups in slot {slot}?", hero = old, slot);
        shell.confirm(
            format!("{question} {fate}"),
            trc!("a hero", "Delete it"),
            Intent::Hero(HeroRequest::Delete(slot)),
        );
    }
}

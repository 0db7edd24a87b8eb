//! Taking a hero out to a file, and putting one into a slot.

use super::intents::{FileRequest, Intent};
use super::shell::Shell;
use super::view::SessionView;
use crate::content::slug;
use crate::save::Save;
use crate::session::HeroRequest;

/// Offers the hero to the player as a text file.
pub fn export(shell: &Shell, save: &Save) {
    let name = format!("everdelve-{}.txt", slug(&save.state.profile.hero.name));
    shell.intend(Intent::File(FileRequest::SaveFile { name, bytes: save.to_text().into_bytes() }));
}

/// Asks first, unless the slot is empty.
pub fn put_hero(shell: &Shell, session: &SessionView, slot: u32, save: Save) {
    let new = save.state.profile.hero.name.clone();
    let put = Intent::Hero(HeroRequest::Put(slot, Box::new(save)));
    let old = match session.storage.slot(slot).find(&session.content()) {
        Ok(None) => return shell.intend(put),
        Ok(Some(found)) => found.save.state.profile.hero.name,
        Err(_) => "the save that cannot be read".to_owned(),
    };
    let question = format!("Put {new} in slot {slot}, in place of {old}? What is there now is set aside, not deleted.");
    shell.confirm(question, "Replace", put);
}

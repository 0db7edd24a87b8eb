//! Taking a hero out to a file, and putting one into a slot.

use super::view::{FileRequest, Intent, Shell};
use crate::content::slug;
use crate::save::Save;
use crate::session::Session;

/// Offers the hero to the player as a text file.
pub fn export(shell: &Shell, save: &Save) {
    let name = format!("everdelve-{}.txt", slug(&save.state.profile.hero.name));
    shell.intend(Intent::FileRequest(FileRequest::SaveFile { name, bytes: save.to_text().into_bytes() }));
}

/// Asks first, unless the slot is empty.
pub fn put_hero(shell: &Shell, session: &mut Session, slot: u32, save: Save) {
    let old = match session.vault(slot).find(&session.content()) {
        Ok(None) => return session.put(slot, save),
        Ok(Some(found)) => found.save.state.profile.hero.name,
        Err(_) => "the save that cannot be read".to_owned(),
    };
    let question = format!(
        "Put {} in slot {slot}, in place of {old}? What is there now is set aside, not deleted.",
        save.state.profile.hero.name
    );
    shell.confirm(question, "Replace", move |session| session.put(slot, save));
}

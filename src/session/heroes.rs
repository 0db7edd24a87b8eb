//! Which hero is played: continuing one, putting one in a slot, and deleting one.

use std::io;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Autosave, Game, Library, Notices, SessionStep, Settings, Storage, WallClock};
use crate::save::{SLOTS, Save};
use crate::words;

/// Something that the player does with a slot.
#[derive(Message, Clone, Debug)]
pub enum HeroRequest {
    /// Switches to the hero in this slot, if there is one.
    Play(u32),
    /// Plays a new, imported or restored hero in this slot. Whatever was there is set aside.
    Put(u32, Box<Save>),
    /// Empties the slot, and sets its hero aside.
    Delete(u32),
    /// Removes the file that was set aside in this slot under this name.
    Erase(u32, String),
}

/// Another hero is being played, or none is any more.
#[derive(Message)]
pub struct HeroChanged;

/// A [`HeroRequest`] has been dealt with, so any slot may hold something else.
#[derive(Message)]
pub struct SlotsChanged;

/// All that it takes to go from one hero to another.
#[derive(SystemParam)]
struct Slots<'w, 's> {
    storage: Res<'w, Storage>,
    library: Res<'w, Library>,
    clock: Res<'w, WallClock>,
    game: Option<Res<'w, Game>>,
    settings: ResMut<'w, Settings>,
    autosave: ResMut<'w, Autosave>,
    notices: ResMut<'w, Notices>,
    changed: MessageWriter<'w, HeroChanged>,
    commands: Commands<'w, 's>,
}

impl Slots<'_, '_> {
    /// Saves the hero being played, and gives whether it is safe to leave.
    fn can_leave(&mut self) -> bool {
        let Some(game) = &self.game else { return true };
        self.autosave.save(game, &self.storage, &self.clock);
        if self.autosave.failure.is_some() {
            self.notices.0.push(tr!(
                "This hero cannot be saved, and leaving would lose progress. Export the hero or free some space first."
            ));
        }
        self.autosave.failure.is_none()
    }

    fn play(&mut self, slot: u32) {
        match self.storage.slot(slot).find(&self.library.content()) {
            Ok(None) => {}
            Ok(Some(found)) => match found.stands_in_for {
                None => self.take_up(self.continued(slot, found.save)),
                Some(fault) => {
                    self.notices.0.push(tr!(
                        "Slot {slot}: {fault} The newest good backup has been loaded, and the damaged file is kept.",
                        slot,
                        fault = words::save_error(&fault)
                    ));
                    let kept = self.storage.slot(slot).keep_damaged(&self.library.content(), self.clock.now_ms);
                    self.replace(slot, found.save, kept);
                }
            },
            Err(error) => {
                let fault = words::save_error(&error);
                self.notices.0.push(tr!("Slot {slot}: {fault} The file has been left as it is.", slot, fault));
            }
        }
    }

    fn put(&mut self, slot: u32, mut save: Save) {
        // Another device's clock may be ahead, which is not this one being set back.
        save.saved_at_ms = save.saved_at_ms.min(self.clock.now_ms);
        save.setback_ms = 0;
        let kept = self.storage.slot(slot).set_aside(&self.library.content(), self.clock.now_ms);
        self.replace(slot, save, kept);
    }

    /// `kept` is how it went to keep what was in the slot.
    fn replace(&mut self, slot: u32, save: Save, kept: io::Result<()>) {
        if let Err(error) = kept {
            let error = error.to_string();
            self.notices.0.push(tr!(
                "Slot {slot} is unchanged, because its file could not be kept: {error}.",
                slot,
                error
            ));
            return;
        }
        let game = self.continued(slot, save);
        self.autosave.save(&game, &self.storage, &self.clock);
        self.take_up(game);
    }

    fn continued(&self, slot: u32, save: Save) -> Game {
        Game::new(slot, save, &self.library.layers, self.clock.now_ms)
    }

    fn take_up(&mut self, game: Game) {
        if self.settings.slot != game.slot {
            self.settings.slot = game.slot;
        }
        self.autosave.saved_ms = self.clock.now_ms;
        self.commands.insert_resource(game);
        self.changed.write(HeroChanged);
    }

    fn delete(&mut self, slot: u32) {
        let playing = self.game.as_ref().filter(|game| game.slot == slot);
        if let Some(game) = playing {
            // So that the hero who is set aside is the one on screen.
            self.autosave.save(game, &self.storage, &self.clock);
        }
        if let Err(error) = self.storage.slot(slot).delete(&self.library.content(), self.clock.now_ms) {
            self.notices.0.push(tr!("Slot {slot} could not be deleted: {error}.", slot, error = error.to_string()));
        } else if playing.is_some() {
            self.commands.remove_resource::<Game>();
            self.changed.write(HeroChanged);
        }
    }
}

/// Or any other, if that one has been deleted.
fn continue_last_hero(mut slots: Slots) {
    let is_used = |&slot: &u32| !matches!(slots.storage.slot(slot).find(&slots.library.content()), Ok(None));
    if let Some(slot) = [slots.settings.slot].into_iter().chain(SLOTS).find(is_used) {
        slots.play(slot);
    }
}

/// One at a time, so that each request sees the hero that the one before has left.
fn take_hero_requests(mut requests: MessageReader<HeroRequest>, mut commands: Commands) {
    for request in requests.read() {
        commands.run_system_cached_with(carry_out, request.clone());
    }
}

fn carry_out(In(request): In<HeroRequest>, mut slots: Slots) {
    match request {
        HeroRequest::Play(slot) if slots.can_leave() => slots.play(slot),
        HeroRequest::Put(slot, save) if slots.can_leave() => slots.put(slot, *save),
        HeroRequest::Play(_) | HeroRequest::Put(..) => {}
        HeroRequest::Delete(slot) => slots.delete(slot),
        HeroRequest::Erase(slot, name) => {
            if let Err(error) = slots.storage.slot(slot).erase(&name) {
                slots.notices.0.push(tr!("The file could not be erased: {error}.", error = error.to_string()));
            }
        }
    }
    slots.commands.write_message(SlotsChanged);
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HeroRequest>().add_message::<HeroChanged>().add_message::<SlotsChanged>();
    app.add_systems(
        PreUpdate,
        (continue_last_hero.run_if(resource_added::<Library>), take_hero_requests).chain().in_set(SessionStep::Heroes),
    );
}

//! What the interface knows of the window or the page that it is in, and what it can ask of that.

use bevy::prelude::*;
use serde::Deserialize;

use super::frame::{DrawStep, DrawUi, FollowSession, Root};
use super::hero_files;
use super::intents::Intent;
use super::notices::{Strip, strip};
use super::shell::Shell;
use crate::session::{Autosave, Game, Notices, save_now};

/// The platform keeps this up to date.
#[derive(Clone, Debug, Default)]
pub struct Device {
    /// Whether the player is looking at the game.
    pub is_in_front: bool,
    /// Whether the last try to open a speaker failed.
    pub lacks_sound: bool,
    /// On the desktop, where saves are kept.
    pub data_folder: Option<String>,
    /// Whether that folder is erased when the window closes.
    pub is_throwaway: bool,
    /// In a browser.
    pub page: Option<PageStanding>,
}

/// What a page says of itself.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct PageStanding {
    pub keeping: Keeping,
    pub has_update: bool,
    pub can_install: bool,
}

/// How long a browser keeps the saves.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keeping {
    Lasting,
    /// Until it is short of room.
    Evictable,
    /// Until a week goes by without a visit.
    Weekly,
    /// Until the page closes.
    Denied,
}

impl Keeping {
    /// What that means for the player.
    pub fn in_words(self) -> String {
        match self {
            Self::Lasting => tr!("This browser has agreed to keep your heroes until you clear its data."),
            Self::Evictable => tr!("This browser may erase your heroes if it runs short of room."),
            Self::Weekly => tr!(
                "This browser erases your heroes after seven days without a visit, unless the game is on your home \
                screen. The app there starts empty, so export your hero first."
            ),
            Self::Denied => tr!("Your hero is not being kept, because the browser has blocked this site's storage."),
        }
    }
}

impl Device {
    /// Whether there is a window to shrink, fill the screen with, or close.
    pub fn is_desktop(&self) -> bool {
        self.data_folder.is_some()
    }

    /// `None` on the desktop.
    pub fn keeping(&self) -> Option<Keeping> {
        self.page.map(|page| page.keeping)
    }
}

/// What only the platform can do, files aside.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum DeviceRequest {
    Quit,
    OpenDataFolder,
    /// Reloads the page. It is sent only once the hero has been saved.
    TakeUpdate,
    Install,
    AskToKeep,
}

fn wants_update(mut intents: MessageReader<Intent>) -> bool {
    intents.read().filter(|intent| matches!(intent, Intent::SaveAndUpdate)).count() > 0
}

fn update_if_saved(autosave: Res<Autosave>, mut notices: ResMut<Notices>, mut requests: MessageWriter<DeviceRequest>) {
    match &autosave.failure {
        Some(cause) => notices.0.push(tr!("The game was not updated, because it could not be saved: {cause}.", cause)),
        None => {
            requests.write(DeviceRequest::TakeUpdate);
        }
    }
}

/// Some browsers ask the player, so this waits until there is a hero to keep.
fn ask_to_keep(shell: Res<Shell>, mut has_asked: Local<bool>, mut requests: MessageWriter<DeviceRequest>) {
    if !*has_asked && matches!(shell.device.keeping(), Some(Keeping::Evictable | Keeping::Weekly)) {
        *has_asked = true;
        requests.write(DeviceRequest::AskToKeep);
    }
}

fn draw_page_strips(mut root: ResMut<Root>, shell: Res<Shell>, game: Option<Res<Game>>) {
    let Some(page) = shell.device.page else { return };
    if page.keeping == Keeping::Denied {
        if let Some(game) = game
            && strip(&mut root, Strip::Warning, &page.keeping.in_words(), &tr!("Export this hero"))
        {
            hero_files::export(&shell, &game.to_save());
        }
    } else if page.has_update
        && strip(&mut root, Strip::Offer, &tr!("A new version is ready."), &tr!("Save and update"))
    {
        shell.intend(Intent::SaveAndUpdate);
    }
}

fn warn_of_throwaway(mut root: ResMut<Root>, shell: Res<Shell>, game: If<Res<Game>>) {
    if shell.device.is_throwaway
        && strip(
            &mut root,
            Strip::Warning,
            &tr!("This is a trial. No hero, draft or mod is kept unless you export it."),
            &tr!("Export this hero"),
        )
    {
        hero_files::export(&shell, &game.to_save());
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DeviceRequest>();
    app.add_systems(PreUpdate, (save_now, update_if_saved).chain().run_if(wants_update).in_set(FollowSession));
    app.add_systems(Update, ask_to_keep.run_if(resource_exists::<Game>));
    app.add_systems(DrawUi, (draw_page_strips, warn_of_throwaway).chain().in_set(DrawStep::Warnings));
}

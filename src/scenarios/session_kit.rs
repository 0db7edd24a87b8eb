//! The session's plugins in an `App`, with the requests that the interface would send.

use std::path::Path;
use std::sync::Arc;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use crate::content::{Content, Package};
use crate::save::{Folder, Save, Store};
use crate::session::{
    self, Game, HeroRequest, Library, ModRequest, Notices, PackagesRead, PlayRequest, Storage, WallClock,
};
use crate::sim::{Command, Sim};

pub struct Session(pub App);

impl Session {
    pub fn in_folder(folder: &Path, now_ms: u64) -> Self {
        Self::on(Folder::claim(folder).unwrap().unwrap(), now_ms, |_| {})
    }

    /// `add` can add more plugins before the first frame.
    pub fn on(store: impl Store + 'static, now_ms: u64, add: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins(session::plugin).insert_resource(Storage(Box::new(store)));
        app.insert_resource(WallClock { now_ms, ..default() });
        add(&mut app);
        let mut session = Self(app);
        session.reload(Vec::new());
        session
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    pub fn send(&mut self, request: impl Message) {
        self.0.world_mut().write_message(request);
        self.0.update();
    }

    /// One frame, at this time by the wall clock.
    pub fn tick(&mut self, now_ms: u64) {
        self.0.world_mut().resource_mut::<WallClock>().set(now_ms);
        self.0.update();
    }

    pub fn reload(&mut self, given: Vec<Package>) {
        self.send(PackagesRead { base: Package::embedded(), given });
    }

    pub fn put(&mut self, slot: u32, save: Save) {
        self.send(HeroRequest::Put(slot, Box::new(save)));
    }

    pub fn command(&mut self, command: Command) {
        self.send(PlayRequest::Command(command));
    }

    pub fn install_mod(&mut self, file_name: &str, package: &Package) {
        self.send(ModRequest::Install { file_name: file_name.to_owned(), zip: package.to_zip() });
    }

    /// Saves and ends, as closing the window does.
    pub fn close(mut self) {
        self.0.world_mut().run_system_once(session::save_now).unwrap();
        self.0.world_mut().run_system_once(session::clear_mark).unwrap();
    }

    pub fn game(&self) -> Option<&Game> {
        self.0.world().get_resource()
    }

    pub fn sim(&self) -> &Sim {
        &self.game().unwrap().sim
    }

    pub fn content(&self) -> Arc<Content> {
        self.get::<Library>().content()
    }

    pub fn notices(&self) -> &[String] {
        &self.get::<Notices>().0
    }
}

//! A player of the interface, who finds each control by its label.

use std::time::Duration;

use bevy::prelude::Messages;
use bevy::state::app::StatesPlugin;
use egui::accesskit::{Action, Role};
use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use strum::IntoEnumIterator;
use tempfile::{TempDir, tempdir};

use super::kit::*;
use crate::content::defs::Panel;
use crate::save::{Folder, Save};
use crate::session::{ChangeSettings, Settings, WallClock};
use crate::sim::{GameState, Profile, ProfileView};
use crate::ui::outline::{Item, Outline};
use crate::ui::{
    self, DeviceRequest, FileArrived, FileKind, FileRequest, ForecastBudget, Group, Intent, Page, Shell, SoundRequest,
};
use crate::words;

pub const DESKTOP: [f32; 2] = [1280.0, 720.0];
pub const PHONE: [f32; 2] = [390.0, 844.0];
pub const SIDEWAYS: [f32; 2] = [844.0, 390.0];

/// Keeps the last pass as a page would be shown it.
#[derive(Default)]
struct LastOutline(Option<Outline>);

impl egui::Plugin for LastOutline {
    fn debug_name(&self) -> &'static str {
        "last outline"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        self.0 = output.platform_output.accesskit_update.as_ref().map(|update| Outline::of(update, 1.0));
    }
}

/// With what the interface has asked the platform for.
pub struct Window {
    session: Session,
    pub file_requests: Vec<FileRequest>,
    pub device_requests: Vec<DeviceRequest>,
    pub sound_requests: Vec<SoundRequest>,
}

pub struct Player {
    pub harness: Harness<'static, Window>,
    pub folder: TempDir,
}

impl Player {
    pub fn new(size: [f32; 2], state: Option<GameState>) -> Self {
        Self::continuing(size, state.map(|state| Save::new(state, 0)))
    }

    pub fn continuing(size: [f32; 2], save: Option<Save>) -> Self {
        Self::in_folder(tempdir().unwrap(), size, save)
    }

    /// As after a crash: with only what had been stored.
    pub fn restarted(self) -> Self {
        let Self { harness, folder } = self;
        drop(harness);
        Self::in_folder(folder, DESKTOP, None)
    }

    fn in_folder(folder: TempDir, size: [f32; 2], save: Option<Save>) -> Self {
        let mut session = Session::on(Folder::claim(folder.path()).unwrap().unwrap(), NOON, |app| {
            app.add_plugins((StatesPlugin, ui::plugin)).insert_resource(ForecastBudget(Duration::MAX..=Duration::MAX));
        });
        if let Some(save) = save {
            session.put(1, save);
        }
        let frame = |root: &mut egui::Ui, window: &mut Window| {
            window.session.0.update();
            let world = window.session.0.world_mut();
            ui::draw(world, root.ctx());
            window.file_requests.extend(world.resource_mut::<Messages<FileRequest>>().drain());
            window.device_requests.extend(world.resource_mut::<Messages<DeviceRequest>>().drain());
            window.sound_requests.extend(world.resource_mut::<Messages<SoundRequest>>().drain());
        };
        let window =
            Window { session, file_requests: Vec::new(), device_requests: Vec::new(), sound_requests: Vec::new() };
        let mut player = Self {
            harness: Harness::builder().with_size(size).with_step_dt(0.05).build_ui_state(frame, window),
            folder,
        };
        player.wait(0);
        player
    }

    /// A hero with every panel open to them, and scrap and echoes to spend.
    pub fn veteran(size: [f32; 2]) -> Self {
        Self::veteran_who(size, |_| {})
    }

    pub fn veteran_who(size: [f32; 2], alter: impl FnOnce(&mut Profile)) -> Self {
        let mut save = Save::new(frozen("middle"), 0);
        let profile = &mut save.state.profile;
        profile.records.revealed.extend(Panel::iter());
        profile.records.last_loss = None;
        profile.inventory.scrap = 1_000_000;
        profile.legacy.echoes = 1_000_000;
        alter(profile);
        save.seen.panels.extend(Panel::iter());
        Self::continuing(size, Some(save))
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.harness.state_mut().session
    }

    pub fn profile(&self) -> ProfileView<'_> {
        self.harness.state().session.sim().profile()
    }

    pub fn let_pass(&mut self, ms: u64) {
        let now_ms = self.session().get::<WallClock>().now_ms + ms;
        self.session().tick(now_ms);
    }

    pub fn wait(&mut self, ms: u64) {
        self.let_pass(ms);
        self.harness.run_steps(4);
    }

    pub fn drop_file(&mut self, kind: FileKind, name: &str, bytes: Vec<u8>) {
        self.session().send(FileArrived::Read { kind, name: name.to_owned(), bytes });
        self.wait(0);
    }

    pub fn labels(&self) -> Vec<String> {
        self.harness
            .query_all_by(|node| node.role() != Role::Status)
            .filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value()))
            .collect()
    }

    pub fn shell(&mut self) -> bevy::prelude::Mut<'_, Shell> {
        self.session().0.world_mut().resource_mut()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.session().get::<Settings>().clone();
        change(&mut settings);
        self.session().send(ChangeSettings(settings));
        self.wait(0);
    }

    /// Runs one more frame, and gives that as a screen reader has it.
    pub fn outline(&mut self) -> Outline {
        self.harness.ctx.add_plugin(LastOutline::default());
        self.harness.step();
        self.harness.ctx.plugin::<LastOutline>().lock().0.take().unwrap()
    }

    /// The controls and texts that reach past the side of the window.
    pub fn overflowing(&mut self) -> Vec<String> {
        self.wait(0);
        let width = f64::from(self.harness.ctx.content_rect().width());
        let items = self.outline().items.into_iter();
        items
            .filter(|item| item.rect[0] < -2.0 || item.rect[0] + item.rect[2] > width + 2.0)
            .map(|item| item.label)
            .collect()
    }

    /// In any language.
    pub fn open_menu(&mut self, page: Page) {
        self.session().send(Intent::Menu(Some(page)));
        self.wait(0);
    }

    /// Presses the last button with this label, which is the one in front.
    pub fn in_dialog(&mut self, label: &str) -> &mut Self {
        self.harness.query_all_by_role_and_label(Role::Button, label).last().unwrap().click_accesskit();
        self.wait(0);
        self
    }

    pub fn focused(&mut self) -> Option<Item> {
        let Outline { items, focus } = self.outline();
        items.into_iter().find(|item| Some(&item.id) == focus.as_ref())
    }

    pub fn sees(&self, part: &str) -> bool {
        self.labels().iter().any(|label| label.contains(part))
    }

    pub fn assert_sees(&self, part: &str) {
        assert!(self.sees(part), "no \"{part}\" among {:?}", self.labels());
    }

    /// Presses the first control with exactly this label, or failing that the first that contains it. The way to a
    /// panel is through its group's tab.
    pub fn press(&mut self, label: &str) -> &mut Self {
        if let Some(panel) = Panel::iter().find(|&panel| words::panel_name(panel) == label)
            && self.harness.query_all_by_role_and_label(Role::Button, label).next().is_none()
        {
            self.press(&Group::of(panel).name());
        }
        let controls: Vec<_> = self
            .harness
            .query_all_by(|node| {
                node.data().supports_action(Action::Click)
                    && !node.is_disabled()
                    && node.label().is_some_and(|own| own.contains(label))
            })
            .collect();
        let exact = controls.iter().find(|node| node.accesskit_node().label().as_deref() == Some(label));
        exact
            .or(controls.first())
            .unwrap_or_else(|| panic!("no \"{label}\" among {:?}", self.labels()))
            .click_accesskit();
        self.wait(0);
        self
    }

    /// To what the last press costs, if that is anything.
    pub fn agree(&mut self) -> &mut Self {
        if self.sees("Go ahead") { self.press("Go ahead") } else { self }
    }

    /// Picks `option` from a drop-down list.
    pub fn choose(&mut self, list: &str, option: &str) -> &mut Self {
        self.press(list).press(option)
    }

    /// The middle of the last control with this label, which is the one in front.
    pub fn place_of(&self, label: &str) -> egui::Pos2 {
        let control = self.harness.query_all_by_label(label).last();
        control.unwrap_or_else(|| panic!("no \"{label}\" among {:?}", self.labels())).rect().center()
    }

    /// A real press and release, in one frame. Then 200 ms pass.
    pub fn tap(&mut self, pos: egui::Pos2) -> &mut Self {
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        self.harness.input_mut().events.extend([Event::PointerMoved(pos), button(true), button(false)]);
        self.wait(0);
        self
    }

    /// Types at the end of the field with this label, a key at a time, with `ms` passing after each.
    pub fn type_in(&mut self, label: &str, erased: usize, text: &str, ms: u64) -> &mut Self {
        self.harness.get_by_role_and_label(Role::TextInput, label).focus();
        self.wait(0);
        self.key(Key::End);
        for _ in 0..erased {
            self.key(Key::Backspace);
        }
        for letter in text.chars() {
            self.harness.input_mut().events.push(Event::Text(letter.into()));
            self.wait(ms);
        }
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.harness.key_press(key);
        self.wait(0);
        self
    }

    pub fn wait_for(&mut self, is_ready: impl Fn(ProfileView) -> bool) {
        for _ in 0..2000 {
            if is_ready(self.profile()) {
                return self.wait(0);
            }
            self.let_pass(30_000);
        }
        panic!("it never happened");
    }
}

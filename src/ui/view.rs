//! What a panel may see and ask for. Panels never change the game: they leave intents.

use egui::mutex::Mutex;
use egui::{Button, Response, Ui};

use super::art::{Art, Gallery, Sprite};
use super::forecaster::Forecaster;
use super::page::Page;
use crate::content::defs::{Ability, Element, Panel, Status};
use crate::content::{Content, Id};
use crate::session::{Session, Settings};
use crate::sim::hero::Sheet;
use crate::sim::{Command, Profile, Sim};
use crate::words;

/// What only the platform can do.
#[derive(Debug, PartialEq)]
pub enum FileRequest {
    SaveFile { name: String, bytes: Vec<u8> },
    PickFile(FileKind),
}

/// What a file that the player picks or drops is taken to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Hero,
    Mod,
}

/// Something that cannot be undone, held until the player agrees.
pub struct Confirmation {
    pub question: String,
    pub verb: &'static str,
    pub act: Box<dyn FnOnce(&mut Session) + Send + Sync>,
}

/// Something that the player asked for, carried out once the frame is drawn.
pub enum Intent {
    Command(Command),
    CancelCreation,
    Confirm(Confirmation),
    /// `None` closes the panel.
    Open(Option<Panel>),
    Menu(Option<Page>),
    /// Opens the creation screen for this slot.
    Create(u32),
    FileRequest(FileRequest),
    Toast(String),
}

/// What every screen shares.
#[derive(Default)]
pub struct Shell {
    pub art: Art,
    pub forecaster: Forecaster,
    intents: Mutex<Vec<Intent>>,
}

impl Shell {
    /// Queues `intent` for the end of the frame.
    pub fn intend(&self, intent: Intent) {
        self.intents.lock().push(intent);
    }

    /// Empties the queue, oldest first.
    pub fn take_intents(&self) -> Vec<Intent> {
        std::mem::take(&mut *self.intents.lock())
    }

    /// Asks `question`, and runs `act` if the player presses the button labelled `verb`.
    pub fn confirm(
        &self,
        question: String,
        verb: &'static str,
        act: impl FnOnce(&mut Session) + Send + Sync + 'static,
    ) {
        self.intend(Intent::Confirm(Confirmation { question, verb, act: Box::new(act) }));
    }

    /// Pairs the textures with the content whose pictures they show.
    pub fn gallery<'a>(&'a self, content: &'a Content) -> Gallery<'a> {
        Gallery { art: &self.art, content }
    }
}

/// One game as it stands on this frame, read-only.
pub struct View<'a> {
    pub shell: &'a Shell,
    pub settings: &'a Settings,
    pub sim: &'a Sim,
    pub content: &'a Content,
    pub profile: &'a Profile,
    pub sheet: &'a Sheet,
    pub gallery: Gallery<'a>,
}

impl<'a> View<'a> {
    /// `sim` may be the real hero's or a copy, as in the Workshop.
    pub fn new(shell: &'a Shell, settings: &'a Settings, sim: &'a Sim) -> Self {
        let content = sim.content();
        Self {
            shell,
            settings,
            sim,
            content,
            profile: sim.profile(),
            sheet: sim.sheet(),
            gallery: shell.gallery(content),
        }
    }

    /// Queues a command. A refusal is shown as a toast.
    pub fn order(&self, command: Command) {
        self.shell.intend(Intent::Command(command));
    }

    /// Gives the command only once the player has agreed to `question`.
    pub fn order_if_sure(&self, question: String, verb: &'static str, command: Command) {
        self.shell.confirm(question, verb, |session| {
            if let Err(refusal) = session.command(command) {
                session.notices.push(words::refusal(refusal));
            }
        });
    }

    /// Asks for `panel` to take the place of the open one.
    pub fn open(&self, panel: Panel) {
        self.shell.intend(Intent::Open(Some(panel)));
    }

    /// A button that gives one command.
    pub fn button(&self, ui: &mut Ui, label: impl Into<String>, is_enabled: bool, command: Command) -> Response {
        let response = ui.add_enabled(is_enabled, Button::new(label.into()).wrap_mode(egui::TextWrapMode::Extend));
        if response.clicked() {
            self.order(command);
        }
        response
    }

    /// Writes `value` in the format that the player chose.
    pub fn number(&self, value: impl TryInto<i64>) -> String {
        words::number(value.try_into().unwrap_or(i64::MAX), self.settings.numbers)
    }

    /// The hero's class, in the race's colours and holding the style's weapon.
    pub fn hero_sprite(&self) -> Sprite {
        Sprite::of_hero(&self.profile.hero, self.sheet.style, self.content)
    }

    /// The element's colour, lightened for text.
    pub fn element_ink(&self, element: Id<Element>) -> egui::Color32 {
        self.content.elements.get(element).map_or(super::theme::TEXT, |element| super::theme::ink(element.colour))
    }

    /// A mod need not draw an icon for everything that it adds.
    fn first_drawn(&self, sprites: impl IntoIterator<Item = Sprite>) -> Sprite {
        sprites.into_iter().find(|sprite| sprite.exists(self.content)).unwrap_or_else(|| Sprite::icon("slots", "magic"))
    }

    /// A generic icon stands in if the content has none.
    pub fn element_icon(&self, element: Id<Element>) -> Sprite {
        self.first_drawn([Sprite::icon("elements", element)])
    }

    /// A generic icon stands in if the content has none.
    pub fn status_icon(&self, status: Id<Status>) -> Sprite {
        self.first_drawn([Sprite::icon("statuses", status)])
    }

    /// Falls back on the icon of the ability's first element.
    pub fn ability_icon(&self, ability: Id<Ability>) -> Sprite {
        let element = self.content.abilities.get(ability).and_then(|ability| ability.elements.keys().next());
        let fallback = element.map(|element| Sprite::icon("elements", element));
        self.first_drawn([Sprite::icon("abilities", ability)].into_iter().chain(fallback))
    }
}

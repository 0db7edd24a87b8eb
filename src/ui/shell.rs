//! What every screen shares: the device, pictures, forecasts, and the queue of what the player has asked for.

use std::ops::RangeInclusive;
use std::time::Duration;

use bevy::prelude::*;
use egui::mutex::Mutex;

use super::art::{Art, Gallery};
use super::device::Device;
use super::forecaster::Forecaster;
use super::frame::{DrawStep, DrawUi, FollowSession};
use super::gestures::{self, Opens};
use super::intents::{Confirmation, FileKind, FileRequest, Intent};
use crate::content::Content;
use crate::session::{CommandAnswered, ContentChanged, Game, HeroChanged, WallClock};
use crate::sim::{Command, Entry};

/// A command, with the question and the button's label if it has to be asked about whatever it costs.
pub type Order = (Command, Option<(String, String)>);

/// All of it can be used through a shared reference, so that a panel needs no more than that.
#[derive(Resource, Default)]
pub struct Shell {
    pub device: Device,
    pub art: Art,
    pub forecaster: Forecaster,
    intents: Mutex<Vec<Intent>>,
    orders: Mutex<Vec<Order>>,
}

/// An entry of the journal of the hero being played.
#[derive(Message)]
pub struct Happened(pub Entry);

/// Forecasts get a quarter of each frame, within these limits.
#[derive(Resource)]
pub struct ForecastBudget(pub RangeInclusive<Duration>);

impl Shell {
    /// Queues `intent` for the end of the frame.
    pub fn intend(&self, intent: Intent) {
        self.intents.lock().push(intent);
    }

    /// Empties the queue, oldest first.
    pub fn take_intents(&self) -> Vec<Intent> {
        std::mem::take(&mut *self.intents.lock())
    }

    /// Queues a command, which is weighed before it is given.
    pub fn order(&self, order: Order) {
        self.orders.lock().push(order);
    }

    /// Empties the queue of commands, oldest first.
    pub fn take_orders(&self) -> Vec<Order> {
        std::mem::take(&mut *self.orders.lock())
    }

    /// Makes `button` open the file picker.
    pub fn pick_file_on(&self, button: &egui::Response, kind: FileKind) {
        gestures::offer(button, Opens::Picker { kind });
        if button.clicked() {
            self.intend(Intent::File(FileRequest::PickFile(kind)));
        }
    }

    /// Asks `question`, and goes on to `then` if the player presses the button labelled `verb`.
    pub fn confirm(&self, question: String, verb: String, then: Intent) {
        self.intend(Intent::Confirm(Box::new(Confirmation { question, verb, then })));
    }

    /// Pairs the textures with the content whose pictures they show.
    pub fn gallery<'a>(&'a self, content: &'a Content) -> Gallery<'a> {
        Gallery { art: &self.art, content }
    }
}

/// A run condition for whatever holds ids, which another hero or other content would make wrong.
pub fn game_was_replaced(mut heroes: MessageReader<HeroChanged>, mut content: MessageReader<ContentChanged>) -> bool {
    heroes.read().count() + content.read().count() > 0
}

fn forget_pictures(mut shell: ResMut<Shell>) {
    shell.art = Art::default();
}

fn forget_forecasts(mut shell: ResMut<Shell>) {
    shell.forecaster = Forecaster::default();
}

fn forget_advice(mut answers: MessageReader<CommandAnswered>, mut shell: ResMut<Shell>) {
    for _ in answers.read().filter(|answered| answered.0.is_ok()) {
        shell.forecaster.forget_advice();
    }
}

/// Works on the forecasts that the last frame asked for.
fn work_on_forecasts(
    game: If<Res<Game>>,
    clock: Res<WallClock>,
    budget: Res<ForecastBudget>,
    mut shell: ResMut<Shell>,
) {
    shell.forecaster.work(&game.sim, (clock.frame / 4).clamp(*budget.0.start(), *budget.0.end()));
}

fn begin_frame(mut shell: ResMut<Shell>) {
    shell.art.begin_frame();
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shell>().add_message::<Happened>();
    app.insert_resource(ForecastBudget(Duration::from_millis(4)..=Duration::from_millis(50)));
    app.add_systems(
        PreUpdate,
        (
            forget_pictures.run_if(on_message::<ContentChanged>),
            forget_forecasts.run_if(game_was_replaced),
            forget_advice,
        )
            .in_set(FollowSession),
    );
    app.add_systems(Update, work_on_forecasts);
    app.add_systems(DrawUi, begin_frame.in_set(DrawStep::Prepare));
}

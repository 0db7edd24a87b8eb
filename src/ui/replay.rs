//! Watching a kept fight again, in a dialog over whatever offered it.

use std::sync::Arc;

use bevy::prelude::*;
use egui::{RichText, Ui};

use super::arena::Arena;
use super::dialogs;
use super::frame::{DrawStep, DrawUi, FollowSession, Root};
use super::intents::Intent;
use super::log::Log;
use super::shell::{Shell, game_was_replaced};
use super::theme::GOLD;
use super::view::View;
use super::widgets::{self, note};
use crate::content::Id;
use crate::content::defs::Mob;
use crate::save::Seen;
use crate::session::{Game, Settings, WallClock};
use crate::sim::Sim;
use crate::sim::story::Replay;
use crate::words;

/// A slow frame slows the fight, so that none of it is missed.
const LONGEST_FRAME_MS: u64 = 250;
const LOG_HEIGHT: f32 = 170.0;

/// The replay on show, if one is.
#[derive(Resource, Default)]
struct Theatre(Option<Showing>);

struct Showing {
    replay: Arc<Replay>,
    /// `None` if it needs a mod that is off.
    sim: Option<Sim>,
    /// Whether the fight still ends as it did.
    is_faithful: bool,
    arena: Arena,
    log: Log,
}

/// A button for each replay that there is of `boss`.
pub fn buttons(ui: &mut Ui, view: &View, boss: Id<Mob>) {
    let replays = view.profile.replays;
    ui.horizontal_wrapped(|ui| {
        button(ui, view, &tr!("Watch the win"), replays.wins.get(&boss));
        button(ui, view, &tr!("Watch the last loss"), replays.losses.get(&boss));
    });
}

/// Draws nothing without a replay.
pub fn button(ui: &mut Ui, view: &View, text: &str, replay: Option<&Arc<Replay>>) {
    let Some(replay) = replay else { return };
    if widgets::tool(ui, text, &format!("{text}: {}", boss_name(replay, view)), true) {
        view.shell.intend(Intent::Watch(replay.clone()));
    }
}

fn boss_name(replay: &Replay, view: &View) -> String {
    replay.opening.encounter.boss().map_or("", |boss| view.content.name(boss.mob)).to_owned()
}

impl Showing {
    fn new(replay: Arc<Replay>, game: &Sim) -> Self {
        let begin = || Sim::replaying(game.content(), &replay.opening, game.profile());
        let is_faithful = begin().is_some_and(|mut sim| sim.finish() == replay.finish);
        Self { sim: begin(), is_faithful, replay, arena: Arena::default(), log: Log::default() }
    }

    fn show(&mut self, ui: &mut Ui, shell: &Shell, settings: &Settings, game: &Game) {
        let (Replay { opening, finish }, real) = (&*self.replay, View::new(shell, settings, &game.sim, &game.seen));
        let boss = boss_name(&self.replay, &real);
        let title = if finish.won { tr!("The win over {boss}", boss) } else { tr!("The loss to {boss}", boss) };
        ui.label(widgets::title(title, 17.0).color(GOLD));
        let ago = words::duration(game.sim.now_ms().saturating_sub(opening.at_ms));
        note(
            ui,
            tr!(
                "A replay from {ago} ago, at level {level}. It took {duration}.",
                ago,
                level = opening.level,
                duration = words::duration(finish.duration_ms)
            ),
        );
        let Some(sim) = &mut self.sim else {
            ui.label(tr!("It cannot be shown, since it needs a mod that is off."));
            return;
        };
        if !self.is_faithful {
            ui.label(
                RichText::new(tr!("The game's content has changed since, so this is not quite how it went."))
                    .color(GOLD),
            );
        }
        let (entries, seen) = (sim.take_entries(), Seen::default());
        let view = View::new(shell, settings, sim, &seen);
        for entry in &entries {
            self.arena.note(entry, &view);
            self.log.note(entry, &view);
        }
        self.arena.show(ui, &view, (ui.available_width() * 0.75).min(290.0));
        ui.allocate_ui(egui::vec2(ui.available_width(), LOG_HEIGHT), |ui| self.log.show(ui, &view));
    }
}

fn open_replays(mut intents: MessageReader<Intent>, game: If<Res<Game>>, mut theatre: ResMut<Theatre>) {
    for intent in intents.read() {
        if let Intent::Watch(replay) = intent {
            theatre.0 = Some(Showing::new(replay.clone(), &game.sim));
        }
    }
}

fn close_replay(mut theatre: ResMut<Theatre>) {
    theatre.0 = None;
}

fn play_replay(clock: Res<WallClock>, mut last_ms: Local<u64>, mut theatre: ResMut<Theatre>) {
    let passed_ms = clock.now_ms.saturating_sub(std::mem::replace(&mut last_ms, clock.now_ms));
    if let Some(sim) = theatre.0.as_mut().and_then(|showing| showing.sim.as_mut()) {
        sim.replay_on(passed_ms.min(LONGEST_FRAME_MS));
    }
}

fn draw_replay(
    root: Res<Root>,
    shell: Res<Shell>,
    settings: Res<Settings>,
    game: If<Res<Game>>,
    mut theatre: ResMut<Theatre>,
) {
    let Some(showing) = &mut theatre.0 else { return };
    let (mut is_closed, mut is_restarted) = (false, false);
    let footer = |ui: &mut Ui| {
        widgets::split(
            ui,
            |ui| is_restarted = ui.button(tr!("Watch again")).clicked(),
            |ui| is_closed = ui.button(tr!("Close the replay")).clicked(),
        );
    };
    let is_dismissed =
        dialogs::with_footer(&root, "replay", 720.0, |ui| showing.show(ui, &shell, &settings, &game), footer);
    if is_restarted {
        shell.intend(Intent::Watch(showing.replay.clone()));
    } else if is_closed || is_dismissed {
        theatre.0 = None;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Theatre>();
    app.add_systems(
        PreUpdate,
        (close_replay.run_if(game_was_replaced), open_replays, play_replay).chain().in_set(FollowSession),
    );
    app.add_systems(DrawUi, draw_replay.in_set(DrawStep::Replay));
}

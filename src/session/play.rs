//! Moves the hero's game along with the wall clock, and gives it the player's choices.

use std::time::Duration;

use bevy::prelude::*;

use super::{Autosave, Game, Notices, SessionStep, Storage, WallClock};
use crate::content::defs::Panel;
use crate::sim::{Command, Refusal};
use crate::words;

/// Something that the player does with the hero being played.
#[derive(Message, Clone, Debug)]
pub enum PlayRequest {
    Command(Command),
    MarkSeen(Panel),
    MarkEndingSeen,
    /// The summary of time away has been read.
    CloseSummary,
    /// Stops waiting for the mods that the hero was played with.
    GoOnWithoutMods,
}

/// What came of a [`PlayRequest::Command`].
#[derive(Message)]
pub struct CommandAnswered(pub Result<(), Refusal>);

/// How much of a frame may go to playing time away.
#[derive(Resource)]
pub struct CatchUpBudget(pub Duration);

fn obey_player(
    mut requests: MessageReader<PlayRequest>,
    mut game: If<ResMut<Game>>,
    storage: Res<Storage>,
    clock: Res<WallClock>,
    mut notices: ResMut<Notices>,
    mut autosave: ResMut<Autosave>,
    mut answered: MessageWriter<CommandAnswered>,
) {
    for request in requests.read() {
        match request {
            PlayRequest::Command(command) => {
                if matches!(command, Command::Retire(_))
                    && let Err(error) = storage.slot(game.slot).keep_before_retiring(&game.to_save(), clock.now_ms)
                {
                    notices.0.push(tr!(
                        "Your hero has not retired, because no backup could be made first: {error}.",
                        error = error.to_string()
                    ));
                    continue;
                }
                answered.write(CommandAnswered(game.sim.command(command.clone())));
            }
            PlayRequest::MarkSeen(panel) => {
                game.seen.panels.insert(*panel);
            }
            PlayRequest::MarkEndingSeen => game.seen.ending = true,
            PlayRequest::CloseSummary => game.summary = None,
            PlayRequest::GoOnWithoutMods => game.go_on_without_mods(),
        }
        autosave.has_unsaved_choice = true;
    }
}

fn play_owed_time(
    mut game: If<ResMut<Game>>,
    clock: Res<WallClock>,
    budget: Res<CatchUpBudget>,
    mut notices: ResMut<Notices>,
) {
    game.play_until(clock.now_ms, budget.0);
    if game.withheld_ms > 0 {
        let duration = words::duration(std::mem::take(&mut game.withheld_ms));
        notices
            .0
            .push(tr!("The clock had been set back, so {duration} of its jump forward is not time away.", duration));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(CatchUpBudget(Duration::MAX));
    app.add_message::<PlayRequest>().add_message::<CommandAnswered>();
    // A choice is about what the last frame showed, so it comes before any more time is played or the hero changes.
    app.add_systems(PreUpdate, obey_player.after(SessionStep::Outside).before(SessionStep::Settings));
    app.add_systems(PreUpdate, play_owed_time.in_set(SessionStep::Play));
}

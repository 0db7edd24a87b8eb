//! How the hero is doing, in one line, for a player who is looking at something else.

use bevy::prelude::*;

use super::goal;
use super::todo::Todo;
use super::view::Viewer;
use crate::session::Game;

/// It changes only when its words do.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Headline {
    /// For a browser's tab.
    pub title: String,
    /// Whether the hero gets no further without the player.
    pub is_held_up: bool,
}

impl Default for Headline {
    fn default() -> Self {
        Self { title: "Everdelve".to_owned(), is_held_up: false }
    }
}

fn write_headline(viewer: Viewer, mut headline: ResMut<Headline>) {
    let view = viewer.view();
    let is_held_up = Todo::all(&view).iter().any(|todo| todo.holds_hero_up());
    let mark = if is_held_up { "(!) " } else { "" };
    let level = tr!("Level {level}", level = view.profile.hero.level);
    let title = format!("{mark}{level} · {} · Everdelve", goal::whereabouts(&view));
    headline.set_if_neq(Headline { title, is_held_up });
}

fn clear_headline(mut headline: ResMut<Headline>) {
    headline.set_if_neq(Headline::default());
}

/// Time away passes through walls that are long gone, and a hero who waits for a mod may be nowhere.
fn is_up_to_date(game: Option<Res<Game>>) -> bool {
    game.is_some_and(|game| game.catching_up().is_none() && game.missing().is_empty())
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Headline>();
    app.add_systems(
        Update,
        (write_headline.run_if(is_up_to_date), clear_headline.run_if(not(resource_exists::<Game>))),
    );
}

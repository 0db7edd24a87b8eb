//! The content, as systems ask for it.

use std::ops::Deref;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::content::Content;

/// The base game and its mods. It never changes in a world: other content means a new [`Sim`](super::Sim).
#[derive(Resource)]
pub struct LoadedContent(pub Arc<Content>);

/// Reads [`LoadedContent`]. Nearly every system does, so each keeps its own handle instead of fetching it every time.
#[derive(SystemParam)]
pub struct GameContent<'s>(Local<'s, ContentHandle>);

pub struct ContentHandle(Arc<Content>);

impl FromWorld for ContentHandle {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<LoadedContent>().0.clone())
    }
}

impl Deref for GameContent<'_> {
    type Target = Content;

    fn deref(&self) -> &Content {
        &self.0.0
    }
}

//! What a screen reader says unasked: the events that matter, a few at a time, and never single hits.

use std::collections::BTreeMap;

use bevy::prelude::*;
use egui::accesskit::{Live, Role};

use crate::session::{Game, WallClock};
use crate::sim::{Event, Happening, MINUTE_MS};
use crate::ui::frame::{DrawStep, DrawUi, Root};
use crate::ui::intents::Intent;
use crate::ui::notices::Toasted;
use crate::ui::shell::Happened;
use crate::ui::view::Viewer;
use crate::ui::{event_line, panels};
use crate::words;

/// Events wait this long after the last news, which leaves time to read that out.
const PAUSE_MS: u64 = 6000;
/// A hero who farms one boss would otherwise be heard of all the time.
const REPEAT_MS: u64 = 10 * MINUTE_MS;
const MOST_AT_ONCE: usize = 4;

/// Of the live region.
pub fn news_id() -> egui::Id {
    egui::Id::new("news")
}

#[derive(Resource, Default)]
struct News {
    said: String,
    said_ms: u64,
    waiting: Vec<String>,
    /// When each recent sentence was queued.
    recent: BTreeMap<String, u64>,
}

fn matters(event: &Event) -> bool {
    match event {
        Event::ItemFound { worn, .. } => *worn,
        Event::LostToMob { .. }
        | Event::HuntLost { .. }
        | Event::DungeonDisplaced { .. }
        | Event::DoorTaken { .. }
        | Event::StepEnded { .. } => false,
        _ => true,
    }
}

fn queue_events(mut happened: MessageReader<Happened>, viewer: Viewer, clock: Res<WallClock>, mut news: ResMut<News>) {
    for Happened(entry) in happened.read() {
        if let Happening::Event(event) = &entry.what
            && matters(event)
            && let Some((text, _)) = event_line::of(event, &viewer.view())
        {
            news.recent.retain(|_, at_ms| clock.now_ms.abs_diff(*at_ms) < REPEAT_MS);
            if !news.recent.contains_key(&text) {
                news.recent.insert(text.clone(), clock.now_ms);
                news.waiting.push(text);
            }
        }
    }
}

/// An answer to something that the player did is said at once.
fn say_next(
    mut toasts: MessageReader<Toasted>,
    mut intents: MessageReader<Intent>,
    clock: Res<WallClock>,
    mut news: ResMut<News>,
) {
    let opened = intents.read().filter_map(|intent| match *intent {
        Intent::Open(Some(panel)) => Some(format!("{}: {}", panels::Group::of(panel).name(), words::panel_name(panel))),
        _ => None,
    });
    if let Some(answer) = opened.chain(toasts.read().map(|toast| toast.0.clone())).last() {
        news.said = answer;
        news.said_ms = clock.now_ms;
    } else if clock.now_ms.abs_diff(news.said_ms) >= PAUSE_MS && !(news.waiting.is_empty() && news.said.is_empty()) {
        let waiting = std::mem::take(&mut news.waiting);
        news.said = waiting[waiting.len().saturating_sub(MOST_AT_ONCE)..].join(". ");
        news.said_ms = clock.now_ms;
    }
}

fn draw_live_region(root: Res<Root>, news: Res<News>) {
    root.ctx().accesskit_node_builder(news_id(), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(news.said.as_str());
    });
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<News>();
    app.add_systems(Update, (queue_events.run_if(resource_exists::<Game>), say_next).chain());
    app.add_systems(DrawUi, draw_live_region.in_set(DrawStep::Intents));
}

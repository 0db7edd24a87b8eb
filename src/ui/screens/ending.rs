//! The end of the campaign, shown once.

use bevy::prelude::*;
use egui::{Color32, Rect, Sense, Vec2, vec2};

use super::Screen;
use crate::session::PlayRequest;
use crate::ui::art::Sprite;
use crate::ui::dialogs;
use crate::ui::frame::{DrawStep, DrawUi, Root};
use crate::ui::intents::Intent;
use crate::ui::theme::GOLD;
use crate::ui::view::Viewer;
use crate::ui::widgets::{self, card, fact};
use crate::words;

/// Draws nothing until the campaign is won and the summary of time away is read, or once the player has walked on.
fn draw_ending(root: Res<Root>, viewer: Viewer) {
    let view = viewer.view();
    let is_due = !view.seen.ending && viewer.game.summary.is_none();
    let records = view.profile.records;
    let Some(cleared_ms) = records.campaign_cleared_ms.filter(|_| is_due) else { return };
    let Some((zone, ending)) = view.content.zones.values().find_map(|zone| Some((zone, zone.ending.as_ref()?))) else {
        return;
    };
    let is_read = dialogs::ending_in(&root, "ending", 520.0, widgets::primary(tr!("Walk on")), |ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 190.0), Sense::hover());
        view.gallery.paint_cover(ui.painter(), &Sprite::plain(zone.backdrop), rect, 8, Color32::WHITE);
        view.gallery.paint(
            ui.painter(),
            &view.hero_sprite(),
            Rect::from_center_size(rect.center() + vec2(0.0, 22.0), Vec2::splat(130.0)),
            Color32::WHITE,
        );
        ui.label(widgets::title(tr!("{zone} has fallen", zone = zone.name), 24.0).color(GOLD));
        ui.label(ending);
        card(ui, |ui| {
            fact(ui, trc!("before a length of time", "The journey took"), words::duration(cleared_ms));
            for (name, count) in [
                (tr!("Kills"), records.kills),
                (tr!("Bosses beaten"), records.bosses),
                (tr!("Fights lost"), records.deaths),
                (tr!("Prestiges"), view.profile.legacy.rank.into()),
            ] {
                fact(ui, name, view.number(count));
            }
        });
    });
    if is_read {
        view.shell.intend(Intent::Play(PlayRequest::MarkEndingSeen));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawUi, draw_ending.run_if(in_state(Screen::Playing)).in_set(DrawStep::Overlay));
}

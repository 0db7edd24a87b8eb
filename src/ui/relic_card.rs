//! A relic as a tile, a meter and a description.

use egui::{Color32, Response, RichText, Sense, StrokeKind, Ui, Vec2, vec2};

use super::theme::{self, ARCANE, GOLD, MUTED, NIGHT, TEXT};
use super::view::View;
use super::widgets::{self, note};
use super::{bonus_card, plan_card};
use crate::analysis::Errand;
use crate::content::defs::Relic;
use crate::content::{Id, MobSource, Owner};

/// The side of a relic's square, in points.
pub const TILE: f32 = 56.0;

fn kills(relic: &Relic, view: &View) -> (u64, u64) {
    (view.profile.records.slain_count(relic.from).min(relic.kills.into()), relic.kills.into())
}

/// One that is earned has a dot for each tier, and a tick if it is worn. One that is not is dim, with its kills along the bottom.
pub fn tile(ui: &mut Ui, view: &View, id: Id<Relic>) -> Response {
    let (relic, tier) = (&view.content.relics[id], view.profile.relics.tier(id, view.content));
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(TILE), Sense::hover());
    let response = widgets::hotspot(ui, rect, id, &relic.name);
    let painter = ui.painter();
    let is_worn = view.sheet.build.relic_ids().contains(&id);
    let edge = match tier {
        _ if response.hovered() => (2.0, TEXT),
        Some(_) if is_worn => (2.0, GOLD),
        Some(_) => (1.0, ARCANE),
        None => (1.0, theme::RAISED),
    };
    painter.rect(rect, 8, if tier.is_some() { theme::RAISED } else { NIGHT }, edge, StrokeKind::Inside);
    let tint = if tier.is_some() { Color32::WHITE } else { Color32::from_gray(85) };
    view.gallery.paint(painter, &view.owner_icon(Owner::Relic(id)), rect.shrink(6.0), tint);
    for dot in 0..tier.unwrap_or(0) {
        painter.circle(rect.min + vec2(7.0 + dot as f32 * 7.0, 7.0), 2.5, GOLD, (1.0, NIGHT));
    }
    if is_worn {
        let font = egui::FontId::proportional(11.0);
        widgets::outlined(
            painter,
            rect.max - Vec2::splat(3.0),
            egui::Align2::RIGHT_BOTTOM,
            super::icon::CHECK_FAT,
            font,
            GOLD,
        );
    }
    if tier.is_none() {
        let (done, needed) = kills(relic, view);
        let strip = rect.shrink(4.0).with_min_y(rect.bottom() - 8.0);
        widgets::fill_bar(painter, strip, done as f32 / needed as f32, ARCANE);
    }
    super::access::describe(&response, || match tier {
        Some(tier) if is_worn => trc!("a relic", "worn, tier {tier}", tier),
        Some(tier) => trc!("a relic", "tier {tier}", tier),
        None => trc!("a relic", "not earned"),
    });
    response.on_hover_text(&relic.name)
}

/// How near it is to being earned.
pub fn meter(ui: &mut Ui, view: &View, relic: &Relic) {
    let (done, needed) = kills(relic, view);
    widgets::bar(
        ui,
        done,
        needed,
        &tr!("{mob}: {slain} of {needed} slain", mob = view.content.name(relic.from), slain = done, needed),
    );
}

/// The button that has the plan get it, if the hero lacks it and can go there.
pub fn errand(ui: &mut Ui, view: &View, id: Id<Relic>) {
    if !view.profile.relics.0.contains_key(&id) && view.profile.can_reach(view.content.relics[id].from, view.content) {
        plan_card::errand_button(ui, view, Errand::Relic(id));
    }
}

/// Its picture and name, and what each tier does. Tiers that are not reached are muted.
pub fn describe(ui: &mut Ui, view: &View, id: Id<Relic>) {
    let (relic, reached) = (&view.content.relics[id], view.profile.relics.tier(id, view.content).unwrap_or(0));
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.horizontal_top(|ui| {
        view.gallery.show(ui, &view.owner_icon(Owner::Relic(id)), 64.0);
        ui.vertical(|ui| {
            ui.label(widgets::title(&relic.name, 16.0).color(GOLD));
            note(ui, &relic.description);
        });
    });
    for &(tier, ref bonus) in &relic.tiers {
        let heading = if tier == 1 { tr!("Tier {tier}", tier) } else { tr!("Tier {tier} adds", tier) };
        ui.label(widgets::title(heading, 13.0).color(if tier <= reached { GOLD } else { MUTED }));
        ui.scope(|ui| {
            ui.visuals_mut().override_text_color = (tier > reached.max(1)).then_some(MUTED);
            bonus_card::lines(ui, bonus, view.content);
        });
    }
    bonus_card::terms(ui, relic.tiers.values(), view.content);
}

/// The relics whose mob lives where `is_here` says.
pub fn found_in<'a>(
    view: &View<'a>,
    is_here: impl Fn(&MobSource) -> bool,
) -> impl Iterator<Item = (Id<Relic>, &'a Relic)> {
    let content = view.content;
    content.relics.iter().filter(move |(_, relic)| content.sources().get(&relic.from).is_some_and(&is_here))
}

/// A row for each relic that a place offers, with its meter.
pub fn on_offer(ui: &mut Ui, view: &View, is_here: impl Fn(&MobSource) -> bool) {
    for (id, relic) in found_in(view, is_here) {
        ui.horizontal(|ui| {
            widgets::explain(tile(ui, view, id), |ui| describe(ui, view, id));
            ui.vertical(|ui| {
                ui.label(widgets::title(tr!("Relic: {relic}", relic = relic.name), 14.0));
                if view.profile.relics.0.contains_key(&id) {
                    ui.label(RichText::new(trc!("a relic", "Earned")).color(theme::GOOD));
                } else {
                    meter(ui, view, relic);
                    errand(ui, view, id);
                }
            });
        });
    }
}

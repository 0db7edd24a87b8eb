//! The backdrop, the weather of the rooms, and the hour.

use egui::{Align2, Color32, FontId, Rect, Shape, Ui, Vec2, pos2, vec2};

use super::canvas::Canvas;
use crate::analysis::FarmingPlace;
use crate::content::Id;
use crate::content::defs::{Bonus, Picture, Weather};
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::Site;
use crate::ui::art::{BACKDROP_SHAPE, Sprite};
use crate::ui::icon;
use crate::ui::theme::{self, NIGHT, TEXT};
use crate::ui::view::View;
use crate::ui::widgets::{self, explain, hotspot};
use crate::words;

/// Each layer, the layers that it hides, and how far it sways.
const LAYERS: [([&str; 2], f32); 3] = [(["mid", "near"], 0.012), (["far", "near"], 0.005), (["far", "mid"], 0.0)];

fn backdrop(view: &View) -> Id<Picture> {
    let (content, fight) = (view.content, view.sim.fight());
    let last_fought =
        fight.encounter.foes.first().filter(|_| !fight.is_left() && content.zones.contains(fight.encounter.zone));
    let fought_on =
        if let (Some(_), Site::Deep(floor)) = (last_fought, fight.encounter.site) { Some(floor) } else { None };
    let floor = fought_on.or(view.profile.deep.descent.as_ref().map(|descent| descent.floor));
    if let Some(floor) = floor.and_then(|floor| content.floor(floor)) {
        return content.strata[floor.flight.stratum].backdrop;
    }
    let place = match (last_fought, fight.encounter.site) {
        _ if view.profile.dungeons.current.is_some() => return content.rules().dungeons.backdrop,
        (Some(_), Site::Dungeon) => return content.rules().dungeons.backdrop,
        (Some(_), Site::Ground(ground)) if content.grounds.contains(ground) => FarmingPlace::Ground(ground),
        (Some(foe), _) => FarmingPlace::Subzone(CampaignPlace { zone: fight.encounter.zone, depth: foe.depth }),
        (None, _) => FarmingPlace::of(view.sim),
    };
    match place {
        FarmingPlace::Ground(ground) => content.grounds[ground].backdrop,
        FarmingPlace::Subzone(place) => place.subzone(content).backdrop.unwrap_or(content.zones[place.zone].backdrop),
    }
}

fn is_night(canvas: &Canvas) -> bool {
    canvas.view.content.rules().fights.is_night(canvas.now_ms)
}

/// Paints the backdrop's swaying layers, whose night fades in over their day.
pub fn behind(canvas: &Canvas) {
    let rect = canvas.rect;
    let picture = backdrop(canvas.view);
    let size = BACKDROP_SHAPE * (rect.size() / BACKDROP_SHAPE).max_elem() * 1.03;
    let dusk = canvas.painter.ctx().animate_bool_with_time(egui::Id::new("night"), is_night(canvas), 4.0);
    let tint = Color32::WHITE.lerp_to_gamma(Color32::from_rgb(0x80, 0x88, 0xc4), dusk);
    canvas.painter.rect_filled(rect, 0, NIGHT);
    for (hidden, sway) in LAYERS {
        let corner =
            pos2(rect.center().x - size.x / 2.0 + canvas.wave(24_000, 0.0) * sway * size.x, rect.bottom() - size.y);
        let paint = |is_night, tint| {
            let sprite = Sprite::of_scenery(picture, &hidden, is_night);
            canvas.view.gallery.paint(&canvas.painter, &sprite, Rect::from_min_size(corner, size), tint);
        };
        if dusk < 1.0 {
            paint(false, tint);
        }
        if dusk > 0.0 {
            paint(true, tint.gamma_multiply(dusk));
        }
    }
}

/// A number from 0 to 1 that looks random and is the same on every frame.
pub fn scatter(seed: u64, index: u32) -> f32 {
    (xxhash_rust::xxh64::xxh64(&index.to_le_bytes(), seed) % 1000) as f32 / 1000.0
}

fn weather(canvas: &Canvas, kind: Weather, colour: Color32, seed: u64) {
    canvas.painter.rect_filled(canvas.rect, 0, colour.gamma_multiply(0.13));
    let pale = colour.lerp_to_gamma(Color32::WHITE, 0.6).gamma_multiply(0.55);
    let (count, quickest_ms) = match kind {
        Weather::Motes => (22, 6000),
        Weather::Snow => (40, 5000),
        Weather::Rain => (70, 600),
        Weather::Wind => (14, 900),
    };
    for index in (0..count).filter(|_| canvas.motion > 0.0) {
        let period_ms = quickest_ms + quickest_ms * u64::from(index) / u64::from(count);
        let gone = ((canvas.now_ms % period_ms) as f32 / period_ms as f32 + scatter(seed, index)).fract();
        let lane = scatter(seed + 1, index);
        let size = 1.0 + scatter(seed + 2, index) * 2.0;
        let speck = |height: f32| {
            let sway = vec2(canvas.wave(3000, index as f32) * 6.0, 0.0);
            Shape::circle_filled(canvas.rect.lerp_inside(vec2(lane, height)) + sway, size, pale)
        };
        let streak = |place: Vec2, trail: Vec2| {
            let head = canvas.rect.lerp_inside(place);
            Shape::line_segment([head, head + trail * size], (1.4, pale))
        };
        canvas.painter.add(match kind {
            Weather::Motes => speck(1.0 - gone),
            Weather::Snow => speck(gone),
            Weather::Rain => streak(vec2(lane + (0.5 - gone) * 0.06, gone), vec2(1.5, -8.0)),
            Weather::Wind => streak(vec2(1.0 - gone * 1.1, lane), vec2(28.0, 0.0)),
        });
    }
}

/// Paints each room's weather, and the chips that name the hour and the rooms.
pub fn in_front(canvas: &Canvas, ui: &Ui) {
    let view = canvas.view;
    let mut corner = canvas.rect.min + Vec2::splat(8.0);
    let mut chip = |text: String| {
        let galley = canvas.painter.layout_no_wrap(text.clone(), FontId::proportional(12.0), TEXT);
        let rect = Align2::LEFT_TOP.anchor_size(corner, galley.size() + vec2(14.0, 8.0));
        canvas.painter.rect_filled(rect, 11, NIGHT.gamma_multiply(0.75));
        canvas.painter.galley(rect.min + vec2(7.0, 4.0), galley, TEXT);
        corner.x = rect.right() + 4.0;
        hotspot(ui, rect, &text, &text)
    };
    let hour = if is_night(canvas) {
        format!("{} {}", icon::MOON_STARS, trc!("time of day", "Night"))
    } else {
        format!("{} {}", icon::SUN, trc!("time of day", "Day"))
    };
    explain(chip(hour), |ui| {
        widgets::note(ui, tr!("Day and night take turns. Some elements and relics are stronger at night."))
    });
    let fight = view.sim.fight();
    if !fight.is_left() && !fight.encounter.perils.is_empty() {
        let perils = tr!("Perils {level}", level = fight.encounter.peril_level());
        explain(chip(format!("{} {perils}", icon::FIRE)), |ui| {
            widgets::note(ui, words::perils(&fight.encounter.perils, view.content))
        });
    }
    let rooms = fight.rooms().iter().filter_map(|&room| view.content.rooms.get(room));
    for (index, room) in rooms.enumerate() {
        if let Some(tint) = room.tint {
            weather(canvas, room.weather, theme::colour(tint), index as u64 * 3);
        }
        explain(chip(room.name.clone()), |ui| {
            ui.label(&room.description);
            let aura = Bonus { resist: room.aura.clone(), ..Bonus::default() };
            widgets::note(ui, words::bonus_lines(&aura, view.content, view.settings.numbers).join("\n"));
        });
    }
}

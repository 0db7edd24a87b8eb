//! The world map: a road through every zone, with its gates and hunting grounds.

use egui::{Align2, Color32, FontId, Key, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::tab::{PanelUi, Tab};
use crate::analysis::FarmingPlace;
use crate::content::defs::{Panel, Zone};
use crate::content::{Id, MobSource, Owner};
use crate::sim::Command;
use crate::sim::campaign::CampaignPlace;
use crate::ui::access;
use crate::ui::art::Sprite;
use crate::ui::dialogs;
use crate::ui::theme::{self, GOLD, GOOD, MUTED, NIGHT, TEXT};
use crate::ui::view::View;
use crate::ui::widgets::{self, hotspot, note, outlined};
use crate::ui::{forecast_card, icon, relic_card};
use crate::words;

const BAND_HEIGHT: f32 = 132.0;
const STOP_RADIUS: f32 = 22.0;

/// Scrolls to the hero's zone, and remembers the place whose dialog is open.
#[derive(Default)]
pub struct MapPanel {
    chosen: Option<FarmingPlace>,
    /// The zone that the map was last scrolled to.
    followed: Option<Id<Zone>>,
}

fn is_open(place: FarmingPlace, view: &View) -> bool {
    match place {
        FarmingPlace::Subzone(place) => view.profile.is_open(place, view.content),
        FarmingPlace::Ground(ground) => view.profile.is_ground_open(ground, view.content),
    }
}

/// A subzone stands for its whole zone, with the zone's dungeons.
fn is_home(place: FarmingPlace, source: &MobSource) -> bool {
    match place {
        FarmingPlace::Subzone(place) => source.ground.is_none() && source.zone == place.zone,
        FarmingPlace::Ground(ground) => source.ground == Some(ground),
    }
}

/// The relics that `place` offers, leftwards from `corner`. Those that are earned are ticked.
fn relic_marks(ui: &Ui, view: &View, place: FarmingPlace, corner: Pos2) {
    const SIDE: f32 = 30.0;
    for (index, (id, _)) in relic_card::found_in(view, |source| is_home(place, source)).enumerate() {
        let rect = Align2::RIGHT_TOP.anchor_size(corner - vec2(index as f32 * (SIDE + 2.0), 0.0), Vec2::splat(SIDE));
        ui.painter().rect_filled(rect, 6, NIGHT.gamma_multiply(0.7));
        view.gallery.paint(ui.painter(), &view.owner_icon(Owner::Relic(id)), rect.shrink(2.0), Color32::WHITE);
        if view.profile.relics.0.contains_key(&id) {
            outlined(
                ui.painter(),
                rect.right_bottom(),
                Align2::RIGHT_BOTTOM,
                icon::CHECK_FAT,
                FontId::proportional(12.0),
                GOOD,
            );
        }
    }
}

/// Gives whether the player set out.
fn details(ui: &mut Ui, view: &View, place: FarmingPlace) -> bool {
    let content = view.content;
    let (backdrop, description, rank, rooms) = match place {
        FarmingPlace::Subzone(place) => {
            let zone = &content.zones[place.zone];
            let subzone = place.subzone(content);
            (
                subzone.backdrop.unwrap_or(zone.backdrop),
                &zone.description,
                zone.rank,
                [&zone.rooms[..], &subzone.rooms].concat(),
            )
        }
        FarmingPlace::Ground(id) => (
            content.grounds[id].backdrop,
            &content.grounds[id].description,
            content.grounds[id].rank,
            content.grounds[id].rooms.clone(),
        ),
    };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 110.0), Sense::hover());
    view.gallery.paint_cover(ui.painter(), &Sprite::plain(backdrop), rect, 8, Color32::WHITE);
    outlined(
        ui.painter(),
        rect.left_bottom() + vec2(10.0, -8.0),
        Align2::LEFT_BOTTOM,
        &words::place_name(place, view.content),
        theme::display((rect.width() / 21.0).min(20.0)),
        TEXT,
    );
    ui.label(description);
    for &room in &rooms {
        note(ui, format!("{}: {}", content.name(room), content.rooms[room].description));
    }
    relic_card::on_offer(ui, view, |source| is_home(place, source));
    if !is_open(place, view) {
        let needs = if rank > view.profile.legacy.rank {
            tr!("It opens at prestige {rank}.", rank)
        } else {
            tr!("It opens as you beat the bosses on the road to it.")
        };
        ui.label(format!("{} {needs}", icon::LOCK_SIMPLE));
        return false;
    }
    forecast_card::hourly(ui, view, place);
    if let FarmingPlace::Subzone(place) = place {
        widgets::card(ui, |ui| forecast_card::boss_odds(ui, view, &place.boss(content, view.profile.campaign.cycle)));
    }
    let ways = match place {
        FarmingPlace::Subzone(subzone) => {
            vec![(tr!("Travel here"), Command::Travel(subzone)), (tr!("Farm here"), place.command())]
        }
        FarmingPlace::Ground(_) => vec![(tr!("Hunt here"), place.command())],
    };
    let mut has_left = false;
    ui.horizontal_wrapped(|ui| {
        for (label, command) in ways {
            if ui.add(widgets::primary(label)).clicked() {
                view.order(command);
                has_left = true;
            }
        }
    });
    has_left
}

/// In this run. Nothing opens past a gate, so there any win counts.
fn is_beaten(place: CampaignPlace, view: &View) -> bool {
    let (profile, content) = (view.profile, view.content);
    match profile.way_on(place, content).and(place.next(content)) {
        Some(next) => profile.is_open(next, content),
        None => profile.is_open(place, content) && profile.records.slain_count(place.subzone(content).boss) > 0,
    }
}

impl MapPanel {
    fn stop(&mut self, ui: &Ui, view: &View, place: CampaignPlace, at: Pos2) {
        let content = view.content;
        let painter = ui.painter();
        let choice = FarmingPlace::Subzone(place);
        let subzone = place.subzone(content);
        let rect = Rect::from_center_size(at, Vec2::splat(STOP_RADIUS * 2.0));
        let response = hotspot(ui, rect, (place.zone, place.depth), &subzone.name).on_hover_text(&subzone.name);
        let is_beaten = is_beaten(place, view);
        access::describe(&response, || match is_open(choice, view) {
            _ if FarmingPlace::of(view.sim) == choice => trc!("state of a stop on the map", "you are here"),
            true if is_beaten => trc!("state of a stop on the map", "beaten"),
            true => trc!("state of a stop on the map", "open"),
            false => trc!("state of a stop on the map", "locked"),
        });
        let (edge, tint) = if is_open(choice, view) {
            (if is_beaten { GOOD } else { GOLD }, Color32::WHITE)
        } else {
            (MUTED, Color32::from_black_alpha(230))
        };
        painter.circle(at, STOP_RADIUS, theme::RAISED, (if response.hovered() { 3.5 } else { 2.0 }, edge));
        view.gallery.paint(
            painter,
            &Sprite::of_look(&content.mobs[subzone.boss].look),
            rect.shrink(2.0).translate(vec2(0.0, -3.0)),
            tint,
        );
        if is_beaten {
            outlined(
                painter,
                rect.right_bottom(),
                Align2::RIGHT_BOTTOM,
                icon::CHECK_FAT,
                FontId::proportional(14.0),
                GOOD,
            );
        }
        if FarmingPlace::of(view.sim) == choice {
            view.gallery.paint(
                painter,
                &view.hero_sprite(),
                Rect::from_center_size(at + vec2(-30.0, -4.0), Vec2::splat(48.0)),
                Color32::WHITE,
            );
        }
        if response.clicked() {
            self.chosen = Some(choice);
        }
    }

    /// The road runs across each zone and back across the next, and `road` is where it has got to.
    fn band(&mut self, ui: &mut Ui, view: &View, index: usize, road: &mut Option<Pos2>) {
        let content = view.content;
        let id = view.content.campaign()[index];
        let zone = &content.zones[id];
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), BAND_HEIGHT), Sense::hover());
        if id == view.profile.campaign.place.zone && self.followed.replace(id) != Some(id) {
            ui.scroll_to_rect(rect, Some(egui::Align::Center));
        }
        let place = |depth: u32| {
            let along = (depth as f32 - 0.5) / zone.depths() as f32 * 0.9 + 0.05;
            rect.lerp_inside(vec2(
                if index.is_multiple_of(2) { along } else { 1.0 - along },
                0.56 + (depth % 2) as f32 * 0.18,
            ))
        };
        let exit = place(zone.depths());
        let mut way: Vec<Pos2> = Vec::new();
        if let Some(from) = road.replace(exit) {
            way.push(Pos2::new(from.x, rect.top()));
        }
        way.extend((1..=zone.depths()).map(place));
        if index + 1 < content.campaign().len() {
            way.push(Pos2::new(exit.x, rect.bottom()));
        }
        if !ui.is_rect_visible(rect) {
            return;
        }
        let is_open = view.profile.is_open(CampaignPlace { zone: id, depth: 1 }, content);
        view.gallery.paint_cover(
            ui.painter(),
            &Sprite::plain(zone.backdrop),
            rect,
            0,
            Color32::from_gray(if is_open { 235 } else { 95 }),
        );
        ui.painter().add(Shape::line(way.clone(), (7.0, NIGHT.gamma_multiply(0.6))));
        ui.painter().extend(Shape::dashed_line(&way, Stroke::new(2.5, if is_open { GOLD } else { MUTED }), 7.0, 5.0));
        let status = match zone.cycle_growth {
            _ if zone.rank > view.profile.legacy.rank => {
                format!("{} {}", icon::LOCK_SIMPLE, tr!("Gate: prestige {rank}", rank = zone.rank))
            }
            Some(_) if view.profile.records.best_cycle > 0 => {
                tr!(
                    "Cycle {cycle}, best {best}",
                    cycle = view.profile.campaign.cycle,
                    best = view.profile.records.best_cycle
                )
            }
            _ => tr!("Levels {lowest}–{highest}", lowest = zone.entry_level, highest = zone.exit_level),
        };
        outlined(
            ui.painter(),
            rect.center_top() + vec2(0.0, 6.0),
            Align2::CENTER_TOP,
            &zone.name,
            theme::display(17.0),
            TEXT,
        );
        outlined(
            ui.painter(),
            rect.center_top() + vec2(0.0, 27.0),
            Align2::CENTER_TOP,
            &status,
            FontId::proportional(12.5),
            TEXT,
        );
        relic_marks(
            ui,
            view,
            FarmingPlace::Subzone(CampaignPlace { zone: id, depth: 1 }),
            rect.right_top() + vec2(-5.0, 5.0),
        );
        for depth in 1..=zone.depths() {
            self.stop(ui, view, CampaignPlace { zone: id, depth }, place(depth));
        }
    }

    fn grounds(&mut self, ui: &mut Ui, view: &View, zone: Id<Zone>) {
        for (id, ground) in view.content.grounds.iter().filter(|(_, ground)| ground.zone == zone) {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::hover());
            let place = FarmingPlace::Ground(id);
            let is_open = is_open(place, view);
            let response = hotspot(ui, rect, id, &ground.name);
            let brightness = if response.hovered() {
                190
            } else if is_open {
                140
            } else {
                60
            };
            view.gallery.paint_cover(
                ui.painter(),
                &Sprite::plain(ground.backdrop),
                rect,
                0,
                Color32::from_gray(brightness),
            );
            let mobs = ground.families.values().map(|family| family.mobs.len() as u64).sum::<u64>();
            let state = if FarmingPlace::of(view.sim) == place {
                tr!("You are here")
            } else {
                trn!(mobs, "{count} creature", "{count} creatures")
            };
            let text =
                format!("{} {} · {state}", if is_open { icon::PAW_PRINT } else { icon::LOCK_SIMPLE }, ground.name);
            outlined(
                ui.painter(),
                rect.left_center() + vec2(10.0, 0.0),
                Align2::LEFT_CENTER,
                &text,
                FontId::proportional(14.0),
                if is_open { TEXT } else { MUTED },
            );
            relic_marks(ui, view, place, rect.right_top() + vec2(-5.0, 5.0));
            if response.clicked() {
                self.chosen = Some(place);
            }
        }
    }
}

impl PanelUi for MapPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Map, icon: icon::MAP_TRIFOLD, key: Key::M }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        note(ui, tr!("Choose a stop on the road, or a hunting ground beside it, to see what it holds."));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut road = None;
            for (index, &zone) in view.content.campaign().iter().enumerate() {
                self.band(ui, view, index, &mut road);
                self.grounds(ui, view, zone);
            }
        });
        let Some(place) = self.chosen else { return };
        let mut has_left = false;
        if dialogs::closable(ui, "place", 420.0, |ui| has_left = details(ui, view, place)) || has_left {
            self.chosen = None;
        }
    }
}

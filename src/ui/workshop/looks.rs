//! Picking a picture, its colours and its details.

use std::collections::BTreeSet;

use egui::{Color32, Sense, StrokeKind, Ui, Vec2, vec2};

use super::controls;
use crate::content::Id;
use crate::content::defs::{Colour, Look, Picture};
use crate::ui::art::{Gallery, Sprite};
use crate::ui::theme::{self, GOLD, RAISED};
use crate::ui::widgets::{self, note, section};
use crate::ui::{access, dialogs};

const SLOTS: [&str; 3] = ["main", "accent", "glow"];
const SWATCH: f32 = 24.0;
/// Round the wheel, and then the neutrals.
const COLOURS: [[u8; 3]; 12] = [
    [0xd9, 0x4a, 0x3d],
    [0xf0, 0x8a, 0x3c],
    [0xf5, 0xcf, 0x55],
    [0x7f, 0xc4, 0x5a],
    [0x3f, 0x9e, 0x8a],
    [0x4f, 0xa3, 0xff],
    [0x8a, 0x6f, 0xe0],
    [0xe0, 0x7a, 0xc0],
    [0x8a, 0x62, 0x42],
    [0x4a, 0x45, 0x58],
    [0x9a, 0x98, 0xa8],
    [0xf0, 0xea, 0xdc],
];

/// A button that opens a dialog of every picture in `folders`. Gives the one that the player picks.
fn pick_picture(ui: &mut Ui, gallery: Gallery, folders: &[&str], size: Vec2) -> Option<Id<Picture>> {
    let id = ui.id().with(folders);
    let mut is_open =
        ui.button(tr!("Choose a picture")).clicked() || ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let mut picked = None;
    let tiles = |ui: &mut Ui| {
        let in_folders = |picture: &Id<Picture>| folders.iter().any(|folder| picture.as_str().starts_with(folder));
        for picture in gallery.content.art.ids().filter(in_folders) {
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            if ui.is_rect_visible(rect) {
                ui.painter().rect_filled(rect, 6, RAISED);
                gallery.paint(ui.painter(), &Sprite::plain(picture), rect, Color32::WHITE);
            }
            if widgets::hotspot(ui, rect, picture, picture.as_str()).clicked() {
                picked = Some(picture);
            }
        }
    };
    if is_open {
        is_open = !dialogs::closable(ui, "pictures", 640.0, |ui| {
            widgets::heading(ui, &tr!("Choose a picture"));
            ui.horizontal_wrapped(tiles);
        });
    }
    ui.data_mut(|data| data.insert_temp(id, is_open && picked.is_none()));
    picked
}

/// A second press on the chosen one gives the picture its own colour back.
fn swatches(ui: &mut Ui, slot: &str, look: &mut Look) {
    let name = match slot {
        "main" => trc!("a creature's colour", "Main"),
        "accent" => trc!("a creature's colour", "Accent"),
        _ => trc!("a creature's colour", "Glow"),
    };
    note(ui, &name);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for (number, colour) in (1..).zip(COLOURS.map(Colour)) {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::hover());
            let is_chosen = look.palette.get(&slot.to_owned()) == Some(&colour);
            let edge = if is_chosen { (3.0, GOLD) } else { (0.0, RAISED) };
            ui.painter().rect(rect, 4, theme::colour(colour), edge, StrokeKind::Inside);
            let swatch = widgets::hotspot(ui, rect, (slot, colour), &format!("{name} {number}"));
            access::mark_chosen(&swatch, is_chosen);
            if swatch.clicked() {
                look.palette.entries_mut().retain(|(other, _)| other != slot);
                look.palette.entries_mut().extend((!is_chosen).then(|| (slot.to_owned(), colour)));
            }
        }
    });
}

/// The details that any mob shows on this picture.
fn known_details(art: Id<Picture>, gallery: Gallery) -> BTreeSet<String> {
    let looks = gallery.content.mobs.values().map(|mob| &mob.look).filter(|look| look.art == art);
    looks.flat_map(|look| look.details.iter().cloned()).collect()
}

/// A mob's picture, with its colours, details and size.
pub fn creature(ui: &mut Ui, look: &mut Look, gallery: Gallery) {
    section(ui, &trc!("how a mob is drawn", "Look"));
    ui.horizontal(|ui| {
        gallery.show(ui, &Sprite::of_look(look), 84.0);
        if let Some(art) = pick_picture(ui, gallery, &["creatures/", "bosses/"], Vec2::splat(64.0)) {
            *look = Look { art, scale: look.scale, ..Look::default() };
        }
    });
    let picture = gallery.content.art.get(look.art);
    for slot in SLOTS.into_iter().filter(|slot| picture.is_some_and(|picture| picture.has_slot(slot))) {
        swatches(ui, slot, look);
    }
    ui.horizontal_wrapped(|ui| {
        for detail in known_details(look.art, gallery) {
            let mut is_shown = look.details.contains(&detail);
            if ui.checkbox(&mut is_shown, &detail).changed() {
                look.details.retain(|other| *other != detail);
                look.details.extend(is_shown.then_some(detail));
            }
        }
    });
    controls::numbers(ui, [(tr!("Size ×"), &mut look.scale)]);
}

/// A zone's scenery.
pub fn backdrop(ui: &mut Ui, backdrop: &mut Id<Picture>, gallery: Gallery) {
    section(ui, &tr!("Scenery"));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 80.0), Sense::hover());
    gallery.paint_cover(ui.painter(), &Sprite::plain(*backdrop), rect, 6, Color32::WHITE);
    *backdrop = pick_picture(ui, gallery, &["backdrops/"], vec2(144.0, 60.0)).unwrap_or(*backdrop);
}

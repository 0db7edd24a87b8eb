//! An item as a tile, a name and a description.

use egui::{Align2, Color32, FontId, Response, RichText, Sense, StrokeKind, Ui, Vec2, vec2};

use super::art::Sprite;
use super::theme::{self, GOLD, GOOD, NIGHT, TEXT};
use super::view::View;
use super::widgets::{self, note, outlined};
use super::{bonus_card, icon};
use crate::content::Owner;
use crate::content::defs::Item;
use crate::sim::loot::OwnedItem;
use crate::words;

/// The side of an item's square, in points.
pub const TILE: f32 = 44.0;

/// That of the weapon's style, or else of the slot.
pub fn icon(item: &Item) -> Sprite {
    Sprite::icon(
        "slots",
        item.weapon.as_ref().map_or(format!("{:?}", item.slot), |weapon| format!("{:?}", weapon.style)),
    )
}

/// The colour of its rarity, lightened for text.
pub fn ink(item: &OwnedItem, view: &View) -> Color32 {
    theme::ink(view.content.rarities[item.rarity].colour)
}

/// With its upgrades, as in "Sword +2".
pub fn name(item: &OwnedItem, view: &View) -> String {
    let base = view.content.name(item.base);
    if item.upgrades > 0 { format!("{base} +{}", item.upgrades) } else { base.to_owned() }
}

/// Enough to tell it from others of its kind, as in "Hood of Embers (Rare, level 12)".
pub fn full_name(item: &OwnedItem, view: &View) -> String {
    let mut name = name(item, view);
    if let Some(&(affix, _)) = item.affixes.first() {
        name = trc!(
            "an item's name, as in Hood of Embers",
            "{item} {affix}",
            item = name,
            affix = view.content.name(affix)
        );
    }
    tr!("{item} ({rarity}, level {level})", item = name, rarity = view.content.name(item.rarity), level = item.level)
}

/// Whether every word of `query` is in its name, slot, rarity or affixes, or in what it does.
pub fn matches(item: &OwnedItem, query: &str, view: &View) -> bool {
    let content = view.content;
    let mut text = vec![
        content.name(item.base).to_owned(),
        content.name(item.rarity).to_owned(),
        words::slot_name(item.kind.slot),
    ];
    text.extend(item.kind.style.map(words::style_name));
    text.extend(content.items[item.base].weapon.as_ref().map(|weapon| words::shares(&weapon.elements, content)));
    text.extend(item.affixes.iter().map(|&(affix, _)| content.name(affix).to_owned()));
    text.extend(words::bonus_lines(&item.bonus(content), content, view.settings.numbers));
    text.extend(item.behaviours(content).flat_map(|(_, bonus)| words::behaviour_lines(bonus, content)));
    let text = text.join(" ").to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

/// Whether auto-equip's goal rates it above what is worn.
fn is_better(item: &OwnedItem, view: &View) -> bool {
    let base = &view.content.items[item.base];
    base.weapon.as_ref().is_none_or(|weapon| weapon.style == view.sheet.build.style)
        && view.worn_in(base.slot).is_none_or(|worn| item.worth > worn.worth)
}

/// Dots along the top count its rarity, so that the colour is not the only sign. A gem marks a behaviour.
pub fn tile(ui: &mut Ui, view: &View, item: &OwnedItem, is_chosen: bool) -> Response {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(TILE), Sense::hover());
    let response = widgets::hotspot(ui, rect, item.uid, &name(item, view));
    super::access::describe(&response, || {
        tr!("{rarity}, level {level}", rarity = view.content.name(item.rarity), level = item.level)
    });
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let painter = ui.painter();
    let ink = ink(item, view);
    let edge = if is_chosen || response.hovered() { (2.5, TEXT) } else { (1.0, ink) };
    painter.rect(rect, 6, NIGHT.lerp_to_gamma(ink, 0.16), edge, StrokeKind::Inside);
    let tint = if view.profile.can_wear(item, view.content).is_ok() { Color32::WHITE } else { Color32::from_gray(110) };
    view.gallery.paint(painter, &icon(&view.content.items[item.base]), rect.shrink(7.0), tint);
    for dot in 0..view.content.rarities[item.rarity].tier.min(6) {
        painter.circle_filled(rect.min + vec2(6.0 + dot as f32 * 5.0, 5.5), 1.7, ink);
    }
    outlined(
        painter,
        rect.max - vec2(3.0, 2.0),
        Align2::RIGHT_BOTTOM,
        &item.level.to_string(),
        FontId::proportional(10.0),
        TEXT,
    );
    if item.behaviours(view.content).next().is_some() {
        outlined(
            painter,
            rect.right_top() + vec2(-3.0, 9.0),
            Align2::RIGHT_TOP,
            icon::DIAMOND,
            FontId::proportional(9.0),
            theme::ARCANE,
        );
    }
    let mark = if item.locked {
        Some((icon::LOCK_SIMPLE, GOLD))
    } else {
        is_better(item, view).then_some((icon::ARROW_FAT_UP, GOOD))
    };
    if let Some((mark, colour)) = mark {
        painter.text(
            rect.left_bottom() + vec2(3.0, -3.0),
            Align2::LEFT_BOTTOM,
            mark,
            FontId::proportional(11.0),
            colour,
        );
    }
    widgets::hint(response, |ui| describe(ui, view, item))
}

/// Its name, rarity and everything that it does, a line each.
pub fn describe(ui: &mut Ui, view: &View, item: &OwnedItem) {
    let content = view.content;
    let base = &view.content.items[item.base];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(widgets::title(name(item, view), 15.0).color(ink(item, view)));
        note(ui, item.affixes.iter().map(|&(affix, _)| content.name(affix)).collect::<Vec<_>>().join(", "));
        let (rarity, slot) = (content.name(item.rarity), words::slot_name(base.slot));
        note(ui, tr!("{rarity} · {slot} · level {level}", rarity, slot, level = item.level));
        let weapon = base.weapon.iter().map(|weapon| {
            let elements = words::shares(content.rules().fights.or_plain(&weapon.elements), content);
            tr!(
                "{style}: ×{power} as {elements}, every {seconds} s",
                style = words::style_name(weapon.style),
                power = weapon.power,
                elements,
                seconds = weapon.interval
            )
        });
        let on_hit = base
            .on_hit
            .iter()
            .map(|effect| tr!("On a basic attack: {effect}", effect = words::effect(effect, content)));
        let bonuses = words::bonus_lines(&item.bonus(content), content, view.settings.numbers);
        for line in weapon.chain(bonuses).chain(on_hit) {
            ui.label(RichText::new(line).size(13.5));
        }
        for (owner, bonus) in item.behaviours(content) {
            let lead = if let Owner::Affix(affix) = owner {
                format!("{}. ", words::capitalised(content.name(affix)))
            } else {
                String::new()
            };
            for line in words::behaviour_lines(bonus, content) {
                ui.label(RichText::new(format!("{lead}{line}")).size(13.5).color(theme::ARCANE));
            }
        }
        bonus_card::terms(ui, item.behaviours(content).map(|(_, bonus)| bonus), content);
        note(ui, &base.description);
    });
}

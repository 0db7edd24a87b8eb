//! The strip along the top: who the hero is, and the ways to "What now?" and the menu.

use egui::{Align, Layout, RichText, Ui, vec2};

use super::intents::Intent;
use super::page::Page;
use super::theme::{ARCANE, TEXT};
use super::view::View;
use super::widgets::{self, is_narrow};
use super::{access, icon, tab_bar};
use crate::content::defs::Panel;
use crate::rules::hero::xp_to_next;
use crate::session::Settings;

/// A window that is shorter or narrower than this, in points, has a header without the portrait.
const ROOM_FOR_PORTRAIT: f32 = 340.0;

fn buttons(ui: &mut Ui, view: &View, waiting: usize) {
    let (profile, settings) = (view.profile, view.settings);
    let is_narrow = is_narrow(ui);
    let named_button = |ui: &mut Ui, glyph: &str, name: String| {
        let text = if is_narrow { glyph.to_owned() } else { format!("{glyph} {name}") };
        widgets::labelled_button(ui, &text, &name, true)
    };
    if named_button(ui, icon::LIST, tr!("Menu")).clicked() {
        view.shell.intend(Intent::Menu(Some(Page::Heroes)));
    }
    let what_now = named_button(ui, icon::LIGHTBULB, tr!("What now?"));
    tab_bar::badge(ui, &what_now, what_now.rect.right_top() + vec2(-2.0, 3.0), waiting);
    if what_now.clicked() {
        view.shell.intend(Intent::WhatNow);
    }
    if !widgets::is_upright(ui) {
        let (glyph, label) =
            if settings.muted { (icon::SPEAKER_SLASH, tr!("Unmute")) } else { (icon::SPEAKER_HIGH, tr!("Mute")) };
        if widgets::icon_button(ui, glyph, &label) {
            view.shell.intend(Intent::Settings(Settings { muted: !settings.muted, ..settings.clone() }));
        }
        if view.shell.device.is_desktop() && widgets::icon_button(ui, icon::ARROWS_IN_SIMPLE, &tr!("Shrink to a strip"))
        {
            view.shell.intend(Intent::Settings(Settings { compact: true, ..settings.clone() }));
        }
    }
    let (echoes, scrap) = (profile.legacy.echoes, profile.inventory.scrap);
    for (panel, colour, amount) in [
        (Panel::Prestige, ARCANE, trn!(echoes, "{shown} echo", "{shown} echoes", shown = view.number(echoes))),
        (Panel::Forge, TEXT, trn!(scrap, "{shown} scrap", "{shown} scrap", shown = view.number(scrap))),
    ] {
        if profile.shows(panel, view.content) && !is_narrow {
            ui.label(RichText::new(format!("{amount}  ")).color(colour));
        }
    }
}

/// The longest way to say it that fits in `width`.
fn calling(ui: &Ui, view: &View, width: f32) -> String {
    let (profile, content) = (view.profile, view.content);
    let (race, class) = (content.name(profile.hero.race), content.name(profile.hero.class));
    let (rank, generation) = (profile.legacy.rank, profile.lineage.generation());
    let mut parts = vec![trc!("a hero, as in Elf Ranger", "{race} {class}", race, class)];
    parts.extend((rank > 0).then(|| tr!("prestige {rank}", rank)));
    parts.extend((generation > 1).then(|| tr!("generation {generation}", generation)));
    let font = egui::TextStyle::Small.resolve(ui.style());
    let fits = |text: &String| ui.painter().layout_no_wrap(text.clone(), font.clone(), TEXT).size().x <= width;
    (0..parts.len()).map(|first| parts[first..].join(" · ")).find(fits).unwrap_or_default()
}

fn hero(ui: &mut Ui, view: &View) {
    let (hero, xp) = (view.profile.hero, view.profile.experience.0);
    if ui.ctx().content_rect().size().min_elem() >= ROOM_FOR_PORTRAIT {
        view.gallery.show(ui, &view.hero_sprite(), 42.0);
    }
    ui.vertical(|ui| {
        ui.set_max_width(ui.available_width().min(460.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| {
            widgets::line(ui, widgets::title(&hero.name, 16.0));
            widgets::line(ui, RichText::new(calling(ui, view, ui.available_width())).small().weak());
        });
        let needed = xp_to_next(&view.content.rules().hero, hero.level);
        widgets::bar(
            ui,
            xp,
            needed,
            &tr!(
                "Level {level} · {xp} / {needed} XP",
                level = hero.level,
                xp = view.number(xp),
                needed = view.number(needed)
            ),
        );
    });
}

/// `waiting` is how many things wait for the player.
pub fn show(ui: &mut Ui, view: &View, waiting: usize) {
    ui.spacing_mut().interact_size.y = 20.0;
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 42.0), Layout::right_to_left(Align::Center), |ui| {
        buttons(ui, view, waiting);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| hero(ui, view));
        access::read_backwards(ui);
    });
}

//! The screen stays simple, and fits.

use egui::Key;

use super::deep_kit::with_ancestors;
use super::interface_kit::*;
use super::kit::*;
use crate::analysis::Policy;
use crate::content::defs::Panel;
use crate::sim::{Detail, Event, Happening};
use crate::ui::outline::Kind;
use crate::ui::{Panels, SCALES};

#[test]
fn every_panel_and_page_fits_a_phone_both_ways_up_at_the_least_and_the_greatest_scale() {
    let mut faults = Vec::new();
    let mut player = Player::new(PHONE, Some(with_ancestors().state()));
    player.press("Walk on");
    for size in [PHONE, SIDEWAYS] {
        for scale in [SCALES[0], 1.0, SCALES[SCALES.len() - 1]] {
            // The harness's size is in points, which a greater scale leaves fewer of.
            player.harness.set_size(egui::Vec2::from(size) / scale);
            let mut inspect = |player: &mut Player, place: &str| {
                let first = player.overflowing().into_iter().next();
                faults.extend(first.map(|label| format!("{size:?} at {scale}, {place}: {label}")));
            };
            for tab in Panels::default().tabs() {
                inspect(player.key(tab.key), &format!("{:?}", tab.panel));
            }
            inspect(player.key(Key::Escape), "the fight");
            inspect(player.key(Key::W), "what now");
            player.press("Close").press("Menu");
            for page in ["Heroes", "Settings", "Help", "Mods", "Workshop"] {
                inspect(player.press(page), page);
            }
            player.press("Back");
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn badge(player: &mut Player, label: &str) -> String {
    player.outline().items.into_iter().find(|item| item.label == label && item.role == Kind::Button).unwrap().value
}

#[test]
fn what_waits_has_a_badge_and_a_line_until_it_is_seen_to() {
    let mut player = Player::new(DESKTOP, Some(new_game(&base(), 1).state()));
    player.press("What now?").assert_sees("Nothing waits for you");
    player.press("Close").wait_for(|profile| profile.shows(Panel::Hero, &base()));
    let waiting = player.profile().records.revealed.len();
    assert_eq!(badge(&mut player, "What now?"), format!("{waiting} waiting"));
    assert_eq!(badge(&mut player, "Build"), format!("{waiting} waiting"));
    player.key(Key::W).assert_sees("Your hero's goal: Defeat");
    for panel in player.profile().records.revealed.clone() {
        player.key(Key::W).press(&format!("Open {panel:?}"));
    }
    assert_eq!((badge(&mut player, "What now?"), badge(&mut player, "Build")), Default::default());
}

#[test]
fn a_group_opens_at_the_panel_that_was_open_last() {
    let mut player = Player::veteran(PHONE);
    player.press("Forge").press("World").press("Build");
    assert!(player.outline().items.iter().any(|item| item.role == Kind::Heading && item.label == "Forge"));
}

#[test]
fn orders_relics_and_perils_each_arrive_alone_with_one_sentence() {
    let content = base();
    let mut sim = new_game(&content, 3);
    sim.set_detail(Detail::Events);
    Policy::Casual.play(&mut sim, 3 * HOUR);
    let reveal = |entry: crate::sim::Entry| match entry.what {
        Happening::Event(Event::PanelRevealed { panel }) => Some((panel, entry.at_ms)),
        _ => None,
    };
    let arrivals: Vec<_> = sim.take_entries().into_iter().filter_map(reveal).collect();
    for panel in [Panel::Orders, Panel::Relics, Panel::Perils] {
        let (_, at_ms) = arrivals.iter().find(|(other, _)| *other == panel).unwrap();
        let near = arrivals.iter().filter(|(_, other_ms)| other_ms.abs_diff(*at_ms) < 2 * MINUTE);
        assert_eq!(near.count(), 1, "{panel:?} in {arrivals:?}");
        let why = &content.reveals.values().find(|reveal| reveal.panel == panel).unwrap().why;
        assert_eq!(why.matches('.').count(), 1, "{why}");
    }
}

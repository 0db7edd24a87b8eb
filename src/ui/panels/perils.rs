//! The dangers added to the place where the hero is, and what each would pay.

use egui::{Key, RichText, Ui};

use super::tab::{PanelUi, Tab};
use crate::analysis::{FarmingPlace, with_level};
use crate::content::defs::{Panel, Peril};
use crate::content::{Id, Owner};
use crate::sim::Command;
use crate::sim::combat::{Bounty, PerilLevels};
use crate::ui::peril_card::Suggested;
use crate::ui::theme::GOLD;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, section};
use crate::ui::{bonus_card, forecast_card, icon, peril_card};
use crate::words;

/// In levels, for a peril that has more than twice as many.
const LONG_STEP: u32 = 5;

/// Sets the perils of the zone or the hunting ground that the hero is in.
#[derive(Default)]
pub struct PerilsPanel;

fn steps(ui: &mut Ui, view: &View, id: Id<Peril>, levels: &PerilLevels) {
    let (peril, level) = (&view.content.perils[id], levels.get(&id).copied().unwrap_or(0));
    let area = FarmingPlace::of(view.sim).area();
    let mut step = |text: String, label: String, to: u32| {
        let button = view.button(ui, text, to != level, Command::SetPerils(area, with_level(levels, id, to)));
        button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, to != level, &label));
    };
    if peril.levels == 1 {
        let (text, label) = if level == 0 {
            (trc!("button: add a peril", "Take"), trc!("button: add a peril", "Take {peril}", peril = peril.name))
        } else {
            (trc!("button: remove perils", "Lift"), trc!("button: remove perils", "Lift {peril}", peril = peril.name))
        };
        return step(text, label, 1 - level);
    }
    // From right to left.
    let sizes = if peril.levels > 2 * LONG_STEP { &[LONG_STEP, 1][..] } else { &[1] };
    for size in sizes {
        step(format!("+{size}"), format!("{} +{size}", peril.name), (level + size).min(peril.levels));
    }
    for size in sizes.iter().rev() {
        step(format!("−{size}"), format!("{} −{size}", peril.name), level.saturating_sub(*size));
    }
}

fn offer(ui: &mut Ui, view: &View, id: Id<Peril>, levels: &PerilLevels) {
    let (peril, level) = (&view.content.perils[id], levels.get(&id).copied().unwrap_or(0));
    let is_open = view.profile.is_peril_open(peril);
    let name = |ui: &mut Ui| {
        view.gallery.show(ui, &view.owner_icon(Owner::Peril(id)), 28.0);
        let title = widgets::title(format!("{} {level}/{}", peril.name, peril.levels), 14.0);
        widgets::line(ui, if level > 0 { title.color(GOLD) } else { title });
    };
    widgets::split(ui, name, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        if is_open {
            steps(ui, view, id, levels);
        }
    });
    ui.spacing_mut().item_spacing.y = 2.0;
    note(ui, words::peril_dangers(peril, view.content).join("\n"));
    bonus_card::terms(ui, [&peril.enemies], view.content);
    ui.label(RichText::new(words::peril_rewards(peril)).size(13.0).color(GOLD));
    if !is_open {
        let opens = match peril.after {
            Some(mob) => {
                tr!("Opens at prestige {rank}, once {mob} has fallen.", rank = peril.rank, mob = view.content.name(mob))
            }
            None => tr!("Opens at prestige {rank}.", rank = peril.rank),
        };
        note(ui, format!("{} {opens}", icon::LOCK_SIMPLE));
    } else if level < peril.levels {
        let lead = if level == 0 {
            trc!("a peril, before a forecast", "With it")
        } else {
            trc!("level of a peril, before a forecast", "One more")
        };
        peril_card::price(ui, view, &lead, with_level(levels, id, level + 1));
    } else {
        peril_card::price(ui, view, &trc!("a peril, before a forecast", "Without it"), with_level(levels, id, 0));
    }
}

impl PanelUi for PerilsPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Perils, icon: icon::FIRE, key: Key::E }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let (content, place) = (view.content, FarmingPlace::of(view.sim));
        let levels = view.profile.perils.in_force(place.area(), content);
        let limit = content.rules().campaign.losses_to_lift_perils;
        let about = trn!(
            limit,
            "Perils make a place harder and richer until this run ends. They leave the road's bosses and dungeons alone, and {count} loss in a row lifts them.",
            "Perils make a place harder and richer until this run ends. They leave the road's bosses and dungeons alone, and {count} losses in a row lift them."
        );
        note(ui, about);

        section(ui, &words::area(place.area(), content));
        card(ui, |ui| {
            let bounty = Bounty::of(&levels, content);
            let state = if levels.is_empty() {
                tr!("No perils are set here.")
            } else {
                tr!(
                    "{perils}: {percent} XP for a win.",
                    perils = words::perils(&levels, content),
                    percent = words::signed_percent(bounty.xp)
                )
            };
            widgets::split(
                ui,
                |ui| ui.add(egui::Label::new(state).wrap()),
                |ui| {
                    view.button(
                        ui,
                        trc!("button: remove perils", "Lift all"),
                        !levels.is_empty(),
                        Command::SetPerils(place.area(), PerilLevels::default()),
                    )
                },
            );
            forecast_card::hourly(ui, view, place);
            match peril_card::suggested(view) {
                Suggested::Better(best) => peril_card::suggest(ui, view, &best),
                Suggested::Working => note(ui, tr!("Looking for the perils that pay best…")),
                Suggested::Nothing => {
                    note(ui, tr!("No other choice of perils is sure to give this build more XP here."))
                }
            }
        });
        for id in content.perils.ids() {
            card(ui, |ui| offer(ui, view, id, &levels));
        }

        let elsewhere = view.profile.perils.chosen.iter().filter(|(area, _)| *area != place.area());
        for (area, levels) in elsewhere {
            let text = tr!(
                "Also set in {place}: {perils}",
                place = words::area(*area, content),
                perils = words::perils(levels, content)
            );
            widgets::split(
                ui,
                |ui| note(ui, text),
                |ui| {
                    view.button(
                        ui,
                        trc!("button: remove perils", "Lift"),
                        true,
                        Command::SetPerils(*area, PerilLevels::default()),
                    )
                },
            );
        }
    }
}

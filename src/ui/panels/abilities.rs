//! The abilities in the hero's slots, their order and conditions, and those in reserve.

use egui::{Key, Ui};

use super::tab::{PanelUi, Tab};
use crate::analysis::Change;
use crate::content::Id;
use crate::content::defs::{Ability, Panel, Twist};
use crate::sim::Command;
use crate::sim::build::Slotted;
use crate::sim::records::Unlock;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, section};
use crate::ui::{ability_card, forecast_card, icon, slot_editor};
use crate::words;

/// Edits the slots in use, with a forecast for each ability in reserve.
#[derive(Default)]
pub struct AbilitiesPanel;

/// What the player chose and cannot use now.
fn waiting(ui: &mut Ui, view: &View) {
    let sheet = view.sheet;
    let mut waiting = sheet.build.abilities.as_ref().map(|choice| choice.slots.clone()).unwrap_or_default();
    waiting.retain(|chosen| sheet.abilities.iter().all(|slot| slot.ability != chosen.ability));
    if !waiting.is_empty() {
        note(
            ui,
            tr!(
                "Also chosen, and kept until they can be used: {abilities}.",
                abilities = words::ability_names(&waiting, view.content)
            ),
        );
    }
}

fn in_reserve(ui: &mut Ui, view: &View, ability: Id<Ability>) {
    ability_card::ability(ui, view, ability);
    let (filled, room) = (view.sheet.abilities.len(), view.sheet.ability_slots);
    let indices = if filled < room { filled..filled + 1 } else { 0..room };
    ui.horizontal_wrapped(|ui| {
        for index in indices.clone() {
            let label =
                view.sheet.abilities.get(index).map_or(trc!("button: put an ability in a slot", "Add"), |old| {
                    tr!("Replace {ability}", ability = view.content.name(old.ability))
                });
            let change = Change::Slot(index, ability);
            widgets::hint(view.button(ui, label, true, change.command(view.sim)), |ui| {
                forecast_card::effect_of(ui, view, change)
            });
        }
    });
    if let Some(last) = indices.last().filter(|_| ui.is_rect_visible(ui.min_rect())) {
        forecast_card::effect_on_boss(ui, view, Change::Slot(last, ability));
    }
}

impl PanelUi for AbilitiesPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Abilities, icon: icon::MAGIC_WAND, key: Key::A }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let profile = view.profile;
        let sheet = view.sheet;
        let content = view.content;
        note(
            ui,
            tr!("The first ability that is ready, and whose condition holds, is used. Each style has its own slots."),
        );
        view.name_loadout(ui);
        let (filled, slots) = (sheet.abilities.len(), sheet.ability_slots);
        let heading = match &sheet.build.loadout {
            Some(name) => tr!("Loadout “{name}” slots: {filled} of {slots}", name, filled, slots),
            None => {
                tr!("{style} slots: {filled} of {slots}", style = words::style_name(sheet.build.style), filled, slots)
            }
        };
        section(ui, &heading);
        slot_editor::show(ui, view, &sheet.abilities, |slots| Command::SlotAbilities(Some(slots)));
        waiting(ui, view);
        if profile.challenges.has(Twist::NoAbilities, content) {
            return note(
                ui,
                tr!("Your challenge or your vow forbids abilities. Your choices are kept for when it ends."),
            );
        }
        view.button(ui, tr!("Choose for me"), sheet.build.abilities.is_some(), Command::SlotAbilities(None));

        let is_spare = |known: &Slotted| sheet.abilities.iter().all(|slot| slot.ability != known.ability);
        let spares: Vec<Slotted> =
            profile.learner().usable_abilities(sheet.build.style, content).into_iter().filter(is_spare).collect();
        if !spares.is_empty() {
            section(ui, &tr!("In reserve"));
            note(ui, tr!("Each forecast is for the last slot. With a mouse, point at a button for the others."));
        }
        for spare in &spares {
            card(ui, |ui| in_reserve(ui, view, spare.ability));
        }

        let suits = |(id, ability): &(Id<Ability>, &Ability)| {
            ability.style.is_none_or(|style| style == sheet.build.style)
                && !profile.learner().can_use(*id, sheet.build.style, content)
        };
        // Those that feats open belong to the long game, and would only puzzle a new player.
        let is_in_sight =
            |(_, ability): &(Id<Ability>, &Ability)| ability.after.is_empty() || profile.shows(Panel::Deep, content);
        let mut later: Vec<_> = content
            .abilities
            .iter()
            .filter(suits)
            .filter(is_in_sight)
            .filter_map(|(id, ability)| Some((ability.rank, profile.learner().learns_at(id, content)?, id)))
            .collect();
        later.sort();
        if !later.is_empty() {
            section(ui, &tr!("Still to learn"));
        }
        for (rank, level, id) in later {
            let is_locked = !profile.unlocks.has(Unlock::Ability(id), content);
            let needs = if is_locked {
                format!("{} {}", icon::LOCK_SIMPLE, tr!("Not open yet"))
            } else if rank > profile.legacy.rank {
                tr!("Prestige {rank}, level {level}", rank, level)
            } else {
                tr!("Level {level}", level)
            };
            widgets::explain_text(widgets::fact(ui, content.name(id), egui::RichText::new(needs).weak()), ui, |ui| {
                ability_card::ability(ui, view, id);
                if is_locked {
                    note(ui, words::to_open(&content.abilities[id].after, content));
                }
            });
        }
    }
}

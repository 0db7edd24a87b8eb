//! Saved sets of gear and abilities, and where each puts itself on.

use egui::{Key, TextEdit, Ui, Vec2};

use super::tab::{PanelUi, Tab};
use crate::content::defs::Panel;
use crate::sim::Command;
use crate::sim::build::{Binding, LONGEST_NAME, Loadout};
use crate::ui::theme::GOOD;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note};
use crate::ui::{bosses, icon, items};

/// Holds the name being typed for a new loadout.
#[derive(Default)]
pub struct LoadoutsPanel {
    name: String,
}

fn binding_name(binding: Binding, view: &View) -> String {
    match binding {
        Binding::Zone(zone) => view.content.name(zone).to_owned(),
        Binding::Ground(ground) => view.content.name(ground).to_owned(),
        Binding::Dungeons => "Dungeons".to_owned(),
        Binding::Boss(mob) => format!("Boss: {}", view.content.name(mob)),
    }
}

fn bindings<'a>(view: &'a View) -> impl Iterator<Item = Binding> + 'a {
    let zones = view
        .content
        .campaign()
        .iter()
        .filter(|zone| view.profile.records.reached.contains(zone))
        .map(|&zone| Binding::Zone(zone));
    let grounds = view
        .content
        .grounds
        .ids()
        .filter(|&ground| view.profile.is_ground_open(ground, view.content))
        .map(Binding::Ground);
    let bosses =
        bosses::known_bosses(view).into_iter().rev().filter_map(|encounter| Some(Binding::Boss(encounter.boss()?.mob)));
    [Binding::Dungeons].into_iter().chain(zones).chain(grounds).chain(bosses)
}

fn saved(ui: &mut Ui, view: &View, loadout: &Loadout) {
    let name = || loadout.name.clone();
    let state = if view.sheet.build.loadout.as_ref() == Some(&loadout.name) { "In use" } else { "" };
    widgets::fact(ui, widgets::title(name(), 15.0), egui::RichText::new(state).color(GOOD));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for item in view.profile.inventory.items().filter(|item| loadout.outfit.as_slice().contains(&Some(item.uid))) {
            items::tile(ui, view, item, false);
        }
    });
    let abilities = loadout
        .abilities
        .as_ref()
        .map(|slots| slots.iter().map(|slot| view.content.name(slot.ability)).collect::<Vec<_>>().join(", "));
    note(ui, abilities.unwrap_or("Abilities are chosen for you".to_owned()));
    ui.horizontal_wrapped(|ui| {
        for &binding in &loadout.bindings {
            view.button(
                ui,
                format!("{} ×", binding_name(binding, view)),
                true,
                Command::BindLoadout(name(), binding, false),
            );
        }
        let mut added = None;
        widgets::pick(ui, "Bind to", &mut added, bindings(view).map(Some), |binding| {
            binding.map_or("Bind to…".to_owned(), |binding| binding_name(binding, view))
        });
        if let Some(binding) = added {
            view.order(Command::BindLoadout(name(), binding, true));
        }
    });
    ui.horizontal(|ui| {
        view.button(ui, "Wear", true, Command::WearLoadout(name()));
        if ui.button("Update").clicked() {
            view.order_if_sure(
                format!("Replace “{}” with what you wear now?", loadout.name),
                "Replace",
                Command::SaveLoadout(name()),
            );
        }
        if ui.button("Delete").clicked() {
            view.order_if_sure(
                format!("Delete “{}”? Its items stay in your bag.", loadout.name),
                "Delete it",
                Command::DeleteLoadout(name()),
            );
        }
    });
}

impl PanelUi for LoadoutsPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Loadouts, icon: icon::COAT_HANGER, key: Key::L }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let all = &view.profile.loadouts.saved;
        note(
            ui,
            "A loadout keeps the gear and abilities that you have now. Bind it to a place or a boss, and it is put on there by itself.",
        );
        let is_free = |name: &String| all.iter().all(|loadout| loadout.name != *name);
        let suggested =
            (1..).map(|number| format!("{:?} {number}", view.sheet.build.style)).find(is_free).unwrap_or_default();
        ui.horizontal(|ui| {
            ui.add(
                TextEdit::singleline(&mut self.name)
                    .hint_text(&suggested)
                    .char_limit(LONGEST_NAME)
                    .desired_width(170.0)
                    .margin(6),
            );
            let name = Some(self.name.trim().to_owned()).filter(|name| !name.is_empty()).unwrap_or(suggested);
            if view.button(ui, "Save loadout", is_free(&name), Command::SaveLoadout(name)).clicked() {
                self.name.clear();
            }
        });
        for loadout in all {
            ui.push_id(&loadout.name, |ui| card(ui, |ui| saved(ui, view, loadout)));
        }
    }
}

//! Saved sets of gear, abilities and relics, and where each puts itself on.

use egui::{Key, Ui, Vec2};

use super::sharing::Sharing;
use super::tab::{PanelUi, Tab};
use crate::content::defs::Panel;
use crate::sim::Command;
use crate::sim::build::{Binding, LONGEST_NAME, Loadout};
use crate::ui::fields::TextField;
use crate::ui::theme::GOOD;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note};
use crate::ui::{bosses, icon, items};
use crate::words;

/// Holds the name being typed for a new loadout.
#[derive(Default)]
pub struct LoadoutsPanel {
    name: String,
    sharing: Sharing,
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
    let deep = view.profile.is_deep_open(view.content).then_some(Binding::Deep);
    [Binding::Dungeons].into_iter().chain(deep).chain(zones).chain(grounds).chain(bosses)
}

fn build_in_use(view: &View) -> String {
    view.sheet.build.loadout.as_ref().map_or("your everyday build".to_owned(), |name| format!("the loadout “{name}”"))
}

fn saved(ui: &mut Ui, view: &View, loadout: &Loadout) {
    let name = || loadout.name.clone();
    let is_in_use = view.sheet.build.loadout.as_ref() == Some(&loadout.name);
    let state = if is_in_use { "In use" } else { "" };
    widgets::fact(ui, widgets::title(name(), 15.0), egui::RichText::new(state).color(GOOD));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for item in view.profile.inventory.items().filter(|item| loadout.outfit.as_slice().contains(&Some(item.uid))) {
            items::tile(ui, view, item, false);
        }
    });
    let abilities = loadout.abilities.as_ref().map(|choice| words::ability_names(&choice.slots, view.content));
    note(ui, abilities.unwrap_or("Abilities are chosen for you".to_owned()));
    if view.profile.shows(Panel::Relics, view.content) {
        let relics = loadout
            .relics
            .as_ref()
            .map(|relics| words::listed(relics.iter().map(|&relic| view.content.name(relic).to_owned())));
        note(ui, format!("Relics: {}", relics.unwrap_or("your everyday ones".to_owned())));
    }
    ui.horizontal_wrapped(|ui| {
        for &binding in &loadout.bindings {
            view.button(
                ui,
                format!("{} ×", words::binding(binding, view.content)),
                true,
                Command::BindLoadout(name(), binding, false),
            );
        }
        let mut added = None;
        widgets::pick(ui, "Bind to", &mut added, bindings(view).map(Some), |binding| {
            binding.map_or("Bind to…".to_owned(), |binding| words::binding(binding, view.content))
        });
        if let Some(binding) = added {
            view.order(Command::BindLoadout(name(), binding, true));
        }
    });
    if is_in_use {
        note(ui, "While it is in use, any change to your gear, abilities or relics goes straight into it.");
    }
    ui.horizontal_wrapped(|ui| {
        view.button(ui, "Wear every day", true, Command::WearLoadout(name()));
        if !is_in_use && ui.button("Update").clicked() {
            view.order_if_sure(
                format!("Replace “{}” with {}?", loadout.name, build_in_use(view)),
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
            format!(
                "A new loadout keeps the gear, abilities and relics of {}. Bind it to a place or a boss, and it is put on there by itself.",
                build_in_use(view)
            ),
        );
        let is_free = |name: &String| all.iter().all(|loadout| loadout.name != *name);
        let suggested =
            (1..).map(|number| format!("{:?} {number}", view.sheet.build.style)).find(is_free).unwrap_or_default();
        ui.horizontal_wrapped(|ui| {
            let field = TextField { label: "Loadout name", hint: &suggested, longest: LONGEST_NAME, width: 170.0 };
            field.show(ui, &mut self.name);
            let name = Some(self.name.trim().to_owned()).filter(|name| !name.is_empty()).unwrap_or(suggested);
            if view.button(ui, "Save loadout", is_free(&name), Command::SaveLoadout(name)).clicked() {
                self.name.clear();
            }
        });
        for loadout in all {
            ui.push_id(&loadout.name, |ui| card(ui, |ui| saved(ui, view, loadout)));
        }
        self.sharing.show(ui, view);
    }
}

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

fn update_question(loadout: &Loadout, view: &View) -> String {
    match &view.sheet.build.loadout {
        Some(in_use) => tr!("Replace “{name}” with the loadout “{in_use}”?", name = loadout.name, in_use),
        None => tr!("Replace “{name}” with your everyday build?", name = loadout.name),
    }
}

fn saved(ui: &mut Ui, view: &View, loadout: &Loadout) {
    let name = || loadout.name.clone();
    let is_in_use = view.sheet.build.loadout.as_ref() == Some(&loadout.name);
    let state = if is_in_use { trc!("state of a loadout", "In use") } else { String::new() };
    widgets::fact(ui, widgets::title(name(), 15.0), egui::RichText::new(state).color(GOOD));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for item in view.profile.inventory.items().filter(|item| loadout.outfit.as_slice().contains(&Some(item.uid))) {
            items::tile(ui, view, item, false);
        }
    });
    let abilities = loadout.abilities.as_ref().map(|choice| words::ability_names(&choice.slots, view.content));
    note(ui, abilities.unwrap_or_else(|| tr!("Abilities are chosen for you")));
    if view.profile.shows(Panel::Relics, view.content) {
        let relics = loadout
            .relics
            .as_ref()
            .map(|relics| words::listed(relics.iter().map(|&relic| view.content.name(relic).to_owned())));
        note(ui, relics.map_or_else(|| tr!("Relics: your everyday ones"), |relics| tr!("Relics: {relics}", relics)));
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
        widgets::pick(
            ui,
            &trc!("name of a list of places and bosses", "Bind to"),
            &mut added,
            bindings(view).map(Some),
            |binding| {
                binding.map_or(trc!("opens a list of places and bosses", "Bind to…"), |binding| {
                    words::binding(binding, view.content)
                })
            },
        );
        if let Some(binding) = added {
            view.order(Command::BindLoadout(name(), binding, true));
        }
    });
    if is_in_use {
        note(ui, tr!("While it is in use, any change to your gear, abilities or relics goes straight into it."));
    }
    ui.horizontal_wrapped(|ui| {
        view.button(ui, tr!("Wear every day"), true, Command::WearLoadout(name()));
        if !is_in_use && ui.button(trc!("button on a loadout", "Update")).clicked() {
            view.order_if_sure(
                update_question(loadout, view),
                trc!("button: confirms replacing a loadout", "Replace"),
                Command::SaveLoadout(name()),
            );
        }
        if ui.button(trc!("button on a loadout", "Delete")).clicked() {
            view.order_if_sure(
                tr!("Delete “{name}”? Its items stay in your bag.", name = loadout.name),
                trc!("button: confirms deleting a loadout", "Delete it"),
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
        let keeps = match &view.sheet.build.loadout {
            Some(name) => tr!("A new loadout keeps the gear, abilities and relics of the loadout “{name}”.", name),
            None => tr!("A new loadout keeps the gear, abilities and relics of your everyday build."),
        };
        note(ui, format!("{keeps} {}", tr!("Bind it to a place or a boss, and it is put on there by itself.")));
        let is_free = |name: &String| all.iter().all(|loadout| loadout.name != *name);
        let style = words::style_name(view.sheet.build.style);
        let suggested = (1..).map(|number| format!("{style} {number}")).find(is_free).unwrap_or_default();
        ui.horizontal_wrapped(|ui| {
            let label = tr!("Loadout name");
            let field = TextField { label: &label, hint: &suggested, longest: LONGEST_NAME, width: 170.0 };
            field.show(ui, &mut self.name);
            let name = Some(self.name.trim().to_owned()).filter(|name| !name.is_empty()).unwrap_or(suggested);
            if view.button(ui, tr!("Save loadout"), is_free(&name), Command::SaveLoadout(name)).clicked() {
                self.name.clear();
            }
        });
        for loadout in all {
            ui.push_id(&loadout.name, |ui| card(ui, |ui| saved(ui, view, loadout)));
        }
        self.sharing.show(ui, view);
    }
}

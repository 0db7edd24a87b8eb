//! One ancestor: the build that they keep, and the tactics that can still be changed.

use egui::Ui;

use super::vow_card;
use crate::content::Owner;
use crate::content::defs::Stat;
use crate::sim::Command;
use crate::sim::combat::Post;
use crate::sim::lineage::Ancestor;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, fact, note, section};
use crate::ui::{ability_card, slot_editor};
use crate::words;

/// Their numbers beside the living hero, and all that acts for them.
pub fn build(ui: &mut Ui, view: &View, ancestor: &Ancestor) {
    let content = view.content;
    let sheet = ancestor.sheet(view.profile.sheet_sources(), content);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (stat, _) in Stat::SCALED {
        fact(ui, words::stat_name(stat), view.number(sheet.stats[stat].floor()));
    }
    let gear = ancestor.gear.iter().map(|item| content.name(item.base).to_owned());
    note(ui, format!("Gear, as strong as the living hero's: {}.", words::listed(gear)));
    let own = sheet.behaviours.iter().filter(|owner| !matches!(owner, Owner::Art(_)));
    note(ui, format!("Acting by themselves: {}.", words::listed(own.map(|&owner| words::owner(owner, content)))));
    match ancestor.vow.map(|id| (id, content.vows.get(id))) {
        Some((_, Some(vow))) => vow_card::art(ui, view, vow),
        Some((id, None)) => note(ui, format!("Their art is from the vow “{id}”, whose mod is off.")),
        None => note(ui, "No vow kept, and so no art."),
    }
}

fn tactics(ui: &mut Ui, view: &View, generation: u32, ancestor: &Ancestor) {
    let content = view.content;
    section(ui, "Place in the line");
    ui.horizontal(|ui| {
        for (post, label) in [(Post::Front, "In front, taking the blows"), (Post::Behind, "Behind you")] {
            if widgets::choice(ui, ancestor.post == post, label).clicked() {
                view.order(Command::SetAncestorTactics(generation, post, ancestor.abilities.clone()));
            }
        }
    });
    let with = |abilities| Command::SetAncestorTactics(generation, ancestor.post, abilities);
    section(ui, &format!("Abilities: {} of {}", ancestor.abilities.len(), ancestor.ability_slots));
    slot_editor::show(ui, view, &ancestor.abilities, with);

    let mut spares = ancestor.learner(view.profile.unlocks).usable_abilities(ancestor.style(content), content);
    spares.retain(|spare| ancestor.abilities.iter().all(|slot| slot.ability != spare.ability));
    let has_room = ancestor.abilities.len() < ancestor.ability_slots;
    section(ui, "In reserve");
    note(ui, if has_room { "" } else { "Remove an ability to make room for one of these." });
    for spare in spares {
        card(ui, |ui| {
            ability_card::ability(ui, view, spare.ability);
            if widgets::tool(ui, "Add", &format!("Add {}", content.name(spare.ability)), has_room) {
                view.order(with([&ancestor.abilities[..], &[spare]].concat()));
            }
        });
    }
}

/// The whole page. A change counts from the next fight.
pub fn show(ui: &mut Ui, view: &View, generation: u32, ancestor: &Ancestor) {
    let content = view.content;
    ui.horizontal(|ui| {
        view.gallery.show(ui, &view.ancestor_sprite(ancestor), 72.0);
        ui.vertical(|ui| {
            ui.label(widgets::title(&ancestor.name, 18.0));
            let [lived, campaign] = [ancestor.lived_ms, ancestor.campaign_ms].map(words::duration);
            let calling = format!("{} {}", content.name(ancestor.race), content.name(ancestor.class));
            note(
                ui,
                format!(
                    "{calling}. Cleared the campaign in {campaign}, and retired after {lived} at prestige {}.",
                    ancestor.rank
                ),
            );
        });
    });
    card(ui, |ui| build(ui, view, ancestor));
    tactics(ui, view, generation, ancestor);
}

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
    note(ui, tr!("Gear, as strong as the living hero's: {items}.", items = words::listed(gear)));
    let own = sheet.behaviours.iter().filter(|owner| !matches!(owner, Owner::Art(_)));
    let owners = words::listed(own.map(|&owner| words::owner(owner, content)));
    note(ui, tr!("Acting by themselves: {owners}.", owners));
    match ancestor.vow.map(|id| (id, content.vows.get(id))) {
        Some((_, Some(vow))) => vow_card::art(ui, view, vow),
        Some((id, None)) => note(ui, tr!("Their art is from the vow “{id}”, whose mod is off.", id = id.as_str())),
        None => note(ui, tr!("No vow kept, and so no art.")),
    }
}

fn tactics(ui: &mut Ui, view: &View, generation: u32, ancestor: &Ancestor) {
    let content = view.content;
    section(ui, &tr!("Place in the line"));
    ui.horizontal_wrapped(|ui| {
        for (post, label) in [(Post::Front, tr!("In front, taking the blows")), (Post::Behind, tr!("Behind you"))] {
            if widgets::choice(ui, ancestor.post == post, label).clicked() {
                view.order(Command::SetAncestorTactics(generation, post, ancestor.abilities.clone()));
            }
        }
    });
    let with = |abilities| Command::SetAncestorTactics(generation, ancestor.post, abilities);
    let (used, slots) = (ancestor.abilities.len(), ancestor.ability_slots);
    section(ui, &tr!("Abilities: {used} of {slots}", used, slots));
    slot_editor::show(ui, view, &ancestor.abilities, with);

    let mut spares = ancestor.learner(view.profile.unlocks).usable_abilities(ancestor.style(content), content);
    spares.retain(|spare| ancestor.abilities.iter().all(|slot| slot.ability != spare.ability));
    let has_room = used < slots;
    section(ui, &tr!("In reserve"));
    if !has_room {
        note(ui, tr!("Remove an ability to make room for one of these."));
    }
    for spare in spares {
        card(ui, |ui| {
            ability_card::ability(ui, view, spare.ability);
            if widgets::tool(ui, &tr!("Add"), &tr!("Add {ability}", ability = content.name(spare.ability)), has_room) {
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
            let [lifetime, duration] = [ancestor.lived_ms, ancestor.campaign_ms].map(words::duration);
            let (race, class) = (content.name(ancestor.race), content.name(ancestor.class));
            let life = tr!(
                "{calling}. Cleared the campaign in {duration}, and retired after {lifetime} at prestige {rank}.",
                calling = trc!("a race and a class", "{race} {class}", race, class),
                duration,
                lifetime,
                rank = ancestor.rank
            );
            note(ui, life);
        });
    });
    card(ui, |ui| build(ui, view, ancestor));
    tactics(ui, view, generation, ancestor);
}

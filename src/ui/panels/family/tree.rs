//! The family tree, and who of it goes down into the Deep.

use egui::{Ui, pos2};

use super::ancestor_page;
use crate::content::Owner;
use crate::sim::Command;
use crate::sim::combat::Post;
use crate::sim::lineage::{Ancestor, Lineage};
use crate::ui::dialogs;
use crate::ui::theme::{GOLD, LINE};
use crate::ui::view::View;
use crate::ui::widgets::{self, edged_card, note, section};
use crate::words;

/// Generations on a page. After some years there are hundreds.
const PAGE: u32 = 20;
const PORTRAIT: f32 = 56.0;

/// Remembers how far back the player has gone, and whose page is open.
#[derive(Default)]
pub struct Tree {
    pages_back: u32,
    chosen: Option<u32>,
}

fn party(view: &View) -> Vec<u32> {
    view.profile.party(view.content).into_iter().map(|(generation, _)| generation).collect()
}

/// A line for each place in the party that is not open yet.
pub fn places_to_earn(ui: &mut Ui, view: &View) {
    for floor in view.content.rules().lineage.places.iter().filter(|&&floor| floor > view.profile.records.deepest_floor)
    {
        note(ui, tr!("Clear floor {floor} of the Deep, in any life, for a place in the party.", floor));
    }
}

fn places(ui: &mut Ui, view: &View) {
    let (profile, content) = (view.profile, view.content);
    let names = profile.party(content).into_iter().map(|(_, ancestor)| ancestor.name.clone());
    note(ui, tr!("With you in the Deep: {ancestors}.", ancestors = words::listed(names)));
    places_to_earn(ui, view);
    if profile.deep.descent.is_some() {
        note(ui, tr!("The party can be changed once this descent is over."));
    } else if profile.lineage.chosen.is_some() {
        view.button(ui, trc!("ancestors, for the party", "Always take the latest"), true, Command::ChooseParty(None));
    }
}

/// Taking one when every place is full leaves the last behind.
fn party_button(ui: &mut Ui, view: &View, generation: u32, name: &str) {
    let (mut party, places) = (party(view), Lineage::places(view.profile.records.deepest_floor, view.content));
    let is_in = party.contains(&generation);
    let verb = if is_in { trc!("an ancestor", "Leave behind") } else { trc!("an ancestor", "Take along") };
    if widgets::tool(ui, &verb, &format!("{verb}: {name}"), places > 0 && view.profile.deep.descent.is_none()) {
        party.retain(|&other| other != generation);
        party.splice(..0, (!is_in).then_some(generation));
        party.truncate(places);
        view.order(Command::ChooseParty(Some(party)));
    }
}

impl Tree {
    fn branch(&mut self, ui: &mut Ui, view: &View, generation: u32, ancestor: &Ancestor) {
        let content = view.content;
        ui.horizontal_top(|ui| {
            view.gallery.show(ui, &view.ancestor_sprite(ancestor), PORTRAIT);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                widgets::line(ui, widgets::title(format!("{generation}. {}", ancestor.name), 14.5));
                let art = ancestor.vow.map(|vow| format!(" · {}", words::owner(Owner::Art(vow), content)));
                let post = match ancestor.post {
                    Post::Front => trc!("an ancestor's place in the line", "in front"),
                    Post::Behind => trc!("an ancestor's place in the line", "behind"),
                };
                note(ui, format!("{} · {post}{}", content.name(ancestor.class), art.unwrap_or_default()));
                ui.horizontal_wrapped(|ui| {
                    let label = tr!("Tactics of {ancestor}", ancestor = ancestor.name);
                    if widgets::tool(ui, &tr!("Tactics"), &label, true) {
                        self.chosen = Some(generation);
                    }
                    party_button(ui, view, generation, &ancestor.name);
                });
            });
        });
    }

    /// The latest first, each joined to its parent.
    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        let lineage = view.profile.lineage;
        section(ui, &tr!("Family tree"));
        if lineage.ancestors.is_empty() {
            note(ui, tr!("You are the first. Those who retire stand here, and can fight beside you in the Deep."));
            return places_to_earn(ui, view);
        }
        places(ui, view);
        let newest = (lineage.generation() - 1).saturating_sub(self.pages_back * PAGE);
        let (oldest, party) = (newest.saturating_sub(PAGE) + 1, party(view));
        for (generation, ancestor) in (oldest..=newest).rev().filter_map(|one| Some((one, lineage.ancestor(one)?))) {
            let edge = if party.contains(&generation) { GOLD } else { LINE };
            ui.push_id(generation, |ui| edged_card(ui, edge, |ui| self.branch(ui, view, generation, ancestor)));
            if generation > 1 {
                let top =
                    pos2(ui.cursor().left() + PORTRAIT / 2.0 + 10.0, ui.cursor().top() - ui.spacing().item_spacing.y);
                ui.add_space(8.0);
                ui.painter().vline(top.x, top.y..=ui.cursor().top(), (3.0, LINE));
            }
        }
        ui.horizontal_wrapped(|ui| {
            self.pages_back -= u32::from(self.pages_back > 0 && ui.button(tr!("Later generations")).clicked());
            self.pages_back += u32::from(oldest > 1 && ui.button(tr!("Earlier generations")).clicked());
        });
        if let Some((generation, ancestor)) = self.chosen.and_then(|one| Some((one, lineage.ancestor(one)?)))
            && dialogs::closable(ui, "ancestor", 440.0, |ui| ancestor_page::show(ui, view, generation, ancestor))
        {
            self.chosen = None;
        }
    }
}

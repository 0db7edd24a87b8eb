//! The family: retiring, the vow of this life, and the tree of ancestors.

mod ancestor_page;
mod retirement;
mod tree;
mod vow_card;

use egui::{Button, Key, Ui};

use self::retirement::Retirement;
use self::tree::Tree;
use super::tab::{PanelUi, Tab};
use crate::content::Owner;
use crate::content::defs::Panel;
use crate::sim::Command;
use crate::ui::icon;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, fact, note, section};
use crate::words;

/// Holds the heir being made, and which ancestors are on show.
#[derive(Default)]
pub struct FamilyPanel {
    retirement: Retirement,
    tree: Tree,
}

fn vow(ui: &mut Ui, view: &View) {
    let Some(id) = view.profile.challenges.vow else { return };
    section(ui, &tr!("Your vow"));
    card(ui, |ui| {
        if view.content.vows.contains(id) {
            vow_card::show(ui, view, id);
        } else {
            note(ui, tr!("“{id}” is from a mod that is off, and does nothing meanwhile.", id = id.as_str()));
        }
        if ui.button(tr!("Break the vow")).clicked() {
            let art = words::owner(Owner::Art(id), view.content);
            let question =
                tr!("Break your vow? It cannot be sworn again in this life, and you will not earn {art}.", art);
            view.order_if_sure(question, trc!("a vow", "Break it"), Command::BreakVow);
        }
    });
}

impl FamilyPanel {
    fn this_life(&mut self, ui: &mut Ui, view: &View) {
        let (lineage, content) = (view.profile.lineage, view.content);
        let age = words::duration(view.sim.now_ms() - lineage.born_ms);
        fact(ui, widgets::title(tr!("Generation {number}", number = lineage.generation()), 15.0), age);
        if let Some(class) = lineage.signature.filter(|&class| class != view.profile.hero.class) {
            fact(ui, tr!("Second signature"), words::owner(Owner::Signature(class), content));
        }
        let can_retire = lineage.cleared_ms.is_some();
        if can_retire {
            note(
                ui,
                tr!(
                    "You have cleared the campaign. Retire when you like: the next screen lists what goes and what stays."
                ),
            );
        } else if let Some(last) = content.zones.values().find(|zone| zone.ending.is_some()) {
            note(ui, tr!("Clear {zone} in this life, and you may retire.", zone = last.name));
        }
        let label = tr!("Plan a retirement");
        if ui.add_enabled(can_retire, if can_retire { widgets::primary(label) } else { Button::new(label) }).clicked() {
            self.retirement.open(view);
        }
    }
}

impl PanelUi for FamilyPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Family, icon: icon::TREE, key: Key::Y }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        card(ui, |ui| self.this_life(ui, view));
        vow(ui, view);
        self.tree.show(ui, view);
        vow_card::all(ui, view);
        self.retirement.show(ui, view);
    }
}

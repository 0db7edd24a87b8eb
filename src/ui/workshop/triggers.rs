//! Building triggers: a moment, a condition, effects and limits, with the sentence that the game makes of them.

use egui::{RichText, Ui};

use super::controls::{self, entry};
use super::effects::{self, first, pick_kind};
use crate::content::Content;
use crate::content::defs::{Effect, Moment, Trigger};
use crate::decimal::dec;
use crate::ui::theme::{ARCANE, LINE};
use crate::ui::widgets::{self, note, section};
use crate::ui::{condition_editor, fields};
use crate::words;

fn moments(content: &Content) -> Vec<(Moment, String)> {
    use Moment::*;
    let with_a_part = [
        (Every(dec(5)), trc!("kind of moment", "Every so many seconds")),
        (HitWith(first(content)), trc!("kind of moment", "On a hit with an element")),
        (HealthFalls(dec(50)), trc!("kind of moment", "Once, at a % of health")),
        (Applies(first(content)), trc!("kind of moment", "On applying a status")),
        (SetsOff(first(content)), trc!("kind of moment", "On setting off one interaction")),
    ];
    let plain = [
        Start,
        Attack,
        Hit,
        AbilityHit,
        Crit,
        Missed,
        Kill,
        Ability,
        Struck,
        Evaded,
        Healed,
        Overhealed,
        ShieldBroken,
        Interaction,
        WindUp,
    ];
    plain.map(|moment| (moment, words::moment(moment, content))).into_iter().chain(with_a_part).collect()
}

fn moment(ui: &mut Ui, owner: &str, on: &mut Moment, content: &Content) {
    let label = tr!("{owner}: when", owner);
    pick_kind(ui, &label, on, &moments(content));
    let which = tr!("{field}: which", field = label);
    match on {
        Moment::Every(number) | Moment::HealthFalls(number) => {
            fields::number(ui, &tr!("{field}: number", field = label), number)
        }
        Moment::HitWith(element) => entry(ui, &which, element, content),
        Moment::Applies(status) => entry(ui, &which, status, content),
        Moment::SetsOff(interaction) => entry(ui, &which, interaction, content),
        _ => {}
    }
}

/// Gives whether it is to stay.
fn edit(ui: &mut Ui, owner: &str, trigger: &mut Trigger, content: &Content) -> bool {
    ui.add(egui::Label::new(RichText::new(words::trigger(trigger, content)).color(ARCANE)).wrap());
    ui.horizontal_wrapped(|ui| moment(ui, owner, &mut trigger.on, content));
    note(ui, trc!("before a trigger's condition", "Only if"));
    condition_editor::show(ui, owner, &mut trigger.when, content);
    note(ui, trc!("before a trigger's effects", "Then"));
    effects::show(ui, owner, &mut trigger.effects, content);
    let Trigger { chance, cooldown, every, limit, .. } = trigger;
    controls::numbers(
        ui,
        [(tr!("{owner}: chance in %", owner), chance), (tr!("{owner}: cooldown in seconds", owner), cooldown)],
    );
    controls::counts(
        ui,
        [(tr!("{owner}: one time in", owner), every), (tr!("{owner}: most in a fight, or 0", owner), limit)],
    );
    !widgets::tool(ui, &tr!("Remove"), &tr!("Remove {entry}", entry = owner), true)
}

/// A card for each.
pub fn show(ui: &mut Ui, triggers: &mut Vec<Trigger>, content: &Content) {
    section(ui, &tr!("Triggers"));
    let mut number = 0;
    triggers.retain_mut(|trigger| {
        number += 1;
        widgets::edged_card(ui, LINE, |ui| edit(ui, &tr!("Trigger {number}", number), trigger, content))
    });
    if ui.button(tr!("Add a trigger")).clicked() {
        triggers.push(Trigger { on: Moment::Crit, effects: vec![Effect::Strike(dec(50))], ..Trigger::default() });
    }
}

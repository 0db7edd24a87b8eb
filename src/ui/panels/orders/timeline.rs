//! When each step of a rehearsed plan ran, as bars along one axis of time.

use egui::{Sense, Ui, vec2};

use crate::analysis::{Rehearsal, Spread};
use crate::sim::orders::Plan;
use crate::ui::plan_card;
use crate::ui::theme::{ARCANE, NIGHT};
use crate::ui::view::View;
use crate::ui::widgets::{self, note};
use crate::words;

/// Faint from the earliest start to the latest end, and solid between the medians.
fn bar(ui: &mut Ui, began: Spread<u64>, ended: Spread<u64>, length_ms: u64) {
    const THINNEST: f32 = 3.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
    let x = |ms: u64| rect.left() + (rect.width() - THINNEST) * ms as f32 / length_ms as f32;
    let span = |from, to| rect.with_min_x(x(from)).with_max_x(x(to) + THINNEST);
    ui.painter().rect_filled(rect, 3, NIGHT);
    ui.painter().rect_filled(span(began.lowest, ended.highest), 3, ARCANE.gamma_multiply(0.35));
    ui.painter().rect_filled(span(began.median, ended.median), 3, ARCANE);
}

fn outcome(rehearsal: &Rehearsal, index: usize) -> String {
    let copies = rehearsal.0.len();
    let ends = rehearsal.spread(|one| Some(one.steps.get(&index)?.1?.0));
    let Some((ends, (ending, alike))) = ends.zip(rehearsal.usual_ending(index)) else {
        return tr!("Still under way at the end.");
    };
    let [earliest, latest] = [ends.lowest, ends.highest].map(words::duration);
    let when = if earliest == latest {
        earliest
    } else {
        trc!("a range", "{lowest} to {highest}", lowest = earliest, highest = latest)
    };
    let going = rehearsal.0.iter().filter(|one| one.steps.get(&index).is_some_and(|(_, end)| end.is_none())).count();
    let usual = trn!(
        copies,
        "{ending}, in {alike} of {count} copy. It ends {duration} in.",
        "{ending}, in {alike} of {count} copies. It ends {duration} in.",
        ending = words::ending(ending),
        alike,
        duration = when
    );
    if going == 0 {
        return usual;
    }
    let rest = trc!("a number of copies", "In {copies} it is still under way at the end.", copies = going);
    format!("{usual} {rest}")
}

/// A step that is repeated is shown as it first ran.
pub fn show(ui: &mut Ui, view: &View, plan: &Plan, rehearsal: &Rehearsal, length_ms: u64) {
    if plan.0.is_empty() {
        return;
    }
    widgets::split(ui, |ui| ui.weak(tr!("Now")), |ui| ui.weak(words::duration(length_ms)));
    for (index, step) in plan.0.iter().enumerate() {
        let began = rehearsal.spread(|one| Some(one.steps.get(&index)?.0));
        let ended = rehearsal.spread(|one| Some(one.steps.get(&index)?.1.map_or(length_ms, |(at_ms, _)| at_ms)));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            plan_card::numbered(ui, view, index, step);
            match began.zip(ended) {
                Some((began, ended)) => {
                    bar(ui, began, ended, length_ms);
                    note(ui, outcome(rehearsal, index));
                }
                None => note(ui, tr!("No copy is on it between now and then.")),
            }
        });
    }
}

//! The plan that the player is writing. It is saved with the hero, and does nothing until it is followed.

use egui::{Button, RichText, Ui};

use super::step_editor::{Edited, StepEditor};
use crate::analysis::put_at;
use crate::sim::Command;
use crate::sim::orders::{Plan, Step, Task};
use crate::ui::theme::{ARCANE, BAD, GOLD};
use crate::ui::view::View;
use crate::ui::widgets::{self, edged_card, note, section};
use crate::ui::{icon, plan_card};
use crate::words;

/// Remembers the step whose dialog is open, and its index. One past the last is a new step.
#[derive(Default)]
pub struct DraftEditor(Option<(usize, StepEditor)>);

/// Why the hero's rank does not allow `plan`, which may have been pasted.
fn beyond_rank(plan: &Plan, view: &View) -> Option<String> {
    let (profile, content) = (view.profile, view.content);
    let most = profile.steps_allowed(content);
    let closed = plan.0.iter().map(|step| step.task.kind()).find(|&kind| !profile.is_step_open(kind, content));
    if let Some(kind) = closed {
        let rank = content.rules().orders.opens_at(kind);
        return Some(tr!(
            "A step to {do_something} opens at prestige {rank}.",
            do_something = words::step_kind(kind),
            rank
        ));
    }
    (plan.0.len() > most).then(|| {
        trn!(most, "At your rank a plan has at most {count} step.", "At your rank a plan has at most {count} steps.")
    })
}

/// What would keep a step from doing what it says.
fn doubt(plan: &Plan, index: usize, view: &View) -> Option<String> {
    let step = &plan.0[index];
    if !step.is_known(view.content) {
        Some(tr!("It needs a mod that is off, and will be passed over."))
    } else if step.loadouts().any(|name| view.profile.loadouts.named(name).is_none()) {
        Some(tr!("You have no loadout of that name."))
    } else if step.is_endless() && step.if_stuck.is_none() && index + 1 < plan.0.len() {
        Some(tr!("It has no end, so the next step may never come."))
    } else {
        None
    }
}

impl DraftEditor {
    /// `changed` starts as a copy of `draft`.
    fn step_card(&mut self, ui: &mut Ui, view: &View, draft: &Plan, index: usize, changed: &mut Plan) {
        let number = index + 1;
        ui.spacing_mut().item_spacing.y = 3.0;
        plan_card::numbered(ui, view, index, &draft.0[index]);
        if let Some(doubt) = doubt(draft, index, view) {
            ui.label(RichText::new(doubt).size(13.0).color(GOLD));
        }
        ui.horizontal(|ui| {
            if widgets::tool(ui, &trc!("button", "Change"), &tr!("Change step {number}", number), true) {
                self.0 = Some((index, StepEditor::new(draft.0[index].clone())));
            }
            if widgets::tool(ui, icon::ARROW_FAT_UP, &trc!("move up a list", "Raise step {number}", number), index > 0)
            {
                changed.raise(index);
            }
            if widgets::tool(ui, &tr!("Remove"), &tr!("Remove step {number}", number), true) {
                changed.remove(index);
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, view: &View, draft: &Plan) {
        let most = view.profile.steps_allowed(view.content);
        let flaw = beyond_rank(draft, view);
        if let Some(flaw) = &flaw {
            ui.label(RichText::new(flaw).size(13.0).color(BAD));
        }
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled(draft.0.len() < most, Button::new(tr!("Add a step"))).clicked() {
                self.0 = Some((draft.0.len(), StepEditor::new(Step::new(Task::PushOn))));
            }
            let label =
                if view.profile.orders.step().is_some() { tr!("Follow this instead") } else { tr!("Follow this plan") };
            if ui.add_enabled(flaw.is_none() && !draft.0.is_empty(), widgets::primary(label)).clicked() {
                view.order(Command::FollowPlan(draft.clone()));
            }
            let is_worth_asking = !draft.0.is_empty() && *draft != view.profile.orders.plan;
            match ui.button(tr!("Discard")).clicked() {
                true if is_worth_asking => view.order_if_sure(
                    tr!("Discard this draft?"),
                    trc!("a draft", "Discard it"),
                    Command::DraftPlan(None),
                ),
                true => view.order(Command::DraftPlan(None)),
                false => {}
            }
        });
    }

    /// Draws nothing if there is no draft.
    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        let Some(draft) = &view.profile.orders.draft else { return };
        let mut changed = draft.clone();
        let (used, most) = (draft.0.len(), view.profile.steps_allowed(view.content));
        section(ui, &trn!(most, "Draft: {used} of {count} step", "Draft: {used} of {count} steps", used));
        note(ui, tr!("It does nothing until you follow it, which starts from step 1."));
        for index in 0..draft.0.len() {
            edged_card(ui, ARCANE, |ui| self.step_card(ui, view, draft, index, &mut changed));
        }
        self.buttons(ui, view, draft);

        if let Some((index, editor)) = &mut self.0 {
            match editor.show(ui, view, *index, draft.0.len().max(*index + 1)) {
                Edited::NotYet => {}
                Edited::Cancelled => self.0 = None,
                Edited::Kept(step) => {
                    changed.0 = put_at(*index, step, changed.0);
                    self.0 = None;
                }
            }
        }
        if changed != *draft {
            view.order(Command::DraftPlan(Some(changed)));
        }
    }
}

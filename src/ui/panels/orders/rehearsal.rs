//! Trying the plan in force, and another beside it, on copies of the hero.

use std::time::Duration;

use egui::{RichText, Ui};

use super::rehearser::Rehearser;
use super::timeline;
use crate::analysis::{COPIES, MARKS, Performance, Reading, Rehearsal, Spread, Suggestion, Understudy};
use crate::sim::orders::Plan;
use crate::sim::{Command, HOUR_MS};
use crate::ui::theme::{ARCANE, GOLD};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, section};
use crate::words;

const HOURS: [u64; 4] = [2, 12, 24, 72];
/// Where frames play the copies, they give a quarter of their time to each plan, within these limits.
const BUDGET: (Duration, Duration) = (Duration::from_millis(4), Duration::from_millis(40));

/// Where a plan that is tried comes from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    InForce,
    NoPlan,
    Draft,
    Offer,
}

impl Origin {
    fn name(self) -> String {
        match self {
            Self::InForce => tr!("Your plan"),
            Self::NoPlan => tr!("No plan"),
            Self::Draft => tr!("The draft"),
            Self::Offer => trc!("the plan that the game suggests", "The offer"),
        }
    }
}

/// One of the things to try.
#[derive(Clone, PartialEq)]
struct Entrant {
    origin: Origin,
    plan: Plan,
    /// What puts it in force.
    commands: Vec<Command>,
}

/// A rehearsal that has been asked for.
struct Staged {
    entrants: Vec<(Entrant, Rehearser)>,
    hours: u64,
    at_ms: u64,
}

/// Remembers the length that is chosen, and the last rehearsal.
pub struct RehearsalPage {
    hours: u64,
    staged: Option<Staged>,
}

impl Default for RehearsalPage {
    fn default() -> Self {
        Self { hours: 12, staged: None }
    }
}

/// Things as they are, and the draft or else the game's offer.
fn entrants(view: &View) -> Vec<Entrant> {
    let (profile, orders) = (view.profile, view.profile.orders);
    let as_it_is = match orders.is_in_force() {
        true => Entrant { origin: Origin::InForce, plan: orders.plan.clone(), commands: Vec::new() },
        false => Entrant { origin: Origin::NoPlan, plan: Plan::default(), commands: Vec::new() },
    };
    let offer = Suggestion::new(profile, view.content);
    let other = match orders.draft.clone().filter(|draft| !draft.0.is_empty()) {
        Some(plan) => Some(Entrant { origin: Origin::Draft, commands: vec![Command::FollowPlan(plan.clone())], plan }),
        None if orders.is_in_force() && !offer.is_due(profile) => None,
        None => Some(Entrant { origin: Origin::Offer, commands: offer.commands(profile), plan: offer.plan }),
    };
    [as_it_is].into_iter().chain(other).collect()
}

fn range(lowest: String, highest: String) -> String {
    if lowest == highest { lowest } else { trc!("a range", "{lowest} to {highest}", lowest, highest) }
}

fn reach(Spread { lowest, highest, .. }: Spread<Reading>) -> String {
    if lowest.rank == highest.rank {
        let level = range(lowest.level.to_string(), highest.level.to_string());
        return tr!("Prestige {rank}, level {level}", rank = lowest.rank, level);
    }
    let whole = |Reading { rank, level }| trc!("one end of a range", "prestige {rank}, level {level}", rank, level);
    words::capitalised(&range(whole(lowest), whole(highest)))
}

/// Each figure's name, and what it comes to.
fn figures(rehearsal: &Rehearsal, hours: u64, view: &View) -> Vec<(String, Option<String>)> {
    let hourly = |total: fn(&Performance) -> u64, write: &dyn Fn(u64) -> String| {
        rehearsal.spread(|one| Some(total(one))).map(|spread| range(write(spread.lowest), write(spread.highest)))
    };
    let marks = (0..MARKS).map(|mark| {
        let after = words::duration(hours * HOUR_MS * (mark as u64 + 1) / MARKS as u64);
        (tr!("After {duration}", duration = after), rehearsal.spread(|one| one.readings.get(mark).copied()).map(reach))
    });
    let totals = [
        (
            trc!("before a place", "Most likely as far as"),
            rehearsal.usual_place().map(|place| words::subzone(place, view.content)),
        ),
        (tr!("XP an hour"), hourly(|one| one.xp, &|xp| view.number(xp / hours))),
        (tr!("Echoes an hour"), hourly(|one| one.echoes, &|echoes| words::fixed(echoes as f64 / hours as f64, 1))),
    ];
    let floors =
        rehearsal.spread(|one| one.floor).map(|floors| range(floors.lowest.to_string(), floors.highest.to_string()));
    let depth = view.profile.is_deep_open(view.content).then(|| {
        (trc!("before a number", "Best descent ends on floor"), floors.or_else(|| Some(tr!("No descent ends"))))
    });
    marks.chain(totals).chain(depth).collect()
}

/// A column for each plan.
fn side_by_side(ui: &mut Ui, view: &View, results: &[(&Entrant, Rehearsal)], hours: u64) {
    let columns: Vec<_> = results.iter().map(|(_, rehearsal)| figures(rehearsal, hours, view)).collect();
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.columns(results.len(), |cells| {
        for (cell, (entrant, rehearsal)) in cells.iter_mut().zip(results) {
            cell.label(widgets::title(entrant.origin.name(), 14.5).color(GOLD));
            let done = rehearsal.0.len();
            let progress = trn!(COPIES, "{done} of {count} copy", "{done} of {count} copies", done);
            widgets::bar(cell, done as u64, COPIES as u64, &progress);
        }
    });
    for (row, (name, _)) in columns[0].iter().enumerate() {
        ui.add_space(3.0);
        note(ui, name);
        ui.columns(results.len(), |cells| {
            for (cell, column) in cells.iter_mut().zip(&columns) {
                let text = RichText::new(column[row].1.as_deref().unwrap_or("…")).size(13.5);
                cell.vertical(|cell| cell.add(egui::Label::new(text).wrap()));
            }
        });
    }
}

fn stall(ui: &mut Ui, view: &View, rehearsal: &Rehearsal) {
    let Some((stall, stalled)) = rehearsal.likely_stall() else { return };
    let (obstacle, duration) = (words::obstacle(stall.obstacle, view.content), words::duration(stall.lasted_ms));
    let text = match stall.step {
        Some(index) => trn!(
            rehearsal.0.len(),
            "Likely to stall on step {step} at {obstacle}: about {duration}, in {stalled} of {count} copy.",
            "Likely to stall on step {step} at {obstacle}: about {duration}, in {stalled} of {count} copies.",
            step = index + 1,
            obstacle,
            duration,
            stalled
        ),
        None => trn!(
            rehearsal.0.len(),
            "Likely to stall at {obstacle}: about {duration}, in {stalled} of {count} copy.",
            "Likely to stall at {obstacle}: about {duration}, in {stalled} of {count} copies.",
            obstacle,
            duration,
            stalled
        ),
    };
    ui.add(egui::Label::new(RichText::new(text).size(13.5).color(ARCANE)).wrap());
}

impl Staged {
    fn new(view: &View, hours: u64) -> Self {
        let start = |entrant: Entrant| {
            let copies = Understudy::cast(view.sim, entrant.commands.clone(), hours * HOUR_MS);
            (entrant, Rehearser::start(copies))
        };
        Self { entrants: entrants(view).into_iter().map(start).collect(), hours, at_ms: view.sim.now_ms() }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let budget = (Duration::from_secs_f32(ui.input(|input| input.stable_dt)) / 4).clamp(BUDGET.0, BUDGET.1);
        let results: Vec<_> = self.entrants.iter_mut().map(|(entrant, work)| (&*entrant, work.work(budget))).collect();
        let age = words::duration(view.sim.now_ms() - self.at_ms);
        if entrants(view).iter().ne(results.iter().map(|(entrant, _)| *entrant)) {
            ui.label(RichText::new(tr!("Your orders have changed since this was rehearsed.")).color(GOLD));
        }
        card(ui, |ui| side_by_side(ui, view, &results, self.hours));
        let coverage = results.iter().map(|(_, rehearsal)| rehearsal.coverage()).fold(1.0, f64::min);
        note(
            ui,
            tr!(
                "From your hero as they were {duration} ago. Each range runs from the worst copy to the best, and the real game falls inside it at least {percent} of the time.",
                duration = age,
                percent = words::percent((coverage * 100.0).floor() / 100.0)
            ),
        );
        for (entrant, rehearsal) in results.iter().filter(|(_, rehearsal)| !rehearsal.0.is_empty()) {
            section(ui, &entrant.origin.name());
            stall(ui, view, rehearsal);
            timeline::show(ui, view, &entrant.plan, rehearsal, self.hours * HOUR_MS);
        }
    }
}

impl RehearsalPage {
    /// The choice of length, the button, and the results as they come.
    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        ui.horizontal_wrapped(|ui| {
            for hours in HOURS {
                if widgets::choice(ui, self.hours == hours, words::duration(hours * HOUR_MS)).clicked() {
                    self.hours = hours;
                }
            }
            if ui.add(widgets::primary(trc!("starts a rehearsal", "Play it ahead"))).clicked() {
                self.staged = Some(Staged::new(view, self.hours));
            }
        });
        match &mut self.staged {
            Some(staged) => staged.show(ui, view),
            None => note(
                ui,
                trn!(
                    COPIES,
                    "{count} copy of your hero plays the time ahead, with other dice. A draft, or the game's offer, is tried beside your plan.",
                    "{count} copies of your hero play the time ahead, each with other dice. A draft, or the game's offer, is tried beside your plan."
                ),
            ),
        }
    }
}

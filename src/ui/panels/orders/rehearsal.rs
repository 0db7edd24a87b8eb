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

/// One of the things to try.
#[derive(Clone, PartialEq)]
struct Entrant {
    name: &'static str,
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
        true => Entrant { name: "Your plan", plan: orders.plan.clone(), commands: Vec::new() },
        false => Entrant { name: "No plan", plan: Plan::default(), commands: Vec::new() },
    };
    let offer = Suggestion::new(profile, view.content);
    let other = match orders.draft.clone().filter(|draft| !draft.0.is_empty()) {
        Some(plan) => Some(Entrant { name: "The draft", commands: vec![Command::FollowPlan(plan.clone())], plan }),
        None if orders.is_in_force() && !offer.is_due(profile) => None,
        None => Some(Entrant { name: "The offer", commands: offer.commands(profile), plan: offer.plan }),
    };
    [as_it_is].into_iter().chain(other).collect()
}

fn range(lowest: String, highest: String) -> String {
    if lowest == highest { lowest } else { format!("{lowest} to {highest}") }
}

fn reach(Spread { lowest, highest, .. }: Spread<Reading>) -> String {
    if lowest.rank == highest.rank {
        return format!(
            "Prestige {}, level {}",
            lowest.rank,
            range(lowest.level.to_string(), highest.level.to_string())
        );
    }
    let whole = |Reading { rank, level }| format!("prestige {rank}, level {level}");
    words::capitalised(&range(whole(lowest), whole(highest)))
}

/// Each figure's name, and what it comes to.
fn figures(rehearsal: &Rehearsal, hours: u64, view: &View) -> Vec<(String, Option<String>)> {
    let hourly = |total: fn(&Performance) -> u64, write: &dyn Fn(u64) -> String| {
        rehearsal.spread(|one| Some(total(one))).map(|spread| range(write(spread.lowest), write(spread.highest)))
    };
    let marks = (0..MARKS).map(|mark| {
        let after = words::duration(hours * HOUR_MS * (mark as u64 + 1) / MARKS as u64);
        (format!("After {after}"), rehearsal.spread(|one| one.readings.get(mark).copied()).map(reach))
    });
    let totals = [
        ("Most likely as far as", rehearsal.usual_place().map(|place| words::subzone(place, view.content))),
        ("XP an hour", hourly(|one| one.xp, &|xp| view.number(xp / hours))),
        ("Echoes an hour", hourly(|one| one.echoes, &|echoes| format!("{:.1}", echoes as f64 / hours as f64))),
    ];
    let floors =
        rehearsal.spread(|one| one.floor).map(|floors| range(floors.lowest.to_string(), floors.highest.to_string()));
    let depth = view
        .profile
        .is_deep_open(view.content)
        .then(|| ("Best descent ends on floor", floors.or(Some("No descent ends".to_owned()))));
    marks.chain(totals.into_iter().chain(depth).map(|(name, value)| (name.to_owned(), value))).collect()
}

/// A column for each plan.
fn side_by_side(ui: &mut Ui, view: &View, results: &[(&Entrant, Rehearsal)], hours: u64) {
    let columns: Vec<_> = results.iter().map(|(_, rehearsal)| figures(rehearsal, hours, view)).collect();
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.columns(results.len(), |cells| {
        for (cell, (entrant, rehearsal)) in cells.iter_mut().zip(results) {
            cell.label(widgets::title(entrant.name, 14.5).color(GOLD));
            let done = rehearsal.0.len();
            widgets::bar(cell, done as u64, COPIES as u64, &format!("{done} of {COPIES} copies"));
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
    let Some((stall, copies)) = rehearsal.likely_stall() else { return };
    let step = stall.step.map_or(String::new(), |index| format!(" on step {}", index + 1));
    let text = format!(
        "Likely to stall{step} at {}: about {}, in {copies} of {} copies.",
        words::obstacle(stall.obstacle, view.content),
        words::duration(stall.lasted_ms),
        rehearsal.0.len()
    );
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
            ui.label(RichText::new("Your orders have changed since this was rehearsed.").color(GOLD));
        }
        card(ui, |ui| side_by_side(ui, view, &results, self.hours));
        let coverage = results.iter().map(|(_, rehearsal)| rehearsal.coverage()).fold(1.0, f64::min);
        note(
            ui,
            format!(
                "From your hero as they were {age} ago. Each range runs from the worst copy to the best, and the real game falls inside it at least {} of the time.",
                words::percent((coverage * 100.0).floor() / 100.0)
            ),
        );
        for (entrant, rehearsal) in results.iter().filter(|(_, rehearsal)| !rehearsal.0.is_empty()) {
            section(ui, entrant.name);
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
            if ui.add(widgets::primary("Play it ahead")).clicked() {
                self.staged = Some(Staged::new(view, self.hours));
            }
        });
        match &mut self.staged {
            Some(staged) => staged.show(ui, view),
            None => note(
                ui,
                format!(
                    "{COPIES} copies of your hero play the time ahead, each with other dice. A draft, or the game's offer, is tried beside your plan."
                ),
            ),
        }
    }
}

//! The dialog in which one step is put together from lists.

use std::mem::discriminant;

use egui::{RichText, Ui};

use crate::analysis::{FarmingPlace, with_level};
use crate::content::defs::{Challenge, Ground, Mob, Zone};
use crate::content::{Id, Kind};
use crate::sim::MINUTE_MS;
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::PerilLevels;
use crate::sim::orders::{Fallback, Goal, Remedy, Sign, Step, Task};
use crate::ui::theme::GOLD;
use crate::ui::view::View;
use crate::ui::widgets::{self, note, pick, section};
use crate::ui::{bosses, dialogs, fields};
use crate::words;

const MINUTES: [u32; 10] = [5, 10, 20, 30, 60, 120, 180, 360, 720, 1440];
const LOSSES: [u32; 6] = [1, 3, 5, 10, 25, 100];

/// The step as it stands in the dialog.
pub struct StepEditor(Step);

/// What the player has made of it.
pub enum Edited {
    NotYet,
    Cancelled,
    Kept(Step),
}

/// A list of kinds, each as it starts out and with its name. `value` keeps its details until another kind is picked.
fn pick_kind<T: Clone>(ui: &mut Ui, label: &str, value: &mut Option<T>, kinds: Vec<(Option<T>, String)>) {
    let kind_of = |value: &Option<T>| value.as_ref().map(discriminant);
    let was = kinds.iter().position(|(other, _)| kind_of(other) == kind_of(value));
    let mut chosen = was;
    let name = |kind: &Option<usize>| kind.map_or_else(|| tr!("As it was pasted"), |kind| kinds[kind].1.clone());
    pick(ui, label, &mut chosen, (0..kinds.len()).map(Some), name);
    if let Some(kind) = chosen.filter(|_| chosen != was) {
        value.clone_from(&kinds[kind].0);
    }
}

fn pick_id<T: Kind>(ui: &mut Ui, view: &View, label: &str, value: &mut Id<T>, options: Vec<Id<T>>) {
    pick(ui, label, value, options, |&id| view.content.name(id).to_owned());
}

fn pick_loadout(ui: &mut Ui, view: &View, label: &str, name: &mut String) {
    pick(ui, label, name, view.profile.loadouts.saved.iter().map(|loadout| loadout.name.clone()), String::clone);
}

fn pick_step(ui: &mut Ui, label: &str, index: &mut usize, count: usize) {
    pick(ui, label, index, 0..count, |index| tr!("Step {number}", number = index + 1));
}

fn time(minutes: u32) -> String {
    words::duration(u64::from(minutes) * MINUTE_MS)
}

/// Those of the zones that the hero has reached in any run, the furthest first.
fn places(view: &View) -> Vec<CampaignPlace> {
    CampaignPlace::all(view.content).rev().filter(|place| view.profile.records.reached.contains(&place.zone)).collect()
}

fn grounds(view: &View) -> Vec<Id<Ground>> {
    view.content.grounds.ids().rev().filter(|&ground| view.profile.is_ground_open(ground, view.content)).collect()
}

fn dungeon_zones(view: &View) -> Vec<Id<Zone>> {
    let firsts = places(view).into_iter().filter(|place| place.depth == 1).map(|place| place.zone);
    firsts.filter(|&zone| view.content.zones[zone].dungeon.is_some()).collect()
}

fn challenges(view: &View) -> Vec<Id<Challenge>> {
    view.profile.challenges_to_try(view.content).map(|(id, _)| id).collect()
}

/// Only those that are open, and have something to choose from.
fn task_kinds(view: &View, index: usize) -> Vec<(Option<Task>, String)> {
    let (profile, perils) = (view.profile, PerilLevels::default);
    let kinds = [
        (Some(Task::PushOn), trc!("kind of step", "Push on")),
        (Some(Task::PushOnAndPrestige), tr!("Push on, and prestige when allowed")),
        (Some(Task::Farm { place: None, perils: perils() }), tr!("Farm a place")),
        (Some(Task::FarmBoss(profile.campaign.place)), tr!("Fight one boss again and again")),
        (
            grounds(view).first().map(|&ground| Task::Hunt { ground, leader: None, perils: perils() }),
            trc!("kind of step", "Hunt"),
        ),
        (dungeon_zones(view).first().map(|&zone| Task::Dungeons(zone)), trc!("kind of step", "Clear dungeons")),
        (profile.loadouts.saved.first().map(|loadout| Task::Wear(loadout.name.clone())), tr!("Wear a loadout")),
        (Some(Task::Descend(None)), tr!("Go down into the Deep")),
        (Some(Task::Prestige(None)), tr!("Take one prestige")),
        (challenges(view).first().map(|&challenge| Task::Challenge(challenge)), tr!("Try a challenge")),
        ((index > 0).then_some(Task::Repeat(0)), trc!("kind of step", "Repeat")),
    ];
    let is_open = |task: &Task| profile.is_step_open(task.kind(), view.content);
    kinds.into_iter().filter(|(task, _)| task.as_ref().is_some_and(is_open)).collect()
}

fn edit_perils(ui: &mut Ui, view: &View, levels: &mut PerilLevels) {
    let set = view.profile.perils.in_force(FarmingPlace::of(view.sim).area(), view.content);
    if !set.is_empty() && ui.button(tr!("Copy the perils that are set now")).clicked() {
        *levels = set;
    }
    for (id, peril) in view.content.perils.iter().filter(|(_, peril)| view.profile.is_peril_open(peril)) {
        let was = levels.get(&id).copied().unwrap_or(0);
        let mut level = was;
        widgets::split(
            ui,
            |ui| widgets::line(ui, &peril.name),
            |ui| pick(ui, &tr!("Level of {peril}", peril = peril.name), &mut level, 0..=peril.levels, u32::to_string),
        );
        if level != was {
            *levels = with_level(levels, id, level);
        }
    }
}

fn edit_hunt(ui: &mut Ui, view: &View, ground: &mut Id<Ground>, leader: &mut Option<Id<Mob>>) {
    let was = *ground;
    pick_id(ui, view, &tr!("Hunting ground"), ground, grounds(view));
    leader.take_if(|_| *ground != was);
    let families = view.content.grounds.get(*ground).into_iter().flat_map(|ground| ground.families.values());
    let leaders = [None].into_iter().chain(families.map(|family| family.mobs.last().copied()));
    pick(ui, &trc!("of mobs", "Family"), leader, leaders, |leader| match *leader {
        Some(leader) => trc!("a family of mobs", "That of {mob}", mob = view.content.name(leader)),
        None => trc!("of mobs", "Every family"),
    });
}

fn edit_task(ui: &mut Ui, view: &View, task: &mut Task, index: usize) {
    let content = view.content;
    let mut kind = Some(task.clone());
    pick_kind(ui, &tr!("What to do"), &mut kind, task_kinds(view, index));
    *task = kind.unwrap_or(Task::PushOn);
    match task {
        Task::PushOn | Task::PushOnAndPrestige => {}
        Task::Farm { place, perils } => {
            pick(
                ui,
                &trc!("noun", "Place"),
                place,
                [None].into_iter().chain(places(view).into_iter().map(Some)),
                |place| {
                    place.map_or_else(
                        || trc!("a place", "The furthest that is open"),
                        |place| words::subzone(place, content),
                    )
                },
            );
            edit_perils(ui, view, perils);
        }
        Task::FarmBoss(place) => {
            pick(ui, &trc!("noun", "Place"), place, places(view), |&place| words::subzone(place, content))
        }
        Task::Hunt { ground, leader, perils } => {
            edit_hunt(ui, view, ground, leader);
            edit_perils(ui, view, perils);
        }
        Task::Dungeons(zone) => {
            pick_id(ui, view, &tr!("Zone"), zone, dungeon_zones(view));
            note(ui, tr!("If later zones' dungeons fill the list of those waiting, one is entered to make room."));
        }
        Task::Descend(from) => {
            let strata = view.profile.open_strata(content).map(|(stratum, _)| Some(stratum));
            pick(ui, &tr!("Entrance"), from, [None].into_iter().chain(strata), |from| {
                from.map_or_else(|| trc!("an entrance", "Chosen each time"), |stratum| content.name(stratum).to_owned())
            });
            note(
                ui,
                tr!(
                    "With no stratum named, the hero enters one above that in which the last descent ended. The step is one descent. With a goal or a time it is as many as that takes, and none is cut short."
                ),
            );
        }
        Task::Wear(name) => pick_loadout(ui, view, &tr!("Loadout"), name),
        Task::Prestige(calling) => {
            let usual = view.profile.legacy.next_calling(view.profile.hero, content);
            let (mut race, mut class) = calling.unwrap_or(usual);
            pick_id(ui, view, &tr!("Race to return as"), &mut race, content.races.ids().collect());
            pick_id(ui, view, &tr!("Class to return as"), &mut class, content.classes.ids().collect());
            *calling = Some((race, class)).filter(|&chosen| calling.is_some() || chosen != usual);
        }
        Task::Challenge(challenge) => {
            pick_id(ui, view, &tr!("Challenge"), challenge, challenges(view));
            note(ui, tr!("The run starts over as this step begins, with a prestige if one is allowed."));
        }
        Task::Repeat(from) => pick_step(ui, &tr!("Step to repeat from"), from, index),
    }
}

fn edit_goal(ui: &mut Ui, view: &View, until: &mut Option<Goal>) {
    let (profile, content) = (view.profile, view.content);
    let bosses: Vec<_> = bosses::known_bosses(view).iter().rev().filter_map(|fight| Some(fight.boss()?.mob)).collect();
    let relics: Vec<_> = profile.relics_to_get(content).map(|(id, _)| id).collect();
    let met = content.mobs.iter().filter(|&(id, _)| profile.records.has_met(id));
    let mut items: Vec<_> = met.flat_map(|(_, mob)| mob.drops.keys().copied()).collect();
    items.sort_by_key(|&item| content.name(item));
    items.dedup();
    let goals = [
        (Some(Goal::Level(profile.hero.level + 5)), trc!("goal of a step, under Until", "A level")),
        (
            Some(Goal::Rank(profile.legacy.rank.saturating_add(1))),
            trc!("goal of a step, under Until", "A prestige rank"),
        ),
        (Some(Goal::PrestigeAllowed), trc!("goal of a step, under Until", "A prestige is allowed")),
        (Some(Goal::Gate), trc!("goal of a step, under Until", "The last open subzone")),
        (bosses.first().map(|&boss| Goal::Boss(boss)), trc!("goal of a step, under Until", "A boss falls")),
        (relics.first().map(|&relic| Goal::Relic(relic)), trc!("goal of a step, under Until", "A relic is earned")),
        (items.first().map(|&item| Goal::Item(item)), trc!("goal of a step, under Until", "You own an item")),
        (
            profile.is_deep_open(content).then_some(Goal::Floor(profile.records.deepest_floor + 1)),
            trc!("goal of a step, under Until", "A floor of the Deep"),
        ),
        (Some(Goal::Scrap(10_000)), trc!("goal of a step, under Until", "An amount of scrap")),
    ];
    let kinds = [(None, tr!("No goal"))].into_iter().chain(goals.into_iter().filter(|(goal, _)| goal.is_some()));
    pick_kind(ui, &tr!("Goal"), until, kinds.collect());
    match until {
        Some(Goal::Level(number) | Goal::Rank(number) | Goal::Floor(number)) => {
            fields::count(ui, &tr!("Number in the goal"), number, 1..=100_000)
        }
        Some(Goal::Scrap(scrap)) => fields::count(ui, &tr!("Scrap in the goal"), scrap, 1..=1_000_000_000),
        Some(Goal::Boss(boss)) => pick_id(ui, view, &tr!("Boss"), boss, bosses),
        Some(Goal::Relic(relic)) => pick_id(ui, view, &tr!("Relic"), relic, relics),
        Some(Goal::Item(item)) => pick_id(ui, view, &tr!("Item"), item, items),
        Some(Goal::PrestigeAllowed | Goal::Gate) | None => {}
    }
}

fn edit_fallback(ui: &mut Ui, view: &View, if_stuck: &mut Option<Fallback>, steps: usize) {
    let mut sign = if_stuck.as_ref().map(|fallback| fallback.after);
    let mut remedy = Some(if_stuck.take().map_or(Remedy::NextStep, |fallback| fallback.then));
    let signs = [None].into_iter().chain(LOSSES.map(Sign::Losses).map(Some));
    pick(ui, &tr!("Stuck after"), &mut sign, signs.chain(MINUTES.map(Sign::MinutesWithoutLevel).map(Some)), |sign| {
        match *sign {
            Some(sign) => trc!("when a step counts as stuck", "After {setback}", setback = words::sign(sign)),
            None => trc!("if stuck", "Carry on"),
        }
    });
    let Some(after) = sign else { return };
    let loadout = view.profile.loadouts.saved.first().map(|loadout| Remedy::Wear(loadout.name.clone()));
    let remedies = [
        (Some(Remedy::NextStep), tr!("Go on to the next step")),
        (Some(Remedy::Farm), tr!("Farm for a level")),
        (loadout, tr!("Wear a loadout")),
        (Some(Remedy::GoTo(0)), tr!("Go to a step")),
    ];
    pick_kind(ui, &tr!("Remedy"), &mut remedy, remedies.into_iter().filter(|(remedy, _)| remedy.is_some()).collect());
    match &mut remedy {
        Some(Remedy::Wear(name)) => pick_loadout(ui, view, &tr!("Loadout if stuck"), name),
        Some(Remedy::GoTo(index)) => pick_step(ui, &tr!("Step to go to"), index, steps),
        _ => {}
    }
    *if_stuck = remedy.map(|then| Fallback { after, then });
}

impl StepEditor {
    /// Starts from `step`.
    pub fn new(step: Step) -> Self {
        Self(step)
    }

    fn lists(&mut self, ui: &mut Ui, view: &View, index: usize, steps: usize) {
        let step = &mut self.0;
        ui.spacing_mut().combo_width = ui.available_width().min(150.0);
        ui.label(RichText::new(format!("{}. {}", index + 1, words::step(step, view.content))).color(GOLD));
        section(ui, &trc!("heading in a step", "Do"));
        edit_task(ui, view, &mut step.task, index);
        if step.task.is_instant() {
            *step = Step::new(step.task.clone());
            return;
        }
        section(ui, &trc!("heading in a step", "Until"));
        edit_goal(ui, view, &mut step.until);
        pick(ui, &tr!("Time limit"), &mut step.most_minutes, [None].into_iter().chain(MINUTES.map(Some)), |minutes| {
            minutes
                .map_or_else(|| tr!("No limit of time"), |minutes| tr!("{duration} at most", duration = time(minutes)))
        });
        section(ui, &trc!("heading in a step", "If stuck"));
        edit_fallback(ui, view, &mut step.if_stuck, steps);
    }

    /// For the step at `index`, in a plan of `steps` steps.
    pub fn show(&mut self, ui: &Ui, view: &View, index: usize, steps: usize) -> Edited {
        let (mut is_kept, mut is_cancelled) = (false, false);
        let footer = |ui: &mut Ui| {
            widgets::split(
                ui,
                |ui| is_cancelled = ui.button(tr!("Cancel")).clicked(),
                |ui| is_kept = ui.add(widgets::primary(tr!("Keep the step"))).clicked(),
            );
        };
        // Only its buttons close it, since a tap beside a list would lose the work.
        dialogs::with_footer(ui, "step", 380.0, |ui| self.lists(ui, view, index, steps), footer);
        match (is_kept, is_cancelled) {
            (true, _) => Edited::Kept(self.0.clone()),
            (_, true) => Edited::Cancelled,
            _ => Edited::NotYet,
        }
    }
}

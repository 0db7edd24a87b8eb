//! What a command would take from the player. It is found by trying the command on a copy, so that no way of losing a
//! thing has to be known in advance.

use enumset::EnumSet;

use super::copy_of;
use crate::content::defs::{Challenge, Item, Slot, Style, Zone};
use crate::content::{Content, Id};
use crate::sim::build::Binding;
use crate::sim::orders::Task;
use crate::sim::perils::Area;
use crate::sim::{Command, ProfileView, Sim};

/// Something that the player has, or has set, and would lose.
#[derive(Clone, Debug, PartialEq)]
pub enum Cost {
    Dungeon(Id<Zone>),
    /// On this floor.
    Descent(u32),
    Challenge(Id<Challenge>),
    /// A fight with the road's boss, which then counts as lost.
    BossFight,
    /// Towards the boss.
    Kills(u32),
    /// With the name of the loadout that has it now.
    Binding(Binding, String),
    /// The last of a named item.
    OnlyCopy(Id<Item>),
    /// The everyday abilities that the player chose for this style.
    Tactics(Style),
    /// The abilities that the player chose for the loadout with this name.
    LoadoutTactics(String),
    /// The slots that the player keeps from auto-equip.
    Pins(EnumSet<Slot>),
    /// Those set in this area.
    Perils(Area),
    /// Affixes that were paid for, for an item of this kind.
    Offer(Id<Item>),
    /// The rule would take a prestige as soon as this fight ends.
    RunAtOnce,
    /// The plan in force, which is paused.
    Plan,
    /// The step with this number wears a loadout that goes.
    StepsLoadout(usize),
    /// Its step is put aside, so nothing will give it up.
    TimeLimit(Id<Challenge>),
    /// The step that comes next starts this challenge, before a prestige is allowed.
    RunUnpaid(Id<Challenge>),
}

/// What else a command does, beside what it is for.
#[derive(Default)]
pub struct Consequences {
    pub costs: Vec<Cost>,
    /// The slots that auto-equip would leave alone from then on.
    pub pins: EnumSet<Slot>,
}

impl Consequences {
    /// None, for a command that would be refused.
    pub fn of(command: &Command, sim: &Sim) -> Self {
        let copy = copy_of(sim, [command.clone()]);
        let (before, after) = (sim.profile(), copy.profile());
        let mut costs = Vec::new();
        costs.extend(
            before
                .dungeons
                .current
                .as_ref()
                .filter(|_| after.dungeons.current.is_none())
                .map(|run| Cost::Dungeon(run.zone)),
        );
        let left = before.deep.descent.as_ref().filter(|_| after.deep.descent.is_none());
        costs.extend(left.map(|descent| Cost::Descent(descent.floor)));
        // These two name what they end.
        if !matches!(command, Command::AbandonChallenge | Command::BindLoadout(.., false)) {
            costs.extend(
                before.challenges.current.filter(|&id| after.challenges.current != Some(id)).map(Cost::Challenge),
            );
            costs.extend(lost_bindings(before, after));
        }
        // Its own screen lists all the rest.
        if matches!(command, Command::Retire(_)) {
            return Self { costs, pins: EnumSet::new() };
        }
        if matches!(command, Command::Prestige(..) | Command::PrestigeAndReassign(..) | Command::StartChallenge(_)) {
            let pins = before.equipment.pinned - after.equipment.pinned;
            costs.extend((!pins.is_empty()).then_some(Cost::Pins(pins)));
            let lifted = before.perils.chosen.iter().filter(|chosen| !after.perils.chosen.contains(chosen));
            costs.extend(lifted.map(|&(area, _)| Cost::Perils(area)));
        } else if sim.fight().is_with_road_boss() && !copy.fight().is_on() {
            costs.push(Cost::BossFight);
        } else if after.campaign.kills < before.campaign.kills {
            costs.push(Cost::Kills(before.campaign.kills));
        }
        costs.extend(lost_named_items(before, after));
        costs.extend(lost_offer(before, after));
        if matches!(command, Command::WearLoadout(_) | Command::SlotAbilities(None)) {
            costs.extend(lost_tactics(before, after));
        }
        if after.orders.is_paused && !before.orders.is_paused && *command != Command::PausePlan {
            costs.push(Cost::Plan);
        }
        costs.extend(lost_loadouts(before, after));
        if matches!(command, Command::FollowPlan(_) | Command::GoToStep(_) | Command::AddSteps(_)) {
            costs.extend(of_challenge_steps(before, after, sim.content()));
        }
        if copy.is_prestige_due() && !sim.is_prestige_due() {
            costs.push(Cost::RunAtOnce);
        }
        Self { costs, pins: after.equipment.pinned - before.equipment.pinned }
    }
}

fn lost_bindings(before: ProfileView, after: ProfileView) -> Vec<Cost> {
    let mut lost = Vec::new();
    for loadout in &before.loadouts.saved {
        let kept = after.loadouts.named(&loadout.name).map_or(&[][..], |kept| &kept.bindings);
        let gone = loadout.bindings.iter().filter(|binding| !kept.contains(binding));
        lost.extend(gone.map(|&binding| Cost::Binding(binding, loadout.name.clone())));
    }
    lost
}

fn of_challenge_steps(before: ProfileView, after: ProfileView, content: &Content) -> Option<Cost> {
    let challenge = |profile: ProfileView| match profile.orders.step()?.task {
        Task::Challenge(id) => Some(id),
        _ => None,
    };
    match (after.challenges.under_way(content), challenge(after)) {
        (Some(id), next) => (challenge(before) == Some(id) && next != Some(id)).then_some(Cost::TimeLimit(id)),
        (None, next) => {
            let restarts = |id: &Id<Challenge>| !after.challenges.completed.contains(id) && after.orders.is_in_force();
            next.filter(restarts).filter(|_| !after.can_prestige(content)).map(Cost::RunUnpaid)
        }
    }
}

fn lost_loadouts(before: ProfileView, after: ProfileView) -> Vec<Cost> {
    let is_lost = |name: &str| before.loadouts.named(name).is_some() && after.loadouts.named(name).is_none();
    let steps = (1..).zip(&after.orders.plan.0).filter(|(_, step)| step.loadouts().any(is_lost));
    steps.map(|(number, _)| Cost::StepsLoadout(number)).collect()
}

fn lost_named_items(before: ProfileView, after: ProfileView) -> Vec<Cost> {
    let named = before.inventory.items().filter(|item| item.kind.is_named).map(|item| item.base);
    named.filter(|&base| after.inventory.items().all(|item| item.base != base)).map(Cost::OnlyCopy).collect()
}

/// Rolling the same item again names the roll that it replaces.
fn lost_offer(before: ProfileView, after: ProfileView) -> Option<Cost> {
    let (old, new) = (before.inventory.offer.as_ref()?, after.inventory.offer.as_ref()?);
    let item = before.inventory.all_items.iter().find(|item| item.uid == old.uid && old.uid != new.uid)?;
    Some(Cost::Offer(item.base))
}

fn lost_tactics(before: ProfileView, after: ProfileView) -> Vec<Cost> {
    let everyday = before.tactics.0.iter().filter(|(style, choice)| after.tactics.0.get(style) != Some(choice));
    let loadouts =
        before.loadouts.saved.iter().zip(&after.loadouts.saved).filter(|(old, new)| old.abilities != new.abilities);
    let of_loadouts = loadouts.map(|(old, _)| Cost::LoadoutTactics(old.name.clone()));
    everyday.map(|(&style, _)| Cost::Tactics(style)).chain(of_loadouts).collect()
}

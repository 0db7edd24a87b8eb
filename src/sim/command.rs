//! Everything that a player can ask of the game. The interface and the policies use nothing else.

use bevy::prelude::{IntoSystem, SystemInput, World};

use super::build::{self, Binding, Loadout, Slotted};
use super::campaign::{self, CampaignPlace};
use super::combat::{Encounter, PerilLevels, Post};
use super::deep::{self, Doorway, Ranking};
use super::legacy::{self, PrestigeRule};
use super::lineage::{self, Heir};
use super::loot::{self, GearRules, Reroll, Uid};
use super::orders::{self, Plan, StandingRules, Step};
use super::perils::{self, Area};
use super::{dungeon, hero, relics};
use crate::content::Id;
use crate::content::defs::{Automation, Challenge, Class, Ground, Mob, Perk, Race, Relic, Slot, Stratum, Style, Zone};

/// One choice of the player's.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Also leaves a hunting ground, a dungeon or the Deep.
    Travel(CampaignPlace),
    /// Travels, and stops calling bosses so as to stay there.
    Farm(CampaignPlace),
    Hunt(Id<Ground>),
    /// Only the family of this leader, if one is named.
    HuntFamily(Id<Ground>, Option<Id<Mob>>),
    EnterDungeon(Id<Zone>),
    /// Whether enough kills bring the boss.
    CallBosses(bool),
    /// The one here, which has been left for the player.
    CallNewBoss,

    /// From the top of this stratum, or else from the usual entrance.
    Descend(Option<Id<Stratum>>),
    ChooseDoor(Doorway),
    /// Has the hero wait the longer time, at these doors or the next.
    WaitAtDoors,
    LeaveTheDeep,
    SetRanking(Ranking),
    BuyKeepsake,

    /// In place of those that the area has.
    SetPerils(Area, PerilLevels),
    // The next five change the build in use.
    ChooseStyle(Style),
    /// `None` returns to the defaults.
    SlotAbilities(Option<Vec<Slotted>>),
    /// In everyday gear it also pins the slot, if auto-equip would undo the choice.
    Equip(Uid),
    Unequip(Slot),
    WearRelics(Vec<Id<Relic>>),
    /// Carries out one of those on the build that this fight would be fought with, which may not be the one in use.
    ForFight(Box<Encounter>, Box<Command>),

    Pin(Slot),
    Unpin(Slot),
    Lock(Uid, bool),
    Salvage(Uid),
    /// Salvages all that a full bag would be allowed to.
    SalvageSpares,
    Upgrade(Uid),
    /// Pays for new affixes, which wait beside the old ones.
    Reroll(Reroll),
    /// Takes the affixes that wait, or turns them down.
    TakeOffer(bool),
    RaiseRelic(Id<Relic>),
    SetGearRules(GearRules),

    SaveLoadout(String),
    AddLoadout(Box<Loadout>),
    WearLoadout(String),
    BindLoadout(String, Binding, bool),
    DeleteLoadout(String),

    Prestige(Id<Race>, Id<Class>),
    /// Likewise, and gives back the echoes of every perk that can be chosen anew.
    PrestigeAndReassign(Id<Race>, Id<Class>),
    /// Who the hero is after the next prestige that the rule or a challenge takes.
    ReturnAs(Id<Race>, Id<Class>),
    BuyPerk(Id<Perk>),
    /// As many levels as the echoes pay for.
    BuyPerkLevels(Id<Perk>),
    StartChallenge(Id<Challenge>),
    AbandonChallenge,
    Rename(String),

    Retire(Box<Heir>),
    BreakVow,
    /// By generation; `None` for the latest ancestors.
    ChooseParty(Option<Vec<u32>>),
    /// Where the ancestor of this generation stands, and their abilities.
    SetAncestorTactics(u32, Post, Vec<Slotted>),

    /// From its first step, once the fight under way is over.
    FollowPlan(Plan),
    DraftPlan(Option<Plan>),
    /// To the plan in force, as its next errand.
    AddSteps(Vec<Step>),
    GoToStep(usize),
    PausePlan,
    SetStandingRules(StandingRules),
    SetPrestigeRule(PrestigeRule),
    Automate(Automation, bool),
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotOpen,
    Gone,
    NeedsLevel(u32),
    NeedsScrap(u64),
    NeedsEchoes(u64),
    /// The relic has not been mastered.
    NeedsMastery,
    /// The item cannot have that affix.
    CannotRoll,
    AtLimit,
    /// The item is worn, locked, in a loadout or at the forge.
    Protected,
    /// The hero has no weapon of that style to use.
    NoWeapon,
    /// By the challenge under way, or the vow.
    Forbidden,
    NoName,
    /// It has too many steps, or a jump to none.
    UnsoundPlan,
}

/// What the system behind a command gives back.
pub(super) type Answer = Result<(), Refusal>;

impl Command {
    /// What it implies when the player gives it, and not a plan.
    pub(super) fn by_hand(&self) -> Option<Self> {
        use Command::*;
        match self {
            // The player is choosing where the hero fights.
            Travel(_) | Farm(_) | Hunt(_) | HuntFamily(..) | CallBosses(_) | StartChallenge(_) => Some(PausePlan),
            Descend(_) => Some(WaitAtDoors),
            _ => None,
        }
    }

    /// Runs the one system that handles this command.
    pub(super) fn carry_out(self, world: &mut World) -> Answer {
        match self {
            Self::Travel(place) => run(world, campaign::travel, place),
            Self::Farm(place) => {
                run(world, campaign::travel, place).and_then(|()| run(world, campaign::call_bosses, false))
            }
            Self::Hunt(ground) => run(world, campaign::hunt, (ground, None)),
            Self::HuntFamily(ground, leader) => run(world, campaign::hunt, (ground, leader)),
            Self::EnterDungeon(zone) => run(world, dungeon::enter_dungeon, zone),
            Self::CallBosses(call) => run(world, campaign::call_bosses, call),
            Self::CallNewBoss => run(world, campaign::call_new_boss, ()),
            Self::Descend(from) => run(world, deep::descend, from),
            Self::ChooseDoor(doorway) => run(world, deep::choose_door, doorway),
            Self::WaitAtDoors => run(world, deep::wait_at_doors, ()),
            Self::LeaveTheDeep => run(world, deep::leave_the_deep, ()),
            Self::SetRanking(ranking) => run(world, deep::set_ranking, ranking),
            Self::BuyKeepsake => run(world, deep::buy_keepsake, ()),
            Self::SetPerils(area, levels) => run(world, perils::set_perils, (area, levels)),
            Self::ChooseStyle(style) => run(world, build::choose_style, style),
            Self::SlotAbilities(slots) => run(world, build::slot_abilities, slots),
            Self::Equip(uid) => run(world, build::equip, uid),
            Self::Unequip(slot) => run(world, build::unequip, slot),
            Self::WearRelics(relics) => run(world, build::wear_relics, relics),
            Self::ForFight(encounter, command) => {
                build::with_build_for(&encounter, world, |world| command.carry_out(world))
            }
            Self::Pin(slot) => run(world, build::pin, slot),
            Self::Unpin(slot) => run(world, build::unpin, slot),
            Self::Lock(uid, locked) => run(world, loot::lock, (uid, locked)),
            Self::Salvage(uid) => run(world, loot::salvage, uid),
            Self::SalvageSpares => run(world, loot::salvage_spares, ()),
            Self::Upgrade(uid) => run(world, loot::upgrade, uid),
            Self::Reroll(reroll) => run(world, loot::reroll, reroll),
            Self::TakeOffer(takes) => run(world, loot::take_offer, takes),
            Self::RaiseRelic(relic) => run(world, relics::raise_relic, relic),
            Self::SetGearRules(rules) => run(world, build::set_gear_rules, rules),
            Self::SaveLoadout(name) => run(world, build::save_loadout, name),
            Self::AddLoadout(loadout) => run(world, build::add_loadout, *loadout),
            Self::WearLoadout(name) => run(world, build::wear_loadout, name),
            Self::BindLoadout(name, binding, bound) => run(world, build::bind_loadout, (name, binding, bound)),
            Self::DeleteLoadout(name) => run(world, build::delete_loadout, name),
            Self::Prestige(race, class) => run(world, legacy::prestige, (race, class)),
            Self::PrestigeAndReassign(race, class) => {
                run(world, legacy::prestige, (race, class)).and_then(|()| run(world, legacy::reassign_perks, ()))
            }
            Self::ReturnAs(race, class) => run(world, legacy::return_as, (race, class)),
            Self::BuyPerk(perk) => run(world, legacy::buy_perk, (perk, 1)),
            Self::BuyPerkLevels(perk) => run(world, legacy::buy_perk, (perk, u32::MAX)),
            Self::StartChallenge(challenge) => run(world, legacy::start_challenge, challenge),
            Self::AbandonChallenge => run(world, legacy::abandon_challenge, ()),
            Self::Rename(name) => run(world, hero::rename, name),
            Self::Retire(heir) => run(world, lineage::retire, *heir),
            Self::BreakVow => run(world, legacy::break_vow, ()),
            Self::ChooseParty(chosen) => run(world, lineage::choose_party, chosen),
            Self::SetAncestorTactics(generation, post, slots) => {
                run(world, lineage::set_tactics, (generation, post, slots))
            }
            Self::FollowPlan(plan) => run(world, orders::follow_plan, plan),
            Self::DraftPlan(draft) => run(world, orders::draft_plan, draft),
            Self::AddSteps(steps) => run(world, orders::add_steps, steps),
            Self::GoToStep(index) => run(world, orders::go_to_step, index),
            Self::PausePlan => run(world, orders::pause_plan, ()),
            Self::SetStandingRules(rules) => run(world, orders::set_standing_rules, rules),
            Self::SetPrestigeRule(rule) => run(world, orders::set_prestige_rule, rule),
            Self::Automate(chore, on) => run(world, orders::automate, (chore, on)),
        }
    }
}

fn run<I: SystemInput + 'static, M>(
    world: &mut World,
    system: impl IntoSystem<I, Answer, M> + 'static,
    input: I::Inner<'_>,
) -> Answer {
    world.run_system_cached_with(system, input).expect("the world holds every resource that a command needs")
}

//! Everything that a player can ask of the game. The interface and the policies use nothing else.

use bevy::prelude::{IntoSystem, SystemInput, World};

use super::build::{self, Binding, Loadout, Slotted};
use super::campaign::{self, CampaignPlace};
use super::combat::{Encounter, PerilLevels};
use super::legacy::{self, PrestigeRule};
use super::loot::{self, GearRules, Reroll, Uid};
use super::perils::{self, Area};
use super::{dungeon, hero, relics};
use crate::content::Id;
use crate::content::defs::{Automation, Challenge, Class, Ground, Perk, Race, Relic, Slot, Style, Zone};

/// One choice of the player's.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Also leaves a hunting ground or a dungeon.
    Travel(CampaignPlace),
    /// Travels, and stops calling bosses so as to stay there.
    Farm(CampaignPlace),
    Hunt(Id<Ground>),
    EnterDungeon(Id<Zone>),
    /// Whether enough kills bring the boss.
    CallBosses(bool),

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
    /// Who the hero is after the next prestige that the rule or a challenge takes.
    ReturnAs(Id<Race>, Id<Class>),
    SetPrestigeRule(PrestigeRule),
    BuyPerk(Id<Perk>),
    Automate(Automation, bool),
    StartChallenge(Id<Challenge>),
    AbandonChallenge,
    Rename(String),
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
    /// By the challenge under way.
    Forbidden,
    NoName,
}

/// What the system behind a command gives back.
pub(super) type Answer = Result<(), Refusal>;

impl Command {
    /// Runs the one system that handles this command.
    pub(super) fn carry_out(self, world: &mut World) -> Answer {
        match self {
            Self::Travel(place) => run(world, campaign::travel, place),
            Self::Farm(place) => {
                run(world, campaign::travel, place).and_then(|()| run(world, campaign::call_bosses, false))
            }
            Self::Hunt(ground) => run(world, campaign::hunt, ground),
            Self::EnterDungeon(zone) => run(world, dungeon::enter_dungeon, zone),
            Self::CallBosses(call) => run(world, campaign::call_bosses, call),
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
            Self::ReturnAs(race, class) => run(world, legacy::return_as, (race, class)),
            Self::SetPrestigeRule(rule) => run(world, legacy::set_prestige_rule, rule),
            Self::BuyPerk(perk) => run(world, legacy::buy_perk, perk),
            Self::Automate(chore, on) => run(world, legacy::automate, (chore, on)),
            Self::StartChallenge(challenge) => run(world, legacy::start_challenge, challenge),
            Self::AbandonChallenge => run(world, legacy::abandon_challenge, ()),
            Self::Rename(name) => run(world, hero::rename, name),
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

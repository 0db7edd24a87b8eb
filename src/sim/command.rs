//! Everything that a player can ask of the game. The interface and the policies use nothing else.

use super::hero::Slotted;
use super::loot::{Binding, GearRules, Uid};
use super::play::Play;
use super::progression::{PrestigeRule, Spot};
use crate::content::Id;
use crate::content::defs::{Automation, Challenge, Class, Ground, Panel, Perk, Race, Slot, Style, Zone};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Also leaves a hunting ground or a dungeon.
    Travel(Spot),
    Hunt(Id<Ground>),
    EnterDungeon(Id<Zone>),
    /// Whether enough kills bring the boss.
    CallBosses(bool),

    ChooseStyle(Style),
    /// For the loadout or else the style in use; `None` returns to the defaults.
    SlotAbilities(Option<Vec<Slotted>>),

    /// Also pins the slot, so that auto-equip leaves the choice alone.
    Equip(Uid),
    Unequip(Slot),
    Unpin(Slot),
    Lock(Uid, bool),
    Salvage(Uid),
    /// Salvages all that a full bag would be allowed to.
    SalvageSpares,
    Upgrade(Uid),
    Reroll(Uid),
    SetGearRules(GearRules),

    SaveLoadout(String),
    WearLoadout(String),
    BindLoadout(String, Binding, bool),
    DeleteLoadout(String),

    Prestige(Id<Race>, Id<Class>),
    SetPrestigeRule(PrestigeRule),
    BuyPerk(Id<Perk>),
    Automate(Automation, bool),
    StartChallenge(Id<Challenge>),
    AbandonChallenge,

    MarkSeen(Panel),
    MarkEndingSeen,
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("That is not open yet.")]
    NotOpen,
    #[error("That is no longer there.")]
    Gone,
    #[error("That needs level {0}.")]
    NeedsLevel(u32),
    #[error("That needs {0} scrap.")]
    NeedsScrap(u64),
    #[error("That needs {0} echoes.")]
    NeedsEchoes(u64),
    #[error("That is already at its limit.")]
    AtLimit,
    #[error("Items that are worn, locked or in a loadout are never salvaged.")]
    Protected,
    #[error("The hero has no weapon of that style to use.")]
    NoWeapon,
    #[error("The challenge forbids that.")]
    Forbidden,
}

impl Play<'_> {
    pub(super) fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Travel(spot) => self.travel(spot)?,
            Command::Hunt(ground) => self.hunt(ground)?,
            Command::EnterDungeon(zone) => self.enter_dungeon(zone)?,
            Command::CallBosses(call) => self.profile.campaign.farming = !call,
            Command::ChooseStyle(style) => self.choose_style(style)?,
            Command::SlotAbilities(slots) => self.slot_abilities(slots)?,
            Command::Equip(uid) => self.equip(uid)?,
            Command::Unequip(slot) => self.profile.inventory.pin(slot, None),
            Command::Unpin(slot) => self.unpin(slot),
            Command::Lock(uid, locked) => self.profile.inventory.get_mut(uid).ok_or(Refusal::Gone)?.locked = locked,
            Command::Salvage(uid) => self.salvage(uid)?,
            Command::SalvageSpares => self.salvage_spares(),
            Command::Upgrade(uid) => self.upgrade(uid)?,
            Command::Reroll(uid) => self.reroll(uid)?,
            Command::SetGearRules(rules) => self.set_gear_rules(rules),
            Command::SaveLoadout(name) => self.save_loadout(&name)?,
            Command::WearLoadout(name) => self.wear_loadout(&name)?,
            Command::BindLoadout(name, binding, bound) => self.profile.loadouts.bind(&name, binding, bound)?,
            Command::DeleteLoadout(name) => self.profile.loadouts.saved.retain(|loadout| loadout.name != name),
            Command::Prestige(race, class) => self.prestige(race, class)?,
            Command::SetPrestigeRule(rule) => self.profile.legacy.rule = rule,
            Command::BuyPerk(perk) => self.buy_perk(perk)?,
            Command::Automate(chore, true) => drop(self.profile.paused.remove(&chore)),
            Command::Automate(chore, false) => drop(self.profile.paused.insert(chore)),
            Command::StartChallenge(challenge) => self.start_challenge(challenge)?,
            Command::AbandonChallenge => self.profile.run.challenge = None,
            Command::MarkSeen(panel) => drop(self.profile.records.seen.insert(panel)),
            Command::MarkEndingSeen => self.profile.records.ending_seen = true,
        }
        self.profile.records.next_review_ms = 0;
        self.refresh_sheet();
        Ok(())
    }
}

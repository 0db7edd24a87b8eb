//! How the hero, an enemy and an ally each become a [`Combatant`].

use bevy::prelude::*;
use smallvec::SmallVec;

use super::{
    Abilities, ActiveStatus, Attack, AttackTimer, Combatant, Encounter, Foe, Health, Identity, Post, Readied,
    Resistances, Side, Stats,
};
use crate::content::defs::{Ability, Bonus, ByElement, Condition, DamageType, Mob, Rank, Stat, Status, Twist};
use crate::content::{Content, Id, Owner};
use crate::decimal::Dec;
use crate::rules::StatBlock;
use crate::sim::Dice;
use crate::sim::hero::Sheet;
use crate::sim::legacy::Challenges;

/// A bonus that a mob has from a prefix, a peril or an awakening, with how often its stats count.
type Boost<'a> = (Owner, &'a Bonus, u32);

fn readied(ability: Id<Ability>, when: &Condition, content: &Content, now_ms: u64) -> Readied {
    Readied { ability, when: when.clone(), ready_ms: now_ms + content.abilities[ability].warmup.millis() }
}

fn settled(mut stats: StatBlock, boosts: &[Boost]) -> StatBlock {
    for &(_, bonus, times) in boosts {
        for &(stat, value) in &bonus.stats {
            stats[stat] += value * times.into();
        }
    }
    if boosts.iter().any(|(_, bonus, _)| !bonus.feeds.is_empty()) {
        let mut unfed = stats.clone();
        unfed.settle();
        for (_, bonus, _) in boosts {
            stats.add(&unfed.fed_by(&bonus.feeds));
        }
    }
    stats.settle();
    for (_, bonus, _) in boosts {
        stats.lose(&bonus.loses);
    }
    stats
}

impl Combatant {
    /// The hero as `sheet` has it, less `wounds`.
    pub(in crate::sim) fn of_hero(sheet: &Sheet, wounds: u64, content: &Content, now_ms: u64) -> Self {
        let max = sheet.stats[Stat::Hp].floor();
        let slots = sheet.abilities.iter().map(|slot| readied(slot.ability, &slot.when, content, now_ms));
        Self {
            identity: Identity::HERO,
            side: Side::Heroes,
            health: Health { current: max.saturating_sub_unsigned(wounds).max(1), max },
            stats: Stats(sheet.stats.clone()),
            damage_type: sheet.build.style.damage_type(),
            attack: sheet.attack.clone(),
            resistances: sheet.resistances.clone(),
            timer: AttackTimer { interval_ms: sheet.interval_ms, ..default() },
            statuses: default(),
            abilities: Abilities { slots: slots.collect(), winding: None },
            triggers: sheet.triggers.clone(),
        }
    }

    /// Likewise, with the curses of the challenge under way and of the vow.
    pub(in crate::sim) fn of_hero_under(
        challenges: &Challenges,
        sheet: &Sheet,
        wounds: u64,
        content: &Content,
        now_ms: u64,
    ) -> Self {
        let mut hero = Self::of_hero(sheet, wounds, content, now_ms);
        for twist in challenges.twists(content) {
            if let Twist::Cursed(status) = *twist {
                hero.start_with(status, content, now_ms);
            }
        }
        hero
    }

    /// An enemy, with its HP and damage rolled. `toughness` multiplies its HP.
    pub(super) fn of_mob(
        foe: Foe,
        toughness: Dec,
        encounter: &Encounter,
        content: &Content,
        dice: &mut Dice,
        now_ms: u64,
    ) -> Self {
        let variance = content.rules().fights.variance;
        let base = encounter.stats_of(foe, content);
        let mut stats = StatBlock::default();
        stats[Stat::Hp] = base.hp * toughness * dice.variance(variance);
        stats[Stat::Damage] = base.damage * dice.variance(variance);
        stats[Stat::Defence] = base.defence;
        stats[Stat::MagicDefence] = base.magic_defence;

        let mut boosts: SmallVec<[Boost; 4]> = SmallVec::new();
        for (id, prefix) in foe.prefixes(content) {
            boosts.push((Owner::Prefix(id), &prefix.bonus, 1));
        }
        for &(id, level) in &encounter.perils {
            boosts.push((Owner::Peril(id), &content.perils[id].enemies, level));
        }
        if let Some(id) = encounter.awakening.filter(|&id| content.awakenings[id].mob == foe.mob && foe.rank.is_boss())
        {
            boosts.push((Owner::Awakening(id), &content.awakenings[id].bonus, 1));
        }
        Self::of_creature(foe, settled(stats, &boosts), base.damage_type, &boosts, content, now_ms)
    }

    /// An ally, with a share of its master's HP and damage, and all of the defences.
    pub(super) fn of_ally(id: Id<Mob>, Stats(master): &Stats, content: &Content, now_ms: u64) -> Self {
        let mob = &content.mobs[id];
        let mut stats = StatBlock::default();
        stats[Stat::Hp] = master[Stat::Hp] * mob.hp;
        stats[Stat::Damage] = master[Stat::Damage] * mob.damage;
        stats[Stat::Defence] = master[Stat::Defence];
        stats[Stat::MagicDefence] = master[Stat::MagicDefence];
        stats.settle();
        Self::of_creature(Foe::plain(id, Rank::Summon, 1), stats, mob.damage_type, &[], content, now_ms)
    }

    fn of_creature(
        foe: Foe,
        stats: StatBlock,
        damage_type: DamageType,
        boosts: &[Boost],
        content: &Content,
        now_ms: u64,
    ) -> Self {
        let (rules, mob) = (&content.rules().fights, &content.mobs[foe.mob]);
        let mut affinity = ByElement::default();
        let mut conversions = Vec::new();
        for &(owner, bonus, _) in boosts {
            affinity.add_scaled(&bonus.affinity, Dec::ONE);
            conversions.extend(bonus.converts.iter().map(|conversion| (owner, conversion.clone())));
        }
        let given = boosts.iter().map(|(_, bonus, _)| bonus.resist.clone());
        let abilities = mob.abilities.iter().chain(foe.prefixes(content).flat_map(|(_, prefix)| &prefix.abilities));
        let slots = abilities.map(|&ability| readied(ability, &content.abilities[ability].when, content, now_ms));
        let max = stats[Stat::Hp].floor();
        let mut new = Self {
            identity: Identity { foe: Some(foe), ..default() },
            side: Side::Enemies,
            health: Health { current: max, max },
            stats: Stats(stats),
            damage_type,
            attack: Attack::new(rules.or_plain(&mob.elements), affinity, conversions),
            resistances: Resistances(std::iter::once(content.creature_resistances(foe.mob)).chain(given).collect()),
            timer: AttackTimer { interval_ms: rules.rank(foe.rank).interval.millis(), ..default() },
            statuses: default(),
            abilities: Abilities { slots: slots.collect(), winding: None },
            triggers: default(),
        };
        new.arm_own_triggers(content);
        for &(owner, ..) in boosts.iter().filter(|(owner, ..)| !matches!(owner, Owner::Prefix(_))) {
            new.triggers.arm(owner, content);
        }
        new
    }

    /// Those of its mob and its prefixes.
    pub(super) fn arm_own_triggers(&mut self, content: &Content) {
        let Some(foe) = self.identity.foe else { return };
        self.triggers.arm(Owner::Mob(foe.mob), content);
        for (prefix, _) in foe.prefixes(content) {
            self.triggers.arm(Owner::Prefix(prefix), content);
        }
    }

    /// Puts a mob on the hero's side.
    pub(super) fn posted(self, post: Post) -> Self {
        Self { identity: Identity { post: Some(post), ..self.identity }, side: Side::Heroes, ..self }
    }

    /// Gives it a status before it comes in, as a room or a curse does.
    pub(super) fn start_with(&mut self, status: Id<Status>, content: &Content, now_ms: u64) {
        let new = ActiveStatus::new(status, self.identity, self.stats.0[Stat::Damage], &self.stats, content, now_ms);
        self.statuses.gain(new, content);
        self.triggers.arm(Owner::Status(status), content);
    }
}

//! Hunting grounds, where families of mobs come in packs.

use bevy::prelude::*;
use smallvec::SmallVec;

use super::Campaign;
use crate::content::defs::{Ground, Mob, Rank};
use crate::content::{Content, Id};
use crate::sim::combat::{Encounter, Fight, FightEnded, Foe, Site};
use crate::sim::command::Answer;
use crate::sim::dungeon::Dungeons;
use crate::sim::legacy::Legacy;
use crate::sim::records::Records;
use crate::sim::schedules::SetOut;
use crate::sim::{Clock, Dice, Event, GameContent, Journal, Refusal};

/// Whether a hero of prestige rank `rank` may hunt in `ground`.
pub fn is_ground_open(ground: Id<Ground>, rank: u32, records: &Records, content: &Content) -> bool {
    content
        .grounds
        .get(ground)
        .is_some_and(|ground| ground.rank <= rank && ground.after.is_none_or(|zone| records.reached.contains(&zone)))
}

/// Handles `Command::Hunt` and `Command::HuntFamily`.
pub fn hunt(
    In((ground, leader)): In<(Id<Ground>, Option<Id<Mob>>)>,
    content: GameContent,
    legacy: Res<Legacy>,
    records: Res<Records>,
    mut campaign: ResMut<Campaign>,
    mut dungeons: ResMut<Dungeons>,
    mut journal: Journal,
    mut commands: Commands,
) -> Answer {
    if !is_ground_open(ground, legacy.rank, &records, &content) {
        return Err(Refusal::NotOpen);
    }
    dungeons.current = None;
    campaign.forget_lost_places();
    campaign.hunting = Some(ground);
    campaign.quarry = leader;
    campaign.losses = 0;
    journal.tell(Event::HuntBegan { ground });
    commands.run_schedule(SetOut);
    Ok(())
}

/// Whether the hero has left the road for a hunting ground.
pub fn is_hunting(campaign: Res<Campaign>) -> bool {
    campaign.hunting.is_some()
}

/// In a hunting ground, begins a fight with a pack.
pub fn choose_pack(
    content: GameContent,
    clock: Res<Clock>,
    campaign: Res<Campaign>,
    dungeons: Res<Dungeons>,
    mut dice: ResMut<Dice>,
    mut fight: ResMut<Fight>,
) {
    if let Some(ground) = campaign.hunting.filter(|_| dungeons.current.is_none()) {
        fight.begin(pack_in(ground, campaign.quarry, &content, &mut dice), clock.now_ms);
    }
}

/// A pack from one family, with its leader at the back if it comes.
fn pack_in(id: Id<Ground>, quarry: Option<Id<Mob>>, content: &Content, dice: &mut Dice) -> Encounter {
    let ground = &content.grounds[id];
    let rules = content.rules();
    let deepest = content.zones[ground.zone].depths();
    let any_family = || &ground.families.as_slice()[dice.below(ground.families.len() as u64) as usize].1;
    let family = quarry.and_then(|leader| ground.family_of(leader)).unwrap_or_else(any_family);
    let (&leader, members) = family.mobs.split_last().expect("checked families are not empty");
    let size = dice.weighted(rules.campaign.pack_sizes.iter().copied()).unwrap_or(1).clamp(1, rules.fights.max_enemies);
    let is_led = members.is_empty() || dice.chance(rules.campaign.leader_chance);
    let mut foes = SmallVec::new();
    for _ in u32::from(is_led)..size {
        let seniority = dice.below(members.len() as u64) as u32;
        if let Some(&mob) = members.get(seniority as usize) {
            foes.push(Foe::normal(mob, (seniority + 1).min(deepest), content, dice));
        }
    }
    if is_led {
        foes.push(Foe::plain(leader, Rank::DungeonElite, deepest));
    }
    Encounter {
        site: Site::Ground(id),
        zone: ground.zone,
        cycle: 1,
        rooms: SmallVec::from_slice(&ground.rooms),
        foes,
        ..default()
    }
}

/// Sends the hero back to the road after several losses in a row, unless perils are to blame.
pub fn finish_hunt(
    mut ended: MessageReader<FightEnded>,
    content: GameContent,
    mut campaign: ResMut<Campaign>,
    mut journal: Journal,
) {
    for fight in ended.read() {
        let Site::Ground(ground) = fight.site else { continue };
        if fight.won {
            campaign.losses = 0;
            journal.tell(Event::HuntWon { ground });
            continue;
        }
        journal.tell(Event::HuntLost { ground });
        if !fight.had_perils && campaign.lose(&content) {
            campaign.hunting = None;
            journal.tell(Event::Retreated);
        }
    }
}

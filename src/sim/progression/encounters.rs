//! Chooses the next fight, wherever the hero is.

use bevy::ecs::prelude::*;
use smallvec::SmallVec;

use crate::content::defs::{Automation, Ground, Rank, Twist};
use crate::content::{Content, Id};
use crate::sim::combat::{Encounter, Foe, Site};
use crate::sim::hero::Sheet;
use crate::sim::play::{Board, Play};
use crate::sim::{Dice, Event, Profile};

/// Moves the clock to the end of the rest, and finds what comes next.
pub fn choose_encounter(mut board: ResMut<Board>) {
    board.now_ms = board.fight.due_ms;
    let mut play = board.play();
    let content = play.content;
    let encounter = if play.profile.dungeons.current.is_some() {
        play.explore()
    } else if let Some(ground) = play.profile.hunting {
        Some(pack_in(ground, content, play.dice))
    } else {
        Some(play.campaign_encounter())
    };
    match encounter {
        Some(encounter) => play.begin_fight(play.profile.twisted(encounter, content)),
        None => play.rest(content.rules().dungeons.walk),
    }
}

impl Profile {
    /// `encounter` under the challenge that is under way.
    pub(in crate::sim) fn twisted(&self, mut encounter: Encounter, content: &Content) -> Encounter {
        for twist in self.twists(content) {
            if let Twist::Everywhere(room) = twist
                && !encounter.rooms.contains(room)
            {
                encounter.rooms.push(*room);
            }
        }
        encounter
    }

    /// The level that a cautious hero is waiting for before calling the boss here.
    pub fn waits_for_level(&self, sheet: &Sheet, content: &Content) -> Option<u32> {
        let spot = self.campaign.spot;
        let level = content.zones[spot.zone].exit_level.saturating_sub(content.rules().campaign.caution_margin);
        let waits = self.hero.level < level
            && spot.is_last_of_zone(content)
            && sheet.automates(Automation::Caution)
            && self.records.slain_count(spot.subzone(content).boss) == 0;
        waits.then_some(level)
    }
}

impl Play<'_> {
    fn campaign_encounter(&mut self) -> Encounter {
        let (content, campaign) = (self.content, &self.profile.campaign);
        let (spot, cycle) = (campaign.spot, campaign.cycle);
        if campaign.farming
            || campaign.retreat.is_some()
            || campaign.kills < campaign.kills_needed(content)
            || self.profile.waits_for_level(self.sheet, content).is_some()
        {
            return spot.mob(content, cycle, self.dice);
        }
        self.tell(Event::BossAppeared { place: spot.place(content), mob: spot.subzone(content).boss });
        spot.boss(content, cycle)
    }
}

/// A pack from one family, with its leader at the back if it comes.
fn pack_in(id: Id<Ground>, content: &Content, dice: &mut Dice) -> Encounter {
    let (ground, rules) = (&content.grounds[id], content.rules());
    let deepest = content.zones[ground.zone].depths();
    let (_, family) = &ground.families.as_slice()[dice.below(ground.families.len() as u64) as usize];
    let (&leader, members) = family.mobs.split_last().expect("checked families are not empty");
    let size = dice.weighted(rules.campaign.pack_sizes.iter().copied()).unwrap_or(1).clamp(1, rules.fights.max_enemies);
    let is_led = members.is_empty() || dice.chance(rules.campaign.leader_chance);
    let mut foes = SmallVec::new();
    for _ in u32::from(is_led)..size {
        let seniority = dice.below(members.len() as u64) as u32;
        foes.extend(
            members.get(seniority as usize).map(|&mob| Foe::normal(mob, (seniority + 1).min(deepest), content, dice)),
        );
    }
    foes.extend(is_led.then_some(Foe::plain(leader, Rank::DungeonElite, deepest)));
    Encounter { site: Site::Ground(id), zone: ground.zone, cycle: 1, rooms: SmallVec::from_slice(&ground.rooms), foes }
}

//! The commands that each task comes to.

use super::following::Deputy;
use super::{Ending, Reason, Step, StepPerils, Task};
use crate::content::Id;
use crate::content::defs::{Challenge, Class, Ground, Mob, Race, Stratum, Zone};
use crate::sim::Command;
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::PerilLevels;
use crate::sim::perils::Area;

/// Whether a task is done, or why it cannot be.
type Headway = Result<bool, Reason>;

const GOES_ON: Headway = Ok(false);
const DONE: Headway = Ok(true);

impl Deputy<'_> {
    /// Does what `step` needs after this fight, which is mostly nothing. Gives its ending if it is over.
    pub fn steer(&mut self, step: &Step) -> Option<Ending> {
        let rank = self.stint().rank;
        let has_risen = self.profile().legacy.rank > rank;
        let headway = match &step.task {
            Task::PushOn => self.keep_pushing_on(),
            Task::PushOnAndPrestige => {
                // A challenge that the player began is left to finish.
                self.prestige(None).or(GOES_ON).and_then(|_| self.keep_pushing_on())
            }
            Task::Farm { place, perils } => self.farm(*place, perils),
            Task::FarmBoss(place) => self.farm_boss(*place),
            Task::Hunt { ground, leader, perils } => self.hunt(*ground, *leader, perils),
            Task::Dungeons(zone) => self.clear_dungeons(*zone),
            Task::Descend(from) => self.descend(*from, step.until.is_none() && step.most_minutes.is_none()),
            Task::Wear(name) => self.give(Command::WearLoadout(name.clone())).then_some(true).ok_or(Reason::NoLoadout),
            // The player has taken it by hand.
            Task::Prestige(_) if has_risen => DONE,
            Task::Prestige(calling) => match self.prestige(*calling) {
                Ok(false) => self.keep_pushing_on(),
                over => over,
            },
            Task::Challenge(challenge) => self.try_challenge(*challenge),
            Task::Repeat(_) => DONE,
        };
        headway.map_or_else(|reason| Some(Ending::PassedOver(reason)), |is_done| is_done.then_some(Ending::Done))
    }

    /// A new run puts the hero back at the start of the road.
    fn has_arrived(&self) -> bool {
        let profile = self.profile();
        profile.orders.stint.is_some_and(|stint| stint.arrived_in_run == Some(profile.run.started_ms))
    }

    fn arrive(&mut self) {
        self.stint().arrived_in_run = Some(self.profile().run.started_ms);
    }

    /// Goes to the furthest open subzone, unless the hero has been driven back from it, and calls its boss.
    pub fn push_on(&mut self) {
        let (furthest, campaign) = (self.profile().furthest_place(&self.content), self.profile().campaign);
        let is_farming = campaign.farming;
        if campaign.hunting.is_some() || (campaign.place != furthest && campaign.retreat.is_none()) {
            self.give(Command::Travel(furthest));
        }
        if is_farming {
            self.give(Command::CallBosses(true));
        }
    }

    fn keep_pushing_on(&mut self) -> Headway {
        if !self.has_arrived() {
            self.push_on();
            self.arrive();
        }
        GOES_ON
    }

    fn prestige(&mut self, calling: Option<(Id<Race>, Id<Class>)>) -> Headway {
        let (profile, content) = (self.profile(), &*self.content);
        if profile.challenges.under_way(content).is_some() {
            return Err(Reason::InChallenge);
        }
        if !profile.can_prestige(content) {
            return GOES_ON;
        }
        let (race, class) = calling.unwrap_or_else(|| profile.legacy.next_calling(profile.hero, content));
        Ok(self.give(Command::Prestige(race, class)))
    }

    /// A step without perils leaves the player's own as they are.
    fn imperil(&mut self, area: Area, perils: &PerilLevels) -> Result<(), Reason> {
        if !perils.is_empty() {
            let in_force = |deputy: &Self| deputy.profile().perils.in_force(area, &deputy.content);
            let replaced = in_force(self);
            self.give(Command::SetPerils(area, perils.clone())).then_some(()).ok_or(Reason::NotOpen)?;
            self.orders().perils_set = Some(StepPerils { area, levels: in_force(self), replaced });
        }
        Ok(())
    }

    fn bear(&mut self, perils: &PerilLevels) -> Headway {
        let were_lifted = self.profile().records.perils_lifted > self.stint().lifted_before;
        if were_lifted && !perils.is_empty() { Err(Reason::PerilsLifted) } else { GOES_ON }
    }

    /// Pushes on if `place` is not open yet, and gives whether it is.
    fn make_for(&mut self, place: CampaignPlace) -> Result<bool, Reason> {
        if self.content.zones[place.zone].rank > self.profile().legacy.rank {
            return Err(Reason::NotOpen);
        }
        let is_open = self.profile().is_open(place, &self.content);
        if !is_open {
            self.push_on();
        }
        Ok(is_open)
    }

    fn farm(&mut self, place: Option<CampaignPlace>, perils: &PerilLevels) -> Headway {
        if !self.has_arrived() {
            let place = Some(place.unwrap_or(self.stint().furthest)).filter(|place| place.exists(&self.content));
            let place = place.ok_or(Reason::Missing)?;
            if self.make_for(place)? {
                self.imperil(Area::Zone(place.zone), perils)?;
                self.give(Command::Farm(place));
                self.arrive();
            }
        }
        self.bear(perils)
    }

    /// A win leads on to the next subzone, so the hero walks back after each.
    fn farm_boss(&mut self, place: CampaignPlace) -> Headway {
        if !self.make_for(place)? {
            return GOES_ON;
        }
        if !self.has_arrived() {
            self.give(Command::Travel(place));
            self.give(Command::CallBosses(true));
            self.arrive();
        } else if self.profile().campaign.place != place && self.profile().campaign.retreat.is_none() {
            self.give(Command::Travel(place));
        }
        GOES_ON
    }

    fn hunt(&mut self, ground: Id<Ground>, leader: Option<Id<Mob>>, perils: &PerilLevels) -> Headway {
        if !self.has_arrived() {
            self.imperil(Area::Ground(ground), perils)?;
            self.give(Command::HuntFamily(ground, leader)).then_some(()).ok_or(Reason::NotOpen)?;
            self.arrive();
        }
        if self.profile().campaign.hunting != Some(ground) {
            return Err(Reason::DrivenBack);
        }
        self.bear(perils)
    }

    fn clear_dungeons(&mut self, zone: Id<Zone>) -> Headway {
        self.farm(Some(CampaignPlace { zone, depth: 1 }), &PerilLevels::default())?;
        let (profile, content) = (self.profile(), &*self.content);
        let is_ready = |zone: &Id<Zone>| content.zones[*zone].entry_level <= profile.hero.level;
        // While the list is full of later zones' dungeons, none of this zone's can turn up.
        let later =
            profile.dungeons.open(content).filter(|&other| content.zones[other].order > content.zones[zone].order);
        let is_full = later.count() >= content.rules().dungeons.max_waiting as usize;
        let ready = profile.dungeons.open(content).filter(is_ready);
        let next = ready.filter(|&other| other == zone || is_full).min_by_key(|&other| other != zone);
        if let Some(next) = next {
            self.give(Command::EnterDungeon(next));
        }
        GOES_ON
    }

    /// A descent that clears no floor ends the step, unless the next would begin higher up.
    fn descend(&mut self, from: Option<Id<Stratum>>, is_once: bool) -> Headway {
        let began_ms = self.stint().began_ms;
        match self.descent_since(began_ms) {
            Some(last) if last.cleared().is_none() && (from.is_some() || last.first_floor == 1) => {
                Err(Reason::DrivenBack)
            }
            Some(last) if is_once && last.cleared().is_some() => DONE,
            // The rule has no other moment between two descents.
            _ if self.is_prestige_due() => GOES_ON,
            _ => self.give(Command::Descend(from)).then_some(false).ok_or(Reason::NotOpen),
        }
    }

    fn try_challenge(&mut self, id: Id<Challenge>) -> Headway {
        let has_begun = std::mem::replace(&mut self.stint().has_started, true);
        let challenges = self.profile().challenges;
        match challenges.under_way(&self.content) {
            _ if challenges.completed.contains(&id) => return DONE,
            Some(current) if current == id => {}
            Some(_) => return Err(Reason::InChallenge),
            None if has_begun => return Err(Reason::ChallengeLeft),
            None => self.give(Command::StartChallenge(id)).then_some(()).ok_or(Reason::NotOpen)?,
        }
        self.keep_pushing_on()
    }
}

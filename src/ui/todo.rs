//! All that waits for the player. The badges, the card under the fight and "What now?" all come from this one list.

use super::device::Keeping;
use super::intents::Intent;
use super::page::Page;
use super::view::View;
use crate::analysis::is_time_to_retire;
use crate::content::Id;
use crate::content::defs::{Automation, Panel, Reveal, Zone};
use crate::sim::HOUR_MS;
use crate::sim::legacy::PrestigeRule;
use crate::sim::story::{Obstacle, Wall};
use crate::words;

/// A younger hero is soon made again, and is not worth a reminder to export.
const WORTH_KEEPING_MS: u64 = HOUR_MS;

/// One thing to do, in order of importance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Todo {
    ChooseDoor,
    TakePrestige,
    PassObstacle(Obstacle),
    SeeNewPanel(Id<Reveal>),
    ResumePlan,
    RenewPlan,
    MakePlan,
    WearRelic,
    Export(Keeping),
    EnterDungeon(Id<Zone>),
    BuyPerk,
    Retire,
}

/// Whether the road goes no further for now. Before the first prestige, there is no need to wait for that.
pub fn is_at_gate(view: &View) -> bool {
    view.profile.way_on(view.profile.campaign.place, view.content).is_none() || view.profile.legacy.rank == 0
}

/// A gate is left to the goal and to the prestige that opens it.
fn obstacle(view: &View) -> Option<Todo> {
    let Wall { obstacle, since_ms } = view.profile.chronicle.wall?;
    let is_stuck = match obstacle {
        Obstacle::Boss(_) => view.sim.now_ms() >= since_ms + Wall::SHORTEST_MS,
        Obstacle::NewBoss(_) => view.profile.campaign.is_boss_due(view.content),
        Obstacle::Gate(_) => false,
    };
    is_stuck.then_some(Todo::PassObstacle(obstacle))
}

/// So that the player does not leave with the plan paused, or with none.
fn plan(view: &View) -> Option<Todo> {
    let (orders, rule) = (view.profile.orders, view.profile.standing.prestige);
    match orders.step() {
        _ if orders.is_in_force() || !view.seen.panels.contains(&Panel::Orders) => None,
        Some(_) => Some(Todo::ResumePlan),
        None if !orders.plan.0.is_empty() => Some(Todo::RenewPlan),
        None if view.sheet.automates(Automation::Prestige) && rule != PrestigeRule::Never => None,
        None => Some(Todo::MakePlan),
    }
}

/// Only in everyday gear that has no relic at all, since a slot may be empty on purpose.
fn has_idle_relic(view: &View) -> bool {
    let (profile, content) = (view.profile, view.content);
    view.sheet.build.relics.is_empty()
        && view.sheet.build.loadout.is_none()
        && profile.relic_slots(content) > 0
        && content.relics.ids().any(|relic| profile.relics.0.contains_key(&relic))
}

fn export(view: &View) -> Option<Todo> {
    let keeping = view.shell.device.keeping().filter(|keeping| *keeping != Keeping::Denied)?;
    (!view.settings.has_exported && view.sim.now_ms() >= WORTH_KEEPING_MS).then_some(Todo::Export(keeping))
}

/// One that the hero will not enter unasked.
fn dungeon(view: &View) -> Option<Todo> {
    let is_free = !view.profile.is_underground() && !view.sheet.automates(Automation::Dungeons);
    view.profile.dungeons.open(view.content).next().filter(|_| is_free).map(Todo::EnterDungeon)
}

/// With a wish list, echoes are being saved or spent already.
fn can_buy_perk(view: &View) -> bool {
    let (profile, content) = (view.profile, view.content);
    let is_affordable = |perk| profile.perk_price(perk, content).is_ok_and(|price| price <= profile.legacy.echoes);
    profile.standing.wishes.is_empty() && content.perks.ids().any(is_affordable)
}

impl Todo {
    /// The most important first.
    pub fn all(view: &View) -> Vec<Self> {
        let (profile, content) = (view.profile, view.content);
        let descent = profile.deep.descent.as_ref();
        let is_at_doors = descent.is_some_and(|descent| descent.is_watched && !descent.doors.is_empty());
        let is_prestige_due = descent.is_none() && is_at_gate(view) && profile.can_prestige(content);
        let is_new = |panel| profile.records.revealed.contains(&panel) && !view.seen.panels.contains(&panel);
        let mut listed = Vec::new();
        let new_panels = content
            .reveals
            .iter()
            .filter(|(_, reveal)| is_new(reveal.panel) && !(is_prestige_due && reveal.panel == Panel::Prestige))
            .filter(|(_, reveal)| {
                let is_first = !listed.contains(&reveal.panel);
                listed.push(reveal.panel);
                is_first
            });

        let mut all = Vec::new();
        all.extend(is_at_doors.then_some(Self::ChooseDoor));
        all.extend(is_prestige_due.then_some(Self::TakePrestige));
        all.extend(obstacle(view));
        all.extend(new_panels.map(|(id, _)| Self::SeeNewPanel(id)));
        all.extend(plan(view));
        all.extend(has_idle_relic(view).then_some(Self::WearRelic));
        all.extend(export(view));
        all.extend(dungeon(view));
        all.extend(can_buy_perk(view).then_some(Self::BuyPerk));
        all.extend(is_time_to_retire(profile, content).then_some(Self::Retire));
        all
    }

    /// Whether the hero gets no further until the player has seen to it.
    pub fn holds_hero_up(self) -> bool {
        matches!(self, Self::ChooseDoor | Self::PassObstacle(_) | Self::RenewPlan)
    }

    /// Where it is done, if that is in a panel.
    pub fn panel(self, view: &View) -> Option<Panel> {
        Some(match self {
            Self::ChooseDoor => Panel::Deep,
            Self::TakePrestige | Self::BuyPerk => Panel::Prestige,
            Self::PassObstacle(Obstacle::Boss(_)) => Panel::Forecast,
            Self::PassObstacle(_) | Self::Export(_) => return None,
            Self::SeeNewPanel(reveal) => view.content.reveals[reveal].panel,
            Self::ResumePlan | Self::RenewPlan | Self::MakePlan => Panel::Orders,
            Self::WearRelic => Panel::Relics,
            Self::EnterDungeon(_) => Panel::Dungeons,
            Self::Retire => Panel::Family,
        })
    }

    /// The label of the button that leads there, and what it does.
    pub fn way_there(self, view: &View) -> (String, Intent) {
        let open = |name: String| trc!("button to a panel or a menu page", "Open {name}", name);
        match (self, self.panel(view)) {
            (_, Some(panel)) => (open(words::panel_name(panel)), Intent::Open(Some(panel))),
            (Self::Export(_), None) => (open(Page::Heroes.name()), Intent::Menu(Some(Page::Heroes))),
            (_, None) => (tr!("To the fight"), Intent::Open(None)),
        }
    }

    /// Why it is worth doing.
    pub fn in_words(self, view: &View) -> String {
        let content = view.content;
        match self {
            Self::ChooseDoor => tr!("Your hero waits for you to choose a door."),
            Self::TakePrestige => tr!("You can take a prestige, and begin again stronger."),
            Self::PassObstacle(obstacle) => {
                tr!("Your hero is held up by {obstacle}.", obstacle = words::obstacle(obstacle, content))
            }
            Self::SeeNewPanel(reveal) => content.reveals[reveal].why.clone(),
            Self::ResumePlan => tr!("Your plan is paused."),
            Self::RenewPlan => tr!("Your plan has run out. Another is on offer."),
            Self::MakePlan => tr!("With no plan and no rule, no prestige is taken while you are away."),
            Self::WearRelic => tr!("You have a relic, and an empty slot for it."),
            Self::Export(Keeping::Lasting) => tr!("You have never exported a hero. Keep a copy somewhere safe."),
            Self::Export(keeping) => tr!("You have never exported a hero. {warning}", warning = keeping.in_words()),
            Self::EnterDungeon(zone) => {
                tr!("{dungeon} waits to be explored.", dungeon = words::dungeon_name(zone, content))
            }
            Self::BuyPerk => tr!("You have the echoes for a perk."),
            Self::Retire => tr!("The campaign is won. You can retire, and fight on beside an heir."),
        }
    }
}

//! Whether a visitor goes on finding new things, and has something left to want.

use std::sync::Arc;

use rayon::prelude::*;

use super::Measure;
use super::pacing::median;
use super::party::gain_of_fit;
use crate::analysis::Policy;
use crate::content::Content;
use crate::sim::{DAY_MS, HOUR_MS, MINUTE_MS, Profile, ProfileView, Sim};

const DAYS: u64 = 60;
const OR_MORE: f64 = f64::INFINITY;

/// A visitor's game on its sixtieth day.
pub struct SixtyDays {
    end: Profile,
    /// Earned in the last seven days.
    weeks_echoes: u64,
    /// Likewise, but for what was spent in the minute that it came.
    weeks_scrap: u64,
    /// The last hero with two ancestors to have cleared the campaign, at that time.
    veteran: Option<Profile>,
}

impl SixtyDays {
    /// Plays the rest of them.
    pub fn play_on(sim: &mut Sim) -> Self {
        let (mut weeks_echoes, mut weeks_scrap, mut veteran) = (0, 0, None);
        let purse = |sim: &Sim| (sim.profile().records.echoes, sim.profile().inventory.scrap);
        while sim.now_ms() < DAYS * DAY_MS {
            let (from_ms, (echoes, scrap)) = (sim.now_ms(), purse(sim));
            Policy::Visitor.play(sim, MINUTE_MS - from_ms % MINUTE_MS);
            if from_ms >= (DAYS - 7) * DAY_MS {
                weeks_echoes += purse(sim).0 - echoes;
                weeks_scrap += purse(sim).1.saturating_sub(scrap);
            }
            let lineage = sim.profile().lineage;
            if lineage.cleared_ms > Some(from_ms) && lineage.ancestors.len() >= 2 {
                veteran = Some(sim.profile().to_profile());
            }
        }
        Self { end: sim.profile().to_profile(), weeks_echoes, weeks_scrap, veteran }
    }

    fn times(&self) -> impl Iterator<Item = u64> {
        self.end.discoveries.0.values().copied()
    }

    /// Of the absences that begin in these days. What a visit itself finds does not count.
    fn absences_with_a_discovery(&self, days: std::ops::Range<u64>) -> f64 {
        let halves = 2 * days.start..2 * days.end;
        let has_one = |&half: &u64| self.times().any(|ms| ms / (12 * HOUR_MS) == half && Policy::is_away(ms));
        halves.clone().filter(has_one).count() as f64 / halves.count() as f64
    }

    fn share_after_day(&self, day: u64) -> f64 {
        self.times().filter(|&ms| ms >= day * DAY_MS).count() as f64 / self.times().count() as f64
    }

    fn second_campaign(&self) -> Option<f64> {
        let [first, second] = [1, 2].map(|generation| self.end.lineage.ancestor(generation));
        Some(second?.campaign_ms as f64 / first?.campaign_ms as f64)
    }
}

/// The price in echoes and in scrap of each lasting thing that could be bought now. Rerolls do not count.
fn prices(profile: ProfileView, content: &Content) -> Vec<(u64, u64)> {
    let perks = content.perks.ids().filter_map(|perk| Some((profile.perk_price(perk, content).ok()?, 0)));
    let tiers = content.relics.ids().filter_map(|relic| profile.relic_price(relic, content).ok().cloned());
    let both = tiers.chain(profile.keepsake_price(content).ok()).map(|price| (price.echoes.into(), price.scrap.into()));
    let worn = profile.equipment.worn.values().filter_map(|&uid| profile.inventory.get(uid?));
    perks.chain(both).chain(worn.filter_map(|item| Some((0, item.upgrade_cost(content)?)))).collect()
}

/// The figures for the long game.
pub fn measures(content: &Arc<Content>, games: &[SixtyDays], on_search: impl Fn() + Sync) -> [Measure; 7] {
    let of = |figure: &dyn Fn(&SixtyDays) -> f64| median(games, |game| Some(figure(game)));
    let cheapest = |part: fn((u64, u64)) -> u64, income: fn(&SixtyDays) -> u64| {
        median(games, |game| {
            let price = prices(game.end.view(), content).into_iter().map(part).filter(|&price| price > 0).min()?;
            Some(price as f64 / income(game) as f64)
        })
    };
    let gain = |game: &SixtyDays| game.veteran.as_ref().map_or(0.0, |hero| gain_of_fit(content, hero));
    let gains: Vec<f64> = games.par_iter().map(gain).inspect(|_| on_search()).collect();
    [
        Measure::new(
            "Absences with a discovery, to day 30",
            of(&|game| game.absences_with_a_discovery(0..30)),
            [0.9, 1.0],
        ),
        Measure::new(
            "The same from day 30 to day 60",
            of(&|game| game.absences_with_a_discovery(30..DAYS)),
            [0.5, 1.0],
        ),
        Measure::new(
            "Discoveries after day 10, as a share of 60 days'",
            of(&|game| game.share_after_day(10)),
            [0.333, 1.0],
        ),
        Measure::new(
            "Second generation's campaign, as a share of the first",
            median(games, SixtyDays::second_campaign),
            [0.4, 0.6],
        ),
        Measure::new(
            "Cheapest use of echoes on day 60, in weeks",
            cheapest(|price| price.0, |game| game.weeks_echoes),
            [0.0, 1.0],
        ),
        Measure::new(
            "Cheapest use of scrap on day 60, in weeks",
            cheapest(|price| price.1, |game| game.weeks_scrap),
            [0.0, 1.0],
        ),
        Measure::new(
            "Depth gained by a party built to fit, as a share",
            median(&gains, |&gain| Some(gain)),
            [0.2, OR_MORE],
        ),
    ]
}

//! The flags that make a throwaway hero, for `fight`, `sim` and the window.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::inspect::find_zone;
use super::{Options, find};
use crate::analysis::throwaway::{self, Loan};
use crate::content::defs::Relic;
use crate::content::{Content, Id, Kind};
use crate::files::read_at_most;
use crate::save::{MAX_SAVE_BYTES, Save, Seen};
use crate::sim::campaign::CampaignPlace;

use crate::sim::{GameState, Profile};

/// Who the hero is. Whatever is left out suits the place.
#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "A throwaway hero")]
pub struct HeroFlags {
    /// Start in this zone, by number, name or id
    #[arg(long, value_name = "ZONE")]
    zone: Option<String>,
    /// [default: the one advised there]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    level: Option<u32>,
    /// The prestige rank [default: the least that opens the zone, and has slots for the relics]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=10_000))]
    rank: Option<u32>,
    #[arg(long, value_name = "ID")]
    class: Option<String>,
    #[arg(long, value_name = "ID")]
    race: Option<String>,
    /// Starting gear only, in place of ordinary finds for the level
    #[arg(long)]
    bare: bool,
    /// Wear this item; may be repeated
    #[arg(long = "item", value_name = "ID")]
    items: Vec<String>,
    /// Wear this relic, at tier 1 unless it says; may be repeated
    #[arg(long = "relic", value_name = "ID[:TIER]")]
    relics: Vec<String>,
    /// Slot this ability first; may be repeated
    #[arg(long = "ability", value_name = "ID")]
    abilities: Vec<String>,
}

/// Reads a save that the user has named.
pub fn load(path: &Path, content: &Content) -> Result<Save> {
    let read = || anyhow::Ok(Save::read(&read_at_most(path, MAX_SAVE_BYTES)?, content)?);
    read().with_context(|| format!("cannot load {}", path.display()))
}

fn find_or_first<T: Kind>(name: Option<&str>, content: &Content) -> Result<Id<T>> {
    name.map_or_else(|| Ok(T::table(content).ids().next().unwrap_or_default()), |name| find(content, name))
}

fn find_relic(text: &str, content: &Content) -> Result<(Id<Relic>, u32)> {
    let (name, tier) = text.rsplit_once(':').unwrap_or((text, "1"));
    let relic: Id<Relic> = find(content, name)?;
    let tiers = &content.relics[relic].tiers;
    let tier = tier.trim().parse().ok().filter(|tier| tiers.get(tier).is_some());
    Ok((relic, tier.with_context(|| format!("--relic {text}: its tiers are 1 to {}", tiers.len()))?))
}

impl HeroFlags {
    /// Whether any is given.
    pub fn are_given(&self) -> bool {
        *self != Self::default()
    }

    fn loan(&self, content: &Content) -> Result<Loan> {
        Ok(Loan {
            items: self.items.iter().map(|name| find(content, name)).collect::<Result<_>>()?,
            relics: self.relics.iter().map(|text| find_relic(text, content)).collect::<Result<_>>()?,
            abilities: self.abilities.iter().map(|name| find(content, name)).collect::<Result<_>>()?,
        })
    }

    /// Hands a hero the items, relics and abilities, and fails if one would not be in use.
    fn lend(&self, profile: &mut Profile, content: &Content) -> Result<()> {
        let loan = self.loan(content)?;
        let relics = loan.relics.iter().map(|(relic, _)| ("relic", relic.as_str()));
        let mut seen = BTreeSet::new();
        for (flag, id) in relics.chain(loan.abilities.iter().map(|ability| ("ability", ability.as_str()))) {
            ensure!(seen.insert((flag, id)), "--{flag} {id} is given twice");
        }
        loan.give_to(profile, content);
        match loan.first_idle(profile, content) {
            Some(id) => {
                bail!("this hero has no slot left for \"{id}\", or lacks the class, level, rank or style for it")
            }
            None => Ok(()),
        }
    }

    /// For a hero from a save, who can only be lent things.
    pub fn alter(&self, profile: &mut Profile, content: &Content) -> Result<()> {
        let is_new =
            self.zone.is_some() || self.level.or(self.rank).is_some() || self.class.is_some() || self.race.is_some();
        ensure!(!is_new && !self.bare, "a hero from --load can be given only --item, --relic and --ability");
        self.lend(profile, content)
    }

    /// `usual` is the place and the level to take where the flags name neither.
    pub fn make(&self, usual: Option<(CampaignPlace, u32)>, content: &Content) -> Result<Profile> {
        let zone = self.zone.as_ref().map(|text| find_zone(content, text)).transpose()?;
        let (place, advised) = match (zone, usual, self.level) {
            (Some(zone), ..) => (CampaignPlace { zone, depth: 1 }, content.zones[zone].entry_level),
            (None, Some(usual), _) => usual,
            (None, None, level) => (throwaway::place_for(level.unwrap_or(1), content), 1),
        };
        let highest = content.rules().hero.max_level;
        let level = self.level.unwrap_or(advised.min(highest));
        ensure!(level <= highest, "--level: the highest is {highest}");

        let mut slots = content.rules().relics.slots.clone();
        slots.sort_unstable();
        let for_relics = slots.into_iter().take(self.relics.len()).max().unwrap_or(0);
        let for_zone = content.zones[place.zone].rank;
        let rank = self.rank.unwrap_or(for_zone.max(for_relics));
        ensure!(zone.is_none() || rank >= for_zone, "--rank: {} opens at rank {for_zone}", content.name(place.zone));
        let open = CampaignPlace::all(content).take_while(|earlier| *earlier != place).chain([place]);
        let place = open.filter(|place| content.zones[place.zone].rank <= rank).last();

        let (race, class) =
            (find_or_first(self.race.as_deref(), content)?, find_or_first(self.class.as_deref(), content)?);
        let mut profile = throwaway::new_hero(race, class, level, rank, content);
        throwaway::stand_at(place.unwrap_or_else(|| CampaignPlace::first(content)), &mut profile, content);
        if !self.bare {
            throwaway::dress(&mut profile, content);
        }
        self.lend(&mut profile, content)?;
        Ok(profile)
    }

    /// For the window; `None` if no flag asks for a throwaway hero.
    pub fn to_save(&self, options: &Options) -> Result<Option<Save>> {
        if !self.are_given() {
            return Ok(None);
        }
        let content: Arc<Content> = options.content()?;
        let profile = self.make(None, &content)?;
        let seen = Seen { panels: profile.records.revealed.iter().copied().collect(), ending: false };
        Ok(Some(Save { seen, ..Save::new(GameState::new(crate::session::wall_clock_ms(), profile), 0) }))
    }
}

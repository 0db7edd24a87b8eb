//! The resources that outlast a fight, as code outside the world sees them. No system takes these.

use bevy::prelude::World;

use super::build::{Equipment, Loadouts, Tactics};
use super::campaign::Campaign;
use super::deep::{Boons, Deep};
use super::dungeon::Dungeons;
use super::hero::{Character, Experience, Wounds};
use super::legacy::{Challenges, Legacy, Perks, Run};
use super::lineage::Lineage;
use super::loot::Inventory;
use super::orders::{Orders, StandingRules};
use super::perils::Perils;
use super::records::{Achievements, Records, Unlocks};
use super::relics::Relics;
use super::story::{Chronicle, Discoveries, Replays};
use crate::content::defs::{Class, Race};
use crate::content::{Content, Id};

/// Declares both forms from one list, so that a new resource cannot be left out of a copy.
macro_rules! lasting_resources {
    ($($field:ident: $resource:ty,)*) => {
        /// A copy of everything about a hero that outlasts a fight.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Profile {
            $(pub $field: $resource,)*
        }

        /// The same, borrowed from a world or a [`Profile`]. `questions.rs` has what can be asked of it.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct ProfileView<'a> {
            $(pub $field: &'a $resource,)*
        }

        impl Profile {
            /// For asking questions of it.
            pub fn view(&self) -> ProfileView<'_> {
                ProfileView { $($field: &self.$field,)* }
            }

            pub(super) fn insert_into(self, world: &mut World) {
                $(world.insert_resource(self.$field);)*
            }
        }

        impl<'a> ProfileView<'a> {
            pub(super) fn of(world: &'a World) -> Self {
                Self { $($field: world.resource(),)* }
            }

            /// Copies all of it.
            pub fn to_profile(self) -> Profile {
                Profile { $($field: self.$field.clone(),)* }
            }
        }
    };
}

lasting_resources! {
    hero: Character,
    experience: Experience,
    wounds: Wounds,
    equipment: Equipment,
    tactics: Tactics,
    loadouts: Loadouts,
    inventory: Inventory,
    relics: Relics,
    campaign: Campaign,
    perils: Perils,
    dungeons: Dungeons,
    deep: Deep,
    boons: Boons,
    lineage: Lineage,
    legacy: Legacy,
    perks: Perks,
    challenges: Challenges,
    run: Run,
    records: Records,
    achievements: Achievements,
    unlocks: Unlocks,
    orders: Orders,
    standing: StandingRules,
    chronicle: Chronicle,
    discoveries: Discoveries,
    replays: Replays,
}

impl Profile {
    /// A level 1 hero at the start of the campaign, with no race, class or items.
    pub fn bare(content: &Content) -> Self {
        let mut profile = Self {
            hero: Character::new(content, String::new(), Id::default(), Id::default()),
            campaign: Campaign::new(content),
            ..Self::default()
        };
        profile.records.reached.insert(profile.campaign.place.zone);
        profile
    }

    /// A new hero, wearing the starting items of the class's style.
    pub fn new(content: &Content, name: &str, race: Id<Race>, class: Id<Class>) -> Self {
        let style = content.classes.get(class).map(|class| class.style).unwrap_or_default();
        let inventory = Inventory::starting(content);
        Self {
            hero: Character::new(content, name.to_owned(), race, class),
            equipment: Equipment::starting(&inventory, style),
            inventory,
            ..Self::bare(content)
        }
    }
}

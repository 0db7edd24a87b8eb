//! What a panel may see and ask for. Panels never change the game: they leave intents.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use egui::{Button, Response, Ui};

use super::art::{Gallery, Sprite};
use super::intents::Intent;
use super::shell::Shell;
use crate::content::defs::{Ability, Door, Element, Panel, Slot, Status};
use crate::content::{Content, Id, Owner};
use crate::save::Seen;
use crate::session::{Autosave, Game, Library, Settings, Storage, WallClock};
use crate::sim::combat::Identity;
use crate::sim::hero::Sheet;
use crate::sim::lineage::Ancestor;
use crate::sim::loot::OwnedItem;
use crate::sim::{Command, ProfileView, Sim};
use crate::words;

/// For a system that draws the hero being played. There has to be one.
#[derive(SystemParam)]
pub struct Viewer<'w> {
    shell: Res<'w, Shell>,
    settings: Res<'w, Settings>,
    pub game: Res<'w, Game>,
}

impl Viewer<'_> {
    /// The hero's game on this frame.
    pub fn view(&self) -> View<'_> {
        View::new(&self.shell, &self.settings, &self.game.sim, &self.game.seen)
    }
}

/// For the screens that deal in heroes and mods: the session, read-only. There need be no hero.
#[derive(SystemParam)]
pub struct SessionView<'w> {
    pub storage: Res<'w, Storage>,
    pub library: Res<'w, Library>,
    pub settings: Res<'w, Settings>,
    pub clock: Res<'w, WallClock>,
    pub autosave: Res<'w, Autosave>,
    pub game: Option<Res<'w, Game>>,
}

impl SessionView<'_> {
    /// The base game with every mod that is on and sound.
    pub fn content(&self) -> Arc<Content> {
        self.library.content()
    }
}

/// One game as it stands on this frame, read-only.
pub struct View<'a> {
    pub shell: &'a Shell,
    pub settings: &'a Settings,
    pub sim: &'a Sim,
    pub seen: &'a Seen,
    pub content: &'a Content,
    pub profile: ProfileView<'a>,
    pub sheet: &'a Sheet,
    pub gallery: Gallery<'a>,
}

impl<'a> View<'a> {
    /// `sim` may be the real hero's or a copy, as in the Workshop.
    pub fn new(shell: &'a Shell, settings: &'a Settings, sim: &'a Sim, seen: &'a Seen) -> Self {
        let content = sim.content();
        Self {
            shell,
            settings,
            sim,
            seen,
            content,
            profile: sim.profile(),
            sheet: sim.sheet(),
            gallery: shell.gallery(content),
        }
    }

    /// Queues a command. The player is asked first if it would cost them anything, and a refusal is a toast.
    pub fn order(&self, command: Command) {
        self.shell.order((command, None));
    }

    /// Gives the command only once the player has agreed to `question`.
    pub fn order_if_sure(&self, question: String, verb: String, command: Command) {
        self.shell.order((command, Some((question, verb))));
    }

    /// Whether the window is the compact strip.
    pub fn is_strip(&self) -> bool {
        self.settings.compact && self.shell.device.is_desktop()
    }

    /// Asks for `panel` to take the place of the open one.
    pub fn open(&self, panel: Panel) {
        self.shell.intend(Intent::Open(Some(panel)));
    }

    /// A button that gives one command.
    pub fn button(&self, ui: &mut Ui, label: impl Into<String>, is_enabled: bool, command: Command) -> Response {
        let response = ui.add_enabled(is_enabled, Button::new(label.into()).wrap_mode(egui::TextWrapMode::Extend));
        if response.clicked() {
            self.order(command);
        }
        response
    }

    /// Writes `value` in the format that the player chose.
    pub fn number(&self, value: impl TryInto<i64>) -> String {
        words::number(value.try_into().unwrap_or(i64::MAX), self.settings.numbers)
    }

    /// What the build in use has in `slot`.
    pub fn worn_in(&self, slot: Slot) -> Option<&'a OwnedItem> {
        self.profile.inventory.get(self.sheet.build.gear[slot]?)
    }

    /// Says so, on a panel that shows the build in use, if that is a loadout.
    pub fn name_loadout(&self, ui: &mut Ui) {
        if let Some(loadout) = &self.sheet.build.loadout {
            let text =
                tr!("This is the loadout “{loadout}”, which is bound here. What you change now changes it.", loadout);
            ui.label(egui::RichText::new(text).size(13.0).color(super::theme::ARCANE));
        }
    }

    /// All that the hero owns and does not have on.
    pub fn unworn(&self) -> impl Iterator<Item = &'a OwnedItem> {
        self.profile.inventory.items().filter(|item| !self.sheet.build.wears(item))
    }

    /// The hero's class, in the race's colours and holding the style's weapon.
    pub fn hero_sprite(&self) -> Sprite {
        Sprite::of_hero(self.profile.hero, self.sheet.build.style, self.content)
    }

    /// As they were when they retired.
    pub fn ancestor_sprite(&self, ancestor: &Ancestor) -> Sprite {
        Sprite::of_calling(ancestor.race, ancestor.class, ancestor.style(self.content), self.content)
    }

    /// The one that this combatant is, if any.
    pub fn ancestor(&self, who: Identity) -> Option<&'a Ancestor> {
        self.profile.lineage.ancestor(who.ancestor?)
    }

    /// Of the hero, an ancestor or a mob.
    pub fn name_of(&self, who: Identity) -> String {
        words::combatant(who, self.profile, self.content)
    }

    /// The element's colour, lightened for text.
    pub fn element_ink(&self, element: Id<Element>) -> egui::Color32 {
        self.content.elements.get(element).map_or(super::theme::TEXT, |element| super::theme::ink(element.colour))
    }

    /// A mod need not draw an icon for everything that it adds.
    fn first_drawn(&self, sprites: impl IntoIterator<Item = Sprite>) -> Sprite {
        sprites.into_iter().find(|sprite| sprite.exists(self.content)).unwrap_or_else(|| Sprite::icon("slots", "magic"))
    }

    /// A generic icon stands in if the content has none.
    pub fn element_icon(&self, element: Id<Element>) -> Sprite {
        self.first_drawn([Sprite::icon("elements", element)])
    }

    /// A generic icon stands in if the content has none.
    pub fn status_icon(&self, status: Id<Status>) -> Sprite {
        self.first_drawn([Sprite::icon("statuses", status)])
    }

    /// A generic icon stands in if the content has none.
    pub fn door_icon(&self, door: Id<Door>) -> Sprite {
        self.first_drawn([Sprite::icon("doors", door)])
    }

    /// What stands for the owner of a trigger.
    pub fn owner_icon(&self, owner: Owner) -> Sprite {
        self.first_drawn(match owner {
            Owner::Relic(relic) => Some(Sprite::icon("relics", relic)),
            Owner::Signature(class) => Some(Sprite::icon("signatures", class)),
            Owner::Peril(peril) => Some(Sprite::icon("perils", peril)),
            Owner::Boon(boon) => Some(Sprite::icon("boons", boon)),
            Owner::Vow(vow) | Owner::Art(vow) => Some(Sprite::icon("vows", vow)),
            Owner::Awakening(id) => self.content.awakenings.get(id).map(|one| self.owner_icon(Owner::Mob(one.mob))),
            Owner::Status(status) => Some(self.status_icon(status)),
            Owner::Item(item) => self.content.items.get(item).map(super::items::icon),
            Owner::Affix(affix) => self
                .sheet
                .build
                .items(self.profile.inventory)
                .find(|item| item.has_affix(affix))
                .map(|item| super::items::icon(&self.content.items[item.base])),
            Owner::Mob(mob) => self.content.mobs.get(mob).map(|mob| Sprite::of_look(&mob.look)),
            _ => None,
        })
    }

    /// Falls back on the icon of the ability's first element.
    pub fn ability_icon(&self, ability: Id<Ability>) -> Sprite {
        let element = self.content.abilities.get(ability).and_then(|ability| ability.elements.keys().next());
        let fallback = element.map(|element| Sprite::icon("elements", element));
        self.first_drawn([Sprite::icon("abilities", ability)].into_iter().chain(fallback))
    }
}

//! The page of each kind of content that the Workshop edits.

use egui::Ui;
use strum::IntoEnumIterator;

use super::controls::{self, amounts, counts, effective, numbers, resistances, shares, text};
use super::{effects, looks, triggers};
use crate::content::defs::{
    Ability, Bonus, Class, Interaction, Item, Mob, Prefix, Race, Ramp, Relic, Room, Slot, Style, Subzone, Zone,
};
use crate::content::{Content, Definition, Kind};
use crate::decimal::{Dec, dec};
use crate::ui::art::Gallery;
use crate::ui::condition_editor;
use crate::ui::widgets::{self, choice, note, pick, section};
use crate::words;

/// A kind of content that has a page in the Workshop.
pub trait Editable: Kind + Definition {
    /// Draws the fields that can be edited, and changes `self` as the player does.
    fn controls(&mut self, ui: &mut Ui, gallery: Gallery);

    /// A new entry that starts from this one; `None` if the Workshop makes none of this kind.
    fn fresh(&self) -> Option<Self> {
        None
    }
}

fn name_for_copy(name: &str) -> String {
    tr!("{name} II", name)
}

fn naming(ui: &mut Ui, name: &mut String, description: &mut String) {
    text(ui, &trc!("of a mob or an item", "Name"), name);
    text(ui, &tr!("Description"), description);
}

impl Editable for Race {
    fn controls(&mut self, ui: &mut Ui, gallery: Gallery) {
        controls::bonus(ui, &mut self.bonus, gallery.content);
        effective(ui, &self.bonus.resist, gallery.content);
    }
}

impl Editable for Class {
    fn controls(&mut self, ui: &mut Ui, gallery: Gallery) {
        controls::bonus(ui, &mut self.bonus, gallery.content);
        effective(ui, &self.bonus.resist, gallery.content);
    }
}

impl Editable for Mob {
    fn controls(&mut self, ui: &mut Ui, gallery: Gallery) {
        let content = gallery.content;
        text(ui, &trc!("of a mob or an item", "Name"), &mut self.name);
        text(ui, &tr!("Hint, for a boss"), &mut self.hint);
        numbers(
            ui,
            [
                (tr!("Health ×"), &mut self.hp),
                (tr!("Damage ×"), &mut self.damage),
                (tr!("Ability power ×"), &mut self.potency),
                (tr!("Shields and healing ×"), &mut self.guard),
                (tr!("Magic defence against defence ×"), &mut self.magic_ratio),
            ],
        );
        controls::optional_count(ui, &tr!("Own defence"), &mut self.defence);
        controls::optional_count(ui, &tr!("Own magic defence"), &mut self.magic_defence);
        looks::creature(ui, &mut self.look, gallery);
        shares(ui, &mut self.elements, content);
        controls::list(ui, &tr!("Creature types"), &mut self.types, content);
        resistances(ui, &mut self.resist, content);
        effective(ui, &content.merge_packages(self), content);
        controls::list(ui, &tr!("Its abilities"), &mut self.abilities, content);
        amounts(ui, &tr!("Drops, with their chance in %"), &mut self.drops, dec(5), content);
        triggers::show(ui, &mut self.triggers, content);
    }

    fn fresh(&self) -> Option<Self> {
        Some(Self { name: name_for_copy(&self.name), ..self.clone() })
    }
}

impl Editable for Prefix {
    fn controls(&mut self, ui: &mut Ui, _: Gallery) {
        numbers(
            ui,
            [
                (tr!("Health ×"), &mut self.hp),
                (tr!("Damage ×"), &mut self.damage),
                (tr!("Defence ×"), &mut self.defence),
                (tr!("Magic defence ×"), &mut self.magic_defence),
                (tr!("Reward ×"), &mut self.reward),
            ],
        );
    }
}

impl Editable for Ability {
    fn controls(&mut self, ui: &mut Ui, gallery: Gallery) {
        let content = gallery.content;
        note(ui, words::ability_summary(self, content));
        naming(ui, &mut self.name, &mut self.description);
        numbers(
            ui,
            [
                (tr!("Power ×"), &mut self.multiplier),
                (tr!("Cooldown in seconds"), &mut self.cooldown),
                (tr!("Wind-up in seconds"), &mut self.wind_up),
            ],
        );
        ui.checkbox(&mut self.spell, tr!("It is a spell"));
        controls::optional_count(ui, &tr!("Heroes learn it at level"), &mut self.level);
        ui.horizontal_wrapped(|ui| {
            let styles = [None].into_iter().chain(Style::iter().map(Some));
            pick(ui, &tr!("Style that it needs"), &mut self.style, styles, |style| {
                style.map_or_else(|| tr!("Any style"), words::style_name)
            });
            effects::targets(ui, &tr!("Whom it reaches"), &mut self.targets);
        });
        shares(ui, &mut self.elements, content);
        section(ui, &tr!("Effects of the ability"));
        effects::show(ui, &tr!("The ability"), &mut self.effects, content);
        section(ui, &trc!("before a trigger's condition", "Only if"));
        condition_editor::show(ui, &tr!("The ability"), &mut self.when, content);
    }

    fn fresh(&self) -> Option<Self> {
        Some(Self { name: name_for_copy(&self.name), ..self.clone() })
    }
}

impl Editable for Item {
    fn controls(&mut self, ui: &mut Ui, gallery: Gallery) {
        let content = gallery.content;
        naming(ui, &mut self.name, &mut self.description);
        ui.horizontal_wrapped(|ui| {
            pick(ui, &tr!("Where it is worn"), &mut self.slot, Slot::iter(), |&slot| words::slot_name(slot));
            let rarities = [None].into_iter().chain(content.rarities.ids().map(Some));
            pick(ui, &tr!("Its rarity"), &mut self.rarity, rarities, |rarity| {
                rarity.map_or_else(|| tr!("Any rarity"), |rarity| content.name(rarity).to_owned())
            });
        });
        let weapon = self.weapon.take().unwrap_or_else(|| content.rules().hero.unarmed.clone());
        self.weapon = (self.slot == Slot::Weapon).then_some(weapon);
        counts(
            ui,
            [(tr!("Weight as a random drop"), &mut self.weight), (tr!("Drops from level"), &mut self.from_level)],
        );
        if let Some(weapon) = &mut self.weapon {
            pick(ui, &tr!("The weapon's style"), &mut weapon.style, Style::iter(), |&style| words::style_name(style));
            numbers(ui, [(tr!("Power ×"), &mut weapon.power), (tr!("Seconds between attacks"), &mut weapon.interval)]);
            shares(ui, &mut weapon.elements, content);
        }
        controls::stats(ui, &tr!("For each point of power"), &mut self.scaled);
        controls::bonus(ui, &mut self.bonus, content);
    }

    fn fresh(&self) -> Option<Self> {
        Some(Self { name: name_for_copy(&self.name), ..self.clone() })
    }
}

impl Editable for Relic {
    fn controls(&mut self, ui: &mut Ui, gallery: Gallery) {
        let content = gallery.content;
        naming(ui, &mut self.name, &mut self.description);
        note(ui, tr!("Who guards it"));
        controls::entry(ui, &tr!("Who guards it"), &mut self.from, content);
        counts(
            ui,
            [(tr!("Kills that earn it"), &mut self.kills), (tr!("Wins that master it"), &mut self.mastery.wins)],
        );

        // One tier is on show at a time, so that no two fields have one name.
        let id = ui.id().with("tier");
        let mut shown = ui.data(|data| data.get_temp(id)).unwrap_or(1);
        let tiers = self.tiers.len() as u32;
        ui.horizontal_wrapped(|ui| {
            for tier in 1..=tiers {
                if choice(ui, shown.min(tiers) == tier, tr!("Tier {tier}", tier)).clicked() {
                    shown = tier;
                }
            }
            if tiers < Relic::MASTERED && ui.button(tr!("Add a tier")).clicked() {
                shown = tiers + 1;
                self.tiers.insert(shown, Bonus::default());
            }
            if tiers > 1 && ui.button(tr!("Remove the last tier")).clicked() {
                self.tiers.entries_mut().pop();
            }
        });
        ui.data_mut(|data| data.insert_temp(id, shown));
        let shown = shown.min(self.tiers.len() as u32);
        if let Some(bonus) = self.tiers.get_mut(&shown) {
            controls::bonus(ui, bonus, content);
        }
    }

    fn fresh(&self) -> Option<Self> {
        Some(Self { name: name_for_copy(&self.name), ..self.clone() })
    }
}

impl Editable for Interaction {
    fn controls(&mut self, ui: &mut Ui, gallery: Gallery) {
        note(ui, &self.description);
        amounts(ui, &tr!("Multipliers"), &mut self.scale, Dec::ONE, gallery.content);
    }
}

impl Editable for Room {
    fn controls(&mut self, ui: &mut Ui, gallery: Gallery) {
        note(ui, &self.description);
        resistances(ui, &mut self.aura, gallery.content);
        effective(ui, &self.aura, gallery.content);
    }
}

fn subzones(ui: &mut Ui, zone: &mut Zone, content: &Content) {
    section(ui, &tr!("Subzones, each with its boss"));
    let (rows, mut number) = (zone.subzones.entries_mut(), 0);
    let can_lose_one = rows.len() > 1;
    rows.retain_mut(|(_, subzone)| {
        number += 1;
        let label = tr!("Subzone {number}", number);
        text(ui, &label, &mut subzone.name);
        let row = |ui: &mut Ui| {
            controls::entry(ui, &tr!("{subzone}: boss", subzone = label), &mut subzone.boss, content);
            !widgets::tool(ui, "×", &tr!("Remove {entry}", entry = label), can_lose_one)
        };
        ui.horizontal_wrapped(row).inner
    });
    if ui.button(tr!("Add a subzone")).clicked()
        && let Some((_, last)) = rows.last().cloned()
        && let Some(key) = (rows.len() + 1..)
            .map(|number| format!("part_{number}"))
            .find(|key| rows.iter().all(|(other, _)| other != key))
    {
        rows.push((key, Subzone { name: name_for_copy(&last.name), ..last }));
    }
}

impl Editable for Zone {
    fn controls(&mut self, ui: &mut Ui, gallery: Gallery) {
        naming(ui, &mut self.name, &mut self.description);
        counts(
            ui,
            [
                (tr!("Place on the road, in tens"), &mut self.order),
                (tr!("Prestige rank that opens it"), &mut self.rank),
                (tr!("Level at its start"), &mut self.entry_level),
                (tr!("Level at its end"), &mut self.exit_level),
            ],
        );
        for (stat, Ramp { base, step }) in [
            (trc!("of a zone's mobs", "Health"), &mut self.hp),
            (trc!("of a zone's mobs", "Damage"), &mut self.damage),
            (trc!("of a zone's mobs", "Defence"), &mut self.defence),
            (trc!("of a zone's mobs", "XP"), &mut self.xp),
            (tr!("Item power"), &mut self.item_power),
        ] {
            numbers(
                ui,
                [(tr!("{stat} in the first subzone", stat), base), (tr!("{stat} more in each next one", stat), step)],
            );
        }
        looks::backdrop(ui, &mut self.backdrop, gallery);
        controls::weights(ui, &tr!("Mobs, with their weights"), &mut self.mobs, gallery.content);
        subzones(ui, self, gallery.content);
    }

    /// It comes just after this one, or just before one that never ends, and does not end the campaign.
    fn fresh(&self) -> Option<Self> {
        let order =
            if self.cycle_growth.is_some() { self.order.saturating_sub(1) } else { self.order.saturating_add(1) };
        Some(Self {
            name: name_for_copy(&self.name),
            order,
            ending: None,
            cycle_growth: None,
            last_item_cycle: None,
            ..self.clone()
        })
    }
}

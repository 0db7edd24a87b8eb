//! Every creature, known by meeting it and understood by killing it.

use egui::{Color32, Key, Sense, Ui, Vec2};

use super::interaction_chart;
use super::tab::{PanelUi, Tab};
use crate::analysis::Errand;
use crate::content::defs::{Ground, Mob, Panel, Stratum, Zone};
use crate::content::{Content, Id, MobSource};
use crate::rules::enemy::EnemyStats;
use crate::ui::art::Sprite;
use crate::ui::dialogs;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, fact, note, section};
use crate::ui::{ability_card, icon, mob_card, plan_card, relic_card, replay, theme};
use crate::words;

const TILE: f32 = 58.0;

/// Remembers whether the creatures or the chart are on show, and whose page is open.
#[derive(Default)]
pub struct BestiaryPanel {
    shows_chart: bool,
    chosen: Option<Id<Mob>>,
}

/// A heading that mobs are listed under.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    Zone(Id<Zone>),
    Ground(Id<Ground>),
    Stratum(Id<Stratum>),
}

impl Home {
    fn of(source: &MobSource, content: &Content) -> Self {
        let stratum =
            source.floor.and_then(|floor| content.floor(floor)).map(|floor| Self::Stratum(floor.flight.stratum));
        stratum.or(source.ground.map(Self::Ground)).unwrap_or(Self::Zone(source.zone))
    }

    fn name(self, content: &Content) -> &str {
        match self {
            Self::Zone(id) => content.name(id),
            Self::Ground(id) => content.name(id),
            Self::Stratum(id) => content.name(id),
        }
    }
}

fn page(ui: &mut Ui, view: &View, id: Id<Mob>, source: &MobSource) {
    let content = view.content;
    let mob = &view.content.mobs[id];
    let slain = view.profile.records.slain_count(id);
    ui.horizontal(|ui| {
        view.gallery.show(ui, &Sprite::of_look(&mob.look), 96.0);
        ui.vertical(|ui| {
            ui.label(widgets::title(&mob.name, 18.0));
            note(ui, mob.types.iter().map(|&kind| content.name(kind)).collect::<Vec<_>>().join(", "));
            note(
                ui,
                tr!(
                    "Slain: {kills} · lost to: {losses}",
                    kills = view.number(slain),
                    losses = view.number(view.profile.records.lost_to.get(&id).copied().unwrap_or(0))
                ),
            );
        });
    });
    mob_card::hints(ui, view, id);
    replay::buttons(ui, view, id);
    let stats = EnemyStats::of_source(content, *source).for_mob(mob);
    note(ui, source.floor.map(|floor| tr!("On floor {floor} of the Deep:", floor)).unwrap_or_default());
    card(ui, |ui| {
        mob_card::numbers(
            ui,
            view,
            [stats.hp, stats.damage, stats.defence, stats.magic_defence],
            stats.damage_type,
            &mob.elements,
        )
    });
    let needed = u64::from(content.rules().campaign.kills_to_study);
    if slain < needed && !source.rank.is_boss() {
        let left = trn!(needed - slain, "Slay {count} more to learn the rest", "Slay {count} more to learn the rest");
        widgets::bar(ui, slain, needed, &left);
        return;
    }
    mob_card::resistances(ui, view, &[&content.creature_resistances(id)]);
    for effect in &mob.on_hit {
        note(ui, tr!("On a basic attack: {effect}", effect = words::effect(effect, content)));
    }
    for trigger in &mob.triggers {
        note(ui, words::trigger(trigger, content));
    }
    for &ability in &mob.abilities {
        ability_card::ability(ui, view, ability);
    }
    for phase in &mob.phases {
        note(ui, tr!("At {percent}% health:", percent = phase.at));
        ability_card::ability(ui, view, phase.cast);
    }
    for (relic_id, relic) in content.relics.iter().filter(|(_, relic)| relic.from == id) {
        section(ui, &tr!("Guards the relic {relic}", relic = relic.name));
        relic_card::meter(ui, view, relic);
        relic_card::errand(ui, view, relic_id);
    }
    if !mob.drops.is_empty() {
        section(ui, &trc!("heading: items that a creature leaves", "Drops"));
    }
    for &(item, chance) in &mob.drops {
        fact(ui, content.name(item), format!("{}%", words::exact(chance)));
        note(ui, &content.items[item].description);
        if view.profile.inventory.items().all(|owned| owned.base != item) {
            plan_card::errand_button(ui, view, Errand::Drop(item, id));
        }
    }
}

impl PanelUi for BestiaryPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Bestiary, icon: icon::PAW_PRINT, key: Key::B }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        let records = view.profile.records;
        ui.horizontal_wrapped(|ui| {
            for (is_chart, label) in [(false, tr!("Creatures")), (true, tr!("When elements meet"))] {
                if widgets::choice(ui, self.shows_chart == is_chart, label).clicked() {
                    self.shows_chart = is_chart;
                }
            }
        });
        if self.shows_chart {
            return interaction_chart::show(ui, view);
        }
        let sources = content.sources();
        let met = sources.keys().filter(|&&mob| records.has_met(mob)).count();
        let tally = trc!("creatures", "{met} of {total} met", met, total = sources.len());
        widgets::bar(ui, met as u64, sources.len() as u64, &tally);
        let homes = (content.campaign().iter().copied().map(Home::Zone)).chain(content.grounds.ids().map(Home::Ground));
        for home in homes.chain(content.entrances().map(|(stratum, _)| Home::Stratum(stratum))) {
            let mut mobs: Vec<_> = sources.iter().filter(|(_, source)| Home::of(source, content) == home).collect();
            if !mobs.iter().any(|(mob, _)| records.has_met(**mob)) {
                continue;
            }
            mobs.sort_by_key(|(_, source)| (source.rank, source.depth, source.floor));
            section(ui, home.name(content));
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(3.0);
                for (&id, _) in mobs {
                    let (rect, _) = ui.allocate_exact_size(Vec2::splat(TILE), Sense::hover());
                    let is_met = records.has_met(id);
                    ui.painter().rect_filled(rect, 6, theme::RAISED);
                    view.gallery.paint(
                        ui.painter(),
                        &Sprite::of_look(&content.mobs[id].look),
                        rect.shrink(2.0),
                        if is_met { Color32::WHITE } else { Color32::from_black_alpha(170) },
                    );
                    if is_met
                        && widgets::hotspot(ui, rect, id, content.name(id)).on_hover_text(content.name(id)).clicked()
                    {
                        self.chosen = Some(id);
                    }
                }
            });
        }
        if let Some(id) = self.chosen
            && dialogs::closable(ui, "creature", 400.0, |ui| page(ui, view, id, &sources[&id]))
        {
            self.chosen = None;
        }
    }
}

//! The relics that are worn, and the collection.

use egui::{Key, Sense, Ui, Vec2};

use super::tab::{PanelUi, Tab};
use crate::analysis::{Change, Errand};
use crate::content::Id;
use crate::content::defs::{Panel, Relic, Twist};
use crate::sim::campaign::CampaignPlace;
use crate::sim::orders::Wish;
use crate::sim::{Command, Refusal};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, section};
use crate::ui::{dialogs, forecast_card, icon, plan_card, relic_card, theme};
use crate::words;

/// Remembers whose dialog is open.
#[derive(Default)]
pub struct RelicsPanel {
    chosen: Option<Id<Relic>>,
}

fn without(relic: Id<Relic>, view: &View) -> Command {
    Command::WearRelics(view.sheet.build.relic_ids().into_iter().filter(|&other| other != relic).collect())
}

fn wearing(ui: &mut Ui, view: &View, id: Id<Relic>) {
    let (worn, slots) = (view.sheet.build.relic_ids(), view.profile.relic_slots(view.content));
    if worn.contains(&id) {
        view.button(ui, trc!("button: stop wearing it", "Take off"), true, without(id, view));
        return;
    }
    if slots == 0 {
        return note(ui, tr!("You have no relic slot yet."));
    }
    for index in if worn.len() < slots { worn.len()..worn.len() + 1 } else { 0..slots } {
        let change = Change::Relic(index, id);
        let label = worn.get(index).map_or(trc!("button on a relic", "Wear it"), |&old| {
            tr!("Wear in place of {relic}", relic = view.content.name(old))
        });
        view.button(ui, label, true, change.command(view.sim));
        forecast_card::effect_of(ui, view, change);
    }
}

fn echoes(amount: u64, view: &View) -> String {
    trn!(amount, "{shown} echo", "{shown} echoes", shown = view.number(amount))
}

fn scrap(amount: u64, view: &View) -> String {
    trn!(amount, "{shown} scrap", "{shown} scrap", shown = view.number(amount))
}

fn raising(ui: &mut Ui, view: &View, id: Id<Relic>, tier: u32) {
    let (profile, relic) = (view.profile, &view.content.relics[id]);
    let price = profile.relic_price(id, view.content);
    if price == Err(Refusal::AtLimit) {
        return;
    }
    ui.separator();
    let shown = price.unwrap_or(&view.content.rules().relics.third_tier);
    let label = tr!(
        "Tier {tier} for {echoes} and {scrap}",
        tier = tier + 1,
        echoes = echoes(shown.echoes.into(), view),
        scrap = scrap(shown.scrap.into(), view)
    );
    let can_pay = profile.legacy.echoes >= shown.echoes.into() && profile.inventory.scrap >= shown.scrap.into();
    ui.horizontal_wrapped(|ui| {
        view.button(ui, label, price.is_ok() && can_pay, Command::RaiseRelic(id));
        plan_card::wish_button(ui, view, &[Wish::Relic(id, tier + 1)]);
    });
    note(
        ui,
        tr!(
            "You have {echoes} and {scrap}.",
            echoes = echoes(profile.legacy.echoes, view),
            scrap = scrap(profile.inventory.scrap, view)
        ),
    );
    if relic.tiers.get(&Relic::MASTERED).is_some() {
        let (done, needed) = (profile.records.mastery_of(id), relic.mastery.wins);
        let asks = tr!("Tier {tier} asks for mastery.", tier = Relic::MASTERED);
        note(ui, format!("{asks} {}", words::mastery(&relic.mastery, view.content)));
        widgets::bar(
            ui,
            done.into(),
            needed.into(),
            &tr!("Mastery: {done} of {needed}", done = done.min(needed), needed),
        );
    }
}

fn getting(ui: &mut Ui, view: &View, id: Id<Relic>) {
    let relic = &view.content.relics[id];
    note(ui, tr!("Earned by {kills_of_mob}.", kills_of_mob = words::relic_source(relic, view.content)));
    relic_card::meter(ui, view, relic);
    let Some(source) = view.content.sources().get(&relic.from) else { return };
    match source.ground {
        _ if !view.profile.can_reach(relic.from, view.content) => {
            note(ui, format!("{} {}", icon::LOCK_SIMPLE, tr!("That place is not open yet.")))
        }
        Some(ground) => {
            let (campaign, leader) = (view.profile.campaign, Some(relic.from));
            let is_there = (campaign.hunting, campaign.quarry) == (Some(ground), leader);
            plan_card::errand_button(ui, view, Errand::Relic(id));
            view.button(ui, tr!("Hunt there"), !is_there, Command::HuntFamily(ground, leader));
            note(ui, tr!("A plan comes back once it has the relic. Hunting goes on until you call it off."));
        }
        None if source.floor.is_some() => plan_card::errand_button(ui, view, Errand::Relic(id)),
        None => {
            note(ui, tr!("A zone's dungeons turn up as you win fights in it."));
            plan_card::errand_button(ui, view, Errand::Relic(id));
            let label = tr!("Farm in {zone}", zone = view.content.name(source.zone));
            view.button(ui, label, true, Command::Farm(CampaignPlace { zone: source.zone, depth: 1 }));
        }
    }
}

fn details(ui: &mut Ui, view: &View, id: Id<Relic>) {
    ui.scope(|ui| relic_card::describe(ui, view, id));
    ui.separator();
    match view.profile.relics.tier(id, view.content) {
        Some(tier) => {
            wearing(ui, view, id);
            raising(ui, view, id, tier);
        }
        None => getting(ui, view, id),
    }
}

impl RelicsPanel {
    fn tile(&mut self, ui: &mut Ui, view: &View, id: Id<Relic>) {
        if relic_card::tile(ui, view, id).clicked() {
            self.chosen = Some(id);
        }
    }

    fn slots(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        for &(id, tier) in &view.sheet.build.relics {
            card(ui, |ui| {
                ui.horizontal_top(|ui| {
                    ui.push_id("worn", |ui| self.tile(ui, view, id));
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        ui.label(widgets::title(tr!("{relic}, tier {tier}", relic = content.name(id), tier), 14.5));
                        note(ui, &content.relics[id].description);
                    });
                });
            });
        }
        let mut ranks = content.rules().relics.slots.clone();
        ranks.sort_unstable();
        for rank in ranks.into_iter().skip(view.sheet.build.relics.len()) {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
                ui.painter().rect_stroke(rect, 6, (1.0, theme::LINE), egui::StrokeKind::Inside);
                if view.profile.challenges.has(Twist::NoRelics, content) {
                    note(ui, tr!("Your challenge or your vow forbids relics."));
                } else if rank <= view.profile.legacy.best_rank() {
                    note(ui, tr!("An empty slot. Choose a relic below."));
                } else {
                    note(ui, format!("{} {}", icon::LOCK_SIMPLE, tr!("A slot opens at prestige {rank}.", rank)));
                }
            });
        }
    }

    fn shelf(&mut self, ui: &mut Ui, view: &View, heading: &str, relics: Vec<Id<Relic>>) {
        if relics.is_empty() {
            return;
        }
        section(ui, &format!("{heading}: {}", relics.len()));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for id in relics {
                self.tile(ui, view, id);
            }
        });
    }
}

impl PanelUi for RelicsPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Relics, icon: icon::DIAMOND, key: Key::R }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let (profile, content) = (view.profile, view.content);
        note(ui, tr!("A relic changes how you fight. It is yours for good, through every prestige."));
        view.name_loadout(ui);
        self.slots(ui, view);

        let (earned, lacked): (Vec<_>, Vec<_>) = content.relics.ids().partition(|id| profile.relics.0.contains_key(id));
        let (near, far) = lacked.into_iter().partition(|&id| profile.can_reach(content.relics[id].from, content));
        self.shelf(ui, view, &trc!("heading over relics", "Earned"), earned);
        self.shelf(ui, view, &trc!("heading over relics", "Within reach"), near);
        self.shelf(ui, view, &trc!("heading over relics", "Further on"), far);

        if let Some(id) = self.chosen
            && dialogs::closable(ui, "relic", 420.0, |ui| details(ui, view, id))
        {
            self.chosen = None;
        }
    }
}

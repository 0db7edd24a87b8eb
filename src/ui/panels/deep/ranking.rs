//! What the hero prefers at the doors, and the keepsakes that follow from it.

use std::cmp::Reverse;

use egui::Ui;

use crate::content::Id;
use crate::content::defs::Boon;
use crate::sim::deep::Ranking;
use crate::sim::orders::Wish;
use crate::sim::records::Unlock;
use crate::sim::{Command, Refusal};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, section};
use crate::ui::{boon_card, fields, icon, plan_card};
use crate::words;

fn keepsakes(ui: &mut Ui, view: &View) {
    let (profile, content) = (view.profile, view.content);
    section(ui, &tr!("Keepsakes: {number}", number = profile.deep.keepsakes));
    card(ui, |ui| {
        note(
            ui,
            tr!(
                "Each descent begins with this many of the boons that you rank highest. They take no room, and pass to every heir."
            ),
        );
        ui.push_id("keepsakes", |ui| boon_card::tiles(ui, view, &profile.keepsakes(content)));
        match profile.keepsake_price(content) {
            Ok(price) => {
                let can_pay =
                    profile.legacy.echoes >= price.echoes.into() && profile.inventory.scrap >= price.scrap.into();
                let label = trn!(
                    price.echoes,
                    "Buy for {echoes} echo, {scrap} scrap",
                    "Buy for {echoes} echoes, {scrap} scrap",
                    echoes = view.number(price.echoes),
                    scrap = view.number(price.scrap)
                );
                view.button(ui, label, can_pay, Command::BuyKeepsake);
                plan_card::wish_button(ui, view, &[Wish::Keepsakes]);
            }
            Err(Refusal::AtLimit) => note(ui, tr!("You have all that there can be.")),
            Err(_) => note(ui, tr!("You can buy one for each boon that you have met at a door.")),
        }
    });
}

fn doors(ui: &mut Ui, view: &View, ranking: &mut Ranking) {
    let content = view.content;
    section(ui, &tr!("Doors, the best first"));
    widgets::split(
        ui,
        |ui| note(ui, tr!("A door that heals comes first while anyone is below this percent of health")),
        |ui| fields::count(ui, &tr!("Health for resting"), &mut ranking.rests_below, 0..=100),
    );
    let mut listed: Vec<_> = content.doors.ids().collect();
    listed.sort_by_key(|&door| Reverse(ranking.of_door(door, content)));
    for (index, &id) in listed.iter().enumerate() {
        let door = &content.doors[id];
        let about = |ui: &mut Ui| {
            view.gallery.show(ui, &view.door_icon(id), 32.0);
            note(
                ui,
                tr!(
                    "{door}: {reward}. Danger: {danger}.",
                    door = door.name,
                    reward = words::door_reward(door),
                    danger = words::door_danger(door, content)
                ),
            );
        };
        let raise = |ui: &mut Ui| {
            if widgets::tool(
                ui,
                icon::ARROW_FAT_UP,
                &trc!("move up a list", "Raise {name}", name = door.name),
                index > 0,
            ) {
                let dormant = ranking.doors.iter().filter(|&&door| !content.doors.contains(door));
                ranking.doors = listed.iter().chain(dormant).copied().collect();
                ranking.doors.swap(index - 1, index);
            }
        };
        card(ui, |ui| widgets::split(ui, about, raise));
    }
}

fn boon(ui: &mut Ui, view: &View, id: Id<Boon>, ranking: &mut Ranking) {
    let name = view.content.name(id);
    let (place, is_shunned) = (ranking.boons.iter().position(|&other| other == id), ranking.shunned.contains(&id));
    boon_card::describe(ui, view, id);
    ui.horizontal(|ui| {
        let wanted = match place {
            Some(place) => trc!("a boon's place in the ranking", "Wanted, number {place}", place = place + 1),
            None => trc!("button on a boon", "Want"),
        };
        let choices = [
            (place.is_some(), wanted, tr!("Want {boon}", boon = name)),
            (is_shunned, trc!("button on a boon", "Never"), tr!("Never take {boon}", boon = name)),
        ];
        let [wants, shuns] = choices.map(|(is_on, text, label)| {
            let response = widgets::choice(ui, is_on, text);
            response.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, true, is_on, &label));
            response.clicked()
        });
        if wants || shuns {
            ranking.boons.retain(|&other| other != id);
            ranking.shunned.remove(&id);
            ranking.boons.extend((wants && place.is_none()).then_some(id));
            ranking.shunned.extend((shuns && !is_shunned).then_some(id));
        } else if let Some(place @ 1..) = place
            && widgets::tool(ui, icon::ARROW_FAT_UP, &trc!("move up a list", "Raise {name}", name), true)
        {
            ranking.boons.swap(place - 1, place);
        }
    });
}

fn boons(ui: &mut Ui, view: &View, ranking: &mut Ranking) {
    let (profile, content) = (view.profile, view.content);
    let (mut met, unmet): (Vec<_>, Vec<_>) = content.boons.ids().partition(|id| profile.records.boons_met.contains(id));
    section(ui, &tr!("Boons: {met} of {total} met", met = met.len(), total = content.boons.len()));
    note(
        ui,
        tr!("One that you want outweighs the kind of door that it is behind. The rest are in the game's own order."),
    );
    met.sort_by_key(|&id| Reverse(ranking.of_boon(id, content)));
    for id in met {
        ui.push_id(id, |ui| card(ui, |ui| boon(ui, view, id, ranking)));
    }
    let locked = unmet.iter().filter(|&&id| !profile.unlocks.has(Unlock::Boon(id), content)).count();
    if !unmet.is_empty() {
        let waiting = unmet.len() - locked;
        note(
            ui,
            trc!(
                "numbers of boons",
                "{waiting} more can turn up at a door, and {locked} wait for deeper floors, challenges and vows.",
                waiting,
                locked
            ),
        );
    }
}

/// Every change takes effect at the next door.
pub fn show(ui: &mut Ui, view: &View) {
    let mut ranking = view.profile.deep.ranking.clone();
    keepsakes(ui, view);
    doors(ui, view, &mut ranking);
    boons(ui, view, &mut ranking);
    if ranking != view.profile.deep.ranking {
        view.order(Command::SetRanking(ranking));
    }
}

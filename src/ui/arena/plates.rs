//! The name, health, attack timer, statuses and abilities around each combatant.

use egui::{Align2, Color32, FontId, Rect, Ui, Vec2, pos2, vec2};

use super::canvas::{Canvas, IMPACT_MS, Stand};
use super::figure::Figure;
use crate::content::defs::Twist;
use crate::decimal::dec;
use crate::sim::combat::{Combatant, FightState, Outcome};
use crate::sim::deep::Descent;
use crate::ui::theme::{self, GOLD, NIGHT, TEXT};
use crate::ui::view::View;
use crate::ui::widgets::{self, explain, fill_bar, hotspot, outlined};
use crate::ui::{ability_card, icon, mob_card};
use crate::words;

const TRAIL_PER_SECOND: f32 = 0.45;
const ICON: f32 = 20.0;

/// Whether the fight is over, and its last blow has been seen.
fn has_settled(canvas: &Canvas) -> bool {
    let fight = canvas.view.sim.fight();
    !fight.is_on() && canvas.now_ms >= fight.rest_began_ms + IMPACT_MS * 2
}

/// What the hero or a standing ancestor will begin the next fight with, after the breather and the door.
fn health_between_floors(combatant: &Combatant, descent: &Descent, view: &View) -> Option<i64> {
    let (who, max) = (combatant.identity, combatant.health.max);
    if who.is_hero() {
        return Some(max.saturating_sub_unsigned(view.profile.wounds.0).max(1));
    }
    let lacking = descent.party_wounds.get(&who.ancestor?).copied().unwrap_or_default();
    combatant.health.is_alive().then(|| max - (dec(max) * lacking.percent()).floor())
}

/// Between fights the hero's bar fills towards what the next fight starts with.
fn resting_health(canvas: &Canvas, combatant: &Combatant, shown: i64) -> i64 {
    let view = canvas.view;
    let fight = canvas.view.sim.fight();
    if let Some(descent) = view.profile.deep.descent.as_ref().filter(|_| has_settled(canvas)) {
        return health_between_floors(combatant, descent, view).unwrap_or(shown);
    }
    let keeps_wounds = fight.encounter.site.breather(view.content).is_some()
        || fight.encounter.keeps_wounds(view.content)
        || view.profile.challenges.has(Twist::NoRecovery, view.content);
    if fight.state == FightState::Fighting
        || !combatant.identity.is_hero()
        || fight.is_left()
        || (keeps_wounds && fight.is_won())
    {
        return shown;
    }
    let rested = canvas.progress(fight.rest_began_ms, fight.due_ms.saturating_sub(fight.rest_began_ms)).unwrap_or(1.0);
    shown + ((combatant.health.max - shown) as f32 * (rested * 1.5 - 0.4).clamp(0.0, 1.0)) as i64
}

/// The share of its attack timer that has run.
fn waited(combatant: &Combatant, now_ms: u64) -> f32 {
    let left_ms = combatant.timer.held_ms.unwrap_or(combatant.timer.due_ms.saturating_sub(now_ms));
    1.0 - left_ms as f32 / combatant.timer.span_ms.max(1) as f32
}

fn bars(canvas: &Canvas, combatant: &Combatant, figure: &mut Figure, rect: Rect) {
    let painter = &canvas.painter;
    let max = combatant.health.max;
    let health = resting_health(canvas, combatant, figure.shown_health(combatant, canvas.now_ms));
    let share = health as f32 / max as f32;
    figure.trail = (figure.trail - canvas.elapsed_s * TRAIL_PER_SECOND).max(share);
    let timer = Rect::from_min_size(rect.left_bottom() + vec2(0.0, 2.0), vec2(rect.width(), 3.0));
    painter.rect_filled(rect.union(timer).expand(2.0), 5, NIGHT);
    fill_bar(painter, rect, figure.trail, GOLD.gamma_multiply(0.6));
    fill_bar(
        painter,
        rect,
        share,
        if combatant.identity.is_with_hero() { theme::HERO_HEALTH } else { theme::FOE_HEALTH },
    );
    let shield = combatant.statuses.shield();
    fill_bar(painter, rect.with_max_y(rect.top() + 4.0), shield as f32 / max as f32, Color32::LIGHT_BLUE);

    let mut text = canvas.view.number(health);
    if rect.width() > 110.0 {
        text += &format!(" / {}", canvas.view.number(max));
    }
    if shield > 0 && rect.width() > 80.0 {
        text += &format!("  {} {}", icon::SHIELD, canvas.view.number(shield));
    }
    painter.text(rect.center(), Align2::CENTER_CENTER, text, FontId::proportional(11.5), Color32::WHITE);
    if canvas.view.sim.fight().state == FightState::Fighting {
        fill_bar(painter, timer, waited(combatant, canvas.now_ms), GOLD);
    }
}

fn statuses(canvas: &Canvas, ui: &Ui, combatant: &Combatant, under: Rect) {
    let view = canvas.view;
    let count = combatant.statuses.0.len() as f32;
    let step = ((under.width() - ICON).max(0.0) / (count - 1.0).max(1.0)).min(ICON + 2.0);
    for (index, active) in combatant.statuses.0.iter().enumerate() {
        let Some(status) = view.content.statuses.get(active.id) else { continue };
        let rect = Rect::from_min_size(under.left_bottom() + vec2(index as f32 * step, 8.0), Vec2::splat(ICON));
        view.gallery.paint(&canvas.painter, &view.status_icon(active.id), rect, Color32::WHITE);
        if active.stacks > 1 {
            outlined(
                &canvas.painter,
                rect.right_bottom(),
                Align2::RIGHT_BOTTOM,
                &active.stacks.to_string(),
                FontId::proportional(10.0),
                TEXT,
            );
        }
        explain(hotspot(ui, rect, (combatant.identity.id, active.id), &status.name), |ui| {
            let left = active.ends_ms.map(|ends_ms| words::duration(ends_ms.saturating_sub(canvas.now_ms) + 999));
            widgets::fact(
                ui,
                widgets::title(&status.name, 15.0).color(theme::ink(status.colour)),
                left.unwrap_or_default(),
            );
            widgets::note(ui, &status.description);
            for line in words::status_rules(status, view.content) {
                widgets::note(ui, line);
            }
        });
    }
}

/// What is coming, and how soon, across the body of whoever is winding it up.
fn wind_up(canvas: &Canvas, ui: &Ui, combatant: &Combatant, stand: Stand) {
    let Some(ability) = combatant.abilities.winding.filter(|_| combatant.health.is_alive()) else { return };
    let (painter, name) = (&canvas.painter, canvas.view.content.name(ability));
    let rect = Rect::from_center_size(stand.feet - vec2(0.0, 14.0), vec2(stand.width.clamp(120.0, 190.0), 18.0));
    let rect = rect.translate(vec2((canvas.rect.right() - 4.0 - rect.right()).min(0.0), 0.0));
    painter.rect(rect, 5, NIGHT, (1.5, GOLD), egui::StrokeKind::Outside);
    fill_bar(painter, rect, waited(combatant, canvas.now_ms), theme::FOE_HEALTH);
    outlined(painter, rect.center(), Align2::CENTER_CENTER, name, theme::display(11.5), Color32::WHITE);
    explain(
        hotspot(ui, rect, (combatant.identity.id, "wind-up"), &tr!("Winding up {ability}", ability = name)),
        |ui| {
            ability_card::ability(ui, canvas.view, ability);
            widgets::note(ui, tr!("An ability that waits for a wind-up can interrupt it, or raise a shield in time."));
        },
    );
}

/// The hero's abilities, down the left edge, each filling as it recharges.
fn abilities(canvas: &Canvas, ui: &Ui, hero: &Combatant) {
    let view = canvas.view;
    let side = (canvas.unit * 0.22).clamp(24.0, 38.0);
    for (index, slot) in hero.abilities.slots.iter().enumerate() {
        let Some(ability) = view.content.abilities.get(slot.ability) else { continue };
        let rect =
            Rect::from_min_size(canvas.rect.min + vec2(8.0, 36.0 + index as f32 * (side + 4.0)), Vec2::splat(side));
        view.gallery.paint(&canvas.painter, &view.ability_icon(slot.ability), rect, Color32::WHITE);
        let left = slot.ready_ms.saturating_sub(canvas.now_ms) as f32 / ability.cooldown.millis().max(1) as f32;
        if left > 0.0 && view.sim.fight().state == FightState::Fighting {
            canvas.painter.rect_filled(
                rect.with_max_y(rect.top() + side * left.min(1.0)),
                4,
                Color32::from_black_alpha(170),
            );
        }
        explain(hotspot(ui, rect, slot.ability, &tr!("About {name}", name = ability.name)), |ui| {
            ability_card::ability(ui, view, slot.ability)
        });
    }
}

/// Draws one combatant's plate, unless it is an enemy that has faded away.
pub fn show(canvas: &Canvas, ui: &Ui, combatant: &Combatant, figure: &mut Figure, stand: Stand) {
    let view = canvas.view;
    let who = combatant.identity;
    let stage = canvas.view.sim.fight().state;
    if who.is_hero() {
        abilities(canvas, ui, combatant);
    } else if (!combatant.health.is_alive() || (stage == FightState::Over(Outcome::Won) && !who.is_with_hero()))
        && figure.has_faded(canvas.now_ms)
    {
        return;
    }
    let is_boss = who.foe.is_some_and(|foe| foe.rank.is_boss());
    let bar = Rect::from_center_size(
        stand.feet + vec2(0.0, 22.0),
        vec2(stand.width.min(if is_boss { 240.0 } else { 160.0 }), 13.0),
    );
    let name = view.name_of(who);
    let font = theme::display(if stand.width < 110.0 { 10.0 } else { 13.0 });
    // In a crowd, a name loses its first words before it loses any letters.
    let mut endings =
        [0].into_iter().chain(name.match_indices(' ').map(|(space, _)| space + 1)).map(|start| &name[start..]);
    let fit = |text: &str| widgets::fitted(&canvas.painter, text, &font, stand.width);
    let fitted = endings
        .clone()
        .find(|ending| fit(ending) == *ending)
        .map_or_else(|| fit(endings.next_back().unwrap_or(&name)), str::to_owned);
    outlined(
        &canvas.painter,
        pos2(bar.center().x, bar.top() - 3.0),
        Align2::CENTER_BOTTOM,
        &fitted,
        font,
        if is_boss { GOLD } else { TEXT },
    );
    bars(canvas, combatant, figure, bar);
    if !who.is_hero() {
        let body = Rect::from_center_size(stand.chest(), vec2(stand.width.min(stand.height), stand.height * 0.8));
        explain(hotspot(ui, body, who.id, &tr!("About {name}", name)), |ui| mob_card::combatant(ui, view, combatant));
    }
    if stage == FightState::Fighting {
        statuses(canvas, ui, combatant, bar);
        wind_up(canvas, ui, combatant, stand);
    }
}

//! One combatant's body, and how it moves.

use egui::emath::{Rot2, easing};
use egui::{Color32, Mesh, Rect, Shape, Vec2, vec2};

use super::canvas::{Canvas, IMPACT_MS, Stand};
use crate::content::defs::Rank;
use crate::sim::combat::{Combatant, FightState, Identity, Outcome};
use crate::ui::art::{Sprite, WHOLE};
use crate::ui::theme;
use crate::ui::view::View;

const ENTRANCE_MS: u64 = 450;
const DRAW_BACK_MS: u64 = 350;
const RETURN_MS: u64 = 260;
const FLINCH_MS: u64 = 240;
const FALL_MS: u64 = 650;
/// A little cooler than the living.
const ANCESTOR_TINT: Color32 = Color32::from_rgb(0xd4, 0xe2, 0xff);

/// The moments that a combatant's pose is worked out from.
#[derive(Default)]
pub struct Figure {
    entered_ms: Option<u64>,
    /// When it last attacked, and whether from afar.
    pub strike: Option<(u64, bool)>,
    pub fell_ms: Option<u64>,
    /// When each recent hit is seen to land, and its damage.
    hits: Vec<(u64, i64)>,
    across: Option<f32>,
    /// The share of health that the pale end of the bar still shows.
    pub trail: f32,
}

/// As a multiple of the hero's height, by rank, mob and prefix.
pub fn size_of(who: Identity, view: &View) -> f32 {
    let Some(foe) = who.foe else { return 1.0 };
    let by_rank = match foe.rank {
        Rank::Normal => 0.95,
        Rank::Summon => 0.75,
        Rank::SubzoneBoss | Rank::DungeonElite => 1.15,
        Rank::ZoneBoss | Rank::DungeonBoss => 1.3,
    };
    let own = who.mob(view.content).map(|mob| mob.look.scale);
    own.into_iter()
        .chain(foe.prefixes(view.content).map(|(_, prefix)| prefix.scale))
        .fold(by_rank, |size, scale| size * scale.to_f64() as f32)
}

struct Pose {
    shift: Vec2,
    lean: f32,
    stretch: f32,
    opacity: f32,
    flash: f32,
}

impl Figure {
    /// A newcomer at full health, whose entrance starts at `at_ms`.
    pub fn entering(at_ms: u64) -> Self {
        Self { entered_ms: Some(at_ms), trail: 1.0, ..Self::default() }
    }

    /// Flinches at `lands_ms`. Until then the health bar does not show the damage.
    pub fn take_hit(&mut self, lands_ms: u64, damage: i64) {
        self.hits.retain(|(earlier_ms, _)| earlier_ms + FLINCH_MS + IMPACT_MS > lands_ms);
        self.hits.push((lands_ms, damage));
    }

    /// Counts only the hits that have been seen to land.
    pub fn shown_health(&self, combatant: &Combatant, now_ms: u64) -> i64 {
        let in_flight: i64 =
            self.hits.iter().filter(|(lands_ms, _)| *lands_ms > now_ms).map(|(_, damage)| damage).sum();
        let shown = (combatant.health.current.max(0) + in_flight).clamp(0, combatant.health.max);
        if combatant.health.is_alive() { shown } else { shown.min((self.trail * combatant.health.max as f32) as i64) }
    }

    /// Whether its fall is over. True also if it was never seen to fall.
    pub fn has_faded(&self, now_ms: u64) -> bool {
        self.fell_ms.is_none_or(|fell_ms| now_ms > fell_ms + FALL_MS)
    }

    /// Eases towards `goal`, a share of the width from the centre, and gives where it now is.
    pub fn glide_to(&mut self, goal: f32, canvas: &Canvas) -> f32 {
        let from = self.across.filter(|_| canvas.motion > 0.0).unwrap_or(goal);
        *self.across.insert(from + (goal - from) * (canvas.elapsed_s * 9.0).min(1.0))
    }

    /// Forward is towards the other side. `gap` is how far a lunge has to go.
    fn pose(&self, canvas: &Canvas, combatant: &Combatant, gap: f32) -> Pose {
        let stage = canvas.view.sim.fight().state;
        let who = combatant.identity;
        let unit = canvas.unit;
        let breath = if combatant.timer.held_ms.is_some() { 0.0 } else { canvas.wave(1900, who.id as f32 * 1.7) };
        let mut pose = Pose { shift: Vec2::ZERO, lean: 0.0, stretch: breath * 0.02, opacity: 1.0, flash: 0.0 };
        if let Some(progress) = self.entered_ms.and_then(|since| canvas.progress(since, ENTRANCE_MS)) {
            let is_boss = who.foe.is_some_and(|foe| foe.rank.is_boss());
            pose.shift = if is_boss {
                vec2(0.0, (easing::bounce_out(progress) - 1.0) * unit * 1.5)
            } else {
                vec2((easing::cubic_out(progress) - 1.0) * unit, 0.0)
            };
            pose.opacity = (progress * 2.0).min(1.0);
        }
        let next_attack_ms = combatant.timer.due().filter(|_| stage == FightState::Fighting);
        if let Some(progress) =
            next_attack_ms.and_then(|due| canvas.progress(due.saturating_sub(DRAW_BACK_MS), DRAW_BACK_MS))
        {
            pose.shift.x -= progress * unit * 0.07;
            pose.lean = -progress * 0.1;
        }
        if combatant.abilities.winding.is_some() && stage == FightState::Fighting {
            pose.lean = -0.2 + canvas.wave(140, 0.0) * 0.02;
            pose.flash = (0.25 + canvas.wave(600, 0.0) * 0.2) * canvas.motion;
        }
        if let Some((since, is_from_afar)) = self.strike {
            let out = canvas.progress(since, IMPACT_MS).map(easing::cubic_in);
            let back = canvas.progress(since + IMPACT_MS, RETURN_MS).map(|progress| 1.0 - easing::cubic_out(progress));
            let reach = out.or(back).unwrap_or(0.0);
            pose.shift.x += reach * if is_from_afar { unit * 0.08 } else { gap };
            pose.lean += reach * 0.18;
        }
        let mut wounds = self.hits.iter().filter(|(_, damage)| *damage > 0);
        if let Some(progress) = wounds.find_map(|(lands_ms, _)| canvas.progress(*lands_ms, FLINCH_MS)) {
            pose.shift.x -= (1.0 - progress) * unit * 0.08;
            pose.flash = (1.0 - progress) * canvas.motion;
        }
        if who.is_with_hero() && stage == FightState::Over(Outcome::Won) {
            let cheer = canvas.wave(760, 0.0);
            pose.shift.y = -cheer.abs() * unit * 0.035;
            pose.lean += cheer * 0.025;
        }
        if !combatant.health.is_alive() || (!who.is_with_hero() && stage == FightState::Over(Outcome::Won)) {
            let fallen = self
                .fell_ms
                .map_or(1.0, |fell_ms| (canvas.now_ms.saturating_sub(fell_ms) as f32 / FALL_MS as f32).min(1.0));
            pose.lean -= easing::cubic_out(fallen) * if who.is_hero() { 1.35 } else { 0.5 };
            pose.stretch = 0.0;
            pose.opacity = 1.0 - fallen * if who.is_hero() { 0.35 } else { 1.0 };
        }
        Pose { shift: pose.shift * canvas.motion, lean: pose.lean * canvas.motion, ..pose }
    }

    /// Paints the shadow and the body. A lunge goes towards `opponent`.
    pub fn draw(&self, canvas: &Canvas, combatant: &Combatant, stand: Stand, opponent: Option<Stand>) {
        let view = canvas.view;
        let who = combatant.identity;
        let gap = opponent
            .map_or(0.0, |other| ((other.feet.x - stand.feet.x).abs() - (stand.height + other.height) * 0.3).max(0.0));
        let pose = self.pose(canvas, combatant, gap);
        let forward = if who.is_with_hero() { 1.0 } else { -1.0 };
        let feet = stand.feet + vec2(pose.shift.x * forward, pose.shift.y);
        let shade = Color32::from_black_alpha((70.0 * pose.opacity) as u8);
        canvas.painter.add(Shape::ellipse_filled(
            egui::pos2(feet.x, stand.feet.y - stand.height * 0.04),
            vec2(0.32, 0.06) * stand.height,
            shade,
        ));

        let prefixes = who.foe.into_iter().flat_map(|foe| foe.prefixes(view.content)).map(|(_, prefix)| prefix);
        let mark = combatant
            .statuses
            .0
            .iter()
            .filter_map(|status| view.content.statuses.get(status.id))
            .find(|status| status.harmful);
        let plain = if who.ancestor.is_some() { ANCESTOR_TINT } else { Color32::WHITE };
        let own_tint = prefixes.clone().next().map_or(plain, |prefix| theme::colour(prefix.tint));
        let tint = mark
            .map_or(own_tint, |status| own_tint.lerp_to_gamma(theme::colour(status.colour), 0.3))
            .gamma_multiply(pose.opacity);
        let glow = (pose.flash * 230.0) as u8;

        let person =
            || view.ancestor(who).map_or_else(|| view.hero_sprite(), |ancestor| view.ancestor_sprite(ancestor));
        let body = who.mob(view.content).map_or_else(person, |mob| Sprite::of_look(&mob.look));
        let overlays = prefixes
            .filter_map(|prefix| prefix.overlay)
            .map(|overlay| (Sprite::plain(overlay), Color32::WHITE.gamma_multiply(pose.opacity)));
        // Creatures are drawn facing left.
        let facing = if who.post.is_some() && who.foe.is_some() {
            Rect::from_min_max(WHOLE.right_top(), WHOLE.left_bottom())
        } else {
            WHOLE
        };
        let size = vec2(1.0 - pose.stretch, 1.0 + pose.stretch) * stand.height;
        // A colour with no alpha adds light, which is how the flash brightens the body's own shape.
        let flash = (glow > 0).then(|| (body.clone(), Color32::from_rgb_additive(glow, glow, glow)));
        for (sprite, tint) in [(body, tint)].into_iter().chain(flash).chain(overlays) {
            let Some(texture) = view.gallery.texture(canvas.painter.ctx(), &sprite, Vec2::splat(stand.height)) else {
                continue;
            };
            let mut mesh = Mesh::with_texture(texture);
            mesh.add_rect_with_uv(Rect::from_min_size(feet - vec2(size.x / 2.0, size.y), size), facing, tint);
            mesh.rotate(Rot2::from_angle(pose.lean * forward), feet - vec2(0.0, size.y * 0.15));
            canvas.painter.add(mesh);
        }
    }
}

//! What the parts of the arena share: the surface, the clock, and where everyone stands.

use egui::{Painter, Pos2, Rect, vec2};

use crate::content::defs::{DamageType, Style};
use crate::sim::combat::{Identity, Source};
use crate::ui::view::View;

/// A hit is shown this long after it happens, which leaves time for the lunge or the missile.
pub const IMPACT_MS: u64 = 170;

/// What every part of the picture is drawn with.
pub struct Canvas<'a> {
    pub view: &'a View<'a>,
    pub painter: Painter,
    pub rect: Rect,
    pub now_ms: u64,
    /// Since the frame before.
    pub elapsed_s: f32,
    /// The height of a creature of ordinary size.
    pub unit: f32,
    /// 0 under reduced motion, else 1.
    pub motion: f32,
}

impl Canvas<'_> {
    /// From 0 to 1 over the `span_ms` after `since_ms`; `None` outside that.
    pub fn progress(&self, since_ms: u64, span_ms: u64) -> Option<f32> {
        self.now_ms.checked_sub(since_ms).filter(|&age| age < span_ms).map(|age| age as f32 / span_ms as f32)
    }

    /// A sine from −1 to 1 on the game's clock, which is flat under reduced motion.
    pub fn wave(&self, period_ms: u64, offset: f32) -> f32 {
        ((self.now_ms % period_ms) as f32 / period_ms as f32 * std::f32::consts::TAU + offset).sin() * self.motion
    }

    /// Leaves room below for names and bars.
    pub fn ground(&self) -> f32 {
        self.rect.bottom() - (self.rect.height() * 0.17).max(58.0)
    }
}

/// Where a combatant stands.
#[derive(Clone, Copy)]
pub struct Stand {
    pub feet: Pos2,
    pub height: f32,
    /// The room that it has for its name and bars.
    pub width: f32,
}

impl Stand {
    /// Where missiles start and land.
    pub fn chest(self) -> Pos2 {
        self.feet - vec2(0.0, self.height * 0.42)
    }
}

/// Whether an attack is made from where the attacker stands.
pub fn is_from_afar(by: Identity, source: Source, damage_type: DamageType, view: &View) -> bool {
    damage_type == DamageType::Magic
        || source == Source::Opening
        || (by.is_hero() && view.sheet.build.style != Style::Melee)
        || view.ancestor(by).is_some_and(|ancestor| ancestor.style(view.content) != Style::Melee)
}

//! How each effect over the fight is drawn.

use std::collections::BTreeMap;

use egui::emath::easing;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::ui::arena::canvas::{Canvas, IMPACT_MS, Stand};
use crate::ui::arena::scenery::scatter;
use crate::ui::art::Sprite;
use crate::ui::theme::{self, NIGHT, TEXT};
use crate::ui::widgets::outlined;

const FLOAT_MS: u64 = 1300;
/// With less room than this, in points, remarks would cover the neighbours. The log still has them.
const CROWDED: f32 = 70.0;
/// Words over one head start this far apart, so that they do not pile up.
pub const FLOAT_GAP_MS: u64 = 230;
/// Banners show one at a time, each for this long.
pub const BANNER_MS: u64 = 2200;

/// What an effect looks like. `from` is the id of a combatant.
pub enum Kind {
    Missile { from: u32, icon: Option<Sprite> },
    Arc { from: u32 },
    Burst { icon: Option<Sprite> },
    Float { text: String, remark: String, icon: Option<Sprite>, size: f32 },
    Banner { title: String, subtitle: String },
}

/// One short animation, which may be queued to start later.
pub struct HitEffect {
    pub kind: Kind,
    /// The id of the combatant that it is aimed at.
    pub on: u32,
    pub colour: Color32,
    pub start_ms: u64,
}

impl Kind {
    /// How long it stays on screen.
    pub fn span_ms(&self) -> u64 {
        match self {
            Self::Missile { .. } => IMPACT_MS,
            Self::Arc { .. } | Self::Burst { .. } => 420,
            Self::Float { .. } => FLOAT_MS,
            Self::Banner { .. } => BANNER_MS,
        }
    }
}

impl HitEffect {
    /// Draws nothing outside its own span of time, or once its target has gone.
    pub fn draw(&self, canvas: &Canvas, stands: &BTreeMap<u32, Stand>) {
        let Some(progress) = canvas.progress(self.start_ms, self.kind.span_ms()) else { return };
        let Some(&stand) = stands.get(&self.on) else { return };
        let origin = |from: &u32| stands.get(from).unwrap_or(&stand).chest();
        match &self.kind {
            Kind::Float { text, icon, size, .. } if stand.width < CROWDED => {
                self.float(canvas, stand, progress, (text, ""), icon.as_ref(), size * 0.7)
            }
            Kind::Float { text, remark, icon, size } => {
                self.float(canvas, stand, progress, (text, remark), icon.as_ref(), *size)
            }
            Kind::Banner { title, subtitle } => self.banner(canvas, progress, title, subtitle),
            _ if canvas.motion == 0.0 => {}
            Kind::Missile { from, icon } => {
                self.missile(canvas, [origin(from), stand.chest()], progress, icon.as_ref())
            }
            Kind::Arc { from } => self.arc(canvas, [origin(from), stand.chest()], progress),
            Kind::Burst { icon } => self.burst(canvas, stand.chest(), progress, icon.as_ref()),
        }
    }

    fn missile(&self, canvas: &Canvas, [from, to]: [Pos2; 2], progress: f32, icon: Option<&Sprite>) {
        let (head, tail) = (from.lerp(to, progress), from.lerp(to, (progress - 0.22).max(0.0)));
        let Some(icon) = icon else { return canvas.painter.arrow(tail, head - tail, Stroke::new(2.5, self.colour)) };
        canvas.painter.line_segment([tail, head], (canvas.unit * 0.07, self.colour.gamma_multiply(0.5)));
        canvas.painter.circle_filled(head, canvas.unit * 0.13, self.colour.gamma_multiply(0.5));
        canvas.view.gallery.paint(
            &canvas.painter,
            icon,
            Rect::from_center_size(head, Vec2::splat(canvas.unit * 0.2)),
            Color32::WHITE,
        );
    }

    fn arc(&self, canvas: &Canvas, [from, to]: [Pos2; 2], progress: f32) {
        let kink = |step: u32| {
            from.lerp(to, step as f32 / 8.0) + vec2(0.0, (scatter(canvas.now_ms / 60, step) - 0.5) * canvas.unit * 0.3)
        };
        for (width, colour) in [(7.0, self.colour), (2.0, Color32::WHITE)] {
            canvas
                .painter
                .add(Shape::line((0..=8).map(kink).collect(), (width, colour.gamma_multiply(1.0 - progress))));
        }
    }

    fn burst(&self, canvas: &Canvas, centre: Pos2, progress: f32, icon: Option<&Sprite>) {
        let reach = easing::cubic_out(progress) * canvas.unit * 0.5;
        let colour = self.colour.gamma_multiply(1.0 - progress);
        canvas.painter.circle_stroke(centre, reach * 0.7, (4.0 * (1.0 - progress), colour));
        for index in 0..9 {
            let way = Vec2::angled(index as f32 * 0.7 + scatter(self.start_ms, index))
                * reach
                * (0.7 + scatter(self.start_ms + 1, index) * 0.6);
            match icon {
                Some(icon) => canvas.view.gallery.paint(
                    &canvas.painter,
                    icon,
                    Rect::from_center_size(centre + way, Vec2::splat(canvas.unit * 0.14)),
                    Color32::WHITE.gamma_multiply(1.0 - progress),
                ),
                None => {
                    canvas.painter.line_segment([centre + way * 0.7, centre + way], (2.5, colour));
                }
            }
        }
    }

    fn float(
        &self,
        canvas: &Canvas,
        stand: Stand,
        progress: f32,
        (text, remark): (&str, &str),
        icon: Option<&Sprite>,
        size: f32,
    ) {
        let height = ((canvas.unit * 0.15).clamp(16.0, 26.0) * size).round().max(11.0);
        let opacity = ((1.0 - progress) * 4.0).min(1.0);
        let drift = progress * (canvas.unit * 0.8).max(105.0) * canvas.motion;
        // Under reduced motion the words hold still, each on one of four rows.
        let row = (1.0 - canvas.motion) * (self.start_ms / FLOAT_GAP_MS % 4) as f32 * 26.0;
        let rise = drift + row;
        let half = |text: &str, size: f32| text.chars().count() as f32 * size * 0.33;
        let margin = (half(text, height).max(half(remark, 11.0)) + height).min(canvas.rect.width() / 2.0);
        let across = (stand.feet.x + height / 2.0).min(canvas.rect.right() - margin).max(canvas.rect.left() + margin);
        let at = Pos2::new(across, stand.feet.y - stand.height.min(canvas.unit) * 0.6 - rise);
        let rect = outlined(
            &canvas.painter,
            at,
            Align2::CENTER_CENTER,
            text,
            theme::display(height),
            self.colour.gamma_multiply(opacity),
        );
        if !remark.is_empty() {
            outlined(
                &canvas.painter,
                rect.center_bottom() - vec2(height / 2.0, 4.0),
                Align2::CENTER_TOP,
                remark,
                theme::display(10.0),
                TEXT.gamma_multiply(opacity),
            );
        }
        if let Some(icon) = icon {
            let side = height.max(16.0);
            canvas.view.gallery.paint(
                &canvas.painter,
                icon,
                Align2::RIGHT_CENTER.anchor_size(rect.left_center() - vec2(3.0, 0.0), Vec2::splat(side)),
                Color32::WHITE.gamma_multiply(opacity),
            );
        }
    }

    fn banner(&self, canvas: &Canvas, progress: f32, title: &str, subtitle: &str) {
        let opacity = (progress.min(1.0 - progress) * 7.0).min(1.0);
        let size = (canvas.unit * 0.17).clamp(17.0, 32.0).round();
        let band = Rect::from_center_size(
            Pos2::new(canvas.rect.center().x, canvas.rect.top() + 36.0 + size),
            vec2(canvas.rect.width(), size + 28.0),
        );
        canvas.painter.rect_filled(band, 0, NIGHT.gamma_multiply(0.7 * opacity));
        outlined(
            &canvas.painter,
            band.center_top() + vec2(0.0, 3.0),
            Align2::CENTER_TOP,
            title,
            theme::display(size),
            self.colour.gamma_multiply(opacity),
        );
        canvas.painter.text(
            band.center_bottom() - vec2(0.0, 4.0),
            Align2::CENTER_BOTTOM,
            subtitle,
            egui::FontId::proportional(12.5),
            TEXT.gamma_multiply(opacity),
        );
    }
}

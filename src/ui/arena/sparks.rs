//! What flashes over the fight: missiles, bursts, floating words and banners.

use std::collections::BTreeMap;

use egui::emath::easing;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::scenery::scatter;
use super::{Canvas, IMPACT_MS, Stand, is_from_afar};
use crate::content::defs::{DamageType, Rank};
use crate::rules::hit::Hit;
use crate::sim::combat::{Identity, Source};
use crate::sim::{Beat, Entry, Event, Happening};
use crate::ui::art::Sprite;
use crate::ui::theme::{self, BAD, GOLD, GOOD, MUTED, NIGHT, TEXT};
use crate::ui::view::View;
use crate::ui::widgets::outlined;
use crate::ui::{log, words};

const HERO: u32 = 0;
const FLOAT_MS: u64 = 1300;
/// Words over one head start this far apart, so that they do not pile up.
const FLOAT_GAP_MS: u64 = 230;
const BANNER_MS: u64 = 2200;

enum Kind {
    Missile { from: u32, icon: Option<Sprite> },
    Arc { from: u32 },
    Burst { icon: Option<Sprite> },
    Float { text: String, remark: String, icon: Option<Sprite>, size: f32 },
    Banner { title: String, subtitle: String },
}

struct Spark {
    kind: Kind,
    /// The id of the combatant that it is aimed at.
    on: u32,
    colour: Color32,
    start_ms: u64,
}

#[derive(Default)]
pub struct Sparks {
    live: Vec<Spark>,
    last_struck: u32,
}

impl Kind {
    fn span_ms(&self) -> u64 {
        match self {
            Self::Missile { .. } => IMPACT_MS,
            Self::Arc { .. } | Self::Burst { .. } => 420,
            Self::Float { .. } => FLOAT_MS,
            Self::Banner { .. } => BANNER_MS,
        }
    }
}

impl Sparks {
    fn add(&mut self, kind: Kind, on: u32, colour: Color32, at_ms: u64) {
        let gap_ms = match kind {
            Kind::Float { .. } => FLOAT_GAP_MS,
            Kind::Banner { .. } => BANNER_MS,
            _ => 0,
        };
        let is_ahead =
            |spark: &&Spark| spark.on == on && std::mem::discriminant(&spark.kind) == std::mem::discriminant(&kind);
        let start_ms = self.live.iter().filter(is_ahead).map(|spark| spark.start_ms + gap_ms).fold(at_ms, u64::max);
        if start_ms <= at_ms + gap_ms * 3 {
            self.live.push(Spark { kind, on, colour, start_ms });
        }
    }

    fn say(&mut self, on: u32, text: String, icon: Option<Sprite>, colour: Color32, at_ms: u64) {
        self.add(Kind::Float { text, remark: String::new(), icon, size: 0.62 }, on, colour, at_ms);
    }

    fn announce(&mut self, title: &str, subtitle: &str, colour: Color32, at_ms: u64) {
        self.add(Kind::Banner { title: title.to_owned(), subtitle: subtitle.to_owned() }, HERO, colour, at_ms);
    }

    fn strike(&mut self, by: Identity, target: Identity, source: Source, hit: &Hit, at_ms: u64, view: &View) {
        let Some(element) = log::main_element(hit) else { return };
        let (colour, icon) = (view.element_ink(element), view.element_icon(element));
        match source {
            Source::Arc(_) => self.add(Kind::Arc { from: self.last_struck }, target.id, colour, at_ms + IMPACT_MS),
            Source::Status(_) | Source::Cleave => {}
            _ if by.id == target.id || !is_from_afar(by, source, hit.damage_type, view) => {}
            _ => self.add(
                Kind::Missile { from: by.id, icon: (hit.damage_type == DamageType::Magic).then(|| icon.clone()) },
                target.id,
                colour,
                at_ms,
            ),
        }
        let is_tick = matches!(source, Source::Status(_));
        if !is_tick {
            self.last_struck = target.id;
            self.add(
                Kind::Burst { icon: matches!(source, Source::Ability(_)).then(|| icon.clone()) },
                target.id,
                colour,
                at_ms + IMPACT_MS,
            );
        }
        let text = if hit.damage < 0 { format!("+{}", view.number(-hit.damage)) } else { view.number(hit.damage) };
        let size = if hit.crit {
            1.35
        } else if is_tick {
            0.72
        } else {
            1.0
        };
        let float = Kind::Float {
            text,
            remark: log::remarks(hit, view.content).join(" ").to_uppercase(),
            icon: Some(icon),
            size,
        };
        self.add(
            float,
            target.id,
            if hit.damage < 0 {
                GOOD
            } else if hit.crit {
                GOLD
            } else {
                colour
            },
            at_ms + IMPACT_MS,
        );
    }

    fn beat(&mut self, beat: &Beat, at_ms: u64, view: &View) {
        let content = view.content;
        match *beat {
            Beat::Struck { by, target, source, ref hit, .. } => self.strike(by, target, source, hit, at_ms, view),
            Beat::Cast { by, ability } => {
                self.say(by.id, content.name(ability).to_owned(), Some(view.ability_icon(ability)), TEXT, at_ms)
            }
            Beat::Missed { target, .. } => self.say(target.id, "Miss".to_owned(), None, MUTED, at_ms + IMPACT_MS),
            Beat::Healed { target, amount } => {
                self.say(target.id, format!("+{}", view.number(amount)), None, GOOD, at_ms + IMPACT_MS)
            }
            Beat::Broke { target, status } => {
                self.say(target.id, format!("{} broken", content.name(status)), None, GOLD, at_ms + IMPACT_MS)
            }
            Beat::Fell { who } if !who.is_hero() => {
                self.add(Kind::Burst { icon: None }, who.id, TEXT, at_ms + IMPACT_MS * 2)
            }
            Beat::Entered { who: Identity { foe: Some(foe), .. } } if foe.rank.is_boss() => {
                let rank = if foe.rank == Rank::DungeonElite { "Elite" } else { "Boss" };
                self.announce(&words::foe(foe, content), rank, BAD, at_ms)
            }
            Beat::TimedOut => self.announce("Out of time", "The fight ran too long", BAD, at_ms),
            _ => {}
        }
    }

    pub fn note(&mut self, entry: &Entry, view: &View) {
        let (content, at_ms) = (view.content, entry.at_ms + IMPACT_MS);
        self.live.retain(|spark| spark.start_ms + spark.kind.span_ms() > entry.at_ms);
        let event = match &entry.what {
            Happening::Beat(beat) => return self.beat(beat, entry.at_ms, view),
            Happening::Event(event) => event,
        };
        match *event {
            Event::BossDefeated { mob, .. } => {
                self.announce("Victory", &format!("{} has fallen", content.name(mob)), GOLD, at_ms)
            }
            Event::LostToBoss { mob, .. } => {
                self.announce("Defeated", &format!("by {}", content.name(mob)), BAD, at_ms)
            }
            Event::DungeonFound { .. } => {
                self.announce("Dungeon found", "It waits until you enter", theme::ARCANE, at_ms)
            }
            Event::DungeonCleared { .. } => self.announce("Dungeon cleared", "", GOLD, at_ms),
            Event::Prestiged { rank, .. } => {
                self.announce(&format!("Prestige {rank}"), "The road begins again", theme::ARCANE, at_ms)
            }
            Event::AchievementEarned { achievement } => {
                self.announce(content.name(achievement), "Achievement", GOLD, at_ms)
            }
            Event::ChallengeCompleted { challenge } => {
                self.announce(content.name(challenge), "Challenge complete", GOLD, at_ms)
            }
            Event::LevelReached { level } => {
                self.add(Kind::Burst { icon: None }, HERO, GOLD, at_ms);
                self.add(
                    Kind::Float { text: format!("Level {level}"), remark: String::new(), icon: None, size: 1.1 },
                    HERO,
                    GOLD,
                    at_ms,
                );
            }
            Event::ItemFound { item, rarity, .. } => {
                if let (Some(item), Some(rarity)) = (content.items.get(item), content.rarities.get(rarity)) {
                    self.say(
                        self.last_struck,
                        item.name.clone(),
                        Some(crate::ui::items::icon(item)),
                        theme::ink(rarity.colour),
                        at_ms + 400,
                    );
                }
            }
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &Canvas, stands: &BTreeMap<u32, Stand>) {
        for spark in &self.live {
            let (Some(phase), Some(&stand)) =
                (canvas.phase(spark.start_ms, spark.kind.span_ms()), stands.get(&spark.on))
            else {
                continue;
            };
            let origin = |from: &u32| stands.get(from).unwrap_or(&stand).chest();
            match &spark.kind {
                Kind::Float { text, remark, icon, size } => {
                    spark.float(canvas, stand, phase, (text, remark), icon.as_ref(), *size)
                }
                Kind::Banner { title, subtitle } => spark.banner(canvas, phase, title, subtitle),
                _ if canvas.motion == 0.0 => {}
                Kind::Missile { from, icon } => {
                    spark.missile(canvas, [origin(from), stand.chest()], phase, icon.as_ref())
                }
                Kind::Arc { from } => spark.arc(canvas, [origin(from), stand.chest()], phase),
                Kind::Burst { icon } => spark.burst(canvas, stand.chest(), phase, icon.as_ref()),
            }
        }
    }
}

impl Spark {
    fn missile(&self, canvas: &Canvas, [from, to]: [Pos2; 2], phase: f32, icon: Option<&Sprite>) {
        let (head, tail) = (from.lerp(to, phase), from.lerp(to, (phase - 0.22).max(0.0)));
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

    fn arc(&self, canvas: &Canvas, [from, to]: [Pos2; 2], phase: f32) {
        let kink = |step: u32| {
            from.lerp(to, step as f32 / 8.0) + vec2(0.0, (scatter(canvas.now_ms / 60, step) - 0.5) * canvas.unit * 0.3)
        };
        for (width, colour) in [(7.0, self.colour), (2.0, Color32::WHITE)] {
            canvas.painter.add(Shape::line((0..=8).map(kink).collect(), (width, colour.gamma_multiply(1.0 - phase))));
        }
    }

    fn burst(&self, canvas: &Canvas, centre: Pos2, phase: f32, icon: Option<&Sprite>) {
        let (reach, colour) = (easing::cubic_out(phase) * canvas.unit * 0.5, self.colour.gamma_multiply(1.0 - phase));
        canvas.painter.circle_stroke(centre, reach * 0.7, (4.0 * (1.0 - phase), colour));
        for index in 0..9 {
            let way = Vec2::angled(index as f32 * 0.7 + scatter(self.start_ms, index))
                * reach
                * (0.7 + scatter(self.start_ms + 1, index) * 0.6);
            match icon {
                Some(icon) => canvas.view.gallery.paint(
                    &canvas.painter,
                    icon,
                    Rect::from_center_size(centre + way, Vec2::splat(canvas.unit * 0.14)),
                    Color32::WHITE.gamma_multiply(1.0 - phase),
                ),
                None => drop(canvas.painter.line_segment([centre + way * 0.7, centre + way], (2.5, colour))),
            }
        }
    }

    fn float(
        &self,
        canvas: &Canvas,
        stand: Stand,
        phase: f32,
        (text, remark): (&str, &str),
        icon: Option<&Sprite>,
        size: f32,
    ) {
        let (height, opacity) =
            (((canvas.unit * 0.15).clamp(16.0, 26.0) * size).round().max(11.0), ((1.0 - phase) * 4.0).min(1.0));
        let rise = phase * (canvas.unit * 0.8).max(105.0) * canvas.motion
            + (1.0 - canvas.motion) * (self.start_ms / FLOAT_GAP_MS % 4) as f32 * 26.0;
        let margin = text.chars().count() as f32 * height * 0.28 + height;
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

    fn banner(&self, canvas: &Canvas, phase: f32, title: &str, subtitle: &str) {
        let (opacity, size) = ((phase.min(1.0 - phase) * 7.0).min(1.0), (canvas.unit * 0.17).clamp(17.0, 32.0).round());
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

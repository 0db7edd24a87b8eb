//! The fight as a picture. It is animated on the game's own clock, from the journal's entries.

mod canvas;
mod doors;
mod figure;
mod hit_effects;
mod plates;
mod scenery;
mod trigger_feed;

use std::collections::BTreeMap;

use egui::{Pos2, Sense, Ui, Vec2};

pub use self::canvas::IMPACT_MS;
use self::canvas::{Canvas, Stand, is_from_afar};
use self::figure::Figure;
use self::hit_effects::HitEffects;
use self::trigger_feed::TriggerFeed;
use super::view::View;
use crate::sim::combat::{Combatant, Identity, Source};
use crate::sim::{Beat, Entry, Happening};

/// The animations in progress, which outlast the entries that began them.
#[derive(Default)]
pub struct Arena {
    /// By combatant id.
    figures: BTreeMap<u32, Figure>,
    hit_effects: HitEffects,
    trigger_feed: TriggerFeed,
    drawn_ms: u64,
}

/// For each of `cast`: its middle and its room, as shares of the arena's width from the centre.
fn lanes(cast: &[&Combatant]) -> Vec<(Identity, f32, f32)> {
    /// The hero and ancestors have this much more room than an ally.
    const HERO_SHARE: f32 = 1.6;
    let (friends, foes): (Vec<Identity>, Vec<Identity>) =
        cast.iter().map(|one| one.identity).partition(Identity::is_with_hero);
    let count = foes.len().max(1) as f32;
    // A party needs its half of the arena, however many enemies there are.
    let has_party = friends.iter().any(|who| who.ancestor.is_some());
    let lane = (if has_party { 0.46 } else { 0.56 } / count).min(0.4);
    let middle = if has_party { 0.26 } else { 0.16 + 0.07 / count };
    let first = middle - (count - 1.0) / 2.0 * lane;
    let mut lanes: Vec<_> =
        foes.iter().enumerate().map(|(index, &who)| (who, first + index as f32 * lane, lane)).collect();

    let mut edge = if friends.len() == 1 { -0.14 } else { if has_party { 0.01 } else { first - lane / 2.0 - 0.02 } };
    let share = |who: &Identity| if who.foe.is_none() { HERO_SHARE } else { 1.0 };
    let unit = ((edge + 0.48) / friends.iter().map(share).sum::<f32>()).min(0.2);
    for who in friends {
        let room = unit * share(&who);
        lanes.push((who, edge - room / 2.0, room));
        edge -= room;
    }
    lanes
}

impl Arena {
    fn figure(&mut self, who: Identity) -> &mut Figure {
        self.figures.entry(who.id).or_default()
    }

    /// Starts the animations that a journal entry calls for.
    pub fn note(&mut self, entry: &Entry, view: &View) {
        self.hit_effects.note(entry, view);
        let (Happening::Beat(beat), at_ms) = (&entry.what, entry.at_ms) else { return };
        match *beat {
            Beat::Entered { who } if who.foe.is_none() => self.figure(who).fell_ms = None,
            Beat::Entered { who } => *self.figure(who) = Figure::entering(at_ms),
            Beat::Struck { by, target, source, ref hit, shielded, .. } => {
                self.figure(target).take_hit(at_ms + IMPACT_MS, hit.damage - shielded);
                if by.id != target.id && source.is_blow() && source != Source::Cleave {
                    self.figure(by).strike = Some((at_ms, is_from_afar(by, source, hit.damage_type, view)));
                }
            }
            Beat::Missed { by, .. } => self.figure(by).strike = Some((at_ms, true)),
            Beat::Triggered { by, key } => self.trigger_feed.note(by, key, at_ms, view.content),
            Beat::Fell { who } => self.figure(who).fell_ms = Some(at_ms + IMPACT_MS),
            _ => {}
        }
    }

    /// The hero's side stands on the left and the enemies on the right, each with its front nearest the middle.
    fn stands(&mut self, canvas: &Canvas, cast: &[&Combatant]) -> BTreeMap<u32, Stand> {
        let width = canvas.rect.width().min(canvas.unit * 7.0);
        let mut stands = BTreeMap::new();
        for (who, across, room) in lanes(cast) {
            let across = self.figure(who).glide_to(across, canvas);
            let height = (canvas.unit * figure::size_of(who, canvas.view))
                .min(room * width * 1.45)
                .min(canvas.ground() - canvas.rect.top() - (canvas.rect.height() * 0.08).min(26.0));
            let feet = Pos2::new(canvas.rect.center().x + across * width, canvas.ground());
            stands.insert(who.id, Stand { feet, height, width: room * width - 6.0 });
        }
        stands
    }

    /// Draws the fight across the available width.
    pub fn show(&mut self, ui: &mut Ui, view: &View, height: f32) {
        let (rect, _) = ui.allocate_exact_size(Vec2::new(ui.available_width(), height), Sense::hover());
        let now_ms = view.sim.now_ms();
        let elapsed_s = now_ms.saturating_sub(self.drawn_ms) as f32 / 1000.0;
        self.drawn_ms = now_ms;
        let unit = (height * 0.44).min(rect.width() * 0.29);
        let motion = f32::from(!view.settings.reduced_motion);
        let canvas = Canvas { view, painter: ui.painter_at(rect), rect, now_ms, elapsed_s, unit, motion };

        if view.sim.fight().is_left() {
            self.figures.clear();
            self.hit_effects = HitEffects::default();
            self.trigger_feed = TriggerFeed::default();
        }
        let combatants = view.sim.on_stage();
        let is_gone = |combatant: &Combatant| {
            combatant.identity.is_summon()
                && self.figures.get(&combatant.identity.id).is_none_or(|figure| figure.has_faded(now_ms))
                && !combatant.health.is_alive()
        };
        let mut cast: Vec<&Combatant> = combatants.iter().filter(|combatant| !is_gone(combatant)).collect();
        cast.sort_by_key(|combatant| combatant.identity.place_in_line());
        let stands = self.stands(&canvas, &cast);

        scenery::behind(&canvas);
        for combatant in cast.iter().rev() {
            let opponent =
                cast.iter().find(|other| other.side != combatant.side).map(|other| stands[&other.identity.id]);
            self.figure(combatant.identity).draw(&canvas, combatant, stands[&combatant.identity.id], opponent);
        }
        scenery::in_front(&canvas, ui);
        for combatant in &cast {
            plates::show(&canvas, ui, combatant, self.figure(combatant.identity), stands[&combatant.identity.id]);
        }
        doors::show(&canvas, ui);
        self.trigger_feed.draw(&canvas);
        self.hit_effects.draw(&canvas, &stands);
    }
}

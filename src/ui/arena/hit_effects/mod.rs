//! Chooses what flashes over the fight: missiles, bursts, floating words and banners.

mod drawing;

use std::collections::BTreeMap;

use egui::Color32;

use self::drawing::{BANNER_MS, FLOAT_GAP_MS, HitEffect, Kind};
use super::canvas::{Canvas, IMPACT_MS, Stand, is_from_afar};
use crate::content::FLOORS_PER_GUARDIAN;
use crate::content::defs::{DamageType, Rank};
use crate::rules::hit::Hit;
use crate::sim::combat::{Extra, Identity, Source};
use crate::sim::{Beat, Entry, Event, Happening};
use crate::ui::art::Sprite;
use crate::ui::theme::{self, BAD, GOLD, GOOD, MUTED, TEXT};
use crate::ui::view::View;
use crate::ui::{hits, items};
use crate::words;

const HERO: u32 = 0;

/// The effects that are showing or waiting their turn.
#[derive(Default)]
pub struct HitEffects {
    live: Vec<HitEffect>,
    last_struck: u32,
}

impl HitEffects {
    fn add(&mut self, kind: Kind, on: u32, colour: Color32, at_ms: u64) {
        let gap_ms = match kind {
            Kind::Float { .. } => FLOAT_GAP_MS,
            Kind::Banner { .. } => BANNER_MS,
            _ => 0,
        };
        let is_ahead = |effect: &&HitEffect| {
            effect.on == on && std::mem::discriminant(&effect.kind) == std::mem::discriminant(&kind)
        };
        let start_ms = self.live.iter().filter(is_ahead).map(|effect| effect.start_ms + gap_ms).fold(at_ms, u64::max);
        if start_ms <= at_ms + gap_ms * 3 {
            self.live.push(HitEffect { kind, on, colour, start_ms });
        }
    }

    fn say(&mut self, on: u32, text: String, icon: Option<Sprite>, colour: Color32, at_ms: u64) {
        self.add(Kind::Float { text, remark: String::new(), icon, size: 0.62 }, on, colour, at_ms);
    }

    fn announce(&mut self, title: &str, subtitle: &str, colour: Color32, at_ms: u64) {
        self.add(Kind::Banner { title: title.to_owned(), subtitle: subtitle.to_owned() }, HERO, colour, at_ms);
    }

    fn strike(&mut self, by: Identity, target: Identity, source: Source, hit: &Hit, at_ms: u64, view: &View) {
        let Some(element) = hits::main_element(hit) else { return };
        let colour = view.element_ink(element);
        let icon = view.element_icon(element);
        match source {
            Source::Arc(_) => self.add(Kind::Arc { from: self.last_struck }, target.id, colour, at_ms + IMPACT_MS),
            Source::Status(_) | Source::Cleave => {}
            Source::Extra(owner, Extra::Burst(_) | Extra::Echo(_)) if by.id != target.id => {
                self.add(Kind::Missile { from: by.id, icon: Some(view.owner_icon(owner)) }, target.id, colour, at_ms)
            }
            _ if by.id == target.id || !is_from_afar(by, source, hit.damage_type, view) => {}
            _ => {
                let icon = (hit.damage_type == DamageType::Magic).then(|| icon.clone());
                self.add(Kind::Missile { from: by.id, icon }, target.id, colour, at_ms);
            }
        }
        let is_tick = matches!(source, Source::Status(_));
        if !is_tick {
            self.last_struck = target.id;
            let icon = matches!(source, Source::Ability(_) | Source::Extra(..)).then(|| icon.clone());
            self.add(Kind::Burst { icon }, target.id, colour, at_ms + IMPACT_MS);
        }
        let text = if hit.damage < 0 { format!("+{}", view.number(-hit.damage)) } else { view.number(hit.damage) };
        let size = if hit.crit {
            1.35
        } else if is_tick {
            0.72
        } else {
            1.0
        };
        // Several of these land with one blow, and would bury its remarks. The trigger feed names them.
        let remarks = if matches!(source, Source::Extra(..)) { Vec::new() } else { words::remarks(hit, view.content) };
        let remark = remarks.join(" · ").to_uppercase();
        let ink = if hit.damage < 0 {
            GOOD
        } else if hit.crit {
            GOLD
        } else {
            colour
        };
        self.add(Kind::Float { text, remark, icon: Some(icon), size }, target.id, ink, at_ms + IMPACT_MS);
    }

    fn beat(&mut self, beat: &Beat, at_ms: u64, view: &View) {
        let content = view.content;
        match *beat {
            Beat::Struck { by, target, source, ref hit, .. } => self.strike(by, target, source, hit, at_ms, view),
            Beat::Cast { by, ability } => {
                self.say(by.id, content.name(ability).to_owned(), Some(view.ability_icon(ability)), TEXT, at_ms)
            }
            Beat::Interrupted { who, ability } => self.say(
                who.id,
                trc!("over a fighter whose ability was stopped", "Interrupted"),
                Some(view.ability_icon(ability)),
                GOLD,
                at_ms + IMPACT_MS,
            ),
            Beat::Missed { target, .. } => self.say(
                target.id,
                trc!("over a fighter whom an attack missed", "Miss"),
                None,
                MUTED,
                at_ms + IMPACT_MS,
            ),
            Beat::Healed { target, amount } => {
                self.say(target.id, format!("+{}", view.number(amount)), None, GOOD, at_ms + IMPACT_MS)
            }
            Beat::Broke { target, status } => self.say(
                target.id,
                tr!("{status} broken", status = content.name(status)),
                None,
                GOLD,
                at_ms + IMPACT_MS,
            ),
            Beat::Fell { who } if !who.is_hero() => {
                self.add(Kind::Burst { icon: None }, who.id, TEXT, at_ms + IMPACT_MS * 2)
            }
            Beat::Entered { who: Identity { foe: Some(foe), .. } } if foe.rank.is_boss() => {
                let rank = if foe.rank == Rank::DungeonElite { tr!("Elite") } else { tr!("Boss") };
                self.announce(&words::foe(foe, content), &rank, BAD, at_ms)
            }
            Beat::TimedOut => self.announce(&tr!("Out of time"), &tr!("The fight ran too long"), BAD, at_ms),
            _ => {}
        }
    }

    /// Forgets the effects that are over, and adds those that `entry` calls for.
    pub fn note(&mut self, entry: &Entry, view: &View) {
        let content = view.content;
        let at_ms = entry.at_ms + IMPACT_MS;
        self.live.retain(|effect| effect.start_ms + effect.kind.span_ms() > entry.at_ms);
        let event = match &entry.what {
            Happening::Beat(beat) => return self.beat(beat, entry.at_ms, view),
            Happening::Event(event) => event,
        };
        match *event {
            Event::BossDefeated { mob, .. } => {
                self.announce(&tr!("Victory"), &tr!("{mob} has fallen", mob = content.name(mob)), GOLD, at_ms)
            }
            Event::LostToBoss { mob, .. } => {
                let victor = trc!("banner, under “Defeated”", "by {mob}", mob = content.name(mob));
                self.announce(&trc!("banner: the hero has lost", "Defeated"), &victor, BAD, at_ms)
            }
            Event::DungeonFound { .. } => {
                self.announce(&tr!("Dungeon found"), &tr!("It waits until you enter"), theme::ARCANE, at_ms)
            }
            Event::FloorCleared { floor } if floor.is_multiple_of(FLOORS_PER_GUARDIAN) => {
                self.announce(&tr!("The guardian falls"), &tr!("Floor {floor}", floor), GOLD, at_ms)
            }
            Event::DescentEnded { floor } => {
                self.announce(&tr!("The descent ends"), &tr!("Floor {floor}", floor), BAD, at_ms)
            }
            Event::RelicRaised { relic, tier } => {
                self.announce(content.name(relic), &tr!("Raised to tier {tier}", tier), theme::ARCANE, at_ms)
            }
            Event::DungeonCleared { .. } => self.announce(&tr!("Dungeon cleared"), "", GOLD, at_ms),
            Event::Prestiged { rank, .. } => {
                self.announce(&tr!("Prestige {rank}", rank), &tr!("The road begins again"), theme::ARCANE, at_ms)
            }
            Event::AchievementEarned { achievement } => {
                self.announce(content.name(achievement), &tr!("Achievement"), GOLD, at_ms)
            }
            Event::ChallengeCompleted { challenge } => {
                self.announce(content.name(challenge), &tr!("Challenge complete"), GOLD, at_ms)
            }
            Event::RelicEarned { relic } => {
                self.announce(content.name(relic), &tr!("Relic earned"), theme::ARCANE, at_ms)
            }
            Event::RelicMastered { relic } => {
                self.announce(content.name(relic), &tr!("Relic mastered"), theme::ARCANE, at_ms)
            }
            Event::PerilsLifted => self.announce(&tr!("Perils lifted"), &tr!("Too many losses in a row"), BAD, at_ms),
            Event::LevelReached { level } => {
                self.add(Kind::Burst { icon: None }, HERO, GOLD, at_ms);
                self.add(
                    Kind::Float { text: tr!("Level {level}", level), remark: String::new(), icon: None, size: 1.1 },
                    HERO,
                    GOLD,
                    at_ms,
                );
            }
            Event::ItemFound { item, rarity, .. } => {
                if let (Some(item), Some(rarity)) = (content.items.get(item), content.rarities.get(rarity)) {
                    if rarity.announced {
                        self.announce(&item.name, &rarity.name, theme::ink(rarity.colour), at_ms);
                    }
                    self.say(
                        self.last_struck,
                        item.name.clone(),
                        Some(items::icon(item)),
                        theme::ink(rarity.colour),
                        at_ms + 400,
                    );
                }
            }
            _ => {}
        }
    }

    /// Later effects cover earlier ones.
    pub fn draw(&self, canvas: &Canvas, stands: &BTreeMap<u32, Stand>) {
        for effect in &self.live {
            effect.draw(canvas, stands);
        }
    }
}

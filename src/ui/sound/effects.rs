//! The sounds of the fight and of the story. `docs/sound.md` lists their ids.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Listener, SoundRequest, gain_of};
use crate::audio::{Voice, speed_for};
use crate::content::Id;
use crate::content::defs::Sound;
use crate::session::{Game, Settings, WallClock};
use crate::sim::{Beat, Dice, Event, Happening};
use crate::ui::arena::IMPACT_MS;
use crate::ui::hits::main_element;
use crate::ui::shell::Happened;

/// However fast the fight, there are no more than five hits a second to hear.
const HIT_GAP_MS: u64 = 200;
/// Each side is heard a little from its own half of the arena.
const SIDE_PAN: f32 = 0.3;

/// When each sound may next be played.
#[derive(Resource)]
pub struct Effects {
    played_ms: BTreeMap<Id<Sound>, u64>,
    hit_ms: u64,
    dice: Dice,
}

impl Default for Effects {
    fn default() -> Self {
        Self { played_ms: BTreeMap::new(), hit_ms: 0, dice: Dice::new(0) }
    }
}

/// A sound that is wanted.
struct Cue {
    /// The first that exists is played.
    names: Vec<String>,
    /// A hit is heard as it is seen to land, on its target's side.
    pan_of_hit: Option<f32>,
}

fn name_for(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::LevelReached { .. } => "level",
        Event::BossAppeared { .. } => "boss",
        Event::BossDefeated { .. } | Event::DungeonCleared { .. } => "boss_defeated",
        Event::LostToBoss { .. } | Event::DungeonFailed { .. } | Event::DescentEnded { .. } => "defeat",
        Event::DoorTaken { .. } | Event::DungeonEntered { .. } => "door",
        Event::Prestiged { .. } | Event::Retired { .. } | Event::CampaignCleared => "prestige",
        Event::PanelRevealed { .. }
        | Event::RelicEarned { .. }
        | Event::AchievementEarned { .. }
        | Event::ChallengeCompleted { .. }
        | Event::DungeonFound { .. } => "discovery",
        _ => return None,
    })
}

fn cues_for(happening: &Happening) -> Vec<Cue> {
    let plain = |name: &str| Cue { names: vec![name.to_owned()], pan_of_hit: None };
    match happening {
        Happening::Event(Event::ItemFound { rarity, salvaged: false, .. }) => {
            vec![Cue { names: vec![format!("rarities/{rarity}"), "drop".to_owned()], pan_of_hit: None }]
        }
        Happening::Event(event) => name_for(event).map(plain).into_iter().collect(),
        Happening::Beat(Beat::WindUp { .. }) => vec![plain("wind_up")],
        Happening::Beat(Beat::Struck { target, source, hit, .. }) if source.is_blow() => {
            let pan_of_hit = Some(if target.is_with_hero() { -SIDE_PAN } else { SIDE_PAN });
            let of_element = main_element(hit).map(|element| format!("elements/{element}"));
            let blow = Cue { names: of_element.into_iter().chain(["hit".to_owned()]).collect(), pan_of_hit };
            [blow].into_iter().chain(hit.crit.then(|| Cue { pan_of_hit, ..plain("crit") })).collect()
        }
        Happening::Beat(_) => Vec::new(),
    }
}

/// Plays what has just happened, but for what was heard too lately.
pub fn play_effects(
    mut happened: MessageReader<Happened>,
    game: Res<Game>,
    settings: Res<Settings>,
    clock: Res<WallClock>,
    mut listener: ResMut<Listener>,
    mut effects: ResMut<Effects>,
    mut requests: MessageWriter<SoundRequest>,
) {
    if !listener.is_listening || settings.effects_volume == 0 {
        return happened.clear();
    }
    let (content, now_ms) = (game.sim.content(), clock.now_ms);
    for Happened(entry) in happened.read() {
        let is_hit_due = now_ms.abs_diff(effects.hit_ms) >= HIT_GAP_MS;
        for cue in cues_for(&entry.what).into_iter().filter(|cue| cue.pan_of_hit.is_none() || is_hit_due) {
            let mut ids = cue.names.iter().map(|name| Id::new(name));
            let Some((id, clip)) = ids.find_map(|id| Some((id, listener.clips.get(id, content)?))) else { continue };
            let recipe = content.sounds.get(id);
            let gap_ms = recipe.map_or(0, |recipe| recipe.gap.millis()).max(HIT_GAP_MS);
            if effects.played_ms.get(&id).is_some_and(|at_ms| now_ms.abs_diff(*at_ms) < gap_ms) {
                continue;
            }
            effects.played_ms.insert(id, now_ms);
            if cue.pan_of_hit.is_some() {
                effects.hit_ms = now_ms;
            }
            let off = effects.dice.below(201) as f64 / 100.0 - 1.0;
            requests.write(SoundRequest::Play(Voice {
                delay: cue.pan_of_hit.map_or(0.0, |_| IMPACT_MS as f64 / 1000.0),
                gain: gain_of(settings.effects_volume),
                speed: speed_for(off * recipe.map_or(0.0, |recipe| recipe.variation.to_f64())),
                pan: cue.pan_of_hit.unwrap_or(0.0),
                ..Voice::of(clip)
            }));
        }
    }
}

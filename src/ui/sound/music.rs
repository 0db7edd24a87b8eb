//! The music of the place where the hero is.

use bevy::prelude::*;

use super::{Listener, SoundRequest, gain_of};
use crate::analysis::FarmingPlace;
use crate::audio::{Band, Clip, Voice};
use crate::content::Id;
use crate::content::defs::Music;
use crate::session::{Game, Settings, WallClock};
use crate::sim::Sim;

/// A bar is handed over this long before it starts, so that a slow frame does not make it late.
const LEAD_MS: u64 = 700;
/// A strong hero crosses a zone in moments, so a piece is left only once it has had this long.
const SHORTEST_PIECE_MS: u64 = 20_000;

/// The piece that is being played, if one is.
#[derive(Resource, Default)]
pub struct Stage(Option<Piece>);

struct Piece {
    id: Id<Music>,
    volume: u32,
    began_ms: u64,
    /// With the time of its next bar. `None` for a recording, which loops by itself.
    band: Option<(Band, u64)>,
}

fn music_here(sim: &Sim) -> Id<Music> {
    let (profile, content) = (sim.profile(), sim.content());
    let floor = profile.deep.descent.as_ref().and_then(|descent| content.floor(descent.floor));
    let name = match FarmingPlace::of(sim) {
        _ if let Some(floor) = floor => format!("strata/{}", floor.flight.stratum),
        _ if profile.dungeons.current.is_some() => "dungeon".to_owned(),
        FarmingPlace::Subzone(place) => format!("zones/{}", place.zone),
        FarmingPlace::Ground(ground) => format!("zones/{}", content.grounds[ground].zone),
    };
    let id = Id::new(&name);
    if content.music.contains(id) || content.recording(id).is_some() { id } else { Id::new("default") }
}

/// The next frame begins the right piece afresh.
pub fn stop_music(mut stage: ResMut<Stage>, mut requests: MessageWriter<SoundRequest>) {
    if stage.0.take().is_some() {
        requests.write(SoundRequest::FadeMusic);
    }
}

/// Changes the piece when the place or the volume has changed, and hands over each bar as it comes due.
pub fn play_music(
    game: Res<Game>,
    settings: Res<Settings>,
    clock: Res<WallClock>,
    mut listener: ResMut<Listener>,
    mut stage: ResMut<Stage>,
    mut requests: MessageWriter<SoundRequest>,
) {
    if !listener.is_listening {
        stage.0 = None;
        return;
    }
    let (content, now_ms) = (game.sim.content(), clock.now_ms);
    let (id, volume) = (music_here(&game.sim), settings.music_volume);
    let has_had_its_time = |piece: &Piece| now_ms.abs_diff(piece.began_ms) >= SHORTEST_PIECE_MS;
    if stage.0.take_if(|piece| piece.volume != volume || (piece.id != id && has_had_its_time(piece))).is_some() {
        requests.write(SoundRequest::FadeMusic);
    }
    if volume == 0 {
        return;
    }
    let mut play = |voice: Voice, wait_ms: u64| {
        let (delay, gain) = (voice.delay + wait_ms as f64 / 1000.0, voice.gain * gain_of(volume));
        requests.write(SoundRequest::Play(Voice { delay, gain, ..voice }));
    };
    let piece = stage.0.get_or_insert_with(|| {
        let recording = Clip::of_music(id, content);
        let band = recording.is_none().then(|| (Band::new(now_ms), now_ms + LEAD_MS));
        if let Some(clip) = recording {
            play(Voice { is_music: true, is_looped: true, ..Voice::of(clip) }, LEAD_MS);
        }
        Piece { id, volume, began_ms: now_ms, band }
    });
    let (Some((band, bar_ms)), Some(music)) = (&mut piece.band, content.music.get(piece.id)) else { return };
    // After a stall, or a change of the clock, it goes on from now.
    *bar_ms = (*bar_ms).clamp(now_ms, now_ms + LEAD_MS + music.bar.millis());
    if *bar_ms <= now_ms + LEAD_MS {
        for voice in band.next_bar(music, &mut listener.clips, content) {
            play(voice, *bar_ms - now_ms);
        }
        *bar_ms += music.bar.millis();
    }
}

//! Recipes, scores and sound files.

use std::io::Cursor;

use super::kit::*;
use crate::audio::{Band, Clips, Mixer, Voice};
use crate::content::{Layers, ModReport, Package};

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn with_file(path: &str, bytes: Vec<u8>) -> (Layers, ModReport) {
    let mut package = package("noisy", "()");
    package.files.insert(path.to_owned(), bytes.into());
    let mut layers = Layers::new(&Package::embedded()).unwrap();
    let report = layers.add_all(&[Package::from_zip("noisy.zip", &package.to_zip())]).remove(0);
    (layers, report)
}

/// A second of a steady level, which is half of full scale on the left and none on the right.
fn stereo_wav() -> Vec<u8> {
    let spec =
        hound::WavSpec { channels: 2, sample_rate: 8000, bits_per_sample: 24, sample_format: hound::SampleFormat::Int };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    for sample in [1 << 22, 0].repeat(8000) {
        writer.write_sample(sample).unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

#[test]
fn a_tone_has_its_pitch_its_length_and_its_volume() {
    let content = modded(r#"(sounds: {"a": (volume: 50, tones: [(pitch: 440, attack: 0.5, decay: 0.5)])})"#);
    let clip = Clips::default().get(id("a"), &content).unwrap();
    assert_eq!(clip.samples.len(), clip.rate as usize);
    assert!((peak(&clip.samples) - 0.5).abs() < 1e-4);
    let cycles = clip.samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
    assert!(cycles.abs_diff(440) <= 1, "{cycles}");
}

#[test]
fn every_sound_of_the_game_is_quiet_and_starts_and_ends_without_a_click() {
    let (content, mut clips) = (base(), Clips::default());
    for id in content.sounds.ids() {
        let samples = clips.get(id, &content).unwrap().samples;
        assert!((0.02..=0.3).contains(&peak(&samples)), "{id}");
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{id}");
    }
}

#[test]
fn every_element_has_a_sound_and_every_zone_and_stratum_has_music() {
    let content = base();
    for element in content.elements.ids() {
        assert!(content.sounds.contains(id(&format!("elements/{element}"))), "{element}");
    }
    let zones = content.zones.ids().map(|zone| format!("zones/{zone}"));
    for name in zones.chain(content.strata.ids().map(|stratum| format!("strata/{stratum}"))) {
        assert!(content.music.contains(id(&name)), "{name}");
    }
}

#[test]
fn a_phrase_is_played_in_its_key_against_each_chord_and_then_rests() {
    let content = modded(
        r#"(music: {"tune": (bar: 2, key: 2, chords: [0, 4], rest: 1,
            parts: {"only": (sound: "hit", octave: -1, phrases: ["0 . 2+7 -1"])})})"#,
    );
    let mut band = Band::new(1);
    let mut bar = || -> Vec<(f64, i32)> {
        let voices = band.next_bar(&content.music[id("tune")], &mut Clips::default(), &content);
        voices.iter().map(|voice| (voice.delay, (voice.speed.log2() * 12.0).round() as i32)).collect()
    };
    // D major from the D below: D, then F sharp with the next D, then C sharp. On the chord of A: A, C sharp, A, G.
    let first = vec![(0.0, -10), (1.0, -6), (1.0, 2), (1.5, -11)];
    assert_eq!(
        [bar(), bar(), bar(), bar()],
        [first.clone(), vec![(0.0, -3), (1.0, 1), (1.0, 9), (1.5, -5)], vec![], first]
    );
}

#[test]
fn a_wrong_note_is_named_with_its_line() {
    let ron = "(music: {\"tune\": (chords: [0],\nparts: {\"only\": (sound: \"hit\", phrases: [\"0 C#\"])})})";
    let report = Layers::new(&Package::embedded()).unwrap().add_all(&[package("tune", ron)]).remove(0);
    assert!(messages(&report).contains("\"C#\" is not a note") && messages(&report).contains(".ron:2:"));
}

#[test]
fn a_file_takes_the_place_of_a_recipe_and_loops_without_a_gap() {
    let (layers, report) = with_file("Sounds/Crit.WAV", stereo_wav());
    assert_eq!(messages(&report), "");
    let clip = Clips::default().get(id("crit"), &layers.content()).unwrap();
    assert_eq!((clip.rate, &*clip.samples), (8000, &[0.25; 8000][..]));

    let mut mixer = Mixer::default();
    mixer.play(Voice { is_looped: true, pan: -1.0, ..Voice::of(clip) });
    assert!(mixer.mix(3 * 44_100, 44_100).iter().all(|[left, right]| (left - 0.25).abs() < 1e-6 && *right == 0.0));
    mixer.fade(0.5, |_| true);
    assert_eq!(peak(mixer.mix(44_100, 44_100)[23_000..].as_flattened()), 0.0);
}

#[test]
fn a_sound_file_with_a_misspelt_name_is_a_warning() {
    assert!(messages(&with_file("sounds/crti.wav", stereo_wav()).1).contains("[never_used]"));
    assert_eq!(messages(&with_file("sounds/crit.wav", stereo_wav()).1), "");
}

#[test]
fn a_sound_file_that_cannot_be_played_is_a_warning() {
    let cases = [
        ("sounds/crit.wav", stereo_wav()[..30].to_vec(), "this WAV cannot be read"),
        ("music/default.ogg", stereo_wav(), "this is not Ogg Vorbis"),
        ("music/default.wav", vec![0; 9 << 20], "it is over 8 MB"),
    ];
    for (path, bytes, why) in cases {
        let (layers, report) = with_file(path, bytes);
        assert!(report.is_loaded() && messages(&report).contains(why), "{}", messages(&report));
        assert!(layers.content().recording::<crate::content::defs::Sound>(id("crit")).is_none());
    }
}

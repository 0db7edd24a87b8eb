//! `sound`: a sound or a piece of music as a WAV file, through the game's own mixer.

use std::io::Cursor;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use serde_json::json;

use super::Options;
use super::destination::{Destination, Kind};
use crate::audio::{Band, Clip, Clips, Mixer, Voice};
use crate::content::{Content, Id, did_you_mean};

const RATE: u32 = 48_000;

/// What `sound` is given.
#[derive(clap::Args)]
pub struct Arguments {
    /// From `sounds` or `music`, such as crit or zones/meadow
    id: String,
    /// Where to write it
    #[arg(value_name = "FILE.wav")]
    file: PathBuf,
    /// How much of a piece of music to write
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=600))]
    seconds: u32,
}

fn render(name: &str, seconds: u32, content: &Content) -> Result<Vec<[f32; 2]>> {
    let (mut mixer, mut clips) = (Mixer::default(), Clips::default());
    let length = (seconds * RATE) as usize;
    if let Some(clip) = clips.get(Id::new(name), content) {
        let length = clip.samples.len() * RATE as usize / clip.rate as usize + 1;
        mixer.play(Voice::of(clip));
        Ok(mixer.mix(length, RATE))
    } else if let Some(clip) = Clip::of_music(Id::new(name), content) {
        mixer.play(Voice { is_looped: true, ..Voice::of(clip) });
        Ok(mixer.mix(length, RATE))
    } else if let Some(music) = content.music.get(Id::new(name)) {
        let (mut band, mut frames) = (Band::new(0), Vec::new());
        while frames.len() < length {
            for voice in band.next_bar(music, &mut clips, content) {
                mixer.play(voice);
            }
            frames.extend(mixer.mix((music.bar.millis() * u64::from(RATE) / 1000) as usize, RATE));
        }
        frames.truncate(length);
        Ok(frames)
    } else {
        let known = content.sounds.ids().map(Id::as_str).chain(content.music.ids().map(Id::as_str));
        bail!("neither `sounds` nor `music` has \"{name}\"{}", did_you_mean(name, known))
    }
}

pub const FORMAT: hound::WavSpec =
    hound::WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };

fn to_wav(samples: &[f32]) -> Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, FORMAT)?;
    for sample in samples {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

/// Writes the file, and prints its levels in decibels below full scale.
pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    let destination = Destination::new(&arguments.file, Kind::Sound)?;
    let frames = render(&arguments.id, arguments.seconds, &*options.content()?)?;
    let samples = frames.as_flattened();
    let wav = to_wav(samples)?;
    destination.write(|file| file.write_all(&wav))?;

    let decibels = |level: f64| (200.0 * level.max(1e-5).log10()).round() / 10.0;
    let peak = decibels(samples.iter().fold(0.0, |peak, &sample| f64::from(sample).abs().max(peak)));
    let power = samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / samples.len() as f64;
    let (rms, seconds) = (decibels(power.sqrt()), frames.len() as f64 / f64::from(RATE));
    let path = arguments.file.to_string_lossy();
    options.print(&json!({"written": path, "seconds": seconds, "peak_db": peak, "rms_db": rms}), || {
        format!("Wrote {path}: {seconds:.2} s, with a peak of {peak} dB and an RMS level of {rms} dB.")
    })
}

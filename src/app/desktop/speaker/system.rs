//! Sound on Windows and macOS.

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::SharedMixer;

/// Plays `mixer` until the result is dropped.
pub fn open(mixer: SharedMixer) -> Result<cpal::Stream> {
    let device = cpal::default_host().default_output_device().context("there is no output device")?;
    let config = device.default_output_config()?.config();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let frames = mixer.lock().mix(samples.len() / channels, rate);
        samples.fill(0.0);
        for (room, frame) in samples.chunks_exact_mut(channels).zip(frames) {
            for (room, sample) in room.iter_mut().zip(frame) {
                *room = sample;
            }
        }
    };
    let stream = device.build_output_stream(config, fill, |error| bevy::log::debug!("Sound failed: {error}"), None)?;
    stream.play()?;
    Ok(stream)
}

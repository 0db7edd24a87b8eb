//! Sound on Linux, through PulseAudio or PipeWire's stand-in for it.

use anyhow::Result;
use bevy::tasks::futures_lite::future::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::SharedMixer;

const RATE: u32 = 48_000;
const FRAME_BYTES: usize = size_of::<[f32; 2]>();
/// A twelfth of a second, by which a hit is heard late.
const BUFFER_BYTES: u32 = RATE / 12 * FRAME_BYTES as u32;
/// Leaves the choice to the server.
const ANY: u32 = u32::MAX;

/// Plays `mixer` until the result is dropped.
pub fn open(mixer: SharedMixer) -> Result<PlaybackStream> {
    let fill = move |bytes: &mut [u8]| {
        let frames = mixer.lock().mix(bytes.len() / FRAME_BYTES, RATE);
        for (room, sample) in bytes.chunks_exact_mut(size_of::<f32>()).zip(frames.as_flattened()) {
            room.copy_from_slice(&sample.to_le_bytes());
        }
        frames.len() * FRAME_BYTES
    };
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate: RATE },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            max_length: ANY,
            target_length: BUFFER_BYTES,
            pre_buffering: ANY,
            minimum_request_length: ANY,
            fragment_size: ANY,
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let client = Client::from_env(c"Everdelve")?;
    Ok(block_on(client.create_playback_stream(parameters, fill.as_playback_source()))?)
}

//! Reading sound files, within limits.

use std::io::Cursor;

use lewton::inside_ogg::OggStreamReader;

use super::defs::Recording;
use super::limits::MAX_RECORDING_SECONDS;

/// What a browser is sure to play.
const RATES: std::ops::RangeInclusive<u32> = 8000..=96_000;

/// Samples with the channels in turn. They end early where the file is damaged.
type Samples<'a> = Box<dyn Iterator<Item = f32> + 'a>;

/// Whether a Vorbis header holds all that it counts. The decoder makes room first, so a damaged count would end the program.
fn has_all_its_comments(header: &[u8]) -> Option<()> {
    fn number(bytes: &[u8]) -> Option<(usize, &[u8])> {
        bytes.split_first_chunk().map(|(number, rest)| (u32::from_le_bytes(*number) as usize, rest))
    }
    let past_text = |bytes| number(bytes).and_then(|(length, rest)| rest.get(length..));
    let (comments, rest) = number(past_text(header.strip_prefix(b"\x03vorbis")?)?)?;
    (0..comments).try_fold(rest, |rest, _| past_text(rest)).map(|_| ())
}

impl Recording {
    /// Gives the samples a second, the number of channels, and the samples.
    fn open(&self) -> Result<(u32, usize, Samples<'_>), String> {
        let bytes = Cursor::new(&*self.bytes);
        if self.is_ogg {
            let mut packets = ogg::PacketReader::new(bytes.clone());
            let second = std::iter::from_fn(|| packets.read_packet().ok().flatten()).nth(1);
            second
                .and_then(|packet| has_all_its_comments(&packet.data))
                .ok_or("this is not Ogg Vorbis, or is damaged")?;
            let mut reader = OggStreamReader::new(bytes).map_err(|error| format!("this is not Ogg Vorbis: {error}"))?;
            let (rate, channels) = (reader.ident_hdr.audio_sample_rate, reader.ident_hdr.audio_channels);
            let packets = std::iter::from_fn(move || reader.read_dec_packet_itl().ok().flatten());
            return Ok((rate, channels.into(), Box::new(packets.flatten().map(|sample| f32::from(sample) / 32_768.0))));
        }
        let reader = hound::WavReader::new(bytes).map_err(|error| format!("this WAV cannot be read: {error}"))?;
        let spec = reader.spec();
        let full = 2.0_f32.powi(i32::from(spec.bits_per_sample) - 1);
        let samples: Samples = match spec.sample_format {
            hound::SampleFormat::Float => Box::new(reader.into_samples::<f32>().map_while(Result::ok)),
            hound::SampleFormat::Int => {
                Box::new(reader.into_samples::<i32>().map_while(Result::ok).map(move |sample| sample as f32 / full))
            }
        };
        Ok((spec.sample_rate, spec.channels.into(), samples))
    }

    /// Reads no more than the start, so that a mod with long music loads quickly.
    pub(super) fn check(&self) -> Result<(), String> {
        let (rate, _, mut samples) = self.open()?;
        if !RATES.contains(&rate) {
            return Err(format!("its sample rate is {rate}, but must be from {} to {}", RATES.start(), RATES.end()));
        }
        samples.next().map(|_| ()).ok_or_else(|| "it holds no sound that can be read".to_owned())
    }

    /// The samples a second, and the sound as one channel, up to the limit on its length.
    pub fn decode(&self) -> Option<(u32, Vec<f32>)> {
        let (rate, channels, mut samples) = self.open().ok()?;
        let frames = std::iter::from_fn(|| {
            let sum = samples.next()? + samples.by_ref().take(channels - 1).sum::<f32>();
            Some(if sum.is_finite() { (sum / channels as f32).clamp(-1.0, 1.0) } else { 0.0 })
        });
        Some((rate, frames.take(rate as usize * MAX_RECORDING_SECONDS).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_that_counts_more_comments_than_it_holds_is_refused() {
        assert!(has_all_its_comments(b"\x03vorbis\x01\0\0\0v\x01\0\0\0\x03\0\0\0a=b\x01").is_some());
        assert!(has_all_its_comments(b"\x03vorbis\x01\0\0\0v\x01\0\0\xff\x03\0\0\0a=b\x01").is_none());
    }
}

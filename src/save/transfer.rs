//! A save as text for pasting: gzip, whose checksum finds damage, in base64.

use std::borrow::Cow;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;
use flate2::read::{GzDecoder, GzEncoder};

use super::{MAX_SAVE_BYTES, SaveError};

const PREFIX: &str = "EVERDELVE:";

/// `json` as one line that starts with the game's prefix. `unpack` reverses it.
pub fn pack(json: &str) -> String {
    let mut packed = Vec::new();
    GzEncoder::new(json.as_bytes(), flate2::Compression::default())
        .read_to_end(&mut packed)
        .expect("memory can be read");
    format!("{PREFIX}{}", BASE64.encode(packed))
}

/// The JSON in `text`, which may be JSON already. Line wrapping, spaces and quoting marks are ignored.
pub fn unpack(text: &str) -> Result<Cow<'_, str>, SaveError> {
    if text.trim_start().starts_with('{') {
        return Ok(text.into());
    }
    let bare: String = text.chars().filter(|c| c.is_ascii_alphanumeric() || "+/:".contains(*c)).collect();
    let (_, body) =
        bare.split_once(PREFIX).ok_or_else(|| SaveError::damaged(format!("it does not start with {PREFIX}")))?;
    let altered = || SaveError::damaged("the text is cut short or altered; copy all of it again");
    let packed = BASE64.decode(body).map_err(|_| altered())?;
    let mut json = Vec::new();
    GzDecoder::new(packed.as_slice()).take(MAX_SAVE_BYTES + 1).read_to_end(&mut json).map_err(|_| altered())?;
    if json.len() as u64 > MAX_SAVE_BYTES {
        return Err(SaveError::Oversized);
    }
    Ok(String::from_utf8(json).map_err(|_| altered())?.into())
}

//! A save, a build or orders as text for pasting: gzip, whose checksum finds damage, in base64.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;
use flate2::read::{GzDecoder, GzEncoder};

/// Why pasted text was not read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unpacking {
    NoPrefix(&'static str),
    Altered,
    Oversized,
}

impl fmt::Display for Unpacking {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoPrefix(prefix) => trc!("why pasted text was not read", "it does not start with {prefix}", prefix),
            Self::Altered => {
                trc!("why pasted text was not read", "the text is cut short or altered; copy all of it again")
            }
            Self::Oversized => trc!("why pasted text was not read", "it is too large"),
        })
    }
}

/// `json` as one line that starts with `prefix`, which holds only capitals and a colon.
pub fn pack(prefix: &str, json: &str) -> String {
    let mut packed = Vec::new();
    GzEncoder::new(json.as_bytes(), flate2::Compression::default())
        .read_to_end(&mut packed)
        .expect("memory can be read");
    format!("{prefix}{}", BASE64.encode(packed))
}

/// Reverses [`pack`]. Line wrapping, spaces and quoting marks are ignored.
pub fn unpack(prefix: &'static str, text: &str, most_bytes: u64) -> Result<String, Unpacking> {
    let bare: String = text.chars().filter(|c| c.is_ascii_alphanumeric() || "+/:".contains(*c)).collect();
    let (_, body) = bare.split_once(prefix).ok_or(Unpacking::NoPrefix(prefix))?;
    let packed = BASE64.decode(body).map_err(|_| Unpacking::Altered)?;
    let mut json = Vec::new();
    GzDecoder::new(packed.as_slice()).take(most_bytes + 1).read_to_end(&mut json).map_err(|_| Unpacking::Altered)?;
    if json.len() as u64 > most_bytes {
        return Err(Unpacking::Oversized);
    }
    String::from_utf8(json).map_err(|_| Unpacking::Altered)
}

/// As [`unpack`], for text that may be JSON already.
pub fn json_in<'a>(prefix: &'static str, text: &'a str, most_bytes: u64) -> Result<Cow<'a, str>, Unpacking> {
    if text.trim_start().starts_with('{') { Ok(text.into()) } else { unpack(prefix, text, most_bytes).map(Cow::Owned) }
}

//! Pictures, colours, and how a figure is drawn from them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::definition::definition;
use crate::content::field::plain_fields;
use crate::content::limits::within;
use crate::content::{Id, Map};
use crate::decimal::Dec;

/// An SVG or PNG file under `art/`.
#[derive(Clone)]
pub struct Picture {
    pub bytes: Arc<[u8]>,
    pub is_svg: bool,
}

/// A colour, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

impl Default for Colour {
    fn default() -> Self {
        Self([255; 3])
    }
}

impl TryFrom<String> for Colour {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let [_, red, green, blue] = digits
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .ok_or_else(|| format!("\"{text}\" is not a colour such as \"#ff8800\""))?
            .to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

plain_fields!(Colour);

definition! {
    /// How a figure is drawn; see [art](art.md).
    pub struct Look {
        /// The picture, such as `"creatures/wolf"`.
        art: Id<Picture>,
        /// Colours for the picture's palette slots.
        palette: Map<String, Colour>,
        /// Hidden parts of the picture to show.
        details: Vec<String>,
        /// Size, where 1 is the hero's.
        scale: Dec = Dec::ONE => within(0, 4),
    }
}

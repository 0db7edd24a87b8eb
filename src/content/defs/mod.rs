//! The definitions that content files hold. Doc comments here become `docs/reference.md`.
//!
//! Times are seconds, and chances, shares and resistances are percentages.

mod ability;
mod bonus;
mod element;
mod growth;
mod item;
mod look;
mod mob;
mod place;
mod rules;

pub use ability::*;
pub use bonus::*;
pub use element::*;
pub use growth::*;
pub use item::*;
pub use look::*;
pub use mob::*;
pub use place::*;
pub use rules::*;

use super::definition::definition;
use super::field::{Field, NoParts, Trail, plain_fields};
use super::{Content, Id, Map, limits::*};
use crate::decimal::Dec;
use serde::{Deserialize, Serialize};

/// A number for each of some elements.
pub type ByElement = Map<Id<Element>, Dec>;

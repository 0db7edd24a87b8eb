//! The codes of warnings, by which a mod can allow one. `docs/modding.md` says when each is given.

use strum::{EnumIter, IntoStaticStr};

/// A kind of warning. Its code is its name in snake case, and never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Lint {
    NeverMet,
    NeverFound,
    NeverUsed,
    NeverReached,
    NeverFires,
    DoesNothing,
    WrongSide,
    IgnoredField,
    LooksLikeFraction,
    OutOfOrder,
    NotInPicture,
    ZeroStat,
    NumberLimit,
    UnbeatableStart,
    MatchesNothing,
    AlreadyRemoved,
    Conflict,
    GivesWay,
    AbsentMod,
    UnreadFile,
    BadSound,
    BadFont,
    BadTranslation,
    UnknownCode,
}

impl Lint {
    /// As a warning ends in it, and as `allow` lists it.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

/// Something that loads, but is probably not what was meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Doubt {
    pub lint: Lint,
    /// Of the field, starting with its section and id.
    pub path: String,
    pub message: String,
}

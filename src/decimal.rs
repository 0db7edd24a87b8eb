//! Decimal fixed-point numbers, so that 30 × 1.3 is 39 on every platform.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

const SCALE: i64 = 1_000_000;
/// Fifteen digits in all, which survive a trip through the `f64` of a JSON save.
const LIMIT: i64 = 999_999_999 * SCALE;

/// A number with six decimal places that saturates just below a billion.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dec(i64);

/// The whole number `n` as a decimal.
pub const fn dec(n: i64) -> Dec {
    Dec::saturate(n.saturating_mul(SCALE))
}

impl Dec {
    /// Also the default.
    pub const ZERO: Self = dec(0);
    /// The multiplier that changes nothing.
    pub const ONE: Self = dec(1);
    /// The whole, as a percentage.
    pub const HUNDRED: Self = dec(100);

    const fn saturate(millionths: i64) -> Self {
        Self(if millionths > LIMIT {
            LIMIT
        } else if millionths < -LIMIT {
            -LIMIT
        } else {
            millionths
        })
    }

    fn saturate_wide(millionths: i128) -> Self {
        Self(millionths.clamp(-i128::from(LIMIT), i128::from(LIMIT)) as i64)
    }

    /// Rounds to the nearest millionth, and saturates.
    pub fn from_f64(value: f64) -> Self {
        Self::saturate((value * SCALE as f64).round() as i64)
    }

    /// The inverse of `millionths`. Saturates.
    pub const fn from_millionths(millionths: i64) -> Self {
        Self::saturate(millionths)
    }

    /// The exact value as a whole number: 1.5 gives 1,500,000.
    pub const fn millionths(self) -> i64 {
        self.0
    }

    /// The nearest float, which `from_f64` turns back into the same number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / SCALE as f64
    }

    /// Rounds towards minus infinity: -0.5 gives -1.
    pub fn floor(self) -> i64 {
        self.0.div_euclid(SCALE)
    }

    /// Rounded down, and zero if negative.
    pub fn count(self) -> u64 {
        self.floor().max(0) as u64
    }

    /// As `(self * factor).count()`, but it goes on past where a `Dec` stops.
    pub fn count_times(self, factor: Self) -> u64 {
        (i128::from(self.0) * i128::from(factor.0) / i128::from(SCALE * SCALE)).max(0) as u64
    }

    /// The nearest whole number, halves away from zero.
    pub fn round(self) -> i64 {
        (self.0 + self.0.signum() * (SCALE / 2)) / SCALE
    }

    /// Reads the number as seconds.
    pub fn millis(self) -> u64 {
        (self.0 / 1000).max(0) as u64
    }

    /// Reads the number as a percentage: 25 gives 0.25.
    pub fn percent(self) -> Self {
        Self(self.0 / 100)
    }

    /// Reads the number as a percentage change: 25 gives 1.25. Never below zero.
    pub fn boost(self) -> Self {
        Self((SCALE + self.percent().0).max(0))
    }

    /// Whether it is as large as can be, and so may have been cut down.
    pub fn is_at_limit(self) -> bool {
        self.0.abs() == LIMIT
    }

    /// Exactly zero: one millionth is not.
    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Above zero, which zero itself is not.
    pub fn is_positive(self) -> bool {
        self.0 > 0
    }
}

impl From<u32> for Dec {
    fn from(n: u32) -> Self {
        dec(n.into())
    }
}

impl From<u64> for Dec {
    fn from(n: u64) -> Self {
        dec(i64::try_from(n).unwrap_or(i64::MAX))
    }
}

impl Add for Dec {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::saturate(self.0 + other.0)
    }
}

impl AddAssign for Dec {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Dec {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::saturate(self.0 - other.0)
    }
}

impl Neg for Dec {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul for Dec {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        // Most of a hit's factors are exactly one.
        if other == Self::ONE {
            return self;
        }
        // Dividing 128-bit numbers is slow, and nearly every product fits in 64 bits.
        match self.0.checked_mul(other.0) {
            Some(product) => Self(product / SCALE),
            None => Self::saturate_wide(i128::from(self.0) * i128::from(other.0) / i128::from(SCALE)),
        }
    }
}

impl Div for Dec {
    type Output = Self;
    /// Dividing by zero saturates, as dividing by nearly zero does.
    fn div(self, other: Self) -> Self {
        if other.0 == 0 {
            return Self(self.0.signum() * LIMIT);
        }
        match self.0.checked_mul(SCALE) {
            Some(scaled) => Self::saturate(scaled / other.0),
            None => Self::saturate_wide(i128::from(self.0) * i128::from(SCALE) / i128::from(other.0)),
        }
    }
}

impl Sum for Dec {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

/// A precision is the most decimals to show: `{:.2}` prints 1.5, not 1.50.
impl fmt::Display for Dec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let unit = 10_i64.pow(f.precision().unwrap_or(6).min(6) as u32) as f64;
        let sign = if f.sign_plus() && self.0 >= 0 { "+" } else { "" };
        write!(f, "{sign}{}", (self.to_f64() * unit).round() / unit + 0.0)
    }
}

impl fmt::Debug for Dec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Dec {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.to_f64())
    }
}

impl<'de> Deserialize<'de> for Dec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = f64::deserialize(deserializer)?;
        if !value.is_finite() {
            return Err(serde::de::Error::custom("expected a finite number"));
        }
        Ok(Self::from_f64(value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thirty_times_one_point_three_is_thirty_nine() {
        assert_eq!((dec(30) * Dec::from_f64(1.3)).floor(), 39);
    }

    #[test]
    fn halves_round_away_from_zero() {
        assert_eq!([2.5, 2.499, -2.5, -0.4].map(|x| Dec::from_f64(x).round()), [3, 2, -3, 0]);
    }

    #[test]
    fn huge_results_saturate_and_survive_json() {
        let huge = dec(900_000_000) * dec(900_000_000) + dec(5);
        assert_eq!(huge.floor(), 999_999_999);
        let precise = huge - Dec::from_millionths(1);
        assert_eq!(serde_json::from_str::<Dec>(&serde_json::to_string(&precise).unwrap()).unwrap(), precise);
        assert_eq!(dec(-1) / Dec::ZERO, -huge);
    }
}

//! Telling a difference from luck.

/// The mean of some measurements, and how far off luck may have put it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// The standard error.
    pub error: f64,
}

impl Estimate {
    /// Luck passes this many standard errors, in a given direction, about once in 700 tries.
    const BEYOND_LUCK: f64 = 3.0;

    /// From measurements that are independent of each other.
    pub fn of(values: impl Iterator<Item = f64> + Clone) -> Self {
        let count = values.clone().count().max(1) as f64;
        let mean = values.clone().sum::<f64>() / count;
        let spread = values.map(|value| (value - mean) * (value - mean)).sum::<f64>() / (count - 1.0).max(1.0);
        Self { mean, error: (spread / count).sqrt() }
    }

    /// Whether it is above zero by more than luck explains.
    pub fn is_surely_positive(self) -> bool {
        self.mean > Self::BEYOND_LUCK * self.error
    }

    /// Whether the two are further apart than luck explains.
    pub fn differs_from(self, other: Self) -> bool {
        Self { mean: (self.mean - other.mean).abs(), error: self.error.hypot(other.error) }.is_surely_positive()
    }
}

//! Forecasts, advice, automatic players and the balance report. All drive the simulation and add no rule.

mod advice;
#[cfg(not(target_arch = "wasm32"))]
pub mod balance;
mod costs;
mod farming;
mod forecast;
mod peril_search;
mod policy;
mod sample;
mod sharing;

pub use advice::{Advice, Change, Effort, Gain, Search};
pub use costs::{Consequences, Cost};
pub use farming::{FarmingPlace, Yield};
pub use forecast::{DungeonTrial, FORECAST_FIGHTS, Odds, can_begin, copy_of};
pub use peril_search::{PerilSearch, Sampled, with_level};
pub use policy::Policy;
pub use sample::Estimate;
#[cfg(test)]
pub use sharing::BuildError;
pub use sharing::{Lack, MAX_BUILD_BYTES, SharedBuild};

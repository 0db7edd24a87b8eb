//! Forecasts, advice, automatic players and the balance report. All drive the simulation and add no rule.

mod advice;
#[cfg(not(target_arch = "wasm32"))]
pub mod balance;
mod costs;
mod farming;
mod forecast;
mod policy;
mod sample;

pub use advice::{Advice, Change, Effort, Gain, Search};
pub use costs::{Consequences, Cost};
pub use farming::{FarmingPlace, Yield};
pub use forecast::{DungeonTrial, FORECAST_FIGHTS, Odds, can_begin, copy_of};
pub use policy::Policy;
pub use sample::Estimate;

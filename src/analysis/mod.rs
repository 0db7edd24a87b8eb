//! Forecasts, advice, automatic players and the balance report. All drive the simulation and add no rule.

mod advice;
#[cfg(not(target_arch = "wasm32"))]
pub mod balance;
mod forecast;
mod policy;

pub use advice::{Advice, Change, Search};
pub use forecast::{FarmingPlace, Odds, Yield, copy_of};
pub use policy::Policy;

//! Forecasts, advice, automatic players and the balance report. All drive the simulation and add no rule.

mod advice;
#[cfg(not(target_arch = "wasm32"))]
pub mod balance;
mod costs;
mod descents;
mod errands;
mod farming;
mod forecast;
mod peril_search;
mod policy;
mod rehearsal;
mod sample;
mod shared_orders;
mod sharing;
mod succession;
mod suggestion;
pub mod throwaway;

pub use advice::{Advice, Change, Effort, Gain, Search, put_at};
pub use costs::{Consequences, Cost};
pub use descents::DescentTrial;
pub use errands::Errand;
pub use farming::{FarmingPlace, Yield};
pub use forecast::{DungeonTrial, FORECAST_FIGHTS, Odds, can_begin, copy_of};
pub use peril_search::{PerilSearch, Sampled, with_level};
pub use policy::Policy;
pub use rehearsal::{COPIES, MARKS, Performance, Reading, Rehearsal, Spread, Understudy};
pub use sample::Estimate;
pub use shared_orders::{MAX_ORDERS_BYTES, SharedOrders};
#[cfg(test)]
pub use sharing::BuildError;
pub use sharing::{Lack, MAX_BUILD_BYTES, SharedBuild};
pub use succession::{is_time_to_retire, suggested_heir};
pub use suggestion::Suggestion;

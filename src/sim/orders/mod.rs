//! Orders: a plan that the hero follows step by step, and rules that always hold.
//!
//! A plan has no powers of its own. Between fights it gives the same commands that the player could.

mod following;
mod plan;
mod progress;
mod standing;
mod steering;
mod step;

use bevy::prelude::*;

pub use plan::{MOST_STEPS, Plan};
pub use progress::{Ending, Orders, Reason, SHORTEST_ROUND_MS, StepPerils, Stint};
pub(super) use progress::{add_steps, draft_plan, follow_plan, go_to_step, pause_plan};
pub use standing::{MOST_WISHES, StandingRules, Wish};
pub(super) use standing::{automate, set_prestige_rule, set_standing_rules};
pub use step::{Fallback, Goal, Remedy, Sign, Step, Task};

use super::schedules::{Aftermath, AftermathStep, NewLife, NewLifeStep, Review, ReviewStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orders>().init_resource::<StandingRules>();
    app.add_systems(Aftermath, following::follow_orders.run_if(following::is_due).in_set(AftermathStep::Orders));
    app.add_systems(NewLife, progress::hand_plan_on.in_set(NewLifeStep::Orders));
    app.add_systems(Review, standing::grant_wishes.run_if(standing::has_wishes).in_set(ReviewStep::Wishes));
}

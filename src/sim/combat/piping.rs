//! What the piped systems of an exchange need in place of a schedule's error handling and run conditions.

use bevy::ecs::system::{CombinatorSystem, Combine, RunSystemError};
use bevy::prelude::*;

/// Says that the `Result` of `system` is for the error handler, and not for the next system in the pipe.
pub fn fallible<M>(system: impl IntoSystem<(), (), M>) -> impl System<In = (), Out = ()> {
    IntoSystem::into_system(system)
}

/// As `system.run_if(condition)`, within a pipe.
pub fn only_if<M, N>(
    condition: impl IntoSystem<(), bool, M>,
    system: impl IntoSystem<(), (), N>,
) -> impl System<In = (), Out = ()> {
    let system = IntoSystem::into_system(system);
    let name = system.name();
    CombinatorSystem::<OnlyIf, _, _>::new(IntoSystem::into_system(condition), system, name)
}

struct OnlyIf;

impl<A: System<In = (), Out = bool>, B: System<In = (), Out = ()>> Combine<A, B> for OnlyIf {
    type In = ();
    type Out = ();

    fn combine<T>(
        (): (),
        data: &mut T,
        condition: impl FnOnce(SystemIn<'_, A>, &mut T) -> Result<bool, RunSystemError>,
        system: impl FnOnce(SystemIn<'_, B>, &mut T) -> Result<(), RunSystemError>,
    ) -> Result<(), RunSystemError> {
        if condition((), data)? { system((), data) } else { Ok(()) }
    }
}

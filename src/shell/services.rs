//! Every kind of slow work. A worker in a browser has no app to learn of them from.

use crate::{cave, daily, meadow, platform::Service, race, results::Judge, space, workshop};

/// One for each kind of request.
pub fn services() -> Vec<Service> {
    vec![
        Service::of::<meadow::inquiry::Inquiry>(),
        Service::of::<space::inquiry::Inquiry>(),
        Service::of::<cave::solve::SolveCave>(),
        Service::of::<cave::solve::review::ReviewCave>(),
        Service::of::<cave::view::Dig>(),
        Service::of::<race::solve::Scout>(),
        Service::of::<race::solve::Appraise>(),
        Service::of::<Judge<meadow::rules::Meadow>>(),
        Service::of::<Judge<cave::rules::Grue>>(),
        Service::of::<daily::Pattern>(),
        Service::of::<meadow::view::analysis::commentary::WeighRisks>(),
        Service::of::<workshop::jobs::Measure>(),
        Service::of::<workshop::jobs::Harden>(),
    ]
}

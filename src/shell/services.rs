//! Every kind of slow work. A worker in a browser has no app to learn of them from.

use crate::{cave, coach::Inquiry, daily, open::replay::each_game, platform::Service, race, workshop};

/// One for each kind of request.
pub fn services() -> Vec<Service> {
    let mut services = vec![
        Service::of::<cave::view::Dig>(),
        Service::of::<race::solve::Scout>(),
        Service::of::<daily::Pattern>(),
        Service::of::<workshop::jobs::Measure>(),
        Service::of::<workshop::jobs::Harden>(),
    ];
    each_game!(|G| services.push(Service::of::<Inquiry<G>>()));
    services
}

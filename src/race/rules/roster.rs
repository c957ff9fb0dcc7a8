//! The entities of a race, and the [`Standing`] that they make together.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::position::{Prize, Ship, Showdown, Standing};
use crate::{
    meadow::rules::{Charms, Kit},
    race::course::Course,
};

/// Mosca's ship. It also has [`Hearts`], a [`Kit`], [`Charms`] and [`Winnings`].
#[derive(Component)]
pub(super) struct Mosca;

/// The other ship.
#[derive(Component)]
pub(super) struct Rival;

/// The hearts that Mosca has left.
#[derive(Component, Clone, Copy)]
pub(super) struct Hearts(pub u8);

/// What she has won, and has yet to choose from.
#[derive(Component, Clone, Copy)]
pub(super) struct Winnings(pub Option<Prize>);

/// A site as it is now. The course says what it is.
#[derive(Component, Clone, Copy)]
pub(super) struct SiteState {
    pub is_open: bool,
    /// How often she has landed on it.
    pub visits: u32,
}

/// The course being raced, and its entities.
#[derive(Resource, Clone)]
pub(super) struct RaceEntities {
    pub course: Course,
    pub mosca: Entity,
    pub rival: Entity,
    /// In the order of the layout.
    pub sites: Vec<Entity>,
}

/// Reads the standing, for a rule that asks about all of it. Such a rule changes things by [`Commands`].
#[derive(SystemParam)]
pub(super) struct Standings<'w, 's> {
    pub entities: Res<'w, RaceEntities>,
    mosca: Single<'w, 's, (&'static Ship, &'static Hearts, &'static Kit, &'static Charms, &'static Winnings)>,
    rival: Single<'w, 's, &'static Ship, With<Rival>>,
    sites: Query<'w, 's, &'static SiteState>,
    showdown: Res<'w, Showdown>,
}

impl Standings<'_, '_> {
    pub fn now(&self) -> Standing {
        let (&mosca, &Hearts(hearts), &kit, &charms, &Winnings(prize)) = *self.mosca;
        let open = self.sites.iter_many(&self.entities.sites).enumerate().filter(|(_, site)| site.is_open);
        let (rival, open, showdown) = (**self.rival, open.map(|(index, _)| index).collect(), *self.showdown);
        Standing { mosca, hearts, kit, charms, rival, open, prize, showdown }
    }

    /// Changes one site, once this rule has run.
    pub fn change_site(&self, commands: &mut Commands, site: usize, change: fn(&mut SiteState)) {
        commands.entity(self.entities.sites[site]).entry().and_modify(move |mut state| change(&mut state));
    }
}

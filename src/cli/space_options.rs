//! The options that choose the ships and the rules of the space game.

use std::path::{Path, PathBuf};

use super::Failure;
use crate::{
    document::{Format, Problems, enclosure},
    open::AnyFile,
    platform::read_text,
    space::{file::Ship, options::SpaceOptions, rules::Temper},
};

#[derive(clap::Args)]
#[group(id = "options")]
pub(super) struct Args {
    #[arg(long, value_name = "FILE", help = say!(cli_help_player))]
    player: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "solo", help = say!(cli_help_enemy))]
    enemy: Option<PathBuf>,
    #[arg(long, help = say!(cli_help_solo))]
    solo: bool,
    #[arg(long, help = say!(cli_help_expedition))]
    expedition: bool,
}

impl Args {
    /// The files that these options name.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.player.iter().chain(&self.enemy)
    }

    /// Whether any of these options was given.
    pub fn are_given(&self) -> bool {
        self.files().next().is_some() || self.solo || self.expedition
    }

    pub fn read(&self) -> Result<SpaceOptions, Failure> {
        let ship = |path: &Option<PathBuf>, usual: fn() -> Ship| path.as_deref().map_or_else(|| Ok(usual()), read_ship);
        Ok(SpaceOptions {
            player: ship(&self.player, Ship::hawking)?,
            enemy: ship(&self.enemy, Ship::fenrir)?,
            solo: self.solo,
            expedition: self.expedition,
            temper: Temper::Usual,
        })
    }
}

fn read_ship(path: &Path) -> Result<Ship, Failure> {
    if !path.exists()
        && let Ok(AnyFile::Ship(ship)) = super::read(path)
    {
        return Ok((*ship).clone());
    }
    let unusable = |problems: Problems| Failure::Unusable(problems.report(&path.to_string_lossy()));
    let text = read_text(path).map_err(unusable)?;
    match AnyFile::parse(path, &text) {
        Ok(AnyFile::Ship(ship)) => Ok((*ship).clone()),
        Ok(other) => Err(Failure::wrong_kind(path, &other, |path, kind| say!(cli_not_a_ship, path, kind))),
        Err(_) => Ship::parse(&enclosure(&text).unwrap_or(text)).map_err(unusable),
    }
}

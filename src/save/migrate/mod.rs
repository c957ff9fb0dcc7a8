//! Brings an older save up to date, a version at a time. What is here describes releases, and so never changes.

mod version_1;
mod version_2;

pub(super) use version_1::{Migrated, from_version_1};
pub(super) use version_2::from_version_2;

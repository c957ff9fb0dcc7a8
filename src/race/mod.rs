//! The Race: one run with no undo, in which Mosca grows a build, chooses a route, and meets her rival at the vault.

pub mod build;
pub mod challenge;
pub mod course;
pub mod entering;
pub mod fleet;
pub mod gear;
pub mod pool;
pub mod rank;
pub mod records;
pub mod rules;
pub mod solve;
pub mod text;
pub mod view;

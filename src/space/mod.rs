//! The space game: search a solar system for five artifacts.

pub mod file;
pub mod options;
pub mod records;
pub mod rules;
pub mod solve;
pub mod text;
pub mod view;

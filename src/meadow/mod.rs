//! Fly Away Home: steer Mosca past frogs and spiders.

pub mod board;
pub mod file;
pub mod rules;
pub mod solve;
pub mod text;
pub mod view;

//! The Race: one run with no undo, in which the route picks the boards and the caves fill the pockets.

pub mod course;
pub mod entering;
pub mod gear;
pub mod pool;
pub mod rank;
pub mod records;
pub mod rules;
pub mod solve;
pub mod text;
pub mod view;

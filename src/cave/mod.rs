//! gRUe: caves, two pockets and a weight limit.

pub mod file;
pub mod records;
pub mod rules;
pub mod solve;
pub mod text;
pub mod view;

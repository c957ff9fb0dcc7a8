//! Presses that could do harm by accident.

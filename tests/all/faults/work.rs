//! Work that must stop, and answers that must be true.

//! What the menus and lists show.

//! Ways in which progress could be lost.

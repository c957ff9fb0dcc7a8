//! What lies over what on a board, from the bottom up.


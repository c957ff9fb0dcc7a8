//! Files and pasted text that could be misread.

//! What a finished game earns, and the one way that it is entered in the save.

mod earnings;
mod ended;
mod window;

pub use earnings::Scored;
pub use ended::{Ended, enter_in_the_record, enter_owed};
pub use window::plugin;

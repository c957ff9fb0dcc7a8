//! Writes `assets/race/` afresh, or only the shelves that are named. `scripts/race-pool` runs it.

use mosca::testing::race::{Shelf, stock};

/// How many boards each of [`Shelf::ALL`] has.
const COUNTS: [usize; 4] = [2100, 750, 1300, 1000];

fn main() -> std::io::Result<()> {
    let named: Vec<_> = std::env::args().skip(1).collect();
    for (shelf, count) in Shelf::ALL.into_iter().zip(COUNTS) {
        if named.is_empty() || named.iter().any(|name| name == shelf.name()) {
            let lines: String = stock(shelf, count).iter().map(|line| format!("{line}\n")).collect();
            std::fs::write(format!("assets/race/{}.pool", shelf.name()), lines)?;
            println!("{count} {}", shelf.name());
        }
    }
    Ok(())
}

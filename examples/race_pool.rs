//! Writes `assets/race/` afresh, or only the shelves that are named. `scripts/race-pool` runs it.

use mosca::testing::race::{Shelf, stock};

/// How many boards each of [`Shelf::ALL`] has.
const COUNTS: [usize; 5] = [260, 274, 280, 60, 140];

fn main() -> std::io::Result<()> {
    let named: Vec<_> = std::env::args().skip(1).collect();
    for (shelf, count) in Shelf::ALL.into_iter().zip(COUNTS) {
        if named.is_empty() || named.iter().any(|name| name == shelf.name()) {
            let lines: String = stock(shelf, count).iter().map(|entry| format!("{entry}\n")).collect();
            std::fs::write(format!("assets/race/{}.pool", shelf.name()), lines)?;
            println!("{count} {}", shelf.name());
        }
    }
    Ok(())
}

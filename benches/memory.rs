//! The memory targets, as bytes on the heap. `docs/performance.md` has the figures.

#[allow(dead_code, unused_imports, reason = "benchmarks use only some of what the tests share")]
#[path = "../tests/all/support/mod.rs"]
mod support;

use bevy::prelude::KeyCode;
use mosca::testing::*;
use peak_alloc::PeakAlloc;
use support::{headless::Player, *};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const TURNS: usize = 10_000;

fn main() {
    for path in ["bench", "bench-large", "slowest"].map(|folder| files(&format!("tests/cases/{folder}"), "")).concat() {
        HEAP.reset_peak_usage();
        Odds::of(&load::<Board>(&path));
        println!("solving {}: at most {:.0} MB", path.file_name().unwrap().display(), HEAP.peak_usage() as f64 / 1e6);
    }

    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", crowd(10, 6, "ffa").text());
    let mut play = |turns: usize| {
        (0..turns / 50).for_each(|_| player.tap(&[KeyCode::ArrowUp; 50]));
        player.frames(300);
        [HEAP.current_usage() as f64, sandbox.save_size() as f64]
    };
    let (before, after) = (play(1000), play(TURNS));
    let [heap, save] = [0, 1].map(|which| (after[which] - before[which]) / TURNS as f64);
    println!("over {TURNS} turns on 10 by 10, each adds {heap:.1} bytes to the heap and {save:.1} to the save");
}

//! Every test, in one binary, because each binary links Bevy again.

mod cave {
    mod bot;
    mod file;
    mod generator;
    mod ideas;
    mod pockets;
    mod rules;
    mod scenery;
    mod scores;
    mod screens;
    mod survey;
}
mod cli;
mod copies {
    mod days;
    mod runs;
    mod survey;
}
mod desktop;
mod editor;
mod endurance;
mod files;
mod fuzz;
mod game_screens;
mod input;
mod jobs;
mod languages {
    mod choosing;
    mod files;
}
mod menu_screens;
mod meadow {
    mod file;
    mod foresight;
    mod generator;
    mod ideas;
    mod lawns;
    mod odds;
    mod odds_screens;
    mod review;
    pub mod rules;
    mod screens;
    mod things_screens;
    pub mod trap;
    mod verdict;
}
mod menus;
mod merging;
mod monitors;
mod phone;
mod places;
mod playthrough;
mod race {
    mod cli;
    mod gear;
    pub mod players;
    mod pool;
    mod rules;
    pub mod screens;
    mod survey;
    mod twists;
    mod watching;
    mod words;
}
#[cfg(target_os = "linux")]
mod reader;
mod record {
    mod growth;
    pub mod practice;
}
mod released;
mod save;
mod sharing {
    mod friends;
    mod my_worlds;
    mod own_work;
    pub mod replays;
    mod sending;
    mod sets;
    mod streaks;
    mod two_libraries;
}
mod space {
    mod expedition;
    mod file;
    mod odds;
    mod odds_screens;
    pub mod rules;
    mod screens;
}
mod structure;
mod support;
mod tab;
mod terminal;
mod transfer;
mod voyage;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod window;

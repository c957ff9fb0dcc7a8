//! Playing boards and caves by their hints.

use bevy::prelude::*;
use mosca::testing::*;

use super::Player;

impl Player {
    /// Plays the board on show by hints, until its result is up.
    pub fn win_board(&mut self) {
        let solution = Solution::of(self.game::<Meadow>().setup()).unwrap();
        let best = |player: &Self| solution.hint(player.game::<Meadow>().position(), player.game::<Meadow>().turn());
        while let Some(way) = best(self) {
            let turn = self.game::<Meadow>().turn();
            self.tap(&[[KeyCode::KeyW, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyD][way as usize]]);
            assert_eq!(self.game::<Meadow>().turn(), turn + 1, "the key did not move her");
        }
        assert_eq!(self.game::<Meadow>().status(), Status::Won);
        self.until_analysed();
        self.until_menu(Menu::Result);
    }

    /// Waits until the solver has caught up with the board on show.
    pub fn until_analysed(&mut self) {
        self.until("the solver", |player| {
            player.app.world().get_resource::<Analysis<Meadow>>().is_some_and(Analysis::is_current)
        });
    }

    /// Asks for a hint, and waits for these words of it.
    pub fn hint_until(&mut self, words: &str) {
        self.tap(&[KeyCode::KeyH]);
        self.until_shown(words);
    }

    /// Plays the cave on show by keys alone: each hint puts focus on the thing to use.
    pub fn win_cave(&mut self) {
        self.hint_until(&HintStep::Idea.number());
        self.hint_until(&HintStep::Place.number());
        while self.game::<cave::Grue>().status() == Status::Playing {
            self.tap(&[KeyCode::KeyH]);
            self.until_shown("Hint: ");
            self.tap(&[KeyCode::Enter]);
        }
        assert_eq!(self.game::<cave::Grue>().status(), Status::Won);
        self.until_menu(Menu::Result);
    }
}

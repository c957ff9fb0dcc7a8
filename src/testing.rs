//! The way in for this project's tests and benchmarks. Nothing here is a promise to anyone else.

pub use crate::{
    cli::crash,
    coach::{Answer, Coach, Coached, HintStep, Inquiry, Judged, Question, Review, Solvable, Who},
    daily::{BoardMaker, Pattern, Run as EndlessRun, Settled, pattern_of},
    document::{AssetFolder, Document, EMBEDDED, Format, Problems, decode, in_fence},
    input::{Bindings, ByFinger, Intent, KeyLabels, KeyPress, KeyStyle, Queue, Tail},
    journal::{Entry, Journal, Journaled, report},
    meadow::{
        board::{Board, Direction, Species, Square, Tile},
        file::WorldFile,
        rules::{
            Charm, Charms, Fate, Flight, Flip, Gear, Happening, Kit, LocalRule, Meadow, Move, Position, Predator,
            Twists, WaspTemper,
            account::{self, Account, Mover},
        },
        solve::{
            Basis, Estimate, FirstAnswer, Odds, Outlook, Reach, Risk, Routes, Solution, Solving, Stakes, TimedGame,
            TimedSolution, Wager,
            bots::Bot,
            foresight::{Foreseen, Step, foresee},
            generate::{every_predator_can_move, generate, harden},
            grade::{Grade, SLOWEST_PACE, target},
            idea::{Idea, Place},
            review::{Appraisal, MoveDetail},
            trap::Trap,
            unfair::why_not_fair,
        },
        text::draw,
        view::{Aids, BoardCamera, Mosca, Scenery, ShownBoard},
    },
    open::{AnyFile, replay::AnyReplay},
    platform::{HaltReason, Pasted, Request, Service, ShowFolder, Store, clock::Clock, file_filters, graphics, tab},
    playthrough::{
        Command, Dice, Difficulty, Game, Help, Level, Nested, Outcome, Playthrough, Record, Replay, Source, StarKey,
        Status, fingerprint, replay::line as replay_line, words,
    },
    save::{
        Finished, MOST_KEPT, Save, SaveWriter, SavedGame, Section, Trouble,
        transfer::{Export, Luggage},
    },
    session::{Analysis, AskForHint, Begin, Order, Past, Resume, ScreenGame, Session, Share, Stars},
    shell::{Launch, Placement, headless, offscreen, placement_plugin, services, windowed},
    ui::{
        Bulletin, DismissToast, Fill, FixedLanguage, Focusable, Menu, Named, Picture, Screen, Settings, Sky, Svg,
        Target, Toast, Tone,
        star_map::{Globe, Vessel},
    },
    voyage::campaign::Campaign,
    workshop::{
        Draft, Edit,
        library::{Library, Origin, Rearrange, Saving, Seen},
    },
};

/// Figures in words.
pub mod prose {
    pub use crate::prose::{Language, attribute, is_chinese, list, lookup, percent, shares};
}

/// The space game.
pub mod space {
    pub use crate::space::{
        file::{Ship, SolarSystem, SystemFile},
        options::SpaceOptions,
        rules::{Action, Deed, Ending, Mission, Planet, Position, Refusal, Side, Space, Spaceship, Temper, plan},
        solve::{Adviser, Errand, Moment, draw_system},
        text::forecast,
    };
}

/// gRUe.
pub mod cave {
    pub use crate::cave::{
        file::{Cave, CaveFile, Exit, Name, Way, Weight},
        records::FewestTurns,
        rules::{Action, Grue, Pocket, Position},
        solve::{Idea, Par, Solvability, fetch, generate::generate, glance, solve},
        text::command,
        view::{ActionButton, Decor, MapRoom, picture_of, props_named_in},
    };
}

/// The Race.
pub mod race {
    pub use crate::race::{
        build::{Build, OFFERED_GEAR, Reward},
        challenge::{Challenge, Terms},
        course::{CAVE_TURNS, Content, Course, Pay},
        fleet::{Entrant, Feat, Lineup, RivalKind, ShipKind},
        gear::{as_gear, kits_from, label_of, weight_of},
        pool::{
            Promise, Shelf,
            bots::{Thinker, rate},
            make::{prove, stock, yields_to_thought},
        },
        rank::Rank,
        records::Records,
        rules::{
            Action, BoardVisit, CaveVisit, Departure, Ending, Happening, Place, Position, Race, Refusal, RivalAct,
            Scene, Standing,
        },
        solve::{Adviser, Appraisal},
        text::{
            advice::{lesson, verdict_on},
            command, turns_on_offer,
        },
        view::ChipFigure,
    };
}

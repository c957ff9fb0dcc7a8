//! What the solver has said about the game being played. It works beside the game, which never waits for it.

use bevy::prelude::*;

use crate::{
    meadow::{
        board::Direction,
        inquiry::{Finding, Hint, Inquiry, PlayedMove, Topic},
        rules::{Meadow, Position},
        solve::{Basis, Odds, review::Review, trap::Trap},
        view::board::shown::Draw,
    },
    platform::{Job, Waker},
    playthrough::Playthrough,
    session::{Session, SessionStart},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (report_moves, hear_solver).chain().run_if(resource_exists::<Solver>);
    app.init_resource::<Analysis>()
        .add_systems(OnEnter(Screen::Meadow), start_solver.after(SessionStart))
        .add_systems(OnExit(Screen::Meadow), stop_solver)
        .add_systems(Update, systems.in_set(Draw::Compose));
}

/// How far the solver has got with the board.
#[derive(Resource, Default)]
pub enum Analysis {
    /// It is at work.
    #[default]
    Working,
    /// The board is too large even to estimate.
    TooLarge,
    /// It is done.
    Solved(Solved),
}

/// What is known of a game on a solved board.
pub struct Solved {
    /// The turns allowed for the third star. Only a fair board has stars.
    pub target: Option<u32>,
    /// Every move of this attempt that has been judged.
    pub review: Review,
    /// Whether that is all of them. A move is judged within a frame or two.
    is_current: bool,
}

/// The solver's answer about a trap.
#[derive(Event)]
pub struct TrapFound(pub Trap);

impl Analysis {
    /// What is known, once the board is solved or estimated.
    pub fn solved(&self) -> Option<&Solved> {
        if let Self::Solved(solved) = self { Some(solved) } else { None }
    }

    /// The review so far, if it can be sworn to.
    pub fn exact(&self) -> Option<&Review> {
        self.solved().map(|solved| &solved.review).filter(|review| review.basis == Basis::Exact)
    }

    /// Whether the solver has nothing more to say about the game as it stands.
    pub fn is_current(&self) -> bool {
        match self {
            Self::Working => false,
            Self::TooLarge => true,
            Self::Solved(solved) => solved.is_current,
        }
    }

    /// The stars that the win in `play` earns, once every move has been judged.
    pub fn stars_won(&self, play: &Playthrough<Meadow>) -> Option<u8> {
        self.is_current().then(|| self.solved().map_or(1, |solved| solved.review.stars_won(play, solved.target)))
    }

    /// The review of `play`: by the true odds if they are known, and otherwise by each move's risk.
    pub fn review(&self, play: &Playthrough<Meadow>) -> Review {
        self.solved().map_or_else(|| Review::new(play, &Odds::Unknown), |solved| solved.review.clone())
    }
}

/// The solver's answer to the last request for a hint.
#[derive(Event)]
pub struct Advised(pub Option<Hint>);

/// The worker, and what it has been told.
#[derive(Resource)]
pub struct Solver {
    job: Job<Inquiry>,
    /// How many moves it has been sent, and the position after them.
    sent: Option<(usize, Position)>,
    unanswered_moves: usize,
    unanswered_hints: usize,
}

impl Solver {
    /// Asks for a hint, which comes back as [`Advised`].
    pub fn ask_for_hint(&mut self, play: &Playthrough<Meadow>, topic: Topic) {
        self.unanswered_hints += 1;
        self.job.ask(Inquiry { board: play.setup().clone(), topic });
    }

    /// Sends whatever is new. A move or an undo costs the same however long the game is.
    fn catch_up(&mut self, play: &Playthrough<Meadow>) {
        let (turn, now) = (play.turn() as usize, play.position().clone());
        let (mut from, mut moves) = (0, Vec::new());
        match (self.sent.take(), play.actions().next_back()) {
            (Some((sent, _)), _) if turn <= sent => from = turn,
            (Some((sent, before)), Some(&way)) if turn == sent + 1 => {
                from = sent;
                moves.push(PlayedMove { before, way, after: now.clone() });
            }
            _ => play.retrace(|before, &way, after| {
                moves.push(PlayedMove { before: before.clone(), way, after: after.clone() });
            }),
        }
        self.sent = Some((turn, now));
        self.unanswered_moves += 1;
        self.job.ask(Inquiry { board: play.setup().clone(), topic: Topic::Judge { from, moves } });
    }

    /// Asks what could punish going `way` in `play`. The answer comes as [`TrapFound`].
    pub fn ask_for_trap(&self, play: &Playthrough<Meadow>, way: Direction) {
        let topic = Topic::Trap { from: play.position().clone(), way, turn: play.turn() };
        self.job.ask(Inquiry { board: play.setup().clone(), topic });
    }
}

fn start_solver(mut commands: Commands, session: Res<Session<Meadow>>, waker: Res<Waker>) {
    let job = Job::start(&waker, Inquiry { board: session.setup().clone(), topic: Topic::Board });
    commands.insert_resource(Solver { job, sent: None, unanswered_moves: 0, unanswered_hints: 0 });
}

fn stop_solver(mut commands: Commands) {
    commands.remove_resource::<Solver>();
    commands.insert_resource(Analysis::Working);
}

fn report_moves(session: Res<Session<Meadow>>, mut solver: ResMut<Solver>, mut analysis: ResMut<Analysis>) {
    if !session.is_changed() {
        return;
    }
    if let Analysis::Solved(solved) = &mut *analysis {
        solved.is_current = false;
        solver.catch_up(&session);
    }
}

pub fn hear_solver(
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    mut solver: ResMut<Solver>,
    mut analysis: ResMut<Analysis>,
) {
    while let Some(finding) = solver.job.take() {
        match finding {
            Finding::TooLarge => *analysis = Analysis::TooLarge,
            Finding::Trap(trap) => commands.trigger(TrapFound(trap)),
            Finding::Solved { basis, opening, target } => {
                let review = Review { basis, opening, moves: Vec::new() };
                *analysis = Analysis::Solved(Solved { target, review, is_current: false });
                solver.catch_up(&session);
            }
            Finding::Judged { from, moves } => {
                solver.unanswered_moves -= 1;
                if let Analysis::Solved(solved) = &mut *analysis {
                    solved.review.moves.truncate(from);
                    solved.review.moves.extend(moves);
                    solved.is_current = solver.unanswered_moves == 0;
                }
            }
            Finding::Hint(best) => {
                solver.unanswered_hints -= 1;
                // Any earlier hint was for a position that has been left.
                if solver.unanswered_hints == 0 {
                    commands.trigger(Advised(best));
                }
            }
        }
    }
}

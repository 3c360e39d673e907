//! The margin of every pit in a position, refined until it is proven.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        Engine,
        estimator::Effort,
        master::SLICE,
        root::{Candidate, Goal, Root},
    },
    rules::{Move, Pit, Position, Side},
};

/// A margin, and whether it is proven or only estimated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    pub margin: i32,
    pub exact: bool,
}

impl Value {
    /// `owner`'s margin, as `side` sees it.
    pub fn seen_by(self, side: Side, owner: Side) -> Self {
        Self { margin: if side == owner { self.margin } else { -self.margin }, ..self }
    }

    pub(super) fn of_move(root: &Root, candidate: &Candidate) -> Self {
        Self { margin: root.margin(candidate.likely_share()), exact: candidate.is_exact() }
    }

    /// The mover's margin with best play.
    pub(super) fn of_position(root: &Root) -> Self {
        let share = root.leader().map_or(0, Candidate::likely_share);
        Self { margin: root.margin(share), exact: root.has_reached(Goal::Best) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The mover's margin after each of pits 1 to 6.
    pub pits: [Option<Value>; 6],
    /// The best line for the whole turn, free turns included.
    pub line: Vec<Pit>,
    /// The margin of that line, exact once no other can be better.
    pub best: Option<Value>,
}

impl Analysis {
    /// "Best turn: pit 3, then 6".
    pub fn headline(&self) -> String {
        let is_proven = self.best.is_some_and(|best| best.exact);
        let title = if is_proven { "Best turn" } else { "Likely best turn" };
        format!("{title}: pit {}", in_words(&self.line))
    }

    /// How much is left to prove.
    pub fn progress(&self) -> String {
        match self.pits.iter().flatten().filter(|it| !it.exact).count() {
            0 => {
                "Each pit shows the mover's final margin with best play. All are proven.".to_owned()
            }
            open => format!("Proving {open} more. A margin with a question mark is an estimate."),
        }
    }
}

const FIRST_LOOK: Effort = Effort::all_moves(5_000);
/// For a position whose proof is going to take a while.
const SECOND_LOOK: Effort = Effort::all_moves(300_000);

pub struct Analyst {
    root: Root,
    steps: u32,
}

impl Analyst {
    pub fn new(position: Position, engine: &mut Engine) -> Self {
        Self { root: Root::new(position, engine, FIRST_LOOK).with_book(engine), steps: 0 }
    }

    /// Does one slice of work. The first few are short, so that most answers come at once.
    pub fn step(&mut self, engine: &mut Engine) {
        self.steps += 1;
        match self.steps {
            1 => _ = self.root.prove(engine.solver(SLICE / 8), Goal::Everything),
            4 => self.root.estimate(engine, SECOND_LOOK),
            _ => _ = self.root.prove(engine.solver(SLICE), Goal::Everything),
        }
    }

    pub fn is_done(&self) -> bool {
        self.root.has_reached(Goal::Everything)
    }

    pub fn report(&self, engine: &mut Engine) -> Analysis {
        let root = &self.root;
        let (line, line_is_proven) = best_turn(root, engine);
        let best = Value::of_position(root);
        Analysis {
            pits: Pit::ALL.map(|pit| root.candidate(pit).map(|it| Value::of_move(root, it))),
            best: (!line.is_empty())
                .then_some(Value { exact: best.exact && line_is_proven, ..best }),
            line: line.iter().map(|played| played.pit).collect(),
        }
    }
}

/// The best move, proven if that is quick, as it is where the solver has just been.
pub(super) fn consider(position: Position, engine: &mut Engine) -> Root {
    let mut root = Root::new(position, engine, Effort::best_moves(500)).with_book(engine);
    if root.prove(engine.solver(SLICE / 16), Goal::Best).is_err() {
        root.estimate(engine, Effort::best_moves(20_000));
    }
    root
}

pub(super) fn best_move(root: &Root, engine: &Engine) -> Option<Move> {
    root.position().play_by(root.leader()?.pit, engine.variant()).ok()
}

/// The best move and the free turns after it, and whether each of those is proven best.
pub(super) fn best_turn(root: &Root, engine: &mut Engine) -> (Vec<Move>, bool) {
    let mut turn = Vec::from_iter(best_move(root, engine));
    let mut proven = true;
    while let Some(last) = turn.last().filter(|last| last.goes_again()) {
        let next = consider(last.after, engine);
        proven &= next.has_reached(Goal::Best);
        turn.extend(best_move(&next, engine));
    }
    (turn, proven)
}

/// "3", "3, then 6", "6, 5, then 2".
pub fn in_words(line: &[Pit]) -> String {
    let mut words = String::new();
    for (index, pit) in line.iter().enumerate() {
        words += match index {
            0 => "",
            _ if index + 1 == line.len() => ", then ",
            _ => ", ",
        };
        words += &pit.to_string();
    }
    words
}

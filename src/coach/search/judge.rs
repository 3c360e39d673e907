//! Proves what one move cost, and finds out why.

use super::{continuation::Continuation, margins, slice::Slice};
use crate::{
    coach::{
        reason::{Reason, contrast},
        setback::{Setback, setback},
        turn::{pits, stored},
        value::{Estimate, Value},
        verdict::{Explanation, Judgement, Verdict},
    },
    engine::{
        Engine,
        search::{
            estimator::Effort,
            root::{Goal, Root},
        },
    },
    rules::{Move, Pit, Variant},
};

const FIRST_LOOK: Effort = Effort::all_moves(1_500);
/// A first try at the lines, and at the other best pits, gets a slice divided by this.
const QUICK_PARTS: u64 = 24;
/// Lines of this many turns hold any capture or run that could be the reason.
const TELLING_TURNS: usize = 7;

pub(super) struct Judge {
    pub root: Root,
    played: Move,
    variant: Variant,
    /// The lines of the move played and of a better one, once it is proven to fall short.
    lines: Option<[Continuation; 2]>,
}

impl Judge {
    pub(crate) fn new(played: Move, engine: &mut Engine) -> Self {
        let root = Root::new(played.before, engine, FIRST_LOOK).with_book(engine);
        Self { root, played, variant: engine.variant(), lines: None }
    }

    pub(crate) fn played(&self) -> &Move {
        &self.played
    }

    /// The mover's margin after the move.
    pub(crate) fn after(&self) -> Value {
        margins::of_move(&self.root, self.played.pit).expect("a move that was played is legal")
    }

    /// The best margin and that of the move, if both are proven.
    fn margins(&self) -> Option<(i32, i32)> {
        margins::of_position(&self.root).proven().zip(self.after().proven())
    }

    pub(crate) fn is_proven(&self) -> bool {
        self.margins().is_some()
    }

    /// Works towards the cost, and tells whether it is proven.
    pub(crate) fn prove(&mut self, engine: &mut Engine, slice: Slice) -> bool {
        if self.root.prove(slice.solver(engine), Goal::Best).is_ok() && !self.is_proven() {
            _ = self.root.prove(slice.solver(engine), Goal::Judge(self.played.pit));
        }
        self.is_proven()
    }

    /// For a move that is proven to fall short, follows both lines as far as is quick.
    pub(crate) fn explain(&mut self, engine: &mut Engine) {
        let Some((best, kept)) = self.margins().filter(|(best, kept)| best > kept) else { return };
        self.find_equals(engine);
        let better = self.best_moves().into_iter().max_by_key(|it| (stored(it), it.goes_again()));
        self.lines =
            better.map(|it| [Continuation::new(self.played, kept), Continuation::new(it, best)]);
        let quick = Slice::part(engine, QUICK_PARTS / 2);
        self.lengthen(engine, quick);
    }

    /// Follows the lines a turn at a time, since a reason needs both.
    pub(crate) fn lengthen(&mut self, engine: &mut Engine, slice: Slice) {
        for turns in (1..=TELLING_TURNS).chain([usize::MAX]) {
            for line in self.lines.iter_mut().flatten() {
                line.extend(turns, engine, slice);
            }
            if self.turns_followed() < turns {
                return;
            }
        }
    }

    /// Whether longer lines might give a reason, or a more telling one.
    pub(crate) fn wants_longer_lines(&self) -> bool {
        let is_deep = || self.explanation().is_some_and(|it| it.reason == Reason::Deep);
        self.turns_followed() < 3 || self.turns_followed() < usize::MAX && is_deep()
    }

    pub(crate) fn verdict(&self) -> Verdict {
        let Move { side, pit, .. } = self.played;
        match (self.margins(), self.explanation()) {
            _ if self.root.candidates().len() == 1 => Verdict::Forced,
            (Some((best, kept)), explanation) if best == kept || explanation.is_some() => {
                Verdict::Proven(Judgement { side, pit, best, kept, explanation })
            }
            _ => {
                let best = margins::of_position(&self.root).best_guess();
                Verdict::Estimated(Estimate(best - self.after().best_guess()))
            }
        }
    }

    pub(crate) fn setback(&self) -> Option<(Setback, Vec<Pit>)> {
        let [played, better] = self.lines.as_ref()?;
        let (setback, line) = setback(played.moves(), better.moves(), self.explanation()?.reason)?;
        Some((setback, pits(line)))
    }

    /// Whether every other move is proven worse than the one played.
    pub(crate) fn is_only_best(&self) -> bool {
        let mut others = self.root.candidates().iter().filter(|it| it.pit != self.played.pit);
        others.all(|it| it.high < self.root.assured())
    }

    /// Looks for all the best pits, as far as is quick.
    pub(crate) fn find_equals(&mut self, engine: &mut Engine) {
        let quick = Slice::part(engine, QUICK_PARTS);
        _ = self.root.prove(quick.solver(engine), Goal::AllBest);
    }

    fn turns_followed(&self) -> usize {
        self.lines.iter().flatten().map(Continuation::turns).min().unwrap_or(usize::MAX)
    }

    fn best_moves(&self) -> Vec<Move> {
        let is_best =
            |pit: Pit| self.root.candidate(pit).map(|it| it.low) == Some(self.root.assured());
        self.played.before.moves_by(self.variant).filter(|it| is_best(it.pit)).collect()
    }

    fn explanation(&self) -> Option<Explanation> {
        let [played, better] = self.lines.as_ref()?;
        let (best, kept) = self.margins()?;
        let found = contrast(played.moves(), better.moves(), best - kept, self.variant);
        let first = found.better.first()?.pit;
        let others = self.best_moves().into_iter().map(|it| it.pit).filter(|&pit| pit != first);
        let first_turn =
            |line: &[Move]| line.iter().take_while(|it| it.side == self.played.side).count();
        Some(Explanation {
            reason: found.reason,
            is_mostly_later: found.is_mostly_later,
            better: std::iter::once(first).chain(others).collect(),
            played_line: pits(found.played),
            better_line: pits(found.better),
            played_moves: first_turn(found.played),
            better_moves: first_turn(found.better),
        })
    }
}

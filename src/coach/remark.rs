//! Builds the coach's remark on a turn, and the picture that illustrates it.

use serde::{Deserialize, Serialize};

use super::{
    idea::Idea,
    picture::{Figure, Picture, Tone},
    reason::Reason,
    turn::{
        PileCapture, Turn, biggest_capture_turn, blocked_relay, pits, spoiled_free_turns, turns,
    },
};
use crate::rules::{Event, Game, Hole, Move, Pit, Position, Side, Variant};

/// One comment by the coach on a turn: the data for a sentence, the board to show, and the drawing
/// on that board. A page takes all three from one remark, so that they cannot disagree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub side: Side,
    pub pit: Pit,
    /// Whether `pit` earns a free turn.
    pub goes_again: bool,
    pub reason: Reason,
    /// `Good` if the turn achieves what the reason describes, and `Bad` if it fails to.
    pub tone: Tone,
    /// The moves to play before the picture is drawn.
    pub lead_in: Vec<Pit>,
    pub picture: Picture,
}

impl Remark {
    /// Creates a remark that praises the first turn of `good`, drawn on the board before that turn.
    /// `bad` is the line of a worse move, or empty. Both lines end with the turn in which the
    /// reason becomes visible.
    pub(super) fn for_good_turn(
        reason: Reason,
        good: &[Move],
        bad: &[Move],
        variant: Variant,
    ) -> Self {
        let first = good[0];
        let good_turns = turns(good);
        let mut picture = Picture::on(first.before);
        let Some(&turn) = good_turns.first() else {
            picture.add_run(if reason == Reason::Run { good } else { &good[..1] }, Tone::Good);
            return Self::of(&first, reason, Tone::Good, picture);
        };
        match reason {
            Reason::FreeTurn | Reason::Run | Reason::RunInOrder => {
                picture.add_run(turn.moves, Tone::Good);
            }
            _ => picture.add_turn(turn.moves, Tone::Good),
        }
        let capture_by = |side, position: Position| {
            biggest_capture_turn(&position.with_mover(side), variant).unwrap_or_default()
        };
        // A ring round a pit would be confusing if its pile has not built up yet.
        let pile_exists = |capture: &Move| {
            PileCapture::of(capture)
                .is_some_and(|it| first.before.seeds(Hole::Pit(!capture.side, it.pile)) > 1)
        };
        match reason {
            Reason::Threatens | Reason::Aims => {
                if let Some(capture) = capture_by(first.side, turn.last.after).last() {
                    picture.ring_captured_pile(capture, Tone::Good);
                }
            }
            Reason::CapturesLater if pile_exists(&good[good.len() - 1]) => {
                picture.ring_captured_pile(&good[good.len() - 1], Tone::Good);
            }
            Reason::RunLater | Reason::RelaysLater => {
                if let Some(pit) = good_turns.get(2).and_then(|&next| pit_set_up(turn, next)) {
                    picture.add(Figure::Ring(pit), Tone::Good);
                }
            }
            Reason::Rescues | Reason::Guards => {
                picture.add_turn(&capture_by(!first.side, first.before), Tone::Bad)
            }
            Reason::DeniesCapture | Reason::DeniesCaptureLater => {
                if let Some(capture) = bad.last().filter(|it| pile_exists(it)) {
                    picture.ring_captured_pile(capture, Tone::Bad);
                }
            }
            Reason::LeavesNoTarget => {
                let targets = bad.last().and_then(Move::capture).into_iter().flat_map(|it| it.pits);
                for pit in targets.filter(|&pit| first.before.seeds(pit) > 0) {
                    picture.add(Figure::Ring(pit), Tone::Bad);
                }
            }
            Reason::BuildsBigPit => {
                let own = Pit::ALL.into_iter().map(|pit| Hole::Pit(first.side, pit));
                let biggest = own.max_by_key(|&pit| first.after.seeds(pit));
                picture.add(Figure::Ring(biggest.expect("a row has pits")), Tone::Good);
            }
            Reason::Spoils => {
                let taken = turns(bad).get(1).map(|reply| reply.first().pit);
                let threats = spoiled_free_turns(turn, variant);
                if let Some(it) = threats.iter().find(|it| taken.is_none_or(|pit| pit == it.pit)) {
                    picture.add_move(it, Tone::Bad);
                    picture.add(Figure::Ring(Hole::Pit(it.side, it.pit)), Tone::Bad);
                }
            }
            Reason::DeniesRelay => {
                if let Some(it) = blocked_relay(turn, variant) {
                    picture.add(Figure::Ring(Hole::Pit(it.side, it.pit)), Tone::Bad);
                }
            }
            Reason::StaysHome | Reason::FeedsLess => {
                if let Some(feeding) = bad.first() {
                    picture.add_move(feeding, Tone::Bad);
                }
            }
            Reason::Starves => {
                let row = Pit::ALL.map(|pit| Hole::Pit(!first.side, pit));
                for hole in row.into_iter().filter(|&hole| first.before.seeds(hole) > 0) {
                    picture.add(Figure::Ring(hole), Tone::Good);
                }
            }
            _ => {}
        }
        Self::of(&first, reason, Tone::Good, picture)
    }

    /// Creates a remark that criticises the first turn of `bad`, without naming the better move.
    ///
    /// If the turn allows a strong reply, the picture shows that reply on the board where the
    /// opponent plays it. If the turn misses something, the picture is on the board before the
    /// turn.
    pub(super) fn for_bad_turn(reason: Reason, bad: &[Move], good: &[Move]) -> Self {
        let Some(&reply) = turns(bad).last().filter(|_| reason.is_defence()) else {
            let mut picture = Picture::on(bad[0].before);
            picture.add_move(&bad[0], Tone::Bad);
            if reason.is_capture() {
                picture.ring_captured_pile(&good[good.len() - 1], Tone::Good);
            }
            return Self::of(&bad[0], reason, Tone::Bad, picture);
        };
        let mut picture = Picture::on(reply.first().before);
        match reason.idea() {
            Some(Idea::SpoilTheirFreeTurn) => picture.add_run(reply.moves, Tone::Bad),
            _ => picture.add_turn(reply.moves, Tone::Bad),
        }
        let lead_in = pits(&bad[..bad.len() - reply.moves.len()]);
        Self { lead_in, ..Self::of(&bad[0], reason, Tone::Bad, picture) }
    }

    /// Points out the free turn that is easiest to count, if `played` passed one up.
    pub(crate) fn on_missed_free_turn(played: &Move, variant: Variant) -> Option<Self> {
        let free_turns = played.before.moves_by(variant).filter(Move::goes_again);
        let easiest = free_turns.min_by_key(|it| (it.is_relay(), it.path().count()))?;
        let reason = if easiest.is_relay() { Reason::RelaysHome } else { Reason::FreeTurn };
        (!played.goes_again()).then(|| Self::for_good_turn(reason, &[easiest], &[], variant))
    }

    /// Returns the game whose final position the picture belongs on. `before` must end just before
    /// the turn that the remark is about.
    pub fn game_to_show(&self, before: &Game) -> Game {
        before.then(&self.lead_in)
    }

    pub(super) fn of(played: &Move, reason: Reason, tone: Tone, picture: Picture) -> Self {
        let Move { side, pit, .. } = *played;
        let goes_again = played.goes_again();
        Self { side, pit, goes_again, reason, tone, lead_in: Vec::new(), picture }
    }
}

/// Returns the first of the mover's pits that gains seeds in `turn` and is picked up in the mover's
/// `next` turn.
fn pit_set_up(turn: Turn, next: Turn) -> Option<Hole> {
    let side = turn.last.side;
    let lifts = |played: &Move| {
        let relays = played.events().filter_map(|event| match event {
            Event::Relay { from, .. } => Some(from),
            _ => None,
        });
        Vec::from_iter([Hole::Pit(side, played.pit)].into_iter().chain(relays))
    };
    let has_grown = |&hole: &Hole| {
        matches!(hole, Hole::Pit(owner, _) if owner == side)
            && turn.last.after.seeds(hole) > turn.first().before.seeds(hole)
    };
    next.moves.iter().flat_map(lifts).find(has_grown)
}

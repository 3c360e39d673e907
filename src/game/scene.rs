//! Where each seed lies, and the frames that carry the seeds through a move.
//!
//! Frames are a plan for drawing, made from a move's events. Dropping them loses nothing.

use std::mem;

use crate::rules::{Event, Game, Hole, Move, Pit, Position, Side};

/// A seed keeps its slot for as long as it stays in its hole, or in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub hole: Hole,
    pub slot: u8,
    /// Whether it is in the hand, above the hole.
    pub is_held: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The seeds that lie in each hole or are flying to it, each known by a number.
    piles: [Vec<u8>; 14],
    hand: Vec<u8>,
    hand_is_over: Hole,
    /// The number shown at each hole. A seed in the air is counted in none.
    pub counts: [u8; 14],
    /// The event that is being shown.
    pub cue: Option<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub scene: Scene,
    /// How long it takes, in hundredths of the time between two seeds of a plain move.
    pub length: u32,
}

const DROP: u32 = 100;
const LIFT: u32 = 130;
const REMARK: u32 = 330;
const CARRY: u32 = 220;

/// A relay gathers speed from lift to lift, down to this part of the usual time, in hundredths.
const FASTEST: u32 = 25;

impl Scene {
    /// Any counts, even those of a board that is still being typed in.
    pub fn set_out(counts: [u8; 14]) -> Self {
        let mut seeds = 0..Position::MAX_SEEDS;
        let piles = counts.map(|count| seeds.by_ref().take(count.into()).collect());
        Self { piles, hand: Vec::new(), hand_is_over: Hole::Store(Side::South), counts, cue: None }
    }

    /// The board after a game's moves, with every seed where it fell.
    pub fn of(game: &Game) -> Self {
        let mut scene = Self::set_out(game.start().holes());
        for played in game.history() {
            scene.play(&played, &mut |_, _| {});
        }
        scene
    }

    /// Each seed's place, by its number.
    pub fn places(&self) -> Vec<Place> {
        let total = self.piles.iter().map(Vec::len).sum::<usize>() + self.hand.len();
        let mut places = vec![Place { hole: self.hand_is_over, slot: 0, is_held: true }; total];
        let piles = Hole::all().zip(&self.piles).map(|(hole, pile)| (hole, pile, false));
        for (hole, pile, is_held) in piles.chain([(self.hand_is_over, &self.hand, true)]) {
            for (slot, &seed) in (0..).zip(pile) {
                places[usize::from(seed)] = Place { hole, slot, is_held };
            }
        }
        places
    }

    /// The frames from this scene to the one after `played`, which is the last of them.
    pub fn frames(&self, played: &Move) -> Vec<Frame> {
        let mut frames = Vec::new();
        let mut show = |scene: &Self, length| frames.push(Frame { scene: scene.clone(), length });
        self.clone().play(played, &mut show);
        frames
    }

    fn play(&mut self, played: &Move, show: &mut dyn FnMut(&Self, u32)) {
        self.lift(Hole::Pit(played.side, played.pit));
        show(self, LIFT);
        let mut pace = 100;
        for event in played.events() {
            self.cue = Some(event);
            match event {
                Event::Sow { to, .. } => {
                    self.hand_is_over = to;
                    self.piles[to.index()].extend(self.hand.pop());
                    show(self, DROP * pace / 100);
                    self.counts[to.index()] += 1;
                }
                Event::Relay { from, .. } => {
                    pace = (pace * 4 / 5).max(FASTEST);
                    show(self, DROP * pace / 100);
                    self.lift(from);
                    show(self, LIFT * pace / 100);
                }
                Event::FreeTurn(_) | Event::EmptyLanding { .. } => show(self, REMARK),
                Event::Capture { side, pit, .. } => {
                    self.gather(
                        &[Hole::Pit(!side, pit.across()), Hole::Pit(side, pit)],
                        side,
                        show,
                    );
                }
                Event::Sweep { side, .. } => {
                    self.gather(&Pit::ALL.map(|pit| Hole::Pit(side, pit)), side, show);
                }
            }
        }
        self.cue = None;
        show(self, 0);
    }

    fn lift(&mut self, hole: Hole) {
        self.hand = mem::take(&mut self.piles[hole.index()]);
        self.hand_is_over = hole;
        self.counts[hole.index()] = 0;
    }

    /// Points out `pits`, then carries their seeds to `side`'s store.
    fn gather(&mut self, pits: &[Hole], side: Side, show: &mut dyn FnMut(&Self, u32)) {
        show(self, REMARK);
        let store = Hole::Store(side).index();
        for pit in pits {
            let seeds = mem::take(&mut self.piles[pit.index()]);
            self.piles[store].extend(seeds);
            self.counts[pit.index()] = 0;
        }
        show(self, CARRY);
        self.counts[store] = self.piles[store].len() as u8;
    }
}

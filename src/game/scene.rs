//! Where each seed is drawn, and the animation frames of a move.
//!
//! Frames are derived from a move's events and are used only for drawing, so skipping them has no
//! effect on the game.

use std::mem;

use crate::rules::{Event, Game, Hole, Move, Pit, Position, Side};

/// The location of one seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub hole: Hole,
    /// The seed's index in its hole or in the hand. It does not change until the seed leaves.
    pub slot: u8,
    /// Whether the seed is in the sowing hand, which is drawn above `hole`.
    pub is_held: bool,
}

/// The board as it is drawn at one moment: the location of every seed, and the counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The ids of the seeds that are in each hole or are moving to it.
    piles: [Vec<u8>; 14],
    /// The ids of the seeds that have been lifted and not yet sown.
    hand: Vec<u8>,
    hole_under_hand: Hole,
    /// The number shown at each hole. A seed is not counted until it has landed.
    pub counts: [u8; 14],
    /// The event that is being shown.
    pub cue: Option<Event>,
}

/// One step in the animation of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub scene: Scene,
    /// The frame's duration, as a percentage of the usual time between two sown seeds.
    pub duration: u32,
}

// The durations of the kinds of frame, in the unit of `Frame::duration`.
const DROP: u32 = 100;
const LIFT: u32 = 130;
const HIGHLIGHT: u32 = 330;
const COLLECT: u32 = 220;

/// An avalanche speeds up with every lift, until its frames take this percentage of the usual time.
const MIN_TIME_PERCENT: u32 = 25;

impl Scene {
    /// A scene with these counts. They need not be a valid position, as in the board editor.
    pub fn from_counts(counts: [u8; 14]) -> Self {
        let mut seeds = 0..Position::MAX_SEEDS;
        let piles = counts.map(|count| seeds.by_ref().take(count.into()).collect());
        Self {
            piles,
            hand: Vec::new(),
            hole_under_hand: Hole::Store(Side::South),
            counts,
            cue: None,
        }
    }

    /// The scene after a game's moves. They are replayed, so that each seed is where it was sown.
    pub fn of(game: &Game) -> Self {
        let mut scene = Self::from_counts(game.start().holes());
        for played in game.history() {
            scene.play(&played, &mut |_, _| {});
        }
        scene
    }

    /// The place of every seed, indexed by its id.
    pub fn places(&self) -> Vec<Place> {
        let total = self.piles.iter().map(Vec::len).sum::<usize>() + self.hand.len();
        let mut places = vec![Place { hole: self.hole_under_hand, slot: 0, is_held: true }; total];
        let piles = Hole::all().zip(&self.piles).map(|(hole, pile)| (hole, pile, false));
        for (hole, pile, is_held) in piles.chain([(self.hole_under_hand, &self.hand, true)]) {
            for (slot, &seed) in (0..).zip(pile) {
                places[usize::from(seed)] = Place { hole, slot, is_held };
            }
        }
        places
    }

    /// The frames that animate `played` from this scene. The last one shows the position after it.
    pub fn frames(&self, played: &Move) -> Vec<Frame> {
        let mut frames = Vec::new();
        let mut add_frame =
            |scene: &Self, duration| frames.push(Frame { scene: scene.clone(), duration });
        self.clone().play(played, &mut add_frame);
        frames
    }

    /// Applies a move to the scene, and calls `add_frame` with each frame's scene and duration.
    fn play(&mut self, played: &Move, add_frame: &mut dyn FnMut(&Self, u32)) {
        self.lift(Hole::Pit(played.side, played.pit));
        add_frame(self, LIFT);
        let mut time_percent = 100;
        for event in played.events() {
            self.cue = Some(event);
            match event {
                Event::Sow { to, .. } => {
                    self.hole_under_hand = to;
                    self.piles[to.index()].extend(self.hand.pop());
                    add_frame(self, DROP * time_percent / 100);
                    self.counts[to.index()] += 1;
                }
                Event::Relay { from, .. } => {
                    time_percent = (time_percent * 4 / 5).max(MIN_TIME_PERCENT);
                    add_frame(self, DROP * time_percent / 100);
                    self.lift(from);
                    add_frame(self, LIFT * time_percent / 100);
                }
                Event::FreeTurn(_) | Event::EmptyLanding { .. } => add_frame(self, HIGHLIGHT),
                Event::Capture { side, pit, .. } => {
                    self.collect_into_store(
                        &[Hole::Pit(!side, pit.across()), Hole::Pit(side, pit)],
                        side,
                        add_frame,
                    );
                }
                Event::Sweep { side, .. } => {
                    self.collect_into_store(
                        &Pit::ALL.map(|pit| Hole::Pit(side, pit)),
                        side,
                        add_frame,
                    );
                }
            }
        }
        self.cue = None;
        add_frame(self, 0);
    }

    fn lift(&mut self, hole: Hole) {
        self.hand = mem::take(&mut self.piles[hole.index()]);
        self.hole_under_hand = hole;
        self.counts[hole.index()] = 0;
    }

    /// Highlights `pits`, and then moves their seeds to `side`'s store.
    fn collect_into_store(
        &mut self,
        pits: &[Hole],
        side: Side,
        add_frame: &mut dyn FnMut(&Self, u32),
    ) {
        add_frame(self, HIGHLIGHT);
        let store = Hole::Store(side).index();
        for pit in pits {
            let seeds = mem::take(&mut self.piles[pit.index()]);
            self.piles[store].extend(seeds);
            self.counts[pit.index()] = 0;
        }
        add_frame(self, COLLECT);
        self.counts[store] = self.piles[store].len() as u8;
    }
}

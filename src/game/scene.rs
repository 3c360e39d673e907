//! Where each seed is drawn, and the animation frames of a move.
//!
//! Frames are derived from a move's events and are used only for drawing, so skipping them has no
//! effect on the game.

use std::mem;

use super::sound::Sound;
use crate::rules::{Event, Game, Hole, Move, Position, Side, Transfer};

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

/// A word or a number that flashes on the board when a move wins something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flourish {
    FreeTurn(Side),
    /// This side's last seed has landed in this pit, and is about to capture.
    Capture(Side, Hole),
    /// The same, when it is about to capture several pits in a row.
    Chain(Side, Hole),
    /// This side is about to sweep up its row.
    Sweep(Side),
    /// This many captured or swept seeds have landed in this side's store.
    Gain(Side, u8),
}

impl Flourish {
    /// The side that is winning something.
    pub fn side(self) -> Side {
        let (Self::FreeTurn(side)
        | Self::Capture(side, _)
        | Self::Chain(side, _)
        | Self::Sweep(side)
        | Self::Gain(side, _)) = self;
        side
    }
}

/// One step in the animation of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub scene: Scene,
    /// The frame's duration, as a percentage of the usual time between two sown seeds.
    pub duration: u32,
    /// The sounds to play as the frame begins.
    pub sounds: Vec<Sound>,
    /// The move's latest flourish, up to this frame.
    pub flourish: Option<Flourish>,
}

/// What [`Scene::play`] reports as it goes through a move.
enum Step {
    /// The scene is shown for this long.
    Show(u32),
    Sound(Sound),
    Flourish(Flourish),
}

// The durations of the kinds of frame, in the unit of `Frame::duration`.
const DROP: u32 = 100;
const LIFT: u32 = 130;
const PAUSE: u32 = 200;
const FLIGHT: u32 = 190;
/// A pile takes this much longer to fly and to settle for each of its seeds, up to [`LARGE_PILE`].
const PER_SEED: u32 = 8;
const LARGE_PILE: u8 = 15;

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
        let (mut frames, mut sounds, mut flourish) = (Vec::new(), Vec::new(), None);
        self.clone().play(played, &mut |scene, step| match step {
            Step::Show(duration) => {
                let sounds = mem::take(&mut sounds);
                frames.push(Frame { scene: scene.clone(), duration, sounds, flourish });
            }
            Step::Sound(sound) => sounds.push(sound),
            Step::Flourish(latest) => flourish = Some(latest),
        });
        frames
    }

    /// Applies a move to the scene, and reports each step of its animation.
    fn play(&mut self, played: &Move, report: &mut dyn FnMut(&Self, Step)) {
        self.lift(&[Hole::Pit(played.side, played.pit)], report);
        report(self, Step::Show(LIFT));
        let mut time_percent = 100;
        for event in played.events() {
            self.cue = Some(event);
            match event {
                Event::Sow { to, .. } => {
                    self.hole_under_hand = to;
                    self.piles[to.index()].extend(self.hand.pop());
                    report(self, Step::Show(DROP * time_percent / 100));
                    report(self, Step::Sound(Sound::Drop { to, onto: self.counts[to.index()] }));
                    self.counts[to.index()] += 1;
                }
                Event::Relay { from, .. } => {
                    time_percent = (time_percent * 4 / 5).max(MIN_TIME_PERCENT);
                    report(self, Step::Show(DROP * time_percent / 100));
                    self.lift(&[from], report);
                    report(self, Step::Show(LIFT * time_percent / 100));
                }
                Event::FreeTurn(side) => {
                    report(self, Step::Sound(Sound::FreeTurn));
                    report(self, Step::Flourish(Flourish::FreeTurn(side)));
                    // The flourish outlasts the move, so the player need not wait for it.
                    report(self, Step::Show(DROP));
                }
                Event::Skip(hole) => {
                    self.hole_under_hand = hole;
                    report(self, Step::Show(PAUSE + LIFT));
                }
                Event::EmptyLanding { .. } => report(self, Step::Show(PAUSE + LIFT)),
                Event::GrandSlam(_) => report(self, Step::Show(2 * PAUSE + LIFT)),
                Event::Capture { seeds, .. } | Event::Take { seeds, .. } => {
                    let flourish =
                        if played.takes_a_chain() { Flourish::Chain } else { Flourish::Capture };
                    report(self, Step::Sound(Sound::Knock));
                    report(self, Step::Flourish(flourish(played.side, self.hole_under_hand)));
                    self.carry_home(event, Sound::Capture(seeds), report);
                }
                Event::Sweep { seeds: 0, .. } => {}
                Event::Sweep { side, seeds } => {
                    report(self, Step::Flourish(Flourish::Sweep(side)));
                    self.carry_home(event, Sound::Sweep(seeds), report);
                }
            }
        }
        self.cue = None;
        report(self, Step::Show(0));
    }

    /// Gathers the seeds of these holes in the hand, above the middle one.
    fn lift(&mut self, holes: &[Hole], report: &mut dyn FnMut(&Self, Step)) {
        for hole in holes {
            self.hand.append(&mut self.piles[hole.index()]);
            self.counts[hole.index()] = 0;
        }
        self.hole_under_hand = holes[holes.len() / 2];
        report(self, Step::Sound(Sound::Lift(self.hand.len() as u8)));
    }

    /// Pauses on the pits that `event` empties, lifts their seeds, and flies them to the store.
    fn carry_home(&mut self, event: Event, landing: Sound, report: &mut dyn FnMut(&Self, Step)) {
        let Some(Transfer { pits, to: side, seeds }) = event.transfer() else { return };
        report(self, Step::Show(PAUSE));
        self.lift(&pits, report);
        report(self, Step::Show(LIFT));

        let extra_time = PER_SEED * u32::from(seeds.min(LARGE_PILE));
        let store = Hole::Store(side).index();
        self.piles[store].append(&mut self.hand);
        report(self, Step::Show(FLIGHT + extra_time));

        self.counts[store] += seeds;
        report(self, Step::Sound(landing));
        report(self, Step::Flourish(Flourish::Gain(side, seeds)));
        report(self, Step::Show(DROP + extra_time));
    }
}

//! Where each seed lies, and the frames that carry the seeds through a move.
//!
//! Frames are a plan for drawing, made from a move's events. Dropping them loses nothing.

use crate::rules::{Event, Game, Hole, Move, Pit, Position, Side};

/// A seed keeps its slot for as long as it stays in its hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub hole: Hole,
    pub slot: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// Where each seed is, or is flying to.
    pub seeds: Vec<Place>,
    /// The number shown at each hole. A seed in the air is counted in none.
    pub counts: [u8; 14],
    /// The event that is being shown.
    pub cue: Option<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub scene: Scene,
    /// How long it stays, where seeds leave one beat apart and fly for [`FLIGHT_BEATS`].
    pub beats: u32,
}

pub const FLIGHT_BEATS: u32 = 2;

impl Scene {
    fn set_out(position: &Position) -> Self {
        let slots = |hole| (0..position.seeds(hole)).map(move |slot| Place { hole, slot });
        Self { seeds: Hole::all().flat_map(slots).collect(), counts: position.holes(), cue: None }
    }

    /// The board after a game's moves, with every seed where it fell.
    pub fn of(game: &Game) -> Self {
        let mut scene = Self::set_out(&game.start());
        game.history().for_each(|played| scene.play(&played, &mut |_, _| {}));
        scene
    }

    /// The frames from this scene to the one after `played`, which is the last of them.
    pub fn frames(&self, played: &Move) -> Vec<Frame> {
        let mut frames = Vec::new();
        let mut show = |scene: &Self, beats| frames.push(Frame { scene: scene.clone(), beats });
        self.clone().play(played, &mut show);
        frames
    }

    fn play(&mut self, played: &Move, show: &mut dyn FnMut(&Self, u32)) {
        let from = Hole::Pit(played.side, played.pit);
        let mut hand = self.seeds_in(from);
        let mut flying = Vec::new();
        for event in played.events() {
            if !matches!(event, Event::Sow { .. }) {
                self.land_all(&mut flying, show);
            }
            self.cue = Some(event);
            match event {
                Event::Sow { to, .. } => {
                    let seed = hand.pop().into_iter().collect();
                    self.launch(seed, to, &mut flying, show);
                }
                Event::Relay { from, .. } => hand = self.seeds_in(from),
                Event::FreeTurn(_) | Event::EmptyLanding { .. } => show(self, 3),
                Event::Capture { side, pit, .. } => {
                    show(self, 4);
                    for hole in [Hole::Pit(!side, pit.across()), Hole::Pit(side, pit)] {
                        self.launch(self.seeds_in(hole), Hole::Store(side), &mut flying, show);
                    }
                }
                Event::Sweep { side, .. } => self.sweep(side, &mut flying, show),
            }
        }
        self.land_all(&mut flying, show);
        self.cue = None;
        show(self, 0);
    }

    fn sweep(
        &mut self,
        side: Side,
        flying: &mut Vec<(Hole, u8)>,
        show: &mut dyn FnMut(&Self, u32),
    ) {
        show(self, 4);
        for pit in Pit::ALL.into_iter().rev() {
            self.launch(self.seeds_in(Hole::Pit(side, pit)), Hole::Store(side), flying, show);
        }
    }

    /// The seeds in a hole, by slot.
    fn seeds_in(&self, hole: Hole) -> Vec<usize> {
        let at = |slot| self.seeds.iter().position(|&place| place == Place { hole, slot });
        (0..Position::MAX_SEEDS).filter_map(at).take(self.counts[hole.index()].into()).collect()
    }

    /// Sends seeds on their way for one beat, as those sent [`FLIGHT_BEATS`] earlier land.
    fn launch(
        &mut self,
        seeds: Vec<usize>,
        hole: Hole,
        flying: &mut Vec<(Hole, u8)>,
        show: &mut dyn FnMut(&Self, u32),
    ) {
        if seeds.is_empty() {
            return;
        }
        if flying.len() == FLIGHT_BEATS as usize {
            self.land(flying.remove(0));
        }
        flying.push((hole, seeds.len() as u8));
        for seed in seeds {
            self.counts[self.seeds[seed].hole.index()] -= 1;
            let is_free =
                |&place: &Place| place == self.seeds[seed] || !self.seeds.contains(&place);
            if let Some(free) =
                (0..Position::MAX_SEEDS).map(|slot| Place { hole, slot }).find(is_free)
            {
                self.seeds[seed] = free;
            }
        }
        show(self, 1);
    }

    fn land_all(&mut self, flying: &mut Vec<(Hole, u8)>, show: &mut dyn FnMut(&Self, u32)) {
        if flying.len() == 1 {
            show(self, FLIGHT_BEATS - 1);
        }
        while !flying.is_empty() {
            self.land(flying.remove(0));
            show(self, u32::from(!flying.is_empty()));
        }
    }

    fn land(&mut self, (hole, seeds): (Hole, u8)) {
        self.counts[hole.index()] += seeds;
    }
}

/// The moves of the latest turn: the last one, and the free turns that led to it.
pub fn last_turn(game: &Game) -> Vec<Move> {
    let mut turn: Vec<Move> = Vec::new();
    for played in game.history() {
        turn.retain(|earlier| earlier.side == played.side);
        turn.push(played);
    }
    turn
}

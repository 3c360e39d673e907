//! Shows a game's new moves seed by seed, from their events. The game itself has already moved on.
//!
//! It keeps no time. Each call says how long to wait before [`Animation::advance`] is due.

use std::collections::VecDeque;

use super::{
    scene::{Frame, Scene},
    settings::Speed,
};
use crate::rules::{Event, Game, Move, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// The milliseconds from one seed to the next. At zero nothing flies.
    pub beat: u32,
    /// The milliseconds between two moves.
    pub pause: u32,
    pub has_sound: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    pub event: Event,
    /// In milliseconds.
    pub delay: u32,
}

/// What the page must do after a change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cue {
    pub sounds: Vec<Sound>,
    /// The milliseconds until the next change, if one is to come.
    pub wait: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Animation {
    /// The game up to the last move that has been shown in full.
    pub shown: Game,
    pub scene: Scene,
    /// The milliseconds that the seeds have to reach their places in the scene.
    pub flight: u32,
    /// The move being shown.
    pub sowing: Option<Move>,
    frames: VecDeque<Frame>,
    /// That of the move being shown.
    beat: u32,
    is_pausing: bool,
    /// The side whose turn is being skipped through.
    hurried: Option<Side>,
}

impl Animation {
    /// The game as it stands. Seeds that were elsewhere glide to their places.
    pub fn at_rest(game: Game, pace: Pace) -> Self {
        Self {
            scene: Scene::of(&game),
            shown: game,
            flight: 2 * pace.beat,
            sowing: None,
            frames: VecDeque::new(),
            beat: 0,
            is_pausing: false,
            hurried: None,
        }
    }

    /// Call when the game has changed. Moves that were added are played through, and any other
    /// change is a jump. `None` if the wait that is under way stands.
    pub fn follow(&mut self, game: &Game, pace: Pace) -> Option<Cue> {
        let is_busy = self.sowing.is_some() || self.is_pausing;
        (!is_busy || !self.leads_to(game)).then(|| self.advance(game, pace))
    }

    /// Whether the game has every move that has been shown, or is being shown.
    fn leads_to(&self, game: &Game) -> bool {
        let next = game.pits().get(self.shown.pits().len());
        game.continues(&self.shown) && self.sowing.is_none_or(|played| next == Some(&played.pit))
    }

    /// Jumps to the game as it stands, and shows the rest of this turn without flights.
    pub fn hurry(&mut self, game: &Game, pace: Pace) {
        let side = self.sowing.map(|played| played.side);
        *self = Self::at_rest(game.clone(), pace);
        self.hurried = side.filter(|_| side == game.position().to_move());
    }

    /// Goes back to where the game had this many moves, to play through the rest.
    pub fn rewind(&mut self, game: &Game, moves: usize, pace: Pace) -> Cue {
        *self = Self::at_rest(game.until(moves), pace);
        Cue { sounds: Vec::new(), wait: self.pause_if_behind(game, pace) }
    }

    /// Shows the next frame that takes any time, or ends the move.
    pub fn advance(&mut self, game: &Game, pace: Pace) -> Cue {
        if !self.leads_to(game) {
            *self = Self::at_rest(game.clone(), pace);
            return Cue::default();
        }
        let mut sounds = Vec::new();
        self.is_pausing = false;
        let Some(played) = self.sowing.or_else(|| self.begin_move(game, pace, &mut sounds)) else {
            return Cue::default();
        };
        while let Some(Frame { scene, length }) = self.frames.pop_front() {
            self.flight = length * self.beat / 100;
            if let Some(event) = scene.cue
                && scene.cue != self.scene.cue
                && pace.has_sound
            {
                // A seed is heard when it lands.
                let delay = if matches!(event, Event::Sow { .. }) { self.flight } else { 0 };
                sounds.push(Sound { event, delay });
            }
            self.scene = scene;
            if self.flight > 0 {
                return Cue { sounds, wait: Some(self.flight) };
            }
        }
        self.shown = self.shown.then(&[played.pit]);
        self.sowing = None;
        if !played.goes_again() {
            self.hurried = None;
        }
        Cue { sounds, wait: self.pause_if_behind(game, pace) }
    }

    fn begin_move(&mut self, game: &Game, pace: Pace, sounds: &mut Vec<Sound>) -> Option<Move> {
        let played = game.history().nth(self.shown.pits().len())?;
        self.sowing = Some(played);
        self.beat = if self.hurried == Some(played.side) { 0 } else { pace.beat };
        self.frames = self.scene.frames(&played).into();
        if self.beat == 0 {
            self.frames.drain(..self.frames.len() - 1);
            if let Some(event) = played.events().last()
                && pace.has_sound
            {
                sounds.push(Sound { event, delay: 0 });
            }
        }
        Some(played)
    }

    fn pause_if_behind(&mut self, game: &Game, pace: Pace) -> Option<u32> {
        self.is_pausing = self.shown != *game;
        self.is_pausing.then(|| self.pause(pace))
    }

    /// How long to rest before the next move.
    pub fn pause(&self, pace: Pace) -> u32 {
        if self.hurried.is_some() { Speed::Instant.pause() } else { pace.pause }
    }
}

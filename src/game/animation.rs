//! Animates a game's new moves seed by seed. The game's state changes at once, and the animation
//! catches up with it.
//!
//! There is no timer here. Each call returns how long the page should wait before it calls
//! [`Animation::advance`].

use std::collections::VecDeque;

use super::{
    scene::{Flourish, Frame, Scene},
    settings::Speed,
    sound::Sound,
};
use crate::rules::{Game, Move, Side};

/// The speed of the animation, and whether it plays sounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// The milliseconds from one seed to the next. At zero, each move is shown instantly.
    pub beat: u32,
    /// The milliseconds between two moves.
    pub pause: u32,
    pub has_sound: bool,
}

/// The sounds that the page must play and the timer that it must set after the animation changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cue {
    pub sounds: Vec<Sound>,
    /// The milliseconds until [`Animation::advance`] is due, or `None` if the animation has ended.
    pub wait: Option<u32>,
}

/// The state of the board on screen, which may be several moves behind the game.
#[derive(Clone, Debug)]
pub struct Animation {
    /// The game up to the last move that has been shown in full.
    pub shown: Game,
    pub scene: Scene,
    /// The milliseconds that the seeds take to move to their places in the scene.
    pub flight_ms: u32,
    /// The move being shown.
    pub sowing: Option<Move>,
    /// The latest move's flourish. It outlasts its move, until the next one begins.
    pub flourish: Option<Flourish>,
    /// The remaining frames of the move being shown.
    frames: VecDeque<Frame>,
    /// The [`Pace::beat`] of the move being shown. It is fixed when that move begins.
    beat: u32,
    /// Whether the animation is in the pause between two moves.
    is_pausing: bool,
    /// The side whose current turn is shown instantly, because the player skipped its animation.
    hurried_side: Option<Side>,
}

impl Animation {
    /// Shows the game's current position, with no move to animate. Any seeds that were drawn
    /// elsewhere glide to their places.
    pub fn at_rest(game: Game, pace: Pace) -> Self {
        Self {
            scene: Scene::of(&game),
            shown: game,
            flight_ms: 2 * pace.beat,
            sowing: None,
            flourish: None,
            frames: VecDeque::new(),
            beat: 0,
            is_pausing: false,
            hurried_side: None,
        }
    }

    /// Call this when the game has changed. New moves are animated, and any other change is shown
    /// at once. Returns `None` if the page should leave its current timer running.
    pub fn follow(&mut self, game: &Game, pace: Pace) -> Option<Cue> {
        let is_busy = self.sowing.is_some() || self.is_pausing;
        (!is_busy || !self.is_prefix_of(game)).then(|| self.advance(game, pace))
    }

    /// Whether `game` contains every move that has been shown or is being shown.
    fn is_prefix_of(&self, game: &Game) -> bool {
        let next = game.pits().get(self.shown.pits().len());
        game.continues(&self.shown) && self.sowing.is_none_or(|played| next == Some(&played.pit))
    }

    /// Jumps to the game's current position. The rest of the same turn will be shown instantly.
    pub fn skip_turn(&mut self, game: &Game, pace: Pace) {
        let side = self.sowing.map(|played| played.side);
        *self = Self::at_rest(game.clone(), pace);
        self.hurried_side = side.filter(|_| side == game.position().to_move());
    }

    /// Ends the move at once if all that is left of it is a flourish. Otherwise returns `None`.
    pub fn skip_flourish(&mut self, game: &Game, pace: Pace) -> Option<Cue> {
        self.sowing.and(self.flourish)?;
        self.keep_only_last_frame();
        let cue = self.advance(game, pace);
        self.flight_ms = pace.beat;
        Some(cue)
    }

    /// Drops the frames before the move's last, which takes over the latest of their sounds.
    fn keep_only_last_frame(&mut self) {
        let sounds = self.frames.iter().map(|it| &it.sounds).rfind(|it| !it.is_empty()).cloned();
        if let Some(last) = self.frames.pop_back() {
            self.frames = vec![Frame { sounds: sounds.unwrap_or_default(), ..last }].into();
        }
    }

    /// Goes back to the position after this many moves, so that the later ones are animated again.
    pub fn rewind(&mut self, game: &Game, moves: usize, pace: Pace) -> Cue {
        *self = Self::at_rest(game.until(moves), pace);
        Cue { sounds: Vec::new(), wait: self.pause_if_behind(game, pace) }
    }

    /// Shows the next frame with a non-zero duration, or finishes the move if there is none.
    pub fn advance(&mut self, game: &Game, pace: Pace) -> Cue {
        if !self.is_prefix_of(game) {
            *self = Self::at_rest(game.clone(), pace);
            return Cue::default();
        }
        let mut sounds = Vec::new();
        self.is_pausing = false;
        let Some(played) = self.sowing.or_else(|| self.begin_move(game, pace)) else {
            return Cue::default();
        };
        while let Some(frame) = self.frames.pop_front() {
            self.flight_ms = frame.duration * self.beat / 100;
            self.scene = frame.scene;
            self.flourish = frame.flourish;
            if pace.has_sound {
                sounds.extend(frame.sounds);
            }
            if self.flight_ms > 0 {
                return Cue { sounds, wait: Some(self.flight_ms) };
            }
        }
        self.shown = self.shown.then(&[played.pit]);
        self.sowing = None;
        if !played.goes_again() {
            self.hurried_side = None;
        }
        Cue { sounds, wait: self.pause_if_behind(game, pace) }
    }

    fn begin_move(&mut self, game: &Game, pace: Pace) -> Option<Move> {
        let played = game.history().nth(self.shown.pits().len())?;
        self.sowing = Some(played);
        self.beat = if self.hurried_side == Some(played.side) { 0 } else { pace.beat };
        self.frames = self.scene.frames(&played).into();
        if self.beat == 0 {
            self.keep_only_last_frame();
        }
        Some(played)
    }

    fn pause_if_behind(&mut self, game: &Game, pace: Pace) -> Option<u32> {
        self.is_pausing = self.shown != *game;
        self.is_pausing.then(|| self.pause(pace))
    }

    /// The milliseconds to pause before the next move.
    pub fn pause(&self, pace: Pace) -> u32 {
        if self.hurried_side.is_some() { Speed::Instant.pause() } else { pace.pause }
    }
}

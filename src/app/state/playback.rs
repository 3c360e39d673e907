//! Shows a game's new moves seed by seed, from their events. The game itself has already moved on.

use std::vec;

use leptos::prelude::*;
use mancala::{
    game::{
        scene::{Frame, Scene},
        settings::Speed,
    },
    rules::{Event, Game, Move, Side},
};

use crate::platform::{sound, timer::Timer};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pace {
    /// The milliseconds from one seed to the next. At zero nothing flies.
    pub beat: u32,
    /// The milliseconds between two moves.
    pub pause: u32,
    pub sound: bool,
}

#[derive(Clone, Copy)]
pub struct Playback {
    /// The true state.
    pub game: Memo<Game>,
    /// The game up to the last move that has been shown in full.
    pub shown: RwSignal<Game>,
    pub scene: RwSignal<Scene>,
    /// The milliseconds that the seeds have to reach their places in the scene.
    pub flight: RwSignal<u32>,
    /// The move being shown.
    pub sowing: RwSignal<Option<Move>>,
    /// Whether the board shows the true state, at rest.
    pub is_idle: Memo<bool>,
    /// The side whose turn is being skipped through.
    hurried: StoredValue<Option<Side>>,
    pace: Signal<Pace>,
    timer: Timer,
}

impl Playback {
    /// Plays through every move that is added to `game`, and jumps at any other change.
    pub fn new(game: Memo<Game>, pace: Signal<Pace>) -> Self {
        let start = game.get_untracked();
        let (scene, shown) = (RwSignal::new(Scene::of(&start)), RwSignal::new(start));
        let sowing = RwSignal::new(None);
        let is_idle = Memo::new(move |_| sowing.read().is_none() && *shown.read() == *game.read());
        let (flight, hurried, timer) = (RwSignal::new(0), StoredValue::new(None), Timer::new());
        let playback = Self { game, shown, scene, flight, sowing, is_idle, hurried, pace, timer };
        Effect::watch(move || game.get(), move |game, _, _| playback.follow(game), true);
        playback
    }

    /// The moves that can be played now.
    pub fn moves(self) -> Vec<Move> {
        let game = self.game.read();
        game.position().moves_by(game.variant()).filter(|_| self.is_idle.get()).collect()
    }

    pub fn is_animated(self) -> bool {
        self.pace.get_untracked().beat > 0
    }

    /// Whether what is being shown is long enough to offer a way past it.
    pub fn is_long(self) -> bool {
        let is_relay = |played: Move| played.events().any(|it| matches!(it, Event::Relay { .. }));
        self.sowing.get().is_some_and(is_relay)
    }

    /// How long to rest before the next move.
    pub fn pause(self) -> u32 {
        let is_hurried = self.hurried.get_value().is_some();
        if is_hurried { Speed::Instant.pause() } else { self.pace.get_untracked().pause }
    }

    /// Jumps to the true state.
    pub fn jump(self) {
        self.set_out(self.game.get_untracked());
    }

    /// Jumps to the true state, and shows the rest of this turn without flights.
    pub fn hurry(self) {
        let side = self.sowing.get_untracked().map(|played| played.side);
        self.jump();
        let mover = self.game.read_untracked().position().to_move();
        self.hurried.set_value(side.filter(|_| side == mover));
    }

    /// Goes back to where the game had this many moves, and plays through the rest.
    pub fn replay_from(self, moves: usize) {
        self.set_out(self.game.read_untracked().until(moves));
        self.next_after_a_pause();
    }

    fn set_out(self, game: Game) {
        self.timer.cancel();
        self.hurried.set_value(None);
        self.sowing.set(None);
        self.flight.set(2 * self.pace.get_untracked().beat);
        self.scene.set(Scene::of(&game));
        self.shown.set(game);
    }

    fn follow(self, game: &Game) {
        let (shown, sowing) = (self.shown.get_untracked(), self.sowing.get_untracked());
        let next = game.pits().get(shown.pits().len());
        if !game.continues(&shown) || sowing.is_some_and(|played| next != Some(&played.pit)) {
            self.jump();
        } else if sowing.is_none() && !self.timer.is_set() {
            self.next_move();
        }
    }

    fn next_after_a_pause(self) {
        if !self.is_idle.get_untracked() {
            self.timer.set(self.pause(), move || self.next_move());
        }
    }

    fn next_move(self) {
        let done = self.shown.read_untracked().pits().len();
        let Some(played) = self.game.read_untracked().history().nth(done) else { return };
        let mut pace = self.pace.get_untracked();
        if self.hurried.get_value() == Some(played.side) {
            pace.beat = 0;
        }
        let mut frames = self.scene.read_untracked().frames(&played);
        if pace.beat == 0 {
            frames.drain(..frames.len() - 1);
            played
                .events()
                .last()
                .filter(|_| pace.sound)
                .into_iter()
                .for_each(|it| sound::play(it, 0));
        }
        self.sowing.set(Some(played));
        self.show(played, frames.into_iter(), pace);
    }

    fn show(self, played: Move, mut frames: vec::IntoIter<Frame>, pace: Pace) {
        while let Some(Frame { scene, length }) = frames.next() {
            let time = length * pace.beat / 100;
            let is_new = |event: &Event| Some(*event) != self.scene.read_untracked().cue;
            if let Some(event) = scene.cue.filter(|event| pace.sound && is_new(event)) {
                sound::play(event, if matches!(event, Event::Sow { .. }) { time } else { 0 });
            }
            self.flight.set(time);
            self.scene.set(scene);
            if time > 0 {
                return self.timer.set(time, move || self.show(played, frames, pace));
            }
        }
        let _ = self.shown.write().play(played.pit);
        if !played.goes_again() {
            self.hurried.set_value(None);
        }
        self.sowing.set(None);
        self.next_after_a_pause();
    }
}

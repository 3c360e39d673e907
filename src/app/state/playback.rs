//! Runs the core's [`Animation`] of a game on a timer, plays its sounds, and exposes it as signals.

use leptos::prelude::*;
use mancala::{
    game::{
        animation::{Animation, Cue, Pace},
        scene::{Flourish, Scene},
        turns::last_turn,
    },
    rules::{Game, Move},
};

use crate::platform::{effect, on_start_and_change, sound, timer::Timer};

/// The animated view of a game, which lags behind the game itself while seeds are being sown.
#[derive(Clone, Copy)]
pub struct Playback {
    /// The game's actual state, including moves that have not been animated yet.
    pub game: Memo<Game>,
    /// The game up to the last move whose animation has finished.
    pub shown: Memo<Game>,
    /// The current frame of the animation.
    pub scene: Memo<Scene>,
    /// How long the seeds take to reach their places in the scene.
    pub flight_ms: Signal<u32>,
    /// The move that is being animated.
    pub sowing: Memo<Option<Move>>,
    /// The flourish of that move, or of the last one until the next begins.
    pub flourish: Memo<Option<Flourish>>,
    /// Whether the animation has finished, so that the board shows the actual state.
    pub is_idle: Memo<bool>,
    animation: RwSignal<Animation>,
    pace: Signal<Pace>,
    timer: Timer,
}

impl Playback {
    /// Creates a playback that animates moves added to `game`, and jumps to any other change.
    pub fn new(game: Memo<Game>, pace: Signal<Pace>) -> Self {
        let animation = RwSignal::new(Animation::at_rest(game.get_untracked(), Pace::default()));
        let shown = Memo::new(move |_| animation.read().shown.clone());
        let sowing = Memo::new(move |_| animation.read().sowing);
        let playback = Self {
            game,
            shown,
            scene: Memo::new(move |_| animation.read().scene.clone()),
            flight_ms: Signal::derive(move || animation.read().flight_ms),
            sowing,
            flourish: Memo::new(move |_| animation.read().flourish),
            is_idle: Memo::new(move |_| sowing.read().is_none() && *shown.read() == *game.read()),
            animation,
            pace,
            timer: Timer::new(),
        };
        on_start_and_change(move || game.get(), move || playback.follow());
        playback
    }

    /// Returns the legal moves, or none while an animation is running.
    pub fn legal_moves(self) -> Vec<Move> {
        if self.is_idle.get() { self.game.read().legal_moves().collect() } else { Vec::new() }
    }

    /// The game as far as the onlooker knows it. A move is known once its flourish has begun.
    pub fn revealed(self) -> Game {
        match self.sowing.get().filter(|_| self.flourish.read().is_some()) {
            Some(played) => self.shown.read().then(&[played.pit]),
            None => self.shown.get(),
        }
    }

    pub fn is_animated(self) -> bool {
        self.pace.get().beat > 0
    }

    /// Whether the move being animated sows more than once, which takes long enough to offer a Skip
    /// button.
    pub fn is_long_move(self) -> bool {
        self.sowing.get().is_some_and(|played| played.is_relay())
    }

    /// Returns the milliseconds to wait before the next move.
    pub fn pause_ms(self) -> u32 {
        self.animation.read_untracked().pause(self.pace.get_untracked())
    }

    /// Calls `then` once `is_due` is true and the board has been still for long enough that the
    /// player has seen the last move.
    pub fn after_pause(self, is_due: Signal<bool>, then: Callback<()>) {
        let timer = Timer::new();
        effect(move || match is_due.get() && self.is_idle.get() {
            true => timer.set(self.pause_ms() * 3 / 2, move || _ = then.try_run(())),
            false => timer.cancel(),
        });
    }

    /// Cancels the animation, and shows the actual state.
    pub fn jump(self) {
        self.timer.cancel();
        self.animation
            .set(Animation::at_rest(self.game.get_untracked(), self.pace.get_untracked()));
    }

    /// Runs `go`, which moves to another point in the game, without waiting for the current
    /// animation. A single step forward is animated, and any other change is shown at once.
    pub fn seek(self, is_one_step: bool, go: impl FnOnce()) {
        if is_one_step {
            self.jump();
            go();
        } else {
            go();
            self.jump();
        }
    }

    /// Jumps to the actual state, and shows the rest of this turn without animating the seeds.
    pub fn skip_turn(self) {
        self.timer.cancel();
        let game = self.game.get_untracked();
        self.animation.write().skip_turn(&game, self.pace.get_untracked());
    }

    /// Ends the move at once, if only its flourish is left.
    pub fn skip_flourish(self) {
        // Every press comes here, and writing to the animation would redraw the board.
        if self.is_idle.get_untracked() {
            return;
        }
        let game = self.game.get_untracked();
        let cue = self.animation.write().skip_flourish(&game, self.pace.get_untracked());
        if let Some(cue) = cue {
            self.act_on(cue);
        }
    }

    /// Rewinds the board to the position after this many moves, and animates the rest.
    pub fn replay_from(self, moves: usize) {
        let game = self.game.get_untracked();
        let cue = self.animation.write().rewind(&game, moves, self.pace.get_untracked());
        self.act_on(cue);
    }

    /// Animates the friend's latest turn again, for a player who has just opened the game.
    pub fn replay_last_turn(self) {
        let game = self.game.get_untracked();
        self.replay_from(game.pits().len() - last_turn(game.history()).len());
    }

    fn follow(self) {
        let game = self.game.get_untracked();
        let cue = self.animation.write().follow(&game, self.pace.get_untracked());
        if let Some(cue) = cue {
            self.act_on(cue);
        }
    }

    fn advance(self) {
        let game = self.game.get_untracked();
        let cue = self.animation.write().advance(&game, self.pace.get_untracked());
        self.act_on(cue);
    }

    fn act_on(self, cue: Cue) {
        cue.sounds.into_iter().for_each(sound::play);
        match cue.wait {
            Some(wait) => self.timer.set(wait, move || self.advance()),
            None => self.timer.cancel(),
        }
    }
}

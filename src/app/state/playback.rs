//! Runs the core's [`Animation`] of a game on a timer, with its sounds, and gives it as signals.

use leptos::prelude::*;
use mancala::{
    game::{
        animation::{Animation, Cue, Pace, Sound},
        scene::Scene,
        turns::last_turn,
    },
    rules::{Game, Move},
};

use crate::platform::{sound, timer::Timer};

#[derive(Clone, Copy)]
pub struct Playback {
    /// The true state.
    pub game: Memo<Game>,
    /// The game up to the last move that has been shown in full.
    pub shown: Memo<Game>,
    pub scene: Memo<Scene>,
    /// The milliseconds that the seeds have to reach their places in the scene.
    pub flight: Signal<u32>,
    /// The move being shown.
    pub sowing: Memo<Option<Move>>,
    /// Whether the board shows the true state, at rest.
    pub is_idle: Memo<bool>,
    animation: RwSignal<Animation>,
    pace: Signal<Pace>,
    timer: Timer,
}

impl Playback {
    /// Plays through every move that is added to `game`, and jumps at any other change.
    pub fn new(game: Memo<Game>, pace: Signal<Pace>) -> Self {
        let animation = RwSignal::new(Animation::at_rest(game.get_untracked(), Pace::default()));
        let shown = Memo::new(move |_| animation.read().shown.clone());
        let sowing = Memo::new(move |_| animation.read().sowing);
        let playback = Self {
            game,
            shown,
            scene: Memo::new(move |_| animation.read().scene.clone()),
            flight: Signal::derive(move || animation.read().flight),
            sowing,
            is_idle: Memo::new(move |_| sowing.read().is_none() && *shown.read() == *game.read()),
            animation,
            pace,
            timer: Timer::new(),
        };
        Effect::watch(move || game.get(), move |_, _, _| playback.follow(), true);
        playback
    }

    /// The moves that can be played now.
    pub fn moves(self) -> Vec<Move> {
        if self.is_idle.get() { self.game.read().legal_moves().collect() } else { Vec::new() }
    }

    pub fn is_animated(self) -> bool {
        self.pace.get_untracked().beat > 0
    }

    /// Whether what is being shown is long enough to offer a way past it.
    pub fn is_long(self) -> bool {
        self.sowing.get().is_some_and(|played| played.is_relay())
    }

    /// How long to rest before the next move.
    pub fn pause(self) -> u32 {
        self.animation.read_untracked().pause(self.pace.get_untracked())
    }

    /// Calls `then` once `is_due` holds and the board has rested long enough to be taken in.
    pub fn after_rest(self, is_due: Signal<bool>, then: Callback<()>) {
        let timer = Timer::new();
        Effect::new(move || match is_due.get() && self.is_idle.get() {
            true => timer.set(self.pause() * 3 / 2, move || _ = then.try_run(())),
            false => timer.cancel(),
        });
    }

    /// Jumps to the true state.
    pub fn jump(self) {
        self.timer.cancel();
        self.animation
            .set(Animation::at_rest(self.game.get_untracked(), self.pace.get_untracked()));
    }

    /// Lets `go` move to another place in the game, without waiting for what is being shown. One
    /// step forward is sown, and anything else jumps.
    pub fn seek(self, is_one_step: bool, go: impl FnOnce()) {
        if is_one_step {
            self.jump();
            go();
        } else {
            go();
            self.jump();
        }
    }

    /// Jumps to the true state, and shows the rest of this turn without flights.
    pub fn hurry(self) {
        self.timer.cancel();
        let game = self.game.get_untracked();
        self.animation.write().hurry(&game, self.pace.get_untracked());
    }

    /// Goes back to where the game had this many moves, and plays through the rest.
    pub fn replay_from(self, moves: usize) {
        let game = self.game.get_untracked();
        let cue = self.animation.write().rewind(&game, moves, self.pace.get_untracked());
        self.act_on(cue);
    }

    /// Shows a friend's latest turn again, to a player who has just arrived.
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
        for Sound { event, delay } in cue.sounds {
            sound::play(event, delay);
        }
        match cue.wait {
            Some(wait) => self.timer.set(wait, move || self.advance()),
            None => self.timer.cancel(),
        }
    }
}

//! Shows a game's new moves seed by seed. The game itself has already moved on.

use leptos::prelude::*;
use mancala::{
    game::scene::{FLIGHT_BEATS, Frame, Scene},
    rules::{Event, Game, Move},
};

use super::App;
use crate::{
    platform::{dom, sound},
    reactive::{Timer, effect, memo},
};

#[derive(Clone, Copy)]
pub struct Playback {
    /// The true state.
    pub game: Memo<Game>,
    /// The game up to the last move that has been shown in full.
    pub shown: RwSignal<Game>,
    pub scene: RwSignal<Scene>,
    /// The move being shown.
    pub sowing: RwSignal<Option<Move>>,
    /// Whether the board shows the true state, at rest.
    pub is_idle: Memo<bool>,
    app: App,
    timer: Timer,
}

impl Playback {
    /// Plays through every move that is added to `game`, starting from `shown`.
    pub fn from(shown: Game, game: Memo<Game>) -> Self {
        Self::new(shown, game, usize::MAX)
    }

    pub fn of(game: Memo<Game>) -> Self {
        Self::from(game.get_untracked(), game)
    }

    /// For browsing: plays one move forward, and jumps anywhere further.
    pub fn stepping(game: Memo<Game>) -> Self {
        Self::new(game.get_untracked(), game, 1)
    }

    fn new(shown: Game, game: Memo<Game>, most_behind: usize) -> Self {
        let (scene, shown, sowing) =
            (RwSignal::new(Scene::of(&shown)), RwSignal::new(shown), RwSignal::new(None));
        let is_idle = memo(move || sowing.read().is_none() && *shown.read() == *game.read());
        let playback =
            Self { game, shown, scene, sowing, is_idle, app: App::get(), timer: Timer::new() };
        let mut is_first = true;
        effect(move || {
            let game = game.get();
            untrack(|| playback.follow(game, most_behind, std::mem::take(&mut is_first)));
        });
        playback
    }

    fn follow(self, game: Game, most_behind: usize, is_first: bool) {
        let (shown, sowing) = (self.shown.get(), self.sowing.get());
        let is_on_course = game.continues(&shown)
            && game.pits().len() - shown.pits().len() <= most_behind
            && sowing.is_none_or(|played| game.pits().get(shown.pits().len()) == Some(&played.pit));
        if !is_on_course {
            self.timer.cancel();
            self.sowing.set(None);
            self.scene.set(Scene::of(&game));
            self.shown.set(game);
        } else if is_first {
            self.next_after_a_pause();
        } else if sowing.is_none() {
            self.next_move();
        }
    }

    fn next_after_a_pause(self) {
        self.timer.cancel();
        if !self.is_idle.get_untracked() {
            self.timer.set(untrack(|| self.app.settings()).speed.pause(), move || {
                untrack(|| self.next_move())
            });
        }
    }

    fn next_move(self) {
        let Some(played) = self.game.read().history().nth(self.shown.read().pits().len()) else {
            return;
        };
        let settings = self.app.settings();
        let beat = if dom::prefers_reduced_motion() { 0 } else { settings.speed.beat() };
        let mut frames = self.scene.read().frames(&played);
        if beat == 0 {
            frames.drain(..frames.len() - 1);
            played
                .events()
                .last()
                .into_iter()
                .filter(|_| settings.sound)
                .for_each(|it| sound::play(it, 0));
        }
        self.sowing.set(Some(played));
        self.show(played, frames.into_iter(), beat, settings.sound);
    }

    fn show(
        self,
        played: Move,
        mut frames: std::vec::IntoIter<Frame>,
        beat: u32,
        with_sound: bool,
    ) {
        while let Some(Frame { scene, beats }) = frames.next() {
            if let Some(event) =
                scene.cue.filter(|&it| with_sound && Some(it) != self.scene.read_untracked().cue)
            {
                let is_in_flight = matches!(event, Event::Sow { .. });
                sound::play(event, if is_in_flight { FLIGHT_BEATS * beat } else { 0 });
            }
            self.scene.set(scene);
            if beats * beat > 0 {
                return self
                    .timer
                    .set(beats * beat, move || self.show(played, frames, beat, with_sound));
            }
        }
        let _ = self.shown.write().play(played.pit);
        self.sowing.set(None);
        self.next_after_a_pause();
    }

    /// The moves that can be played now.
    pub fn moves(self) -> Vec<Move> {
        let game = self.game.read();
        game.position().moves(game.rules().capture).filter(|_| self.is_idle.get()).collect()
    }
}

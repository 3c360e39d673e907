//! The text for the people at the table: faces, reactions and the computer's lines.

use super::{opponents, play, players::Players, rules};
use crate::{
    engine::levels::Level,
    game::{chatter::Line, face::Face, session::Session},
    relay::reaction::{Reaction, Refusal, Said},
    rules::Game,
    say,
};

/// The far player's name. The computer goes by the name of its character.
pub fn far_name(session: &Session) -> String {
    let players = play::players_of(session);
    match session.level() {
        Some(level) => opponents::level(level).to_owned(),
        None => players.name(!session.near_side()).to_owned(),
    }
}

/// The line under the far player's name: "Computer · Kalah".
pub fn far_caption(session: &Session) -> String {
    let game = rules::game_name(session.game().variant());
    match session.level() {
        Some(_) => format!("{} · {game}", say!("play-computer")),
        None => game.to_owned(),
    }
}

/// What the computer is saying, if anything, when the board shows this much of the game.
pub fn chatter(session: &Session, shown: &Game) -> Option<String> {
    let level = session.level()?;
    Line::in_game(shown, session.random_seed()).map(|line| line_of(level, line))
}

pub fn line_of(level: Level, Line { moment, number: line }: Line) -> String {
    let moment = moment.word();
    match level {
        Level::Gentle => say!("chatter-gentle", moment, line),
        Level::Beginner => say!("chatter-beginner", moment, line),
        Level::Apprentice => say!("chatter-apprentice", moment, line),
        Level::Classic => say!("chatter-classic", moment, line),
        Level::Strong => say!("chatter-strong", moment, line),
        Level::Expert => say!("chatter-expert", moment, line),
        Level::Master => say!("chatter-master", moment, line),
    }
}

pub fn quote(line: &str) -> String {
    say!("result-quote", line)
}

pub fn face(face: Face) -> &'static str {
    match face {
        Face::Seed => say!("face-seed"),
        Face::Cat => say!("face-cat"),
        Face::Frog => say!("face-frog"),
        Face::Bear => say!("face-bear"),
        Face::Panda => say!("face-panda"),
        Face::Penguin => say!("face-penguin"),
        Face::Lion => say!("face-lion"),
        Face::Robot => say!("face-robot"),
    }
}

pub fn reaction(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Hello => say!("reaction-hello"),
        Reaction::GoodLuck => say!("reaction-good-luck"),
        Reaction::NiceMove => say!("reaction-nice-move"),
        Reaction::Oops => say!("reaction-oops"),
        Reaction::Thanks => say!("reaction-thanks"),
        Reaction::GoodGame => say!("reaction-good-game"),
    }
}

/// A reaction with its sender's name, for a screen reader.
pub fn said(players: &Players, said: Said) -> String {
    say!("reaction-said", name = players.name(said.side), words = reaction(said.reaction))
}

pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::TooSoon => say!("reactions-wait"),
        Refusal::UsedUp => say!("reactions-used-up"),
    }
}

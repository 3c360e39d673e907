//! The text for games by link, and the error messages for bad links and bad pasted text.

use super::{live, notation, paragraph, play, rules, study, translator::isolate_name};
use crate::{
    game::{form::BadGame, session::Session},
    links::{
        BadLink, MAX_LENGTH,
        pasted::{BadPaste, Shown},
    },
    say,
};

/// The title, text and confirming button of the question before a rematch with an unsent result.
pub fn ask_if_sent() -> [&'static str; 3] {
    [say!("links-unsent-ask"), say!("links-unsent-text"), say!("links-unsent-yes")]
}

pub fn open_as(session: &Session) -> String {
    let side = session.near_side();
    match (session.names().of(side), side == session.game().rules().first) {
        ("", true) => say!("side-first").to_owned(),
        ("", false) => say!("side-second").to_owned(),
        (name, true) => say!("side-first-named", name = isolate_name(name)),
        (name, false) => say!("side-second-named", name = isolate_name(name)),
    }
}

pub fn send_prompt(session: &Session) -> &'static str {
    if session.game().pits().is_empty() {
        say!("links-send-invitation")
    } else {
        say!("links-send-turn")
    }
}

/// How a remote game stands, in a few words: for a link to it, a toast, or the tab's title.
pub fn headline(session: &Session) -> String {
    match live::friends_name(session) {
        _ if !session.is_player() => greeting(session),
        _ if session.is_over() => live::rematch(session).unwrap_or_else(|| play::result(session)),
        _ if session.awaits_guest() => say!("row-invitation").to_owned(),
        Some(name) if session.awaits_player() => say!("waiting-named", name),
        None if session.awaits_player() => say!("waiting-unnamed").to_owned(),
        _ if session.local().is_unread => live::friend_accepted(session),
        Some(name) => say!("waiting-for", name),
        None => say!("live-waiting").to_owned(),
    }
}

pub fn more_games(count: usize) -> String {
    say!("waiting-more", count)
}

pub fn greeting(session: &Session) -> String {
    match session.names().of(!session.near_side()) {
        "" => say!("invited").to_owned(),
        name => say!("invited-by", name = isolate_name(name)),
    }
}

/// The rules of this game, whether it has hints, and who starts.
pub fn terms(session: &Session) -> String {
    let rules = rules::unusual_in(session).unwrap_or_else(|| say!("rules-standard").to_owned());
    let terms = if session.allows_hints() {
        say!("terms-hints", rules)
    } else {
        say!("terms-no-hints", rules)
    };
    let starts = session.setup().first == session.near_side();
    paragraph(&[&terms, if starts { say!("terms-you-start") } else { say!("terms-friend-starts") }])
}

/// The texts of the dialog that asks the player to choose between two versions of a game.
pub struct Versions {
    pub cause: String,
    pub ours: String,
    pub theirs: String,
}

pub fn conflict(ours: &Session, theirs: &Session) -> Versions {
    let (our_pits, their_pits) = (ours.game().pits(), theirs.game().pits());
    let first_difference = 1 + our_pits.iter().zip(their_pits).take_while(|(a, b)| a == b).count();
    Versions {
        cause: say!("version-cause", number = first_difference),
        ours: say!("version-here", count = our_pits.len()),
        theirs: say!("version-in-link", count = their_pits.len()),
    }
}

pub fn ignored(parameters: &[String]) -> String {
    let parameters: String = parameters.join("&").chars().take(80).collect();
    say!("links-ignored", parameters)
}

pub fn bad_link_title(cause: &BadLink) -> &'static str {
    match cause {
        BadLink::NoSuchPage(_) => say!("links-not-found"),
        _ => say!("links-broken"),
    }
}

pub fn bad_link(cause: &BadLink) -> String {
    match cause {
        BadLink::TooLong => say!("link-too-long", count = MAX_LENGTH),
        BadLink::NoSuchPage(page) => say!("links-no-such-page", page = page.as_str()),
        BadLink::CutOff => say!("link-cut-off").into(),
        BadLink::Changed => say!("link-changed").into(),
        &BadLink::NotANumber(field) => say!("link-not-a-number", field),
        BadLink::NoSuchDay => say!("link-no-such-day").into(),
        BadLink::NoFairBoards => say!("link-no-fair-board").into(),
        BadLink::NoSuchHeadStart => say!("link-head-start").into(),
        BadLink::NeverPlayed => say!("link-never-played").into(),
        BadLink::GameOver => say!("study-no-puzzle-text").into(),
        BadLink::Game(cause) => bad_game(cause),
    }
}

fn bad_game(cause: &BadGame) -> String {
    say!("cannot-be-read", cause = notation::bad_game(cause))
}

/// A board that lacks a number can look like moves, so the player is told how it was read.
pub fn read_as_moves(count: usize) -> String {
    say!("links-loaded-moves", count)
}

pub fn bad_paste(cause: &BadPaste) -> String {
    let nor_a_game = |cause| say!("paste-nor-a-game", cause = notation::bad_moves(cause));
    match cause {
        BadPaste::Empty => say!("paste-empty").into(),
        BadPaste::NoNumbers => say!("paste-no-numbers").into(),
        BadPaste::NoLink => say!("paste-no-link").into(),
        BadPaste::LinkWithoutGame => say!("paste-no-game").into(),
        BadPaste::BoardOrMoves => say!("paste-board-or-moves").into(),
        BadPaste::OneShort { numbers, as_moves } => {
            paragraph(&[&study::wrong_length(*numbers), &nor_a_game(as_moves)])
        }
        BadPaste::TooManySeeds { seeds, as_moves } => paragraph(&[
            &study::too_many_seeds(*seeds),
            &as_moves.as_ref().map(nor_a_game).unwrap_or_default(),
        ]),
        BadPaste::AlreadyHere(Shown::OwnTurn) => say!("links-own-link").into(),
        BadPaste::AlreadyHere(Shown::FriendsTurn) => say!("paste-friends-link").into(),
        BadPaste::AlreadyHere(Shown::Page) => say!("paste-this-page").into(),
        BadPaste::Unreadable(cause) => bad_link(cause),
    }
}

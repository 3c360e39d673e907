//! Games by link, and what is wrong with a link or with pasted text.

use super::{live, numbers::moves, opponents, rules, study};
use crate::{
    game::{form::BadGame, session::Session},
    links::{
        BadLink, MAX_LENGTH,
        pasted::{BadPaste, Shown},
    },
};

pub const LINK: &str = "Link";
pub const COPY: &str = "Copy link";
pub const COPIED: &str = "Link copied.";
pub const NOT_COPIED: &str = "The browser would not copy it. Select the link and copy it yourself.";
pub const SHARE: &str = "Share";
pub const SHARE_TITLE: &str = "Share a link";
pub const SEND: &str = "Send";
pub const SEND_RESULT: &str = "Send the result, so that your friend sees how it ended.";
pub const REMATCH: &str = "Rematch";
pub const UNSENT: [&str; 3] = [
    "Have you sent the result?",
    "Without it, this game stays unfinished for your friend. You can also send it later, from the \
     history.",
    "Start the rematch",
];
pub const PASTE: &str = "Paste a friend's link";
pub const PASTE_BRIEFLY: &str = "Paste a link";
pub const OPEN: &str = "Open";
pub const PASTE_NOTE: &str = "An app on a phone's home screen keeps its own games, and links may \
    open in the browser instead. Copy the link there, and paste it here.";
pub const HOW_IT_WORKS: &str = "Play your turn, then send the link that appears. Your friend \
    answers with a link in the same way. There is no account: the game lives in the links and in \
    this browser.";
pub const ACCEPT: &str = "Let's play";
pub const OLD_LINK: &str = "That link is from earlier. This is the game as it now stands.";
pub const OWN_LINK: &str = "That is the link that you sent. It is your friend's move.";
pub const ENDED_OTHERWISE: &str =
    "That link's moves differ from this game's, which is finished and stays as it ended.";
pub const KEPT_OURS: &str =
    "Your friend has the other version. Your next link lets them choose this one.";
pub const UNDONE: &str =
    "If you have already sent that turn, send the new one and tell your friend.";
pub const CONFLICT: &str = "Two versions of this game";
pub const KEEP_OURS: &str = "Keep this one";

pub const DELETED: &str = "This game was deleted";
pub const LEAVE_DELETED: &str = "Leave it deleted";
pub const WHOSE_SIDE: &str = "The link can bring it back. Whose side is yours?";

pub fn open_as(session: &Session) -> String {
    let side = session.near_side();
    match (session.names.of(side), side == session.game.rules().first) {
        ("", true) => "I moved first".to_owned(),
        ("", false) => "I moved second".to_owned(),
        (name, true) => format!("I am {name}, who moved first"),
        (name, false) => format!("I am {name}, who moved second"),
    }
}

pub fn copied_text(text: &str) -> String {
    format!("Copied: {text}")
}

pub fn send_prompt(session: &Session) -> &'static str {
    if session.game.pits().is_empty() {
        "Send the invitation. Your friend moves first."
    } else {
        "Send your turn. Your friend sends a link back."
    }
}

pub fn your_move(session: &Session) -> String {
    match session.names.of(!session.near_side()) {
        _ if session.is_over() => live::rematch_with(session),
        "" if session.live.is_some() => "Your move with a friend".to_owned(),
        "" => "Your move by link".to_owned(),
        name => format!("Your move with {name}"),
    }
}

pub fn greeting(session: &Session) -> String {
    match session.names.of(!session.near_side()) {
        "" => "A friend invites you to Mancala".to_owned(),
        name => format!("{name} invites you to Mancala"),
    }
}

pub fn terms(session: &Session) -> String {
    let rules = rules::of_game(session);
    if session.hints_agreed {
        format!("{rules}. Hints are allowed.")
    } else {
        format!("{rules}. No hints.")
    }
}

/// What is said of two versions of one game.
pub struct Versions {
    pub cause: String,
    pub ours: String,
    pub theirs: String,
    pub take_theirs: &'static str,
}

pub fn conflict(ours: &Session, theirs: &Session) -> Versions {
    let (our_pits, their_pits) = (ours.game.pits(), theirs.game.pits());
    let here = format!("Here: {}", moves(our_pits.len()));
    if ours.live.is_some() {
        return Versions {
            cause: live::ELSEWHERE.to_owned(),
            ours: here,
            theirs: live::other_version(ours, theirs),
            take_theirs: live::TAKE_OTHER,
        };
    }
    let first_difference = 1 + our_pits.iter().zip(their_pits).take_while(|(a, b)| a == b).count();
    Versions {
        cause: format!(
            "The link and this browser disagree from move {first_difference}, probably because a \
             move was undone after it was sent. Which should go on?"
        ),
        ours: here,
        theirs: format!("In the link: {}", moves(their_pits.len())),
        take_theirs: "Use the link's",
    }
}

pub fn ignored(parameters: &[String]) -> String {
    let parameters: String = parameters.join("&").chars().take(80).collect();
    format!("This part of the link was not understood, and was left out: {parameters}")
}

pub const NOT_FOUND: &str = "Page not found";
pub const BROKEN: &str = "This link does not work";
pub const UNHARMED: &str = "Your game and your record are as you left them.";
pub const BACK_TO_GAME: &str = "Back to your game";

pub fn no_such_page(page: &str) -> String {
    format!("There is no page called “{page}”.")
}

pub fn bad_link(cause: &BadLink) -> String {
    match cause {
        BadLink::TooLong => format!("It is longer than {MAX_LENGTH} characters."),
        BadLink::CutOff => "The link is cut off. Ask your friend to send all of it again.".into(),
        BadLink::Changed => {
            "The link was changed after it was made. Ask your friend to send it again.".into()
        }
        BadLink::NotANumber(name) => format!("In the link, “{name}” must be a number."),
        BadLink::NoSuchDay => "The calendar has no such day.".into(),
        BadLink::NoFairBoards => opponents::NO_FAIR_BOARDS.into(),
        BadLink::NoSuchHeadStart => "A head start is 2, 4 or 6 seeds.".into(),
        BadLink::NeverPlayed => {
            "The computer would not have played the game in this link. Ask your friend to send it again.".into()
        }
        BadLink::Game(cause) => bad_game(cause),
    }
}

fn bad_game(cause: &BadGame) -> String {
    format!("That cannot be read: {cause}.")
}

/// A board that lacks a number can look like moves, so the player is told how it was read.
pub fn read_as_moves(count: usize) -> String {
    format!("Loaded a game of {}.", moves(count))
}

pub fn bad_paste(cause: &BadPaste) -> String {
    match cause {
        BadPaste::Empty => "There is nothing in the box yet.".into(),
        BadPaste::NoNumbers => "That is not a board, a list of moves or a Mancala link.".into(),
        BadPaste::NoLink => "That is not a Mancala link. Copy the whole address.".into(),
        BadPaste::LinkWithoutGame => "That link holds no game.".into(),
        BadPaste::BoardOrMoves => {
            "Those numbers could be a board or a list of moves. Write moves without spaces, or a \
             board as <6,0,0,…>."
                .into()
        }
        BadPaste::OneShort { numbers, as_moves } => format!(
            "That is {numbers} numbers, and a board needs 14, or 12 without the stores. Nor is it \
             a game: {as_moves}."
        ),
        BadPaste::TooManySeeds { seeds, as_moves } => {
            let as_board = study::too_many_seeds(*seeds);
            match as_moves {
                Some(cause) => format!("{as_board} Nor is it a game: {cause}."),
                None => as_board,
            }
        }
        BadPaste::AlreadyHere(Shown::OwnTurn) => OWN_LINK.into(),
        BadPaste::AlreadyHere(Shown::FriendsTurn) => {
            "That is the link that your friend sent. The board already shows it.".into()
        }
        BadPaste::AlreadyHere(Shown::Page) => "That is the link to this page.".into(),
        BadPaste::Unreadable(cause) => bad_link(cause),
    }
}

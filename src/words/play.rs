//! The text for a game in play: whose move it is, what a move did, and who won.

use super::{
    numbers::{all_of, paragraph},
    opponents,
    players::{Players, Who},
};
use crate::{
    game::{
        kind::Kind, live::series::HOST, names::Names, resignation::Resigned, scene::Flourish,
        session::Session, turns::last_turn,
    },
    rules::{BySide, Ending, Event, Game, Hole, IllegalMove, Landing, Move, Pit, Position, Side},
    say,
};

pub const AT_RISK: &str = "!";
/// A turn with at least this many moves gets a summary, besides the report of its last move.
const LONG_TURN: usize = 3;

/// What a player at one device is called until they give a name.
pub fn player(side: Side) -> &'static str {
    match side {
        Side::South => say!("player-one"),
        Side::North => say!("player-two"),
    }
}

pub fn two_players(names: &Names) -> Players {
    Players::named(BySide::from_fn(|side| name_or_role(names, side, player(side))))
}

/// A player's name. Their role stands in for a missing name, and tells two equal names apart.
fn name_or_role(names: &Names, side: Side, role: &str) -> String {
    match names.of(side) {
        "" => role.to_owned(),
        name if name.eq_ignore_ascii_case(names.of(!side)) => say!("name-with-role", name, role),
        name => name.to_owned(),
    }
}

pub(super) fn remote_name(session: &Session, side: Side) -> String {
    let role = if side == HOST { say!("player-host") } else { say!("player-guest") };
    name_or_role(session.names(), side, role)
}

pub fn against_computer() -> Players {
    Players::you_against(Side::South, say!("play-computer"))
}

/// What the two sides are called in someone else's game against the computer.
pub fn someone_against_computer() -> Players {
    Players::named(BySide {
        south: say!("player-unnamed").to_owned(),
        north: say!("play-computer").to_owned(),
    })
}

pub fn players_of(session: &Session) -> Players {
    match session.kind() {
        Kind::Computer { .. } => against_computer(),
        Kind::SameDevice { names } => two_players(names),
        Kind::Remote(_) if !session.is_player() && !session.awaits_guest() => {
            Players::named(BySide::from_fn(|side| remote_name(session, side)))
        }
        Kind::Remote(remote) => match remote.names.of(!remote.side) {
            "" => Players::you_against(remote.side, say!("play-friend")),
            _ => Players::you_against(remote.side, &remote_name(session, !remote.side)),
        },
    }
}

/// "Your pit 3", "Computer's store".
pub fn place(players: &Players, hole: Hole) -> String {
    match hole {
        Hole::Pit(side, pit) => say!("place-pit", pit, who = players.who(side)),
        Hole::Store(side) => say!("place-store", who = players.who(side)),
    }
}

/// "Your pit 3, 4 seeds".
pub fn hole_label(players: &Players, hole: Hole, count: u8) -> String {
    say!("place-with-seeds", count, place = place(players, hole))
}

pub fn sowing(players: &Players, played: &Move) -> String {
    say!("sowing", who = players.who(played.side), pit = played.pit)
}

/// What is happening during a move, without the pit's number.
pub fn sowing_in_brief(played: &Move, flourish: Option<Flourish>) -> &'static str {
    match (flourish, why_it_ended(played)) {
        (Some(Flourish::Sweep(_) | Flourish::Gain(..)), Some(why)) => why,
        (Some(Flourish::Gain(..)), None) if played.capture().is_some() => say!("cheer-capture"),
        _ if played.skips_its_pit() => say!("event-skip"),
        _ => say!("sowing-in-brief"),
    }
}

/// The rule by which a move ended the game, unless an empty row makes that plain.
pub fn why_it_ended(played: &Move) -> Option<&'static str> {
    match played.ending? {
        Ending::EmptyRow => None,
        Ending::CannotFeed => Some(say!("ending-cannot-feed")),
        Ending::Majority(_) => Some(say!("ending-majority")),
        Ending::Repetition => Some(say!("ending-repetition")),
    }
}

/// A rule that the mover should know of now: the other row must be fed, or a move would end the game
/// by repetition.
fn rule_to_mind(players: &Players, game: &Game) -> Option<String> {
    let position = game.position();
    if Pit::ALL.into_iter().any(|pit| why_not_playable(&position, pit).is_some()) {
        return Some(say!("event-must-feed", who = players.who(position.mover())));
    }
    let may_repeat = game.legal_moves().any(|it| it.ending == Some(Ending::Repetition));
    may_repeat.then(|| say!("event-may-repeat").to_owned())
}

/// The tag on a pit of the mover's that has seeds and yet cannot be played.
pub fn why_not_playable(position: &Position, pit: Pit) -> Option<&'static str> {
    (position.check(pit) == Err(IllegalMove::MustFeed(pit))).then(|| say!("tag-too-short"))
}

/// Describes what a move did. An avalanche move gets one sentence, however many lifts it has.
pub fn report(players: &Players, played: &Move) -> String {
    let (who, pit) = (players.who(played.side), played.pit);
    let lifts = 1 + played.events().filter(|it| matches!(it, Event::Relay { .. })).count();
    let stored = played.path().filter(|&it| it == Hole::Store(played.side)).count();
    let action = match played.landing {
        _ if lifts > 1 && played.goes_again() => {
            say!("played-relay-again", pit, lifts, who, count = stored)
        }
        _ if lifts > 1 => say!("played-relay", pit, lifts, who, count = stored),
        _ if played.goes_again() => say!("played-again", pit, who),
        Landing::Capture { seeds: count, .. } | Landing::Take { seeds: count, .. } => {
            say!("played-capture", pit, count, who)
        }
        Landing::GrandSlam(_) => paragraph(&[&say!("played", pit, who), say!("event-grand-slam")]),
        Landing::Empty(_) => say!("played-no-capture", pit, who),
        Landing::FreeTurn | Landing::Plain => say!("played", pit, who),
    };
    let chain = if played.takes_a_chain() { say!("played-chain") } else { "" };
    let skip = if played.skips_its_pit() { say!("event-skip") } else { "" };
    let ending = match (why_it_ended(played), played.sweep) {
        (Some(why), _) => why.to_owned(),
        (None, Some((side, count @ 1..))) => say!("swept", count, who = players.who(side)),
        (None, _) => String::new(),
    };
    paragraph(&[&action, chain, skip, &ending])
}

/// Describes the latest move. If it ended a long turn, adds how many seeds that turn stored.
pub fn latest(players: &Players, game: &Game) -> Option<String> {
    let turn = last_turn(game.history());
    let Some((first, last)) = turn.first().zip(turn.last()) else {
        return rule_to_mind(players, game);
    };
    let count = last.after.store(last.side) - first.before.store(last.side);
    let is_long = turn.len() >= LONG_TURN && last.after.to_move() == Some(!last.side);
    let summary = is_long.then(|| say!("turn-stored", count, moves = turn.len()));
    let note = summary.or_else(|| rule_to_mind(players, game)).unwrap_or_default();
    Some(paragraph(&[&report(players, last), &note]))
}

/// What the latest move won, or a rule that has just applied. Unlike [`latest`], it names no pit.
pub fn latest_in_brief(players: &Players, game: &Game) -> Option<String> {
    let moves = Vec::from_iter(game.history());
    // The reply comes quickly, so a grand slam is explained for one more move.
    let is_grand_slam = |it: &Move| matches!(it.landing, Landing::GrandSlam(_));
    let had_grand_slam = moves.iter().rev().take(2).any(is_grand_slam);
    let grand_slam = || had_grand_slam.then(|| say!("event-grand-slam").to_owned());
    let brief = rule_to_mind(players, game)
        .or_else(|| turn_in_brief(players, &last_turn(moves.iter().copied())))
        .or_else(grand_slam);
    brief.filter(|_| !game.position().is_over())
}

fn turn_in_brief(players: &Players, turn: &[Move]) -> Option<String> {
    let (first, last) = turn.first().zip(turn.last())?;
    let who = players.who(last.side);
    let stored = last.after.store(last.side) - first.before.store(last.side);
    let is_long = turn.len() >= LONG_TURN || turn.iter().any(Move::is_relay);
    match last.landing {
        _ if last.takes_a_chain() => Some(say!("event-chain", who, count = stored)),
        Landing::Capture { seeds: count, .. } | Landing::Take { seeds: count, .. } => {
            Some(say!("event-captured", who, count))
        }
        Landing::FreeTurn => Some(say!("event-free-turn", who)),
        _ if is_long && stored > 0 => Some(say!("event-stored", who, count = stored)),
        Landing::Empty(_) if who == Who::You => Some(say!("event-no-capture").to_owned()),
        Landing::Plain if last.skips_its_pit() => Some(say!("event-skip").to_owned()),
        Landing::Empty(_) | Landing::GrandSlam(_) | Landing::Plain => None,
    }
}

/// The text shown in place of a move's report when the player skipped to the end after `chosen`
/// moves.
pub fn skipped(game: &Game, chosen: usize) -> String {
    say!("skipped-to-end", score = final_score(&game.until(chosen).position()))
}

/// Whose move it is, or the result.
pub fn turn_or_result(players: &Players, position: &Position) -> String {
    let score = final_score(position);
    match (position.to_move(), winner(players, position)) {
        (Some(side), _) => say!("to-move", who = players.who(side)),
        (None, Some(who)) => say!("status-win", score, who),
        (None, None) => say!("status-draw", score),
    }
}

pub fn resigned(players: &Players, resigned: Resigned) -> String {
    let Some(loser) = resigned.loser() else { return say!("both-resigned").to_owned() };
    match players.who(!loser) {
        Who::You => say!("won-by-resignation", name = players.name(loser)),
        Who::Named(_) => say!("resigned", who = players.who(loser)),
    }
}

/// The result of a game that has just ended, with the score.
pub fn result(session: &Session) -> String {
    let players = players_of(session);
    match session.resigned() {
        Some(who) => resigned(&players, who),
        None => turn_or_result(&players, &session.game().position()),
    }
}

/// The title of the result card, which draws the score itself.
pub fn headline(session: &Session) -> String {
    let players = players_of(session);
    match (session.resigned(), winner(&players, &session.game().position()), session.level()) {
        (Some(who), ..) => resigned(&players, who),
        (None, Some(Who::Named(_)), Some(level)) => {
            say!("headline-win", who = Who::Named(opponents::level(level)))
        }
        (None, Some(who), _) => say!("headline-win", who),
        (None, None, _) => say!("headline-draw").to_owned(),
    }
}

/// The result in the past tense: "Bo won 26–22".
pub fn who_won(players: &Players, position: &Position) -> String {
    let score = final_score(position);
    match winner(players, position) {
        Some(who) => say!("past-win", score, who),
        None => say!("past-draw", score),
    }
}

/// The score, with the winner's store first.
pub(crate) fn final_score(position: &Position) -> String {
    let south = position.store(Side::South);
    let north = position.store(Side::North);
    say!("score", first = south.max(north), last = south.min(north))
}

fn winner<'a>(players: &'a Players, position: &Position) -> Option<Who<'a>> {
    Side::ALL.iter().find(|&&side| position.lead(side) > 0).map(|&side| players.who(side))
}

pub fn decided(players: &Players, side: Side) -> String {
    say!("decided", who = players.who(side))
}

/// The warning about pits that the opponent could capture on their next turn.
pub fn warning(piles: &[Pit]) -> String {
    match piles {
        &[pit] => say!("warning-one", pit),
        _ => say!("warning-several", pits = all_of(piles)),
    }
}

/// Describes the whole board, for a screen reader.
pub fn read_out(players: &Players, position: &Position, near: Side) -> String {
    let row = |side| {
        let counts = position.row(side).map(|it| it.to_string()).join(", ");
        say!("read-out", counts, who = players.who(side), store = position.store(side))
    };
    paragraph(&[&row(near), &row(!near), &turn_or_result(players, position)])
}

/// What a move would do, in a word or two.
pub fn preview_label(played: &Move) -> Option<String> {
    match played.landing {
        Landing::Capture { seeds, .. } | Landing::Take { seeds, .. } => {
            Some(say!("tag-capture", count = seeds))
        }
        _ if played.after.is_over() => Some(say!("tag-ends").to_owned()),
        Landing::FreeTurn => Some(say!("tag-free-turn").to_owned()),
        Landing::Empty(_) => Some(say!("tag-no-capture").to_owned()),
        Landing::GrandSlam(_) => Some(say!("tag-grand-slam").to_owned()),
        Landing::Plain => None,
    }
}

/// The tag that explains a pit that is skipped or not captured, and the pit to show it at.
pub fn event_label(event: Event) -> Option<(Hole, String)> {
    let (hole, label) = match event {
        Event::EmptyLanding { side, pit } => (Hole::Pit(side, pit), say!("tag-no-capture")),
        Event::GrandSlam(pits) => (Hole::Pit(pits.owner, pits.last), say!("tag-grand-slam")),
        Event::Skip(hole) => (hole, say!("tag-skipped")),
        _ => return None,
    };
    Some((hole, label.to_owned()))
}

/// The words of a flourish. `is_own` is whether its side is played on this device.
pub fn flourish(flourish: Flourish, is_own: bool) -> String {
    match flourish {
        Flourish::FreeTurn(_) if is_own => say!("cheer-go-again").to_owned(),
        Flourish::FreeTurn(_) => say!("tag-free-turn").to_owned(),
        Flourish::Capture(..) => say!("cheer-capture").to_owned(),
        Flourish::Chain(..) => say!("cheer-chain").to_owned(),
        Flourish::Sweep(_) => say!("cheer-sweep").to_owned(),
        Flourish::Gain(_, seeds) => format!("+{seeds}"),
    }
}

/// The label for the nth lift of an avalanche move. The pit that was played is lift 1.
pub fn lift(number: usize) -> String {
    say!("tag-lift", number)
}

pub fn listed_move(players: &Players, played: &Move, number: usize, fault: Option<&str>) -> String {
    let place = place(players, Hole::Pit(played.side, played.pit));
    match fault {
        Some(fault) => say!("listed-move-marked", place, number, fault),
        None => say!("listed-move", place, number),
    }
}

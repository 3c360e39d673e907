//! A game as it goes: whose move it is, what a move did, and who won.

use super::{
    numbers::{moves, seeds},
    players::{Players, Who},
};
use crate::{
    game::{
        identity::{Names, Opponent},
        session::Session,
        turns::last_turn,
    },
    rules::{BySide, Event, Game, Hole, Landing, Move, Pit, Position, Side},
};

pub(crate) const COMPUTER: &str = "Computer";
pub(crate) const FRIEND: &str = "Friend";
pub const AT_RISK: &str = "!";
/// From this many moves, a turn's last says too little about it.
const LONG_TURN: usize = 3;

/// What a player at one device is called until they give a name.
pub fn player(side: Side) -> &'static str {
    match side {
        Side::South => "Player 1",
        Side::North => "Player 2",
    }
}

pub fn two_players(names: &Names) -> Players {
    let name = |side| if names.of(side).is_empty() { player(side) } else { names.of(side) };
    Players::named(BySide::from_fn(|side| name(side).to_owned()))
}

pub fn against_computer() -> Players {
    Players::you_against(Side::South, COMPUTER)
}

/// For a game against the computer that is not the reader's own.
pub fn someone_against_computer() -> Players {
    Players::named(BySide { south: "Player".to_owned(), north: COMPUTER.to_owned() })
}

pub fn players_of(session: &Session) -> Players {
    match session.opponent {
        Opponent::Computer(_) => against_computer(),
        Opponent::Beside => two_players(&session.names),
        Opponent::ByLink(side) => match session.names.of(!side) {
            "" => Players::you_against(side, FRIEND),
            name => Players::you_against(side, name),
        },
    }
}

/// "Your pit 3", "Computer's store".
pub fn place(players: &Players, hole: Hole) -> String {
    let (Hole::Pit(side, _) | Hole::Store(side)) = hole;
    match (players.who(side), hole) {
        (Who::You, Hole::Pit(_, pit)) => format!("Your pit {pit}"),
        (Who::You, Hole::Store(_)) => "Your store".to_owned(),
        (Who::Named(name), Hole::Pit(_, pit)) => format!("{name}'s pit {pit}"),
        (Who::Named(name), Hole::Store(_)) => format!("{name}'s store"),
    }
}

/// "Your pit 3, 4 seeds".
pub fn hole_label(players: &Players, hole: Hole, count: u8) -> String {
    format!("{}, {}", place(players, hole), seeds(count))
}

pub fn sowing(players: &Players, played: &Move) -> String {
    match players.who(played.side) {
        Who::You => format!("You sow pit {}…", played.pit),
        Who::Named(name) => format!("{name} sows pit {}…", played.pit),
    }
}

/// What a move did. A whole relay takes one sentence.
pub fn report(players: &Players, played: &Move) -> String {
    let name = players.name(played.side);
    let pit = played.pit;
    let lifts = 1 + played.events().filter(|it| matches!(it, Event::Relay { .. })).count();
    let stored = seeds(played.path().filter(|&it| it == Hole::Store(played.side)).count() as u8);
    let action = match played.landing {
        _ if lifts > 1 && played.goes_again() => {
            format!(
                "{name} played pit {pit}, stored {stored} in {lifts} lifts and earned a free turn."
            )
        }
        _ if lifts > 1 => format!("{name} played pit {pit} and stored {stored} in {lifts} lifts."),
        _ if played.goes_again() => format!("{name} played pit {pit} and earned a free turn."),
        Landing::Capture { seeds: taken, .. } => {
            format!("{name} played pit {pit} and captured {}.", seeds(taken))
        }
        Landing::Empty(_) => {
            format!("{name} played pit {pit}. No capture: the pit across was empty.")
        }
        Landing::FreeTurn | Landing::Plain => format!("{name} played pit {pit}."),
    };
    match played.sweep {
        Some((side, 1)) => format!("{action} {} swept up the last seed.", players.name(side)),
        Some((side, swept @ 2..)) => {
            format!("{action} {} swept up the last {swept} seeds.", players.name(side))
        }
        _ => action,
    }
}

/// What the latest move did, and the whole turn's haul if it closed a long one.
pub fn latest(players: &Players, game: &Game) -> Option<String> {
    let turn = last_turn(game.history());
    let first = turn.first()?;
    let last = turn.last()?;
    let report = report(players, last);
    if turn.len() < LONG_TURN || last.after.to_move() != Some(!last.side) {
        return Some(report);
    }
    let stored = seeds(last.after.store(last.side) - first.before.store(last.side));
    Some(format!("{report} That turn stored {stored} in {}.", moves(turn.len())))
}

/// In place of the report of any move after the first `chosen`, which nobody chose.
pub fn skipped(game: &Game, chosen: usize) -> String {
    format!("Skipped to the end at {}.", final_score(&game.until(chosen).position()))
}

/// Whose move it is, or the result.
pub fn standing(players: &Players, position: &Position) -> String {
    let score = final_score(position);
    match (position.to_move().map(|side| players.who(side)), winner(players, position)) {
        (Some(Who::You), _) => "Your move.".to_owned(),
        (Some(Who::Named(name)), _) => format!("{name}'s move."),
        (None, Some(Who::You)) => format!("You win {score}."),
        (None, Some(Who::Named(name))) => format!("{name} wins {score}."),
        (None, None) => format!("A draw, {score}."),
    }
}

fn headline(players: &Players, position: &Position) -> String {
    let score = final_score(position);
    match winner(players, position) {
        Some(Who::You) => format!("You win, {score}"),
        Some(Who::Named(name)) => format!("{name} wins, {score}"),
        None => format!("A draw, {score}"),
    }
}

pub fn resigned(players: &Players, loser: Side) -> String {
    match (players.who(loser), players.who(!loser)) {
        (Who::You, _) => "You resigned".to_owned(),
        (Who::Named(name), Who::You) => format!("You win: {name} resigned"),
        (Who::Named(name), Who::Named(_)) => format!("{name} resigned"),
    }
}

/// The result of a game that has just ended.
pub fn result(session: &Session) -> String {
    let players = players_of(session);
    match session.resigned {
        Some(loser) => resigned(&players, loser),
        None => headline(&players, &session.game.position()),
    }
}

/// For a game in the past: "Bo won 26–22".
pub fn who_won(players: &Players, position: &Position) -> String {
    let score = final_score(position);
    match winner(players, position) {
        Some(Who::You) => format!("You won {score}"),
        Some(Who::Named(name)) => format!("{name} won {score}"),
        None => format!("Drawn {score}"),
    }
}

/// The winner's store comes first.
pub(crate) fn final_score(position: &Position) -> String {
    let south = position.store(Side::South);
    let north = position.store(Side::North);
    format!("{}–{}", south.max(north), south.min(north))
}

fn winner<'a>(players: &'a Players, position: &Position) -> Option<Who<'a>> {
    Side::ALL.iter().find(|&&side| position.lead(side) > 0).map(|&side| players.who(side))
}

pub fn decided(players: &Players, side: Side) -> String {
    match players.who(side) {
        Who::You => "Decided: you have over half.".to_owned(),
        Who::Named(name) => format!("Decided: {name} has over half."),
    }
}

/// Of piles that the other side could capture with its next turn.
pub fn warning(piles: &[Pit]) -> String {
    let numbers: Vec<String> = piles.iter().map(Pit::to_string).collect();
    match &numbers[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("Watch out: pits {} and {last} can be captured.", others.join(", "))
        }
        _ => format!("Watch out: pit {} can be captured.", numbers.concat()),
    }
}

/// The whole board, for someone who cannot see it.
pub fn read_out(players: &Players, position: &Position, near: Side) -> String {
    let row = |side| {
        let pits = position.row(side).map(|it| it.to_string()).join(", ");
        let store = position.store(side);
        match players.who(side) {
            Who::You => format!("Your pits 1 to 6: {pits}. Store: {store}."),
            Who::Named(name) => format!("{name}'s pits 1 to 6: {pits}. Store: {store}."),
        }
    };
    format!("{} {} {}", row(near), row(!near), standing(players, position))
}

/// What a move would do, in a word or two.
pub fn promise(played: &Move) -> Option<String> {
    match played.landing {
        Landing::Capture { seeds, .. } => Some(format!("Capture {seeds}")),
        _ if played.after.is_over() => Some("Ends the game".to_owned()),
        Landing::FreeTurn => Some("Free turn".to_owned()),
        Landing::Empty(_) => Some("No capture".to_owned()),
        Landing::Plain => None,
    }
}

/// A word or two for an event, and the hole to show them at.
pub fn remark(event: Event) -> Option<(Hole, String)> {
    Some(match event {
        Event::FreeTurn(side) => (Hole::Store(side), "Free turn".to_owned()),
        Event::Capture { side, pit, seeds } => (Hole::Pit(side, pit), format!("Capture {seeds}")),
        Event::EmptyLanding { side, pit } => (Hole::Pit(side, pit), "No capture".to_owned()),
        Event::Sweep { side, seeds: seeds @ 1.. } => (Hole::Store(side), format!("Sweep {seeds}")),
        _ => return None,
    })
}

/// The place of a lift in a relay, where the pit played is the first.
pub fn lift(number: usize) -> String {
    format!("Lift {number}")
}

pub fn listed_move(players: &Players, played: &Move, number: usize, fault: Option<&str>) -> String {
    let place = place(players, Hole::Pit(played.side, played.pit));
    match fault {
        Some(fault) => format!("{place}, move {number}, {fault}"),
        None => format!("{place}, move {number}"),
    }
}

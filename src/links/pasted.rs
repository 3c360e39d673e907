//! Reads what people paste: a link, a position, moves, or a position and moves.

use super::{
    clean::{clean, without_punctuation},
    query::{BadLink, MAX_LENGTH, Query},
    route::{Pick, Replay, Route, Viewpoint},
};
use crate::rules::{
    Game, MovesError, Position, PositionError, Reading, Rules, Seeds, Side, Variant, are_letters,
    is_drawing,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadPaste {
    Empty,
    NoLink,
    NoNumbers,
    LinkWithoutGame,
    /// The numbers are a board, and also legal moves.
    BoardOrMoves,
    /// The numbers are one too few for a board, and are not legal moves either.
    OneShort {
        numbers: usize,
        as_moves: MovesError,
    },
    /// The numbers are a board but for their total, and are not legal moves either.
    TooManySeeds {
        seeds: u32,
        /// Unless they are plainly not moves.
        as_moves: Option<MovesError>,
    },
    /// The link leads to what the page already shows.
    AlreadyHere(Shown),
    Unreadable(BadLink),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    OwnTurn,
    FriendsTurn,
    Page,
}

/// A game for the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub game: Game,
    /// How many of its moves are on the board, if not all.
    pub at: Option<usize>,
    pub viewpoint: Viewpoint,
    /// How its board was read, if that can be done in two ways.
    pub reading: Option<Reading>,
}

impl From<Game> for Pasted {
    fn from(game: Game) -> Self {
        Self { game, at: None, viewpoint: Viewpoint::default(), reading: None }
    }
}

impl<T: Into<BadLink>> From<T> for BadPaste {
    fn from(cause: T) -> Self {
        Self::Unreadable(cause.into())
    }
}

/// The link in a message, which may have words round it or line breaks in it.
pub fn read_link(pasted: &str) -> Result<Route, BadPaste> {
    if pasted.trim().is_empty() {
        return Err(BadPaste::Empty);
    }
    let start = pasted.find('#').or_else(|| pasted.find("%23")).ok_or(BadPaste::NoLink)?;
    let link = pasted[start..].split(' ').next().unwrap_or_default().replace('\r', "");
    // Mail wraps a long link, and a blank line ends it. A line of letters alone may be either.
    let lines = Vec::from_iter(link.lines().take_while(|line| !line.is_empty()));
    let is_words = |line: &&str| !line.contains(|c: char| c.is_ascii_digit() || c == '=');
    let wrapped = lines.iter().skip(1).position(is_words).map_or(lines.len(), |lines| lines + 1);
    let route = match Route::read(&lines.concat()) {
        Route::Broken(_) | Route::Unknown(_) => Route::read(&lines[..wrapped].concat()),
        route => route,
    };
    match route {
        Route::Broken(cause) => Err(cause.into()),
        Route::Unknown(_) => Err(BadPaste::NoLink),
        route => Ok(route),
    }
}

/// How the board of a link with no moves was read, if that can be done in two ways.
pub fn reading_in_link(fragment: &str) -> Option<Reading> {
    let mut query = Query(clean(fragment).1);
    let board = query.text("position").filter(|_| !query.has("moves"))?;
    two_way_reading(&board)
}

fn two_way_reading(board: &str) -> Option<Reading> {
    Position::read(board, None).ok().filter(Reading::is_ambiguous)
}

/// Moves alone are played from the usual start, South first, with these seeds and this variant.
pub fn read_game(pasted: &str, seeds: Seeds, variant: Variant) -> Result<Pasted, BadPaste> {
    if pasted.len() > MAX_LENGTH {
        return Err(BadLink::TooLong.into());
    }
    let plain = crate::rules::in_ascii(pasted);
    // A drawing's frame may have any sign in it, those of a link and of a literal too.
    if is_drawing(&plain) && !plain.contains("#/") {
        let game = read_board_or_moves(&plain, seeds, variant)?;
        return Ok(Pasted { reading: two_way_reading(&plain), ..game.into() });
    }
    let plain = without_punctuation(&plain);
    let found = match read_link(pasted) {
        Ok(Route::Analysis(game, at, viewpoint)) => Pasted { at, viewpoint, ..game.into() },
        Ok(Route::Replay(Replay { game, at, viewpoint, .. })) => {
            Pasted { at: (at > 0).then_some(at), viewpoint, ..game.into() }
        }
        Ok(Route::Turn(session)) => {
            Pasted { viewpoint: Viewpoint::of(session.near_side()), ..session.game.into() }
        }
        Ok(Route::PlayFrom(game, _) | Route::Solver(game, _)) => game.into(),
        Ok(Route::Challenge(challenge)) => challenge.game.into(),
        Ok(Route::Puzzles(Pick::From(start))) => Game::set_up(start, Variant::Standard).into(),
        Ok(_) => return Err(BadPaste::LinkWithoutGame),
        Err(BadPaste::NoLink)
            if plain.contains(|c: char| c.is_ascii_digit()) || are_letters(plain) =>
        {
            let game = read_notation(plain, seeds, variant)?;
            return Ok(Pasted { reading: two_way_reading(plain), ..game.into() });
        }
        Err(BadPaste::NoLink) => return Err(BadPaste::NoNumbers),
        Err(cause) => return Err(cause),
    };
    Ok(Pasted { reading: reading_in_link(pasted), ..found })
}

fn read_notation(pasted: &str, seeds: Seeds, variant: Variant) -> Result<Game, BadPaste> {
    if let Some((board, rest)) = pasted.split_once('>') {
        let (suffix, moves) = match rest.trim_start().strip_prefix(['n', 'N']) {
            Some(moves) => (">n", moves),
            None => (">", rest),
        };
        return Ok(Game::set_up([board, suffix].concat().parse()?, variant).with_moves(moves)?);
    }
    read_board_or_moves(pasted, seeds, variant)
}

fn read_board_or_moves(pasted: &str, seeds: Seeds, variant: Variant) -> Result<Game, BadPaste> {
    let as_moves = Game::new(Rules::of(seeds, variant, Side::South)).with_moves(pasted);
    match (pasted.parse::<Position>(), as_moves) {
        (Ok(_), Ok(_)) => Err(BadPaste::BoardOrMoves),
        (Ok(start), Err(_)) => Ok(Game::set_up(start, variant)),
        (Err(_), Ok(game)) => Ok(game),
        (Err(PositionError::WrongLength(numbers @ (11 | 13))), Err(as_moves)) => {
            Err(BadPaste::OneShort { numbers, as_moves })
        }
        (Err(PositionError::TooManySeeds(seeds)), Err(as_moves)) => {
            let as_moves = Some(as_moves).filter(|it| !matches!(it, MovesError::NotAPit { .. }));
            Err(BadPaste::TooManySeeds { seeds, as_moves })
        }
        // Moves never hold a zero, and a board nearly always does.
        (Err(cause), Err(MovesError::NotAPit { found: '0' | '<', .. })) => Err(cause.into()),
        (Err(_), Err(cause)) => Err(cause.into()),
    }
}

/// Refuses a pasted link to what the page is showing. `our_side` is the reader's, in the game by
/// link that it names.
pub fn check_is_new(pasted: &Route, shown: &Route, our_side: Option<Side>) -> Result<(), BadPaste> {
    let here = match (pasted, shown) {
        (Route::Turn(sent), Route::Turn(shown))
            if sent.id == shown.id && sent.game == shown.game && sent.live.is_none() =>
        {
            if our_side == Some(sent.near_side()) { Shown::FriendsTurn } else { Shown::OwnTurn }
        }
        _ if pasted == shown => Shown::Page,
        _ => return Ok(()),
    };
    Err(BadPaste::AlreadyHere(here))
}

//! Reads what people paste: a link, a position, moves, or a position and moves.

use super::{
    clean::{clean, without_punctuation},
    command::Command,
    link::Link,
    query::{BadLink, MAX_LENGTH, Query},
    route::{Pick, Replay, Route, Viewpoint},
};
use crate::rules::{
    Game, MovesError, Position, PositionError, Reading, Rules, Seeds, Side, Variant, is_drawing,
    is_letter_notation,
};

/// The reason why pasted text cannot be used.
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
    /// The numbers add up to too many seeds for a board, and are not legal moves either.
    TooManySeeds {
        seeds: u32,
        /// Why they are not moves. `None` if they were clearly never meant as moves.
        as_moves: Option<MovesError>,
    },
    /// The link leads to what the page already shows.
    AlreadyHere(Shown),
    Unreadable(BadLink),
}

/// What a pasted link turned out to be, when it leads to the page that is already open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// The link that the player is meant to send to their friend.
    OwnTurn,
    /// The friend's link, which the player has opened already.
    FriendsTurn,
    Page,
}

/// A game that was pasted into the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub game: Game,
    /// How many of its moves are on the board, if not all.
    pub at: Option<usize>,
    pub viewpoint: Viewpoint,
    /// How the board was interpreted, if the text was ambiguous.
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

/// Finds and parses the link in a message. It may have words around it, or line breaks inside it.
pub fn read_link(pasted: &str) -> Result<Link, BadPaste> {
    if pasted.trim().is_empty() {
        return Err(BadPaste::Empty);
    }
    let start = pasted.find('#').or_else(|| pasted.find("%23")).ok_or(BadPaste::NoLink)?;
    let link = pasted[start..].split(' ').next().unwrap_or_default().replace('\r', "");
    // Mail programs wrap a long link over several lines, up to a blank one. A line with only letters
    // may be part of the link or the next sentence, so the link is tried with it and then without.
    let lines = Vec::from_iter(link.lines().take_while(|line| !line.is_empty()));
    let is_words = |line: &&str| !line.contains(|c: char| c.is_ascii_digit() || c == '=');
    let wrapped = lines.iter().skip(1).position(is_words).map_or(lines.len(), |lines| lines + 1);
    let link = Link::parse(&lines.concat()).or_else(|_| Link::parse(&lines[..wrapped].concat()));
    link.map_err(|cause| match cause {
        BadLink::NoSuchPage(_) => BadPaste::NoLink,
        cause => cause.into(),
    })
}

/// How the board in a link without moves was interpreted, if it is ambiguous.
pub fn reading_in_link(fragment: &str) -> Option<Reading> {
    let mut query = Query(clean(fragment).1);
    let board = query.text("position").filter(|_| !query.has("moves"))?;
    two_way_reading(&board, query.variant().ok()?)
}

fn two_way_reading(board: &str, variant: Variant) -> Option<Reading> {
    Position::read(board, None, variant).ok().filter(Reading::is_ambiguous)
}

/// Moves alone are played from the usual start, South first, with these seeds and this variant.
pub fn read_game(pasted: &str, seeds: Seeds, variant: Variant) -> Result<Pasted, BadPaste> {
    if pasted.len() > MAX_LENGTH {
        return Err(BadLink::TooLong.into());
    }
    let plain = crate::rules::normalise_to_ascii(pasted);
    // The frame of a drawn board may contain `#`, `<` or `>`, so drawings are recognised first.
    if is_drawing(&plain) && !plain.contains("#/") {
        let game = read_board_or_moves(&plain, seeds, variant)?;
        return Ok(Pasted { reading: two_way_reading(&plain, variant), ..game.into() });
    }
    let plain = without_punctuation(&plain);
    let found = match read_link(pasted) {
        Ok(link) => game_in(link).ok_or(BadPaste::LinkWithoutGame)?,
        Err(BadPaste::NoLink)
            if plain.contains(|c: char| c.is_ascii_digit()) || is_letter_notation(plain) =>
        {
            let game = read_notation(plain, seeds, variant)?;
            return Ok(Pasted { reading: two_way_reading(plain, variant), ..game.into() });
        }
        Err(BadPaste::NoLink) => return Err(BadPaste::NoNumbers),
        Err(cause) => return Err(cause),
    };
    Ok(Pasted { reading: reading_in_link(pasted), ..found })
}

fn game_in(link: Link) -> Option<Pasted> {
    Some(match link {
        Link::Page(Route::Analysis(game, at, viewpoint)) => Pasted { at, viewpoint, ..game.into() },
        Link::Page(Route::Replay(Replay { game, at, viewpoint, .. })) => {
            Pasted { at: (at > 0).then_some(at), viewpoint, ..game.into() }
        }
        Link::Page(Route::Puzzles(Pick::From(start, game))) => {
            Game::set_up(start, game.usual_variant()).into()
        }
        Link::Page(Route::Solver(game, _)) | Link::Command(Command::Practise { game, .. }) => {
            game.into()
        }
        Link::Command(Command::TakeChallenge(challenge)) => challenge.game.into(),
        Link::Command(Command::OpenTurn(session)) => {
            let viewpoint = Viewpoint::of(session.near_side());
            Pasted { viewpoint, ..session.game().clone().into() }
        }
        Link::Page(_) | Link::Command(Command::NewGame { .. }) => return None,
    })
}

fn read_notation(pasted: &str, seeds: Seeds, variant: Variant) -> Result<Game, BadPaste> {
    if let Some((board, rest)) = pasted.split_once('>') {
        let (suffix, moves) = match rest.trim_start().strip_prefix(['n', 'N']) {
            Some(moves) => (">n", moves),
            None => (">", rest),
        };
        let start = Position::parse_by(&[board, suffix].concat(), variant)?;
        return Ok(Game::set_up(start, variant).with_moves(moves)?);
    }
    read_board_or_moves(pasted, seeds, variant)
}

fn read_board_or_moves(pasted: &str, seeds: Seeds, variant: Variant) -> Result<Game, BadPaste> {
    let as_moves = Game::new(Rules::of(seeds, variant, Side::South)).with_moves(pasted);
    match (Position::parse_by(pasted, variant), as_moves) {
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

/// Rejects a pasted link that leads to what is already on screen. `our_side` is the player's side
/// in the remote game that the link is for, if this browser has that game.
pub fn check_is_new(pasted: &Link, shown: &Link, our_side: Option<Side>) -> Result<(), BadPaste> {
    let here = match (pasted, shown) {
        (Link::Command(Command::OpenTurn(sent)), Link::Command(Command::OpenTurn(shown)))
            if (sent.id(), sent.game()) == (shown.id(), shown.game()) && !sent.is_live() =>
        {
            if our_side == Some(sent.near_side()) {
                Shown::FriendsTurn
            } else {
                Shown::OwnTurn
            }
        }
        _ if pasted == shown => Shown::Page,
        _ => return Ok(()),
    };
    Err(BadPaste::AlreadyHere(here))
}

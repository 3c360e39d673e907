//! The links that start a game or bring a friend's turn.

use super::{
    challenge,
    query::{BadLink, Query},
    turn,
};
use crate::{
    engine::levels::Level,
    game::{
        challenge::Challenge,
        house_rules::{Deal, HouseRules},
        session::Session,
        setup::Setup,
    },
    rules::{Game, GameType, Rules, Side},
};

/// Any one of these parameters turns a link to the play page into a command to start a game.
const NEW_GAME_PARAMETERS: [&str; 8] =
    ["game", "level", "first", "seeds", "capture", "sowing", "board", "headstart"];

/// A link that changes the stored games. Where `level` is `None`, the player's last level is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Start a game against the computer.
    NewGame { setup: Setup, level: Option<Level> },
    /// Start a practice game from this position, with the player as South.
    Practise { game: Game, level: Option<Level> },
    /// Start a game that tries to beat this one's score.
    TakeChallenge(Challenge),
    /// Store or update a remote game. The session is written from the reader's side.
    OpenTurn(Session),
}

impl Command {
    /// Practice from the game's current position, for a reader who will play `side`.
    pub fn practise_as(side: Side, game: &Game, level: Level) -> Self {
        let start = Game::set_up(game.position(), game.variant());
        let game = if side == Side::South { start } else { start.mirrored() };
        Self::Practise { game, level: Some(level) }
    }

    /// A game by its usual rules against the easiest level, which its first lesson leads to.
    pub fn first_game(game: GameType) -> Self {
        let setup = Setup { house: Rules::usual(game).into(), first: Side::South };
        Self::NewGame { setup, level: Level::ALL.first().copied() }
    }

    /// The link that starts a game by its usual rules, against the player's last level.
    pub fn link_to_play(game: GameType) -> String {
        format!("#/?game={game}")
    }

    /// Returns `None` if the link is not a command.
    pub(super) fn read(path: &str, query: &mut Query) -> Result<Option<Self>, BadLink> {
        Ok(Some(match path {
            "" if query.has("position") => read_practice(query)?,
            "" if NEW_GAME_PARAMETERS.iter().any(|name| query.has(name)) => read_new_game(query)?,
            "challenge" => Self::TakeChallenge(challenge::read(query)?),
            "turn" => Self::OpenTurn(turn::read(query)?),
            _ => return Ok(None),
        }))
    }

    /// The link as text, starting with `#`.
    pub fn href(&self) -> String {
        let mut query = Query::default();
        match self {
            Self::NewGame { setup: Setup { house, first }, level } => {
                query.put("level", *level);
                query.put_rules(house.rules(*first));
                query.put_unless_default("board", house.deal, Deal::Even);
                query.put_head_start(house.head_start);
                query.href("")
            }
            Self::Practise { game, level } => {
                query.put_from_position(game);
                query.put("level", *level);
                query.href("")
            }
            Self::TakeChallenge(sent) => challenge::write(sent).href("challenge"),
            Self::OpenTurn(session) => turn::write(session).href("turn"),
        }
    }
}

fn read_practice(query: &mut Query) -> Result<Command, BadLink> {
    if query.has_truncated_position() {
        return Err(BadLink::CutOff);
    }
    let game = query.game()?;
    if game.position().is_over() {
        return Err(BadLink::GameOver);
    }
    Ok(Command::Practise { game, level: query.word("level")? })
}

fn read_new_game(query: &mut Query) -> Result<Command, BadLink> {
    let variant = query.variant()?;
    let rules = query.rules(variant)?;
    let deal = query.word("board")?.unwrap_or_default();
    let house = HouseRules { deal, head_start: query.head_start()?, ..rules.into() };
    if house != house.normalised() {
        return Err(BadLink::NoFairBoards);
    }
    Ok(Command::NewGame { setup: Setup { house, first: rules.first }, level: query.word("level")? })
}

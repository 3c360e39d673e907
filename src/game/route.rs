//! Every link that the app reads or writes. All of it lives after the `#`, so any static host
//! serves it, and none of it reaches a server.

use std::{fmt::Display, str::FromStr};

use super::session::{GameId, Names, Opponent, Session};
use crate::{
    engine::level::Level,
    rules::{Game, Position, Rules, Side},
    text,
};

/// Ten times the longest link that the app writes.
pub(super) const MAX_LENGTH: usize = 8000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play,
    /// Starts a game against the computer.
    SetUp {
        level: Option<Level>,
        rules: Rules,
    },
    /// A game by link, as its reader sees it.
    Turn(Session),
    Rules,
    Tips,
    Lesson,
    History,
    Replay(Replay),
    Analysis(Game),
    /// One puzzle, by its position, or else the daily one.
    Puzzles(Option<Position>),
    Unknown(String),
    /// A link to one of our pages that cannot be followed, and why.
    Broken(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: Game,
    pub names: Names,
    /// The computer's level, if it played North.
    pub level: Option<Level>,
    /// The side that is drawn nearest.
    pub near: Side,
    pub review: bool,
}

impl Replay {
    pub fn of(session: &Session, review: bool) -> Self {
        let (game, names) = (session.game.clone(), session.names.clone());
        Self { game, names, level: session.level(), near: session.near_side(), review }
    }
}

#[derive(Default)]
struct Query(Vec<(String, String)>);

impl Query {
    fn read(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, String> {
        self.text(name)
            .map(|text| text.parse().map_err(|error: T::Err| error.to_string()))
            .transpose()
    }

    fn rules(&self) -> Result<Rules, String> {
        Ok(Rules::new(
            self.get("seeds")?.unwrap_or(Rules::STANDARD.seeds),
            self.get("capture")?.unwrap_or_default(),
            self.get("first")?.unwrap_or_default(),
        ))
    }

    fn game(&self) -> Result<Game, String> {
        let rules = self.rules()?;
        let start = self.get("position")?;
        let game =
            start.map_or(Game::new(rules), |start| Game::from_position(start, rules.capture));
        game.with_moves(self.text("moves").unwrap_or_default()).map_err(|error| error.to_string())
    }

    fn names(&self) -> Names {
        Names::new(self.text("south").unwrap_or_default(), self.text("north").unwrap_or_default())
    }

    fn turn(&self) -> Result<Session, String> {
        let cut_off = || "it is cut off. Ask your friend to send the whole link again".to_owned();
        let check = self.text("check").filter(|check| check.len() >= 6).ok_or_else(cut_off)?;
        let (id, you): (GameId, Side) =
            self.get("id")?.zip(self.get("you")?).ok_or_else(cut_off)?;
        let session = Session {
            names: self.names(),
            ..Session::new(id, self.game()?, Opponent::ByLink(you))
        };
        // Chat programs often take a following full stop or bracket for part of a link.
        if !check.starts_with(&Self::of_turn(&session).check()) {
            return Err("it was changed after it was made. Ask your friend to send it again".into());
        }
        Ok(session)
    }

    fn put(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.0.push((name.to_owned(), value.to_owned()));
        }
    }

    fn put_position(&mut self, position: &Position) {
        self.put("position", &position.to_string().replace(['<', '>'], ""));
    }

    fn put_rules(&mut self, rules: Rules) {
        let words =
            |it: Rules| [it.seeds.to_string(), it.capture.to_string(), it.first.to_string()];
        let (words, usual) = (words(rules), words(Rules::STANDARD));
        for (index, name) in ["seeds", "capture", "first"].into_iter().enumerate() {
            if words[index] != usual[index] {
                self.put(name, &words[index]);
            }
        }
    }

    fn of_game(game: &Game, names: &Names) -> Self {
        let mut query = Self::default();
        if game.is_set_up() {
            query.put_position(&game.start());
            query.put_rules(Rules::of(Rules::STANDARD.seeds, game.variant(), Side::South));
        } else {
            query.put_rules(game.rules());
        }
        query.put("moves", &game.notation());
        for &side in Side::ALL {
            query.put(side.word(), names.of(side));
        }
        query
    }

    fn of_turn(session: &Session) -> Self {
        let mut query = Self::of_game(&session.game, &session.names);
        query.put("id", &session.id.to_string());
        query.put("you", session.near_side().word());
        query
    }

    /// Catches accidents, not cheats: a game's first moves are a legal game too.
    fn check(&self) -> String {
        format!("{:06x}", text::checksum(&self.write()) >> 8)
    }

    fn write(&self) -> String {
        let pairs = self.0.iter().map(|(name, value)| {
            // Commas stay as they are, so that a position can be read in its link.
            let escaped = form_urlencoded::byte_serialize(value.as_bytes());
            escaped
                .fold(format!("{name}="), |all, part| all + if part == "%2C" { "," } else { part })
        });
        pairs.collect::<Vec<_>>().join("&")
    }
}

impl Route {
    /// Reads the part of an address from its `#`.
    pub fn read(fragment: &str) -> Self {
        Self::try_read(fragment).unwrap_or_else(Self::Broken)
    }

    pub(super) fn try_read(fragment: &str) -> Result<Self, String> {
        if fragment.len() > MAX_LENGTH {
            return Err(format!("it is longer than {MAX_LENGTH} characters"));
        }
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let (path, query) = (path.trim_matches(['#', '/']), Query::read(query));
        Ok(match path.to_ascii_lowercase().as_str() {
            "" if ["level", "first", "seeds", "capture"]
                .iter()
                .all(|it| query.text(it).is_none()) =>
            {
                Self::Play
            }
            "" => Self::SetUp { level: query.get("level")?, rules: query.rules()? },
            "turn" => Self::Turn(query.turn()?),
            "rules" => Self::Rules,
            "tips" => Self::Tips,
            "lesson" => Self::Lesson,
            "history" => Self::History,
            page @ ("replay" | "review") => Self::Replay(Replay {
                game: query.game()?,
                names: query.names(),
                level: query.get("level")?,
                near: query.get("you")?.unwrap_or_default(),
                review: page == "review",
            }),
            "analysis" => Self::Analysis(query.game()?),
            "puzzles" => Self::Puzzles(query.get("position")?),
            _ => Self::Unknown(path.chars().take(60).collect()),
        })
    }

    /// The link that hands a game by link to the other player.
    pub fn for_friend(session: &Session) -> Self {
        let opponent = Opponent::ByLink(!session.near_side());
        Self::Turn(Session {
            names: session.names.clone(),
            ..Session::new(session.id, session.game.clone(), opponent)
        })
    }

    /// The part of an address from its `#`.
    pub fn link(&self) -> String {
        let mut query = Query::default();
        let path = match self {
            Self::Play | Self::Broken(_) => "",
            Self::SetUp { level, rules } => {
                query.put("level", level.map_or("", Level::word));
                query.put_rules(*rules);
                ""
            }
            Self::Turn(session) => {
                query = Query::of_turn(session);
                query.put("check", &query.check());
                "turn"
            }
            Self::Rules => "rules",
            Self::Tips => "tips",
            Self::Lesson => "lesson",
            Self::History => "history",
            Self::Replay(replay) => {
                query = Query::of_game(&replay.game, &replay.names);
                query.put("level", replay.level.map_or("", Level::word));
                query.put("you", if replay.near == Side::North { "north" } else { "" });
                if replay.review { "review" } else { "replay" }
            }
            Self::Analysis(game) => {
                query = Query::of_game(game, &Names::default());
                "analysis"
            }
            Self::Puzzles(position) => {
                position.iter().for_each(|position| query.put_position(position));
                "puzzles"
            }
            Self::Unknown(path) => path,
        };
        format!("#/{path}{}{}", if query.0.is_empty() { "" } else { "?" }, query.write())
    }
}

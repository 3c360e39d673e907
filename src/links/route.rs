//! The pages, and the place on each that a link can name.

use super::{
    challenge,
    clean::clean,
    query::{BadLink, MAX_LENGTH, Query},
    turn,
};
use crate::{
    coach::{idea::Idea, lessons::Topic, puzzle::Theme},
    engine::levels::Level,
    game::{
        challenge::Challenge,
        house::House,
        identity::{GameId, Names},
        session::{Deal, LAST_TIME, Session},
    },
    record::statistics::Filter,
    rules::{Game, Position, Rules, Seeds, Side, Variant},
};

const LAST_DAY: u64 = LAST_TIME / 86_400_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play,
    /// Starts a game against the computer.
    SetUp {
        level: Option<Level>,
        house: House,
        first: Side,
    },
    /// Starts practice against the computer, with the player as South.
    PlayFrom(Game, Option<Level>),
    /// Starts a game that tries to beat this one's score.
    Challenge(Challenge),
    /// A game by link, as its reader sees it.
    Turn(Session),
    /// The rules of a game that starts so, scrolled to one of them.
    Rules(Game, Deal, Option<Topic>),
    /// The tips, scrolled to one of them.
    Tips(Option<Topic>),
    /// The lesson, after this many steps.
    Lesson(usize),
    History(Filter),
    Replay(Replay),
    /// A line, and how many of its moves are on the board if not all.
    Analysis(Game, Option<usize>, Viewpoint),
    /// The best turn for a board that is copied from a chat, and how many of these moves are made.
    Solver(Game, Option<usize>),
    Puzzles(Pick),
    /// The player's own mistakes, to try again.
    Practice,
    Unknown(String),
    Broken(BadLink),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Daily,
    /// The daily puzzle of this day, counted from 1970.
    Day(u32),
    /// The next unsolved puzzle of a pack.
    Pack(Theme),
    From(Position),
}

impl Pick {
    fn read(query: &mut Query) -> Result<Self, BadLink> {
        if let Some(position) = query.position()? {
            return Ok(Self::From(position));
        }
        Ok(match query.number("day")? {
            Some(day) if day as u64 > LAST_DAY => return Err(BadLink::NoSuchDay),
            Some(day) => Self::Day(day as u32),
            None => query.word("theme")?.map_or(Self::Daily, Self::Pack),
        })
    }
}

/// Where the reader sits at a board that they study.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    pub you: Side,
    pub is_flipped: bool,
}

impl Viewpoint {
    pub fn of(you: Side) -> Self {
        Self { you, is_flipped: false }
    }

    /// The side that is drawn nearest.
    pub fn near(self) -> Side {
        if self.is_flipped { !self.you } else { self.you }
    }

    fn read(query: &mut Query) -> Result<Self, BadLink> {
        let you = query.word("you")?.unwrap_or_default();
        Ok(Self { you, is_flipped: query.text("flip").is_some() })
    }

    fn put(self, query: &mut Query) {
        query.put_unusual("you", self.you, Side::South);
        query.put("flip", self.is_flipped.then_some("yes"));
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: Game,
    pub names: Names,
    /// The computer's level, if it played North.
    pub level: Option<Level>,
    /// Of a game against the computer. Its player is "you" only in a browser that has that game.
    pub id: Option<GameId>,
    pub viewpoint: Viewpoint,
    pub review: bool,
    /// If the end was skipped: how many of the moves were really chosen.
    pub skipped_from: Option<usize>,
    pub resigned: Option<Side>,
    /// The number of the move in view, from 1. At 0 a review shows its summary, and one past the
    /// last move the final position.
    pub at: usize,
    /// Whether that move is being tried again.
    pub retry: bool,
}

impl Replay {
    pub fn of(session: &Session, review: bool) -> Self {
        Self {
            game: session.game.clone(),
            names: session.names.clone(),
            level: session.level(),
            id: session.level().map(|_| session.id),
            viewpoint: Viewpoint::of(session.near_side()),
            review,
            skipped_from: session.skipped_from,
            resigned: session.resigned,
            at: 0,
            retry: false,
        }
    }

    /// The game of whoever sent a challenge.
    pub fn of_challenger(challenge: &Challenge) -> Self {
        Self { id: None, ..Self::of(&challenge.as_played(), false) }.for_sharing()
    }

    /// As a link for someone else. No game has the id zero, so it is never theirs.
    pub fn for_sharing(self) -> Self {
        Self { id: self.id.or(self.level.map(|_| GameId(0))), ..self }
    }

    /// The most that `at` can be.
    pub fn furthest(&self) -> usize {
        self.game.pits().len() + usize::from(self.review)
    }

    /// The part of the game that there is something to say about.
    pub fn chosen(&self) -> Game {
        self.game.until(self.skipped_from.unwrap_or(usize::MAX))
    }

    fn read(query: &mut Query, review: bool) -> Result<Self, BadLink> {
        let game = query.game()?;
        let replay = Self {
            names: query.names(),
            level: query.word("level")?,
            id: query.text("id").map(|id| id.parse().unwrap_or(GameId(0))),
            viewpoint: Viewpoint::read(query)?,
            review,
            skipped_from: query.number("skipped")?,
            resigned: query.word("resigned")?.filter(|_| !game.position().is_over()),
            at: query.number("at")?.unwrap_or(0),
            retry: query.text("retry").is_some(),
            game,
        };
        Ok(Self { at: replay.at.min(replay.furthest()), ..replay })
    }
}

impl Route {
    /// The rules in force in a game, with its own board if that was dealt.
    pub fn rules_of(session: &Session) -> Self {
        let start = match session.deal {
            Deal::Even if session.head_start().is_none() => {
                Game::new(House::in_force(session).rules(Side::South))
            }
            _ if session.near_side() == Side::South => session.game.until(0),
            _ => session.game.until(0).mirrored(),
        };
        Self::Rules(start, session.deal, None)
    }

    /// The position alone, for whoever opens it to play as `side`.
    pub fn practice(game: &Game, side: Side, level: Level) -> Self {
        let start = Game::set_up(game.position(), game.variant());
        Self::PlayFrom(if side == Side::South { start } else { start.mirrored() }, Some(level))
    }

    /// The Solver, with no board yet.
    pub fn solver(variant: Variant) -> Self {
        Self::Solver(Game::new(Rules::of(Seeds::STANDARD, variant, Side::South)), None)
    }

    pub fn tip_of(idea: Idea) -> Self {
        Self::Tips(Some(idea.tip().topic))
    }

    /// Where the first lesson ends: a game against the easiest level.
    pub fn first_game() -> Self {
        Self::SetUp {
            level: Level::ALL.first().copied(),
            house: House::default(),
            first: Side::South,
        }
    }

    /// Reads the part of an address from its `#`.
    pub fn read(fragment: &str) -> Self {
        Self::read_all(fragment).0
    }

    /// Also gives the parameters that the page has no use for, so that the player can be told.
    pub fn read_all(fragment: &str) -> (Self, Vec<String>) {
        if fragment.len() > MAX_LENGTH {
            return (Self::Broken(BadLink::TooLong), Vec::new());
        }
        let (page, pairs) = clean(fragment);
        let mut query = Query(pairs);
        match Self::of(&page, &mut query) {
            Ok(route @ Self::Unknown(_)) => (route, Vec::new()),
            Ok(route) => {
                (route, query.0.into_iter().map(|(key, value)| key + "=" + &value).collect())
            }
            Err(cause) => (Self::Broken(cause), Vec::new()),
        }
    }

    fn of(page: &str, query: &mut Query) -> Result<Self, BadLink> {
        const CHOICES: [&str; 7] =
            ["level", "first", "seeds", "capture", "sowing", "board", "headstart"];
        Ok(match page {
            "" if query.has_cut_literal() => return Err(BadLink::CutOff),
            "" if query.has("position") => {
                let game = Some(query.game()?).filter(|it| !it.position().is_over());
                Self::PlayFrom(game.ok_or(BadLink::GameOver)?, query.word("level")?)
            }
            "" if CHOICES.iter().any(|name| query.has(name)) => {
                let rules = query.rules()?;
                let deal = query.word("board")?.unwrap_or_default();
                let house = House { deal, head_start: query.head_start()?, ..rules.into() };
                if house != house.sensible() {
                    return Err(BadLink::NoFairBoards);
                }
                Self::SetUp { level: query.word("level")?, house, first: rules.first }
            }
            "" => Self::Play,
            "challenge" => Self::Challenge(challenge::read(query)?),
            "turn" => Self::Turn(turn::read(query)?),
            "rules" => {
                let start = query.game()?.until(0);
                Self::Rules(start, query.word("board")?.unwrap_or_default(), query.word("rule")?)
            }
            "tips" => Self::Tips(query.word("tip")?),
            "lesson" => Self::Lesson(query.number("at")?.unwrap_or(0)),
            "history" => Self::History(Filter {
                against: query.word("against")?,
                outcome: query.word("result")?,
                rules: query.word("rules")?,
            }),
            "replay" => Self::Replay(Replay::read(query, false)?),
            "review" => Self::Replay(Replay::read(query, true)?),
            "analysis" => {
                Self::Analysis(query.game()?, query.number("at")?, Viewpoint::read(query)?)
            }
            "solver" => Self::Solver(query.game()?, query.number("at")?),
            "puzzles" => Self::Puzzles(Pick::read(query)?),
            "practice" => Self::Practice,
            _ => Self::Unknown(page.chars().take(60).collect()),
        })
    }

    /// The page's name in a link.
    pub fn page(&self) -> &str {
        match self {
            Self::Play | Self::SetUp { .. } | Self::PlayFrom(..) | Self::Broken(_) => "",
            Self::Challenge(_) => "challenge",
            Self::Turn(_) => "turn",
            Self::Rules(..) => "rules",
            Self::Tips(_) => "tips",
            Self::Lesson(_) => "lesson",
            Self::History(_) => "history",
            Self::Replay(Replay { review: true, .. }) => "review",
            Self::Replay(_) => "replay",
            Self::Analysis(..) => "analysis",
            Self::Solver(..) => "solver",
            Self::Puzzles(_) => "puzzles",
            Self::Practice => "practice",
            Self::Unknown(page) => page,
        }
    }

    /// The part of an address from its `#`.
    pub fn link(&self) -> String {
        let mut query = Query::default();
        match self {
            Self::SetUp { level, house, first } => {
                query.put("level", *level);
                query.put_rules(house.rules(*first));
                query.put_unusual("board", house.deal, Deal::Even);
                query.put_head_start(house.head_start);
            }
            Self::PlayFrom(game, level) => {
                query.put_from_position(game);
                query.put("level", *level);
            }
            Self::Solver(game, at) => {
                query.put_game(game);
                query.put("at", at.filter(|&at| at < game.pits().len()));
            }
            Self::Challenge(sent) => query = challenge::write(sent),
            Self::Turn(session) => query = turn::write(session),
            Self::Rules(start, deal, rule) => {
                query.put_game(start);
                query.put_unusual("board", *deal, Deal::Even);
                query.put("rule", *rule);
            }
            Self::Tips(tip) => query.put("tip", *tip),
            Self::Lesson(at) => query.put_unusual("at", *at, 0),
            Self::History(filter) => {
                query.put("against", filter.against);
                query.put("result", filter.outcome);
                query.put("rules", filter.rules);
            }
            Self::Replay(replay) => {
                // Not last, where a sentence's punctuation would be taken for part of a name.
                query.put_names(&replay.names);
                query.put_game(&replay.game);
                query.put("level", replay.level);
                query.put("id", replay.id);
                replay.viewpoint.put(&mut query);
                query.put("skipped", replay.skipped_from);
                query.put("resigned", replay.resigned);
                query.put_unusual("at", replay.at, 0);
                query.put("retry", replay.retry.then_some("yes"));
            }
            Self::Analysis(game, at, viewpoint) => {
                query.put_game(game);
                query.put("at", at.filter(|&at| at < game.pits().len()));
                viewpoint.put(&mut query);
            }
            Self::Puzzles(Pick::From(position)) => query.put_position(Some(*position)),
            Self::Puzzles(Pick::Pack(theme)) => query.put("theme", Some(theme)),
            Self::Puzzles(Pick::Day(day)) => query.put("day", Some(day)),
            Self::Puzzles(Pick::Daily)
            | Self::Play
            | Self::Practice
            | Self::Unknown(_)
            | Self::Broken(_) => {}
        }
        format!("#/{}{}{}", self.page(), if query.0.is_empty() { "" } else { "?" }, query.write())
    }
}

//! The pages of the app, and the state on each that a link can describe.

use super::query::{BadLink, Query};
use crate::{
    coach::{
        course::{self, Step},
        idea::Idea,
        lessons::Topic,
        puzzle::{Puzzle, Theme},
    },
    engine::levels::Level,
    game::{
        challenge::Challenge,
        house_rules::{Deal, HouseRules},
        id::GameId,
        names::Names,
        resignation::Resigned,
        session::Session,
        setup::Setup,
        time::LAST_TIME,
    },
    record::statistics::Filter,
    rules::{Game, GameType, Position, Rules, Seeds, Side, Variant},
};

const LAST_DAY: u64 = LAST_TIME / 86_400_000;

/// A page, with what it should show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play,
    /// The rules, shown with this starting board and these house rules, scrolled to a topic.
    Rules(Game, HouseRules, Option<Topic>),
    /// A game's tips, scrolled to a topic.
    Tips(GameType, Option<Topic>),
    /// A game's first lesson, with this many steps done.
    Lesson(GameType, usize),
    /// The path through the course.
    Course,
    /// An idea's step of the course, at its tip (0) or at the puzzle with this number.
    Idea(Idea, usize),
    History(Filter),
    Replay(Replay),
    /// The analysis board with a game, and how many of its moves are played, if not all.
    Analysis(Game, Option<usize>, Viewpoint),
    /// The Solver with a game, and how many of its moves are played, if not all.
    Solver(Game, Option<usize>),
    Puzzles(Pick),
    /// The player's own mistakes, to try again.
    Practice,
    /// How to install the app on an iPhone, and take the record along.
    Install,
}

/// Which puzzle a link asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Daily,
    /// The daily puzzle of this day, counted from 1970.
    Day(u32),
    /// The next unsolved puzzle of a pack.
    Pack(Theme),
    /// The puzzle that starts from this position.
    From(Position, GameType),
}

impl Pick {
    /// The puzzle to begin with in a game. Only Kalah has a daily one.
    pub fn first_of(game: GameType) -> Self {
        match game {
            GameType::Kalah => Self::Daily,
            GameType::Oware => Self::Pack(Theme::Oware),
        }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        Self::From(puzzle.solution.start(), puzzle.solution.game_type())
    }

    fn read(query: &mut Query) -> Result<Self, BadLink> {
        let game = query.game_type()?;
        if let Some(position) = query.position(game.usual_variant())? {
            return Ok(Self::From(position, game));
        }
        Ok(match query.number("day")? {
            Some(day) if day as u64 > LAST_DAY => return Err(BadLink::NoSuchDay),
            Some(day) => Self::Day(day as u32),
            None => query.word("theme")?.map_or(Self::first_of(game), Self::Pack),
        })
    }
}

/// Which side the reader is on a study board, and whether they have turned it round.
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
        query.put_unless_default("you", self.you, Side::South);
        query.put("flip", self.is_flipped.then_some("yes"));
    }
}

/// A game to step through, with or without a review, and the place in it that is in view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: Game,
    pub names: Names,
    /// The computer's level, if it played North.
    pub level: Option<Level>,
    /// The id of a game against the computer. Its player is called "you" only in a browser whose
    /// record has that game.
    pub id: Option<GameId>,
    pub viewpoint: Viewpoint,
    pub review: bool,
    /// If the player skipped to the end, the number of moves played before that.
    pub skipped_from: Option<usize>,
    pub resigned: Option<Resigned>,
    /// The number of the move in view, from 1. At 0 a review shows its first moment, and one past
    /// the last move its conclusion.
    pub at: usize,
    /// Whether that move is being tried again.
    pub retry: bool,
}

impl Replay {
    pub fn of(session: &Session, review: bool) -> Self {
        Self {
            game: session.game().clone(),
            names: session.names().clone(),
            level: session.level(),
            id: session.level().map(|_| session.id()),
            viewpoint: Viewpoint::of(session.near_side()),
            review,
            skipped_from: session.skipped_from(),
            resigned: session.resigned(),
            at: 0,
            retry: false,
        }
    }

    /// The game of whoever sent a challenge.
    pub fn of_challenger(challenge: &Challenge) -> Self {
        Self { id: None, ..Self::of(&Session::of_challenger(challenge), false) }.for_sharing()
    }

    /// The replay for someone else to open. A game against the computer that has no id gets the id
    /// zero. No real game has that id, so the replay is never mistaken for the reader's own game.
    pub fn for_sharing(self) -> Self {
        Self { id: self.id.or(self.level.map(|_| GameId(0))), ..self }
    }

    /// The largest valid value of `at`.
    pub fn furthest(&self) -> usize {
        self.game.pits().len() + usize::from(self.review)
    }

    /// The game without any moves that were played automatically. Only this part is reviewed.
    pub fn without_skipped_moves(&self) -> Game {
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
    /// The rules page for a game. It shows the game's own board, unless that is an even one.
    pub fn rules_of(session: &Session) -> Self {
        let house = session.setup().house;
        let start = if house.deal == Deal::Even && session.head_start().is_none() {
            Game::new(house.rules(Side::South))
        } else if session.near_side() == Side::South {
            session.game().until(0)
        } else {
            session.game().until(0).mirrored()
        };
        Self::rules(start, house.deal, None)
    }

    fn rules(start: Game, deal: Deal, topic: Option<Topic>) -> Self {
        let house = Setup::from_board(&start, deal).house;
        Self::Rules(start, house, topic)
    }

    /// The Solver, with no board entered yet.
    pub fn solver(variant: Variant) -> Self {
        Self::Solver(Game::new(Rules::of(Seeds::STANDARD, variant, Side::South)), None)
    }

    /// The rules page for a game's usual rules.
    pub fn usual_rules(game: GameType) -> Self {
        Self::Rules(Game::new(Rules::usual(game)), Rules::usual(game).into(), None)
    }

    /// Where an idea is taught: its step of the course if it has one, and otherwise its tip.
    pub fn idea(idea: Idea) -> Self {
        if course::IDEAS.contains(&idea) { Self::Idea(idea, 0) } else { Self::tip(idea) }
    }

    pub fn tip(idea: Idea) -> Self {
        Self::Tips(idea.variant().game_type(), Some(idea.tip().topic))
    }

    pub fn step(step: Step) -> Self {
        match step {
            Step::Lesson => Self::Lesson(course::GAME, 0),
            Step::Idea(idea) => Self::Idea(idea, 0),
        }
    }

    pub(super) fn read(path: &str, query: &mut Query) -> Result<Self, BadLink> {
        Ok(match path {
            "" => Self::Play,
            "rules" => {
                let start = query.game()?.until(0);
                Self::rules(start, query.word("board")?.unwrap_or_default(), query.word("rule")?)
            }
            "tips" => Self::Tips(query.game_type()?, query.word("tip")?),
            "lesson" => Self::Lesson(query.game_type()?, query.number("at")?.unwrap_or(0)),
            "learn" => match query.word("idea")? {
                Some(idea) if !course::IDEAS.contains(&idea) => Self::tip(idea),
                Some(idea) => Self::Idea(idea, query.number("at")?.unwrap_or(0)),
                None => Self::Course,
            },
            "history" => Self::History(Filter {
                game: query.word("game")?,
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
            "install" => Self::Install,
            _ => return Err(BadLink::NoSuchPage(path.chars().take(60).collect())),
        })
    }

    /// Whether this is the play page's own address, which needs no parsing.
    pub fn is_home(fragment: &str) -> bool {
        matches!(fragment, "" | "#" | "#/")
    }

    /// The page's name in a link.
    pub fn path(&self) -> &'static str {
        match self {
            Self::Play => "",
            Self::Rules(..) => "rules",
            Self::Tips(..) => "tips",
            Self::Lesson(..) => "lesson",
            Self::Course | Self::Idea(..) => "learn",
            Self::History(_) => "history",
            Self::Replay(Replay { review: true, .. }) => "review",
            Self::Replay(_) => "replay",
            Self::Analysis(..) => "analysis",
            Self::Solver(..) => "solver",
            Self::Puzzles(_) => "puzzles",
            Self::Practice => "practice",
            Self::Install => "install",
        }
    }

    /// The link as text, starting with `#`.
    pub fn href(&self) -> String {
        let mut query = Query::default();
        match self {
            Self::Solver(game, at) => {
                query.put_game(game);
                query.put("at", at.filter(|&at| at < game.pits().len()));
            }
            Self::Rules(start, house, rule) => {
                query.put_game(start);
                query.put_unless_default("board", house.deal, Deal::Even);
                query.put("rule", *rule);
            }
            Self::Tips(game, tip) => {
                query.put_game_type(*game);
                query.put("tip", *tip);
            }
            Self::Lesson(game, at) => {
                query.put_game_type(*game);
                query.put_unless_default("at", *at, 0);
            }
            Self::Idea(idea, at) => {
                query.put("idea", Some(idea));
                query.put_unless_default("at", *at, 0);
            }
            Self::History(filter) => {
                query.put("game", filter.game);
                query.put("against", filter.against);
                query.put("result", filter.outcome);
                query.put("rules", filter.rules);
            }
            Self::Replay(replay) => {
                // Names go first. At the end, a sentence's full stop would become part of one.
                query.put_names(&replay.names);
                query.put_game(&replay.game);
                query.put("level", replay.level);
                query.put("id", replay.id);
                replay.viewpoint.put(&mut query);
                query.put("skipped", replay.skipped_from);
                query.put("resigned", replay.resigned);
                query.put_unless_default("at", replay.at, 0);
                query.put("retry", replay.retry.then_some("yes"));
            }
            Self::Analysis(game, at, viewpoint) => {
                query.put_game(game);
                query.put("at", at.filter(|&at| at < game.pits().len()));
                viewpoint.put(&mut query);
            }
            Self::Puzzles(Pick::From(position, game)) => {
                query.put_game_type(*game);
                query.put_position(Some(*position));
            }
            Self::Puzzles(Pick::Pack(theme)) => query.put("theme", Some(theme)),
            Self::Puzzles(Pick::Day(day)) => query.put("day", Some(day)),
            Self::Puzzles(Pick::Daily)
            | Self::Play
            | Self::Course
            | Self::Practice
            | Self::Install => {}
        }
        query.href(self.path())
    }
}

//! The stored form of a [`Session`]: one flat JSON object, described in `docs/formats.md`.

use serde::{Deserialize, Serialize};

use super::format::{Saved, Unreadable, from_json, is_default, to_json};
use crate::{
    coach::report::Report,
    game::{
        challenge::Challenge,
        face::Face,
        form::{BadGame, GameForm},
        head_start::HeadStart,
        house_rules::{Deal, HouseRules},
        id::GameId,
        kind::{Kind, Origin, Remote, Transport},
        live::series::Series,
        merge::{Source, merge},
        names::Names,
        resignation::Resigned,
        session::{EndReason, Help, Session},
        setup::Setup,
        time::{LAST_TIME, Time},
    },
    rules::{Capture, Game, GameType, Seeds, Side, Sowing},
};

/// A game as it is stored. It is one flat struct, so that a single pass parses it: the fields of a
/// [`GameForm`], then the session's, and then those that only an entry in the history has.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    #[serde(default, skip_serializing_if = "is_default")]
    game: GameType,
    seeds: u8,
    capture: Capture,
    #[serde(default)]
    sowing: Sowing,
    first: Side,
    #[serde(default)]
    start: String,
    moves: String,

    id: GameId,
    opponent: String,
    score: [u8; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    board: Deal,
    /// The setup's seeds a pit, where they differ from the `seeds` of the game's own fields.
    #[serde(default, skip_serializing_if = "is_default")]
    setup_seeds: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    head_start: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    head_start_for: Side,
    #[serde(default, skip_serializing_if = "is_default")]
    south: String,
    #[serde(default, skip_serializing_if = "is_default")]
    north: String,
    #[serde(default, skip_serializing_if = "is_default")]
    south_face: Face,
    #[serde(default, skip_serializing_if = "is_default")]
    north_face: Face,
    #[serde(default, skip_serializing_if = "is_default")]
    practice_from: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    skipped_from: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    challenge: Option<ChallengeForm>,
    #[serde(default, skip_serializing_if = "is_default")]
    live: Option<Box<Series>>,
    #[serde(default, skip_serializing_if = "is_default")]
    was_live: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    resigned: Option<Resigned>,
    #[serde(default, skip_serializing_if = "is_default")]
    hints_agreed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    hint: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    warning: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    undo: bool,
    #[serde(default)]
    revision: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    updated: Option<Time>,
    #[serde(default, skip_serializing_if = "is_default")]
    ended: Option<Time>,

    #[serde(default, skip_serializing_if = "is_default")]
    pub order: Option<u64>,
    /// Marks a victory that does not add to Wins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left_out: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub review: Option<Report>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub method: Option<u8>,
}

/// A challenge without its board, setup and level, which are the same as the attempt's.
#[derive(PartialEq, Serialize, Deserialize)]
struct ChallengeForm {
    #[serde(rename = "chance")]
    id: GameId,
    moves: String,
    #[serde(default, skip_serializing_if = "is_default")]
    skipped_from: Option<usize>,
}

impl From<&Session> for StoredGame {
    fn from(session: &Session) -> Self {
        let opponent = match session.kind() {
            Kind::Computer { level, .. } => level.word(),
            Kind::SameDevice { .. } => "beside",
            Kind::Remote(Remote { side: Side::South, .. }) => "link-south",
            Kind::Remote(Remote { side: Side::North, .. }) => "link-north",
        };
        let HouseRules { seeds, deal, head_start, .. } = session.setup().house;
        let remote = session.remote();
        let Help { hint, warning, undo } = session.help();
        let game = GameForm::from(session.game());
        Self {
            game: game.game,
            seeds: game.seeds,
            capture: game.capture,
            sowing: game.sowing,
            first: game.first,
            start: game.start,
            moves: game.moves,
            id: session.id(),
            opponent: opponent.to_owned(),
            score: score(session.game()),
            board: deal,
            setup_seeds: (seeds != session.game().rules().seeds).then_some(seeds.count()),
            head_start: head_start.map(HeadStart::seeds),
            head_start_for: head_start.map_or(Side::South, |it| it.side),
            south: session.names().of(Side::South).to_owned(),
            north: session.names().of(Side::North).to_owned(),
            south_face: session.names().face(Side::South),
            north_face: session.names().face(Side::North),
            practice_from: session.given_moves(),
            skipped_from: session.skipped_from(),
            challenge: session.challenge().map(|challenge| ChallengeForm {
                id: challenge.id,
                moves: challenge.game.notation(),
                skipped_from: challenge.skipped_from,
            }),
            live: session.series().cloned().map(Box::new),
            was_live: session.was_live(),
            resigned: session.resigned(),
            hints_agreed: remote.is_some_and(|it| it.allows_hints),
            hint,
            warning,
            undo,
            revision: session.state_id().revision,
            updated: remote.and_then(|it| it.updated),
            ended: session.ended_at(),
            order: None,
            left_out: false,
            review: None,
            method: None,
        }
    }
}

impl Saved for Session {
    fn write(&self) -> String {
        to_json(&StoredGame::from(self))
    }

    fn read(json: &str) -> Result<Self, Unreadable> {
        from_json::<StoredGame>(json)?.session()
    }

    fn merge(self, later: Self) -> Self {
        merge(&self, &later, Source::OtherTab, 0).unwrap_or(self)
    }
}

impl StoredGame {
    /// Replays the moves, so a game that can be read is legal and has the score that it claims.
    pub(super) fn session(&self) -> Result<Session, Unreadable> {
        let Self { game, seeds, capture, sowing, first, hint, warning, undo, .. } = *self;
        let (start, moves) = (self.start.clone(), self.moves.clone());
        let form = GameForm { seeds, capture, sowing, first, start, moves, game };
        let game = Game::try_from(form).map_err(Unreadable::BadGame)?;
        if self.score != score(&game) {
            return Err(Unreadable::WrongScore);
        }
        let setup = self.setup(&game)?;
        let kind = self.kind(setup, &game)?;
        let help = Help { hint, warning, undo };
        self.add_ending(Session::new(self.id, setup, game, kind).with_history(help, self.revision))
    }

    fn setup(&self, game: &Game) -> Result<Setup, Unreadable> {
        let seeds = self.setup_seeds.map_or(Some(game.rules().seeds), Seeds::new);
        let house = HouseRules {
            seeds: seeds.ok_or_else(|| Unreadable::bad_field("setup_seeds"))?,
            variant: game.variant(),
            deal: self.board,
            head_start: self.head_start.and_then(|size| HeadStart::new(self.head_start_for, size)),
        };
        Ok(Setup { house, first: game.rules().first })
    }

    fn kind(&self, setup: Setup, game: &Game) -> Result<Kind, Unreadable> {
        let names = Names::new(&self.south, &self.north)
            .with_face(Side::South, self.south_face)
            .with_face(Side::North, self.north_face);
        Ok(match self.opponent.as_str() {
            "beside" => Kind::SameDevice { names },
            "link-south" => self.remote(Side::South, names),
            "link-north" => self.remote(Side::North, names),
            level => self.computer(level, setup, game)?,
        })
    }

    fn remote(&self, side: Side, names: Names) -> Kind {
        let transport = match &self.live {
            Some(series) => Transport::Live(series.clone()),
            None if self.was_live => Transport::WasLive,
            None => Transport::Links,
        };
        let updated = self.updated.filter(|&time| time <= LAST_TIME);
        Kind::Remote(Remote { side, names, allows_hints: self.hints_agreed, transport, updated })
    }

    fn computer(&self, level: &str, setup: Setup, game: &Game) -> Result<Kind, Unreadable> {
        let level = level.parse().map_err(|_| Unreadable::bad_field("opponent"))?;
        let origin = match (self.practice_from, &self.challenge) {
            (Some(given_moves), _) => Origin::Practice { given_moves },
            (None, Some(ChallengeForm { id, moves, skipped_from })) => {
                let game = game.until(0).with_digits(moves);
                let game = game.map_err(|cause| Unreadable::BadGame(BadGame::Moves(cause)))?;
                let challenge =
                    Challenge { id: *id, setup, game, level, skipped_from: *skipped_from };
                Origin::Challenge(Box::new(challenge))
            }
            (None, None) => Origin::Fresh,
        };
        Ok(Kind::Computer { level, origin })
    }

    fn add_ending(&self, mut session: Session) -> Result<Session, Unreadable> {
        if let Some(from) = self.skipped_from {
            let skipped = session.ended_by(EndReason::Skipped { from });
            session = skipped.ok_or_else(|| Unreadable::bad_field("skipped_from"))?;
        }
        if let Some(who) = self.resigned {
            let resigned = session.ended_by(EndReason::Resigned(who));
            session = resigned.ok_or_else(|| Unreadable::bad_field("resigned"))?;
        }
        match (self.ended, session.is_over()) {
            (None, false) => Ok(session),
            (Some(time @ ..=LAST_TIME), true) => Ok(session.with_end_at(time)),
            (Some(_), false) => Err(Unreadable::Unfinished),
            (_, true) => Err(Unreadable::BadDate),
        }
    }
}

fn score(game: &Game) -> [u8; 2] {
    [Side::South, Side::North].map(|side| game.position().store(side))
}

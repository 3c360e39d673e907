//! The stored form of a session: its game's own form, with the players and the rest beside it.

use serde::{Deserialize, Serialize};

use super::format::{Saved, Unreadable, from_json, is_default, parse, to_json};
use crate::{
    game::{
        challenge::Challenge,
        form::{BadGame, GameForm},
        head_start::HeadStart,
        identity::{GameId, Names, Opponent},
        live::Live,
        session::{Action, Deal, LAST_TIME, Session, Time},
    },
    rules::{Game, Side},
};

#[derive(Serialize, Deserialize)]
struct SessionFields {
    id: GameId,
    opponent: String,
    score: [u8; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    board: Deal,
    #[serde(default, skip_serializing_if = "is_default")]
    head_start: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    south: String,
    #[serde(default, skip_serializing_if = "is_default")]
    north: String,
    #[serde(default, skip_serializing_if = "is_default")]
    practice_from: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    skipped_from: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    challenge: Option<ChallengeForm>,
    #[serde(default, skip_serializing_if = "is_default")]
    live: Option<Box<Live>>,
    #[serde(default, skip_serializing_if = "is_default")]
    was_live: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    resigned: Option<Side>,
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
}

/// Its start and its level are those of the session.
#[derive(PartialEq, Serialize, Deserialize)]
struct ChallengeForm {
    chance: GameId,
    moves: String,
    #[serde(default, skip_serializing_if = "is_default")]
    skipped_from: Option<usize>,
}

impl ChallengeForm {
    fn of(challenge: &Challenge) -> Self {
        let Challenge { chance, skipped_from, .. } = *challenge;
        Self { chance, moves: challenge.game.notation(), skipped_from }
    }

    fn taken_up_in(self, session: &Session) -> Result<Challenge, Unreadable> {
        let Self { chance, moves, skipped_from } = self;
        let level = session.level().ok_or_else(|| Unreadable::BadField("challenge".to_owned()))?;
        let game = session.game.until(0).with_moves(&moves);
        let game = game.map_err(|cause| Unreadable::BadGame(BadGame::Moves(cause)))?;
        Ok(Challenge { game, deal: session.deal, level, chance, skipped_from })
    }
}

#[derive(Serialize)]
pub(super) struct SessionForm {
    #[serde(flatten)]
    game: GameForm,
    #[serde(flatten)]
    fields: SessionFields,
}

fn score(game: &Game) -> [u8; 2] {
    [Side::South, Side::North].map(|side| game.position().store(side))
}

impl From<&Session> for SessionForm {
    fn from(session: &Session) -> Self {
        let opponent = match session.opponent {
            Opponent::Computer(level) => level.word(),
            Opponent::Beside => "beside",
            Opponent::ByLink(Side::South) => "link-south",
            Opponent::ByLink(Side::North) => "link-north",
        };
        let fields = SessionFields {
            id: session.id,
            opponent: opponent.to_owned(),
            score: score(&session.game),
            board: session.deal,
            head_start: session.head_start().map(HeadStart::seeds),
            south: session.names.of(Side::South).to_owned(),
            north: session.names.of(Side::North).to_owned(),
            practice_from: session.practice_from,
            skipped_from: session.skipped_from,
            challenge: session.challenge.as_deref().map(ChallengeForm::of),
            live: session.live.clone(),
            was_live: session.was_live,
            resigned: session.resigned,
            hints_agreed: session.hints_agreed,
            hint: session.used_hint,
            warning: session.used_warning,
            undo: session.used_undo,
            revision: session.revision,
            updated: session.updated,
            ended: session.ended,
        };
        Self { game: (&session.game).into(), fields }
    }
}

impl Saved for Session {
    fn write(&self) -> String {
        to_json(&SessionForm::from(self))
    }

    /// Replays the moves, so a game that reads is a legal one with the score that it claims.
    fn read(json: &str) -> Result<Self, Unreadable> {
        let saved: SessionFields = from_json(json)?;
        let game = Game::try_from(parse::<GameForm>(json)?).map_err(Unreadable::BadGame)?;
        match (saved.ended, game.position().is_over() || saved.resigned.is_some()) {
            _ if saved.score != score(&game) => return Err(Unreadable::WrongScore),
            (Some(_), false) => return Err(Unreadable::Unfinished),
            (Some(..=LAST_TIME), true) | (None, false) => {}
            (_, true) => return Err(Unreadable::BadDate),
        }
        let opponent = match saved.opponent.as_str() {
            "beside" => Opponent::Beside,
            "link-south" => Opponent::ByLink(Side::South),
            "link-north" => Opponent::ByLink(Side::North),
            level => Opponent::Computer(
                level.parse().map_err(|_| Unreadable::BadField("opponent".to_owned()))?,
            ),
        };
        let is_given = game.is_set_up() && saved.board == Deal::Even && saved.head_start.is_none();
        let session = Self {
            id: saved.id,
            game,
            deal: saved.board,
            opponent,
            names: Names::new(&saved.south, &saved.north),
            practice_from: saved.practice_from.or(is_given.then_some(0)),
            skipped_from: saved.skipped_from,
            challenge: None,
            live: saved.live.filter(|_| matches!(opponent, Opponent::ByLink(_))),
            was_live: saved.was_live,
            resigned: saved.resigned,
            hints_agreed: saved.hints_agreed,
            used_hint: saved.hint,
            used_warning: saved.warning,
            used_undo: saved.undo,
            revision: saved.revision,
            updated: saved.updated.filter(|&time| time <= LAST_TIME),
            ended: saved.ended,
        };
        let challenge = saved.challenge.map(|form| form.taken_up_in(&session)).transpose()?;
        Ok(Self { challenge: challenge.map(Box::new), ..session })
    }

    fn merge(self, later: Self) -> Self {
        self.reduce(Action::Follow(Box::new(later)), 0).unwrap_or(self)
    }
}

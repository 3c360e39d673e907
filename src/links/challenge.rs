//! The link that carries a challenge. It has no score, because that follows from its moves.

use super::query::{BadLink, Query};
use crate::game::{challenge::Challenge, session::Deal};

/// The moves come last, so that a link that is cut anywhere has an unfinished game.
pub(super) fn write(challenge: &Challenge) -> Query {
    let mut query = Query::default();
    query.put("level", Some(challenge.level));
    query.put("id", Some(challenge.chance));
    query.put_unusual("board", challenge.deal, Deal::Even);
    query.put("skipped", challenge.skipped_from);
    query.put_game(&challenge.game);
    query
}

pub(super) fn read(query: &mut Query) -> Result<Challenge, BadLink> {
    if !query.has("moves") {
        return Err(BadLink::CutOff);
    }
    let (level, id) = query.word("level")?.zip(query.text("id")).ok_or(BadLink::Changed)?;
    let challenge = Challenge {
        level,
        chance: id.parse().map_err(|_| BadLink::Changed)?,
        deal: query.word("board")?.unwrap_or_default(),
        skipped_from: query.number("skipped")?,
        game: query.game()?,
    };
    if !challenge.game.position().is_over() {
        return Err(BadLink::CutOff);
    }
    if challenge.is_plausible() { Ok(challenge) } else { Err(BadLink::NeverPlayed) }
}

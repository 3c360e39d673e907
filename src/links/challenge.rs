//! The link that carries a challenge. It has no score, because that follows from its moves.

use super::query::{BadLink, Query};
use crate::game::{challenge::Challenge, house_rules::Deal, setup::Setup};

/// The moves come last, so a link that is truncated anywhere has an unfinished game and is rejected.
pub(super) fn write(challenge: &Challenge) -> Query {
    let mut query = Query::default();
    query.put("level", Some(challenge.level));
    query.put("id", Some(challenge.id));
    query.put_unless_default("board", challenge.setup.house.deal, Deal::Even);
    query.put("skipped", challenge.skipped_from);
    query.put_game(&challenge.game);
    query
}

pub(super) fn read(query: &mut Query) -> Result<Challenge, BadLink> {
    if !query.has("moves") {
        return Err(BadLink::CutOff);
    }
    let (level, id) = query.word("level")?.zip(query.text("id")).ok_or(BadLink::Changed)?;
    let id = id.parse().map_err(|_| BadLink::Changed)?;
    let deal = query.word("board")?.unwrap_or_default();
    let skipped_from = query.number("skipped")?;
    let game = query.game()?;
    if !game.position().is_over() {
        return Err(BadLink::CutOff);
    }
    let challenge =
        Challenge { id, setup: Setup::from_board(&game, deal), game, level, skipped_from };
    if challenge.follows_the_rules() { Ok(challenge) } else { Err(BadLink::NeverPlayed) }
}

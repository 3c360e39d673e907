//! The link that carries a game between two friends, with a check against cuts and slips.

use super::{
    live,
    query::{BadLink, Query},
};
use crate::{
    game::{
        checksum::checksum,
        identity::{Names, Opponent},
        session::{Deal, Session},
    },
    rules::Side,
};

const CHECK_LENGTH: usize = 6;

pub(super) fn write(session: &Session) -> Query {
    let mut query = unchecked(session);
    query.put("check", Some(check(session)));
    query
}

fn unchecked(session: &Session) -> Query {
    let mut query = Query::default();
    query.put_game(&session.game);
    query.put_names(&session.names);
    query.put_unusual("board", session.deal, Deal::Even);
    query.put("hints", session.hints_agreed.then_some("yes"));
    query.put("resigned", session.resigned);
    if let Some(live) = &session.live {
        live::put(&mut query, live);
    }
    query.put("id", Some(session.id));
    query.put("you", Some(session.near_side()));
    query
}

/// Catches accidents, not cheats: a game's first moves are a legal game too.
fn check(session: &Session) -> String {
    format!("{:0CHECK_LENGTH$x}", checksum(&unchecked(session).write()) >> 8)
}

pub(super) fn read(query: &mut Query) -> Result<Session, BadLink> {
    let given = query.text("check").filter(|it| it.len() >= CHECK_LENGTH).ok_or(BadLink::CutOff)?;
    let (id, you) = query.text("id").zip(query.word("you")?).ok_or(BadLink::CutOff)?;
    let id = id.parse().map_err(|_| BadLink::Changed)?;
    let game = query.game()?;
    let session = Session {
        resigned: query.word("resigned")?.filter(|_| !game.position().is_over()),
        live: live::read(query)?,
        names: query.names(),
        deal: query.word("board")?.unwrap_or_default(),
        hints_agreed: query.text("hints").is_some(),
        ..Session::new(id, game, Opponent::ByLink(you))
    };
    // Some programs escape the `+` that stands for a space. The check tells whether this one did.
    let [south, north] =
        [Side::South, Side::North].map(|side| session.names.of(side).replace('+', " "));
    let spaced = Session { names: Names::new(&south, &north), ..session.clone() };
    [session, spaced].into_iter().find(|it| given.starts_with(&check(it))).ok_or(BadLink::Changed)
}

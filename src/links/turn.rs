//! The link that carries a remote game, with a checksum against truncation and typing errors.

use super::query::{BadLink, Query};
use crate::{
    game::{
        checksum::checksum,
        house_rules::Deal,
        kind::{Kind, Remote, Transport},
        live::{
            ending::Ending,
            local::{LocalState, Role},
            series::Series,
        },
        session::{EndReason, Session},
        setup::Setup,
    },
    rules::{BySide, Side},
};

const CHECK_LENGTH: usize = 6;

pub(super) fn write(session: &Session) -> Query {
    let mut query = without_check(session);
    query.put("check", Some(check(session)));
    query
}

/// The checksum covers this exact text, so a change here would invalidate links already sent.
fn without_check(session: &Session) -> Query {
    let mut query = Query::default();
    query.put_game(session.game());
    query.put_names(session.names());
    query.put_unless_default("board", session.setup().house.deal, Deal::Even);
    query.put("hints", session.allows_hints().then_some("yes"));
    query.put("resigned", session.resigned());
    if let Some(series) = session.series() {
        put_series(&mut query, series);
    }
    query.put("id", Some(session.id()));
    query.put("you", Some(session.near_side()));
    query
}

fn put_series(query: &mut Query, series: &Series) {
    query.put("live", Some(series.channel));
    query.put("joined", series.has_guest.then_some("yes"));
    query.put("joinedat", series.joined_at);
    query.put_unless_default("round", series.round, 0);
    query.put_unless_default("southwins", series.wins.south, 0);
    query.put_unless_default("northwins", series.wins.north, 0);
    query.put("southoffers", series.offers.south);
    query.put("northoffers", series.offers.north);
    query.put_unless_default("earlieroffers", series.earlier_offers, 0);
    query.put_unless_default("southrenames", series.renames.south, 0);
    query.put_unless_default("northrenames", series.renames.north, 0);
    query.put("previous", series.previous.as_ref().map(|ending| &ending.0));
    query.put("sent", series.sent_as);
}

/// A truncated list of moves is still a legal game, so only a checksum can reveal it. This guards
/// against accidents, and is no protection against cheating.
fn check(session: &Session) -> String {
    format!("{:0CHECK_LENGTH$x}", checksum(&without_check(session).write()) >> 8)
}

pub(super) fn read(query: &mut Query) -> Result<Session, BadLink> {
    let given = query.text("check").filter(|it| it.len() >= CHECK_LENGTH).ok_or(BadLink::CutOff)?;
    let (id, side) = query.text("id").zip(query.word("you")?).ok_or(BadLink::CutOff)?;
    let id = id.parse().map_err(|_| BadLink::Changed)?;
    let game = query.game()?;
    let resigned = query.word("resigned")?;
    let transport = read_transport(query)?;
    let names = query.names();
    let setup = Setup::from_board(&game, query.word("board")?.unwrap_or_default());
    let allows_hints = query.text("hints").is_some();
    let with_names = |names| {
        let transport = transport.clone();
        let kind = Kind::Remote(Remote { side, names, allows_hints, transport, updated: None });
        let session = Session::new(id, setup, game.clone(), kind);
        match resigned {
            Some(resigned) => session.ended_by(EndReason::Resigned(resigned)),
            None => Some(session),
        }
    };
    // Some programs escape the `+` that stands for a space. The checksum shows whether one has.
    let spaced = |side| names.of(side).replace('+', " ");
    let spaced =
        names.with(Side::South, &spaced(Side::South)).with(Side::North, &spaced(Side::North));
    let mut candidates = [names, spaced].into_iter().filter_map(with_names);
    candidates.find(|session| given.starts_with(&check(session))).ok_or(BadLink::Changed)
}

fn read_transport(query: &mut Query) -> Result<Transport, BadLink> {
    let Some(channel) = query.text("live") else { return Ok(Transport::Links) };
    let mut count =
        |name| u16::try_from(query.number(name)?.unwrap_or(0)).map_err(|_| BadLink::Changed);
    Ok(Transport::Live(Box::new(Series {
        channel: channel.parse().map_err(|_| BadLink::Changed)?,
        round: count("round")?,
        wins: BySide { south: count("southwins")?, north: count("northwins")? },
        renames: BySide { south: count("southrenames")?, north: count("northrenames")? },
        earlier_offers: count("earlieroffers")?,
        has_guest: query.text("joined").is_some(),
        joined_at: query.text("joinedat").and_then(|time| time.parse().ok()),
        previous: query.text("previous").map(Ending),
        offers: BySide { south: query.word("southoffers")?, north: query.word("northoffers")? },
        sent_as: query.word("sent")?,
        // A link can reach anyone, so it never decides who sits where.
        local: LocalState { role: Role::Newcomer, ..LocalState::default() },
    })))
}

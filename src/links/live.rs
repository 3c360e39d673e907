//! What a turn link says of a live game's series.

use super::query::{BadLink, Query};
use crate::{game::live::Live, rules::BySide};

pub(super) fn put(query: &mut Query, live: &Live) {
    query.put("live", Some(live.channel));
    query.put("joined", live.has_guest.then_some("yes"));
    query.put_unusual("round", live.round, 0);
    query.put_unusual("southwins", live.wins.south, 0);
    query.put_unusual("northwins", live.wins.north, 0);
    query.put("southoffers", live.offers.south);
    query.put("northoffers", live.offers.north);
}

pub(super) fn read(query: &mut Query) -> Result<Option<Box<Live>>, BadLink> {
    let Some(channel) = query.text("live") else { return Ok(None) };
    let mut count =
        |name| u16::try_from(query.number(name)?.unwrap_or(0)).map_err(|_| BadLink::Changed);
    Ok(Some(Box::new(Live {
        round: count("round")?,
        wins: BySide { south: count("southwins")?, north: count("northwins")? },
        has_guest: query.text("joined").is_some(),
        offers: BySide { south: query.word("southoffers")?, north: query.word("northoffers")? },
        ..Live::new(channel.parse().map_err(|_| BadLink::Changed)?)
    })))
}

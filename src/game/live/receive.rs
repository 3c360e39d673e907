//! What another copy of a live game does to ours. Copies may come late, twice and in any order.

use super::{Rematch, rematch};
use crate::{
    game::session::{Refusal, Session},
    rules::Side,
};

/// For a link or a backup, which the player chose to open. It may hold moves of their own.
pub(in crate::game) fn opened(ours: &Session, sent: &Session) -> Result<Session, Refusal> {
    if sent.round() > ours.round() { adopted(ours, sent) } else { same_game(ours, sent) }
}

/// For the relay's messages, which nobody is asked about. They may decide nothing for the player.
pub(in crate::game) fn heard(ours: &Session, sent: &Session) -> Result<Session, Refusal> {
    let near = ours.near_side();
    if sent.round() > ours.round() {
        let offered = ours.rematch_offered_by(near).ok_or(Refusal::Conflict)?;
        let boards = Rematch::ALL.iter().filter(|&&board| board >= offered);
        let mut agreed = boards.map(|&board| rematch::next_game(ours, board));
        let next = agreed.find(|next| next.id == sent.id && sent.game.continues(&next.game));
        return heard(&next.ok_or(Refusal::Conflict)?, sent);
    }
    let next = same_game(ours, sent)?;
    let moves_for_us = next.game.history().skip(ours.game.pits().len()).any(|it| it.side == near);
    let resigns_for_us = next.resigned == Some(near) && !ours.is_over();
    if moves_for_us || resigns_for_us { Err(Refusal::Conflict) } else { Ok(next) }
}

/// Their version in place of ours, from our seat. A finished game stays as it ended.
pub(in crate::game) fn adopted(ours: &Session, sent: &Session) -> Result<Session, Refusal> {
    let is_same_game = sent.id == ours.id && !ours.is_over();
    if sent.channel() != ours.channel() || !is_same_game && sent.round() <= ours.round() {
        return Err(Refusal::Stale);
    }
    let mut next = Session {
        opponent: ours.opponent,
        names: ours.names.clone(),
        used_hint: ours.used_hint && sent.id == ours.id,
        used_warning: ours.used_warning && sent.id == ours.id,
        ..sent.clone()
    };
    take_missing_names(&mut next, sent);
    Ok(next.joined())
}

fn same_game(ours: &Session, sent: &Session) -> Result<Session, Refusal> {
    if sent.id != ours.id {
        return Err(Refusal::Stale);
    }
    let mut next = ours.clone();
    let is_behind = ours.game.continues(&sent.game) && sent.resigned.is_none();
    if !ours.is_over() && !is_behind {
        if !sent.game.continues(&ours.game) && !crosses_our_turn(ours, sent) {
            return Err(Refusal::Conflict);
        }
        next.game = sent.game.clone();
        next.resigned = sent.resigned;
    }
    take_missing_names(&mut next, sent);
    let friend = !ours.near_side();
    let offer = sent.rematch_offered_by(friend).filter(|_| sent.is_over() && next.is_over());
    if let (Some(live), Some(theirs)) = (&mut next.live, &sent.live) {
        live.has_guest |= theirs.has_guest;
        live.offers[friend] = live.offers[friend].or(offer);
    }
    Ok(rematch::start_if_agreed(next))
}

/// A resignation stands where it was made, though we have moved since.
fn crosses_our_turn(ours: &Session, sent: &Session) -> bool {
    let mut unseen = ours.game.history().skip(sent.game.pits().len());
    ours.game.continues(&sent.game) && unseen.all(|it| it.side == ours.near_side())
}

/// A name is given once, so that an old message cannot change it.
fn take_missing_names(ours: &mut Session, sent: &Session) {
    for &side in Side::ALL {
        if ours.names.of(side).is_empty() {
            ours.names = ours.names.with(side, sent.names.of(side));
        }
    }
}

//! Merges another copy of a live game into ours. Copies may arrive late, twice, and in any order.

use super::{rematch, series::Rematch};
use crate::{
    game::{
        merge_error::MergeError,
        session::{Help, Session},
    },
    rules::Side,
};

/// Merges a link. The player chose to open it, so it may add their own moves from another browser.
pub(in crate::game) fn from_link(ours: &Session, theirs: &Session) -> Result<Session, MergeError> {
    if theirs.round() > ours.round() { adopt(ours, theirs) } else { same_game(ours, theirs) }
}

/// A relay message is applied without asking, so it must not move, resign or accept a rematch on
/// the player's behalf.
pub(in crate::game) fn from_relay(ours: &Session, theirs: &Session) -> Result<Session, MergeError> {
    let near = ours.near_side();
    if theirs.round() > ours.round() {
        let offered = ours.rematch_offered_by(near).ok_or(MergeError::Conflict)?;
        let boards = Rematch::ALL.iter().filter(|&&board| board >= offered);
        let mut agreed = boards.map(|&board| rematch::next_game(ours, board));
        let next = agreed.find(|next| next.id == theirs.id && theirs.game.continues(&next.game));
        return from_relay(&next.ok_or(MergeError::Conflict)?, theirs);
    }
    let merged = same_game(ours, theirs)?;
    let known = ours.game.pits().len();
    let moves_for_us = merged.game.history().skip(known).any(|played| played.side == near);
    let resigns_for_us = merged.resigned() == Some(near) && !ours.is_over();
    if moves_for_us || resigns_for_us { Err(MergeError::Conflict) } else { Ok(merged) }
}

/// Takes their version in place of ours, keeping our side and names. A finished game is never
/// replaced, except by a later game of the series.
pub(in crate::game) fn adopt(ours: &Session, theirs: &Session) -> Result<Session, MergeError> {
    let is_same_game = theirs.id == ours.id;
    let can_replace = is_same_game && !ours.is_over() || theirs.round() > ours.round();
    if theirs.channel() != ours.channel() || !can_replace {
        return Err(MergeError::NothingNew);
    }
    let mut merged = theirs.seen_by(ours.near_side());
    merged.help = if is_same_game { ours.help } else { Help::default() };
    if let Some(names) = merged.names_mut() {
        names.clone_from(ours.names());
    }
    fill_in_names(&mut merged, theirs);
    Ok(merged.joined())
}

fn same_game(ours: &Session, theirs: &Session) -> Result<Session, MergeError> {
    if theirs.id != ours.id {
        return Err(MergeError::NothingNew);
    }
    let mut merged = ours.clone();
    let is_older = ours.game.continues(&theirs.game) && theirs.resigned().is_none();
    if !ours.is_over() && !is_older {
        if !theirs.game.continues(&ours.game) && !has_crossed_our_turn(ours, theirs) {
            return Err(MergeError::Conflict);
        }
        merged.game = theirs.game.clone();
        merged.end = theirs.end;
    }
    fill_in_names(&mut merged, theirs);
    let friend = !ours.near_side();
    let offer = theirs.rematch_offered_by(friend).filter(|_| theirs.is_over() && merged.is_over());
    if let Some((series, their_series)) = merged.series_mut().zip(theirs.series()) {
        series.has_guest |= their_series.has_guest;
        series.offers[friend] = series.offers[friend].or(offer);
    }
    rematch::start_if_agreed(&mut merged);
    Ok(merged)
}

/// Whether their copy lacks only moves of ours. The friend then resigned before seeing those
/// moves, and the game ends at the position where they did.
fn has_crossed_our_turn(ours: &Session, theirs: &Session) -> bool {
    let mut unseen = ours.game.history().skip(theirs.game.pits().len());
    ours.game.continues(&theirs.game) && unseen.all(|played| played.side == ours.near_side())
}

/// Only empty names are filled in, so that an old message cannot change a name.
fn fill_in_names(ours: &mut Session, theirs: &Session) {
    let Some(names) = ours.names_mut() else { return };
    for &side in Side::ALL {
        if names.of(side).is_empty() {
            *names = names.with(side, theirs.names().of(side));
        }
    }
}

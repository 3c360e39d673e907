//! Combines our copy of a game with one that comes from somewhere else.

use super::{live, merge_error::MergeError, session::Session, time::Time};
use crate::rules::Side;

/// Where the other copy of a game comes from. This decides how far it is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Browser storage, as another tab left it. It may hold a different game that was started there.
    OtherTab,
    /// A turn link that the player opened.
    Link,
    /// A message that the relay accepted at this time.
    Relay(Time),
    Backup,
    /// The player was shown a conflict, and chose the other copy.
    PlayersChoice,
}

/// The state of our game after taking in `theirs`.
///
/// Two copies of a live game can always be merged. In any other game, a link or a backup can add
/// moves but not replace any, and a disagreement is left to the player.
pub fn merge(
    ours: &Session,
    theirs: &Session,
    source: Source,
    now: Time,
) -> Result<Session, MergeError> {
    if ours.is_live() && ours.channel() == theirs.channel() {
        return merge_live(ours, theirs, source, now);
    }
    let merged = match (source, ours.is_remote() && !ours.is_live()) {
        // These two are already stored states, with their own revision and dates.
        (Source::OtherTab, _) => return follow_other_tab(ours, theirs),
        (Source::Backup, false) => return take_if_further(ours, theirs),
        (Source::Link | Source::Backup, true) => add_moves(ours, theirs),
        (Source::PlayersChoice, true) => replace_moves(ours, theirs),
        (Source::Link | Source::PlayersChoice, false) | (Source::Relay(_), _) => {
            Err(MergeError::Conflict)
        }
    }?;
    Ok(merged.into_revision_after(ours, now))
}

fn merge_live(
    ours: &Session,
    theirs: &Session,
    source: Source,
    now: Time,
) -> Result<Session, MergeError> {
    let merged = match source {
        Source::OtherTab => return Ok(live::merge::from_other_tab(ours, theirs)),
        Source::Relay(posted) => live::merge::from_elsewhere(ours, theirs, Some(posted), now),
        Source::Link | Source::Backup | Source::PlayersChoice => {
            live::merge::from_elsewhere(ours, theirs, None, now)
        }
    };
    // The relay repeats its messages, and a repeat must not count as a change.
    let is_repeat = merged == Session { revision: merged.revision, ..ours.clone() };
    if is_repeat { Err(MergeError::NothingNew) } else { Ok(merged) }
}

fn follow_other_tab(ours: &Session, stored: &Session) -> Result<Session, MergeError> {
    if is_ahead(ours, stored) { Err(MergeError::NothingNew) } else { Ok(stored.clone()) }
}

fn take_if_further(ours: &Session, theirs: &Session) -> Result<Session, MergeError> {
    if is_ahead(theirs, ours) {
        Ok(theirs.clone())
    } else if ours.id == theirs.id && ours.game.continues(&theirs.game) {
        Err(MergeError::NothingNew)
    } else {
        Err(MergeError::Conflict)
    }
}

/// Whether `one` is a later state of the same game as `other`. Comparing revisions is not enough,
/// because a remote game that is deleted and opened again restarts at revision zero.
fn is_ahead(one: &Session, other: &Session) -> bool {
    let is_same_game = (one.id, one.near_side()) == (other.id, other.near_side());
    if !is_same_game || !one.game.continues(&other.game) {
        return false;
    }
    // More moves mean a later state, unless `other` may have got fewer by an undo.
    let has_more_moves = one.game.pits().len() > other.game.pits().len();
    (has_more_moves && !other.help.undo) || one.revision > other.revision
}

fn add_moves(ours: &Session, theirs: &Session) -> Result<Session, MergeError> {
    if ours.game.continues(&theirs.game) {
        Err(MergeError::NothingNew)
    } else if !theirs.game.continues(&ours.game) || redoes_an_undone_move(ours, theirs) {
        Err(MergeError::Conflict)
    } else {
        replace_moves(ours, theirs)
    }
}

/// Whether the next move in their copy is one of ours, which the player may have undone on purpose.
fn redoes_an_undone_move(ours: &Session, theirs: &Session) -> bool {
    let next = theirs.game.history().nth(ours.game.pits().len());
    ours.help.undo && next.is_some_and(|played| ours.is_played_here(played.side))
}

fn replace_moves(ours: &Session, theirs: &Session) -> Result<Session, MergeError> {
    if ours.is_over() {
        return Err(MergeError::NothingNew);
    }
    let mut merged = ours.clone();
    merged.set_game(theirs.game.clone());
    for &side in Side::ALL {
        // The player's own name stays as they gave it.
        let is_own_name = side == ours.near_side() && !ours.names().of(side).is_empty();
        let name = theirs.names().of(side);
        if let Some(names) = merged.names_mut().filter(|_| !is_own_name && !name.is_empty()) {
            *names = names.with(side, name);
        }
    }
    let friend = !ours.near_side();
    if let Some(names) = merged.names_mut() {
        *names = names.with_face(friend, theirs.names().face(friend));
    }
    Ok(merged)
}

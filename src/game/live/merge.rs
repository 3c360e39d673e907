//! Merges two copies of a live game.
//!
//! The state that the players share is a CRDT: every part of it is merged by taking the greater of
//! two values. Copies may therefore arrive late, twice and in any order, from any number of
//! browsers, and everyone who has received the same copies has the same game.

use std::cmp::{Ordering, Reverse};

use super::{
    local::{LocalState, Role},
    news::News,
    rematch,
    series::{GUEST, Purpose, Series},
};
use crate::{
    game::{
        names::Names,
        resignation::Resigned,
        session::{EndReason, Help, Session},
        time::Time,
        turns::{turns, whole_turns},
    },
    rules::{BySide, Game, Side},
};

/// Merges a copy from a link, a backup or the relay. `posted` is when the relay accepted it.
pub(in crate::game) fn from_elsewhere(
    ours: &Session,
    theirs: &Session,
    posted: Option<Time>,
    now: Time,
) -> Session {
    let mut merged = join(ours, theirs).into_revision_after(ours, now);
    let is_unread = News::between(ours, &merged).is_some_and(News::stays_unread);
    let is_current = merged.has_same_news(theirs);
    let near = merged.near_side();
    let Some(Series { local, .. }) = merged.series_mut() else { return merged };
    local.is_unread |= is_unread;
    if let Some((sender, purpose)) = theirs.sender() {
        local.last_heard[sender] = local.last_heard[sender].max(posted);
        if is_current && (sender != near || purpose == Purpose::Receipt) {
            local.note_seen();
        } else if is_current && posted.is_some() && local.last_posted.is_none() {
            // Another tab or browser of this player has posted it already.
            local.note_posted(now);
        }
    }
    merged
}

/// Takes the stored copy, and adds anything of ours that another tab has overwritten.
pub(in crate::game) fn from_other_tab(ours: &Session, stored: &Session) -> Session {
    let joined = join(stored, ours);
    if joined == *stored {
        return joined;
    }
    joined.into_revision_after(stored, ours.last_change().max(stored.last_change()))
}

/// The state that has everything in both copies, with our side and our local state.
fn join(ours: &Session, theirs: &Session) -> Session {
    let Some((our_series, their_series)) = ours.series().zip(theirs.series()) else {
        return ours.clone();
    };
    if ours.has_other_guest(theirs) {
        return choose_guest(ours, theirs);
    }
    let mut merged = ours.clone();
    match (their_series.round, theirs.id).cmp(&(our_series.round, ours.id)) {
        Ordering::Less => {}
        Ordering::Equal => {
            merged.join_moves(theirs);
            if let Some(series) = merged.series_mut() {
                join_same_round(series, their_series);
            }
        }
        Ordering::Greater => {
            merged = Session { help: Help::default(), ..theirs.seen_by(ours.near_side()) };
        }
    }
    let latest_names = BySide::from_fn(|side| {
        let name_in = |names: &Names, series: &Series| {
            (series.renames[side], names.of(side).to_owned(), names.face(side))
        };
        name_in(ours.names(), our_series).max(name_in(theirs.names(), their_series))
    });
    if let Some(names) = merged.names_mut() {
        for &side in Side::ALL {
            let (_, name, face) = &latest_names[side];
            *names = names.with(side, name).with_face(side, *face);
        }
    }
    if let Some(series) = merged.series_mut() {
        series.renames = BySide::from_fn(|side| latest_names[side].0);
        series.has_guest = our_series.has_guest || their_series.has_guest;
        series.joined_at = our_series.joined_at.or(their_series.joined_at);
        series.local = our_series.local;
        series.sent_as = None;
    }
    rematch::start_if_agreed(&mut merged);
    merged
}

/// Chooses between two copies in which different people accepted the invitation. That happens if
/// they open it together, or after the relay has forgotten the game.
///
/// The copy that has gone further wins whole, or else the one whose guest came first. The other
/// guest loses the seat, and is asked who they are.
fn choose_guest(ours: &Session, theirs: &Session) -> Session {
    let claim = |session: &Session| {
        let joined_at = session.series().and_then(|series| series.joined_at);
        (session.round(), turns(&whole_turns(&session.game)).len(), Reverse(joined_at))
    };
    if claim(ours) > claim(theirs) {
        return ours.clone();
    }
    let mut chosen = Session { help: Help::default(), ..theirs.seen_by(ours.near_side()) };
    if let Some(series) = chosen.series_mut() {
        series.sent_as = None;
        series.local = match ours.near_side() {
            GUEST => LocalState { role: Role::Newcomer, ..LocalState::default() },
            _ => ours.local(),
        };
    }
    chosen
}

fn join_same_round(ours: &mut Series, theirs: &Series) {
    // These differ only if one player was in two browsers when the rematch started.
    let past = |series: &Series| (series.wins.south, series.wins.north, series.previous.clone());
    if past(theirs) > past(ours) {
        ours.wins = theirs.wins;
        ours.previous.clone_from(&theirs.previous);
    }
    if theirs.earlier_offers > ours.earlier_offers {
        ours.earlier_offers = theirs.earlier_offers;
        ours.offers = theirs.offers;
    } else if theirs.earlier_offers == ours.earlier_offers {
        for &side in Side::ALL {
            ours.offers[side] = ours.offers[side].max(theirs.offers[side]);
        }
    }
}

impl Session {
    /// Takes the moves that have gone further, and the resignations of both copies. A board that
    /// was played to its end outranks any resignation.
    pub fn join_moves(&mut self, theirs: &Self) {
        let resigned = Resigned::union(self.resigned(), theirs.resigned());
        let ended_at = self.ended_at().or(theirs.ended_at());
        // A resignation drops a turn that was only half played, since nobody else has heard of it.
        let moves =
            |copy: &Self| if resigned.is_some() { copy.shared_moves() } else { copy.game.clone() };
        let (our_game, their_game) = (moves(self), moves(theirs));
        let is_behind = our_game != their_game && progress(&their_game) > progress(&our_game);
        let furthest = if is_behind { their_game } else { our_game };
        if furthest != self.game {
            self.set_game(furthest);
        }
        if let Some(ended) = resigned.and_then(|it| self.clone().ended_by(EndReason::Resigned(it)))
        {
            *self = ended;
        }
        if let Some(end) = &mut self.end {
            end.time = ended_at;
        }
    }
}

/// A total order on games, in which adding a move always makes a game greater.
///
/// If a player moves differently in two browsers, the version that the friend has answered has more
/// turns, and wins. The rest only breaks ties, in the same way for everyone.
fn progress(game: &Game) -> (bool, usize, String) {
    let whole = whole_turns(game);
    let tie_break = format!("{} {} {}", whole.notation(), game.start(), game.notation());
    (game.position().is_over(), turns(&whole).len(), tie_break)
}

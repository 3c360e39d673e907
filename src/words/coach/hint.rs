//! The text of a hint, addressed to the player who is to move.

use super::{margin::outlook, remark::Note};
use crate::{
    coach::{hint::Hint, reason::Reason},
    say,
    words::Players,
};

pub fn note(players: &Players, hint: &Hint) -> Note {
    let remark = &hint.remark;
    let note = match remark.reason {
        Reason::Deep if !hint.margin.is_proven() => {
            Note::plain(say!("hint-deep", pit = remark.pit))
        }
        _ => Note::of(players, remark),
    };
    note.with_numbers(outlook(players, remark.side, hint.margin))
}

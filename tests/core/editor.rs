//! Typing and pasting a board in the board editor.

use mancala::{
    game::{
        draft::Draft,
        editor::{Edit, Editor},
    },
    rules::{Hole, Side},
    words::study::{bad_edit, editor_error},
};
use proptest::prelude::*;

use crate::support::*;

const BOARD: [u8; 14] = [2, 0, 5, 1, 3, 2, 12, 1, 4, 0, 3, 2, 4, 9];

fn editor() -> Editor {
    Editor::new(Draft::of(&game("")))
}

/// Presses each key in turn. `⌫` stands for Backspace, and `→` for Next.
fn press(editor: &mut Editor, keys: &str) {
    for key in keys.chars() {
        editor.reduce(match key {
            '⌫' => Edit::Backspace,
            '→' => Edit::Next,
            digit => Edit::Type(digit.into()),
        });
    }
}

/// The counts after typing these keys over the standard starting board.
fn typed(keys: &str) -> [u8; 14] {
    let mut editor = editor();
    press(&mut editor, keys);
    editor.draft.counts
}

fn pasted(text: &str) -> Editor {
    let mut editor = editor();
    editor.reduce(Edit::Type(text.into()));
    editor
}

#[test]
fn counts_may_be_typed_with_or_without_separators() {
    for keys in [
        "2 0 5 1 3 2 12 1 4 0 3 2 4 9",
        "205132121403249",
        "2,0,5,1,3,2,  12. 1-4-0-3-2-4/9 ",
        "205132 12 140324 9",
        "20513212→1403249→",
        "2→0→5→1→3→2→12→1→4→0→3→2→4→9→",
        "2 0 6⌫5 1 3 2 17 ⌫2 1 4 0 3 2 4 9",
        "٢٠٥١٣٢١٢１４０３２４９",
    ] {
        assert_eq!(typed(keys), BOARD, "{keys}");
    }
    assert_eq!(typed("314213")[..7], [3, 1, 4, 2, 1, 3, 0]);
    assert_eq!(typed("1 3 5 ")[..4], [1, 3, 5, 4]);
    assert_eq!(typed("14 2 13")[..4], [14, 2, 13, 4]);
}

#[test]
fn a_picked_hole_takes_a_two_digit_count_or_starts_a_run_of_counts() {
    let after_picking = |hole, keys| {
        let mut editor = editor();
        editor.reduce(Edit::Pick(hole));
        press(&mut editor, keys);
        editor.draft.counts
    };
    assert_eq!(after_picking(Hole::Store(Side::South), "52")[5..8], [4, 52, 4]);
    assert_eq!(after_picking(Hole::Pit(Side::South, pit(1)), "31")[..2], [31, 4]);
    assert_eq!(after_picking(Hole::Pit(Side::South, pit(1)), "314213")[..6], [3, 1, 4, 2, 1, 3]);
    assert_eq!(after_picking(Hole::Pit(Side::South, pit(1)), "120154")[..6], [1, 2, 0, 1, 5, 4]);
    assert_eq!(after_picking(Hole::Pit(Side::South, pit(3)), "12015")[2..6], [12, 0, 1, 5]);
    assert_eq!(after_picking(Hole::Pit(Side::South, pit(2)), "⌫")[..3], [4, 0, 4]);
}

#[test]
fn pasting_a_board_replaces_every_count_and_a_shorter_paste_only_some() {
    for text in ["2 0 5 1 3 2 12 1 4 0 3 2 4 9", "<6,12,9,2,0,5,1,3,2,1,4,0,3,2,4>"] {
        assert_eq!(pasted(text).draft.counts, BOARD, "{text}");
    }
    assert_eq!(pasted("[1, 2, 13]").draft.counts[..4], [1, 2, 13, 4]);

    let mut stores_first = pasted("12 2 0 5 1 3 2 9 1 4 0 3 2 4");
    stores_first.reduce(Edit::SetBoard(stores_first.reading.unwrap().others().next().unwrap()));
    assert_eq!(stores_first.draft.counts, BOARD);
}

#[test]
fn invalid_input_changes_nothing_and_reports_its_cause() {
    for (text, cause) in [
        ("x", "“x” is not part of a count"),
        ("4 4 4 4 4 4 0 4 4 4 4 4 4", "13 numbers"),
        ("99 4 4 4 4 4 0 4 4 4 4 4 4 0", "Too many seeds"),
    ] {
        let rejected = pasted(text);
        assert_eq!(rejected.draft, editor().draft);
        assert!(bad_edit(&rejected.error.unwrap()).contains(cause), "{text}");
    }
    let mut editor = editor();
    press(&mut editor, "2 0 5 1 3 2 12 1 4 0 3 2 4 9 7");
    assert!(editor.draft.counts == BOARD && editor.error.is_some());
}

#[test]
fn next_ends_a_one_digit_store_or_skips_a_hole_without_changing_it() {
    assert_eq!(typed("3142134→1403245"), [3, 1, 4, 2, 1, 3, 4, 1, 4, 0, 3, 2, 4, 5]);
    assert_eq!(typed("→→12→5")[..5], [4, 4, 12, 5, 4]);
}

#[test]
fn typing_resumes_at_the_same_hole_when_a_draft_is_reopened() {
    let mut before = editor();
    press(&mut before, "20513212");
    let mut after = Editor::new(before.draft);
    press(&mut after, "1403249");
    assert_eq!(after.draft.counts, BOARD);
}

#[test]
fn the_error_points_to_a_store_that_took_a_digit_meant_for_a_pit() {
    let mut editor = editor();
    press(&mut editor, "31421341403245");
    let fault = editor_error(&editor).unwrap();
    assert!(fault.contains("has 73") && fault.contains("Is 41 right?"), "{fault}");
}

#[test]
fn a_pasted_drawing_of_a_board_fills_the_matching_holes() {
    assert_eq!(pasted("  4 2 3 0 4 1\n9             12\n  2 0 5 1 3 2\n").draft.counts, BOARD);
}

proptest! {
    #![proptest_config(proptest_config(300))]

    #[test]
    fn any_counts_typed_with_separators_are_entered_exactly(
        counts in prop::array::uniform14(0..30u8),
    ) {
        prop_assert_eq!(typed(&counts.map(|count| count.to_string()).join(" ")), counts);
    }

    #[test]
    fn any_sequence_of_keys_can_be_undone(keys in "[0-9 ,x⌫→]{0,40}") {
        let mut edited = editor();
        press(&mut edited, &keys);
        while edited.can_undo() {
            edited.reduce(Edit::Undo);
        }
        prop_assert_eq!(edited.draft.counts, editor().draft.counts);
    }
}

//! The commands that generate and verify the engine's data.

use mancala::{
    engine::data::{book, file::DataFile},
    rules::Variant,
};

use crate::kalah::*;

/// Checks that the command fails, and returns its error output.
fn failure(arguments: &str) -> String {
    let (status, _, errors) = run(arguments, "");
    assert_eq!(status, 1, "{arguments}");
    errors
}

#[test]
#[ignore = "proves 16 opening positions"]
fn verify_accepts_a_sample_of_the_first_players_book() {
    scratch("first-book.tsv", DataFile::BookFirst.lines());
    assert_eq!(answer("book verify first-book.tsv --sample 16", ""), "entries proven: 16\n");
}

#[test]
fn verify_rejects_a_wrong_book_entry() {
    scratch("wrong-book.tsv", &format!("{LATE}\t2\t3\n{LATE}\t4\t5\n"));
    let errors = failure("book verify wrong-book.tsv");
    assert!(errors.contains("pit 3 does not keep") && errors.contains("is 2, not 4"), "{errors}");
    scratch("wrong-book.tsv", &format!("{LATE}\twin\t53\n"));
    assert!(failure("book verify wrong-book.tsv").contains("pit 3 does not win"));
}

#[test]
fn verify_accepts_a_sample_of_the_empty_capture_books() {
    // A position with five seeds a pit takes minutes, so those are left out.
    let lines = book::all(Variant::EmptyCapture).into_iter().flat_map(str::lines);
    let small =
        lines.filter(|it| it.parse::<book::BookEntry>().unwrap().position.seeds_in_play() <= 44);
    scratch("empty-book.tsv", &small.collect::<Vec<_>>().join("\n"));
    let output = answer("book verify empty-book.tsv --capture empty --sample 12", "");
    assert_eq!(output, "entries proven: 12\n");
}

#[test]
#[ignore = "proves positions with up to six seeds a pit"]
fn verify_accepts_a_sample_of_every_book() {
    assert_eq!(answer("book verify --sample 16", ""), "entries proven: 16\n");
    for (variant, capture) in [(Variant::Standard, "standard"), (Variant::EmptyCapture, "empty")] {
        for book in book::all(variant) {
            // The positions nearest the start can take minutes, so this takes those with fewest
            // seeds.
            let mut lines = Vec::from_iter(book.lines());
            lines.sort_by_key(|it| it.parse::<book::BookEntry>().unwrap().position.seeds_in_play());
            scratch("late-book.tsv", &lines[..lines.len() / 4].join("\n"));
            let output =
                answer(&format!("book verify late-book.tsv --capture {capture} --sample 5"), "");
            assert_eq!(output, "entries proven: 5\n");
        }
    }
}

#[test]
fn an_interrupted_book_build_resumes() {
    let build = || {
        answer("book build first two-seeds.tsv --seeds 2", "");
        read_scratch("two-seeds.tsv")
    };
    scratch("two-seeds.tsv", "");
    let whole = build();
    assert!(whole.starts_with("<6,0,0,2,2,2,2,2,2,2,2,2,2,2,2>\t6\t"), "{whole}");
    scratch("two-seeds.tsv", &whole.split_inclusive('\n').step_by(2).collect::<String>());
    assert_eq!(build(), whole);
}

#[test]
fn an_estimate_is_near_the_size_of_the_book() {
    let entries = |arguments: &str| -> usize {
        let output = answer(&format!("book {arguments} --seeds 2"), "");
        output.split([' ', ';']).nth(1).unwrap().parse().unwrap()
    };
    scratch("estimated.tsv", "");
    let estimate = entries("estimate first --walks 200");
    assert!(estimate.abs_diff(entries("build first estimated.tsv")) <= 2);
}

#[test]
fn verify_accepts_a_sample_of_the_atlas_and_rejects_a_wrong_entry() {
    assert_eq!(answer("atlas verify --sample 6", ""), "entries proven: 6\n");
    scratch("wrong-atlas.tsv", &format!("{LATE}\t-2\t-10\t0\t-2\t2\t-\n"));
    assert!(failure("atlas verify wrong-atlas.tsv").contains("-2 -12 0 -2 2 -"));
}

#[test]
#[ignore = "proves two starting positions"]
fn verify_accepts_a_sample_of_the_fair_boards() {
    assert_eq!(answer("fair verify --sample 2", ""), "boards proven: 2\n");
}

#[test]
fn verify_accepts_a_drawn_board_and_rejects_an_unfair_one() {
    scratch("drawn.tsv", "<6,0,0,0,0,0,0,0,1,0,0,0,0,0,1>");
    assert_eq!(answer("fair verify drawn.tsv", ""), "boards proven: 1\n");
    scratch("unfair.tsv", START);
    assert!(failure("fair verify unfair.tsv").contains("not a draw"));
    assert!(failure("fair verify --capture empty").contains("standard rules only"));
}

#[test]
fn every_value_network_is_within_its_error_limit() {
    for capture in ["standard", "empty", "none"] {
        assert!(answer(&format!("network verify --capture {capture}"), "").contains("mean error"));
    }
    assert!(failure("network verify --sowing avalanche").contains("has no network"));
}

#[test]
fn the_standard_ordering_network_saves_nodes_and_avalanche_has_none() {
    assert!(answer("guide verify --capture standard", "").contains("guided"));
    assert!(failure("guide verify --sowing avalanche").contains("has no guide"));
}

#[test]
#[ignore = "solves 80 positions twice"]
fn the_ordering_networks_of_the_other_capture_rules_save_nodes() {
    for capture in ["empty", "none"] {
        assert!(answer(&format!("guide verify --capture {capture}"), "").contains("guided"));
    }
}

//! Pasting boards and moves in the formats that people and other programs use.

use mancala::{
    links::pasted::{Pasted, read_game, reading_in_link},
    rules::{Layout, Seeds, Side, Stores, Variant},
    words::links::bad_paste,
};

use crate::support::*;

fn paste(text: &str) -> Result<Pasted, String> {
    read_game(text, Seeds::STANDARD, Variant::Standard).map_err(|cause| bad_paste(&cause))
}

#[test]
fn the_starting_board_is_recognised_with_its_stores_first_or_last() {
    for text in ["[0,4,4,4,4,4,4,0,4,4,4,4,4,4]", "[4,4,4,4,4,4,0,4,4,4,4,4,4,0]"] {
        assert_eq!(paste(text), Ok(game("").into()), "{text}");
    }
}

#[test]
fn a_board_that_is_valid_with_its_stores_first_or_last_offers_both_readings() {
    const NUMBERS: &str = "12,2,0,5,1,3,2,9,1,4,0,3,2,4";
    let Pasted { game, reading, .. } = paste(NUMBERS).unwrap();
    assert_eq!(game.position(), position("<6,2,4,12,2,0,5,1,3,9,1,4,0,3,2>"));
    let other = reading.unwrap().others().next().unwrap();
    assert_eq!(other.position, position("<6,12,9,2,0,5,1,3,2,1,4,0,3,2,4>"));
    assert_eq!((other.layout, other.others().next()), (Layout::List(Stores::First), reading));
    assert_eq!(reading_in_link(&format!("#/analysis?position={NUMBERS}")), reading);
    assert_eq!(paste("<6,12,9,2,0,5,1,3,2,1,4,0,3,2,4>").unwrap().reading, None);
}

#[test]
fn moves_may_be_letters() {
    for text in ["CFHK", "c f h k", "C-F, H-K", "C F H K.\n"] {
        assert_eq!(paste(text).unwrap().game, game("3625"), "{text}");
    }
    let error = paste("CFB").unwrap_err();
    assert!(error.contains("move 3") && error.contains("G to L"), "{error}");
}

#[test]
fn the_error_for_a_board_with_too_many_seeds_gives_the_limit() {
    for text in [
        "99 4 4 4 4 4 0 4 4 4 4 4 4 0",
        "4 4 4 4 4 99 4 4 4 4 4 4",
        "<6,0,0,99,4,4,4,4,4,4,4,4,4,4,4>",
    ] {
        assert!(paste(text).unwrap_err().contains("the most allowed is 72"), "{text}");
    }
}

#[test]
fn a_pasted_link_keeps_its_viewpoint_and_move_number() {
    for page in ["review", "analysis"] {
        let pasted = paste(&format!("https://a.example/#/{page}?moves=36&you=north&at=1")).unwrap();
        assert_eq!((pasted.viewpoint.near(), pasted.at), (Side::North, Some(1)));
    }
}

#[test]
fn digits_and_commas_of_other_keyboards_are_read() {
    for (typed, plain) in [
        ("٣٦٢٥", "3625"),
        ("３、６、２、５。", "3625"),
        ("\u{200f}٢،٠،٥،١،٣،٢،١٢،١،٤،٠،٣،٢،٤،٩", "2 0 5 1 3 2 12 1 4 0 3 2 4 9"),
        (
            "＜６，０，０，４，４，４，４，４，４，４，４，４，４，４，４＞ｎ",
            "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>n",
        ),
    ] {
        assert_eq!(paste(typed).unwrap(), paste(plain).unwrap(), "{typed}");
    }
}

#[test]
fn a_drawing_of_a_board_is_read_the_same_with_any_borders_or_labels() {
    for drawing in [
        "4 2 3 0 4 1\n9 12\n2 0 5 1 3 2",
        "\r\n   4  2  3  0  4  1\r\n9                    12\r\n   2  0  5  1  3  2\r\n",
        "-4-2-3-0-4-1-\n9----------12\n-2-0-5-1-3-2-",
        "4 2 3 0 4 1\n-----------\n9 12\n===========\n2 0 5 1 3 2",
        "(4)(2)(3)(0)(4)(1)\n[9]          [12]\n(2)(0)(5)(1)(3)(2)",
        "<4><2><3><0><4><1>\n{9} <-- --> {12}\n<2><0><5><1><3><2>",
        "#############\n#4#2#3#0#4#1#\n9###########12\n#2#0#5#1#3#2#",
        "┌──┬─┬─┬─┬─┬─┬─┬──┐\n│  │4│2│3│0│4│1│  │\n│ 9├─┼─┼─┼─┼─┼─┤12│\n│  │2│0│5│1│3│2│  │\n└──┴─┴─┴─┴─┴─┴─┴──┘",
        "```\nP2  4 2 3 0 4 1\n  9             12\nP1  2 0 5 1 3 2  Ann\n```",
        "6 5 4 3 2 1\n4 2 3 0 4 1\n9 12\n2 0 5 1 3 2\n1 2 3 4 5 6",
        "【４】【２】【３】【０】【４】【１】\n９　１２\n【２】【０】【５】【１】【３】【２】",
        "9\n4 2 3 0 4 1\n2 0 5 1 3 2\n12",
        "9  4 2 3 0 4 1\n   2 0 5 1 3 2  12",
        "[9] 4 2 3 0 4 1\n2 0 5 1 3 2 [12]",
        "9 | 4 2 3 0 4 1 | 12\n  | 2 0 5 1 3 2 |",
        " 9\n2 4\n0 2\n5 3\n1 0\n3 4\n2 1\n 12",
    ] {
        let read = paste(drawing).map(|it| it.game.position());
        assert_eq!(read, Ok(position("<6,12,9,2,0,5,1,3,2,1,4,0,3,2,4>")), "{drawing}");
    }
    let pasted = paste("4 4 4 4 4 5\n0 1\n4 4 4 0 5 5").unwrap();
    assert_eq!(pasted.game.position(), position("<6,1,0,4,4,4,0,5,5,5,4,4,4,4,4>"));
    assert_eq!(pasted.reading, None);
    assert!(paste("4 4 4 4 4 5\n0 99\n4 4 4 0 5 5").unwrap_err().contains("allowed is 72"));
}

#[test]
fn two_lines_that_could_be_a_list_or_a_drawing_report_the_layout_and_its_alternatives() {
    let layouts = |text| {
        let reading = paste(text).unwrap().reading.unwrap();
        Vec::from_iter([reading].into_iter().chain(reading.others()).map(|it| it.layout))
    };
    let lists = [Stores::Last, Stores::First].map(Layout::List);
    assert_eq!(layouts("2 0 5 1 3 2 12\n1 4 0 3 2 4 9"), [lists[0], lists[1], Layout::Drawn]);
    assert_eq!(layouts("2 0 5 1 3 2 | 12\n1 4 0 3 2 4 | 9")[0], lists[0]);
    assert_eq!(layouts("4 2 3 0 4 1\n2 0 5 1 3 2"), [Layout::PitsAlone, Layout::Drawn]);
    for drawn in ["4 2 3 0 4 1\n-----------\n2 0 5 1 3 2", "|4|2|3|0|4|1|\n|2|0|5|1|3|2|"] {
        assert_eq!(layouts(drawn), [Layout::Drawn, Layout::PitsAlone]);
    }
    assert_eq!(paste("2 0 5 1 3 2\n12\n1 4 0 3 2 4\n9"), paste("2 0 5 1 3 2 12 1 4 0 3 2 4 9"));
}

#[test]
fn moves_may_be_numbered() {
    for text in ["1. C F 2. H K", "1.CF 2.HK", "1. 3 6\n2. 2 5\n", "1) 36 2) 25", "1. 3 6 3. 9 12."]
    {
        assert_eq!(paste(text).map(|it| it.game), Ok(game("3625")), "{text}");
    }
    assert_eq!(paste("1) 2) 3)").map(|it| it.game), Ok(game("123")));
    for text in ["1.2.3", "2. 3 6 1. 2 5"] {
        assert!(paste(text).unwrap_err().contains("“.” is not a pit"), "{text}");
    }
}

#[test]
fn labels_and_times_in_front_of_a_row_are_not_counts() {
    let paste = |text| paste(text).unwrap().game;
    let board = paste("2 0 5 1 3 2 12 1 4 0 3 2 4 9");
    for text in [
        "Me: 2 0 5 1 3 2 (12)\nOpponent: 1 4 0 3 2 4 (9)",
        "Player 1: 2 0 5 1 3 2 store 12\nPlayer 2: 1 4 0 3 2 4 store 9",
        "[12:30] 2 0 5 1 3 2 12\n1 4 0 3 2 4 9",
        "[12] 2 0 5 1 3 2\n[9] 1 4 0 3 2 4",
    ] {
        assert_eq!(paste(text), board, "{text}");
    }
    assert_eq!(
        paste("Player 1: 4 4 4 4 4 4\nPlayer 2: 4 4 4 4 4 4"),
        paste("4 4 4 4 4 4 4 4 4 4 4 4")
    );
    assert_eq!(paste("1: 3\n2: 6\n3: 2"), paste("362"));
}

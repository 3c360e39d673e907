//! Boards and moves as other programs write them.

use mancala::{
    links::pasted::{Pasted, read_game, reading_in_link},
    rules::{Seeds, Side, Stores, Variant},
    words::links::bad_paste,
};

use crate::support::*;

fn paste(text: &str) -> Result<Pasted, String> {
    read_game(text, Seeds::STANDARD, Variant::Standard).map_err(|cause| bad_paste(&cause))
}

#[test]
fn the_start_is_the_start_wherever_its_stores_are() {
    for text in ["[0,4,4,4,4,4,4,0,4,4,4,4,4,4]", "[4,4,4,4,4,4,0,4,4,4,4,4,4,0]"] {
        assert_eq!(paste(text), Ok(game("").into()), "{text}");
    }
}

#[test]
fn a_board_that_makes_sense_in_both_orders_offers_the_other() {
    const NUMBERS: &str = "12,2,0,5,1,3,2,9,1,4,0,3,2,4";
    let Pasted { game, reading, .. } = paste(NUMBERS).unwrap();
    assert_eq!(game.position(), position("<6,2,4,12,2,0,5,1,3,9,1,4,0,3,2>"));
    let other = reading.unwrap().the_other_way().unwrap();
    assert_eq!(other.position, position("<6,12,9,2,0,5,1,3,2,1,4,0,3,2,4>"));
    assert_eq!((other.stores, other.the_other_way()), (Stores::First, reading));
    assert_eq!(reading_in_link(&format!("#/analysis?position={NUMBERS}")), reading);
    assert_eq!(paste("<6,12,9,2,0,5,1,3,2,1,4,0,3,2,4>").unwrap().reading, None);
}

#[test]
fn moves_may_be_letters() {
    for text in ["CFHK", "c f h k", "C-F, H-K", "C F H K.\n"] {
        assert_eq!(paste(text).unwrap().game, game("3625"), "{text}");
    }
    let refusal = paste("CFB").unwrap_err();
    assert!(refusal.contains("move 3") && refusal.contains("G to L"), "{refusal}");
}

#[test]
fn a_board_with_too_many_seeds_is_refused_for_that() {
    for text in [
        "99 4 4 4 4 4 0 4 4 4 4 4 4 0",
        "4 4 4 4 4 99 4 4 4 4 4 4",
        "<6,0,0,99,4,4,4,4,4,4,4,4,4,4,4>",
    ] {
        assert!(paste(text).unwrap_err().contains("the most allowed is 72"), "{text}");
    }
}

#[test]
fn a_pasted_link_keeps_the_readers_side_and_place() {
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

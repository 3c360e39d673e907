//! The seeds. Each is one element for the whole game, and CSS carries it from place to place.

use leptos::prelude::*;
use mancala::{game::scene::Place, rules::Hole};

use super::board::{BoardState, coordinates};
use crate::reactive::{live, memo, part};

/// Offsets from a hole's centre, in thousandths of the distance between two pits.
type Spot = (i32, i32);

/// Three in the middle and nine round them, in an order that looks like a heap as it grows.
const ROUND_PIT: [Spot; 12] = [
    (0, -124),
    (107, 62),
    (-107, 62),
    (209, -249),
    (-320, -56),
    (111, 305),
    (-209, -249),
    (320, -56),
    (-111, 305),
    (281, 163),
    (-281, 163),
    (0, -335),
];
/// Two columns, filled from the middle.
const TALL_PIT: [Spot; 12] = [
    (-175, -130),
    (180, -270),
    (195, 130),
    (-180, 270),
    (-190, -530),
    (170, 530),
    (180, -660),
    (-195, 660),
    (-170, -920),
    (185, 920),
    (185, -1050),
    (-165, 1050),
];
const STORE_SPOTS: usize = 38;

/// Rows of four and three on a wide board, and of two on a tall one, from the middle outwards.
fn store_spots(slot: i32) -> [Spot; 2] {
    let outwards = |row: i32| if row % 2 == 0 { row / 2 } else { -(row + 1) / 2 };
    let (mut row, mut place) = (0, slot);
    let length = |row: i32| 4 - outwards(row).abs() % 2;
    while place >= length(row) {
        place -= length(row);
        row += 1;
    }
    let across = if length(row) == 4 { [-1, 1, -3, 3] } else { [0, 2, -2, 0] }[place as usize];
    let jitter = |stride: i32| slot * stride % 17 - 8;
    let tall_row = outwards(slot / 2);
    [
        (across * 108 + jitter(7), outwards(row) * 190 + jitter(11)),
        ((slot % 2 * 2 - 1) * 155 + (tall_row & 1) * 70 - 35, tall_row * 292 + jitter(5)),
    ]
}

/// A seed's spot on a wide board and on a tall one, or `None` if its hole is too full to draw it.
fn spots(Place { hole, slot }: Place) -> Option<[Spot; 2]> {
    let slot = usize::from(slot);
    if let Hole::Store(_) = hole {
        return (slot < STORE_SPOTS).then(|| store_spots(slot as i32));
    }
    // Mirrored and turned from pit to pit, so that no two neighbours look alike.
    let variant = hole.index() * 5;
    let flip = |(x, y): Spot| {
        (if variant & 1 == 0 { x } else { -x }, if variant & 2 == 0 { y } else { -y })
    };
    let (x, y) = flip(*ROUND_PIT.get(slot)?);
    Some([if variant & 4 == 0 { (x, y) } else { (y, x) }, flip(TALL_PIT[slot])])
}

#[component]
pub(super) fn Seeds(board: BoardState) -> impl IntoView {
    let count = memo(move || board.playback.scene.read().seeds.len());
    let seed = move |index: usize| {
        let place = Memo::new(move |last: Option<&(Option<Place>, u32)>| {
            let place = board.playback.scene.read().seeds.get(index).copied();
            (place, last.map_or(0, |&(was, hops)| hops + u32::from(was != place)))
        });
        let style = move || {
            let (Some(place), hops) = place.get() else { return String::new() };
            let ([(wide_x, wide_y), (tall_x, tall_y)], opacity) =
                spots(place).map_or(([(0, 0); 2], 0), |it| (it, 1));
            // A new animation name is what makes the browser play the hop again.
            let hop = if hops == 0 { "none" } else { ["hop", "hop-again"][hops as usize % 2] };
            format!(
                "{};--wide-x:{wide_x};--wide-y:{wide_y};--tall-x:{tall_x};--tall-y:{tall_y};\
                 opacity:{opacity};animation-name:{hop}",
                coordinates(place.hole, board.seats.read().near),
            )
        };
        view! { <i prop:style=live(style)></i> }
    };
    let seeds = part(move || (0..count.get()).map(seed).collect_view());
    view! { <div class="seeds" aria-hidden="true">{seeds}</div> }
}

//! Tests of Oware's engine, against the plain rules.

use fastrand::Rng;
use mancala::{
    computer::{Computer, Level},
    engine::{
        oware::{OwareEngine, endgames::Endgames, moves},
        pits::Pits,
        search::root::Goal,
    },
    rules::{Ending, Game, Position, Side, Variant},
};

use crate::{oware_rules::recorded_games, support::*};

#[test]
fn packed_moves_agree_with_the_rules() {
    for played in recorded_games().flat_map(|game| Vec::from_iter(game.history())) {
        let before = played.before;
        let mut steps = Vec::from_iter(moves::steps(Pits::of(&before)));
        steps.reverse();
        assert!(steps.iter().map(|&(pit, _)| pit).eq(before.legal_moves()), "{before}");
        for (truth, (_, step)) in before.moves_by(Variant::Oware).zip(steps) {
            assert_eq!(step.gain, truth.capture().map_or(0, |it| it.seeds.into()), "{before}");
            if !matches!(truth.ending, Some(Ending::Majority(_))) {
                assert_eq!(step.pits, Pits::of(&truth.after), "{before}");
            }
        }
    }
}

/// Whether `side` can force a margin of `target`, by trying every sequence of moves under the full
/// rules. Returns `None` if that takes more than `budget` positions.
fn can_force(game: &Game, side: Side, target: i32, budget: &mut u32) -> Option<bool> {
    let position = game.position();
    let (lead, seeds) = (position.lead(side), i32::from(position.seeds_in_play()));
    if lead - seeds >= target || lead + seeds < target {
        return Some(lead - seeds >= target);
    }
    *budget = budget.checked_sub(1)?;
    let wanted = position.to_move() == Some(side);
    for pit in position.legal_moves() {
        if can_force(&game.then(&[pit]), side, target, budget)? == wanted {
            return Some(wanted);
        }
    }
    Some(!wanted)
}

/// A close game with `seeds` in play and a few random moves behind it, which it could repeat.
fn small_ending(seeds: u8, rng: &mut Rng) -> Game {
    let mut holes = [0; 14];
    for _ in 0..seeds {
        holes[[0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12][rng.usize(..12)]] += 1;
    }
    holes[6] = 24 - rng.u8(..=seeds);
    holes[13] = 48 - seeds - holes[6];
    let start = Position::new_by(holes, Side::South, Variant::Oware).unwrap();
    played_out(Game::set_up(start, Variant::Oware), rng.u64(..)).until(rng.usize(..16))
}

#[test]
fn proven_bounds_agree_with_a_search_of_every_sequence() {
    let (mut engine, mut rng) = (OwareEngine::new(), Rng::with_seed(7));
    let mut checked = 0;
    for seeds in (2..=7).cycle().take(600) {
        let game = small_ending(seeds, &mut rng);
        let Some(mover) = game.position().to_move() else { continue };
        let mut root = engine.estimated_root(&game, 1_000);
        engine.prove(&game, &mut root, Goal::Everything, 20_000);
        for it in root.candidates() {
            let after = game.then(&[it.pit]);
            for (side, bound) in [(mover, root.margin(it.low)), (!mover, -root.margin(it.high))] {
                let truth = can_force(&after, side, bound, &mut 3_000);
                assert_ne!(truth, Some(false), "{} {}", after.start(), after.notation());
                checked += usize::from(truth.is_some() && it.is_exact());
            }
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn the_endgame_tables_bounds_hold_whatever_is_repeated() {
    let (endgames, mut rng) = (Endgames::build(6), Rng::with_seed(3));
    let mut checked = 0;
    for seeds in (2..=6).cycle().take(2_500) {
        let position = Pits::of(&small_ending(seeds, &mut rng).start());
        let holes = std::array::from_fn(|hole| {
            [position.own, position.other][hole / 7].to_le_bytes()[hole % 7]
        });
        // With empty stores nobody reaches 25, so the game is played out as in the table.
        let game = Game::set_up(
            Position::new_by(holes, Side::South, Variant::Oware).unwrap(),
            Variant::Oware,
        );
        let entry = endgames.get(position, position.seeds()).unwrap();
        assert!((entry.least..=entry.most).contains(&entry.likely));
        for (side, bound) in [(Side::South, entry.least), (Side::North, -entry.most)] {
            let truth = can_force(&game, side, bound.into(), &mut 3_000);
            assert_ne!(truth, Some(false), "{}", game.start());
            checked += usize::from(truth.is_some() && i32::from(bound) > -position.seeds());
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn a_move_that_repeats_a_board_is_valued_as_the_end_of_the_game() {
    let mut computer = Computer::new();
    let repeats = recorded_games()
        .filter(|it| it.history().last().unwrap().ending == Some(Ending::Repetition));
    let small = Vec::from_iter(
        repeats.filter(|it| it.history().last().unwrap().before.seeds_in_play() <= 3),
    );
    assert!(!small.is_empty());
    for game in small {
        let last = game.history().last().unwrap();
        let bounds = computer.margin_bounds(&game.until(game.pits().len() - 1));
        let margin = last.after.lead(last.side);
        assert!(bounds.contains(&(last.pit, margin..=margin)), "{}", game.notation());
    }
}

#[test]
fn every_level_plays_legally_and_repeatably() {
    let mut computer = Computer::new();
    for (game, moves) in recorded_games().zip([0, 1, 20, 29]) {
        let game = game.until(moves);
        for &level in Level::ALL {
            let pit = computer.choose(&game, level, 5).unwrap();
            assert!(game.preview(pit).is_ok());
            computer.choose(&oware("123"), Level::Expert, 1);
            assert_eq!(computer.choose(&game, level, 5), Some(pit), "{level}");
        }
    }
    assert_eq!(computer.choose(&recorded_games().next().unwrap(), Level::Master, 1), None);
}

#[test]
fn master_varies_its_opening() {
    let mut computer = Computer::new();
    let mut first_moves = |seed| {
        (0..4).fold(oware(""), |game, _| {
            game.then(&[computer.choose(&game, Level::Master, seed).unwrap()])
        })
    };
    let first = first_moves(0);
    assert!((1..6).any(|seed| first_moves(seed) != first));
}

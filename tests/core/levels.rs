//! The computer's levels, and Master's guarantees.

use std::collections::HashSet;

use fastrand::Rng;
use mancala::{
    computer::Computer,
    engine::{
        Engine,
        data::{book, file::DataFile, store::EngineData},
        levels::{Level, MoveChooser, master::ProofAllowance},
        search::root::Goal,
        tables::size::Size,
    },
    rules::{Game, Pit, Rules, Seeds, Side, Variant},
};

use crate::support::*;

fn choose(level: Level, game: &Game, random_seed: u64, engine: &mut Engine) -> Pit {
    MoveChooser::new(level, game, random_seed).unwrap().finish(engine)
}

/// Plays Master as North against an opponent who plays as Expert, but one move in five at random.
fn game_against_master(rules: Rules, rng: &mut Rng, engine: &mut Engine) -> Game {
    let mut game = Game::new(rules);
    while let Some(side) = game.position().to_move() {
        let pit = match side {
            Side::North => {
                assert!(book::covers(&EngineData::built_in(), &game), "{}", game.notation());
                choose(Level::Master, &game, rng.u64(..), engine)
            }
            Side::South if rng.u8(..5) == 0 => {
                rng.choice(game.position().legal_moves().collect::<Vec<_>>()).unwrap()
            }
            Side::South => choose(Level::Expert, &game, rng.u64(..), engine),
        };
        game.play(pit).unwrap();
    }
    game
}

#[test]
fn classic_scores_the_lead_the_free_turn_and_the_reply() {
    let classic = |literal| {
        let game = Game::set_up(position(literal), Variant::Standard);
        (0..20)
            .map(|random_seed| Level::Classic.instant_move(&game, random_seed).unwrap().number())
            .collect::<HashSet<_>>()
    };
    assert_eq!(classic("<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>"), [3].into());
    // A capture of six outweighs a free turn.
    assert_eq!(classic("<6,0,0,1,0,0,0,0,1,0,0,0,0,5,3>"), [1].into());
    // The pile in pit 5 is about to be captured.
    assert_eq!(classic("<6,0,0,2,0,1,0,6,0,1,0,1,0,0,0>"), [5].into());
    // Ties are broken at random.
    assert_eq!(classic("<6,0,0,1,1,0,0,0,0,9,0,0,0,0,0>").len(), 2);
}

#[test]
fn gentle_and_apprentice_always_see_a_single_seeds_capture_or_free_turn() {
    let pits = |level: Level, literal| {
        let game = Game::set_up(position(literal), Variant::Standard);
        HashSet::from_iter(
            (0..200).map(|random_seed| level.instant_move(&game, random_seed).unwrap().number()),
        )
    };
    for level in [Level::Gentle, Level::Apprentice] {
        assert_eq!(pits(level, "<6,0,0,2,1,3,1,0,3,1,8,1,1,1,1>"), [4].into(), "{level}");
        assert_eq!(pits(level, "<6,0,0,2,2,2,2,3,1,1,1,1,1,1,1>"), [6].into(), "{level}");
    }
}

#[test]
fn every_level_plays_every_variant_legally_and_repeatably() {
    let mut engine = small_engine(Variant::Standard);
    for (seeds, &variant) in [6, 3, 4, 5].into_iter().zip(&KALAH_VARIANTS) {
        let game = Game::new(Rules::of(Seeds::new(seeds).unwrap(), variant, Side::North))
            .with_moves("1")
            .unwrap();
        for &level in Level::ALL {
            let pit = choose(level, &game, 7, &mut engine);
            assert!(game.clone().play(pit).is_ok());
            assert_eq!(level.instant_move(&game, 7).is_some(), level.is_instant());
            assert_eq!(choose(level, &game, 7, &mut engine), pit, "{level}");
        }
    }
}

#[test]
fn master_plays_a_best_move_in_late_and_middle_positions() {
    let mut engine = Engine::new(Variant::Standard, Size::WORKER);
    for row in
        rows(include_str!("../data/solved.tsv")).filter(|row| ["late", "middle"].contains(&row[0]))
    {
        let pit = choose(
            Level::Master,
            &Game::set_up(position(row[1]), Variant::Standard),
            1,
            &mut engine,
        );
        let best = row[2..].iter().filter_map(|margin| margin.parse::<i32>().ok()).max().unwrap();
        assert_eq!(row[2 + pit.index()], best.to_string(), "{}", row[1]);
    }
}

/// Plays `games` games for each number of seeds a pit, from 3 up to each variant's limit.
fn check_master_wins(limits: [(Variant, u8); 2], games: usize) {
    let mut rng = Rng::with_seed(1);
    let mut engine = Engine::new(Variant::Standard, Size::WORKER);
    for (variant, most) in limits {
        for seeds in (3..=most).flat_map(|count| vec![count; games]).filter_map(Seeds::new) {
            let rules = Rules::of(seeds, variant, Side::North);
            let game = game_against_master(rules, &mut rng, &mut engine);
            assert!(game.position().lead(Side::North) > 0, "{rules:?} {}", game.notation());
        }
    }
}

#[test]
fn master_wins_when_it_starts_with_three_or_four_seeds() {
    check_master_wins([(Variant::Standard, 4), (Variant::EmptyCapture, 4)], 1);
}

#[test]
#[ignore = "plays 42 games against Master"]
fn master_wins_when_it_starts_under_every_rule_with_a_book() {
    check_master_wins([(Variant::Standard, 6), (Variant::EmptyCapture, 5)], 6);
}

/// South's first turn gives Master a draw in one game, and a win by 2 in the next. South then plays
/// perfectly, so any mistake by Master changes the result.
fn check_master_keeps_results(games: usize) {
    let mut rng = Rng::with_seed(2);
    let mut master = Engine::new(Variant::Standard, Size::WORKER);
    let mut referee = Engine::new(Variant::Standard, Size::WORKER);
    for (first_turn, result) in [("32", 0), ("4", 1)].into_iter().cycle().take(games) {
        let mut game = game(first_turn);
        while let Some(side) = game.position().to_move() {
            let pit = if side == Side::North {
                choose(Level::Master, &game, rng.u64(..), &mut master)
            } else {
                let root = referee.solve(game.position(), Goal::Best);
                assert_eq!(
                    root.margin(root.best_lower_bound()).signum(),
                    -result,
                    "{}",
                    game.notation()
                );
                let best = root.candidates().iter().filter(|it| it.low == root.best_lower_bound());
                rng.choice(Vec::from_iter(best)).unwrap().pit
            };
            game.play(pit).unwrap();
        }
        assert_eq!(game.position().lead(Side::North).signum(), result, "{}", game.notation());
    }
}

#[test]
fn master_keeps_a_draw_when_it_moves_second() {
    check_master_keeps_results(1);
}

#[test]
#[ignore = "solves every move of eight games"]
fn master_keeps_every_draw_and_win_when_it_moves_second() {
    check_master_keeps_results(8);
}

#[test]
fn the_book_agrees_with_the_published_first_turns() {
    let turns = [
        ("1", -14),
        ("2", -10),
        ("31", -6),
        ("32", 0),
        ("34", 2),
        ("35", 4),
        ("36", 8),
        ("4", -2),
        ("5", -8),
        ("6", 4),
    ];
    for (moves, margin) in turns {
        assert_eq!(
            book::find(&EngineData::built_in(), &game(moves).position(), Variant::Standard)
                .unwrap()
                .margin,
            Some(-margin),
            "{moves}"
        );
    }
    assert!(
        DataFile::BookFirst.lines().lines().all(|line| line
            .parse::<book::BookEntry>()
            .unwrap()
            .margin
            > Some(0))
    );
}

#[test]
fn a_book_applies_only_to_its_own_rules_and_lines() {
    let margin = |variant| {
        book::find(&EngineData::built_in(), &game("").position(), variant).and_then(|it| it.margin)
    };
    assert_eq!(
        KALAH_VARIANTS.iter().map(|&it| margin(it)).collect::<Vec<_>>(),
        [Some(8), Some(10), None, None]
    );
    assert!(!book::covers(
        &EngineData::built_in(),
        &Game::new(Rules::of(Seeds::new(6).unwrap(), Variant::EmptyCapture, Side::South))
    ));
    assert!(!book::covers(
        &EngineData::built_in(),
        &Game::set_up(game("36").position(), Variant::Standard)
    ));
    // Only the standard game has a book for the second player.
    let three_seeds = Rules::of(Seeds::new(3).unwrap(), Variant::Standard, Side::South);
    assert!(!book::covers(
        &EngineData::built_in(),
        &Game::new(three_seeds).with_moves("1").unwrap()
    ));
    // South left the book with its first move.
    assert!(!book::covers(&EngineData::built_in(), &game("16")));
}

#[test]
fn master_plays_the_same_after_its_book_when_given_only_the_position() {
    for seeds in [3, 4, 5, 6] {
        let mut game =
            Game::new(Rules::of(Seeds::new(seeds).unwrap(), Variant::Standard, Side::South));
        // Master follows its book until it runs out, and the other side always plays its last pit.
        while let Some(pit) =
            match book::find(&EngineData::built_in(), &game.position(), game.variant()) {
                _ if game.position().to_move() == Some(Side::North) => {
                    game.position().legal_moves().last()
                }
                entry => entry.map(|it| it.pits[0]),
            }
        {
            game.play(pit).unwrap();
        }
        let alone = Game::set_up(game.position(), game.variant());
        assert_ne!(
            ProofAllowance::in_game(&EngineData::built_in(), &game),
            ProofAllowance::in_game(&EngineData::built_in(), &alone)
        );
        assert_ne!(
            ProofAllowance::from_position(&alone),
            ProofAllowance::in_game(&EngineData::built_in(), &alone)
        );
        if alone.position().seeds_in_play() <= 48 {
            assert_eq!(
                ProofAllowance::from_position(&alone),
                ProofAllowance::in_game(&EngineData::built_in(), &game)
            );
        }
        let mut computer = Computer::new();
        assert_eq!(
            computer.choose(&alone, Level::Master, 1),
            computer.choose(&game, Level::Master, 1)
        );
    }
}

#[test]
fn strong_and_expert_vary_their_answer_to_the_best_opening() {
    let engine = &mut small_engine(Variant::Standard);
    for level in [Level::Strong, Level::Expert] {
        let answers = Vec::from_iter((0..60).map(|seed| choose(level, &game("36"), seed, engine)));
        let times = |number| answers.iter().filter(|&&it| it == pit(number)).count();
        assert!((1..=6).all(|number| times(number) <= 30), "{level}: {answers:?}");
        // Pits 1 and 6 lose by 18 with best play, and the others by 8 to 12.
        assert!(level == Level::Strong || times(1) + times(6) == 0, "{answers:?}");
    }
}

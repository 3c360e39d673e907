//! Checks that a hint is a best move, and that its reason is true of at least one line of best
//! play.

use std::collections::HashSet;

use mancala::{
    coach::{picture::Figure, reason::Reason, search::Hinter},
    engine::{Engine, search::root::Goal},
    rules::{Game, Hole, Move, Pit, Position, Side, Variant},
};

use crate::{coach_support::*, support::*};

fn best_pits(position: Position, engine: &mut Engine) -> Vec<Pit> {
    let root = engine.solve(position, Goal::AllBest);
    root.candidates()
        .iter()
        .filter(|it| it.low == root.best_lower_bound())
        .map(|it| it.pit)
        .collect()
}

/// Whether some line of best play after `line` has a turn at `index` that passes `test`.
fn some_best_turn(
    line: &Game,
    index: usize,
    engine: &mut Engine,
    test: &dyn Fn(&TurnCounts) -> bool,
) -> bool {
    if let Some(turn) = CountedLine::of(line.start(), line.variant(), line.pits()).turns.get(index)
    {
        return test(turn);
    }
    best_pits(line.position(), engine).into_iter().any(|pit| {
        let mut longer = line.clone();
        longer.play(pit).unwrap();
        some_best_turn(&longer, index, engine, test)
    })
}

/// Whether some line of best play from `start` ends the game with a move that passes `test`.
fn some_best_ending(start: Position, engine: &mut Engine, test: &dyn Fn(&Move) -> bool) -> bool {
    let mut open = vec![start];
    let mut seen = HashSet::new();
    while let Some(position) = open.pop() {
        for pit in best_pits(position, engine) {
            let played = position.play_by(pit, engine.variant()).unwrap();
            if played.after.is_over() && test(&played) {
                return true;
            }
            open.extend(seen.insert(played.after).then_some(played.after));
        }
    }
    false
}

/// Whether `reason` is true of the hinted move, which is the only move in `line`.
fn is_true(reason: Reason, line: &Game, engine: &mut Engine) -> bool {
    use Reason::*;
    let start = line.start();
    let variant = line.variant();
    let after = line.position();
    let side = start.to_move().unwrap();
    let passed = with_side_to_move(start, !side);
    let first = CountedLine::of(start, variant, line.pits());
    let mut turn = |index: usize, test: &dyn Fn(&TurnCounts) -> bool| {
        some_best_turn(line, index, engine, test)
    };
    let last = line.history().last().unwrap();
    let sweeps = |end: &Move| end.sweep.is_some_and(|it| it.0 == side && it.1 > 2);
    let goes_out = |end: &Move| end.side == side && end.after.lead(side) > 0;
    match reason {
        Takes | TakesChain | TakesAfterLap | Aims | AimsLater | Guards | LeavesNoTarget
        | GuardsLater | BuildsBigPit | KeepsMoves => false,
        OnlyMove => start.legal_moves().count() == 1,
        AllTheSame => best_pits(start, engine).len() == start.legal_moves().count(),
        FreeTurn => last.goes_again(),
        Run => turn(0, &|it| it.free_turns > 1),
        RunInOrder => {
            let ready = free_turn_pits(start, variant);
            ready.len() > 1 && ready.last() == Some(&last.pit) && turn(0, &|it| it.free_turns > 1)
        }
        Captures => first.turns[0].capture.is_some() && first.turns[0].fed == 0,
        GoesRound => first.turns[0].capture.is_some() && first.turns[0].fed >= 6,
        CapturesAfterFreeTurn => turn(0, &|it| it.free_turns > 0 && it.capture.is_some()),
        Relays => turn(0, &|it| it.lifts > 0 && it.stored > 1),
        Rescues => {
            !captures(passed, variant).is_empty()
                && captures(after, variant).iter().all(|it| it.seeds <= 2)
        }
        Threatens => !captures(with_side_to_move(after, side), variant).is_empty(),
        CapturesLater => turn(2, &|it| it.capture.is_some()),
        RunLater => turn(2, &|it| it.free_turns > 1),
        RelaysLater => turn(2, &|it| it.lifts > 0),
        Sweeps | Starves => {
            let is_thinner = row_total(start, !side) < row_total(start, side);
            first.turns[0].fed == 0
                && (reason == Sweeps || is_thinner)
                && (sweeps(&last) || some_best_ending(after, engine, &sweeps))
        }
        GoesOut if after.is_over() => goes_out(&last),
        GoesOut => some_best_ending(after, engine, &goes_out),
        Spoils => free_turn_pits(passed, variant)
            .iter()
            .any(|it| !free_turn_pits(after, variant).contains(it)),
        DeniesCapture => {
            let mut rivals = start.moves_by(variant).filter(|it| !it.goes_again());
            captures(after, variant).is_empty()
                && rivals.any(|it| !captures(it.after, variant).is_empty())
        }
        StaysHome => first.turns[0].fed == 0,
        Deep => true,
        DeniesRun | DeniesRunLater | DeniesCaptureLater | FeedsLess | FeedsLessLater | Lasts
        | DeniesRelay | RelaysHome => false,
    }
}

/// Checks the hint in each position, and returns how many have a reason other than `Deep`.
fn check_hints(starts: &[Position], variant: Variant) -> usize {
    let mut coach = small_engine(variant);
    let mut checker = small_engine(variant);
    let mut concrete = 0;
    for &start in starts {
        let hint = Hinter::new(start, &mut coach).unwrap().finish(&mut coach);
        let mut line = Game::set_up(start, variant);
        let played = line.play(hint.remark.pit).unwrap();
        let best = margin(start, &mut checker);
        assert_eq!(margin(played.after, &mut checker), best);
        assert_eq!(hint.margin.seen_by(Side::South, played.side).proven(), Some(best));
        assert!(is_true(hint.remark.reason, &line, &mut checker), "{start}: {hint:?}");
        check_remark(start, variant, &hint.remark);
        concrete += usize::from(hint.remark.reason != Reason::Deep);
    }
    concrete
}

#[test]
fn hints_are_best_moves_with_true_reasons_in_a_small_sample() {
    for variant in KALAH_VARIANTS {
        assert!(check_hints(&samples(variant)[..QUICK_SAMPLE], variant) > 0, "{variant:?}");
    }
}

#[test]
#[ignore = "checks the hints for 1,700 positions"]
fn every_hint_is_a_best_move_with_a_true_reason_and_most_are_concrete() {
    for variant in KALAH_VARIANTS {
        let starts = samples(variant);
        let concrete = check_hints(&starts, variant);
        println!("{variant:?}: {concrete} of {} hints have a concrete reason", starts.len());
        assert!(100 * concrete >= 80 * starts.len());
    }
}

fn figures(start: &str, variant: Variant) -> (Reason, Vec<Figure>) {
    let mut engine = small_engine(variant);
    let remark = Hinter::new(position(start), &mut engine).unwrap().finish(&mut engine).remark;
    (remark.reason, remark.picture.strokes.into_iter().map(|it| it.figure).collect())
}

#[test]
fn a_hint_that_sets_up_a_free_turn_draws_a_ring_round_that_pit() {
    let (reason, figures) = figures("<6,17,21,1,1,0,1,0,0,0,1,0,2,1,3>", Variant::Avalanche);
    let [from, to] = [4, 5].map(|number| Hole::Pit(Side::South, pit(number)));
    assert_eq!(reason, Reason::RunLater);
    assert_eq!(figures, [Figure::Arrow(vec![from, to]), Figure::Ring(to)]);
}

#[test]
fn a_run_is_numbered_only_until_a_pit_is_repeated() {
    let (_, figures) = figures("<6,11,14,2,0,1,3,2,1,2,3,3,2,2,2>", Variant::Standard);
    let order =
        Vec::from_iter(figures.into_iter().filter(|it| matches!(it, Figure::StepNumber(..))));
    let step = |number, step| Figure::StepNumber(Hole::Pit(Side::South, pit(number)), step);
    assert_eq!(order, [step(6, 1), step(5, 2)]);
}

//! What is shipped of the proof of the six-seed game, and who starts from it.

use mancala::{
    coach::{
        analysis::PlanStatus,
        search::{Analyst, Hinter, Reviewer, TryJudge},
        story::Story,
        value::Value,
    },
    computer::{Computer, Level},
    engine::{
        Engine,
        data::{
            book::{self, BookEntry},
            bounds::{self, Bounds},
        },
        levels::MoveChooser,
        search::root::{Goal, Root},
        tables::size::Size,
    },
    rules::{Game, Position, Side, Variant},
    words,
};

use crate::{kalah::*, support::*};

fn six(moves: &str) -> Game {
    under(6, Variant::Standard, moves)
}

fn shipped() -> impl Iterator<Item = Bounds> {
    bounds::SIX_SEEDS.lines().map(|line| line.parse().unwrap())
}

/// The least and the most of the margin of whoever made the last move.
fn after(moves: &str) -> (i32, i32) {
    let played = six(moves).history().last().unwrap();
    let root = Root::unexplored(played.before, Variant::Standard)
        .with_book(&small_engine(Variant::Standard));
    let candidate = root.candidate(played.pit).unwrap();
    (root.margin(candidate.low), root.margin(candidate.high))
}

#[test]
fn the_first_player_wins_by_4_which_agrees_with_the_bounds_that_rawlings_is_reported_to_give() {
    assert!(answer("solve --best", six("").position().to_string()).ends_with("\t4\n"));
    assert_eq!(after("13"), (4, 4));
    assert_eq!([after("12"), after("16")], [(2, 2), (-2, -2)]);
    assert!(after("6").1 <= -2);
}

#[test]
fn pit_2_wins_by_2_and_pit_3_draws() {
    assert_eq!([after("2"), after("3")], [(2, 2), (0, 0)]);
}

#[test]
fn after_pit_1_pits_4_to_6_do_not_win() {
    assert!(["14", "15", "16"].into_iter().all(|moves| after(moves).1 <= 0));
}

#[test]
fn every_bound_is_found_under_its_own_rules_alone_and_fits_those_that_follow_it() {
    let engine = small_engine(Variant::Standard);
    for entry in shipped() {
        assert_eq!(bounds::find(entry.pits, Variant::Standard), Some(entry));
        assert_eq!(bounds::find(entry.pits, Variant::EmptyCapture), None);
        let root = Root::unexplored(entry.pits.position(), Variant::Standard).with_book(&engine);
        assert!(root.candidates().iter().all(|it| it.low <= it.high), "{entry}");
        assert!(root.candidates().iter().any(|it| it.high >= entry.least), "{entry}");
    }
}

#[test]
fn masters_book_fits_the_bounds_and_proves_that_every_reply_to_it_loses() {
    let engine = small_engine(Variant::Standard);
    let known = |position| Root::unexplored(position, Variant::Standard).with_book(&engine);
    for line in book::SIX_SEEDS.lines() {
        let root = known(line.parse::<BookEntry>().unwrap().position);
        assert!(root.candidates().iter().all(|it| it.low <= it.high), "{line}");
    }
    let root = known(six("1354").position());
    assert!(root.candidates().iter().all(|it| root.margin(it.high) < 0));
}

#[test]
fn the_hint_and_master_play_the_proven_moves_from_either_side() {
    let hint = |position: Position| {
        let mut engine = small_engine(Variant::Standard);
        Hinter::new(position, &mut engine).unwrap().finish(&mut engine).margin
    };
    for (moves, best, margin) in [("", 1, 4), ("1", 3, 4), ("13", 4, -4)] {
        let game = six(moves);
        assert_eq!(hint(game.position().mirrored()), Value::Proven(margin));
        assert_eq!(Computer::new().choose(&game, Level::Master, 0), Some(pit(best)));
    }
}

#[test]
fn master_keeps_its_pace_after_the_book_where_its_first_guess_is_hard_to_prove() {
    let mut engine = Engine::new(Variant::Standard, Size::WORKER);
    for moves in ["13622543515", "131221435325624635", "1312524342435", "133445563465636"] {
        let game = six(moves);
        assert!(book::covers(&game) && book::find(&game.position(), Variant::Standard).is_none());
        let before = engine.solver(0).nodes();
        MoveChooser::new(Level::Master, &game, 0).unwrap().finish(&mut engine);
        let nodes = engine.solver(0).nodes() - before;
        assert!(nodes < 1_500_000, "{nodes} nodes after {moves}");
    }
}

/// Master moved first.
const LOST_TO_MASTER: &str =
    "1344552611635656442526431656465415352416125546316255256465161236556462646365643546";

#[test]
#[ignore = "slow"]
fn hints_and_the_review_leave_no_doubt_of_a_win_that_master_has_proven() {
    let game = six(LOST_TO_MASTER);
    let mut engine = Engine::new(Variant::Standard, Size::WORKER);
    for played in game.history().take(30).filter(|it| it.side == Side::North) {
        engine.forget();
        let hint = Hinter::new(played.before, &mut engine).unwrap().finish(&mut engine);
        assert!(hint.margin.bounds().1 < 0, "{} {:?}", played.before, hint.margin);
    }
    engine.forget();
    let review = Reviewer::new(&game, &mut engine).finish(&mut engine);
    assert!(Story::of(&review, Some(Side::North)).unwrap().is_proven);
}

#[test]
fn the_best_line_is_proven_at_every_move_to_the_end() {
    let engine = small_engine(Variant::Standard);
    let line = include_str!("../../docs/engine.md").split("A best line is `").nth(1).unwrap();
    let game = six(line.split('`').next().unwrap());
    assert_eq!(game.position().lead(Side::South), 4);
    for played in game.history().filter(|it| it.before.seeds_in_play() > 20) {
        let root = Root::unexplored(played.before, Variant::Standard).with_book(&engine);
        assert!(root.has_reached(Goal::Best), "{}", played.before);
        assert_eq!(root.candidate(played.pit).unwrap().low, root.assured());
    }
}

#[test]
fn no_guess_is_below_what_is_proven_of_its_position() {
    let engine = small_engine(Variant::Standard);
    for entry in shipped() {
        let root = Root::unexplored(entry.pits.position(), Variant::Standard).with_book(&engine);
        assert!(root.leader().unwrap().likely_share() >= entry.least, "{entry}");
    }
}

#[test]
fn a_win_whose_size_is_not_known_is_told_as_a_win() {
    let mut engine = small_engine(Variant::Standard);
    let mut analyst = Analyst::new(six("254").position());
    analyst.step(&mut engine);
    let plan = analyst.analysis().plan.clone().unwrap();
    let PlanStatus::Likely(estimate) = plan.status else { panic!("{plan:?}") };
    assert_eq!(Value::Estimated(estimate).seen_by(Side::South, Side::North).bounds(), (2, 4));
}

#[test]
#[ignore = "slow"]
fn a_try_that_is_proven_to_fall_short_is_told_so_without_its_exact_cost() {
    let mut engine = small_engine(Variant::Standard);
    for (moves, tried, said) in
        [("1", 4, "That throws the win away."), ("", 6, "That loses the game.")]
    {
        let try_judge =
            TryJudge::new(six(moves).position(), pit(tried), None, &mut engine).unwrap();
        assert_eq!(words::coach::judged_try::cost(&try_judge.finish(&mut engine)), said);
    }
}

#[test]
fn the_proofs_nearest_the_start_are_taken() {
    let heading = "kalah proofs\t3\t--sowing single --capture standard\n";
    let after_pit_1 = "<6,0,0,0,7,7,7,7,7,6,6,6,6,6,6>\t3\t3\n";
    scratch("six.proofs", &format!("{heading}{}", bounds::SIX_SEEDS));
    answer("six-seeds take six.proofs all.tsv", "");
    assert_eq!(read_scratch("all.tsv"), bounds::SIX_SEEDS);
    assert_eq!(answer("six-seeds take six.proofs one.tsv --entries 1", ""), "entries: 1\n");
    assert_eq!(read_scratch("one.tsv"), after_pit_1);
    scratch("none.proofs", heading);
    assert!(run("six-seeds take none.proofs one.tsv", "").2.contains("no proofs of the six-seed"));
}

#[test]
fn a_bound_that_is_wrong_on_either_side_fails() {
    // The mover's margin is 3.
    let verify = |least: i32, most: i32| {
        scratch("bound.tsv", &format!("<6,0,0,1,3,4,1,6,0,0,1,1,0,1,1>\t{least}\t{most}\n"));
        run("six-seeds verify bound.tsv", "")
    };
    assert_eq!(verify(3, 3).1, "entries proven: 1\n");
    assert!(verify(5, 19).2.contains("below its least"));
    assert!(verify(-19, 1).2.contains("above its most"));
}

#[test]
#[ignore = "slow"]
fn a_sample_is_proven_again() {
    // The positions nearest the start take up to an hour each, so these are the furthest on.
    let entries = Vec::from_iter(shipped().filter(|it| it.pits.seeds() <= 52));
    assert!(entries.len() > 40);
    scratch("six-seeds.tsv", &String::from_iter(entries.iter().map(|it| format!("{it}\n"))));
    assert_eq!(
        answer("six-seeds verify six-seeds.tsv", ""),
        format!("entries proven: {}\n", entries.len())
    );
}

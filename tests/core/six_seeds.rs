//! The six-seed opening data, and the features that use it.
//!
//! Proving the six-seed game takes hours, so most of these tests only check that the shipped bounds
//! are read correctly and agree with each other. They do not prove the bounds.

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
            file::DataFile,
            store::EngineData,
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
    game_with_rules(6, Variant::Standard, moves)
}

fn shipped() -> impl Iterator<Item = Bounds> {
    DataFile::SixSeeds.lines().lines().map(|line| line.parse().unwrap())
}

/// Looks up the shipped lower and upper bound on the margin of the player who made the last move.
fn after(moves: &str) -> (i32, i32) {
    let played = six(moves).history().last().unwrap();
    let root = Root::unexplored(played.before, Variant::Standard)
        .with_opening_data(&small_engine(Variant::Standard));
    let candidate = root.candidate(played.pit).unwrap();
    (root.margin(candidate.low), root.margin(candidate.high))
}

#[test]
fn the_shipped_bounds_give_a_margin_of_4_and_match_those_reported_from_rawlings() {
    assert!(answer("solve --best", six("").position().to_string()).ends_with("\t4\n"));
    assert_eq!(after("13"), (4, 4));
    assert_eq!([after("12"), after("16")], [(2, 2), (-2, -2)]);
    assert!(after("6").1 <= -2);
}

#[test]
fn the_shipped_bounds_give_2_for_pit_2_and_0_for_pit_3() {
    assert_eq!([after("2"), after("3")], [(2, 2), (0, 0)]);
}

#[test]
fn the_shipped_bounds_give_at_most_0_for_pits_4_to_6_after_pit_1() {
    assert!(["14", "15", "16"].into_iter().all(|moves| after(moves).1 <= 0));
}

#[test]
fn every_shipped_bound_is_found_only_for_standard_capture_and_agrees_with_its_children() {
    let engine = small_engine(Variant::Standard);
    for entry in shipped() {
        assert_eq!(
            bounds::find(&EngineData::built_in(), entry.pits, Variant::Standard),
            Some(entry)
        );
        assert_eq!(bounds::find(&EngineData::built_in(), entry.pits, Variant::EmptyCapture), None);
        let root =
            Root::unexplored(entry.pits.position(), Variant::Standard).with_opening_data(&engine);
        assert!(root.candidates().iter().all(|it| it.low <= it.high), "{entry}");
        assert!(root.candidates().iter().any(|it| it.high >= entry.least), "{entry}");
    }
}

#[test]
fn the_book_agrees_with_the_shipped_bounds_and_replies_to_a_book_move_read_as_losses() {
    let engine = small_engine(Variant::Standard);
    let known = |position| Root::unexplored(position, Variant::Standard).with_opening_data(&engine);
    for line in DataFile::BookFirst6.lines().lines() {
        let root = known(line.parse::<BookEntry>().unwrap().position);
        assert!(root.candidates().iter().all(|it| it.low <= it.high), "{line}");
    }
    let root = known(six("1354").position());
    assert!(root.candidates().iter().all(|it| root.margin(it.high) < 0));
}

#[test]
fn hints_report_the_shipped_margins_and_master_plays_the_shipped_best_moves() {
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
fn master_needs_few_nodes_in_hard_positions_just_after_the_book() {
    let mut engine = Engine::new(Variant::Standard, Size::WORKER);
    for moves in ["13622543515", "131221435325624635", "1312524342435", "133445563465636"] {
        let game = six(moves);
        assert!(
            book::covers(&EngineData::built_in(), &game)
                && book::find(&EngineData::built_in(), &game.position(), Variant::Standard)
                    .is_none()
        );
        let before = engine.solver(0).nodes();
        MoveChooser::new(Level::Master, &game, 0).unwrap().finish(&mut engine);
        let nodes = engine.solver(0).nodes() - before;
        assert!(nodes < 1_500_000, "{nodes} nodes after {moves}");
    }
}

/// A game that North lost to Master, which moved first.
const LOST_TO_MASTER: &str =
    "1344552611635656442526431656465415352416125546316255256465161236556462646365643546";

#[test]
#[ignore = "searches many six-seed positions"]
fn hints_and_the_review_report_a_loss_to_master_as_proven() {
    let game = six(LOST_TO_MASTER);
    let mut engine = Engine::new(Variant::Standard, Size::WORKER);
    for played in game.history().take(30).filter(|it| it.side == Side::North) {
        engine.clear_proofs();
        let hint = Hinter::new(played.before, &mut engine).unwrap().finish(&mut engine);
        assert!(hint.margin.bounds().1 < 0, "{} {:?}", played.before, hint.margin);
    }
    engine.clear_proofs();
    let review = Reviewer::new(&game, &mut engine).finish(&mut engine);
    assert!(Story::of(&review, Some(Side::North)).unwrap().is_proven);
}

/// The best line that `docs/engine.md` quotes.
const BEST_LINE: &str = "13441243524661653626555642653514615253653665645654263656162446556";

#[test]
fn the_best_line_wins_by_4_and_matches_the_shipped_bounds_above_20_seeds() {
    let engine = small_engine(Variant::Standard);
    let game = six(BEST_LINE);
    assert_eq!(game.position().lead(Side::South), 4);
    for played in game.history().filter(|it| it.before.seeds_in_play() > 20) {
        let root = Root::unexplored(played.before, Variant::Standard).with_opening_data(&engine);
        assert!(root.has_reached(Goal::Best), "{}", played.before);
        assert_eq!(root.candidate(played.pit).unwrap().low, root.best_lower_bound());
    }
}

#[test]
fn no_estimate_is_below_its_shipped_lower_bound() {
    let engine = small_engine(Variant::Standard);
    for entry in shipped() {
        let root =
            Root::unexplored(entry.pits.position(), Variant::Standard).with_opening_data(&engine);
        assert!(root.leader().unwrap().likely_share() >= entry.least, "{entry}");
    }
}

#[test]
fn analysis_reports_winning_bounds_when_the_exact_margin_is_unknown() {
    let mut engine = small_engine(Variant::Standard);
    let mut analyst = Analyst::new(six("254").position());
    analyst.step(&mut engine);
    let plan = analyst.analysis().plan.clone().unwrap();
    let PlanStatus::Likely(estimate) = plan.status else { panic!("{plan:?}") };
    assert_eq!(Value::Estimated(estimate).seen_by(Side::South, Side::North).bounds(), (2, 4));
}

#[test]
#[ignore = "spends the full search budget on two six-seed positions"]
fn a_move_that_worsens_the_result_is_reported_without_its_exact_cost() {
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
fn take_copies_the_bounds_nearest_the_start() {
    let heading = "kalah proofs\t3\t--sowing single --capture standard\n";
    let after_pit_1 = "<6,0,0,0,7,7,7,7,7,6,6,6,6,6,6>\t3\t3\n";
    scratch("six.proofs", &format!("{heading}{}", DataFile::SixSeeds.lines()));
    answer("six-seeds take six.proofs all.tsv", "");
    assert_eq!(read_scratch("all.tsv"), DataFile::SixSeeds.lines());
    assert_eq!(answer("six-seeds take six.proofs one.tsv --entries 1", ""), "entries: 1\n");
    assert_eq!(read_scratch("one.tsv"), after_pit_1);
    scratch("none.proofs", heading);
    assert!(run("six-seeds take none.proofs one.tsv", "").2.contains("no proofs of the six-seed"));
}

#[test]
fn verify_rejects_a_wrong_lower_or_upper_bound() {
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
#[ignore = "proves dozens of positions with up to 52 seeds"]
fn the_shipped_bounds_with_up_to_52_seeds_are_proven_again() {
    // The positions nearest the start take up to an hour each, so this takes those with fewest
    // seeds.
    let entries = Vec::from_iter(shipped().filter(|it| it.pits.seeds() <= 52));
    assert!(entries.len() > 40);
    scratch("six-seeds.tsv", &String::from_iter(entries.iter().map(|it| format!("{it}\n"))));
    assert_eq!(
        answer("six-seeds verify six-seeds.tsv", ""),
        format!("entries proven: {}\n", entries.len())
    );
}

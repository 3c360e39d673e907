//! Tests of hints, judged moves and analysis on chosen positions.

use mancala::{
    coach::{
        analysis::{Analysis, PlanStatus},
        idea::Idea,
        judged_try::{JudgedTry, TryOutcome},
        lessons::{BIG_PILE, COUNT_THE_ENDING, EMPTY_PITS, OPEN_WITH_THREE},
        picture::{Figure, Tone},
        reason::Reason,
        search::{Analyst, Hinter, TryJudge},
        value::Value,
    },
    engine::{data::store::EngineData, search::root::Goal},
    rules::{Game, Hole, Pit, Position, Rules, Seeds, Side, Variant},
    words::{Players, coach as words},
    worker::{jobs::JobRunner, kalah::KalahJobs, protocol::AnalysePosition},
};

use crate::support::*;

fn players() -> Players {
    Players::you_against(Side::South, "Computer")
}

fn analysis(position: Position, variant: Variant) -> Analysis {
    let mut analyst = Analyst::new(position);
    let mut engine = small_engine(variant);
    while !analyst.is_done() {
        analyst.step(&mut engine);
    }
    analyst.analysis().clone()
}

#[test]
fn a_hint_names_an_idea_and_gives_its_margin_separately() {
    let mut engine = small_engine(Variant::Standard);
    for (literal, idea, sentence) in [
        (EMPTY_PITS.position, Some(Idea::TakeThePile), "Pit 1 ends in an empty pit, and takes"),
        (BIG_PILE.position, Some(Idea::GuardThePile), "Pit 5 saves your pile from capture."),
        (COUNT_THE_ENDING.position, Some(Idea::StarveThem), "Pit 1 gives the other row nothing"),
        (OPEN_WITH_THREE.position, Some(Idea::CountToTheStore), "Pit 3 ends in your store"),
        ("<6,20,20,0,0,0,0,0,3,1,1,1,1,1,0>", None, "Pit 6 is the only move."),
        ("<6,18,20,0,1,0,1,0,2,0,1,1,1,3,0>", None, "Every move comes to the same"),
        ("<6,16,17,1,3,1,1,5,0,0,0,2,0,1,1>", Some(Idea::TakeThePile), " threatens "),
    ] {
        let hint = Hinter::new(position(literal), &mut engine).unwrap().finish(&mut engine);
        let note = words::hint::note(&players(), &hint);
        assert!(note.sentence.contains(sentence) && note.idea == idea, "{note:?}");
        assert!(note.numbers.unwrap().starts_with("With best play"));
    }
}

#[test]
fn every_try_gets_its_proven_margin_and_one_that_saves_the_result_is_right() {
    let lost = game("654435514334111521135214426451122613253116");
    let before = lost.until(27).position();
    let original = lost.pits()[27];
    let mut engine = small_engine(Variant::Standard);
    let root = engine.solve(before, Goal::Everything);
    let mut outcomes = Vec::new();
    for tried in before.legal_moves() {
        let try_judge = TryJudge::new(before, tried, Some(original), &mut engine).unwrap();
        let judged_try = try_judge.finish(&mut engine);
        let margin = root.margin(root.candidate(tried).unwrap().low);
        assert_eq!(
            (judged_try.verdict.kept, judged_try.is_right()),
            (Value::Proven(margin), margin > 0)
        );
        if judged_try.outcome() == Some(TryOutcome::Best) {
            let equals =
                root.candidates().iter().filter(|it| it.low == root.best_lower_bound()).count();
            let answer =
                format!("Yes: pit {tried} is {} best move.", if equals == 1 { "the" } else { "a" });
            assert_eq!(words::judged_try::answer(&judged_try), answer);
        }
        outcomes.push((tried, judged_try.outcome().unwrap()));
    }
    assert!(outcomes.contains(&(pit(6), TryOutcome::SavesResult)));
    assert!(outcomes.contains(&(original, TryOutcome::Repeats)));
    assert!(outcomes.iter().any(|it| it.1 == TryOutcome::Best));
}

fn try_of(start: Position, number: u8) -> JudgedTry {
    let mut engine = small_engine(Variant::Standard);
    TryJudge::new(start, pit(number), None, &mut engine).unwrap().finish(&mut engine)
}

#[test]
fn a_wrong_try_stops_where_the_capture_that_it_allows_can_be_drawn() {
    let start = position(BIG_PILE.position);
    let judged_try = try_of(start, 1);
    let remark = judged_try.remark().unwrap();
    let note = words::judged_try::note(&players(), &judged_try);
    assert_eq!(note.idea, Some(Idea::GuardThePile));
    assert_eq!(note.sentence, "Pit 1 lets Computer capture your pile.");
    let shown = Game::set_up(start, Variant::Standard).then(&remark.lead_in);
    assert_eq!(shown.position().to_move(), Some(Side::North));
    let ring = Figure::Ring(Hole::Pit(Side::South, pit(5)));
    assert!(remark.picture.strokes.iter().any(|it| it.figure == ring && it.tone == Tone::Bad));
}

#[test]
fn a_reason_that_explains_little_of_the_cost_is_flagged_as_mostly_later() {
    assert!(try_of(game("").position(), 1).explanation().unwrap().is_mostly_later);
    assert!(!try_of(position(BIG_PILE.position), 1).explanation().unwrap().is_mostly_later);
}

#[test]
fn a_finished_analysis_proves_every_margin_and_a_complete_best_turn() {
    for variant in KALAH_VARIANTS {
        let start = position("<6,14,15,2,0,1,3,2,1,2,3,1,2,0,2>n");
        let analysis = analysis(start, variant);
        let mut engine = small_engine(variant);
        let root = engine.solve(start, Goal::Everything);
        for candidate in root.candidates() {
            let margin = Value::Proven(root.margin(candidate.low));
            assert_eq!(analysis.margin(candidate.pit), Some(margin));
        }
        let plan = analysis.plan.unwrap();
        let best = root.margin(root.best_lower_bound());
        assert_eq!(plan.status, PlanStatus::Best(best));
        let mut turn = Game::set_up(start, variant);
        assert!(plan.steps.iter().all(|&pit| turn.play(pit).unwrap().side == Side::North));
        assert_ne!(turn.position().to_move(), Some(Side::North));
        let reply = engine.solve(turn.position(), Goal::Best);
        assert_eq!(reply.margin(reply.best_lower_bound()), -best);
    }
}

#[test]
fn the_first_answer_in_avalanche_is_the_richest_turn_and_the_last_is_no_worse() {
    let start = Game::new(Rules::of(Seeds::STANDARD, Variant::Avalanche, Side::South));
    let mut worker = JobRunner::new(KalahJobs::new(EngineData::built_in()));
    let first = crate::worker::ask(&mut worker, AnalysePosition(start.clone())).0.unwrap();
    assert!(first.pits.iter().all(Option::is_some));
    let plan = first.plan.unwrap();
    assert_eq!((plan.stored, plan.status), (43, PlanStatus::Richest { wins: true }));
    let mut turn = start.clone();
    assert!(plan.steps.iter().all(|&pit| turn.play(pit).unwrap().side == Side::South));
    assert_eq!(turn.position().store(Side::South), 43);
    assert_eq!(
        words::analysis::summary(&players(), Side::South, &plan),
        "It stores 43 seeds. That is a proven win: you hold more than half."
    );

    let mut engine = small_engine(Variant::Avalanche);
    let hint = Hinter::new(start.position(), &mut engine).unwrap().finish(&mut engine);
    assert_eq!((hint.remark.pit, hint.remark.reason), (plan.steps[0], Reason::Relays));

    let later = analysis(turn.until(12).position(), Variant::Avalanche).plan.unwrap();
    assert!(matches!(later.status, PlanStatus::Best(38..)));
}

#[test]
fn a_move_that_ties_with_the_best_counts_as_best() {
    let mut engine = small_engine(Variant::Standard);
    let mut ties = 0;
    for row in rows(include_str!("../data/solved.tsv")).filter(|row| row[0] == "middle") {
        let margins = Vec::from_iter(row[2..].iter().map(|margin| margin.parse::<i32>().ok()));
        let best = margins.iter().flatten().max().copied();
        let equals = Vec::from_iter(Pit::ALL.into_iter().filter(|it| margins[it.index()] == best));
        for &tried in equals.iter().filter(|_| equals.len() > 1) {
            let try_judge = TryJudge::new(position(row[1]), tried, None, &mut engine).unwrap();
            let judged_try = try_judge.finish(&mut engine);
            assert_eq!(judged_try.verdict.kept, Value::Proven(best.unwrap()), "{}", row[1]);
            assert_eq!(
                (judged_try.outcome(), judged_try.is_only_best),
                (Some(TryOutcome::Best), false)
            );
            ties += 1;
        }
    }
    assert!(ties > 20, "{ties}");
}

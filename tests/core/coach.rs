//! Hints, reviews, tries and analysis.

use std::collections::HashSet;

use mancala::{
    coach::{
        analysis::{Analysis, Standing},
        hint::Idea,
        lessons::{BIG_PILE, COUNT_THE_ENDING, EMPTY_PITS, OPEN_WITH_THREE},
        report::{Fault, Mistake, Report},
        review::Review,
        search::{Analyst, Examiner, Hinter, Reviewer},
        trial::{Credit, Trial},
        value::Value,
        verdict::{Grade, Verdict},
    },
    engine::search::root::Goal,
    rules::{Game, Landing, Pit, Position, Rules, Seeds, Side, Variant},
    words::{Players, coach as words},
    worker::{jobs::JobRunner, protocol::AnalysePosition},
};

use crate::support::*;

const SIX_SEEDS: &str = "<6,0,0,6,6,6,6,6,6,6,6,6,6,6,6>";

fn players() -> Players {
    Players::you_against(Side::South, "Computer")
}

fn review(game: &Game) -> Review {
    let mut engine = small_engine(game.variant());
    Reviewer::new(game, &mut engine).finish(&mut engine)
}

/// The end of a lost game, which is quick to prove.
fn ending() -> Game {
    Game::set_up(game(&LOST[..20]).position(), Variant::Standard).with_moves(&LOST[20..]).unwrap()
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
fn hints_give_a_reason_from_the_line() {
    let mut engine = small_engine(Variant::Standard);
    for (literal, reason, margin) in [
        (EMPTY_PITS.position, "Pit 1 captures 8 seeds.", None),
        (BIG_PILE.position, "Pit 5 saves 9 seeds from capture.", None),
        (
            COUNT_THE_ENDING.position,
            "Pit 1 keeps your seeds for the ending, where you sweep up 3.",
            Some(2),
        ),
        (OPEN_WITH_THREE.position, "Pit 3 gives a free turn.", Some(8)),
        ("<6,20,20,0,0,0,0,0,3,1,1,1,1,1,0>", "Pit 6 is your only move.", Some(-6)),
    ] {
        let hint = Hinter::new(position(literal), &mut engine).unwrap().finish(&mut engine);
        assert_eq!((words::hint::why(&hint).as_str(), hint.margin.is_proven()), (reason, true));
        assert!(margin.is_none_or(|margin| hint.margin == Value::Proven(margin)));
    }
}

#[test]
fn a_review_agrees_with_the_solver() {
    let ending = ending();
    let review = review(&ending);
    let mut engine = small_engine(Variant::Standard);
    for (played, reviewed) in ending.history().zip(&review.moves) {
        let root = engine.solve(played.before, Goal::Everything);
        let could = root.margin(root.assured());
        let did = root.margin(root.candidate(played.pit).unwrap().low);
        assert_eq!(reviewed.verdict.cost(), Value::Proven(could - did));
        assert_eq!((reviewed.side, reviewed.after), (played.side, Value::Proven(did)));
        let Some(judgement) = reviewed.verdict.judgement() else {
            assert_eq!(played.before.legal_moves().count(), 1);
            continue;
        };
        assert_eq!(judgement.grade() == Grade::Blunder, could.signum() != did.signum());
        let best = root.candidates().iter().filter(|it| it.low == root.assured() && could > did);
        assert_eq!(
            judgement.explanation.iter().flat_map(|it| it.better.clone()).collect::<HashSet<_>>(),
            best.map(|it| it.pit).collect()
        );
    }
    assert!(!review.mistakes(None).is_empty());
    assert_eq!(review.graph(Side::South).last(), Some(&Value::Proven(-4)));
    assert_eq!(review.graph(Side::North).last(), Some(&Value::Proven(4)));
}

#[test]
fn the_summary_and_the_report_follow_from_the_costs() {
    let ending = ending();
    let review = review(&ending);
    for &side in Side::ALL {
        let choices =
            review.moves.iter().filter(|it| it.side == side && it.verdict != Verdict::Forced);
        let costs = Vec::from_iter(choices.map(|it| it.verdict.cost().proven().unwrap()));
        let points: i32 = costs.iter().map(|cost| 100 - 10 * cost.min(&10)).sum();
        let report = review.report(&ending, side);
        assert_eq!(report.accuracy.map(i32::from), Some(points / costs.len() as i32));
        assert!(report.mistakes.iter().all(|it| review.moves[it.0].side == side));
    }
    let moments = review.moments(None);
    let mistakes = review.mistakes(None);
    assert_eq!(moments.len(), mistakes.len().min(3));
    assert!(moments.is_sorted() && moments.iter().all(|it| mistakes.contains(it)));
    let is_blunder = |&&index: &&usize| review.judgement(index).unwrap().grade() == Grade::Blunder;
    assert!(mistakes.iter().rfind(is_blunder).is_none_or(|last| moments.contains(last)));
    assert_eq!(review.report(&game(WON), Side::South), Report::default());
}

#[test]
fn the_turning_point_is_the_last_change_of_result() {
    let thrown = COUNT_THE_ENDING.start().with_moves("6").unwrap();
    let review = review(&thrown);
    assert_eq!((review.moments(None), review.mistakes(Some(Side::South))), (vec![0], vec![0]));
    let judgement = review.judgement(0).unwrap();
    assert_eq!(judgement.cost(), 4);
    assert_eq!(
        words::review::stakes(&players(), judgement),
        "For you, pit 6 turns a win by 2 into a loss by 2."
    );
    assert_eq!(words::reason::better(judgement.explanation.as_ref().unwrap()), "Better was pit 1.");
    assert_eq!(words::review::progress(&review), "1 of 1 move proven.");
    let report = Report { accuracy: None, mistakes: vec![Mistake(0, Fault::Ending)] };
    assert_eq!(review.report(&thrown, Side::South), report);
}

#[test]
fn a_game_lost_before_the_first_move_gives_no_accuracy() {
    let accuracy = |stores: &str| {
        let start = position(&format!("<6,{stores},2,1,2,1,2,1,1,2,1,2,1,2>"));
        let mut game = Game::set_up(start, Variant::Standard);
        while let Some(pit) = game.position().legal_moves().next() {
            game = game.then(&[pit]);
        }
        review(&game).accuracy(Side::South)
    };
    assert!(accuracy("6,24").is_some());
    assert_eq!(accuracy("5,25"), None);
}

#[test]
fn an_estimate_gives_no_grade_no_moment_and_no_accuracy() {
    let vast = Game::set_up(position(SIX_SEEDS), Variant::Standard).with_moves("16241623").unwrap();
    let review = Reviewer::new(&vast, &mut small_engine(Variant::Standard)).review().clone();
    assert!(review.moves.iter().any(|it| it.verdict.cost().best_guess() > 0));
    assert_eq!((review.unproven(), review.moments(None)), (8, vec![]));
    assert_eq!(review.report(&vast, Side::South), Report::default());
    assert!(review.moments(None).is_empty());
    assert!(review.graph(Side::South).iter().all(|it| !it.is_proven()));
    for reviewed in &review.moves {
        assert_eq!(words::review::label(&reviewed.verdict), "Not proven");
        assert!(words::review::consequence(&players(), reviewed).starts_with("Not proven"));
    }
}

#[test]
fn every_try_is_told_what_it_leads_to_and_one_that_mends_the_result_is_credited() {
    let lost = game("654435514334111521135214426451122613253116");
    let before = lost.until(27).position();
    let original = lost.pits()[27];
    let mut engine = small_engine(Variant::Standard);
    let root = engine.solve(before, Goal::Everything);
    let mut credits = Vec::new();
    for tried in before.legal_moves() {
        let examiner = Examiner::new(before, tried, Some(original), &mut engine).unwrap();
        let trial = examiner.finish(&mut engine);
        let margin = root.margin(root.candidate(tried).unwrap().low);
        assert_eq!((trial.after, trial.is_right()), (Value::Proven(margin), margin > 0));
        if trial.credit() == Some(Credit::Best) {
            let equals = root.candidates().iter().filter(|it| it.low == root.assured()).count();
            let answer =
                format!("Yes: pit {tried} is {} best move.", if equals == 1 { "the" } else { "a" });
            assert_eq!(words::trial::answer(&trial), answer);
        }
        credits.push((tried, trial.credit().unwrap()));
    }
    assert!(credits.contains(&(pit(6), Credit::Mends)));
    assert!(credits.contains(&(original, Credit::Repeats)));
    assert!(credits.iter().any(|it| it.1 == Credit::Best));
}

fn try_of(start: Position, number: u8) -> Trial {
    let mut engine = small_engine(Variant::Standard);
    Examiner::new(start, pit(number), None, &mut engine).unwrap().finish(&mut engine)
}

#[test]
fn a_wrong_try_is_told_of_the_capture_that_its_line_ends_with() {
    for (start, number) in [
        ("<6,8,14,5,2,1,3,2,1,4,2,2,2,2,0>", 5),
        ("<6,18,15,3,0,0,4,2,1,2,1,0,1,1,0>", 1),
        ("<6,15,15,1,4,0,1,1,2,0,0,2,3,2,2>", 1),
    ] {
        let trial = try_of(position(start), number);
        let line = Trial::line_to_show(Some(&trial), pit(number));
        let shown = Game::set_up(position(start), Variant::Standard).then(&line);
        let last = shown.history().last().unwrap();
        let told = words::trial::leads_to(&players(), &trial);
        println!("{start} {}: {told}", shown.notation());
        let Landing::Capture { seeds, .. } = last.landing else { panic!("{start}: {told}") };
        assert_eq!(last.side, Side::North);
        assert!(told.contains("capture") && told.contains(&format!("{seeds} seeds")), "{told}");
        assert!(told.contains("With best play"));
    }
}

#[test]
fn a_reason_far_smaller_than_the_cost_says_that_most_shows_later() {
    let trial = try_of(game("").position(), 1);
    let judgement = trial.verdict.judgement().unwrap();
    let why = words::reason::why(&players(), judgement).unwrap();
    let told = format!("{why} {}", words::review::stakes(&players(), judgement));
    assert!(why.ends_with("would have stored 2 seeds more."), "{told}");
    assert!(told.ends_with("a win by 8 into a loss by 14. Most of it shows later."), "{told}");
    assert!(told.len() <= 125, "{told}");
}

#[test]
fn an_analysis_ends_with_every_margin_and_a_best_whole_turn() {
    for &variant in Variant::ALL {
        let start = position("<6,14,15,2,0,1,3,2,1,2,3,1,2,0,2>n");
        let analysis = analysis(start, variant);
        let mut engine = small_engine(variant);
        let root = engine.solve(start, Goal::Everything);
        for candidate in root.candidates() {
            let margin = Value::Proven(root.margin(candidate.low));
            assert_eq!(analysis.margin(candidate.pit), Some(margin));
        }
        let plan = analysis.plan.unwrap();
        let best = root.margin(root.assured());
        assert_eq!(plan.standing, Standing::Best(best));
        let mut turn = Game::set_up(start, variant);
        assert!(plan.steps.iter().all(|&pit| turn.play(pit).unwrap().side == Side::North));
        assert_ne!(turn.position().to_move(), Some(Side::North));
        let reply = engine.solve(turn.position(), Goal::Best);
        assert_eq!(reply.margin(reply.assured()), -best);
    }
}

#[test]
fn the_first_answer_in_avalanche_is_the_richest_turn_and_the_last_is_no_worse() {
    let start = Game::new(Rules::of(Seeds::STANDARD, Variant::Avalanche, Side::South));
    let mut worker = JobRunner::default();
    let first = crate::worker::ask(&mut worker, AnalysePosition(start.clone())).0.unwrap();
    assert!(first.pits.iter().all(Option::is_some));
    let plan = first.plan.unwrap();
    assert_eq!((plan.stored, plan.standing), (43, Standing::Richest { wins: true }));
    let mut turn = start.clone();
    assert!(plan.steps.iter().all(|&pit| turn.play(pit).unwrap().side == Side::South));
    assert_eq!(turn.position().store(Side::South), 43);
    assert_eq!(
        words::analysis::summary(&players(), Side::South, &plan),
        "It stores 43 seeds. That is a proven win: you hold more than half."
    );

    let mut engine = small_engine(Variant::Avalanche);
    let hint = Hinter::new(start.position(), &mut engine).unwrap().finish(&mut engine);
    assert_eq!((hint.pit, hint.idea), (plan.steps[0], Idea::PassesHalf { stored: 43 }));

    let later = analysis(turn.until(12).position(), Variant::Avalanche).plan.unwrap();
    assert!(matches!(later.standing, Standing::Best(38..)));
}

#[test]
fn a_review_never_takes_an_estimate_for_a_best_move() {
    let review = review(&game("525416535445652112624336456156"));
    let third = review.judgement(2).unwrap();
    assert_eq!((third.kept, third.best), (-4, -2));
    assert!(third.explanation.as_ref().unwrap().better.contains(&pit(4)));
}

#[test]
fn a_move_that_ties_with_the_best_is_no_slip() {
    let mut engine = small_engine(Variant::Standard);
    let mut ties = 0;
    for row in rows(include_str!("../data/solved.tsv")).filter(|row| row[0] == "middle") {
        let margins = Vec::from_iter(row[2..].iter().map(|margin| margin.parse::<i32>().ok()));
        let best = margins.iter().flatten().max().copied();
        let equals = Vec::from_iter(Pit::ALL.into_iter().filter(|it| margins[it.index()] == best));
        for &tried in equals.iter().filter(|_| equals.len() > 1) {
            let examiner = Examiner::new(position(row[1]), tried, None, &mut engine).unwrap();
            let trial = examiner.finish(&mut engine);
            assert_eq!(trial.after, Value::Proven(best.unwrap()), "{}", row[1]);
            assert_eq!((trial.credit(), trial.is_only_best), (Some(Credit::Best), false));
            ties += 1;
        }
    }
    assert!(ties > 20, "{ties}");
}

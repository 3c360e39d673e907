//! Oware's lessons, hints, reviews and puzzles.

use std::collections::HashSet;

use mancala::{
    coach::{
        analysis::PlanStatus,
        idea::Idea,
        lessons::{self, Diagram, Topic},
        puzzle::Puzzle,
        reason::Reason,
        search::oware::{Reviewer, hint, judge_try},
        story::Story,
        verdict::{Explanation, Grade},
    },
    engine::{oware::OwareEngine, search::root::Goal},
    rules::{Ending, Game, GameType, Landing, Move, Side, Variant},
    study::highlights::{Highlights, MomentKind},
    words::{Players, coach as words},
    worker::{
        jobs::JobRunner,
        protocol::{AnalysePosition, ReviewGame},
    },
};

use crate::{oware_rules::recorded_games, support::*, worker::ask};

fn last_move(diagram: &Diagram) -> Move {
    diagram.line().history().last().unwrap()
}

fn captured(played: &Move) -> u8 {
    played.capture().map_or(0, |it| it.seeds)
}

#[test]
fn each_rule_diagram_shows_its_rule() {
    let diagrams = [&lessons::rules(Variant::Oware)[..], lessons::lesson(GameType::Oware)].concat();
    for diagram in diagrams.iter().filter(|it| !it.shows_the_goal()) {
        let last = last_move(diagram);
        let (south, north) = (last.after.row(Side::South), last.after.row(Side::North));
        assert_eq!((last.before.holes().iter().sum::<u8>(), last.side), (48, Side::South));
        let is_as_told = match diagram.topic {
            Topic::OwareSowing => last.path().map(|it| it.index()).eq([5, 7, 8, 9]),
            Topic::OwareCapture => captured(&last) == 3 && !last.takes_a_chain(),
            Topic::OwareChain => last.takes_a_chain() && north[..4] == [5, 0, 0, 0],
            Topic::OwareLap => last.skips_its_pit() && south[2] == 0 && captured(&last) == 0,
            Topic::GrandSlam => matches!(last.landing, Landing::GrandSlam(_)),
            Topic::Feeding => last.before.legal_moves().eq([pit(5)]),
            Topic::OwareEnding => last.ending == Some(Ending::Majority(Side::South)),
            Topic::Repetition => {
                last.ending == Some(Ending::Repetition) && last.swept(Side::South) == 1
            }
            other => panic!("{other} is no rule"),
        };
        assert!(is_as_told, "{}", diagram.topic);
    }
}

#[test]
fn each_tip_is_the_only_way_to_win_and_the_coach_names_its_idea() {
    let mut engine = OwareEngine::new();
    let ideas = Vec::from_iter(Idea::ALL.iter().filter(|it| it.variant() == Variant::Oware));
    assert!(ideas.iter().map(|it| it.tip()).eq(lessons::tips(GameType::Oware).iter().copied()));
    for &idea in ideas {
        let (start, pit) = (idea.tip().start(), last_move(&idea.tip()).pit);
        assert_eq!(start.position().holes().iter().sum::<u8>(), 48);
        let mut root = engine.estimated_root(&start, 10_000);
        engine.prove(&start, &mut root, Goal::Winners, 300_000);
        for it in root.candidates() {
            let is_as_told =
                if it.pit == pit { root.margin(it.low) > 0 } else { root.margin(it.high) <= 0 };
            assert!(is_as_told, "{idea}: pit {}", it.pit);
        }
        let remark = hint(&start, &mut engine).unwrap().remark;
        assert_eq!((remark.pit, remark.reason.idea()), (pit, Some(idea)));
    }
    let guard = Idea::GuardOnesAndTwos.tip();
    assert!(
        captured(&guard.threat().unwrap()) > 0
            && guard.line().legal_moves().all(|it| captured(&it) == 0)
    );
}

/// Checks the reason against the two lines that the page shows for it.
fn check_reason(before: &Game, why: &Explanation) {
    let line = |pits| Vec::from_iter(before.then(pits).history().skip(before.pits().len()));
    let (good, bad) = (line(&why.better_line), line(&why.played_line));
    let side = good[0].side;
    let biggest = |it: &Move| it.after.row(side).into_iter().max();
    let given = |it: &Move| it.path().filter(|hole| hole.owner() != side).count();
    let ends_in_capture =
        |line: &[Move], by| line.last().is_some_and(|it| it.side == by && captured(it) >= 2);
    let is_true = match why.advice.reason {
        Reason::Takes => captured(&good[0]) > captured(&bad[0]) && !good[0].takes_a_chain(),
        Reason::TakesChain => good[0].takes_a_chain(),
        Reason::TakesAfterLap => good[0].skips_its_pit() && captured(&good[0]) > 0,
        Reason::Aims | Reason::AimsLater => ends_in_capture(&good, side),
        Reason::Guards | Reason::LeavesNoTarget => {
            bad.len() == 2
                && before
                    .then(&[good[0].pit])
                    .legal_moves()
                    .all(|it| captured(&it) < captured(&bad[1]))
        }
        Reason::GuardsLater => ends_in_capture(&bad, !side),
        Reason::BuildsBigPit => biggest(&good[0]) > biggest(&bad[0]),
        Reason::KeepsMoves => given(&good[0]) <= given(&bad[0]),
        Reason::Deep => true,
        other => panic!("{other:?} is for Kalah"),
    };
    assert!(is_true, "{}: {why:?}", before.position());
}

#[test]
fn a_review_names_true_ideas_and_its_questions_can_be_answered() {
    let mut engine = OwareEngine::new();
    let mut ideas = HashSet::new();
    for game in recorded_games().skip(1).take(3) {
        let review = Reviewer::new(&game, &mut engine).finish(&mut engine);
        for (index, verdict) in review.verdicts() {
            assert!(verdict.grade().is_some());
            if let Some(why) = &verdict.explanation {
                check_reason(&game.until(index), why);
                ideas.extend(verdict.idea());
            }
        }
        let story = Story::of(&review, None).unwrap();
        assert!(story.is_final(&review) && review.accuracy(story.side).is_some());
        let highlights = Highlights::of(&game, &review, &story, Some(story.side));
        let question =
            highlights.moments.iter().find(|it| it.kind == MomentKind::Question).unwrap();
        let (before, played) = (game.until(question.index), question.verdict.pit);
        let mut is_right =
            |pit| judge_try(&before, pit, Some(played), &mut engine).unwrap().is_right();
        assert!(is_right(question.explanation().unwrap().better[0]) && !is_right(played));
    }
    assert!(ideas.len() >= 5, "{ideas:?}");
}

#[test]
fn nothing_in_the_opening_is_called_proven_or_best() {
    let mut worker = JobRunner::new(OwareEngine::new());
    let analysis = ask(&mut worker, AnalysePosition(oware("6"))).0.unwrap();
    assert_eq!(analysis.unproven(), 6);
    let review = loop {
        if let (Some(review), true) = ask(&mut worker, ReviewGame { game: oware("6514"), depth: 0 })
        {
            break review;
        }
    };
    let players = Players::you_and_opponent(Side::South);
    for (_, verdict) in review.verdicts() {
        assert!(!verdict.is_result_proven && !verdict.cost().is_proven());
        assert_ne!(words::review::label(verdict), Some("Best"));
        assert_ne!(
            words::review::ordinary_move_note(&players, verdict).sentence,
            "No move was better."
        );
    }
}

#[test]
fn the_page_refutes_every_wrong_first_move_of_a_puzzle() {
    let mut engine = OwareEngine::new();
    for line in include_str!("../../public/oware-puzzles.tsv").lines().step_by(9) {
        let solution = line.parse::<Puzzle>().unwrap().solution;
        assert!(solution.position().is_over() && solution.position().lead(Side::South) > 0);
        for pit in solution.start().legal_moves() {
            let grade =
                judge_try(&solution.until(0), pit, None, &mut engine).unwrap().verdict.grade();
            assert_eq!(
                grade,
                Some(if pit == solution.pits()[0] { Grade::Best } else { Grade::Blunder }),
                "{line}"
            );
        }
    }
}

#[test]
fn a_capture_that_ends_the_game_is_the_reason_whatever_is_swept() {
    let mut engine = OwareEngine::new();
    let mut idea = |game: &Game, number| {
        judge_try(game, pit(number), None, &mut engine).unwrap().verdict.idea()
    };
    let guard = Idea::GuardOnesAndTwos.tip().start();
    for number in [1, 3, 4] {
        assert_eq!(idea(&guard, number), Some(Idea::GuardOnesAndTwos));
    }
    let win_in_one = oware_from("<6,24,15,0,0,0,1,1,1,1,1,1,0,1,2>", "");
    assert_eq!(idea(&win_in_one, 4), Some(Idea::TakeTwoOrThree));
}

#[test]
fn a_proven_analysis_recommends_its_largest_margin() {
    let mut worker = JobRunner::new(OwareEngine::new());
    let game = oware_from("<6,17,11,1,0,2,0,0,15,0,0,0,0,1,1>", "");
    let analysis = loop {
        if let (Some(analysis), true) = ask(&mut worker, AnalysePosition(game.clone())) {
            break analysis;
        }
    };
    assert_eq!(analysis.plan.unwrap().status, PlanStatus::Best(22));
}

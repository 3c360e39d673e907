//! Checks that the reason given for each mistake is true of the lines that explain it.

use std::collections::HashSet;

use mancala::{
    coach::{
        course,
        reason::Reason,
        search::TryJudge,
        verdict::{Explanation, Grade, Verdict},
    },
    engine::Engine,
    rules::{Position, Side, Variant},
};

use crate::{coach_support::*, support::*};

/// Asserts that the two lines really differ in the way that `reason` claims.
fn check_reason(reason: Reason, side: Side, played: &CountedLine, better: &CountedLine) {
    use Reason::*;
    let start = better.game.start();
    let variant = better.game.variant();
    let after_turn = better.game.history().find(|it| !it.goes_again()).unwrap().after;
    let threats = |position, side| captures(with_side_to_move(position, side), variant);
    // Returns turn `index` of the line that gains in that turn, and then of the other line.
    let turns = |index: usize| {
        let [gaining, other_turn] =
            if index.is_multiple_of(2) { [better, played] } else { [played, better] };
        assert!(gaining.turns[index].stored > other_turn.turns[index].stored);
        (gaining.turns[index], other_turn.turns[index])
    };
    let run = |index| {
        let (gaining, other_turn) = turns(index);
        assert!(gaining.free_turns > other_turn.free_turns);
        gaining.free_turns
    };
    let capture = |index| {
        let (gaining, other_turn) = turns(index);
        let capture = gaining.capture.unwrap();
        let other = other_turn.capture.map_or(0, |it| it.seeds);
        assert!(
            capture.seeds >= other + 2
                || capture.seeds > other && gaining.stored >= other_turn.stored + 2
        );
        capture
    };
    let [own, instead] = [better.turns[0], played.turns[0]];
    match reason {
        Takes | TakesChain | TakesAfterLap | Aims | AimsLater | Guards | LeavesNoTarget
        | GuardsLater | BuildsBigPit | KeepsMoves => panic!("{reason:?} is for Oware"),
        FreeTurn => assert_eq!(run(0), 1),
        Run => assert!(run(0) > 1),
        RunInOrder => {
            let ready = free_turn_pits(start, variant);
            let run = &better.game.pits()[..usize::from(run(0))];
            assert_eq!(ready.last(), run.first());
            assert!(run.iter().any(|pit| *pit < run[0] && ready.contains(pit)));
        }
        RunLater => assert!(run(2) > 0),
        Spoils => {
            let taken = played.game.history().find(|it| it.side != side).unwrap().pit;
            assert!(
                run(1) > 0
                    && free_turn_pits(with_side_to_move(start, !side), variant).contains(&taken)
            );
            assert!(!free_turn_pits(after_turn, variant).contains(&taken) && own.fed > 0);
        }
        DeniesRun => assert!(run(1) > 0),
        DeniesRunLater => assert!(run(3) > 0),
        Captures => assert!(capture(0).seeds > 1 && own.free_turns + own.fed == 0),
        GoesRound => assert!(capture(0).seeds > 1 && own.free_turns == 0 && own.fed >= 6),
        CapturesAfterFreeTurn => assert!(capture(0).seeds > 1 && own.free_turns > 0),
        Threatens => assert!(threats(after_turn, side).iter().any(|it| it.pile == capture(2).pile)),
        CapturesLater => assert!(capture(2).seeds > 1),
        Rescues | DeniesCapture => {
            let lost = capture(1);
            assert!(threats(after_turn, !side).iter().all(|it| it.seeds + 2 <= lost.seeds));
            assert!(
                reason != Rescues || threats(start, !side).iter().any(|it| it.pile == lost.pile)
            );
        }
        DeniesCaptureLater => assert!(capture(3).seeds > 1),
        StaysHome => assert!(own.fed == 0 && instead.fed > 0),
        FeedsLess => assert!(0 < own.fed && own.fed < instead.fed),
        FeedsLessLater if better.turns.len() == 1 => {
            assert!(instead.free_turns > 0 && own.fed < instead.fed);
        }
        FeedsLessLater => {
            let [next, next_instead] = [better.turns[2].fed, played.turns[2].fed];
            assert!(next + 2 <= next_instead && own.fed + next < instead.fed + next_instead);
        }
        Sweeps => assert!(better.swept_by(side) > played.swept_by(side) && own.fed <= instead.fed),
        Lasts => {
            assert!(better.swept_by(!side) < played.swept_by(!side));
            assert!(better.turns.len() > played.turns.len());
        }
        Starves => {
            assert!(own.fed == 0 && row_total(start, !side) < row_total(start, side));
            assert!(better.swept_by(side) > played.swept_by(side));
        }
        GoesOut => {
            assert!(better.swept_by(side) == 0 && better.game.position().lead(side) > 0);
            assert!(better.turns.len() < played.turns.len());
        }
        Relays => assert!(turns(0).0.lifts > 0),
        DeniesRelay => assert!(turns(1).0.lifts > 0),
        RelaysLater => assert!(turns(2).0.lifts > 0),
        // The lines must continue until the stores show the difference.
        Deep => assert!(better.game.position().lead(side) > played.game.position().lead(side)),
        OnlyMove | AllTheSame | RelaysHome => panic!("{reason:?} compares nothing"),
    }
}

/// Asserts that both lines are best play, and that the reason and the remarks match them.
fn check_mistake(start: Position, verdict: &Verdict, lines: &Explanation, engine: &mut Engine) {
    let variant = engine.variant();
    let [played, better] =
        [&lines.played_line, &lines.better_line].map(|it| CountedLine::of(start, variant, it));
    assert_eq!((lines.played_line[0], lines.better_line[0]), (verdict.pit, lines.better[0]));
    assert_eq!((lines.criticism.pit, lines.advice.pit), (verdict.pit, lines.better[0]));
    assert!(lines.played_line.starts_with(&lines.criticism.lead_in));
    let sign = if verdict.side == Side::South { 1 } else { -1 };
    for (line, wanted) in [(&played, verdict.kept), (&better, verdict.best)] {
        for step in line.game.history() {
            let found = sign * margin(step.after, engine);
            assert_eq!(Some(found), wanted.proven(), "a line from {start} is not best");
        }
    }
    check_reason(lines.advice.reason, verdict.side, &played, &better);
    for remark in [&lines.advice, &lines.criticism, &lines.remark()] {
        assert_eq!(remark.reason, lines.advice.reason);
        check_remark(start, variant, remark);
    }
}

/// Tries every move in each position, checks what the coach says, and returns the verdicts on the
/// moves that were not best.
fn check_every_move(starts: &[Position], variant: Variant) -> Vec<Verdict> {
    let mut coach = small_engine(variant);
    let mut checker = small_engine(variant);
    let mut mistakes = Vec::new();
    for &start in starts {
        for tried in start.legal_moves() {
            let judged_try =
                TryJudge::new(start, tried, None, &mut coach).unwrap().finish(&mut coach);
            let verdict = &judged_try.verdict;
            assert_eq!(verdict.explanation.is_some(), verdict.cost().proven().unwrap() > 0);
            assert_eq!(judged_try.remark().unwrap().pit, tried);
            check_remark(start, variant, &judged_try.remark().unwrap());
            let Some(lines) = &verdict.explanation else { continue };
            check_mistake(start, verdict, lines, &mut checker);
            mistakes.push(judged_try.verdict);
        }
    }
    mistakes
}

#[test]
fn reasons_are_true_of_their_lines_in_a_small_sample() {
    for variant in KALAH_VARIANTS {
        let mistakes = check_every_move(&samples(variant)[..QUICK_SAMPLE], variant);
        assert!(mistakes.iter().any(|it| it.idea().is_some()), "{variant:?}");
    }
}

#[test]
#[ignore = "judges every move of 1,700 positions"]
fn every_reason_is_true_of_its_lines_and_most_blunders_have_an_idea() {
    let mut mistakes = 0;
    let mut ideas = HashSet::new();
    for variant in KALAH_VARIANTS {
        let verdicts = check_every_move(&samples(variant), variant);
        mistakes += verdicts.len();
        ideas.extend(verdicts.iter().filter_map(Verdict::idea));
        let blunders = verdicts.iter().filter(|it| it.grade() == Some(Grade::Blunder));
        let named = blunders.clone().filter_map(Verdict::idea).count();
        let blunders = blunders.count();
        println!("{variant:?}: {named} of {blunders} blunders have an idea");
        assert!(blunders > 0 && 100 * named >= 80 * blunders);
    }
    assert!(mistakes >= 2000);
    assert_eq!(ideas.len(), course::IDEAS.len(), "{ideas:?}");
}

//! Reasons are true of their lines. This file replays the lines and counts for itself, event by
//! event, with none of the coach's own arithmetic.

use std::collections::HashSet;

use fastrand::Rng;
use mancala::{
    coach::{
        picture::{Figure, Tone},
        reason::Reason,
        remark::Remark,
        search::{Examiner, Hinter},
        turn::Catch,
        verdict::{Explanation, Grade, Verdict},
    },
    engine::{Engine, data::samples::positions, search::root::Goal},
    rules::{Event, Game, Hole, Move, Pit, Position, Rules, Seeds, Side, Variant},
    words::{Players, coach as words},
};

use crate::support::*;

/// About two lines on a phone.
const LONGEST_SENTENCE: usize = 100;

/// What one side did in one turn.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    stored: u8,
    free_turns: u8,
    fed: u8,
    lifts: u8,
    catch: Option<Catch>,
}

struct Replay {
    game: Game,
    turns: Vec<Tally>,
    sweep: Option<(Side, u8)>,
}

impl Replay {
    fn of(start: Position, variant: Variant, line: &[Pit]) -> Self {
        let mut game = Game::set_up(start, variant);
        let mut turns = Vec::new();
        let mut sweep = None;
        let mut turn = Tally::default();
        for &pit in line {
            let played = game.play(pit).unwrap();
            for event in played.events() {
                match event {
                    Event::Sow { to: Hole::Store(_), .. } => turn.stored += 1,
                    Event::Sow { to: Hole::Pit(side, _), .. } if side != played.side => {
                        turn.fed += 1
                    }
                    Event::Relay { .. } => turn.lifts += 1,
                    Event::FreeTurn(_) => turn.free_turns += 1,
                    Event::Capture { pit: landing, seeds, .. } => {
                        turn.stored += seeds;
                        turn.catch = Some(Catch { pit, pile: landing.across(), seeds });
                    }
                    Event::Sweep { side, seeds } => sweep = Some((side, seeds)),
                    _ => {}
                }
            }
            if game.position().to_move() != Some(played.side) {
                turns.push(std::mem::take(&mut turn));
            }
        }
        Self { game, turns, sweep }
    }

    fn swept_by(&self, side: Side) -> u8 {
        let (sweeper, seeds) = self.sweep.expect("the line reaches the end");
        if sweeper == side { seeds } else { 0 }
    }
}

/// Positions that are quick to solve. Most are of the standard game.
fn samples(variant: Variant) -> Vec<Position> {
    let (count, most_seeds) = match variant {
        Variant::Standard => (1200, 28),
        Variant::Avalanche => (200, 16),
        _ => (150, 22),
    };
    let rules = Rules::of(Seeds::STANDARD, variant, Side::South);
    positions(rules, 6..=most_seeds, &mut Rng::with_seed(14)).take(count).collect()
}

/// South's exact margin.
fn margin(position: Position, engine: &mut Engine) -> i32 {
    let Some(mover) = position.to_move() else { return position.lead(Side::South) };
    let root = engine.solve(position, Goal::Best);
    root.margin(root.assured()) * if mover == Side::South { 1 } else { -1 }
}

fn if_to_move(position: Position, side: Side) -> Position {
    Position::new(position.holes(), side).unwrap()
}

fn ready_pits(position: Position, variant: Variant) -> Vec<Pit> {
    position.moves_by(variant).filter(|it| it.goes_again()).map(|it| it.pit).collect()
}

fn catches(from: Position, variant: Variant) -> Vec<Catch> {
    let turns = whole_turns(from, variant).into_iter();
    turns.filter_map(|turn| Replay::of(from, variant, &turn).turns[0].catch).collect()
}

fn row_total(position: Position, side: Side) -> u8 {
    position.row(side).iter().sum()
}

fn check_reason(reason: Reason, side: Side, played: &Replay, better: &Replay) {
    use Reason::*;
    let start = better.game.start();
    let variant = better.game.variant();
    let after_turn = better.game.history().find(|it| !it.goes_again()).unwrap().after;
    let threats = |position, side| catches(if_to_move(position, side), variant);
    // The turn that the reason is about, in the line where it pays and in the other.
    let turns = |index: usize| {
        let [with, without] =
            if index.is_multiple_of(2) { [better, played] } else { [played, better] };
        assert!(with.turns[index].stored > without.turns[index].stored);
        (with.turns[index], without.turns[index])
    };
    let run = |index| {
        let (with, without) = turns(index);
        assert!(with.free_turns > without.free_turns);
        with.free_turns
    };
    let catch = |index| {
        let (with, without) = turns(index);
        let catch = with.catch.unwrap();
        let other = without.catch.map_or(0, |it| it.seeds);
        assert!(
            catch.seeds >= other + 2 || catch.seeds > other && with.stored >= without.stored + 2
        );
        catch
    };
    let [own, instead] = [better.turns[0], played.turns[0]];
    match reason {
        FreeTurn => assert_eq!(run(0), 1),
        Run => assert!(run(0) > 1),
        RunInOrder => {
            let ready = ready_pits(start, variant);
            let run = &better.game.pits()[..usize::from(run(0))];
            assert_eq!(ready.last(), run.first());
            assert!(run.iter().any(|pit| *pit < run[0] && ready.contains(pit)));
        }
        RunLater => assert!(run(2) > 0),
        Spoils => {
            let taken = played.game.history().find(|it| it.side != side).unwrap().pit;
            assert!(run(1) > 0 && ready_pits(if_to_move(start, !side), variant).contains(&taken));
            assert!(!ready_pits(after_turn, variant).contains(&taken) && own.fed > 0);
        }
        DeniesRun => assert!(run(1) > 0),
        DeniesRunLater => assert!(run(3) > 0),
        Captures => assert!(catch(0).seeds > 1 && own.free_turns + own.fed == 0),
        GoesRound => assert!(catch(0).seeds > 1 && own.free_turns == 0 && own.fed >= 6),
        CapturesAfterFreeTurn => assert!(catch(0).seeds > 1 && own.free_turns > 0),
        Threatens => assert!(threats(after_turn, side).iter().any(|it| it.pile == catch(2).pile)),
        CapturesLater => assert!(catch(2).seeds > 1),
        Rescues | DeniesCapture => {
            let lost = catch(1);
            assert!(threats(after_turn, !side).iter().all(|it| it.seeds + 2 <= lost.seeds));
            assert!(
                reason != Rescues || threats(start, !side).iter().any(|it| it.pile == lost.pile)
            );
        }
        DeniesCaptureLater => assert!(catch(3).seeds > 1),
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
        // The lines must go on until the stores show the difference.
        Deep => assert!(better.game.position().lead(side) > played.game.position().lead(side)),
        OnlyMove | AllTheSame => panic!("{reason:?} compares nothing"),
    }
}

/// One short sentence with one number at most, and a picture that the board bears out.
fn check_remark(start: Position, variant: Variant, remark: &Remark) {
    let sentence = words::remark::sentence(&Players::you_against(Side::South, "Computer"), remark);
    assert!(sentence.chars().count() <= LONGEST_SENTENCE && !sentence.contains(". "), "{sentence}");
    assert!(sentence.chars().filter(char::is_ascii_digit).count() <= 1, "{sentence}");
    let figures = || remark.picture.strokes.iter().map(|it| &it.figure);
    assert!(figures().any(|it| matches!(it, Figure::Arrow(_))), "{start}: {sentence}");
    let has_ring = figures().any(|it| matches!(it, Figure::Ring(_)));
    assert!(has_ring || !sentence.contains("ringed"), "{start}: {sentence}");

    // A lone move's arrow ends where its last seed lands, on the board that it is drawn on.
    let is_run = figures().any(|it| matches!(it, Figure::Order(..)));
    let is_made_already = remark.tone == Tone::Bad && remark.lead_in.len() == 1;
    let board = Replay::of(start, variant, &remark.lead_in).game.position();
    for figure in figures().filter(|_| !is_run && variant != Variant::Avalanche) {
        let Figure::Arrow(way) = figure else { continue };
        let Hole::Pit(side, pit) = way[0] else { panic!("an arrow starts at a pit") };
        let board = if is_made_already && side == remark.side { start } else { board };
        let landing = if_to_move(board, side).play_by(pit, variant).unwrap().path().last();
        assert_eq!(way.last().copied(), landing, "{start}: {sentence}");
    }
}

fn check_mistake(start: Position, verdict: &Verdict, lines: &Explanation, engine: &mut Engine) {
    let variant = engine.variant();
    let [played, better] =
        [&lines.played_line, &lines.better_line].map(|it| Replay::of(start, variant, it));
    assert_eq!((lines.played_line[0], lines.better_line[0]), (verdict.pit, lines.better[0]));
    assert_eq!((lines.setback.pit, lines.advice.pit), (verdict.pit, lines.better[0]));
    assert!(lines.played_line.starts_with(&lines.setback.lead_in));
    let sign = if verdict.side == Side::South { 1 } else { -1 };
    for (line, wanted) in [(&played, verdict.kept), (&better, verdict.best)] {
        for step in line.game.history() {
            let found = sign * margin(step.after, engine);
            assert_eq!(Some(found), wanted.proven(), "a line from {start} is not best");
        }
    }
    check_reason(lines.advice.reason, verdict.side, &played, &better);
    for remark in [&lines.advice, &lines.setback, &lines.remark()] {
        assert_eq!(remark.reason, lines.advice.reason);
        check_remark(start, variant, remark);
    }
}

#[test]
fn every_reason_is_true_of_its_lines_and_most_blunders_have_an_idea() {
    let mut mistakes = 0;
    let mut ideas = HashSet::new();
    for &variant in Variant::ALL {
        let mut coach = small_engine(variant);
        let mut referee = small_engine(variant);
        let mut blunders = 0;
        let mut named = 0;
        for start in samples(variant) {
            for tried in start.legal_moves() {
                let trial =
                    Examiner::new(start, tried, None, &mut coach).unwrap().finish(&mut coach);
                let verdict = &trial.verdict;
                assert_eq!(verdict.explanation.is_some(), verdict.cost().proven().unwrap() > 0);
                assert_eq!(trial.remark().unwrap().lead_in[0], tried);
                let Some(lines) = &verdict.explanation else { continue };
                check_mistake(start, verdict, lines, &mut referee);
                mistakes += 1;
                ideas.extend(lines.advice.reason.idea());
                if verdict.grade() == Some(Grade::Blunder) {
                    blunders += 1;
                    named += u32::from(lines.advice.reason.idea().is_some());
                }
            }
        }
        println!("{variant:?}: {named} of {blunders} blunders have an idea");
        assert!(blunders > 0 && 100 * named >= 80 * blunders);
    }
    assert!(mistakes >= 2000);
    assert_eq!(ideas.len(), mancala::coach::idea::Idea::ALL.len(), "{ideas:?}");
}

/// Every way to play the mover's whole turn.
fn whole_turns(start: Position, variant: Variant) -> Vec<Vec<Pit>> {
    let mut turns = Vec::new();
    for played in start.moves_by(variant) {
        let rests =
            if played.goes_again() { whole_turns(played.after, variant) } else { vec![vec![]] };
        turns.extend(rests.into_iter().map(|rest| [vec![played.pit], rest].concat()));
    }
    turns
}

fn best_pits(position: Position, engine: &mut Engine) -> Vec<Pit> {
    let root = engine.solve(position, Goal::AllBest);
    root.candidates().iter().filter(|it| it.low == root.assured()).map(|it| it.pit).collect()
}

/// Whether some best play after `line` has a turn with this index that passes the test.
fn some_best_turn(
    line: &Game,
    index: usize,
    engine: &mut Engine,
    test: &dyn Fn(&Tally) -> bool,
) -> bool {
    if let Some(turn) = Replay::of(line.start(), line.variant(), line.pits()).turns.get(index) {
        return test(turn);
    }
    best_pits(line.position(), engine).into_iter().any(|pit| {
        let mut longer = line.clone();
        longer.play(pit).unwrap();
        some_best_turn(&longer, index, engine, test)
    })
}

/// Whether some best play from `start` ends with a move that passes the test.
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

/// Of a hint for the one move of `line`.
fn is_true(reason: Reason, line: &Game, engine: &mut Engine) -> bool {
    use Reason::*;
    let start = line.start();
    let variant = line.variant();
    let after = line.position();
    let side = start.to_move().unwrap();
    let passed = if_to_move(start, !side);
    let first = Replay::of(start, variant, line.pits());
    let mut turn =
        |index: usize, test: &dyn Fn(&Tally) -> bool| some_best_turn(line, index, engine, test);
    let last = line.history().last().unwrap();
    let sweeps = |end: &Move| end.sweep.is_some_and(|it| it.0 == side && it.1 > 2);
    let goes_out = |end: &Move| end.side == side && end.after.lead(side) > 0;
    match reason {
        OnlyMove => start.legal_moves().count() == 1,
        AllTheSame => best_pits(start, engine).len() == start.legal_moves().count(),
        FreeTurn => last.goes_again(),
        Run => turn(0, &|it| it.free_turns > 1),
        RunInOrder => {
            let ready = ready_pits(start, variant);
            ready.len() > 1 && ready.last() == Some(&last.pit) && turn(0, &|it| it.free_turns > 1)
        }
        Captures => first.turns[0].catch.is_some() && first.turns[0].fed == 0,
        GoesRound => first.turns[0].catch.is_some() && first.turns[0].fed >= 6,
        CapturesAfterFreeTurn => turn(0, &|it| it.free_turns > 0 && it.catch.is_some()),
        Relays => turn(0, &|it| it.lifts > 0 && it.stored > 1),
        Rescues => {
            !catches(passed, variant).is_empty()
                && catches(after, variant).iter().all(|it| it.seeds <= 2)
        }
        Threatens => !catches(if_to_move(after, side), variant).is_empty(),
        CapturesLater => turn(2, &|it| it.catch.is_some()),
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
        Spoils => {
            ready_pits(passed, variant).iter().any(|it| !ready_pits(after, variant).contains(it))
        }
        DeniesCapture => {
            let mut rivals = start.moves_by(variant).filter(|it| !it.goes_again());
            catches(after, variant).is_empty()
                && rivals.any(|it| !catches(it.after, variant).is_empty())
        }
        StaysHome => first.turns[0].fed == 0,
        Deep => true,
        DeniesRun | DeniesRunLater | DeniesCaptureLater | FeedsLess | FeedsLessLater | Lasts
        | DeniesRelay => false,
    }
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason_and_most_are_concrete() {
    for &variant in Variant::ALL {
        let mut coach = small_engine(variant);
        let mut referee = small_engine(variant);
        let starts = samples(variant);
        let mut concrete = 0;
        for &start in &starts {
            let hint = Hinter::new(start, &mut coach).unwrap().finish(&mut coach);
            let mut line = Game::set_up(start, variant);
            let played = line.play(hint.remark.pit).unwrap();
            let best = margin(start, &mut referee);
            assert_eq!(margin(played.after, &mut referee), best);
            assert_eq!(hint.margin.seen_by(Side::South, played.side).proven(), Some(best));
            assert!(is_true(hint.remark.reason, &line, &mut referee), "{start}: {hint:?}");
            check_remark(start, variant, &hint.remark);
            concrete += usize::from(hint.remark.reason != Reason::Deep);
        }
        println!("{variant:?}: {concrete} of {} hints have a concrete reason", starts.len());
        assert!(100 * concrete >= 80 * starts.len());
    }
}

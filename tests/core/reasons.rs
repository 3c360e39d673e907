//! Reasons are true of their lines. This file replays the lines and counts for itself, event by
//! event, with none of the coach's own arithmetic.

use std::collections::HashSet;

use fastrand::Rng;
use mancala::{
    coach::{
        hint::Idea,
        reason::{Reason, Run, When},
        search::{Examiner, Hinter},
        setback::Setback,
        trial::Trial,
        turn::Catch,
        verdict::{Explanation, Grade, Judgement},
    },
    engine::{Engine, data::samples::positions, search::root::Goal},
    rules::{Event, Game, Hole, Pit, Position, Rules, Seeds, Side, Variant},
    words::{Players, coach as words},
};

use crate::support::*;

/// About three lines on a phone.
const LONGEST_SENTENCE: usize = 125;

/// What one side did in one turn.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    stored: u8,
    free_turns: u8,
    fed: u8,
    catch: Option<Catch>,
}

impl Tally {
    fn run(self) -> Run {
        Run { free_turns: self.free_turns, stored: self.stored }
    }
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

fn check_reason(reason: Reason, side: Side, played: &Replay, better: &Replay) {
    let round = |when| match when {
        When::AtOnce => 0,
        When::NextTurn => 2,
        When::InTwoTurns => 4,
    };
    let check_catch = |catch: Catch, with: Tally, without: Tally| {
        assert_eq!(with.catch, Some(catch));
        assert!(without.catch.is_none_or(|other| other.seeds < catch.seeds));
        assert!(without.stored < with.stored);
    };
    let check_run = |run: Run, instead: u8, with: Tally, without: Tally| {
        assert_eq!((with.run(), without.stored), (run, instead));
        assert!(instead < run.stored);
    };
    match reason {
        Reason::CaptureMissed { catch, when } => {
            check_catch(catch, better.turns[round(when)], played.turns[round(when)]);
        }
        Reason::CaptureAllowed { catch, when } => {
            check_catch(catch, played.turns[round(when) + 1], better.turns[round(when) + 1]);
        }
        Reason::RunMissed { run, instead, when } => {
            check_run(run, instead, better.turns[round(when)], played.turns[round(when)]);
        }
        Reason::RunAllowed { run, instead, when } => {
            check_run(run, instead, played.turns[round(when) + 1], better.turns[round(when) + 1]);
        }
        Reason::FedOtherRow { seeds, instead } => {
            assert_eq!((played.turns[0].fed, better.turns[0].fed), (seeds, instead));
            assert!(instead < seeds);
        }
        Reason::RowEmptied { swept, instead } => {
            assert_eq!((played.swept_by(!side), better.swept_by(!side)), (swept, instead));
            assert!(instead < swept);
        }
        Reason::SweepMissed { swept, instead } => {
            assert_eq!((better.swept_by(side), played.swept_by(side)), (swept, instead));
            assert!(instead < swept);
        }
        // The lines must go on until the stores show the difference.
        Reason::Deep => {
            assert!(better.game.position().lead(side) > played.game.position().lead(side));
        }
    }
}

fn check_mistake(start: Position, judgement: &Judgement, lines: &Explanation, engine: &mut Engine) {
    let [played, better] =
        [&lines.played_line, &lines.better_line].map(|it| Replay::of(start, engine.variant(), it));
    assert_eq!((lines.played_line[0], lines.better_line[0]), (judgement.pit, lines.better[0]));
    let sign = if judgement.side == Side::South { 1 } else { -1 };
    for (line, wanted) in [(&played, judgement.kept), (&better, judgement.best)] {
        for step in line.game.history() {
            assert_eq!(
                sign * margin(step.after, engine),
                wanted,
                "a line from {start} is not best"
            );
        }
    }
    check_reason(lines.reason, judgement.side, &played, &better);
    let why =
        words::reason::why(&Players::you_against(Side::South, "Computer"), judgement).unwrap();
    assert!(why.chars().count() <= LONGEST_SENTENCE, "{why}");
    if let Reason::FedOtherRow { .. } = lines.reason {
        let (_, second) = why.split_once(". ").unwrap();
        assert!(second.contains(&format!(" {}", lines.better[0])), "{why}");
    }
    if lines.is_mostly_later {
        let lead = |line: &Replay| line.game.position().lead(judgement.side);
        assert!(2 * (lead(&better) - lead(&played)) < judgement.cost(), "{start}: {why}");
    }
}

/// What a try is told must show in the line that is played out for it.
fn check_setback(start: Position, trial: &Trial, engine: &mut Engine) {
    let told = words::trial::leads_to(&Players::you_against(Side::South, "Computer"), trial);
    assert!(
        !told.starts_with("With best play") && told.chars().count() <= LONGEST_SENTENCE,
        "{told}"
    );
    let Some((setback, _)) = trial.setback else { return };
    let shown = Replay::of(start, engine.variant(), &Trial::line_to_show(Some(trial), trial.pit));
    let after = trial.after.seen_by(Side::South, trial.side).proven();
    assert_eq!(Some(margin(shown.game.position(), engine)), after);
    let reply = |when: When| shown.turns[2 * when as usize + 1];
    match setback {
        Setback::Capture { catch, when } => assert_eq!(reply(when).catch, Some(catch)),
        Setback::Run { run, when } => assert_eq!(reply(when).run(), run),
        Setback::Sweep { swept } => assert_eq!(shown.swept_by(!trial.side), swept),
        Setback::SweepsLittle { swept } => assert_eq!(shown.swept_by(trial.side), swept),
        Setback::Feeds { seeds } => assert_eq!(shown.turns[0].fed, seeds),
        Setback::StoresLittle { turns, stored } => {
            let own = (0..usize::from(turns)).map(|turn| shown.turns[2 * turn].stored);
            assert_eq!(own.sum::<u8>(), stored);
        }
    }
}

#[test]
fn every_reason_is_true_of_its_lines_and_most_blunders_have_one() {
    let mut mistakes = 0;
    let mut setbacks = 0;
    for &variant in Variant::ALL {
        let mut coach = small_engine(variant);
        let mut referee = small_engine(variant);
        let mut blunders = 0;
        let mut concrete = 0;
        for start in samples(variant) {
            for tried in start.legal_moves() {
                let trial =
                    Examiner::new(start, tried, None, &mut coach).unwrap().finish(&mut coach);
                let judgement = trial.verdict.judgement().unwrap();
                assert_eq!(judgement.explanation.is_some(), judgement.cost() > 0);
                let Some(lines) = &judgement.explanation else { continue };
                check_mistake(start, judgement, lines, &mut referee);
                check_setback(start, &trial, &mut referee);
                setbacks += u32::from(trial.setback.is_some());
                mistakes += 1;
                if judgement.grade() == Grade::Blunder {
                    blunders += 1;
                    concrete += u32::from(lines.reason != Reason::Deep);
                }
            }
        }
        println!("{variant:?}: {concrete} of {blunders} blunders have a concrete reason");
        assert!(blunders > 0 && 100 * concrete >= 80 * blunders);
    }
    println!("{mistakes} mistakes checked, {setbacks} with a setback");
    assert!(mistakes >= 2000 && 100 * setbacks >= 95 * mistakes);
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

/// Whether some best play from `start` ends in this sweep.
fn some_best_ending(start: Position, sweep: (Side, u8), engine: &mut Engine) -> bool {
    let mut open = vec![start];
    let mut seen = HashSet::new();
    while let Some(position) = open.pop() {
        for pit in best_pits(position, engine) {
            let played = position.play_by(pit, engine.variant()).unwrap();
            if played.sweep == Some(sweep) {
                return true;
            }
            let is_possible = played.after.seeds_in_play() >= sweep.1;
            open.extend((is_possible && seen.insert(played.after)).then_some(played.after));
        }
    }
    false
}

fn is_true(idea: Idea, line: &Game, engine: &mut Engine) -> bool {
    let start = line.start();
    let variant = line.variant();
    let after = line.position();
    let side = start.to_move().unwrap();
    let passed = Position::new(start.holes(), !side).unwrap();
    let first = Replay::of(start, variant, line.pits());
    let catches = |from: Position| -> Vec<Catch> {
        let turns = whole_turns(from, variant).into_iter();
        turns.filter_map(|turn| Replay::of(from, variant, &turn).turns[0].catch).collect()
    };
    let mut turn =
        |index: usize, test: &dyn Fn(&Tally) -> bool| some_best_turn(line, index, engine, test);
    match idea {
        Idea::OnlyMove => start.legal_moves().count() == 1,
        Idea::PassesHalf { stored } => {
            start.store(side) + stored > 24 && turn(0, &|it| it.stored == stored)
        }
        Idea::Captures { seeds } => first.turns[0].catch.is_some_and(|it| it.seeds == seeds),
        Idea::Runs { run, catch } => turn(0, &|it| (it.run(), it.catch) == (run, catch)),
        Idea::Rescues { seeds } => {
            catches(passed).iter().any(|it| start.seeds(Hole::Pit(side, it.pile)) == seeds)
                && catches(after).iter().all(|it| it.seeds <= 2)
        }
        Idea::EndsGame { conceded } => first.swept_by(!side) == conceded,
        Idea::PreparesCapture(catch) => turn(2, &|it| it.catch == Some(catch)),
        Idea::PreparesRun(run) => turn(2, &|it| it.run() == run),
        Idea::Hoards { swept } => {
            first.turns[0].fed == 0
                && (first.sweep == Some((side, swept))
                    || some_best_ending(after, (side, swept), engine))
        }
        Idea::SpoilsFreeTurn(pit) => {
            passed.play_by(pit, variant).unwrap().goes_again()
                && after.moves_by(variant).all(|it| !it.goes_again())
        }
        Idea::AvoidsCapture { rival, seeds } => {
            let risked = catches(start.play_by(rival, variant).unwrap().after);
            catches(after).is_empty() && risked.iter().any(|it| it.seeds == seeds)
        }
        Idea::KeepsSeeds => first.turns[0].fed == 0,
        Idea::Deep => true,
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
            let played = line.play(hint.pit).unwrap();
            let best = margin(start, &mut referee);
            assert_eq!(margin(played.after, &mut referee), best);
            assert_eq!(hint.margin.seen_by(Side::South, played.side).proven(), Some(best));
            assert!(is_true(hint.idea, &line, &mut referee), "{start}: {hint:?}");
            assert!(words::hint::why(&hint).chars().count() <= LONGEST_SENTENCE);
            concrete += usize::from(hint.idea != Idea::Deep);
        }
        println!("{variant:?}: {concrete} of {} hints have a concrete reason", starts.len());
        assert!(100 * concrete >= 80 * starts.len());
    }
}

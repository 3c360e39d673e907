use std::collections::HashSet;

use mancala::{
    coach::{
        hint::hint,
        lessons::{self, RULES, TIPS},
        puzzle::{Difficulty, PUZZLES, Puzzle, Theme},
        puzzle_list::{Filter, PuzzleList},
        review::{Grade, Review, Reviewer},
    },
    engine::{level::Level, root::Goal},
    rules::{Game, Landing, Side, Variant},
    worker::{
        jobs::Worker,
        protocol::{self, Finding, Reply, Request, Task},
    },
};

use crate::support::*;

fn review(game: &Game) -> Review {
    let mut engine = small_engine(game.variant());
    let mut reviewer = Reviewer::new(game, &mut engine);
    while !reviewer.review().is_done() {
        reviewer.step(&mut engine);
    }
    reviewer.review().clone()
}

#[test]
fn hints_give_a_reason_from_the_line() {
    let mut engine = small_engine(Variant::Standard);
    for (literal, reason) in [
        (TIPS[3].position, "Pit 1 captures 8 seeds."),
        (TIPS[4].position, "Pit 5 saves 9 seeds from capture."),
        (TIPS[5].position, "Pit 1 keeps your seeds for the ending, where you sweep up 3."),
        (TIPS[2].position, "Pit 3 gives a free turn."),
        ("<6,20,20,0,0,0,0,0,3,1,1,1,1,1,0>", "Pit 6 leads to a loss by 6 with best play."),
    ] {
        let hint = hint(position(literal), &mut engine).unwrap();
        assert_eq!((hint.reason.as_str(), hint.value.exact), (reason, true));
    }
}

#[test]
fn a_review_agrees_with_the_solver() {
    let whole = game(LOST);
    let ending = Game::set_up(whole.until(20).position(), Variant::Standard)
        .with_moves(&LOST[20..])
        .unwrap();
    let (review, mut engine) = (review(&ending), small_engine(Variant::Standard));
    for (played, verdict) in ending.history().zip(&review.verdicts) {
        let root = engine.solve(played.before, Goal::Everything);
        let (could, did) =
            (root.margin(root.assured()), root.margin(root.candidate(played.pit).unwrap().low));
        assert!(verdict.exact && verdict.after.exact);
        assert_eq!(verdict.after.margin, if played.side == Side::South { did } else { -did });
        assert_eq!(verdict.grade == Grade::Blunder, could.signum() != did.signum());
        let best = root.candidates().iter().filter(|it| it.low == root.assured() && could > did);
        assert_eq!(
            verdict.best.iter().copied().collect::<HashSet<_>>(),
            best.map(|it| it.pit).collect()
        );
    }
    assert!(review.verdicts.iter().any(|it| it.grade > Grade::Best));
    assert_eq!(review.verdicts.last().unwrap().after.margin, -4);
}

#[test]
fn the_turning_point_is_the_last_change_of_result() {
    let thrown =
        Game::set_up(position(TIPS[5].position), Variant::Standard).with_moves("6").unwrap();
    let review = review(&thrown);
    assert_eq!(
        (review.turning_point(), review.mistakes(&thrown, Some(Side::South))),
        (Some(0), vec![0])
    );
    assert_eq!(
        review.verdicts[0].comment,
        "It turns a win by 2 into a loss by 2, a cost of 4 seeds. Better was pit 1."
    );
    assert_eq!(review.verdicts[0].answer(pit(6), pit(1)), "Yes: pit 1 is as good as any move.");
    assert_eq!(review.progress(), "1 of 1 move proven.");
}

#[test]
fn each_rule_diagram_shows_its_rule() {
    let last = |diagram: lessons::Diagram| diagram.line().history().last().unwrap();
    assert!(RULES.iter().chain(&TIPS).all(|it| it.line().start().holes().iter().sum::<u8>() == 48));
    assert_eq!(last(lessons::SOWING).after.to_string(), "<6,1,0,4,4,4,4,0,5,5,5,4,4,4,4>n");
    let lap = last(lessons::LAP);
    assert!(
        lap.after.store(Side::North) == lap.before.store(Side::North) && lap.path().count() > 7
    );
    assert!(last(lessons::FREE_TURN).goes_again());
    assert_eq!(last(lessons::CAPTURE).landing, Landing::Capture { pit: pit(4), seeds: 8 });
    assert_eq!(last(lessons::ENDING).sweep, Some((Side::North, 6)));
}

#[test]
fn each_tip_is_the_only_way_to_win_its_position() {
    let mut engine = small_engine(Variant::Standard);
    // The opening's tip is checked against the published first turns.
    for tip in TIPS.iter().filter(|tip| tip.line().is_set_up()) {
        let line = tip.line();
        let root = engine.solve(line.start(), Goal::Everything);
        for candidate in root.candidates() {
            let wanted = if candidate.pit == line.pits()[0] { 1 } else { -1 };
            assert_eq!(root.margin(candidate.low).signum(), wanted, "{}", tip.title);
        }
        let root = engine.solve(line.position(), Goal::Best);
        let is_ours = line.position().to_move() == Some(Side::South);
        assert_eq!(root.margin(root.assured()) > 0, is_ours, "{}", tip.title);
    }
}

#[test]
fn there_are_enough_puzzles_and_the_daily_one_does_not_repeat_soon() {
    let puzzles: Vec<Puzzle> = PUZZLES.lines().map(|line| line.parse().unwrap()).collect();
    assert!(puzzles.iter().map(Puzzle::id).collect::<HashSet<_>>().len() >= 300);
    let days = (20_000..20_200).map(|day| PuzzleList::new(PUZZLES, day).daily);
    let days: HashSet<_> = days.collect();
    assert_eq!(days.len(), 200);
    assert!(days.iter().all(|&index| puzzles[index].difficulty != Difficulty::Trivial));
}

#[test]
fn the_next_puzzle_is_the_next_unsolved_one_that_the_filter_admits() {
    let list = PuzzleList::new(PUZZLES, 1);
    let filter = Filter { theme: Some(Theme::Ending), difficulty: Some(Difficulty::Trivial) };
    let listed = list.listed(filter);
    let ids = |indices: &[usize]| Vec::from_iter(indices.iter().map(|&it| list.puzzles[it].id()));
    assert_eq!(listed.len(), 20);
    assert_eq!(list.next(listed[0], filter, &ids(&listed[1..3])), listed[3]);
    assert_eq!(list.next(listed[19], filter, &ids(&listed[..1])), listed[1]);
    assert_eq!(list.next(listed[4], filter, &ids(&listed)), listed[5]);
    assert_eq!(list.next(list.daily, Filter::default(), &[]), 0);
}

#[test]
fn a_new_request_replaces_the_workers_job() {
    let mut worker = Worker::default();
    let mut ask = |id, task| {
        worker.accept(protocol::decode(&protocol::encode(&Request { id, task })).unwrap());
        protocol::decode::<Reply>(&protocol::encode(&worker.step().unwrap())).unwrap()
    };
    let vast = Game::set_up(position("<6,0,0,6,6,6,6,6,6,6,6,6,6,6,6>"), Variant::Standard);
    let analysis = ask(1, Task::Analyse(vast));
    assert!(matches!(analysis.finding, Finding::Analysis(_)) && !analysis.is_last);
    let answer = ask(2, Task::Move { level: Level::Master, game: game(""), seed: 0 });
    assert_eq!((answer.id, answer.finding, answer.is_last), (2, Finding::Move(pit(3)), true));
    assert!(worker.step().is_none());
}

//! Tests of the course. `kalah puzzles verify --list course` proves its puzzles.

use mancala::{
    coach::{
        course::{self, IDEAS, PUZZLES_A_STEP, Step},
        idea::Idea,
    },
    record::{progress::Progress, tally},
    study::course::{next_step, puzzle_after, record_solved},
};

use crate::{coach_support::check_remark, support::*};

#[test]
fn every_idea_has_a_step_whose_puzzles_are_explained_by_that_idea() {
    for &idea in Idea::ALL.iter().filter(|idea| idea.variant().game_type() == course::GAME) {
        assert!(IDEAS.contains(&idea));
        let puzzles = course::puzzles(idea);
        assert_eq!(puzzles.len(), PUZZLES_A_STEP);
        for puzzle in puzzles {
            assert_eq!(puzzle.remark().reason.idea(), Some(idea));
            check_remark(puzzle.solution.start(), idea.variant(), &puzzle.remark());
        }
    }
}

#[test]
fn a_step_is_ticked_only_when_all_of_its_puzzles_are_solved_in_any_order() {
    let idea = Idea::GoRound;
    let ids = Vec::from_iter(course::puzzles(idea).iter().map(|it| it.id()));
    let mut progress = Progress::default();
    for (solved, next) in [(2, Some(1)), (0, Some(2))] {
        record_solved(idea, ids[solved].clone(), &mut progress);
        assert_eq!(
            (puzzle_after(idea, solved + 1, &progress), progress.finished_steps()),
            (next, 0)
        );
    }
    record_solved(idea, ids[1].clone(), &mut progress);
    assert!(progress.has_finished(Step::Idea(idea)));
    let again = [0, 1, 2, 3].map(|at| puzzle_after(idea, at, &progress));
    assert_eq!(again, [Some(1), Some(2), Some(3), None]);
}

#[test]
fn the_next_step_is_the_first_unfinished_one_but_a_winner_skips_the_lesson() {
    let [newcomer, winner] = [vec![], wins([1])].map(|games| tally::read(&mut record_of(&games)));
    let mut progress = Progress::default();
    assert_eq!(next_step(&newcomer, &progress), Some(Step::Lesson));
    assert_eq!(next_step(&winner, &progress), Some(Step::Idea(IDEAS[0])));
    for step in Step::all() {
        assert_eq!(next_step(&newcomer, &progress), Some(step));
        progress.finish(step);
    }
    assert_eq!(next_step(&newcomer, &progress), None);
}

#[test]
fn finished_steps_are_in_a_backup_and_join_those_of_another_browser() {
    let [mut one, mut other] = [Step::Lesson, Step::Idea(Idea::StarveThem)].map(|step| {
        let mut archive = record_of(&[]);
        Progress::change(&mut archive, |progress| progress.finish(step));
        archive
    });
    let file = backup_of(&mut one);
    assert!(restore(&mut other, &file).took_course);
    assert!(!restore(&mut other, &file).took_course);
    assert_eq!(Progress::load(&mut other).course, ["lesson", "starve"]);
}

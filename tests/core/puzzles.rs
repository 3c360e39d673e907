//! Tests of the puzzle list: packs and links. `kalah puzzles verify` proves the
//! solutions themselves.

use std::collections::HashSet;

use mancala::{
    coach::{
        picture::Figure,
        puzzle::{Difficulty, Motif, PackProgress, Preparation, Puzzle, PuzzleList, Theme},
        reason::Reason,
        search::puzzle_maker::make,
    },
    record::progress::Progress,
    rules::{Game, GameType, Hole, Landing, Move, Pit, Position, Side, Variant},
    study::{
        daily::PuzzleKey,
        exercise::{Exercise, ExerciseAction, Problem},
    },
};

use crate::support::*;

pub fn list() -> PuzzleList {
    let files =
        [include_str!("../../public/puzzles.tsv"), include_str!("../../public/dailies.tsv")];
    PuzzleList::parse(&files.join("\n")).unwrap()
}

fn ids(puzzles: &[&Puzzle]) -> Vec<String> {
    puzzles.iter().map(|it| it.id()).collect()
}

#[test]
fn there_are_enough_puzzles_and_each_pack_runs_from_easy_to_hard() {
    let list = list();
    assert_eq!(list.all().iter().map(Puzzle::id).collect::<HashSet<_>>().len(), list.all().len());
    for &theme in Theme::ALL.iter().filter(|&&theme| theme != Theme::Oware) {
        assert_eq!(list.pack(theme).count(), 80);
        assert!(list.pack(theme).map(|it| it.difficulty).is_sorted());
    }
}

#[test]
fn at_most_seven_puzzles_of_a_theme_and_grade_start_with_the_same_pit() {
    let list = list();
    for &theme in Theme::ALL.iter().filter(|&&theme| theme != Theme::Oware) {
        for &grade in Difficulty::ALL {
            let group = list.pack(theme).filter(|it| it.difficulty == grade);
            assert_eq!(group.clone().count(), 20);
            for pit in Pit::ALL {
                assert!(group.clone().filter(|it| it.solution.pits()[0] == pit).count() <= 7);
            }
        }
    }
}

/// The last move of every turn that begins with `first`.
fn turn_ends(first: Move) -> Vec<Move> {
    match first.goes_again() {
        true => first.after.moves_by(Variant::Standard).flat_map(turn_ends).collect(),
        false => vec![first],
    }
}

/// The piles that the mover can capture within a turn.
fn piles_at_risk(position: Position) -> Vec<Pit> {
    let pile = |last: Move| match last.landing {
        Landing::Capture { pit, seeds: 3.. } => Some(pit.across()),
        _ => None,
    };
    position.moves_by(Variant::Standard).flat_map(turn_ends).filter_map(pile).collect()
}

fn with_side_to_move(position: Position, side: Side) -> Position {
    Position::new(position.holes(), side).unwrap()
}

#[test]
fn a_defence_is_the_only_safe_move_and_above_easy_does_not_just_move_the_pile() {
    for puzzle in list().pack(Theme::Defence) {
        let start = puzzle.solution.start();
        let answer = puzzle.solution.pits()[0];
        for first in start.moves_by(Variant::Standard) {
            let is_safe = turn_ends(first).iter().any(|it| piles_at_risk(it.after).is_empty());
            assert_eq!(is_safe, first.pit == answer, "{start}");
        }
        // With two piles at risk, moving one is not the whole defence.
        let moves_the_pile =
            piles_at_risk(with_side_to_move(start, Side::North)).iter().all(|&pile| pile == answer);
        assert!(!moves_the_pile || puzzle.difficulty <= Difficulty::Easy, "{start}");
    }
}

#[test]
fn a_prepared_capture_shows_its_threat_and_cannot_be_avoided() {
    let list = list();
    let mut traps = 0;
    for puzzle in list.pack(Theme::Capture) {
        let Motif::Capture { capture, preparation: Preparation::Turn } = puzzle.motif else {
            continue;
        };
        let set = puzzle.solution.history().find(|it| !it.goes_again()).unwrap().after;
        assert!(piles_at_risk(with_side_to_move(set, Side::South)).contains(&capture.pile));
        let mut replies = set.moves_by(Variant::Standard).flat_map(turn_ends);
        assert!(replies.all(|it| !piles_at_risk(it.after).is_empty()), "{}", puzzle.id());
        let ring = Figure::Ring(Hole::Pit(Side::North, capture.pile));
        assert_eq!(puzzle.remark().reason, Reason::Threatens);
        assert!(puzzle.remark().picture.strokes.iter().any(|it| it.figure == ring));
        traps += 1;
    }
    assert!(traps > 0);
}

#[test]
fn a_position_makes_a_puzzle_only_if_its_motif_can_be_explained() {
    let mut engine = small_engine(Variant::Standard);
    let mut made = |start| make(position(start), &mut engine);
    // The defence is simply to move the pile, so the puzzle is easy.
    assert_eq!(made("<6,19,16,5,1,1,0,1,0,0,0,0,3,2,0>").unwrap().difficulty, Difficulty::Easy);
    // Rejected: after another pit, the best reply does not capture the pile.
    assert_eq!(made("<6,11,10,4,3,1,1,1,5,2,7,2,0,1,0>"), None);
    // Rejected: the capture does not follow from an unavoidable threat.
    assert_eq!(made("<6,5,16,3,1,1,3,1,0,2,0,3,12,1,0>"), None);
    for (start, reason) in [
        ("<6,19,18,1,0,0,0,1,2,1,0,0,3,0,3>", Reason::Sweeps),
        ("<6,16,21,1,1,1,1,2,2,0,1,1,1,0,0>", Reason::CapturesAfterFreeTurn),
        ("<6,13,10,1,2,12,0,0,3,1,3,0,2,0,1>", Reason::Threatens),
        ("<6,10,10,2,4,1,0,0,7,3,5,2,2,0,2>", Reason::Threatens),
    ] {
        assert_eq!(made(start).unwrap().remark().reason, reason, "{start}");
    }
}

#[test]
fn the_next_puzzle_is_the_next_unsolved_one_of_the_pack_and_never_the_same() {
    let list = list();
    let pack = Vec::from_iter(list.pack(Theme::Ending));
    assert_eq!(list.next_unsolved(pack[0], &ids(&pack[1..3])), Some(pack[3]));
    assert_eq!(list.next_unsolved(pack[79], &ids(&pack[..1])), Some(pack[1]));
    assert_eq!(list.next_unsolved(pack[0], &ids(&pack[1..])), None);
    assert_eq!(list.first_unsolved(Theme::Ending, &ids(&pack[..2])), Some(pack[2]));
    let solved = ids(&pack[..5]);
    assert_eq!(list.progress(Theme::Ending, &solved), PackProgress { solved: 5, total: 80 });
    assert_eq!(list.progress(Theme::Chain, &solved).solved, 0);
}

#[test]
fn a_file_that_is_not_a_puzzle_list_is_rejected() {
    assert!(PuzzleList::parse("").is_err() && PuzzleList::parse("<!doctype html>").is_err());
}

#[test]
fn every_puzzle_has_an_idea() {
    assert!(list().all().iter().all(|it| it.remark().reason.idea().is_some()));
}

#[test]
fn every_puzzle_of_release_1_still_opens_by_its_position_and_stays_solved() {
    let list = list();
    let released = Vec::from_iter(include_str!("../data/format-1/puzzles.txt").lines());
    let mut progress = Progress::default();
    for id in &released {
        progress.solve(id.to_string());
    }
    let mut engine = small_engine(Variant::Standard);
    let mut unlisted = 0;
    for id in &released {
        let start = position(id);
        assert!(PuzzleKey::of(start).is_solved(&progress));
        match list.find(start, GameType::Kalah) {
            Some(puzzle) => assert_eq!(puzzle.id(), *id),
            None => {
                let problem = Problem::BestMove(Game::set_up(start, Variant::Standard));
                let mut exercise = Exercise::new(problem);
                exercise.reduce(ExerciseAction::Reveal);
                judge(&mut exercise, &mut engine);
                assert_eq!(exercise.revealed_pits().len(), 1, "{id}");
                unlisted += 1;
            }
        }
    }
    assert_eq!((released.len(), unlisted), (320, 128));
}

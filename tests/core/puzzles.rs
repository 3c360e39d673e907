//! The puzzle list: packs, days and links. `kalah puzzles verify` proves the puzzles themselves.

use std::collections::HashSet;

use mancala::{
    coach::puzzle::{Difficulty, Progress, Puzzle, PuzzleList, Status, Theme},
    words::coach::puzzles as words,
};

/// Monday, 4 January 2027.
const MONDAY: u32 = 20_822;

fn list() -> PuzzleList {
    PuzzleList::parse(include_str!("../../public/puzzles.tsv")).unwrap()
}

fn ids(puzzles: &[&Puzzle]) -> Vec<String> {
    puzzles.iter().map(|it| it.id()).collect()
}

#[test]
fn there_are_enough_puzzles_and_each_pack_runs_from_easy_to_hard() {
    let list = list();
    assert_eq!(list.all().iter().map(Puzzle::id).collect::<HashSet<_>>().len(), list.all().len());
    for &theme in Theme::ALL {
        assert_eq!(list.pack(theme).count(), 80);
        assert!(list.pack(theme).map(|it| it.difficulty).is_sorted());
        assert!(list.pack(theme).all(|it| it.status == Status::Listed));
    }
}

#[test]
fn the_daily_puzzle_gets_harder_through_each_week_and_does_not_repeat_soon() {
    let list = list();
    let days = Vec::from_iter((MONDAY..MONDAY + 700).map(|day| list.daily(day).unwrap()));
    assert!(days.windows(200).all(|days| HashSet::<String>::from_iter(ids(days)).len() == 200));
    for week in days.chunks(7) {
        let grades = Vec::from_iter(week.iter().map(|it| it.difficulty));
        assert!(grades.is_sorted());
        assert_eq!((grades[0], grades[6]), (Difficulty::Easy, Difficulty::Hard));
        assert!(week.iter().map(|it| it.theme()).collect::<HashSet<_>>().len() >= 3);
        assert!(week.iter().all(|it| it.status == Status::Listed));
    }
    assert!(list.daily(0).is_some() && list.daily(u32::MAX).is_some());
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
    assert_eq!(list.progress(Theme::Ending, &solved), Progress { solved: 5, total: 80 });
    assert_eq!(list.progress(Theme::Chain, &solved).solved, 0);
}

#[test]
fn a_file_that_is_not_the_list_is_refused() {
    assert!(PuzzleList::parse("").is_err() && PuzzleList::parse("<!doctype html>").is_err());
}

#[test]
fn no_point_speaks_of_nothing_and_the_shared_line_gives_nothing_away() {
    assert!(list().all().iter().all(|it| !words::point(it).contains(" 0")));
    assert_eq!(
        words::share("4 January", 2, 5),
        "Mancala puzzle, 4 January: solved in 2 tries. 5 days in a row."
    );
}

#[test]
fn every_puzzle_of_release_1_still_opens_by_its_position() {
    let list = list();
    let released = include_str!("../data/format-1/puzzles.txt").lines();
    let found = Vec::from_iter(released.map(|id| (id, list.find(id.parse().unwrap()).unwrap())));
    assert_eq!(found.len(), 320);
    assert!(found.iter().all(|(id, puzzle)| *id == puzzle.id()));
    let (_, retired) = found.iter().find(|(_, it)| it.status == Status::Retired).unwrap();
    assert_eq!(list.number(retired), None);
    assert_eq!(list.next_unsolved(retired, &[]), list.pack(retired.theme()).next());
}

//! The data that the engine ships: the atlas, the books and the fair boards.

use std::collections::HashSet;

use mancala::{
    engine::{
        data::{atlas, book, fair, file::DataFile, store::EngineData},
        search::root::{Goal, Root},
    },
    rules::{Game, Position, Rules, Seeds, Side, Variant},
};

use crate::support::*;

fn every_ruleset() -> impl Iterator<Item = Rules> {
    let of_seeds = |seeds| KALAH_VARIANTS.iter().map(move |&it| Rules::of(seeds, it, Side::North));
    (1..=6).filter_map(Seeds::new).flat_map(of_seeds)
}

fn atlas_entries() -> impl Iterator<Item = atlas::AtlasEntry> {
    DataFile::Atlas.lines().lines().map(|line| line.parse().unwrap())
}

fn in_atlas(position: &Position) -> Option<atlas::AtlasEntry> {
    atlas::find(&EngineData::built_in(), position, Variant::Standard)
}

/// Counts the positions within `turns` turns, and checks that each is in the atlas.
fn count_positions(position: Position, turns: usize) -> usize {
    if turns == 0 {
        return 0;
    }
    assert!(in_atlas(&position).is_some(), "{position}");
    let moves = position.moves_by(Variant::Standard);
    1 + moves
        .map(|it| count_positions(it.after, turns - usize::from(!it.goes_again())))
        .sum::<usize>()
}

#[test]
fn the_atlas_has_every_position_of_the_first_five_turns() {
    assert!(count_positions(game("").position(), 5) > 34_000);
}

#[test]
fn the_atlas_agrees_with_the_published_first_turns() {
    let margins = |moves| in_atlas(&game(moves).position()).unwrap().margins;
    assert_eq!(margins(""), [-14, -10, 8, -2, -8, 4].map(Some));
    assert_eq!(margins("3"), [Some(-6), Some(0), None, Some(2), Some(4), Some(8)]);
}

#[test]
fn the_atlas_agrees_with_another_solver_where_both_have_a_position() {
    let solved = rows(include_str!("../data/solved.tsv"));
    let shared = solved.filter_map(|row| Some((in_atlas(&position(row[1]))?, row)));
    let check = |(entry, row): &(atlas::AtlasEntry, Vec<&str>)| {
        assert_eq!(entry.to_string().split('\t').skip(1).collect::<Vec<_>>(), row[2..], "{row:?}");
    };
    assert!(shared.inspect(check).count() >= 20);
}

#[test]
fn every_atlas_entry_is_found_and_agrees_with_its_children_and_the_books() {
    for entry in atlas_entries() {
        assert_eq!(in_atlas(&entry.position.mirrored()), Some(entry));
        assert!(entry.moves().map(|(pit, _)| pit).eq(entry.position.legal_moves()), "{entry}");
        for (played, (_, margin)) in entry.position.moves_by(Variant::Standard).zip(entry.moves()) {
            let expected = if played.goes_again() { margin } else { -margin };
            assert!(
                in_atlas(&played.after).is_none_or(|next| next.margin() == expected),
                "{entry}"
            );
        }
        if let Some(booked) =
            book::find(&EngineData::built_in(), &entry.position, Variant::Standard)
        {
            assert_eq!(booked.margin, Some(entry.margin()), "{entry}");
            assert!(
                booked.pits.iter().all(|&pit| entry.best_pits().any(|it| it == pit)),
                "{entry}"
            );
        }
    }
}

#[test]
fn the_atlas_replaces_the_search_only_under_the_standard_rules() {
    for variant in KALAH_VARIANTS {
        let root = Root::unexplored(game("12").position(), variant)
            .with_opening_data(&small_engine(variant));
        assert_eq!(root.has_reached(Goal::Everything), variant == Variant::Standard);
    }
}

#[test]
fn every_book_entry_is_found() {
    for variant in KALAH_VARIANTS {
        for line in book::all(variant).iter().flat_map(|book| book.lines()) {
            let entry: book::BookEntry = line.parse().unwrap();
            let found = book::find(&EngineData::built_in(), &entry.position, variant);
            assert_eq!(found.map(|it| it.margin), Some(entry.margin), "{line}");
        }
    }
}

#[test]
fn master_is_called_unbeatable_exactly_where_a_book_wins_from_the_start() {
    for rules in every_ruleset() {
        let entry = book::find(&EngineData::built_in(), &Position::start(rules), rules.variant());
        assert_eq!(
            book::is_unbeatable_under(rules),
            entry.is_some_and(|it| it.margin.is_none_or(|margin| margin > 0))
        );
        assert_eq!(
            book::is_unbeatable_under(rules),
            book::covers(&EngineData::built_in(), &Game::new(rules)),
            "{rules:?}"
        );
    }
}

#[test]
fn there_are_at_least_200_distinct_fair_boards_all_near_the_usual_start() {
    let starts = fair::starts();
    let usual = Position::start(Rules::STANDARD);
    assert!(starts.len() >= 200);
    assert_eq!(starts.iter().collect::<HashSet<_>>().len(), starts.len());
    for start in starts {
        let holes = start.holes().into_iter().zip(usual.holes());
        let moved: u8 = holes.map(|(seeds, usually)| seeds.saturating_sub(usually)).sum();
        assert!(matches!(moved, 1 | 2), "{start}");
        assert_eq!((start.seeds_in_play(), start.to_move()), (48, Some(Side::South)));
    }
    let offered: Vec<_> = every_ruleset().filter(|&it| fair::applies_to(it)).collect();
    assert_eq!(offered, [Rules::of(Seeds::STANDARD, Variant::Standard, Side::North)]);
}

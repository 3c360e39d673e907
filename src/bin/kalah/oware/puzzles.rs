//! `kalah puzzles --game oware`: generates and verifies Oware's pack.

use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use fastrand::Rng;
use mancala::{
    coach::{
        puzzle::{Difficulty, Puzzle},
        search::oware::puzzle_maker::make,
    },
    engine::{
        data::{samples::plausible_game, sorted::with_south_to_move},
        oware::OwareEngine,
    },
    rules::{Game, GameType, Rules, Side},
};

use crate::{
    lines,
    options::Options,
    parallel, progress,
    puzzles::{List, PuzzlesCommand, check_each},
};

const PUZZLES: &str = include_str!("../../../../public/oware-puzzles.tsv");
const GAMES_PER_BATCH: usize = 500;
const MOST_BATCHES: usize = 4_000;
/// A short win needs a store of at least this many seeds.
const MIN_STORE: u8 = 15;
/// With fewer seeds in play than this, most wins are a matter of feeding rather than of captures.
const MIN_SEEDS: u8 = 8;

pub fn run(options: Options, command: PuzzlesCommand) -> Result<()> {
    let (PuzzlesCommand::Generate { list, .. } | PuzzlesCommand::Verify { list, .. }) = command;
    ensure!(list == List::Packs, "Oware has a pack of puzzles, and no other list");
    let engines = &mut parallel::workers(OwareEngine::new);
    match command {
        PuzzlesCommand::Generate { each, .. } => {
            let puzzles =
                generate(engines, each, &mut Rng::with_seed(options.repeatable_random_seed()))?;
            Ok(puzzles.iter().try_for_each(|puzzle| writeln!(stdout(), "{puzzle}"))?)
        }
        PuzzlesCommand::Verify { file, .. } => {
            let puzzles: Vec<Puzzle> =
                file.map_or_else(|| lines::parse_all(PUZZLES), |it| lines::read_all(&it))?;
            check_each(engines, &puzzles, |engine, it| make(it.solution.start(), engine))?;
            Ok(writeln!(stdout(), "puzzles proven: {}", puzzles.len())?)
        }
    }
}

/// Returns `each` puzzles of every grade, easiest first. Links and saved progress identify a puzzle
/// by its position, so every existing puzzle that still qualifies is kept.
fn generate(engines: &mut [OwareEngine], each: usize, rng: &mut Rng) -> Result<Vec<Puzzle>> {
    let wanted = each * Difficulty::ALL.len();
    let existing: Vec<Puzzle> = lines::parse_all(PUZZLES)?;
    let mut found =
        Vec::from_iter(existing.iter().filter_map(|it| make(it.solution.start(), &mut engines[0])));
    let mut pack = Vec::new();
    let bar = progress::bar("puzzles", wanted);
    for _ in 0..MOST_BATCHES {
        for puzzle in found {
            if has_room(&pack, &puzzle, each) {
                pack.push(puzzle);
            }
        }
        bar.set_position(pack.len() as u64);
        if pack.len() == wanted {
            break;
        }
        let games = Vec::from_iter(
            (0..GAMES_PER_BATCH).map(|_| plausible_game(Rules::usual(GameType::Oware), rng)),
        );
        let hidden = indicatif::ProgressBar::hidden();
        found =
            parallel::map(engines, &games, &hidden, first_puzzle).into_iter().flatten().collect();
    }
    ensure!(pack.len() == wanted, "found only {} of {wanted} puzzles", pack.len());
    pack.sort_by_key(|it| (it.difficulty, it.solution.pits().len()));
    Ok(pack)
}

/// At most one puzzle is taken from a game, so that no puzzle is part of another.
fn first_puzzle(engine: &mut OwareEngine, game: &Game) -> Option<Puzzle> {
    let positions = game.history().map(|played| with_south_to_move(&played.before));
    let mut late = positions
        .filter(|it| it.store(Side::South) >= MIN_STORE && it.seeds_in_play() >= MIN_SEEDS);
    late.find_map(|position| make(position, engine))
}

/// Within a grade, at most a third of the puzzles may start with the same pit, so that guessing does
/// not pay, and at most three fifths may show the same idea.
fn has_room(pack: &[Puzzle], puzzle: &Puzzle, each: usize) -> bool {
    let grade = || pack.iter().filter(|it| it.difficulty == puzzle.difficulty);
    let idea = |it: &Puzzle| it.remark().reason.idea();
    grade().count() < each
        && grade().all(|it| it.id() != puzzle.id())
        && grade().filter(|it| it.solution.pits()[0] == puzzle.solution.pits()[0]).count()
            < each.div_ceil(3)
        && grade().filter(|it| idea(it) == idea(puzzle)).count() < (3 * each).div_ceil(5)
}

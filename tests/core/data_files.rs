//! The engine's data files: their packed form, and what the worker does before they have arrived.

use std::sync::Arc;

use mancala::{
    engine::{
        data::{
            file::{DataFile, Source},
            packed::UnpackedTable,
            store::{BadDataFile, EngineData},
        },
        levels::Level,
    },
    rules::{Game, Pit, Variant},
    worker::{
        jobs::JobRunner,
        kalah::KalahJobs,
        protocol::{self, ChooseMove, FindHint, Progress, Question, Request, ReviewGame},
    },
};
use strum::VariantArray;

use crate::support::*;

#[test]
fn every_packed_table_unpacks_to_exactly_its_text() {
    for &file in DataFile::VARIANTS {
        let Source::Table(_, text) = file.source() else { continue };
        let mut lines = UnpackedTable::read(&file.pack()).unwrap().lines();
        lines.sort();
        assert!(!lines.is_empty() && lines.iter().eq(text.lines()), "{file:?}");
    }
}

#[test]
fn each_table_is_fetched_for_a_game_from_any_of_its_positions() {
    // The six-seed bounds leave out the stores, so their positions do not show the game's size.
    let six_seeds = game_with_rules(6, Variant::Standard, "");
    assert!(DataFile::for_game(&six_seeds).contains(&DataFile::SixSeeds));
    for &file in DataFile::VARIANTS.iter().filter(|&&file| file != DataFile::SixSeeds) {
        let Source::Table(variant, text) = file.source() else { continue };
        for line in text.lines() {
            let game = Game::set_up(position(line.split_once('\t').unwrap().0), variant);
            assert!(DataFile::for_game(&game).contains(&file), "{file:?}: {line}");
        }
    }
}

#[test]
fn a_download_that_is_cut_short_or_is_a_web_page_is_refused() {
    for file in [DataFile::BookFirst3, DataFile::EmptyWeights] {
        let (data, packed) = (EngineData::default(), file.pack());
        for bytes in [&[], &packed[..packed.len() - 1], b"<!doctype html><title>Mancala</title>"] {
            assert_eq!(data.add(file, bytes), Err(BadDataFile));
        }
        assert!(!data.has(file));
        assert_eq!((data.add(file, &packed), data.has(file)), (Ok(()), true));
    }
}

/// A worker with no data that has accepted `question`, and the files that it asks for.
fn new_worker_asked(question: &impl Question) -> (JobRunner<KalahJobs>, Vec<DataFile>) {
    let mut worker = JobRunner::new(KalahJobs::new(Arc::default()));
    let task = question.clone().task();
    let files = worker.start_downloads(&task);
    worker.accept(Request { id: 1, task });
    (worker, files)
}

fn deliver(worker: &mut JobRunner<KalahJobs>, files: &[DataFile]) {
    for &file in files {
        worker.receive(file, Some(&file.pack()));
    }
}

fn progress(worker: &mut JobRunner<KalahJobs>) -> Progress {
    worker.step().unwrap().progress
}

fn final_answer<Q: Question>(worker: &mut JobRunner<KalahJobs>) -> Q::Answer {
    loop {
        let reply = worker.step().unwrap();
        if reply.progress != Progress::Working {
            assert_eq!(reply.progress, Progress::Finished);
            return protocol::decode(&reply.answer.unwrap()).unwrap();
        }
    }
}

fn move_of(level: Level, game: Game) -> ChooseMove {
    ChooseMove { level, game, random_seed: 5 }
}

#[test]
fn master_waits_for_its_books_and_then_plays_a_book_move_without_the_atlas() {
    let (mut worker, files) = new_worker_asked(&move_of(Level::Master, game("")));
    assert_eq!(files, [DataFile::BookFirst, DataFile::BookSecond, DataFile::Atlas]);
    for file in [DataFile::BookFirst, DataFile::BookSecond] {
        assert_eq!(progress(&mut worker), Progress::WaitingForData);
        deliver(&mut worker, &[file]);
    }
    assert_eq!(final_answer::<ChooseMove>(&mut worker), pit(3));
}

#[test]
fn master_does_not_move_if_its_book_fails_and_asks_for_the_book_again() {
    let question = move_of(Level::Master, game_with_rules(3, Variant::Standard, ""));
    for bytes in [None, Some(b"<!doctype html>".as_slice())] {
        let (mut worker, files) = new_worker_asked(&question);
        worker.receive(DataFile::BookFirst3, bytes);
        let reply = worker.step().unwrap();
        assert_eq!((reply.answer, reply.progress), (None, Progress::DataFailed));
        assert_eq!(worker.start_downloads(&question.clone().task()), files);
    }
}

#[test]
fn downloaded_data_gives_the_same_moves_as_built_in_data() {
    for variant in KALAH_VARIANTS {
        for level in [Level::Strong, Level::Master] {
            let question = move_of(level, game_with_rules(3, variant, "1"));
            let (mut worker, files) = new_worker_asked(&question);
            deliver(&mut worker, &files);
            let mut complete = JobRunner::new(KalahJobs::new(EngineData::built_in()));
            assert_eq!(complete.start_downloads(&question.clone().task()), []);
            complete.accept(Request { id: 1, task: question.task() });
            let moves: [Pit; 2] = [&mut worker, &mut complete].map(final_answer::<ChooseMove>);
            assert_eq!(moves[0], moves[1], "{level:?} in {variant:?}");
        }
    }
}

#[test]
fn strong_and_expert_need_no_file_under_the_standard_rules() {
    for level in [Level::Strong, Level::Expert] {
        let (mut worker, files) = new_worker_asked(&move_of(level, game("1")));
        assert_eq!(files, []);
        assert!(game("1").play(final_answer::<ChooseMove>(&mut worker)).is_ok());
    }
}

#[test]
fn a_hint_searches_while_the_atlas_is_on_its_way_and_is_proven_as_soon_as_it_arrives() {
    let (mut worker, files) = new_worker_asked(&FindHint(game("")));
    assert_eq!(progress(&mut worker), Progress::Working);
    deliver(&mut worker, &files);
    assert!(final_answer::<FindHint>(&mut worker).margin.is_proven());

    let (mut worker, _) = new_worker_asked(&FindHint(game("")));
    assert!(!final_answer::<FindHint>(&mut worker).margin.is_proven());
}

#[test]
fn a_review_waits_for_its_files_so_that_a_stored_accuracy_does_not_depend_on_the_network() {
    let (mut worker, files) = new_worker_asked(&ReviewGame { game: game(WON), depth: 0 });
    assert_eq!(progress(&mut worker), Progress::WaitingForData);
    deliver(&mut worker, &files);
    assert_eq!(progress(&mut worker), Progress::Working);
}

//! Backups merge to the same record in any order, and every state of a game can be stored and read
//! back.

use mancala::{
    engine::levels::Level,
    game::{
        choices::{Choices, Mode},
        head_start::HeadStart,
        house_rules::Deal,
        house_rules::HouseRules,
        id::GameId,
        kind::Kind,
        merge::Source,
        play::Action,
        session::Session,
    },
    record::{
        archive::{Archive, StorageProblems},
        deletion,
        finished::{self, ResultId, history},
        format::Saved,
        ongoing::{self, CURRENT, save},
        progress::{Milestone, Progress},
        tally,
    },
    rules::{Seeds, Side},
};
use proptest::{prelude::*, sample::select};

use crate::support::*;

/// One thing that a player does to the record in one browser.
#[derive(Clone, Debug)]
enum Step {
    /// Finishes a game. There are only a few ids and endings, so that browsers have some in common.
    Finish {
        id: u64,
        ending: u64,
        time: u64,
    },
    RestartWins,
    Delete(usize),
    Daily(u32, Milestone),
    /// Loads one of the backups saved so far.
    Load(usize),
    Save {
        as_format_2: bool,
    },
}

fn any_step() -> impl Strategy<Value = Step> {
    let milestones =
        [Milestone::Began, Milestone::Missed, Milestone::SawSolution, Milestone::Solved];
    prop_oneof![
        6 => (1..12u64, 0..3u64, 1..50u64)
            .prop_map(|(id, ending, time)| Step::Finish { id, ending, time }),
        1 => Just(Step::RestartWins),
        1 => (0..9usize).prop_map(Step::Delete),
        2 => (0..3u32, select(milestones.to_vec()))
            .prop_map(|(day, milestone)| Step::Daily(day, milestone)),
        1 => (0..9usize).prop_map(Step::Load),
        2 => prop::bool::weighted(0.3).prop_map(|as_format_2| Step::Save { as_format_2 }),
    ]
}

/// Runs the steps in three browsers. Returns the backups that the steps save, followed by a final
/// backup of each browser.
fn backups_from(steps: &[(usize, Step)]) -> Vec<String> {
    let mut browsers = [(); 3].map(|()| record_of(&[]));
    let mut files: Vec<String> = Vec::new();
    for (browser, step) in steps {
        let archive = &mut browsers[*browser];
        match *step {
            Step::Finish { id, ending, time } => {
                let moves = played_out(game(""), id + ending).notation();
                let kind = Kind::computer(Level::ALL[id as usize % 3]);
                save(archive, &session(id, &moves).with_kind(kind).with_end_time(time));
            }
            Step::RestartWins => restart_wins(archive),
            Step::Delete(index) => {
                if let Some(entry) = history(archive).get(index) {
                    deletion::delete_game(archive, &entry.session);
                }
            }
            Step::Daily(day, milestone) => {
                Progress::change(archive, |it| it.note_daily(day, milestone))
            }
            Step::Load(index) => drop(files.get(index).map(|file| restore(archive, file))),
            Step::Save { as_format_2: false } => files.push(backup_of(archive)),
            Step::Save { as_format_2: true } => {
                let old = r#""version":2,"wins":["1","2","3","4","5"]"#;
                files.push(backup_of(archive).replacen(r#""version":4"#, old, 1));
            }
        }
    }
    files.extend(browsers.iter_mut().map(backup_of));
    files
}

/// The parts of a record that must not depend on the order of loading. Best is left out, because it
/// remembers the highest value that Wins had along the way.
fn contents(archive: &mut Archive) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut games: Vec<_> = history(archive)
        .iter()
        .map(|it| (ResultId::of(&it.session), it.session.ended_at(), it.order))
        .collect();
    games.sort();
    let tally = tally::read(archive);
    let crowns: Vec<_> = tally.crowns.iter().map(|it| (it.level, it.seat)).collect();
    (games, tally.wins, crowns, Progress::load(archive))
}

fn any_start() -> impl Strategy<Value = Session> {
    let modes = [Mode::Computer, Mode::SameDevice, Mode::Remote];
    let chosen = (
        select(modes.to_vec()),
        1..=6u8,
        any_variant(),
        select(Deal::ALL),
        any::<u64>(),
        any::<bool>(),
        (select(Side::ALL), 0..=6u8),
    )
        .prop_map(|(mode, seeds, variant, deal, id, hints, (ahead, size))| {
            let head_start = HeadStart::new(ahead, size);
            let house = HouseRules { seeds: Seeds::new(seeds).unwrap(), variant, deal, head_start };
            Choices { mode, house, hints, ..Choices::default() }.start(GameId(id), Side::South)
        });
    let practice = (any_finished_game(), 0..60usize, select(Side::ALL))
        .prop_filter_map("a finished game cannot be played on", |(game, moves, side)| {
            Session::practice(GameId(1), &game.until(moves), side, Level::Master)
        });
    prop_oneof![chosen, practice]
}

/// Applies one of the actions or merges that can happen to a game.
fn random_change(
    archive: &mut Archive,
    ours: &Session,
    choice: usize,
    name: &str,
    now: u64,
) -> Option<Session> {
    let pits: Vec<_> = ours.game().position().legal_moves().collect();
    let pit = pits[choice % pits.len()];
    let theirs = ours.with_game(ours.game().then(&[pit]));
    let action = match choice {
        0 => Action::Undo,
        1 => Action::TakeHint,
        2 => Action::SkipToTheEnd,
        3 => Action::Substitute(Level::Classic),
        4 => Action::Rename(name.to_owned()),
        5 => return ongoing::merge_in(archive, ours, &theirs, Source::PlayersChoice, now),
        _ if ours.awaits_player() => Action::Play(pit),
        _ if ours.is_remote() => {
            return ongoing::merge_in(archive, ours, &theirs, Source::Link, now);
        }
        _ => Action::ComputerPlays(ours.state_id(), pit),
    };
    ongoing::dispatch(archive, ours, action, now)
}

proptest! {
    #![proptest_config(proptest_config(150))]

    #[test]
    fn backups_merge_to_the_same_record_in_any_order_and_any_number_of_times(
        steps in prop::collection::vec((0..3usize, any_step()), 0..50),
        random_seed: u64,
    ) {
        let files = backups_from(&steps);
        let mut repeated = [files.clone(), files.clone()].concat();
        fastrand::Rng::with_seed(random_seed).shuffle(&mut repeated);
        let [mut left, mut right] = [&files, &repeated].map(|files| {
            let mut archive = record_of(&[]);
            for file in files {
                restore(&mut archive, file);
            }
            archive
        });
        prop_assert_eq!(contents(&mut left), contents(&mut right));

        restore(&mut left, &backup_of(&mut right));
        restore(&mut right, &backup_of(&mut left));
        let mut empty = record_of(&[]);
        restore(&mut empty, &backup_of(&mut left));
        for mut other in [right, empty] {
            prop_assert_eq!(contents(&mut other), contents(&mut left));
            prop_assert_eq!(wins_and_best(&mut other), wins_and_best(&mut left));
            prop_assert_eq!(tally::read(&mut other).crowns, tally::read(&mut left).crowns);
        }
    }

    #[test]
    fn every_state_that_a_game_can_reach_is_stored_and_read_back_unchanged(
        mut session in any_start(),
        steps in prop::collection::vec((0..30usize, any::<u64>()), 0..200),
        name in ".*",
    ) {
        let storage = Storage::default();
        save(&mut storage.tab(), &session);
        for (choice, now) in steps {
            prop_assert_eq!(Session::read(&session.write()), Ok(session.clone()));
            if session.is_over() {
                break;
            }
            session = random_change(&mut storage.tab(), &session, choice, &name, now)
                .unwrap_or(session);
        }
        let mut archive = storage.tab();
        let stored = match session.is_remote() {
            true => ongoing::find_remote(&mut archive, session.id()),
            false => archive.load(CURRENT),
        };
        let recorded = finished::find(&mut archive, session.id()).map(|entry| entry.session);
        prop_assert_eq!(recorded, Some(session.clone()).filter(Session::is_over));
        prop_assert_eq!((stored, archive.problems()), (Some(session), StorageProblems::default()));
    }
}

#[test]
fn best_does_not_depend_on_the_order_of_loading() {
    let mut first = record_of(&wins([1, 2]));
    let before_restart = backup_of(&mut first);
    restart_wins(&mut first);
    let after_restart = backup_of(&mut first);
    let mut second = record_of(&wins([3, 4]));
    restore(&mut first, &backup_of(&mut second));

    restore(&mut second, &before_restart);
    assert_eq!(wins_and_best(&mut second), (4, 4));
    // That Best of 4 is provisional. Neither a loss nor saving a backup makes it permanent.
    save(&mut second, &session(5, LOST));
    let midway = backup_of(&mut second);
    restore(&mut second, &after_restart);
    restore(&mut first, &midway);
    assert_eq!([wins_and_best(&mut first), wins_and_best(&mut second)], [(2, 2); 2]);

    let mut empty = record_of(&[]);
    restore(&mut empty, &midway);
    assert_eq!(wins_and_best(&mut empty), (4, 4));
}

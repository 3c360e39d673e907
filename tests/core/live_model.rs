//! A model-based test of live games. Two or three browsers take random steps in `live_world.rs`,
//! and are then checked against each other, and against what the players really did.

use mancala::{
    game::{outcome::Outcome, play::Action, resignation::Resigned, session::Session},
    rules::{BySide, Game, Side},
};

use crate::live_world::{World, facts};

const HOST_TAB: usize = 0;
const GUEST_TAB: usize = 2;
const THIRD_TAB: usize = 4;

/// How often the histories reached the cases that the test is about.
#[derive(Debug, Default)]
struct Coverage {
    rematches: usize,
    both_resigned: usize,
    resignation_outranked: usize,
}

#[test]
fn players_agree_after_two_more_visits_whatever_happened_before() {
    check_histories(0..200);
}

#[test]
#[ignore = "simulates 10,000 histories"]
fn players_agree_in_many_thousands_of_histories() {
    check_histories(200..10_200);
}

fn check_histories(random_seeds: std::ops::Range<u64>) {
    let mut coverage = Coverage::default();
    for random_seed in random_seeds {
        check_history(random_seed, &mut coverage);
    }
    println!("{coverage:?}");
    let Coverage { rematches, both_resigned, resignation_outranked } = coverage;
    assert!(rematches > 0 && both_resigned > 0 && resignation_outranked > 0);
}

fn check_history(random_seed: u64, coverage: &mut Coverage) {
    let third = match random_seed % 5 {
        0 => Some(Action::TakeSeat(Side::South)),
        1 => Some(Action::TakeSeat(Side::North)),
        2 => Some(Action::Watch),
        _ => None,
    };
    let has_one_browser_each = !matches!(third, Some(Action::TakeSeat(_)));
    let mut world = World::new(random_seed, third);
    let mut rng = fastrand::Rng::with_seed(random_seed);
    for _ in 0..rng.usize(..600) {
        let tab = world.step();
        check_seen_is_true(&mut world, tab, has_one_browser_each, random_seed);
    }

    // A player's second browser may be behind without knowing it, so it has to look at the game.
    let is_on_screen = !has_one_browser_each || rng.bool();
    let mut browsers = vec![HOST_TAB, GUEST_TAB];
    browsers.extend((!has_one_browser_each).then_some(THIRD_TAB));
    rng.shuffle(&mut browsers);
    world.close_all();
    for &tab in browsers.iter().chain(&browsers) {
        world.visit(tab, is_on_screen, false);
    }
    let games = Vec::from_iter(browsers.iter().map(|&tab| world.tabs[tab].page.game()));
    assert!(games.iter().all(|it| facts(it) == facts(&games[0])), "{random_seed}: {games:#?}");
    check_histories_agree(&mut world, &browsers, &games[0], random_seed);
    if has_one_browser_each {
        check_results(&mut world, coverage, random_seed);
    }
    coverage.rematches += usize::from(games[0].round());

    for tab in 0..world.tabs.len() {
        world.visit(tab, true, true);
    }
    for tab in &mut world.tabs {
        let game = tab.page.game();
        assert_eq!(facts(&game), facts(&games[0]), "{random_seed}");
        assert!(game.local().is_seen || !game.is_player(), "{random_seed}: never seen");
        assert!(game.is_player() || tab.page.results().is_empty(), "a watcher recorded a game");
    }
}

fn check_seen_is_true(world: &mut World, tab: usize, has_one_browser_each: bool, random_seed: u64) {
    let game = world.tabs[tab].page.game();
    if game.is_player() && game.local().is_seen {
        let friend_has_held = &world.held[!game.near_side()];
        assert!(friend_has_held.contains(&facts(&game)), "{random_seed}: not seen: {game:#?}");
    }
    let mut is_waiting = |tab: usize| {
        let game = world.tabs[tab].page.game();
        game.local().is_seen && !game.is_over() && !game.awaits_player()
    };
    let is_stalled = has_one_browser_each && is_waiting(HOST_TAB) && is_waiting(GUEST_TAB);
    assert!(!is_stalled, "{random_seed}: each waits for the other");
}

fn ending(session: &Session) -> (Game, Option<Resigned>) {
    (session.game().clone(), session.resigned())
}

/// Messages carry only the latest game and the one before it, so a second browser that has missed
/// whole games is checked on those two.
fn check_histories_agree(
    world: &mut World,
    browsers: &[usize],
    latest: &Session,
    random_seed: u64,
) {
    let previous = latest.series().unwrap().previous.as_ref().and_then(|it| it.id());
    for id in previous.into_iter().chain([latest.id()]) {
        let results = browsers.iter().flat_map(|&tab| world.tabs[tab].page.results());
        let endings = Vec::from_iter(results.filter(|it| it.id() == id).map(|it| ending(&it)));
        assert!(endings.iter().all(|it| *it == endings[0]), "{random_seed}: {endings:#?}");
    }
}

/// Both histories have every finished game, ended as the players' actions say, and add up to the
/// running score.
fn check_results(world: &mut World, coverage: &mut Coverage, random_seed: u64) {
    let latest = world.tabs[HOST_TAB].page.game();
    let [hosts, guests] = [HOST_TAB, GUEST_TAB].map(|tab| world.tabs[tab].page.results());
    let endings = |results: &[Session]| Vec::from_iter(results.iter().map(ending));
    assert_eq!(endings(&hosts), endings(&guests), "{random_seed}");
    assert_eq!(
        hosts.len(),
        usize::from(latest.round() + u16::from(latest.is_over())),
        "{random_seed}"
    );
    let wins = |results: &[Session]| {
        results.iter().filter(|it| it.outcome() == Some(Outcome::Win)).count() as u16
    };
    assert_eq!(latest.series_score(), BySide { south: wins(&hosts), north: wins(&guests) });

    for result in hosts {
        let actions =
            Vec::from_iter(world.actions.iter().filter(|(.., it)| it.id() == result.id()));
        let was_played = actions.iter().any(|(.., it)| it.game() == result.game());
        assert!(was_played, "{random_seed}: nobody played {result:#?}");
        let has_resigned = |side| actions.iter().any(|it| it.0 == side && it.1 == Action::Resign);
        let resigned = match (has_resigned(Side::South), has_resigned(Side::North)) {
            (true, true) => Some(Resigned::Both),
            (true, false) => Some(Resigned::South),
            (false, true) => Some(Resigned::North),
            (false, false) => None,
        };
        let was_played_out = actions.iter().any(|(.., it)| it.game().position().is_over());
        assert_eq!(result.resigned(), resigned.filter(|_| !was_played_out), "{random_seed}");
        coverage.both_resigned += usize::from(result.resigned() == Some(Resigned::Both));
        coverage.resignation_outranked += usize::from(was_played_out && resigned.is_some());
    }
}

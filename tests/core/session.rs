//! The actions on a session, and the text and animation frames that describe its moves.

use mancala::{
    engine::levels::Level,
    game::{
        id::GameId,
        kind::Kind,
        names::Names,
        outcome::decided_for,
        play::{Action, ActionError},
        scene::{Frame, Scene},
        session::{EndReason, Session, StateId},
    },
    record::crowns,
    rules::{Event, Game, Hole, IllegalMove, Rules, Seeds, Side, Variant},
    words::{self, play},
};
use proptest::prelude::*;

use crate::support::*;

/// The moves that remain after an undo.
fn moves_after_undo(session: &Session) -> Result<String, ActionError> {
    session.reduce(Action::Undo, 0).map(|next| next.game().notation())
}

#[test]
fn a_move_gives_the_next_state_and_its_events() {
    let next = session(1, "").reduce(Action::Play(pit(3)), 0).unwrap();
    let events: Vec<_> = next.game().history().flat_map(|played| played.events()).collect();
    assert_eq!((next.game().notation().as_str(), next.state_id().revision), ("3", 1));
    assert_eq!((events.len(), events[4]), (5, Event::FreeTurn(Side::South)));
}

#[test]
fn illegal_actions_are_rejected() {
    let computer_move =
        |id, revision| Action::ComputerPlays(StateId { game: GameId(id), revision }, pit(2));
    let error = |moves, action| session(1, moves).reduce(action, 0).unwrap_err();
    assert_eq!(
        error("3", Action::Play(pit(3))),
        ActionError::Illegal(IllegalMove::EmptyPit(pit(3)))
    );
    assert_eq!(error("1", Action::Play(pit(2))), ActionError::OutOfTurn);
    assert_eq!(error("", computer_move(1, 0)), ActionError::OutOfTurn);
    assert_eq!(error("1", computer_move(2, 0)), ActionError::Outdated);
    assert_eq!(error("1", computer_move(1, 1)), ActionError::Outdated);
    assert_eq!(error(WON, Action::Undo), ActionError::Illegal(IllegalMove::GameOver));
}

#[test]
fn a_game_can_end_only_in_a_way_that_its_kind_and_its_board_allow() {
    let (skipped, resigned) =
        (EndReason::Skipped { from: 40 }, EndReason::Resigned(Side::North.into()));
    let can_end = |kind: &Kind, moves, reason| {
        session(1, moves).with_kind(kind.clone()).ended_by(reason).is_some()
    };
    for kind in [Kind::computer(Level::Classic), same_device(), by_link(Side::South)] {
        let is_remote = matches!(kind, Kind::Remote(_));
        assert_eq!(can_end(&kind, WON, skipped), !is_remote);
        assert_eq!(can_end(&kind, "36", resigned), is_remote);
        assert!(!can_end(&kind, "36", skipped) && !can_end(&kind, WON, resigned));
        assert!(!can_end(&kind, "36", EndReason::PlayedOut));
        assert!(!can_end(&kind, WON, EndReason::Skipped { from: WON.len() }));
    }
}

#[test]
fn an_action_for_another_kind_of_game_is_unavailable() {
    let computer = session(1, "");
    for (session, action) in [
        (computer.clone(), Action::Rename("Ana".to_owned())),
        (computer.clone(), Action::Resign),
        (computer.with_kind(by_link(Side::South)), Action::Resign),
        (computer.with_kind(by_link(Side::South)), Action::TakeHint),
        (computer.with_kind(same_device()), Action::Substitute(Level::Classic)),
    ] {
        assert_eq!(session.reduce(action, 0), Err(ActionError::Unavailable));
    }
}

#[test]
fn master_is_called_unbeatable_only_where_it_made_all_its_own_moves() {
    let is_unbeatable_after = |given: &str| {
        let session =
            Session::practice(GameId(1), &game(given), Side::North, Level::Master).unwrap();
        crowns::is_unbeatable(&session)
    };
    assert!(is_unbeatable_after(""));
    assert!(!is_unbeatable_after("1"));
}

#[test]
fn undo_goes_back_to_the_players_last_decision() {
    assert_eq!(moves_after_undo(&session(1, "3625")).unwrap(), "3");
    assert_eq!(moves_after_undo(&session(1, "")), Err(ActionError::NothingToUndo));
    assert_eq!(moves_after_undo(&session(1, "3625").with_kind(same_device())).unwrap(), "362");
    let remote = |moves| session(1, moves).with_kind(by_link(Side::South));
    assert_eq!(moves_after_undo(&remote("36")).unwrap(), "3");
    assert_eq!(moves_after_undo(&remote("3625")), Err(ActionError::NothingToUndo));
    let practice =
        Session::practice(GameId(1), &game("3625"), Side::South, Level::Classic).unwrap();
    assert_eq!(moves_after_undo(&practice), Err(ActionError::NothingToUndo));
}

#[test]
fn between_two_people_an_undo_takes_back_only_the_last_persons_move() {
    let before = game("3246143151454356346213");
    let [only] = before.position().legal_moves().collect::<Vec<_>>()[..] else { panic!() };
    let after = session(1, "").with_game(before.then(&[only])).with_kind(same_device());
    assert_eq!(moves_after_undo(&after).unwrap(), before.notation());
}

#[test]
fn practice_makes_the_player_south_and_does_not_count_in_the_record() {
    let practice = Session::practice(GameId(1), &game("36"), Side::North, Level::Classic).unwrap();
    assert_eq!(Session::practice(GameId(1), &game(WON), Side::South, Level::Classic), None);
    assert!(practice.awaits_player());
    assert_eq!(
        session(1, WON).with_kind(practice_against(Level::Classic, 0)).counted_outcome(),
        None
    );
}

#[test]
fn a_game_is_under_way_exactly_when_the_players_own_moves_would_be_lost() {
    assert!(session(1, "3").is_under_way());
    assert!(!session(1, "").with_game(game("36").mirrored()).is_under_way());
}

#[test]
fn only_a_decided_game_can_be_skipped_and_skipping_plays_it_to_a_legal_end() {
    let games = rows(include_str!("../data/games.tsv")).map(|row| row[0]);
    let mut states =
        games.flat_map(|moves| (0..moves.len()).map(|length| session(1, &moves[..length])));
    let decided = states.find(Session::can_skip_to_the_end).unwrap();
    let winner = decided_for(&decided.game().position()).unwrap();
    assert!(decided.game().position().store(winner) > 24);
    let ended = decided.reduce(Action::SkipToTheEnd, 5).unwrap();
    assert!(ended.game().continues(decided.game()) && ended.game().position().lead(winner) > 0);
    assert_eq!(
        (ended.ended_at(), ended.without_skipped_moves()),
        (Some(5), decided.game().clone())
    );

    let before = decided.with_game(decided.game().until(decided.game().pits().len() - 1));
    assert_eq!(before.reduce(Action::SkipToTheEnd, 5), Err(ActionError::Undecided));
}

#[test]
fn the_animation_of_a_long_avalanche_speeds_up() {
    let start = Game::new(Rules::of(Seeds::STANDARD, Variant::Avalanche, Side::South));
    let played = start.clone().play(pit(1)).unwrap();
    let frames = Scene::of(&start).frames(&played);
    let is_drop = |it: &&Frame| matches!(it.scene.cue, Some(Event::Sow { .. }));
    let drops: Vec<u32> = frames.iter().filter(is_drop).map(|it| it.duration).collect();
    assert!(
        drops.is_sorted_by(|earlier, later| earlier >= later)
            && drops[drops.len() - 1] * 3 < drops[0]
    );
}

#[test]
fn moves_and_results_are_described_in_sentences() {
    let players = play::against_computer();
    let report = |literal, number| {
        play::report(&players, &position(literal).play_by(pit(number), Variant::Standard).unwrap())
    };
    assert_eq!(
        report("<6,18,24,1,0,0,0,0,2,0,0,0,0,3,0>", 1),
        "You played pit 1 and captured 4 seeds. You swept up the last 2 seeds."
    );
    assert_eq!(
        report("<6,20,20,1,0,0,0,0,2,1,1,1,1,0,1>", 1),
        "You played pit 1. No capture: the pit across was empty."
    );
    assert_eq!(play::turn_or_result(&players, &game(WON).position()), "You win 25–23.");
    assert_eq!(play::turn_or_result(&players, &game(LOST).position()), "Computer wins 26–22.");
    let avalanche =
        position("<6,0,0,1,0,0,0,1,2,1,0,0,0,0,0>").play_by(pit(5), Variant::Avalanche).unwrap();
    assert_eq!(
        play::report(&players, &avalanche),
        "You played pit 5 and stored 1 seed in 2 lifts."
    );
    let chain = Game::set_up(position("<6,0,0,1,1,0,0,2,1,1,1,1,1,1,1>"), Variant::Standard);
    let latest = |moves| play::latest(&players, &chain.clone().with_moves(moves).unwrap()).unwrap();
    assert_eq!(latest("656"), "You played pit 6 and earned a free turn.");
    assert_eq!(latest("6561"), "You played pit 1. That turn stored 3 seeds in 4 moves.");
    let names = Names::new("Ana", "Bo");
    let same_device_game = session(1, LOST).with_kind(same_device()).with_names(names);
    assert_eq!(words::record::row_title(&same_device_game), "Bo won 26–22 · Ana and Bo");
}

proptest! {
    #![proptest_config(proptest_config(24))]

    #[test]
    fn frames_end_on_the_position_after_the_move_and_never_put_two_seeds_in_one_place(
        game in any_finished_game(),
    ) {
        let mut scene = Scene::of(&game.until(0));
        for played in game.history() {
            for frame in scene.frames(&played) {
                let seeds = frame.scene.places();
                prop_assert!(seeds.iter().enumerate().all(|(index, seed)| !seeds[..index].contains(seed)));
                scene = frame.scene;
            }
            let drawn = Hole::all().map(|hole| scene.places().iter().filter(|it| it.hole == hole && !it.is_held).count() as u8);
            prop_assert_eq!(drawn.collect::<Vec<_>>(), played.after.holes());
            prop_assert_eq!((scene.counts, scene.cue), (played.after.holes(), None));
        }
        prop_assert_eq!(scene, Scene::of(&game));
    }
}

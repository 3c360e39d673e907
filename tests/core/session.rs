use mancala::{
    engine::level::Level,
    game::{
        narration::{self, Cast},
        scene::Scene,
        session::{Action, GameId, Opponent, Refusal, Session},
        settings::{Settings, Starter},
    },
    rules::{Event, Hole, IllegalMove, Side},
};
use proptest::prelude::*;

use crate::support::*;

fn undone(session: &Session) -> Result<String, Refusal> {
    session.reduce(Action::Undo, 0).map(|(next, _)| next.game.notation())
}

#[test]
fn a_move_gives_the_next_state_and_its_events() {
    let (next, events) = session(1, "").reduce(Action::Play(pit(3)), 0).unwrap();
    assert_eq!((next.game.notation().as_str(), next.revision), ("3", 1));
    assert_eq!((events.len(), events[4]), (5, Event::FreeTurn(Side::South)));
}

#[test]
fn illegal_actions_are_refused() {
    let refusal = |moves, action| session(1, moves).reduce(action, 0).unwrap_err();
    assert_eq!(refusal("3", Action::Play(pit(3))), IllegalMove::EmptyPit(pit(3)).into());
    assert_eq!(refusal("1", Action::Play(pit(2))), Refusal::OutOfTurn);
    assert_eq!(refusal("", Action::Answer((GameId(1), 0), pit(2))), Refusal::OutOfTurn);
    assert_eq!(refusal("1", Action::Answer((GameId(2), 0), pit(2))), Refusal::Stale);
    assert_eq!(refusal("1", Action::Answer((GameId(1), 1), pit(2))), Refusal::Stale);
    assert_eq!(refusal(WON, Action::Undo), IllegalMove::GameOver.into());
}

#[test]
fn master_is_called_unbeatable_only_where_it_made_all_its_own_moves() {
    let claims = |given: &str| {
        let session = Session::practice(GameId(1), &game(given), Side::North, Level::Master);
        narration::game_note(&session).contains("cannot be beaten")
    };
    assert!(claims(""));
    assert!(!claims("1"));
}

#[test]
fn undo_goes_back_to_the_players_last_decision() {
    assert_eq!(undone(&session(1, "3625")).unwrap(), "3");
    assert_eq!(undone(&session(1, "")), Err(Refusal::NothingToUndo));
    assert_eq!(
        undone(&Session { opponent: Opponent::Beside, ..session(1, "3625") }).unwrap(),
        "362"
    );
    let by_link = |moves| Session { opponent: Opponent::ByLink(Side::South), ..session(1, moves) };
    assert_eq!(undone(&by_link("36")).unwrap(), "3");
    assert_eq!(undone(&by_link("3625")), Err(Refusal::NothingToUndo));
    let practice = Session::practice(GameId(1), &game("3625"), Side::South, Level::Classic);
    assert_eq!(undone(&practice), Err(Refusal::NothingToUndo));
}

#[test]
fn practice_puts_the_player_south_and_never_counts() {
    let practice = Session::practice(GameId(1), &game("36"), Side::North, Level::Classic);
    assert!(practice.awaits_player());
    assert_eq!(Session { practice_from: Some(0), ..session(1, WON) }.counted_result(), None);
}

#[test]
fn taking_turns_alternates_only_after_a_game_was_begun() {
    let settings = Settings { starter: Starter::TakeTurns, ..Settings::default() };
    let first_after =
        |moves| settings.next_session(GameId(2), Some(&session(1, moves))).game.rules().first;
    assert_eq!([first_after(""), first_after(WON)], [Side::South, Side::North]);
}

#[test]
fn moves_and_results_are_put_in_words() {
    let cast = Cast::you_against(Side::South, "Computer");
    let report = |literal, number| {
        cast.report(&position(literal).play(pit(number), Default::default()).unwrap())
    };
    assert_eq!(
        report("<6,18,24,1,0,0,0,0,2,0,0,0,0,3,0>", 1),
        "You played pit 1 and captured 4 seeds. You swept up the last 2 seeds."
    );
    assert_eq!(
        report("<6,20,20,1,0,0,0,0,2,1,1,1,1,0,1>", 1),
        "You played pit 1. No capture: the pit across was empty."
    );
    assert_eq!(cast.standing(&game(WON).position()), "You win 25–23.");
    assert_eq!(cast.standing(&game(LOST).position()), "Computer wins 26–22.");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn frames_end_on_the_true_position_and_never_stack_seeds(game in any_finished_game()) {
        let mut scene = Scene::of(&game.until(0));
        for played in game.history() {
            for frame in scene.frames(&played) {
                let seeds = &frame.scene.seeds;
                prop_assert!(seeds.iter().enumerate().all(|(index, seed)| !seeds[..index].contains(seed)));
                scene = frame.scene;
            }
            let drawn = Hole::all().map(|hole| scene.seeds.iter().filter(|it| it.hole == hole).count() as u8);
            prop_assert_eq!(drawn.collect::<Vec<_>>(), played.after.holes());
            prop_assert_eq!((scene.counts, scene.cue), (played.after.holes(), None));
        }
        prop_assert_eq!(scene, Scene::of(&game));
    }
}

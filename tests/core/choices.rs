//! Starting a game from the player's choices, from the game before it, or from a typed board.

use std::collections::HashSet;

use mancala::{
    engine::{data::fair, levels::Level},
    game::{
        choices::{Choices, Starter},
        draft::{Draft, DraftError},
        head_start::HeadStart,
        house_rules::Deal,
        house_rules::HouseRules,
        id::GameId,
        play::Action,
        rung::Rung,
        session::{Help, Session},
    },
    record::{crowns::Shortfall, format::Saved},
    rules::{Seeds, Side, Variant},
    words::opponents::shortfall,
};

use crate::support::*;

/// A new game against the computer under these house rules.
fn start_with(house: HouseRules, id: u64) -> Session {
    Choices { house, ..Choices::default() }.start(GameId(id), Side::South)
}

#[test]
fn taking_turns_changes_the_starter_only_if_the_last_game_had_moves() {
    let choices = Choices { starter: Starter::TakeTurns, ..Choices::default() };
    let first_after =
        |moves| choices.start(GameId(2), session(1, moves).next_starter()).game().rules().first;
    assert_eq!([first_after(""), first_after(WON)], [Side::South, Side::North]);
}

#[test]
fn playing_again_uses_the_current_games_choices_instead_of_the_remembered_ones() {
    let remembered =
        Choices { level: Level::Master, starter: Starter::Opponent, ..Choices::default() };
    assert_eq!(remembered.like(&session(1, WON)), Choices::default());
}

#[test]
fn playing_again_after_practice_keeps_its_level() {
    let remembered = Choices { level: Level::Beginner, ..Choices::default() };
    let retry = Session::practice(GameId(1), &game("36"), Side::North, Level::Master).unwrap();
    let again = remembered.like(&retry);
    assert_eq!((again.level, again.starter), (Level::Master, Starter::You));
}

#[test]
fn stepping_up_to_master_makes_the_player_start_if_master_would_be_unbeatable() {
    let second = Choices { starter: Starter::Opponent, ..Choices::default() };
    let starter = |choices: &Choices, level| {
        let stepped = choices.clone().stepping_to(Rung { level, head_start: None });
        Starter::from(stepped.start_after_step(GameId(1), Side::South).game().rules().first)
    };
    assert_eq!(starter(&second, Level::Master), Starter::You);
    assert_eq!(starter(&second, Level::Expert), Starter::Opponent);
    let fair =
        Choices { house: HouseRules { deal: Deal::Fair, ..HouseRules::default() }, ..second };
    assert_eq!(starter(&fair, Level::Master), Starter::Opponent);
}

#[test]
fn a_random_or_fair_board_can_be_played_again() {
    for deal in [Deal::Random, Deal::Fair] {
        let first = start_with(HouseRules { deal, ..HouseRules::default() }, 1);
        let played = first.with_game(played_out(first.game().clone(), 1));
        assert_eq!(played.on_same_board(GameId(2)), Some(first.with_id(GameId(2))));
    }
    assert_eq!(session(1, WON).on_same_board(GameId(2)), None);
}

#[test]
fn a_win_without_a_crown_lists_every_condition_that_it_missed() {
    let won = session(1, WON);
    let advice = |session: Session| shortfall(&Shortfall::of(&session));
    let needs = |needs: &str| Some(format!("To earn a crown, win with {needs}."));
    assert_eq!(advice(won.clone()), None);
    assert_eq!(advice(won.with_help(HINT)), needs("no hint"));
    assert_eq!(advice(won.with_help(WARNING)), needs("capture warnings off"));
    assert_eq!(advice(won.with_help(Help { undo: true, ..HINT })), needs("no hint and no undo"));
    let practice = won.with_kind(practice_against(Level::Classic, 2)).with_help(HINT);
    assert_eq!(Shortfall::of(&practice), [Shortfall::Practice]);
    assert_eq!(advice(session(1, LOST).with_help(HINT)), None);

    let head_start = HeadStart::new(Side::South, 6);
    let house = HouseRules { head_start, seeds: Seeds::new(5).unwrap(), ..HouseRules::default() };
    let start = Choices { house, ..Choices::default() }.start(GameId(1), Side::South);
    let mut games = (0..).map(|random_seed| played_out(start.game().clone(), random_seed));
    let game = games.find(|it| it.position().lead(Side::South) > 0).unwrap();
    assert_eq!(advice(start.with_game(game)), needs("the standard rules and no head start"));
}

#[test]
fn a_game_with_no_moves_is_no_longer_untouched_once_help_has_been_used() {
    let fresh = session(1, "");
    assert!(fresh.is_untouched());
    let after = |session: &Session, action| session.reduce(action, 0).unwrap();
    let undone = after(&after(&fresh, Action::Play(pit(3))), Action::Undo);
    for helped in [after(&fresh, Action::TakeHint), after(&fresh, Action::TakeWarning), undone] {
        assert!(helped.game().pits().is_empty() && !helped.is_untouched());
        assert_eq!(Session::read(&helped.write()), Ok(helped));
    }
}

#[test]
fn stepping_up_to_master_overrides_the_starter_for_one_game_only() {
    let taking_turns = Choices { starter: Starter::TakeTurns, ..Choices::default() };
    let choices = taking_turns.stepping_to(Rung { level: Level::Master, head_start: None });
    let first_game = choices.start_after_step(GameId(1), Side::North);
    assert_eq!(first_game.game().rules().first, Side::South);
    assert_eq!(choices.like(&first_game).starter, Starter::TakeTurns);
}

#[test]
fn a_random_board_has_mirrored_rows_no_empty_pit_and_counts_as_a_real_game() {
    let house =
        HouseRules { deal: Deal::Random, variant: Variant::Avalanche, ..HouseRules::default() };
    let boards: HashSet<_> = (0..50)
        .map(|id| {
            let session = Session::read(&start_with(house, id).write()).unwrap();
            let start = session.game().start();
            let row = session.game().start().row(Side::South);
            assert!(
                row == start.row(Side::North) && !row.contains(&0) && start.seeds_in_play() == 48
            );
            assert_eq!((session.given_moves(), session.setup().house), (None, house));
            start
        })
        .collect();
    assert!(boards.len() > 45);
}

#[test]
fn a_fair_board_is_dealt_only_where_it_is_proven_and_favours_neither_starter() {
    let house = HouseRules { deal: Deal::Fair, ..HouseRules::default() };
    let second = Choices { house, starter: Starter::Opponent, ..Choices::default() };
    assert!(fair::starts().contains(&start_with(house, 1).game().start()));
    assert!(
        fair::starts().contains(&second.start(GameId(1), Side::South).game().start().mirrored())
    );
    assert_eq!(
        start_with(HouseRules { variant: Variant::NoCapture, ..house }, 1).setup().house.deal,
        Deal::Even
    );
}

#[test]
fn both_friends_get_the_same_rematch_with_the_first_move_swapped() {
    let [ours, theirs] =
        [Side::South, Side::North].map(|side| session(1, WON).with_kind(by_link(side)).rematch());
    assert_eq!((ours.id(), ours.game()), (theirs.id(), theirs.game()));
    assert!(ours.id() != GameId(1) && theirs.awaits_player() && ours.has_turn_to_send());
}

#[test]
fn a_draft_that_is_not_a_playable_position_reports_its_flaw() {
    let start = Draft::of(&game(""));
    assert_eq!(start.game(), Ok(game("")));
    assert_eq!(Draft { counts: [9; 14], ..start }.game(), Err(DraftError::TooManySeeds));
    assert_eq!(Draft { counts: [0; 14], ..start }.game(), Err(DraftError::GameOver));
}

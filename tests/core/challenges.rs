//! Challenges: finished games that are sent to a friend, who tries to beat the score.

use std::cmp::Ordering;

use fastrand::Rng;
use mancala::{
    engine::levels::{Level, stand_ins::StandIn},
    game::{
        challenge::Challenge,
        choices::{Choices, Starter},
        head_start::HeadStart,
        house_rules::{Deal, HouseRules},
        id::GameId,
        play::Action,
        session::Session,
        setup::Setup,
    },
    links::{BadLink, command::Command, link::Link},
    record::{
        crowns::{Shortfall, is_unbeatable},
        format::Saved,
        next_step::NextStep,
    },
    rules::{Game, Pit, Side, Variant},
    words::challenge::message,
};
use proptest::{prelude::*, sample::select};

use crate::support::*;

/// Finishes a game against a level that needs no search, with [`StandIn::Careful`] choosing the
/// player's moves. If `skips` is set, the player skips to the end as soon as that is allowed.
fn play_to_the_end(mut session: Session, skips: bool) -> Session {
    let mut rng = Rng::with_seed(3);
    while !session.is_over() {
        let action = if skips && session.can_skip_to_the_end() {
            Action::SkipToTheEnd
        } else if session.awaits_player() {
            Action::Play(StandIn::Careful.choose(session.game(), &mut rng).unwrap())
        } else {
            Action::ComputerPlays(session.state_id(), session.instant_reply().unwrap())
        };
        session = session.reduce(action, 1).unwrap();
    }
    session
}

/// An attempt in which the player has repeated this many of the challenge's moves.
fn attempt_repeating(challenge: &Challenge, moves: usize) -> Session {
    let mut attempt = Session::attempt(GameId(9), challenge);
    for &pit in &challenge.game.pits()[..moves] {
        let action = if attempt.awaits_player() {
            Action::Play(pit)
        } else {
            Action::ComputerPlays(attempt.state_id(), attempt.instant_reply().unwrap())
        };
        attempt = attempt.reduce(action, 1).unwrap();
    }
    attempt
}

fn win_over_beginner() -> Session {
    let choices = Choices { level: Level::Beginner, ..Choices::default() };
    play_to_the_end(choices.start(GameId(7), Side::South), false)
}

/// A valid challenge, made from a win over Beginner.
fn sample_challenge() -> Challenge {
    win_over_beginner().as_challenge().unwrap()
}

fn error_in_link(challenge: Challenge) -> Option<BadLink> {
    Link::parse(&Command::TakeChallenge(challenge).href()).err()
}

proptest! {
    #![proptest_config(proptest_config(100))]

    #[test]
    fn the_same_moves_get_the_same_replies_after_a_challenge_is_sent_and_reloaded(
        level in select(&Level::ALL[..4]),
        variant in any_variant(),
        deal in select(Deal::ALL),
        starter in select(Starter::ALL),
        (side, size) in (select(Side::ALL), 0..=6u8),
        (id, skips) in any::<(u64, bool)>(),
    ) {
        let head_start = HeadStart::new(side, size);
        let house = HouseRules { variant, deal, head_start, ..HouseRules::default() };
        let chosen = Choices { level, starter, house, ..Choices::default() };
        let result = play_to_the_end(chosen.start(GameId(id), Side::South), skips);
        let challenge = result.as_challenge().unwrap();
        let link = Command::TakeChallenge(challenge.clone());
        prop_assert_eq!(Link::parse(&format!("{}.", link.href())), Ok(link.into()));

        let attempt = Session::read(&Session::attempt(GameId(!id), &challenge).write()).unwrap();
        let attempt = play_to_the_end(attempt, skips);
        prop_assert_eq!(attempt.game(), result.game());
        prop_assert_eq!(attempt.counted_outcome(), result.counted_outcome());
        prop_assert_eq!(attempt.as_challenge(), Some(challenge));
    }
}

#[test]
fn a_link_that_is_truncated_anywhere_is_rejected() {
    let link = Command::TakeChallenge(sample_challenge()).href();
    for length in "#/challenge".len()..link.len() {
        assert_eq!(Link::parse(&link[..length]), Err(BadLink::CutOff), "{length}");
    }
}

#[test]
fn a_link_whose_board_or_skip_breaks_the_rules_is_rejected() {
    assert_eq!(error_in_link(sample_challenge()), None);
    let unfair_game = Game::set_up(position("<6,46,0,0,0,0,0,0,1,0,0,0,0,0,1>"), Variant::Standard);
    let unfair_game = unfair_game.then(&[pit(6)]);
    let setup_with = |deal| Setup {
        house: HouseRules { deal, ..sample_challenge().setup.house },
        ..sample_challenge().setup
    };
    let forgeries = [
        Challenge { setup: setup_with(Deal::Fair), ..sample_challenge() },
        Challenge { game: game(WON), skipped_from: Some(0), ..sample_challenge() },
        Challenge { game: game(WON), skipped_from: Some(WON.len()), ..sample_challenge() },
        Challenge { game: unfair_game.clone(), ..sample_challenge() },
        Challenge { game: unfair_game, setup: setup_with(Deal::Random), ..sample_challenge() },
    ];
    for forged in forgeries {
        assert_eq!(error_in_link(forged.clone()), Some(BadLink::NeverPlayed), "{forged:?}");
    }
}

#[test]
fn the_computer_repeats_the_links_replies_even_if_its_level_now_plays_others() {
    for &level in Level::ALL {
        let challenge = Challenge { game: game(WON), level, ..sample_challenge() };
        assert_eq!(error_in_link(challenge.clone()), None);
        let attempt = attempt_repeating(&challenge, WON.len());
        assert_eq!(attempt.game(), &game(WON), "{level}");
        assert_eq!(Shortfall::of(&attempt), [Shortfall::Challenge]);
    }
}

#[test]
fn the_computer_chooses_its_own_moves_once_the_friend_deviates_from_the_sender() {
    let reply = |level, first: Pit| {
        let attempt =
            attempt_repeating(&Challenge { game: game(WON), level, ..sample_challenge() }, 0);
        attempt.reduce(Action::Play(first), 1).unwrap().instant_reply()
    };
    assert_eq!(reply(Level::Master, pit(2)), Some(pit(5)));
    // `None` means that the worker must search for the reply.
    assert_eq!(reply(Level::Master, pit(1)), None);
    assert_eq!(reply(Level::Classic, pit(1)), Level::Classic.instant_move(&game("1"), 7));
}

#[test]
fn a_friend_who_skips_where_the_sender_did_gets_the_senders_ending() {
    let skipped = play_to_the_end(Choices::default().start(GameId(7), Side::South), true);
    let skipped_from = skipped.skipped_from().unwrap();
    let other_ending = played_out(skipped.without_skipped_moves(), 1);
    assert_ne!(&other_ending, skipped.game());
    let challenge = Challenge { game: other_ending, ..skipped.as_challenge().unwrap() };
    let attempt =
        attempt_repeating(&challenge, skipped_from).reduce(Action::SkipToTheEnd, 1).unwrap();
    assert_eq!(attempt.game(), &challenge.game);
}

#[test]
fn master_is_not_called_unbeatable_in_a_challenge_because_the_link_chooses_its_moves() {
    let choices =
        Choices { level: Level::Master, starter: Starter::Opponent, ..Choices::default() };
    let ordinary = choices.start(GameId(1), Side::South);
    let challenge = ordinary.with_game(game(LOST).mirrored()).as_challenge().unwrap();
    assert!(is_unbeatable(&ordinary) && !is_unbeatable(&attempt_repeating(&challenge, 0)));
}

#[test]
fn links_from_release_3_still_open_and_replay() {
    for query in [
        "level=gentle&id=b2d0978d0dd1c&moves=6151641652646564356565646465",
        "level=beginner&id=317fc44a20a5&moves=6215364565646654465",
        "level=apprentice&id=a06f7343ca017&board=random&position=6,2,0,6,4,4,6,1,2,6,4,4,6,1,2\
         &moves=63515266553646461564652334456",
        "level=classic&id=e79567a7bbefd&moves=6215364465246564355661",
        "level=strong&id=d58773eb986a2&moves=6255166456563465652316542645536",
        "level=expert&id=fe0e87358b295&moves=62551364546524356655432",
        "level=master&id=53a10b2ef05ac&moves=62551464536543566256455646",
    ] {
        let link = Link::parse(&format!("#/challenge?{query}"));
        let Ok(Link::Command(Command::TakeChallenge(sent))) = link else { panic!("{query}") };
        assert_eq!(attempt_repeating(&sent, sent.game.pits().len()).game(), &sent.game, "{query}");
    }
}

#[test]
fn repeating_the_senders_win_earns_no_crown_and_does_not_beat_the_challenge() {
    let attempt = play_to_the_end(Session::attempt(GameId(9), &sample_challenge()), false);
    assert_eq!(Shortfall::of(&attempt), [Shortfall::Challenge]);
    assert_eq!(sample_challenge().compare(attempt.game()), Ordering::Equal);
    assert_eq!(NextStep::after(&attempt, &Default::default()), NextStep::SameChallenge);
    assert_eq!(
        attempt.on_same_board(GameId(10)),
        Some(Session::attempt(GameId(10), &sample_challenge()))
    );
}

#[test]
fn practice_cannot_be_sent_as_a_challenge_and_a_substitute_level_cancels_one() {
    let practice = win_over_beginner().with_kind(practice_against(Level::Beginner, 2));
    assert_eq!(practice.as_challenge(), None);
    let taken_over =
        attempt_repeating(&sample_challenge(), 0).reduce(Action::Substitute(Level::Classic), 1);
    assert_eq!(taken_over.unwrap().challenge(), None);
    let half_copied = attempt_repeating(&sample_challenge(), 10)
        .reduce(Action::Substitute(Level::Classic), 1)
        .unwrap();
    assert_eq!(half_copied.given_moves(), Some(10), "copied moves must not earn a crown");
}

#[test]
fn a_win_has_a_message_with_its_score_and_a_loss_has_none() {
    let message_for = |moves| {
        message(&Challenge { game: game(moves), level: Level::Classic, ..sample_challenge() })
    };
    assert_eq!(message_for(WON).unwrap(), "I beat Classic 25–23. Can you do better?");
    assert_eq!(message_for(LOST), None);
}

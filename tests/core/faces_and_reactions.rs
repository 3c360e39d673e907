//! The faces that friends see, and the reactions of a live game.

use mancala::{
    game::{
        face::Face,
        house_rules::HouseRules,
        id::GameId,
        merge::{Source, merge},
        play::Action,
    },
    relay::{
        messenger::TurnReceipt,
        reaction::{Allowance, INTERVAL, MOST_PER_GAME, Reaction, Refusal, Said},
    },
    rules::Side,
};

use crate::{friends::*, support::*};

#[test]
fn faces_that_are_changed_at_the_same_time_both_arrive_and_leave_the_names_alone() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    assert!(ana.act(Action::ChangeFace(Face::Robot)) && ana.act(Action::ChangeFace(Face::Cat)));
    assert!(bo.act(Action::ChangeFace(Face::Frog)));
    exchange(&mut ana, &mut bo);
    for friend in [&mut ana, &mut bo] {
        let names = friend.game().names().clone();
        assert_eq!(
            Side::ALL.iter().map(|&it| names.face(it)).collect::<Vec<_>>(),
            [Face::Cat, Face::Frog]
        );
        assert_eq!(names.of(Side::South), "Ana");
    }
}

#[test]
fn a_turn_link_brings_the_friends_face_and_leaves_the_players_own() {
    let with_face = |side, moves, face| {
        session(7, moves).with_kind(by_link(side)).reduce(Action::ChangeFace(face), 0).unwrap()
    };
    let sent = read_turn(&turn_link(with_face(Side::South, "1", Face::Lion).for_friend()));
    let merged = merge(&with_face(Side::North, "", Face::Bear), &sent, Source::Link, 0).unwrap();
    assert_eq!(
        [Side::South, Side::North].map(|it| merged.names().face(it)),
        [Face::Lion, Face::Bear]
    );
}

#[test]
fn a_reaction_is_read_as_it_was_written_and_is_no_part_of_the_game() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    for &reaction in Reaction::ALL {
        let said = Said { side: Side::North, reaction };
        assert_eq!(Said::read(&said.write()), Some(said));
        assert!(ana.receive(&said.write()).is_none());
    }
    assert_eq!(ana.post(TurnReceipt::Wait), None);
    for other in [&bo.link(), "react north <b>hi</b>", "react good-game", ""] {
        assert_eq!(Said::read(other), None, "{other}");
    }
}

#[test]
fn reactions_are_limited_in_rate_and_in_each_game() {
    let mut allowance = Allowance::default();
    for time in (0..).step_by(INTERVAL as usize).take(MOST_PER_GAME - 1) {
        assert_eq!(allowance.spend(GameId(1), time), Ok(()));
        assert_eq!(allowance.spend(GameId(1), time + INTERVAL - 1), Err(Refusal::TooSoon));
    }
    assert_eq!(allowance.spend(GameId(1), NOW), Ok(()));
    assert_eq!(allowance.spend(GameId(1), 2 * NOW), Err(Refusal::UsedUp));
    assert_eq!(allowance.spend(GameId(2), 2 * NOW), Ok(()));
}

#[test]
fn a_burst_of_reactions_shows_only_its_first() {
    let mut allowance = Allowance::default();
    let shown = [0, 100, 200, INTERVAL - 1_000].map(|time| allowance.admit(GameId(1), time));
    assert_eq!(shown, [true, false, false, true]);
}

//! Live games: what a message can and cannot change, when one is sent, and rematches.

use mancala::{
    game::{
        head_start::HeadStart,
        house_rules::Deal,
        house_rules::HouseRules,
        kind::Transport,
        live::series::{Rematch, Series},
        merge::Source,
        names::Names,
        outcome::Outcome,
        play::Action,
        session::EndReason,
    },
    links::{
        BadLink,
        link::Link,
        route::{Replay, Route},
    },
    record::{
        deletion,
        finished::history,
        live,
        ongoing::{self, Arrival},
    },
    relay::{
        ntfy::{self, Envelope},
        status::{Connection, PostError, RelayStatus},
    },
    rules::{BySide, Side},
};

use crate::{friends::*, support::*};

const DAY: u64 = 86_400_000;

/// Ana, who is South, and her guest Bo, after their first exchange of messages.
fn connected_pair(house: HouseRules) -> [Friend; 2] {
    let [mut ana, mut bo] = Friend::pair(house);
    exchange(&mut ana, &mut bo);
    [ana, bo]
}

/// Ana and Bo, after Bo has resigned their first game.
fn pair_after_resignation(house: HouseRules) -> [Friend; 2] {
    let [mut ana, mut bo] = connected_pair(house);
    assert!(bo.act(Action::Resign));
    exchange(&mut ana, &mut bo);
    [ana, bo]
}

#[test]
fn a_game_takes_one_message_per_turn_and_ends_in_both_histories_without_its_key() {
    let [mut ana, mut bo] = Friend::pair(HouseRules::default());
    assert!(ana.game().awaits_guest());
    assert_eq!(exchange(&mut ana, &mut bo), 2);
    assert!(!ana.game().awaits_guest());
    for played in game(WON).history() {
        let mover = if played.side == Side::South { &mut ana } else { &mut bo };
        assert!(mover.act(Action::Play(played.pit)));
        assert!(!mover.act(Action::Undo));
        assert_eq!(exchange(&mut ana, &mut bo), usize::from(!played.goes_again()));
    }
    for (mut friend, outcome) in [(ana, Outcome::Win), (bo, Outcome::Loss)] {
        let [entry] = &history(&mut friend.archive)[..] else { panic!("not one game") };
        assert_eq!((entry.session.game(), entry.session.outcome()), (&game(WON), Some(outcome)));
        let replay = Route::Replay(Replay::of(&friend.game(), true)).href();
        assert!(!(replay + &backup_of(&mut friend.archive)).contains(&channel(1).topic()));
    }
}

#[test]
fn a_message_that_acts_on_the_players_behalf_is_a_conflict_and_changes_nothing() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    ana.play("1");
    exchange(&mut ana, &mut bo);
    let honest = bo.game().for_friend();
    let series = Series { round: 1, ..honest.series().unwrap().clone() };
    let later_round = honest.clone().with_transport(Transport::Live(Box::new(series)));
    for forged in [
        honest.with_game(game("112")),
        honest.with_game(game("2")),
        honest.clone().ended_by(EndReason::Resigned(Side::South)).unwrap(),
        later_round,
    ] {
        let before = ana.game();
        ana.messenger.reset();
        assert!(!ana.receive(&turn_link(forged.clone())), "{forged:?}");
        assert_eq!(
            (ana.game(), ana.conflict().as_ref().map(|it| it.game())),
            (before, Some(forged.game()))
        );
    }
}

#[test]
fn invalid_messages_and_messages_from_other_games_change_nothing() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    ana.play("1");
    let real = ana.link();
    let elsewhere = ana.game().copy_to_send().with_transport(live_on(channel(2)));
    let before = bo.storage.items.borrow().clone();
    let cut = (0..real.len()).map(|length| real[..length].to_owned());
    for junk in
        cut.chain([turn_link(elsewhere), real.replace("moves=1", "moves=2"), "1".repeat(9000)])
    {
        assert!(!bo.receive(&junk), "{junk}");
    }
    assert_eq!((&*bo.storage.clone().items.borrow(), bo.conflict()), (&before, None));
    assert!(bo.receive(&real) && !bo.receive(&real));
}

#[test]
fn a_link_with_an_altered_key_is_rejected() {
    let link = turn_link(invitation(HouseRules::default()).copy_to_send());
    assert_eq!(Link::parse(&link.replace("0101&", "0102&")), Err(BadLink::Changed));
}

#[test]
fn a_message_can_fill_in_a_name_but_cannot_change_one() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    let nameless = bo.link();
    bo.act(Action::Rename(Names::new("Ana", "<b>Bo")));
    exchange(&mut ana, &mut bo);
    ana.receive(&nameless);
    ana.receive(&turn_link(bo.game().copy_to_send().with_names(Names::new("x", "y"))));
    assert_eq!(ana.game().names(), &Names::new("Ana", "<b>Bo"));
}

#[test]
fn a_resignation_sent_at_the_same_time_as_a_turn_gives_both_players_the_same_ending() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    ana.play("36");
    assert!(bo.act(Action::Resign));
    exchange(&mut ana, &mut bo);
    for (mut friend, outcome) in [(ana, Outcome::Win), (bo, Outcome::Loss)] {
        let entry = history(&mut friend.archive).remove(0).session;
        assert_eq!((entry.outcome(), entry.game()), (Some(outcome), &game("")));
    }
}

#[test]
fn friends_who_both_resign_stop_correcting_each_other_and_can_play_again() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    assert!(ana.act(Action::Resign) && bo.act(Action::Resign));
    exchange(&mut ana, &mut bo);
    assert!(
        ana.act(Action::OfferRematch(Rematch::NewBoard))
            && bo.act(Action::OfferRematch(Rematch::NewBoard))
    );
    exchange(&mut ana, &mut bo);
    assert_eq!((ana.game().round(), ana.game().id()), (1, bo.game().id()));
}

#[test]
fn a_rematch_needs_both_offers_swaps_the_first_move_and_keeps_the_score() {
    let head_start = HeadStart::new(Side::North, 2);
    for (board, is_same) in [(Rematch::NewBoard, false), (Rematch::SameBoard, true)] {
        let [mut ana, mut bo] = pair_after_resignation(HouseRules {
            deal: Deal::Random,
            head_start,
            ..HouseRules::default()
        });
        let first = ana.game();
        bo.act(Action::OfferRematch(board));
        exchange(&mut ana, &mut bo);
        assert_eq!((ana.game().id(), ana.game().is_friend_waiting()), (first.id(), true));
        // If the two offers differ, the offer of the same board wins.
        ana.act(Action::OfferRematch(Rematch::NewBoard));
        exchange(&mut ana, &mut bo);

        let next = bo.game();
        assert_eq!((next.game(), next.awaits_player()), (ana.game().game(), true));
        assert_eq!(next.game().start().holes() == first.game().start().holes(), is_same);
        assert_eq!(
            (next.earlier_score(), next.head_start()),
            (BySide { south: 1, north: 0 }, head_start)
        );
    }
}

#[test]
fn the_invitation_leads_to_the_latest_game_even_if_the_first_is_deleted() {
    let [mut ana, mut bo] = pair_after_resignation(HouseRules::default());
    ana.act(Action::OfferRematch(Rematch::NewBoard));
    bo.act(Action::OfferRematch(Rematch::NewBoard));
    exchange(&mut ana, &mut bo);
    let first = history(&mut bo.archive).remove(0).session;
    deletion::delete_game(&mut bo.archive, &first);
    let sent = invitation(HouseRules::default()).copy_to_send();
    assert!(!ongoing::is_deleted(&mut bo.archive, &sent));
    assert_eq!(ongoing::receive(&mut bo.archive, sent, Source::Link, NOW).0.round(), 1);
}

#[test]
fn a_live_game_and_its_rematch_can_be_played_by_links_without_the_relay() {
    let [mut ana, mut bo] = Friend::pair(HouseRules::default());
    ana.play("36");
    assert_eq!(bo.open(&ana.link()), Arrival::Update);
    bo.act(Action::Resign);
    bo.act(Action::OfferRematch(Rematch::NewBoard));
    ana.open(&bo.link());
    ana.act(Action::OfferRematch(Rematch::NewBoard));
    bo.open(&ana.link());
    assert_eq!((bo.game().round(), bo.game().awaits_player()), (1, true));
    assert_eq!([history(&mut ana.archive).len(), history(&mut bo.archive).len()], [1, 1]);
}

#[test]
fn a_message_is_posted_again_only_if_the_relay_or_the_friend_lacks_it() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    ana.play("1");
    let turn = ana.post().unwrap();
    ana.messenger.reset();
    ana.receive(&turn);
    assert_eq!(ana.post(), None);
    // The friend reconnects after the message has expired, and so sends a game without that turn.
    ana.receive(&bo.link());
    assert_eq!(ana.post().as_ref(), Some(&turn));
    ana.messenger.reset();
    assert_eq!(ana.post(), Some(turn));
}

#[test]
fn a_new_browser_reports_the_earlier_moves_as_a_conflict_once_and_can_adopt_them() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    let mut relay = Vec::new();
    for (is_ana, pits) in [(true, "1"), (false, "1"), (true, "26")] {
        if is_ana {
            ana.play(pits)
        } else {
            bo.play(pits)
        }
        relay.push(if is_ana { ana.link() } else { bo.link() });
        exchange(&mut ana, &mut bo);
    }
    let mut new_browser =
        Friend::from_link(&turn_link(invitation(HouseRules::default()).copy_to_send()));
    relay.push(new_browser.link());
    for text in &relay {
        new_browser.receive(text);
    }
    let conflict = new_browser.conflict().unwrap();
    new_browser.messenger.decline(conflict.clone());
    new_browser.messenger.reset();
    new_browser.receive(&relay[2]);
    assert_eq!(new_browser.conflict(), None);
    new_browser.adopt(&conflict);
    assert_eq!(
        (new_browser.game().game(), new_browser.game().near_side()),
        (bo.game().game(), Side::North)
    );
}

#[test]
fn a_backup_carries_a_live_game_to_another_browser_and_back() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    let mut phone = Friend::in_new_tab(&Storage::default());
    restore(&mut phone.archive, &backup_of(&mut ana.archive));
    phone.play("1");
    exchange(&mut phone, &mut bo);
    assert_eq!(restore(&mut ana.archive, &backup_of(&mut phone.archive)).resumed, 1);
    assert_eq!([ana.game().game(), bo.game().game()], [&game("1"); 2]);
    phone.act(Action::Resign);
    restore(&mut ana.archive, &backup_of(&mut phone.archive));
    assert!(ana.game().is_over());
}

#[test]
fn the_channel_of_an_old_or_deleted_game_is_not_followed() {
    let followed = |friend: &mut Friend, now| {
        live::channels_to_follow(&ongoing::remote_games(&mut friend.archive), None, now).len()
    };
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    assert_eq!([NOW + DAY, NOW + 8 * DAY].map(|now| followed(&mut ana, now)), [1, 0]);
    assert_eq!(
        live::channels_to_follow(&[ana.game()], Some(channel(1)), NOW + 8 * DAY),
        [channel(1)]
    );
    deletion::erase_record(&mut ana.archive);
    assert_eq!(followed(&mut ana, NOW), 0);

    bo.act(Action::Resign);
    assert_eq!(followed(&mut bo, NOW + DAY), 1, "the result has not been posted yet");
    bo.post();
    assert_eq!([NOW, NOW + DAY].map(|now| followed(&mut bo, now)), [1, 0]);
    live::forget_old(&mut bo.archive, NOW + 8 * DAY);
    assert_eq!((live::all(&mut bo.archive).len(), history(&mut bo.archive).len()), (0, 1));
}

#[test]
fn the_link_is_offered_only_while_the_friend_needs_it() {
    let status_and_link_offer = |friend: &mut Friend, connection, post_error| {
        let status = RelayStatus::of(&friend.game(), connection, post_error);
        (status, status.offers_link(&friend.game()))
    };
    let [mut ana, mut bo] = Friend::pair(HouseRules::default());
    assert_eq!(
        status_and_link_offer(&mut ana, Connection::Connected, None),
        (RelayStatus::WaitingForFriend, false)
    );
    exchange(&mut ana, &mut bo);
    assert_eq!(
        status_and_link_offer(&mut ana, Connection::Offline, None),
        (RelayStatus::Reconnecting, false)
    );
    ana.play("1");
    assert_eq!(
        status_and_link_offer(&mut ana, Connection::Connected, None),
        (RelayStatus::Fine, false)
    );
    let limit = ntfy::post_error(r#"{"code":42908,"http":429}"#);
    assert_eq!(
        status_and_link_offer(&mut ana, Connection::Connected, Some(limit)),
        (RelayStatus::NotSent(PostError::DailyLimit), true)
    );
    ana.post();
    assert_eq!(
        status_and_link_offer(&mut ana, Connection::Offline, None),
        (RelayStatus::Reconnecting, true)
    );
}

#[test]
fn a_relay_event_is_rejected_if_it_is_oversized_malformed_or_for_another_topic() {
    let read = |topic: u8, message: &str| {
        let event = serde_json::json!({ "topic": channel(topic).topic(), "message": message });
        Envelope::read(&event.to_string(), &[channel(1)])
    };
    let envelope = |length| Envelope { nonce: [3; 12], ciphertext: vec![4; length] };
    assert_eq!(read(1, &envelope(99).write()), Some((channel(1), envelope(99))));
    for (topic, message) in
        [(2, &*envelope(99).write()), (1, &envelope(9000).write()), (1, "AAAA"), (1, "é")]
    {
        assert_eq!(read(topic, message), None);
    }
}

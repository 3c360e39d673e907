//! Live games: when a message is sent, when it counts as seen, and what the page says about it.

use mancala::{
    game::{
        house_rules::HouseRules,
        outcome::Outcome,
        play::Action,
        time::{DAY, HOUR, MINUTE},
    },
    links::route::{Replay, Route},
    record::{live, ongoing},
    relay::{
        messenger::TurnReceipt::{Send, Wait},
        ntfy::{self, Envelope, Event},
        status::{Connection, PostError, RelayStatus},
    },
    rules::Side,
};

use crate::{friends::*, support::*};

fn follows(friend: &mut Friend) -> bool {
    let games = ongoing::remote_games(&mut friend.archive);
    !live::channels_to_follow(&games, None, friend.now).is_empty()
}

/// The status, and whether the link is offered.
fn status(
    friend: &mut Friend,
    connection: Connection,
    error: Option<PostError>,
) -> (RelayStatus, bool) {
    let status = RelayStatus::of(&friend.game(), connection, error, friend.now);
    (status, status.offers_link(&friend.game()))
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
        let receipts = usize::from(played.after.is_over());
        assert_eq!(exchange(&mut ana, &mut bo), usize::from(!played.goes_again()) + receipts);
    }
    for (mut friend, outcome) in [(ana, Outcome::Win), (bo, Outcome::Loss)] {
        let [result] = &friend.results()[..] else { panic!("not one game") };
        assert_eq!((result.game(), result.outcome()), (&game(WON), Some(outcome)));
        assert!(friend.game().local().is_seen);
        let replay = Route::Replay(Replay::of(&friend.game(), true)).href();
        assert!(!(replay + &backup_of(&mut friend.archive)).contains(&channel(1).topic()));
    }
}

#[test]
fn a_turn_is_sent_and_then_seen_and_a_receipt_gets_no_reply() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    ana.play("1");
    assert_eq!(status(&mut ana, Connection::Connected, None).0, RelayStatus::Sending);
    let turn = ana.post(Wait).unwrap();
    ana.receive(&turn);
    let own_address = turn_link(ana.game());
    ana.open(&own_address);
    assert_eq!(status(&mut ana, Connection::Connected, None).0, RelayStatus::Sent);

    bo.receive(&turn);
    assert_eq!(bo.post(Wait), None);
    ana.now += HOUR;
    ana.receive(&bo.post(Send).unwrap());
    assert_eq!(status(&mut ana, Connection::Connected, None).0, RelayStatus::Seen);
    assert_eq!(ana.game().local().last_heard.north, Some(NOW + HOUR));
    assert_eq!([ana.post(Send), bo.post(Send)], [None, None]);
}

#[test]
fn an_unseen_resignation_is_sent_on_every_visit_for_a_month() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    ana.act(Action::Resign);
    let resignation = ana.post(Wait).unwrap();
    ana.now += MINUTE;
    ana.connect(&[&resignation]);
    assert_eq!(ana.post(Send), None, "the relay has only just taken it");
    ana.now += HOUR;
    ana.connect(&[&resignation]);
    assert_eq!([ana.post(Send), ana.post(Send)], [Some(resignation.clone()), None]);
    ana.now += 7 * HOUR;
    assert_eq!(ana.post(Wait).as_ref(), Some(&resignation), "the page has stayed open");
    for day in 1..=30 {
        ana.now = NOW + day * DAY;
        ana.connect(&[]);
        assert!(follows(&mut ana) && ana.post(Send).is_some());
    }
    ana.now += 2 * DAY;
    assert!(!follows(&mut ana));

    bo.connect(&[&resignation]);
    ana.receive(&bo.post(Wait).unwrap());
    ana.connect(&[]);
    assert_eq!(ana.post(Send), None);
}

#[test]
fn a_page_that_opens_the_game_asks_for_what_the_relay_has_forgotten() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    ana.receive(&bo.link());
    bo.receive(&ana.post(Send).unwrap());
    ana.play("1");
    ana.post(Wait).unwrap();
    bo.messenger.on_screen = Some(channel(1));
    bo.connect(&[]);
    assert!(bo.game().local().is_seen);
    exchange(&mut ana, &mut bo);
    assert_eq!(bo.game().game(), &game("1"));
}

#[test]
fn an_old_or_deleted_game_is_not_followed_and_its_key_is_forgotten() {
    let [mut ana, mut bo] = pair_after_resignation(HouseRules::default());
    let later = NOW + 32 * DAY;
    assert_eq!(live::channels_to_follow(&[ana.game()], Some(channel(1)), later), [channel(1)]);
    for friend in [&mut ana, &mut bo] {
        live::forget_old(&mut friend.archive, later);
    }
    assert_eq!((live::all(&mut bo.archive).len(), bo.results().len()), (0, 1));
    assert!(follows(&mut ana), "Ana has not looked at the result yet");
    erase_record(&mut ana.archive);
    assert!(!follows(&mut ana));
}

#[test]
fn the_link_is_offered_only_while_the_friend_needs_it() {
    use Connection::{Connected, Offline};
    let [mut ana, mut bo] = Friend::pair(HouseRules::default());
    assert_eq!(status(&mut ana, Connected, None), (RelayStatus::WaitingForFriend, false));
    let (refused, _) = status(&mut ana, Connected, Some(PostError::Delayed));
    assert_eq!(refused.connection(Connected), Offline);
    exchange(&mut ana, &mut bo);
    assert_eq!(status(&mut ana, Offline, None), (RelayStatus::Reconnecting, false));
    ana.play("1");
    let limit = ntfy::post_error(r#"{"code":42908,"http":429}"#);
    assert_eq!(
        status(&mut ana, Connected, Some(limit)),
        (RelayStatus::NotSent(PostError::DailyLimit), true)
    );
    ana.post(Wait);
    assert_eq!(status(&mut ana, Offline, None), (RelayStatus::Reconnecting, true));
    ana.now += 11 * HOUR;
    assert!(ana.post(Wait).is_some());
    assert_eq!(status(&mut ana, Connected, None), (RelayStatus::Sent, false));
    ana.now += 2 * HOUR;
    assert_eq!(status(&mut ana, Connected, None), (RelayStatus::Overdue, true));

    bo.open(&ana.link());
    ana.open(&bo.link());
    assert_eq!(status(&mut ana, Connected, None), (RelayStatus::Seen, false));
}

#[test]
fn a_relay_event_is_rejected_if_it_is_oversized_malformed_or_for_another_topic() {
    let read = |topic: u8, message: &str| {
        let event = serde_json::json!({ "topic": channel(topic).topic(), "message": message });
        Event::read(&event.to_string()).envelope(&[channel(1)])
    };
    let envelope = |length| Envelope { nonce: [3; 12], ciphertext: vec![4; length] };
    assert_eq!(read(1, &envelope(99).write()), Some((channel(1), envelope(99))));
    for (topic, message) in
        [(2, &*envelope(99).write()), (1, &envelope(9000).write()), (1, "AAAA"), (1, "é")]
    {
        assert_eq!(read(topic, message), None);
    }
}

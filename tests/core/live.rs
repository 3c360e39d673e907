//! What the letters of a live game can do, and what they cannot.

use mancala::{
    game::{
        head_start::HeadStart,
        house::House,
        identity::Names,
        live::{Live, Rematch},
        outcome::Outcome,
        session::{Action, Deal, Session},
    },
    links::{
        BadLink,
        route::{Replay, Route},
    },
    record::{
        deletion,
        finished::history,
        live,
        ongoing::{self, Arrival},
    },
    relay::{
        standing::{Connection, Holdup, Standing},
        wire::{self, Envelope},
    },
    rules::{BySide, Side},
};

use crate::{friends::*, support::*};

const DAY: u64 = 86_400_000;

fn met(house: House) -> [Friend; 2] {
    let [mut ana, mut bo] = Friend::pair(house);
    exchange(&mut ana, &mut bo);
    [ana, bo]
}

fn resigned(house: House) -> [Friend; 2] {
    let [mut ana, mut bo] = met(house);
    assert!(bo.act(Action::Resign));
    exchange(&mut ana, &mut bo);
    [ana, bo]
}

fn link(session: Session) -> String {
    Route::Turn(session).link()
}

#[test]
fn a_whole_game_takes_a_letter_a_turn_and_ends_in_both_histories_without_its_key() {
    let [mut ana, mut bo] = Friend::pair(House::default());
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
        assert_eq!((&entry.session.game, entry.session.outcome()), (&game(WON), Some(outcome)));
        let replay = Route::Replay(Replay::of(&friend.game(), true)).link();
        assert!(!(replay + &backup_of(&mut friend.archive)).contains(&channel(1).topic()));
    }
}

#[test]
fn a_letter_decides_nothing_for_the_player_unless_they_agree() {
    let [mut ana, mut bo] = met(House::default());
    ana.play("1");
    exchange(&mut ana, &mut bo);
    let honest = bo.game().for_friend();
    let mut later_round = honest.clone();
    later_round.live.as_mut().unwrap().round = 1;
    for forged in [
        Session { game: game("112"), ..honest.clone() },
        Session { game: game("2"), ..honest.clone() },
        Session { resigned: Some(Side::South), ..honest.clone() },
        later_round,
    ] {
        let before = ana.game();
        ana.post_office.reopen();
        assert!(!ana.hear(&link(forged.clone())), "{forged:?}");
        assert_eq!((ana.game(), ana.rival().map(|it| it.game)), (before, Some(forged.game)));
    }
}

#[test]
fn junk_and_other_games_change_nothing() {
    let [mut ana, mut bo] = met(House::default());
    ana.play("1");
    let real = ana.link();
    let elsewhere = Session { live: Some(Box::new(Live::new(channel(2)))), ..ana.game().letter() };
    let before = bo.storage.items.borrow().clone();
    let cut = (0..real.len()).map(|length| real[..length].to_owned());
    for junk in cut.chain([link(elsewhere), real.replace("moves=1", "moves=2"), "1".repeat(9000)]) {
        assert!(!bo.hear(&junk), "{junk}");
    }
    assert_eq!((&*bo.storage.clone().items.borrow(), bo.rival()), (&before, None));
    assert!(bo.hear(&real) && !bo.hear(&real));
}

#[test]
fn a_link_with_a_wrong_key_is_refused() {
    let link = link(invitation(House::default()).letter());
    assert_eq!(Route::read(&link.replace("0101&", "0102&")), Route::Broken(BadLink::Changed));
}

#[test]
fn a_name_is_given_once() {
    let [mut ana, mut bo] = met(House::default());
    let nameless = bo.link();
    bo.act(Action::Rename(Names::new("Ana", "<b>Bo")));
    exchange(&mut ana, &mut bo);
    ana.hear(&nameless);
    ana.hear(&link(Session { names: Names::new("x", "y"), ..bo.game().letter() }));
    assert_eq!(ana.game().names, Names::new("Ana", "<b>Bo"));
}

#[test]
fn a_resignation_that_crosses_a_turn_ends_both_games_alike() {
    let [mut ana, mut bo] = met(House::default());
    ana.play("36");
    assert!(bo.act(Action::Resign));
    exchange(&mut ana, &mut bo);
    for (mut friend, outcome) in [(ana, Outcome::Win), (bo, Outcome::Loss)] {
        let entry = history(&mut friend.archive).remove(0).session;
        assert_eq!((entry.outcome(), entry.game), (Some(outcome), game("")));
    }
}

#[test]
fn friends_who_both_resign_stop_correcting_each_other_and_can_play_again() {
    let [mut ana, mut bo] = met(House::default());
    assert!(ana.act(Action::Resign) && bo.act(Action::Resign));
    exchange(&mut ana, &mut bo);
    assert!(ana.act(Action::Offer(Rematch::NewBoard)) && bo.act(Action::Offer(Rematch::NewBoard)));
    exchange(&mut ana, &mut bo);
    assert_eq!((ana.game().round(), ana.game().id), (1, bo.game().id));
}

#[test]
fn a_rematch_needs_both_swaps_the_first_move_and_keeps_the_score() {
    let head_start = HeadStart::new(Side::North, 2);
    for (board, is_same) in [(Rematch::NewBoard, false), (Rematch::SameBoard, true)] {
        let [mut ana, mut bo] =
            resigned(House { deal: Deal::Random, head_start, ..House::default() });
        let first = ana.game();
        bo.act(Action::Offer(board));
        exchange(&mut ana, &mut bo);
        assert_eq!((ana.game().id, ongoing::calling(&mut ana.archive).len()), (first.id, 1));
        // Where the two differ, the same board stands.
        ana.act(Action::Offer(Rematch::NewBoard));
        exchange(&mut ana, &mut bo);

        let next = bo.game();
        assert_eq!((&next.game, next.awaits_player()), (&ana.game().game, true));
        assert_eq!(next.game.start().holes() == first.game.start().holes(), is_same);
        assert_eq!(
            (next.earlier_score(), next.head_start()),
            (BySide { south: 1, north: 0 }, head_start)
        );
    }
}

#[test]
fn the_invitation_leads_to_the_latest_game_even_if_the_first_is_deleted() {
    let [mut ana, mut bo] = resigned(House::default());
    ana.act(Action::Offer(Rematch::NewBoard));
    bo.act(Action::Offer(Rematch::NewBoard));
    exchange(&mut ana, &mut bo);
    let first = history(&mut bo.archive).remove(0).session;
    deletion::delete_game(&mut bo.archive, &first);
    let sent = invitation(House::default()).letter();
    assert!(!deletion::leads_to_deleted(&mut bo.archive, &sent));
    assert_eq!(ongoing::open_link(&mut bo.archive, sent, NOW).0.round(), 1);
}

#[test]
fn links_alone_carry_a_game_and_its_rematch() {
    let [mut ana, mut bo] = Friend::pair(House::default());
    ana.play("36");
    assert_eq!(bo.open(&ana.link()), Arrival::News);
    bo.act(Action::Resign);
    bo.act(Action::Offer(Rematch::NewBoard));
    ana.open(&bo.link());
    ana.act(Action::Offer(Rematch::NewBoard));
    bo.open(&ana.link());
    assert_eq!((bo.game().round(), bo.game().awaits_player()), (1, true));
    assert_eq!([history(&mut ana.archive).len(), history(&mut bo.archive).len()], [1, 1]);
}

#[test]
fn a_letter_is_posted_again_only_if_the_relay_or_the_friend_lacks_it() {
    let [mut ana, mut bo] = met(House::default());
    ana.play("1");
    let turn = ana.post().unwrap();
    ana.post_office.reopen();
    ana.hear(&turn);
    assert_eq!(ana.post(), None);
    // The friend comes after the letter has expired.
    ana.hear(&bo.link());
    assert_eq!(ana.post().as_ref(), Some(&turn));
    ana.post_office.reopen();
    assert_eq!(ana.post(), Some(turn));
}

#[test]
fn a_new_browser_is_asked_once_and_then_carries_on() {
    let [mut ana, mut bo] = met(House::default());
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
    let mut again = Friend::opening(&link(invitation(House::default()).letter()));
    relay.push(again.link());
    for text in &relay {
        again.hear(text);
    }
    let rival = again.rival().unwrap();
    again.post_office.decline(rival.clone());
    again.post_office.reopen();
    again.hear(&relay[2]);
    assert_eq!(again.rival(), None);
    again.act(Action::Adopt(Box::new(rival)));
    assert_eq!((again.game().game, again.game().near_side()), (bo.game().game, Side::North));
}

#[test]
fn a_backup_carries_a_live_game_to_another_browser_and_back() {
    let [mut ana, mut bo] = met(House::default());
    let mut phone = Friend::using(&Storage::default());
    restore(&mut phone.archive, &backup_of(&mut ana.archive));
    phone.play("1");
    exchange(&mut phone, &mut bo);
    assert_eq!(restore(&mut ana.archive, &backup_of(&mut phone.archive)).resumed, 1);
    assert_eq!([ana.game().game, bo.game().game], [game("1"), game("1")]);
    phone.act(Action::Resign);
    restore(&mut ana.archive, &backup_of(&mut phone.archive));
    assert!(ana.game().is_over());
}

#[test]
fn the_relay_is_not_called_for_a_game_that_is_old_or_deleted() {
    let followed = |friend: &mut Friend, now| live::followed(&mut friend.archive, None, now).len();
    let [mut ana, mut bo] = met(House::default());
    assert_eq!([NOW + DAY, NOW + 8 * DAY].map(|now| followed(&mut ana, now)), [1, 0]);
    assert_eq!(live::followed(&mut ana.archive, Some(channel(1)), NOW + 8 * DAY), [channel(1)]);
    deletion::erase_record(&mut ana.archive);
    assert_eq!(followed(&mut ana, NOW), 0);

    bo.act(Action::Resign);
    assert_eq!(followed(&mut bo, NOW + DAY), 1, "the result is still to send");
    bo.post();
    assert_eq!([NOW, NOW + DAY].map(|now| followed(&mut bo, now)), [1, 0]);
    live::forget_old(&mut bo.archive, NOW + 8 * DAY);
    assert_eq!((live::all(&mut bo.archive).len(), history(&mut bo.archive).len()), (0, 1));
}

#[test]
fn the_link_is_offered_only_while_the_friend_needs_it() {
    let told = |friend: &mut Friend, connection, holdup| {
        let standing = Standing::of(&friend.game(), connection, holdup);
        (standing, standing.offers_link(&friend.game()))
    };
    let [mut ana, mut bo] = Friend::pair(House::default());
    assert_eq!(told(&mut ana, Connection::Connected, None), (Standing::WaitingForFriend, false));
    exchange(&mut ana, &mut bo);
    assert_eq!(told(&mut ana, Connection::Offline, None), (Standing::Reconnecting, false));
    ana.play("1");
    assert_eq!(told(&mut ana, Connection::Connected, None), (Standing::Fine, false));
    let limit = wire::holdup(r#"{"code":42908,"http":429}"#);
    assert_eq!(
        told(&mut ana, Connection::Connected, Some(limit)),
        (Standing::NotSent(Holdup::DailyLimit), true)
    );
    ana.post();
    assert_eq!(told(&mut ana, Connection::Offline, None), (Standing::Reconnecting, true));
}

#[test]
fn an_event_is_read_only_if_it_is_small_whole_and_ours() {
    let read = |topic: u8, message: &str| {
        let event = serde_json::json!({ "topic": channel(topic).topic(), "message": message });
        Envelope::read(&event.to_string(), &[channel(1)])
    };
    let envelope = |length| Envelope { nonce: [3; 12], sealed: vec![4; length] };
    assert_eq!(read(1, &envelope(99).write()), Some((channel(1), envelope(99))));
    for (topic, message) in
        [(2, &*envelope(99).write()), (1, &envelope(9000).write()), (1, "AAAA"), (1, "é")]
    {
        assert_eq!(read(topic, message), None);
    }
}

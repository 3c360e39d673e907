//! Live games: who sits where, names, a player's second browser, and watchers.

use mancala::{
    game::{house_rules::HouseRules, live::news::News, names::Names, play::Action},
    relay::messenger::TurnReceipt,
    rules::Side,
    words::{live, play},
};

use crate::{friends::*, support::*};

fn with_the_invitation() -> Friend {
    Friend::from_link(&turn_link(invitation(HouseRules::default()).copy_to_send()))
}

#[test]
fn opening_the_invitation_takes_no_seat_and_posts_nothing() {
    let mut newcomer = with_the_invitation();
    newcomer.messenger.on_screen = Some(channel(1));
    newcomer.connect(&[]);
    assert_eq!(newcomer.post(TurnReceipt::Send), None);

    assert!(newcomer.act(Action::TakeSeat(Side::South)));
    assert!(newcomer.game().awaits_guest() && newcomer.game().awaits_player());
}

#[test]
fn a_watcher_sees_each_turn_and_can_do_nothing() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    let mut watcher = with_the_invitation();
    watcher.connect(&[&bo.link()]);
    assert!(watcher.act(Action::Watch));
    for action in [Action::Play(pit(1)), Action::Resign, Action::Rename("Cy".to_owned())] {
        assert!(!watcher.act(action));
    }
    ana.play("1");
    ana.act(Action::Resign);
    assert_eq!(watcher.receive(&ana.link()).unwrap().session.game(), &game("1"));
    assert_eq!(play::result(&watcher.game()), "Ana resigned");
    assert_eq!((watcher.post(TurnReceipt::Send), watcher.results()), (None, Vec::new()));
}

#[test]
fn a_second_browser_catches_up_although_the_relay_has_forgotten_the_game() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    ana.play("1");
    exchange(&mut ana, &mut bo);
    bo.play("1");
    exchange(&mut ana, &mut bo);
    let mut laptop = with_the_invitation();
    laptop.act(Action::TakeSeat(Side::South));
    exchange(&mut laptop, &mut bo);
    laptop.play("26");
    assert_eq!(ana.receive(&laptop.link()).unwrap().news, Some(News::MovedElsewhere));
    assert_eq!(ana.game().game(), &game("1126"));
}

#[test]
fn of_two_versions_the_one_that_the_friend_answered_goes_on() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    let mut laptop = with_the_invitation();
    laptop.act(Action::TakeSeat(Side::South));
    laptop.play("36");
    ana.play("1");
    exchange(&mut ana, &mut bo);
    bo.play("1");
    exchange(&mut laptop, &mut bo);
    assert_eq!([laptop.game().game(), bo.game().game()], [&game("11"); 2]);
}

#[test]
fn a_name_can_be_changed_or_removed_and_an_old_message_does_not_bring_it_back() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    let mut earlier = Vec::new();
    for name in ["Zed", "<b>Bo & 100% + #1?", ""] {
        earlier.push(bo.link());
        assert!(bo.act(Action::Rename(name.to_owned())));
        exchange(&mut ana, &mut bo);
        for text in &earlier {
            ana.receive(text);
        }
        assert_eq!(ana.game().names(), &Names::new("Ana", name));
    }
}

#[test]
fn two_players_with_one_name_are_told_apart() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    bo.act(Action::Rename("ana".to_owned()));
    bo.act(Action::Resign);
    exchange(&mut ana, &mut bo);
    assert_eq!(play::result(&ana.game()), "You win: ana (Guest) resigned");
    assert_eq!(live::i_am(&ana.game(), Side::South), "I am Ana (Host)");
}

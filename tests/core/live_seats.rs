//! Live games: who sits where, names, a player's second browser, and watchers.

use mancala::{
    game::{
        house_rules::HouseRules,
        live::{local::Role, news::News, rematch::Rematch},
        names::Names,
        play::Action,
        time::DAY,
    },
    record::{live::forget_old, ongoing::Arrival},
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
fn someone_who_accepts_an_old_invitation_changes_nothing_and_is_asked_who_they_are() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    bo.act(Action::Rename("Bo".to_owned()));
    ana.play("1");
    exchange(&mut ana, &mut bo);
    let before = ana.game();
    let mut cy = Friend { now: NOW + 1, ..with_the_invitation() };
    for action in [Action::TakeSeat(Side::North), Action::Rename("Cy".to_owned()), Action::Resign] {
        assert!(cy.act(action));
    }
    exchange(&mut cy, &mut ana);
    assert!(ana.game().has_same_news(&before) && cy.game().has_same_news(&before));
    assert_eq!((cy.game().local().role, cy.results()), (Role::Newcomer, Vec::new()));
}

#[test]
fn of_two_guests_who_join_together_the_first_keeps_the_seat() {
    let [mut ana, mut bo] = Friend::pair(HouseRules::default());
    let mut cy = Friend { now: NOW + 1, ..with_the_invitation() };
    cy.act(Action::TakeSeat(Side::North));
    cy.act(Action::Rename("Cy".to_owned()));
    exchange(&mut cy, &mut ana);
    exchange(&mut bo, &mut ana);
    cy.receive(&ana.link());
    assert_eq!(ana.game().names(), &Names::new("Ana", ""));
    assert_eq!((bo.game().is_player(), cy.game().is_player()), (true, false));
}

#[test]
fn an_old_link_resumes_a_series_that_this_browser_no_longer_has() {
    let invitation = turn_link(invitation(HouseRules::default()).copy_to_send());
    let [mut ana, mut bo] = pair_after_resignation(HouseRules::default());
    ana.act(Action::MarkRead);
    forget_old(&mut ana.archive, NOW + 40 * DAY);
    assert_eq!(ana.open(&invitation), Arrival::NewGame);
    let resumed = ana.game();
    assert!(resumed.is_player() && resumed.is_over() && resumed.near_side() == Side::South);
    for friend in [&mut ana, &mut bo] {
        assert!(friend.act(Action::Answer(Rematch::NewBoard)));
    }
    exchange(&mut ana, &mut bo);
    assert_eq!((ana.game().round(), ana.game().has_same_news(&bo.game())), (1, true));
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

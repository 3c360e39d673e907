//! Games by link, as one browser sees them.

use mancala::{
    game::{merge::Source, play::Action, session::Session},
    record::{
        archive::{Archive, KeyValueStore},
        deletion,
        finished::history,
        format::Saved,
        ongoing::{self, Arrival, dispatch, save},
    },
    rules::Side,
};

use crate::support::*;

fn link(side: Side, moves: &str) -> Session {
    session(7, moves).with_kind(by_link(side))
}

fn open_link(archive: &mut Archive, theirs: Session, now: u64) -> (Session, Arrival) {
    ongoing::receive(archive, theirs, Source::Link, now)
}

#[test]
fn an_old_link_opens_the_game_as_it_now_stands() {
    let mut archive = Storage::default().tab();
    let (opened, arrival) = open_link(&mut archive, link(Side::North, "36"), 1);
    assert!(
        arrival == Arrival::NewGame && opened.awaits_player() && opened.near_side() == Side::North
    );
    let answered = opened.with_game(game("3625"));
    save(&mut archive, &answered);
    assert_eq!(open_link(&mut archive, link(Side::North, "36"), 2), (answered, Arrival::Outdated));
    assert_eq!(open_link(&mut archive, link(Side::North, "36251"), 3).1, Arrival::Update);
}

#[test]
fn a_link_that_conflicts_changes_nothing_until_the_player_chooses_it() {
    let mut archive = Storage::default().tab();
    let (ours, _) = open_link(&mut archive, link(Side::North, &WON[..11]), 1);
    let (shown, arrival) = open_link(&mut archive, link(Side::North, "1"), 2);
    let Arrival::Conflict(theirs) = arrival else { panic!("{arrival:?}") };
    assert_eq!(
        (&shown, ongoing::unfinished_remote_games(&mut archive)),
        (&ours, vec![ours.clone()])
    );
    assert_eq!(
        *ongoing::merge_in(&mut archive, &ours, &theirs, Source::PlayersChoice, 3).unwrap().game(),
        game("1")
    );
}

#[test]
fn your_own_link_opens_your_game_from_your_side_finished_or_not() {
    let mut archive = Storage::default().tab();
    for moves in [&WON[..46], WON] {
        save(&mut archive, &link(Side::South, moves));
        let (opened, _) = open_link(&mut archive, link(Side::North, &WON[..46]), 1);
        assert_eq!(opened, link(Side::South, moves));
    }
    assert_eq!(
        (ongoing::unfinished_remote_games(&mut archive).len(), history(&mut archive).len()),
        (0, 1)
    );
}

#[test]
fn a_finished_game_that_came_in_a_backup_stays_finished() {
    let mut old = Storage::default().tab();
    let mut new = Storage::default().tab();
    save(&mut old, &link(Side::South, WON));
    restore(&mut new, &backup_of(&mut old));
    assert!(open_link(&mut new, link(Side::South, "25"), 1).0.is_over());
}

#[test]
fn the_stray_copies_of_format_1_are_one_game_and_cannot_delete_its_result() {
    let storage = Storage::default();
    storage.set("mancala:link:7-south", &link(Side::South, "2513").write()).unwrap();
    storage.set("mancala:link:7-north", &link(Side::North, "2").write()).unwrap();
    let mut archive = storage.tab();
    assert_eq!(ongoing::unfinished_remote_games(&mut archive), [link(Side::South, "2513")]);

    storage.set("mancala:game:7", &link(Side::South, WON).write()).unwrap();
    assert_eq!(ongoing::unfinished_remote_games(&mut archive), []);
    deletion::delete_game(&mut archive, &link(Side::North, "2"));
    assert_eq!(history(&mut archive).len(), 1);
}

#[test]
fn a_link_with_a_move_that_was_undone_asks_before_playing_it_again() {
    let mut archive = Storage::default().tab();
    let (sent, _) = open_link(&mut archive, link(Side::South, "1"), 1);
    let undone = dispatch(&mut archive, &sent, Action::Undo, 2).unwrap();
    for arriving in [sent.for_friend(), link(Side::South, "16")] {
        let (shown, arrival) = open_link(&mut archive, arriving, 3);
        assert!(shown == undone && matches!(arrival, Arrival::Conflict(_)), "{arrival:?}");
    }
}

#[test]
fn a_deleted_game_is_not_brought_back_by_a_tab_that_still_shows_it() {
    let deletions: [fn(&mut Archive); 2] =
        [deletion::erase_record, |archive| deletion::delete_game(archive, &link(Side::South, ""))];
    for delete in deletions {
        let storage = Storage::default();
        let mut tab = storage.tab();
        let (shown, _) = open_link(&mut tab, link(Side::South, ""), 1);
        delete(&mut storage.tab());
        assert_eq!(dispatch(&mut tab, &shown, Action::Play(pit(3)), 2), None);
        assert!(
            ongoing::is_deleted(&mut tab, &shown)
                && ongoing::unfinished_remote_games(&mut tab).is_empty()
        );
        open_link(&mut tab, shown.clone(), 3);
        assert!(!ongoing::is_deleted(&mut tab, &shown));
    }
}

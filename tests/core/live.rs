//! Live games: results that cross, rematches, and what a message or a link can change.

use mancala::{
    game::{
        head_start::HeadStart,
        house_rules::{Deal, HouseRules},
        live::{news::News, rematch::Rematch},
        merge::Source,
        outcome::Outcome,
        play::Action,
    },
    links::{BadLink, link::Link},
    record::{
        deletion,
        finished::history,
        ongoing::{self, Arrival},
    },
    rules::{BySide, Side},
    words::{links::headline, play},
};

use crate::{friends::*, support::*};

const OFFER: Action = Action::Answer(Rematch::NewBoard);

fn outcomes(friend: &mut Friend) -> Vec<Outcome> {
    friend.results().iter().filter_map(|it| it.outcome()).collect()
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
        assert!(bo.receive(&junk).is_none(), "{junk}");
    }
    assert_eq!(*bo.storage.items.borrow(), before);
    assert_eq!(bo.receive(&real).unwrap().news, Some(News::Turn));
    assert!(bo.receive(&real).is_none());
}

#[test]
fn a_link_with_an_altered_key_is_rejected() {
    let link = turn_link(invitation(HouseRules::default()).copy_to_send());
    assert_eq!(Link::parse(&link.replace("0101&", "0102&")), Err(BadLink::Changed));
}

#[test]
fn a_resignation_that_crosses_a_turn_ends_the_game_after_that_turn() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    ana.play("36");
    assert!(bo.act(Action::Resign));
    exchange(&mut ana, &mut bo);
    for (mut friend, outcome) in [(ana, Outcome::Win), (bo, Outcome::Loss)] {
        let [result] = &friend.results()[..] else { panic!("not one game") };
        assert_eq!((result.outcome(), result.game()), (Some(outcome), &game("36")));
    }
}

#[test]
fn two_resignations_are_a_draw_that_an_earlier_backup_does_not_undo() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    ana.play("1");
    assert!(ana.act(Action::Resign) && bo.act(Action::Resign));
    let backup = backup_of(&mut bo.archive);
    exchange(&mut ana, &mut bo);
    restore(&mut bo.archive, &backup);
    assert_eq!([outcomes(&mut ana), outcomes(&mut bo)], [[Outcome::Draw]; 2]);
    assert_eq!(play::result(&bo.game()), "A draw: both resigned");

    assert!(ana.act(OFFER) && bo.act(OFFER));
    exchange(&mut ana, &mut bo);
    assert_eq!((ana.game().round(), bo.game().earlier_score()), (1, BySide::default()));
}

#[test]
fn the_last_move_outranks_a_resignation_even_if_only_the_rematch_tells_of_it() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    let moves = Vec::from_iter(game(WON).history());
    let last_mover = moves.last().unwrap().side;
    let last_turn = moves.iter().rposition(|it| it.side != last_mover).unwrap() + 1;
    for (index, played) in moves.iter().enumerate() {
        if index <= last_turn {
            exchange(&mut ana, &mut bo);
        }
        let mover = if played.side == Side::South { &mut ana } else { &mut bo };
        assert!(mover.act(Action::Play(played.pit)));
    }
    let (finisher, other) =
        if last_mover == Side::South { (&mut ana, &mut bo) } else { (&mut bo, &mut ana) };
    assert!(other.act(Action::Resign) && other.act(OFFER));
    finisher.receive(&other.link());
    assert!(finisher.act(OFFER));
    other.receive(&finisher.link());

    for mut friend in [ana, bo] {
        let [result] = &friend.results()[..] else { panic!("not one game") };
        assert_eq!((result.game(), result.resigned()), (&game(WON), None));
        assert_eq!(friend.game().earlier_score(), BySide { south: 1, north: 0 });
    }
}

#[test]
fn an_offer_can_be_declined_or_withdrawn_and_then_made_again() {
    let [mut ana, mut bo] = pair_after_resignation(HouseRules::default());
    assert!(
        !ana.act(Action::Answer(Rematch::Declined)) && !ana.act(Action::Answer(Rematch::Withdrawn))
    );
    bo.act(OFFER);
    let first_offer = bo.link();
    exchange(&mut ana, &mut bo);
    assert_eq!(headline(&ana.game()), "Your friend wants a rematch.");
    assert!(ana.act(Action::Answer(Rematch::Declined)) && ana.act(Action::MarkRead));
    exchange(&mut ana, &mut bo);
    assert_eq!(headline(&bo.game()), "Ana said no to a rematch.");
    assert_eq!((ana.game().is_open(), bo.game().is_open()), (false, true));

    // The offer that was declined does not count as an answer to a later one.
    assert!(ana.act(OFFER));
    ana.receive(&first_offer);
    exchange(&mut ana, &mut bo);
    assert_eq!((ana.game().round(), &*headline(&bo.game())), (0, "Ana wants a rematch."));
    assert!(ana.act(Action::Answer(Rematch::Withdrawn)));
    exchange(&mut ana, &mut bo);
    assert_eq!(headline(&bo.game()), "Ana no longer wants a rematch.");

    assert!(bo.act(OFFER) && ana.act(OFFER));
    exchange(&mut ana, &mut bo);
    assert_eq!([ana.game().round(), bo.game().round()], [1, 1]);
}

#[test]
fn a_rematch_that_was_accepted_starts_although_it_was_being_withdrawn() {
    let [mut ana, mut bo] = pair_after_resignation(HouseRules::default());
    ana.act(OFFER);
    exchange(&mut ana, &mut bo);
    assert!(ana.act(Action::Answer(Rematch::Withdrawn)) && bo.act(OFFER));
    exchange(&mut ana, &mut bo);
    assert_eq!([ana.game().round(), bo.game().round()], [1, 1]);
}

#[test]
fn the_play_page_leads_to_an_unfinished_game_and_to_a_result_until_it_is_read() {
    let [mut ana, mut bo] = connected_pair(HouseRules::default());
    let pointed_to = |friend: &mut Friend| {
        let games = ongoing::remote_games(&mut friend.archive);
        ongoing::most_pressing(&games, &session(1, "")).map(|(game, _)| headline(game))
    };
    assert_eq!(pointed_to(&mut bo).unwrap(), "Waiting for Ana");
    ana.act(Action::Resign);
    exchange(&mut ana, &mut bo);
    assert_eq!(pointed_to(&mut bo).unwrap(), "You win: Ana resigned");
    bo.act(Action::MarkRead);
    assert_eq!(pointed_to(&mut bo), None);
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
        bo.act(Action::Answer(board));
        exchange(&mut ana, &mut bo);
        assert_eq!((ana.game().id(), ana.game().needs_attention()), (first.id(), true));
        // If the two offers differ, the offer of the same board wins.
        ana.act(Action::Answer(Rematch::NewBoard));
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
    ana.act(Action::Answer(Rematch::NewBoard));
    bo.act(Action::Answer(Rematch::NewBoard));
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
    bo.act(Action::Answer(Rematch::NewBoard));
    ana.open(&bo.link());
    ana.act(Action::Answer(Rematch::NewBoard));
    bo.open(&ana.link());
    assert_eq!((bo.game().round(), bo.game().awaits_player()), (1, true));
    assert_eq!([history(&mut ana.archive).len(), history(&mut bo.archive).len()], [1, 1]);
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
fn a_live_game_that_release_3_stored_carries_on_with_a_link_in_its_form() {
    let storage = Storage::of(include_str!("../data/format-3/storage-live.json"));
    let mut archive = storage.tab();
    let stored = ongoing::unfinished_remote_games(&mut archive).remove(0);
    assert!(stored.is_player() && stored.local().is_unsent());
    let link = "#/turn?first=north&moves=2&south=Ana&north=Bo&resigned=north\
        &live=4167ec3268fc33b4fbf53093a7315b8a78ec093779e5258136c9a76a&joined=yes\
        &round=1&southwins=1&northoffers=new&id=472c2f28e33f5&you=south&check=d65fb7";
    let (merged, _) = ongoing::receive(&mut archive, read_turn(link), Source::Link, NOW);
    assert_eq!(
        (merged.resigned(), merged.names().of(Side::North)),
        (Some(Side::North.into()), "Bo")
    );
    assert_eq!(merged.series_score(), BySide { south: 2, north: 0 });
    assert_eq!(merged.rematch_offered_by(Side::North), Some(Rematch::NewBoard));
}

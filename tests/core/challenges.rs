//! Results that are sent for a friend to beat.

use std::cmp::Ordering;

use fastrand::Rng;
use mancala::{
    engine::levels::{Level, stand_ins::StandIn},
    game::{
        challenge::Challenge,
        choices::{Choices, Starter, same_board},
        head_start::HeadStart,
        house::House,
        identity::GameId,
        session::{Action, Deal, Session},
    },
    links::{BadLink, route::Route},
    record::{format::Saved, ladder::Shortfall, next_step::NextStep},
    rules::Side,
    words::challenge::message,
    worker::{
        jobs::JobRunner,
        protocol::{self, CheckReplies, ChooseMove, Question, Request},
    },
};
use proptest::{prelude::*, sample::select};

use crate::support::*;

fn last_answer<Q: Question>(worker: &mut JobRunner, question: Q) -> Q::Answer {
    worker.accept(Request { id: 1, task: question.task() });
    let last = std::iter::from_fn(|| worker.step()).last().unwrap();
    protocol::decode(&last.answer.unwrap()).unwrap()
}

/// Careful plays the game out as the page would, and skips its end if it can and `skips`.
fn played(mut session: Session, skips: bool, worker: &mut JobRunner) -> Session {
    let mut rng = Rng::with_seed(3);
    while !session.is_over() {
        let game = session.game.clone();
        let chance = session.chance().0;
        let action = match session.computer_to_move() {
            _ if skips && session.can_skip_to_the_end() => Action::SkipToTheEnd,
            Some(level) => {
                let search =
                    || last_answer(worker, ChooseMove { level, game: game.clone(), chance });
                Action::Answer(
                    session.stamp(),
                    level.instant_move(&game, chance).unwrap_or_else(search),
                )
            }
            None => Action::Play(StandIn::Careful.choose(&game, &mut rng).unwrap()),
        };
        session = session.reduce(action, 1).unwrap();
    }
    session
}

fn against(level: Level, worker: &mut JobRunner) -> Session {
    played(Choices { level, ..Choices::default() }.start(GameId(7), Side::South), false, worker)
}

fn sent() -> Challenge {
    Challenge::from_result(&against(Level::Beginner, &mut JobRunner::default())).unwrap()
}

fn refusal(challenge: Challenge) -> Option<BadLink> {
    match Route::read(&Route::Challenge(challenge).link()) {
        Route::Broken(cause) => Some(cause),
        _ => None,
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_same_moves_get_the_same_replies_through_a_link_and_a_reload(
        level in select(&Level::ALL[..4]),
        variant in any_variant(),
        deal in select(Deal::ALL),
        starter in select(Starter::ALL),
        (side, size) in (select(Side::ALL), 0..=6u8),
        (id, skips) in any::<(u64, bool)>(),
    ) {
        let worker = &mut JobRunner::default();
        let head_start = HeadStart::new(side, size);
        let house = House { variant, deal, head_start, ..House::default() };
        let chosen = Choices { level, starter, house, ..Choices::default() };
        let result = played(chosen.start(GameId(id), Side::South), skips, worker);
        let challenge = Challenge::from_result(&result).unwrap();
        let link = Route::Challenge(challenge.clone());
        prop_assert_eq!(Route::read(&format!("{}.", link.link())), link);

        let attempt = Session::read(&challenge.attempt(GameId(!id)).write()).unwrap();
        let attempt = played(attempt, skips, worker);
        prop_assert_eq!(&attempt.game, &result.game);
        prop_assert_eq!(attempt.counted_outcome(), result.counted_outcome());
        prop_assert_eq!(Challenge::from_result(&attempt), Some(challenge));
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let link = Route::Challenge(sent()).link();
    for length in "#/challenge".len()..link.len() {
        assert_eq!(Route::read(&link[..length]), Route::Broken(BadLink::CutOff), "{length}");
    }
}

#[test]
fn a_better_game_cannot_be_written_into_a_link() {
    assert_eq!(refusal(sent()), None);
    let gift = "#/analysis?position=6,46,0,0,0,0,0,0,1,0,0,0,0,0,1&moves=6";
    let Route::Analysis(from_a_gift, ..) = Route::read(gift) else { panic!("not a game") };
    let forgeries = [
        Challenge { game: game(WON), ..sent() },
        Challenge { level: Level::Classic, ..sent() },
        Challenge { chance: GameId(8), ..sent() },
        Challenge { deal: Deal::Fair, ..sent() },
        Challenge { game: game(WON), skipped_from: Some(0), ..sent() },
        Challenge { game: from_a_gift.clone(), ..sent() },
        Challenge { game: from_a_gift, deal: Deal::Random, ..sent() },
    ];
    for forged in forgeries {
        assert_eq!(refusal(forged.clone()), Some(BadLink::NeverPlayed), "{forged:?}");
    }
}

#[test]
fn another_worker_finds_a_searching_levels_replies_and_no_others() {
    let [mut sender, mut friend] = [JobRunner::default(), JobRunner::default()];
    for level in [Level::Strong, Level::Expert, Level::Master] {
        let real = against(level, &mut sender).game;
        for (played, is_genuine) in [(real, true), (game(WON), false)] {
            let question = CheckReplies(ChooseMove { level, game: played, chance: 7 });
            assert_eq!(last_answer(&mut friend, question), is_genuine, "{level}");
        }
    }
}

/// The page wrote these. A level that comes to play another move would break every such link.
#[test]
fn links_that_have_been_sent_still_open() {
    let worker = &mut JobRunner::default();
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
        let Route::Challenge(sent) = Route::read(&format!("#/challenge?{query}")) else {
            panic!("{query}")
        };
        let replies = ChooseMove { level: sent.level, game: sent.game, chance: sent.chance.0 };
        assert!(last_answer(worker, CheckReplies(replies)), "{query}");
    }
}

#[test]
fn a_copied_win_earns_no_crown_and_leaves_the_challenge_to_beat() {
    let attempt = played(sent().attempt(GameId(9)), false, &mut JobRunner::default());
    assert_eq!(Shortfall::of(&attempt), [Shortfall::Challenge]);
    assert_eq!(sent().judge(&attempt.game), Ordering::Equal);
    assert_eq!(NextStep::after(&attempt, &[]), NextStep::SameChallenge);
    assert_eq!(same_board(&attempt, GameId(10)), Some(sent().attempt(GameId(10))));
}

#[test]
fn practice_is_no_challenge_and_another_level_ends_one() {
    let result = against(Level::Beginner, &mut JobRunner::default());
    assert_eq!(Challenge::from_result(&Session { practice_from: Some(2), ..result }), None);
    let taken_over = sent().attempt(GameId(9)).reduce(Action::Substitute(Level::Classic), 1);
    assert_eq!(taken_over.unwrap().challenge, None);
}

#[test]
fn the_message_has_the_senders_store_first() {
    let says = |moves| message(&Challenge { game: game(moves), level: Level::Classic, ..sent() });
    assert_eq!(says(WON), "I beat Classic 25–23. Can you do better?");
    assert_eq!(says(LOST), "I lost to Classic 22–26. Can you do better?");
}

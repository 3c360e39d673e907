use mancala::{
    engine::level::Level,
    game::{
        route::{Replay, Route},
        session::{GameId, Names, Opponent, Session},
        set_up::read_pasted,
    },
    rules::{Capture, Game, Rules, Seeds, Side},
};
use proptest::prelude::*;

use crate::support::*;

fn sent(moves: &str) -> Session {
    let ours = Session {
        opponent: Opponent::ByLink(Side::South),
        names: Names::new("<b>x</b>", ""),
        ..session(7, moves)
    };
    let Route::Turn(theirs) = Route::read(&Route::for_friend(&ours).link()) else {
        panic!("{moves}")
    };
    theirs
}

fn cause(link: &str) -> String {
    let Route::Broken(cause) = Route::read(link) else { panic!("{link} was accepted") };
    cause
}

#[test]
fn the_documented_links_open_their_pages() {
    let rules = Rules::new(Seeds::new(5).unwrap(), Capture::Empty, Side::North);
    let north_first = Rules::new(Seeds::STANDARD, Capture::Standard, Side::North);
    for (link, route) in [
        ("", Route::Play),
        ("#/?utm_source=x", Route::Play),
        (
            "#/?level=Master&first=north",
            Route::SetUp { level: Some(Level::Master), rules: north_first },
        ),
        ("#/Rules/", Route::Rules),
        ("#/analysis?moves=3%206-25", Route::Analysis(game("3625"))),
        ("#/analysis?position=6,0,0,4,4,4,4,4,4,4,4,4,4,4,4&moves=36", Route::Analysis(game("36"))),
        ("#/analysis?seeds=5&capture=empty&first=north", Route::Analysis(Game::new(rules))),
        ("#/nowhere", Route::Unknown("nowhere".into())),
    ] {
        assert_eq!(Route::read(link), route, "{link}");
    }
}

#[test]
fn a_released_turn_link_keeps_its_check() {
    assert_eq!(
        Route::Turn(sent("36")).link(),
        "#/turn?moves=36&south=%3Cb%3Ex%3C%2Fb%3E&id=7&you=north&check=b461e7"
    );
}

#[test]
fn bad_links_name_their_cause() {
    assert_eq!(cause("#/analysis?moves=33"), "move 2: pit 3 is empty");
    assert!(cause("#/analysis?position=6,70,0,4,4,4,4,4,4,4,4,4,4,4,4").contains("118 seeds"));
    assert!(cause("#/?level=god").contains("beginner, classic, strong, expert or master"));
    assert!(cause(&format!("#/replay?moves={}", "1".repeat(9000))).contains("longer than"));
}

#[test]
fn a_turn_link_that_is_cut_or_edited_is_refused() {
    let link = Route::Turn(sent("3625")).link();
    for end in "#/turn".len()..link.len() {
        assert!(cause(&link[..end]).contains("cut off"), "{}", &link[..end]);
    }
    assert!(cause(&link.replace("3625", "3624")).contains("changed"));
    assert_eq!(Route::read(&format!("{link}).")), Route::read(&link));
}

#[test]
fn an_old_link_opens_the_game_as_it_now_stands() {
    let mut archive = Storage::default().tab();
    let (opened, is_news) = archive.open_link(sent("36"), 1);
    assert!(is_news && opened.awaits_player() && opened.near_side() == Side::North);
    let answered = Session { game: game("3625"), ..opened };
    archive.keep(&answered);
    assert_eq!(archive.open_link(sent("36"), 2), (answered, false));
    assert!(archive.open_link(sent("36251"), 3).1);
}

#[test]
fn pasted_text_may_be_a_position_moves_both_or_a_link() {
    let after = |text: &str| read_pasted(text, Rules::STANDARD).map(|game| game.position());
    let literal = game("36").position().to_string();
    for text in [
        "3, 6",
        &literal,
        &literal.replace(['<', '>'], " "),
        "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4> 36",
        "https://a.example/#/replay?moves=36",
    ] {
        assert_eq!(after(text), Ok(game("36").position()), "{text}");
    }
    assert!(after("6,0,0,4").unwrap_err().contains("15 numbers"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn links_round_trip(game in any_finished_game(), from in 0..9usize, name in ".*") {
        let names = Names::new(&name, "a&b=c#d");
        let set_up = Game::from_position(game.until(from).position(), game.rules().capture);
        for route in [
            Route::Analysis(set_up),
            Route::Replay(Replay { game: game.clone(), names: names.clone(), level: None, near: Side::North, review: true }),
            Route::Turn(Session { names, ..Session::new(GameId(3), game, Opponent::ByLink(Side::North)) }),
        ] {
            prop_assert_eq!(Route::read(&route.link()), route);
        }
    }

    #[test]
    fn any_text_is_a_route_or_has_a_cause(page in "#/(turn|analysis|replay|puzzles|)\\?", rest in "((moves|position|seeds|id|you|check)=\\PC{0,12}&){0,5}") {
        let link = page + &rest;
        match Route::read(&link) {
            Route::Broken(cause) => prop_assert!(!cause.is_empty()),
            route => prop_assert!(!matches!(Route::read(&route.link()), Route::Broken(_))),
        }
        prop_assert!(read_pasted(&rest, Rules::STANDARD).err().is_none_or(|cause| !cause.is_empty()));
    }
}

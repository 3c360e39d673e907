//! Components and storage, in a real browser.

use std::cell::Cell;

use leptos::{mount::mount_to, prelude::*, task::tick};
use mancala::{
    engine::level::Level,
    game::{
        archive::{Archive, CURRENT, Shelf},
        narration::Cast,
        session::{Action, GameId, Opponent, Session},
        settings::Speed,
    },
    rules::{Capture, Game, Rules, Seeds, Side},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use crate::{
    components::{Board, Offer, RecordStrip, RulesPanel, Scoreboard, Seats},
    platform::{
        dom,
        shelf::{BrowserShelf, TabShelf},
    },
    reactive::memo,
    state::{App, Playback, Table},
};

wasm_bindgen_test_configure!(run_in_browser);

const WON: &str = "251315446421616461536253314154622115233462453546";

fn archive() -> Archive {
    Archive::new(Box::new(BrowserShelf::open()), Box::new(TabShelf::open()))
}

/// Shows a view in an app with empty storage, until the first of the results is dropped.
async fn mount(view: fn(App) -> AnyView) -> (impl Sized, App) {
    thread_local!(static APP: Cell<Option<App>> = const { Cell::new(None) });
    archive().delete_all("");
    let handle = mount_to(document().body().unwrap(), move || {
        let app = App::provide(archive());
        app.change_settings(|settings| settings.speed = Speed::Instant);
        APP.set(Some(app));
        view(app)
    });
    settle().await;
    (handle, APP.take().unwrap())
}

/// Lets effects run, and the effects of those.
async fn settle() {
    for _ in 0..4 {
        tick().await;
    }
}

fn text(selector: &str) -> String {
    dom::find(selector).unwrap().text_content().unwrap()
}

fn count(selector: &str) -> u32 {
    document().query_selector_all(selector).unwrap().length()
}

fn board(app: App) -> AnyView {
    let table = Table { app, session: app.current };
    let playback = Playback::of(memo(move || app.current.read().game.clone()));
    let seats = memo(move || Seats { cast: Cast::of(&app.current.read()), near: Side::South });
    let offer = memo(move || Offer::of(playback.moves()));
    let on_play = Callback::new(move |pit| table.dispatch(Action::Play(pit)));
    view! { <Scoreboard playback seats /><Board playback seats offer on_play /> }.into_any()
}

#[wasm_bindgen_test]
async fn a_click_on_a_pit_goes_through_the_reducer_to_storage_and_the_board() {
    let (_mounted, _) = mount(board).await;
    assert_eq!((count(".pit"), count(".store"), count(".seeds i")), (12, 2, 48));
    dom::find("[aria-label='Your pit 3, 4 seeds']").unwrap().click();
    settle().await;
    assert_eq!(archive().load::<Session>(CURRENT).unwrap().game.notation(), "3");
    assert_eq!(count("[aria-label='Your pit 3, 0 seeds'][aria-disabled=true]"), 1);
    assert_eq!(count("[aria-label='Your store, 1 seed']"), 1);
    assert_eq!(text("[role=status]"), "You played pit 3 and earned a free turn. Your move.");
}

#[wasm_bindgen_test]
async fn a_pit_that_is_not_offered_does_nothing() {
    let (_mounted, app) = mount(board).await;
    dom::find(r#"[aria-label="Computer's pit 3, 4 seeds"]"#).unwrap().click();
    settle().await;
    assert!(app.current.get_untracked().game.pits().is_empty());
}

#[wasm_bindgen_test]
async fn a_pit_draws_a_dozen_seeds_at_most_and_counts_them_all() {
    let (_mounted, app) = mount(board).await;
    let game =
        Game::from_position("<6,0,0,20,0,0,0,0,0,1,0,0,0,0,0>".parse().unwrap(), Capture::Standard);
    app.current.set(Session::practice(GameId(1), &game, Side::South, Level::Classic));
    settle().await;
    let seeds = document().query_selector_all(".seeds i").unwrap();
    let styles = (0..seeds.length()).map(|index| {
        seeds.get(index).unwrap().unchecked_into::<web_sys::Element>().get_attribute("style")
    });
    assert_eq!(styles.filter(|style| style.as_ref().unwrap().contains("opacity: 1")).count(), 13);
    assert_eq!(text(".pit.near .count"), "20");
}

#[wasm_bindgen_test]
async fn the_strip_follows_the_record() {
    let (_mounted, app) = mount(|_| view! { <RecordStrip /> }.into_any()).await;
    assert!(text(".panel").contains("No games played yet."));
    let game = Game::new(Rules::STANDARD).with_moves(WON).unwrap();
    let won = Session {
        ended: Some(1),
        ..Session::new(GameId(1), game, Opponent::Computer(Level::Classic))
    };
    archive().keep(&won);
    app.recount();
    settle().await;
    assert_eq!(text(".strip li"), "Win, 25–23 against Classic");
    assert_eq!(text(".figures"), "Wins 1Best 1");
}

#[wasm_bindgen_test]
async fn the_rules_panel_describes_the_rules_in_force() {
    let (_mounted, _) = mount(|_| {
        let game =
            memo(|| Game::new(Rules::new(Seeds::new(6).unwrap(), Capture::Empty, Side::South)));
        view! { <RulesPanel game /> }.into_any()
    })
    .await;
    assert!(
        text(".short-rules").contains("6 seeds")
            && text(".short-rules").contains("even with nothing across")
    );
}

#[wasm_bindgen_test]
fn storage_that_is_full_is_reported_and_other_sites_keys_are_left_alone() {
    let shelf = BrowserShelf::open();
    shelf.set("another-site", "kept").unwrap();
    archive().delete_all("");
    assert!(shelf.set("mancala:huge", &"x".repeat(12 << 20)).is_err());
    assert_eq!(shelf.keys(), ["another-site"]);
    shelf.remove("another-site");
}

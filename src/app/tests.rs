//! Tests of components and storage, which run in a real browser.

use std::cell::Cell;

use leptos::{mount::mount_to, prelude::*, task::tick};
use mancala::{
    engine::levels::Level,
    game::{
        animation::Pace, house_rules::Deal, id::GameId, kind::Kind, play::Action, session::Session,
        settings::Speed, setup::Setup,
    },
    record::{
        self,
        archive::{Archive, KeyValueStore},
        ongoing::CURRENT,
    },
    rules::{Game, Rules, Seeds, Side, Variant},
    say,
    words::{fluent, play, translator},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::HtmlElement;

use crate::{
    components::{
        Board, BoardOptions, Notices, Playable, RecordStrip, RulesPanel, Seats, Shape, StudyStage,
    },
    platform::device::Device,
    state::{BoardView, BrowserStorage, Overlays, Playback, Record},
};

wasm_bindgen_test_configure!(run_in_browser);

const WON: &str = "251315446421616461536253314154622115233462453546";

fn archive() -> Archive {
    record::open(Box::new(BrowserStorage::open()))
}

fn session(game: Game) -> Session {
    Session::new(
        GameId(1),
        Setup::from_board(&game, Deal::Even),
        game,
        Kind::computer(Level::Classic),
    )
}

/// Plays the last move of a victory on the play page.
fn win_a_game(record: Record) {
    let won = Game::new(Rules::STANDARD).with_moves(WON).unwrap();
    let before = session(won.until(WON.len() - 1));
    let pit = won.pits()[WON.len() - 1];
    let last_move = match before.awaits_player() {
        true => Action::Play(pit),
        false => Action::ComputerPlays(before.state_id(), pit),
    };
    record.start_game(before);
    record.control_current_game().dispatch(last_move);
}

/// Shows a view with the services that it needs and empty storage, until the handle is dropped.
async fn mount(view: fn(Record) -> AnyView) -> (impl Sized, Record) {
    thread_local!(static RECORD: Cell<Option<Record>> = const { Cell::new(None) });
    translator::install(fluent::english);
    // On the page, the boot script provides this.
    js_sys::eval("globalThis.mancalaLanguages = { rememberPlayed() {} }").unwrap();
    archive().delete_all("");
    let handle = mount_to(document().body().unwrap(), move || {
        let device = Device::provide();
        let record = Record::provide(device.today);
        Overlays::provide();
        BoardView::provide(record, device);
        record.change_settings(|settings| settings.preferences.speed = Speed::Instant);
        RECORD.set(Some(record));
        view(record)
    });
    settle().await;
    (handle, RECORD.take().unwrap())
}

/// Lets effects run, and the effects of those.
async fn settle() {
    for _ in 0..4 {
        tick().await;
    }
}

fn find(selector: &str) -> HtmlElement {
    document().query_selector(selector).unwrap().unwrap().unchecked_into()
}

fn text(selector: &str) -> String {
    find(selector).text_content().unwrap()
}

fn count(selector: &str) -> u32 {
    document().query_selector_all(selector).unwrap().length()
}

fn stage(record: Record) -> AnyView {
    let controller = record.control_current_game();
    let playback = Playback::new(
        Memo::new(move |_| controller.session.read().game().clone()),
        BoardView::get().pace,
    );
    let seats = Seats::new(play::against_computer(), Side::South);
    let playable = Signal::derive(move || Playable::of(playback.legal_moves()));
    let on_play = Callback::new(move |pit| controller.dispatch(Action::Play(pit)));
    view! { <StudyStage playback seats playable on_play /> }.into_any()
}

#[wasm_bindgen_test]
async fn a_click_on_a_pit_goes_through_the_reducer_to_storage_and_the_board() {
    let (_mounted, _) = mount(stage).await;
    assert_eq!((count(".pit"), count(".store"), count(".seeds i")), (12, 2, 48));
    find("[aria-label='Your pit 3, 4 seeds']").click();
    settle().await;
    assert_eq!(archive().load::<Session>(CURRENT).unwrap().game().notation(), "3");
    assert_eq!(count("[aria-label='Your pit 3, 0 seeds'][aria-disabled=true]"), 1);
    assert_eq!(count("[aria-label='Your store, 1 seed']"), 1);
    assert_eq!(text("[role=status]"), "You played pit 3 and earned a free turn. Your move.");
}

#[wasm_bindgen_test]
async fn a_click_on_an_unplayable_pit_does_nothing() {
    let (_mounted, _) = mount(stage).await;
    find(r#"[aria-label="Computer's pit 3, 4 seeds"]"#).click();
    settle().await;
    assert!(archive().load::<Session>(CURRENT).unwrap().game().pits().is_empty());
}

#[wasm_bindgen_test]
async fn a_board_without_services_draws_at_most_twelve_seeds_a_pit_but_shows_the_full_count() {
    let _mounted = mount_to(document().body().unwrap(), || {
        let start = "<6,0,0,20,0,0,0,0,0,1,0,0,0,0,0>".parse().unwrap();
        let game = Memo::new(move |_| Game::set_up(start, Variant::Standard));
        let playback = Playback::new(game, Pace { beat: 0, pause: 0, has_sound: false }.into());
        view! {
            <Board
                playback
                seats=Seats::you_and_opponent()
                options=BoardOptions::plain(Shape::Across)
            />
        }
    });
    settle().await;
    assert_eq!(count(".seeds > [style*='opacity: 1']"), 13);
    assert_eq!(text(".pit.near .count"), "20");
}

#[wasm_bindgen_test]
async fn the_record_strip_updates_after_a_win() {
    let (_mounted, record) =
        mount(|record| view! { <RecordStrip tally=record.tally() /> }.into_any()).await;
    assert!(text(".record").contains("No games played yet."));
    win_a_game(record);
    settle().await;
    assert_eq!(text(".strip li"), "Win, 25–23 against Classic");
    assert_eq!(text(".figures"), "Wins 1Best 1");
}

#[wasm_bindgen_test]
async fn the_rules_panel_describes_the_rules_in_force() {
    let (_mounted, _) = mount(|_| {
        let game = Game::new(Rules::of(Seeds::new(6).unwrap(), Variant::EmptyCapture, Side::South));
        view! { <RulesPanel session=session(game).into() /> }.into_any()
    })
    .await;
    let rules = text(".short-rules");
    assert!(rules.contains("6 seeds") && rules.contains("even with nothing across"));
}

#[wasm_bindgen_test]
async fn storage_that_is_full_is_reported_and_other_sites_keys_are_left_alone() {
    let storage = BrowserStorage::open();
    storage.set("another-site", "kept").unwrap();
    let (_mounted, record) = mount(|_| view! { <Notices /> }.into_any()).await;
    assert_eq!(count("[role=alert]"), 0);

    let mut filler = String::new();
    for size in (0..24).rev().map(|power| 1 << power) {
        let longer = filler.clone() + &"x".repeat(size);
        if storage.set("filler", &longer).is_ok() {
            filler = longer;
        }
    }
    win_a_game(record);
    settle().await;
    storage.remove("filler");
    assert_eq!(text("[role=alert] p"), say!("backup-cannot-save"));

    archive().delete_all("");
    assert_eq!(storage.keys(), ["another-site"]);
    storage.remove("another-site");
}

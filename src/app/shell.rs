//! The frame around every page. It creates the services, and shows the screen for the address.

use leptos::{either::Either, ev, prelude::*};
use leptos_meta::{Title, provide_meta_context};
use mancala::{links::route::Route, say};
use wasm_bindgen::JsCast;

use crate::{
    components::{ConfirmationDialog, Lazy, Loading, Masthead, Notices, Show},
    pages::PlayPage,
    platform::{device::Device, dom, effect, language, repeats, sound},
    split_points,
    state::{
        BoardView, FocusKeeper, Overlays, Record, Router, Screen, Visit, Workers, address,
        chunk_contents::{CoachingChunk, FriendsChunk, LinksChunk, ReferenceChunk},
        chunks::{Chunk, Chunks},
    },
};

/// The root component. It provides the services, and opens a new screen when the address changes.
#[component]
pub fn Shell() -> impl IntoView {
    provide_meta_context();
    let device = Device::provide();
    let overlays = Overlays::provide();
    let record = Record::provide(device.today);
    BoardView::provide(record, device);
    Workers::provide(device.is_hidden);
    let chunks = Chunks::provide(|chunk| Box::pin(split_points::download(chunk)));
    chunks.preload();

    repeats::ignore_stray_repeats();
    effect(move || dom::set_theme(record.preferences().get().theme));
    let wake_sound = move || {
        if record.preferences().get_untracked().sound {
            sound::wake();
        }
    };
    dom::listen(ev::click, move |_| wake_sound());
    dom::listen(ev::keydown, move |_| wake_sound());

    address::follow_clicked_links();
    overlays.close_dialogs_on_back();
    let focus = FocusKeeper::new();
    focus.watch();

    let router = Router::get();
    let follow_link = RwSignal::new(None);
    let visit = RwSignal::new(router.open(None));
    let shows_menu = RwSignal::new(false);
    let page_count = RwSignal::new(0_usize);
    let language_count = RwSignal::new(0_usize);
    let open_new_address = move || {
        overlays.clear();
        shows_menu.set(false);
        visit.set(router.open(follow_link.get_untracked()));
        dom::scroll_to(0.0);
    };
    dom::listen(ev::hashchange, move |_| {
        if router.has_new_address() {
            open_new_address();
            *page_count.write() += 1;
            focus.move_to_page();
        }
    });
    effect(move || {
        if !chunks.is_loaded(Chunk::Links) || !record.has_tally() {
            return;
        }
        follow_link.set(Some(LinksChunk::get().follow_link));
        if matches!(visit.read_untracked().screen, Screen::UnreadLink) {
            visit.set(untrack(|| router.open(follow_link.get())));
            *page_count.write() += 1;
        }
    });
    // Everything is drawn again in the new language. The services and their state stay.
    language::on_change(move || {
        // Removing the focused element forces a layout, which is far cheaper before the redraw.
        if let Some(menu) = dom::find("dialog") {
            menu.remove();
        }
        if router.has_new_address() {
            open_new_address();
        } else {
            visit.set(router.reopen(follow_link.get_untracked()));
        }
        *language_count.write() += 1;
        request_animation_frame(|| {
            if let Some(language_menu) = dom::find("dialog select") {
                dom::focus(language_menu.unchecked_ref());
            }
        });
    });

    let screen = Signal::derive(move || visit.read().screen.clone());
    view! {
        <Redraw on=language_count>
            <Masthead screen shows_menu />
            <Notices has_language_failed=language::has_failed() />
            <main tabindex="-1" node_ref=focus.page>
                <Show when=move || record.has_tally() fallback=Loading>
                    <Redraw on=page_count>
                        <Page visit=visit.get_untracked() />
                    </Redraw>
                </Show>
            </main>
            <ConfirmationDialog />
        </Redraw>
    }
}

/// Rebuilds its children whenever the count changes. Leptos would reuse the old elements for a view
/// of the same type, so the children alternate between the two sides of an `Either`.
#[component]
fn Redraw(on: RwSignal<usize>, children: ChildrenFn) -> impl IntoView {
    let mut is_left = false;
    move || {
        on.track();
        is_left = !is_left;
        let children = untrack(|| children());
        if is_left { Either::Left(children) } else { Either::Right(children) }
    }
}

/// The page component for a visit's screen, from the chunk that has it.
#[component]
fn Page(visit: Visit) -> impl IntoView {
    let chunk = match visit.screen {
        Screen::Page(Route::Play) => return Either::Left(view! { <PlayPage /> }),
        Screen::Page(Route::Replay(_) | Route::Puzzles(_)) => Chunk::Coaching,
        Screen::Page(_) => Chunk::Reference,
        Screen::RemoteGame(_) => Chunk::Friends,
        Screen::BadLink(_) | Screen::UnreadLink => Chunk::Links,
    };
    let chunks = Chunks::get();
    Either::Right(view! {
        <Show when=move || !chunks.is_loaded(chunk)>
            <Title text=say!("name") />
        </Show>
        <Lazy chunk>{page_from_chunk(chunk, visit.clone())}</Lazy>
    })
}

fn page_from_chunk(chunk: Chunk, visit: Visit) -> AnyView {
    match visit.screen {
        Screen::Page(_) if chunk == Chunk::Coaching => (CoachingChunk::get().page)(visit),
        Screen::Page(_) => (ReferenceChunk::get().page)(visit),
        Screen::RemoteGame(opened) => (FriendsChunk::get().remote_game_page)(opened),
        Screen::BadLink(cause) => (LinksChunk::get().bad_link_page)(cause),
        // The shell is about to read the link, and to replace this page.
        Screen::UnreadLink => ().into_any(),
    }
}

//! Decides what each chunk contains. The build moves any code that only these functions reach out
//! of the main module, so nothing else in the main module may refer to that code directly.
//!
//! Each function downloads its chunk, and returns a function that provides the chunk's contents.

use leptos::prelude::*;
use mancala::{
    links::{pasted::Pasted, route::Route},
    words::{characters, links},
};
use wasm_split_helpers::wasm_split;

use crate::{
    components::{KeyList, Menu, OpponentForm, Painter, RulesPanel, show_chosen_seeds},
    pages::{
        AnalysisPage, CoursePage, ErrorPage, FacePicker, FriendLinks, HintLine, HistoryPage,
        IdeaPage, InstallOffer, InstallPage, LessonPage, PlayResult, PracticePage, PuzzlesPage,
        RemoteGamePage, ReplayPage, RulesPage, SolverPage, Suggestions, TipsPage,
    },
    state::{
        AccuracyGrader, PuzzleCache, RelayClient, Router, Screen, Visit,
        chunk_contents::{CoachingChunk, FriendsChunk, LinksChunk, PlayingChunk, ReferenceChunk},
        chunks::{Chunk, Download},
    },
};

pub async fn download(chunk: Chunk) -> Download {
    match chunk {
        Chunk::Links => download_links().await,
        Chunk::Playing => download_playing().await,
        Chunk::Friends => download_friends().await,
        Chunk::Coaching => download_coaching().await,
        Chunk::Reference => download_reference().await,
    }
}

#[wasm_split(links, fallible)]
fn download_links() -> Download {
    Ok(|| {
        provide_context(LinksChunk {
            follow_link: Router::follow_link,
            bad_link_page: |cause| {
                let title = links::bad_link_title(&cause);
                view! { <ErrorPage title cause=links::bad_link(&cause) /> }.into_any()
            },
        });
    })
}

#[wasm_split(playing, fallible)]
fn download_playing() -> Download {
    Ok(|| {
        provide_shared_services();
        show_chosen_seeds();
        provide_context(PlayingChunk {
            menu: |on_list_keys| view! { <Menu on_list_keys /> }.into_any(),
            key_list: || view! { <KeyList /> }.into_any(),
            opponent_form: |on_the_board, wants_a_friend| {
                view! { <OpponentForm on_the_board wants_a_friend /> }.into_any()
            },
            rules_panel: |session| view! { <RulesPanel session /> }.into_any(),
            hint_line: |request| view! { <HintLine request /> }.into_any(),
            face_picker: |controller, on_chosen| {
                view! { <FacePicker controller on_chosen /> }.into_any()
            },
            chatter: characters::chatter,
            result: |session, has_just_ended| {
                view! { <PlayResult session has_just_ended /> }.into_any()
            },
            suggestions: || {
                view! {
                    <Suggestions />
                    <InstallOffer />
                }
                .into_any()
            },
        });
    })
}

#[wasm_split(friends, fallible)]
fn download_friends() -> Download {
    Ok(|| {
        RelayClient::provide();
        provide_context(FriendsChunk {
            friend_links: |shown| view! { <FriendLinks shown /> }.into_any(),
            remote_game_page: |opened| view! { <RemoteGamePage opened /> }.into_any(),
        });
    })
}

#[wasm_split(coaching, fallible)]
fn download_coaching() -> Download {
    Ok(|| {
        provide_shared_services();
        PuzzleCache::provide();
        provide_context(CoachingChunk { page: coaching_page });
    })
}

#[wasm_split(reference, fallible)]
fn download_reference() -> Download {
    Ok(|| {
        provide_shared_services();
        provide_context(ReferenceChunk { page: reference_page });
    })
}

/// Provides what several chunks need, and the main module does not.
fn provide_shared_services() {
    AccuracyGrader::provide_once();
    Painter::provide();
}

fn coaching_page(Visit { screen, restored, .. }: Visit) -> AnyView {
    let restored = restored.decode();
    match screen {
        Screen::Page(Route::Replay(replay)) => view! { <ReplayPage replay /> }.into_any(),
        Screen::Page(Route::Puzzles(pick)) => view! { <PuzzlesPage pick restored /> }.into_any(),
        _ => unreachable!("the shell draws the other screens from other chunks"),
    }
}

fn reference_page(Visit { screen, restored, reading }: Visit) -> AnyView {
    let restored = restored.decode();
    match screen {
        Screen::Page(Route::Rules(start, house, topic)) => {
            view! { <RulesPage start house topic /> }.into_any()
        }
        Screen::Page(Route::Tips(game, topic)) => view! { <TipsPage game topic /> }.into_any(),
        Screen::Page(Route::Lesson(game, at)) => view! { <LessonPage game at /> }.into_any(),
        Screen::Page(Route::Practice) => view! { <PracticePage restored /> }.into_any(),
        Screen::Page(Route::Course) => view! { <CoursePage /> }.into_any(),
        Screen::Page(Route::Idea(idea, at)) => view! { <IdeaPage idea at /> }.into_any(),
        Screen::Page(Route::Install) => view! { <InstallPage /> }.into_any(),
        Screen::Page(Route::Analysis(game, at, viewpoint)) => {
            let initial = Pasted { game, at, viewpoint, reading };
            view! { <AnalysisPage initial restored /> }.into_any()
        }
        Screen::Page(Route::Solver(game, at)) => {
            let game = game.until(at.unwrap_or(usize::MAX));
            view! { <SolverPage game restored /> }.into_any()
        }
        Screen::Page(Route::History(filter)) => {
            view! { <HistoryPage filter restored /> }.into_any()
        }
        _ => unreachable!("the shell draws the other screens from other chunks"),
    }
}

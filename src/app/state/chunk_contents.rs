//! What each chunk provides as a context once it has loaded. These function pointers are the main
//! module's only way into a chunk's code. `split_points.rs` fills them in.

use leptos::prelude::*;
use mancala::{game::session::Session, links::BadLink, rules::Game};

use super::{
    hint_request::HintRequest,
    record::GameController,
    router::{FollowLink, RemoteScreen, Visit},
};

#[derive(Clone, Copy)]
pub struct LinksChunk {
    pub follow_link: FollowLink,
    pub bad_link_page: fn(BadLink) -> AnyView,
}

impl LinksChunk {
    pub fn get() -> Self {
        expect_context()
    }
}

#[derive(Clone, Copy)]
pub struct PlayingChunk {
    pub menu: fn(on_list_keys: Callback<()>) -> AnyView,
    pub key_list: fn() -> AnyView,
    pub opponent_form: fn(on_the_board: ReadSignal<Session>, wants_a_friend: bool) -> AnyView,
    pub rules_panel: fn(Signal<Session>) -> AnyView,
    pub hint_line: fn(HintRequest) -> AnyView,
    pub face_picker: fn(GameController, on_chosen: Callback<()>) -> AnyView,
    pub chatter: fn(&Session, shown: &Game) -> Option<String>,
    pub result: fn(Session, has_just_ended: bool) -> AnyView,
    pub suggestions: fn() -> AnyView,
}

impl PlayingChunk {
    pub fn get() -> Self {
        expect_context()
    }
}

#[derive(Clone, Copy)]
pub struct FriendsChunk {
    pub friend_links: fn(shown: ReadSignal<Session>) -> AnyView,
    pub remote_game_page: fn(RemoteScreen) -> AnyView,
}

impl FriendsChunk {
    pub fn get() -> Self {
        expect_context()
    }
}

#[derive(Clone, Copy)]
pub struct CoachingChunk {
    pub page: fn(Visit) -> AnyView,
}

impl CoachingChunk {
    pub fn get() -> Self {
        expect_context()
    }
}

#[derive(Clone, Copy)]
pub struct ReferenceChunk {
    pub page: fn(Visit) -> AnyView,
}

impl ReferenceChunk {
    pub fn get() -> Self {
        expect_context()
    }
}

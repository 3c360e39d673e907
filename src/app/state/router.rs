//! Turns the address into the screen to show. If the link is a command, the command runs first,
//! so that drawing a page never has to change the record.

use mancala::{
    game::session::Session,
    links::{
        BadLink,
        command::Command,
        link::Link,
        pasted::{self, BadPaste},
        route::Route,
    },
    rules::{Reading, Side},
    words::links,
};

use super::{
    address::{self, HistoryState, SavedState},
    board_view::BoardView,
    game_starter::GameStarter,
    overlays::Overlays,
    record::{OpenedGame, Record},
};

/// What the main part of the window shows.
#[derive(Clone)]
pub enum Screen {
    Page(Route),
    RemoteGame(RemoteScreen),
    BadLink(BadLink),
    /// The address cannot be read until the chunk with the parser has loaded.
    UnreadLink,
}

/// What a link to a remote game leads to.
#[derive(Clone)]
pub enum RemoteScreen {
    Game(OpenedGame),
    /// The game was deleted in this browser. This is the link's copy of it.
    Deleted(Session),
}

/// Everything that a page is opened with. Pages get it as props, and never read the address.
#[derive(Clone)]
pub struct Visit {
    pub screen: Screen,
    /// What the page had saved in this history entry, before a reload or before the player left.
    pub restored: SavedState,
    /// How the board in a link to the analysis page was interpreted, if it was ambiguous.
    pub reading: Option<Reading>,
}

impl From<Screen> for Visit {
    fn from(screen: Screen) -> Self {
        Self { screen, restored: address::saved_state(), reading: None }
    }
}

pub type FollowLink = fn(Router, fragment: &str) -> Visit;

/// The service that opens links.
#[derive(Clone, Copy)]
pub struct Router {
    record: Record,
    overlays: Overlays,
    board_view: BoardView,
    starter: GameStarter,
}

impl Router {
    pub fn get() -> Self {
        Self {
            record: Record::get(),
            overlays: Overlays::get(),
            board_view: BoardView::get(),
            starter: GameStarter::get(),
        }
    }

    /// Whether the address has changed since the screen was opened.
    pub fn has_new_address(self) -> bool {
        !address::is_open()
    }

    /// Opens the address that the browser has navigated to. `follow_link` is
    /// [`Router::follow_link`], once its chunk has loaded.
    pub fn open(self, follow_link: Option<FollowLink>) -> Visit {
        self.visit(&address::open(), follow_link)
    }

    /// Opens the current screen again, in the state that it has reached.
    pub fn reopen(self, follow_link: Option<FollowLink>) -> Visit {
        self.visit(&address::fragment(), follow_link)
    }

    fn visit(self, fragment: &str, follow_link: Option<FollowLink>) -> Visit {
        match follow_link {
            Some(follow_link) => follow_link(self, fragment),
            None if Route::is_home(fragment) => Screen::Page(Route::Play).into(),
            None => Screen::UnreadLink.into(),
        }
    }

    /// Parses a link and runs it, if it is a command.
    pub fn follow_link(self, fragment: &str) -> Visit {
        let screen = match Link::parse_with_unused(fragment) {
            Ok((link, unused)) => self.follow(link, &unused),
            Err(cause) => Screen::BadLink(cause),
        };
        self.board_view.set_page_wants_upright(matches!(screen, Screen::Page(Route::Solver(..))));
        let is_analysis = matches!(screen, Screen::Page(Route::Analysis(..)));
        let reading = if is_analysis { pasted::reading_in_link(fragment) } else { None };
        Visit { reading, ..screen.into() }
    }

    fn follow(self, link: Link, unused: &[String]) -> Screen {
        if !unused.is_empty() {
            self.overlays.show_toast(links::ignored(unused));
        }
        match link {
            Link::Page(route) => self.show(route),
            Link::Command(command) => self.run(command),
        }
    }

    fn show(self, route: Route) -> Screen {
        if let Route::Lesson(game, _) = route {
            self.record
                .change_settings(|settings| *settings.preferences.lesson_offer(game) = false);
        }
        Screen::Page(route)
    }

    fn run(self, command: Command) -> Screen {
        let starter = self.starter;
        match command {
            Command::NewGame { setup, level } => {
                on_play_page(|| starter.start_from_link(setup, level))
            }
            Command::Practise { game, level } => {
                on_play_page(|| starter.practise(&game, Side::South, level))
            }
            Command::TakeChallenge(challenge) => {
                on_play_page(|| starter.take_challenge(&challenge))
            }
            Command::OpenTurn(session) => Screen::RemoteGame(self.open_turn(session)),
        }
    }

    fn open_turn(self, mut session: Session) -> RemoteScreen {
        // After a reload, the address may be the link that this player was about to send.
        if address::saved_state().decode() == Some(HistoryState::ForFriend) {
            session = session.for_friend();
        }
        if self.record.is_deleted(&session) {
            RemoteScreen::Deleted(session)
        } else {
            RemoteScreen::Game(self.record.open_remote_game(session))
        }
    }
}

/// The command is removed from the address first, so that a reload does not run it again.
fn on_play_page(start_game: impl FnOnce()) -> Screen {
    address::show(&Route::Play);
    start_game();
    Screen::Page(Route::Play)
}

/// Goes to the link in pasted text, unless it leads to what is already on screen.
pub fn follow_pasted_link(record: Record, text: &str) -> Result<(), BadPaste> {
    let link = pasted::read_link(text)?;
    if let Ok(shown) = Link::parse(&address::fragment()) {
        pasted::check_is_new(&link, &shown, record.side_played_in(&link))?;
    }
    address::go_to(&link.href());
    Ok(())
}

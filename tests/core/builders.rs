//! Short ways to build the sessions and links that tests need.

use mancala::{
    engine::levels::Level,
    game::{
        house_rules::Deal,
        id::GameId,
        kind::{Kind, Origin, Remote},
        names::Names,
        session::{Help, Session},
        setup::Setup,
    },
    links::{command::Command, link::Link},
    rules::{Game, Side},
};

pub const HINT: Help = Help { hint: true, warning: false, undo: false };
pub const WARNING: Help = Help { hint: false, warning: true, undo: false };
pub const UNDO: Help = Help { hint: false, warning: false, undo: true };

pub fn same_device() -> Kind {
    Kind::SameDevice { names: Names::default() }
}

pub fn by_link(side: Side) -> Kind {
    Kind::Remote(Remote::new(side))
}

pub fn practice_against(level: Level, given_moves: usize) -> Kind {
    Kind::Computer { level, origin: Origin::Practice { given_moves } }
}

pub fn new_session(id: GameId, game: Game, kind: Kind) -> Session {
    Session::new(id, Setup::from_board(&game, Deal::Even), game, kind)
}

/// Copies of a session with one part replaced.
pub trait Replace: Sized {
    fn with_game(&self, game: Game) -> Self;
    fn with_kind(&self, kind: Kind) -> Self;
    fn with_names(&self, names: Names) -> Self;
    fn with_help(&self, help: Help) -> Self;
    fn with_end_time(&self, time: u64) -> Self;
}

impl Replace for Session {
    fn with_game(&self, game: Game) -> Self {
        rebuild(self, game, self.kind().clone(), self.ended_at())
    }

    fn with_kind(&self, kind: Kind) -> Self {
        rebuild(self, self.game().clone(), kind, self.ended_at())
    }

    fn with_names(&self, names: Names) -> Self {
        self.with_kind(match self.kind() {
            Kind::SameDevice { .. } => Kind::SameDevice { names },
            Kind::Remote(remote) => Kind::Remote(Remote { names, ..remote.clone() }),
            Kind::Computer { .. } => panic!("a game against the computer has no names"),
        })
    }

    fn with_help(&self, help: Help) -> Self {
        self.clone().with_history(help, self.state_id().revision)
    }

    fn with_end_time(&self, time: u64) -> Self {
        rebuild(self, self.game().clone(), self.kind().clone(), Some(time))
    }
}

fn rebuild(old: &Session, game: Game, kind: Kind, ended: Option<u64>) -> Session {
    let setup = Setup::from_board(&game, old.setup().house.deal);
    let new = Session::new(old.id(), setup, game, kind);
    let new = new.with_history(old.help(), old.state_id().revision);
    match ended.filter(|_| new.is_over()) {
        Some(time) => new.dated(time),
        None => new,
    }
}

pub fn turn_link(session: Session) -> String {
    Command::OpenTurn(session).href()
}

pub fn read_turn(link: &str) -> Session {
    let Ok(Link::Command(Command::OpenTurn(session))) = Link::parse(link) else { panic!("{link}") };
    session
}

//! Parses a link into a page to show or a command to run.

use super::{
    clean::clean,
    command::Command,
    query::{BadLink, MAX_LENGTH, Query},
    route::Route,
};

/// What a link asks the app to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// Show a page.
    Page(Route),
    /// Start or update a stored game, and then show it.
    Command(Command),
}

impl Link {
    /// Parses the part of an address from its `#`.
    pub fn parse(fragment: &str) -> Result<Self, BadLink> {
        Self::parse_with_unused(fragment).map(|(link, _)| link)
    }

    /// Also returns the parameters that were not understood, so that the player can be told.
    pub fn parse_with_unused(fragment: &str) -> Result<(Self, Vec<String>), BadLink> {
        if fragment.len() > MAX_LENGTH {
            return Err(BadLink::TooLong);
        }
        let (path, pairs) = clean(fragment);
        let mut query = Query(pairs);
        let link = match Command::read(&path, &mut query)? {
            Some(command) => Self::Command(command),
            None => Self::Page(Route::read(&path, &mut query)?),
        };
        Ok((link, query.0.into_iter().map(|(key, value)| key + "=" + &value).collect()))
    }

    /// The link as text, starting with `#`.
    pub fn href(&self) -> String {
        match self {
            Self::Page(route) => route.href(),
            Self::Command(command) => command.href(),
        }
    }
}

impl From<Route> for Link {
    fn from(route: Route) -> Self {
        Self::Page(route)
    }
}

impl From<Command> for Link {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

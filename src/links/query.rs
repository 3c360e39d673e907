//! A link's parameters, and the games and rules that they spell.

use std::str::FromStr;

use crate::{
    game::{form::BadGame, head_start::HeadStart, identity::Names},
    rules::{Capture, Game, OptionError, Position, Rules, Seeds, Side, Sowing, Variant},
};

/// Ten times the longest link that the app writes.
pub(crate) const MAX_LENGTH: usize = 8000;

/// Why a link to one of our pages cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    TooLong,
    CutOff,
    Changed,
    /// The parameter of this name is not a number.
    NotANumber(&'static str),
    NoSuchDay,
    NoFairBoards,
    NoSuchHeadStart,
    /// A challenge whose board or replies are not the computer's.
    NeverPlayed,
    /// A board to play from, on which nobody can move.
    GameOver,
    Game(BadGame),
}

impl<T: Into<BadGame>> From<T> for BadLink {
    fn from(cause: T) -> Self {
        Self::Game(cause.into())
    }
}

/// Reading a parameter takes it out, so what remains is what nothing understood.
#[derive(Clone, Default)]
pub(super) struct Query(pub Vec<(String, String)>);

impl Query {
    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(key, _)| key == name)
    }

    pub(crate) fn text(&mut self, name: &str) -> Option<String> {
        let value = self.0.iter().find(|(key, _)| key == name)?.1.clone();
        self.0.retain(|pair| pair.0 != name || pair.1 != value);
        Some(value)
    }

    pub(crate) fn word<T: FromStr<Err = OptionError>>(
        &mut self,
        name: &str,
    ) -> Result<Option<T>, BadLink> {
        Ok(self.text(name).map(|text| text.parse()).transpose()?)
    }

    pub(crate) fn number(&mut self, name: &'static str) -> Result<Option<usize>, BadLink> {
        self.text(name).map(|text| text.parse().map_err(|_| BadLink::NotANumber(name))).transpose()
    }

    pub(crate) fn position(&mut self) -> Result<Option<Position>, BadLink> {
        Ok(self.text("position").map(|text| text.parse()).transpose()?)
    }

    /// A literal that has lost its end would pass for one of the shorter notations.
    pub(crate) fn has_cut_literal(&self) -> bool {
        let is_cut = |text: &str| text.starts_with("6,") && text.split_terminator(',').count() < 15;
        self.0.iter().any(|(key, value)| key == "position" && is_cut(value))
    }

    fn variant(&mut self) -> Result<Variant, BadLink> {
        Ok(Variant::new(self.word("sowing")?.unwrap_or_default(), self.word("capture")?)?)
    }

    pub(crate) fn rules(&mut self) -> Result<Rules, BadLink> {
        let seeds = self.word("seeds")?.unwrap_or(Seeds::STANDARD);
        Ok(Rules::of(seeds, self.variant()?, self.word("first")?.unwrap_or_default()))
    }

    pub(crate) fn head_start(&mut self) -> Result<Option<HeadStart>, BadLink> {
        let Some(seeds) = self.number("headstart")?.filter(|&seeds| seeds > 0) else {
            return Ok(None);
        };
        let side = self.word("for")?.unwrap_or_default();
        let head_start = u8::try_from(seeds).ok().and_then(|seeds| HeadStart::new(side, seeds));
        head_start.map(Some).ok_or(BadLink::NoSuchHeadStart)
    }

    pub(crate) fn game(&mut self) -> Result<Game, BadLink> {
        let game = match self.position()? {
            Some(start) => Game::set_up(start, self.variant()?),
            None => Game::new(self.rules()?),
        };
        Ok(game.with_moves(&self.text("moves").unwrap_or_default())?)
    }

    pub(crate) fn names(&mut self) -> Names {
        Names::new(&self.text("south").unwrap_or_default(), &self.text("north").unwrap_or_default())
    }

    /// Leaves out what is `None` or empty.
    pub(crate) fn put(&mut self, name: &str, value: Option<impl ToString>) {
        let value = value.map(|value| value.to_string()).filter(|value| !value.is_empty());
        self.0.extend(value.map(|value| (name.to_owned(), value)));
    }

    pub(crate) fn put_unusual<T: PartialEq + ToString>(&mut self, name: &str, value: T, usual: T) {
        self.put(name, (value != usual).then_some(value));
    }

    pub(crate) fn put_position(&mut self, position: Option<Position>) {
        self.put("position", position.map(|it| it.to_string().replace(['<', '>'], "")));
    }

    pub(crate) fn put_rules(&mut self, rules: Rules) {
        self.put_unusual("seeds", rules.seeds, Seeds::STANDARD);
        match rules.variant().sowing() {
            Sowing::Single => {
                self.put_unusual("capture", rules.variant().capture(), Capture::Standard)
            }
            sowing => self.put("sowing", Some(sowing)),
        }
        self.put_unusual("first", rules.first, Side::South);
    }

    pub(crate) fn put_head_start(&mut self, head_start: Option<HeadStart>) {
        self.put("headstart", head_start.map(HeadStart::seeds));
        self.put("for", head_start.map(|it| it.side).filter(|&side| side != Side::South));
    }

    /// With its position, though that may be the usual start.
    pub(crate) fn put_from_position(&mut self, game: &Game) {
        self.put_position(Some(game.start()));
        self.put_rules(Rules::of(Seeds::STANDARD, game.variant(), Side::South));
        self.put("moves", Some(game.notation()));
    }

    pub(crate) fn put_game(&mut self, game: &Game) {
        if game.is_set_up() {
            self.put_from_position(game);
        } else {
            self.put_rules(game.rules());
            self.put("moves", Some(game.notation()));
        }
    }

    pub(crate) fn put_names(&mut self, names: &Names) {
        for &side in Side::ALL {
            self.put(side.word(), Some(names.of(side)));
        }
    }

    pub(crate) fn write(&self) -> String {
        let pairs = self.0.iter().map(|(name, value)| {
            // Commas stay as they are, so that a position can be read in its link.
            let escaped = form_urlencoded::byte_serialize(value.as_bytes());
            escaped
                .fold(format!("{name}="), |all, part| all + if part == "%2C" { "," } else { part })
        });
        pairs.collect::<Vec<_>>().join("&")
    }
}

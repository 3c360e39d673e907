//! Reading and writing a link's query string, including the games and rules in it.

use std::str::FromStr;

use crate::{
    game::{face::Face, form::BadGame, head_start::HeadStart, names::Names},
    rules::{
        BySide, Capture, Game, GameType, OptionError, Position, Rules, Seeds, Side, Sowing, Variant,
    },
};

/// The parameters that hold the players' faces.
const FACE: BySide<&str> = BySide { south: "southface", north: "northface" };

/// Ten times the longest link that the app writes.
pub(crate) const MAX_LENGTH: usize = 8000;

/// The reason why a link cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    TooLong,
    /// There is no page with this name.
    NoSuchPage(String),
    CutOff,
    /// A parameter is invalid, or the checksum does not match.
    Changed,
    /// The parameter with this name is not a number.
    NotANumber(&'static str),
    NoSuchDay,
    NoFairBoards,
    NoSuchHeadStart,
    /// The link is a challenge whose board or skipped ending the rules do not allow.
    NeverPlayed,
    /// The link asks to practise from a board on which nobody can move.
    GameOver,
    Game(BadGame),
}

impl<T: Into<BadGame>> From<T> for BadLink {
    fn from(cause: T) -> Self {
        Self::Game(cause.into())
    }
}

/// A link's parameters. Reading one removes it, so those that remain were not understood.
///
/// A new parameter needs a name that `clean.rs` does not strip as a tracker.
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

    pub(crate) fn position(&mut self, variant: Variant) -> Result<Option<Position>, BadLink> {
        Ok(self.text("position").map(|text| Position::parse_by(&text, variant)).transpose()?)
    }

    /// Whether `position` has lost its end. It could then be misread as a list of 12 or 14 numbers.
    pub(crate) fn has_truncated_position(&self) -> bool {
        let is_cut = |text: &str| text.starts_with("6,") && text.split_terminator(',').count() < 15;
        self.0.iter().any(|(key, value)| key == "position" && is_cut(value))
    }

    pub(crate) fn game_type(&mut self) -> Result<GameType, BadLink> {
        Ok(self.word("game")?.unwrap_or_default())
    }

    pub(crate) fn variant(&mut self) -> Result<Variant, BadLink> {
        let (game, sowing) = (self.game_type()?, self.word("sowing")?.unwrap_or_default());
        Ok(Variant::of(game, sowing, self.word("capture")?)?)
    }

    pub(crate) fn rules(&mut self, variant: Variant) -> Result<Rules, BadLink> {
        let seeds = self.word("seeds")?.unwrap_or(Seeds::STANDARD);
        Ok(Rules::of(seeds, variant, self.word("first")?.unwrap_or_default()))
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
        let variant = self.variant()?;
        let game = match self.position(variant)? {
            Some(start) => Game::set_up(start, variant),
            None => Game::new(self.rules(variant)?),
        };
        Ok(game.with_moves(&self.text("moves").unwrap_or_default())?)
    }

    pub(crate) fn names(&mut self) -> Names {
        let mut names = Names::default();
        for &side in Side::ALL {
            let name = self.text(side.word()).unwrap_or_default();
            // A face is only a picture, so an unknown one is no reason to refuse a link.
            let face = self.word(FACE[side]).ok().flatten().unwrap_or_default();
            names = names.with(side, &name).with_face(side, face);
        }
        names
    }

    /// Adds a parameter, unless its value is `None` or empty.
    pub(crate) fn put(&mut self, name: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.put_text(name, value.to_string());
        }
    }

    fn put_text(&mut self, name: &str, value: String) {
        if !value.is_empty() {
            self.0.push((name.to_owned(), value));
        }
    }

    pub(crate) fn put_unless_default<T: PartialEq + ToString>(
        &mut self,
        name: &str,
        value: T,
        usual: T,
    ) {
        self.put(name, (value != usual).then_some(value));
    }

    pub(crate) fn put_position(&mut self, position: Option<Position>) {
        self.put("position", position.map(|it| it.to_string().replace(['<', '>'], "")));
    }

    pub(crate) fn put_game_type(&mut self, game: GameType) {
        self.put_unless_default("game", game, GameType::default());
    }

    pub(crate) fn put_rules(&mut self, rules: Rules) {
        self.put_game_type(rules.variant().game_type());
        self.put_unless_default("seeds", rules.seeds, Seeds::STANDARD);
        match rules.variant().sowing() {
            Sowing::Single => {
                self.put_unless_default("capture", rules.variant().capture(), Capture::Standard)
            }
            sowing => self.put("sowing", Some(sowing)),
        }
        self.put_unless_default("first", rules.first, Side::South);
    }

    pub(crate) fn put_head_start(&mut self, head_start: Option<HeadStart>) {
        self.put("headstart", head_start.map(HeadStart::seeds));
        self.put("for", head_start.map(|it| it.side).filter(|&side| side != Side::South));
    }

    /// Adds the game with an explicit starting position, even if that is the usual one.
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
            self.put_unless_default(FACE[side], names.face(side), Face::default());
        }
    }

    /// The link to `path` with these parameters, starting with `#`.
    pub(crate) fn href(&self, path: &str) -> String {
        format!("#/{path}{}{}", if self.0.is_empty() { "" } else { "?" }, self.write())
    }

    pub(crate) fn write(&self) -> String {
        let pairs = self.0.iter().map(|(name, value)| {
            // Commas stay as they are, so that people can read a position in a link.
            let escaped = form_urlencoded::byte_serialize(value.as_bytes());
            escaped
                .fold(format!("{name}="), |all, part| all + if part == "%2C" { "," } else { part })
        });
        pairs.collect::<Vec<_>>().join("&")
    }
}

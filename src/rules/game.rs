//! A game as a list of legal moves from a starting position.

use super::{IllegalMove, Move, Pit, Position, Rules, Seeds, Variant};

/// A game: its rules, its starting position and its moves. Every move in it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: Position,
    pits: Vec<Pit>,
    position: Position,
}

impl Game {
    /// Creates a game in the usual starting position of these rules.
    pub fn new(rules: Rules) -> Self {
        let start = Position::start(rules);
        Self { rules, start, pits: Vec::new(), position: start }
    }

    /// Creates a game of any variant that starts from any position.
    pub fn set_up(start: Position, variant: Variant) -> Self {
        let seeds = Seeds::new(start.holes()[0]).unwrap_or(Seeds::STANDARD);
        let mut rules = Rules::of(seeds, variant, start.mover());
        if Position::start(rules) != start {
            rules.seeds = Seeds::STANDARD;
        }
        Self { rules, start, pits: Vec::new(), position: start }
    }

    /// Plays a move. An illegal move returns an error and leaves the game unchanged.
    pub fn play(&mut self, pit: Pit) -> Result<Move, IllegalMove> {
        let played = self.position.play_by(pit, self.variant())?;
        self.pits.push(pit);
        self.position = played.after;
        Ok(played)
    }

    /// The moves that can be played next.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.position.moves_by(self.variant())
    }

    /// The house rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The sowing and capture rules.
    pub fn variant(&self) -> Variant {
        self.rules.variant()
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Whether the game began somewhere other than the usual start of its rules.
    pub fn is_set_up(&self) -> bool {
        self.start != Position::start(self.rules)
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The pits played so far.
    pub fn pits(&self) -> &[Pit] {
        &self.pits
    }

    /// The moves so far, as digits.
    pub fn notation(&self) -> String {
        self.pits.iter().map(|pit| char::from(b'0' + pit.number())).collect()
    }

    /// Replays the game, and returns the details of each move.
    pub fn history(&self) -> impl Iterator<Item = Move> + '_ {
        self.pits.iter().scan(self.start, |position, &pit| {
            let played = position.play_by(pit, self.variant()).ok()?;
            *position = played.after;
            Some(played)
        })
    }

    /// Returns a copy of the game that stops after at most `moves` moves.
    pub fn until(&self, moves: usize) -> Self {
        let position = self.history().take(moves).last().map_or(self.start, |last| last.after);
        Self { pits: self.pits.iter().copied().take(moves).collect(), position, ..*self }
    }

    /// Returns a copy of the game with `pits` played. It stops at the first illegal move.
    pub fn then(&self, pits: &[Pit]) -> Self {
        let mut game = self.clone();
        for &pit in pits {
            if game.play(pit).is_err() {
                break;
            }
        }
        game
    }

    /// Whether this game is `earlier` with any number of moves added.
    pub fn continues(&self, earlier: &Self) -> bool {
        (self.rules, self.start) == (earlier.rules, earlier.start)
            && self.pits.starts_with(&earlier.pits)
    }

    /// The same game with the two players exchanged.
    pub fn mirrored(&self) -> Self {
        let mirrored = Self::set_up(self.start.mirrored(), self.variant());
        Self { pits: self.pits.clone(), position: self.position.mirrored(), ..mirrored }
    }
}

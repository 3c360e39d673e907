//! A game as a list of legal moves from a starting position.

use super::{Ending, GameType, IllegalMove, Move, Pit, Position, Rules, Seeds, Variant};

/// A game: its rules, its starting position and its moves. Every move in it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: Position,
    pits: Vec<Pit>,
    position: Position,
    /// The positions since a seed last went to a store, which are the ones that could come again.
    earlier: Vec<Position>,
}

impl Game {
    /// Creates a game in the usual starting position of these rules.
    pub fn new(rules: Rules) -> Self {
        Self::starting_at(Position::start(rules), rules)
    }

    /// Creates a game of any variant that starts from any position.
    ///
    /// To parse a position of Oware, use [`Position::parse_by`]. `parse` follows Kalah's rules, by
    /// which an empty row ends the game.
    pub fn set_up(start: Position, variant: Variant) -> Self {
        let start = start.swept_if_over(variant);
        let seeds = Seeds::new(start.holes()[0]).unwrap_or(Seeds::STANDARD);
        let mut rules = Rules::of(seeds, variant, start.mover());
        if Position::start(rules) != start {
            rules.seeds = Seeds::STANDARD;
        }
        Self::starting_at(start, rules)
    }

    fn starting_at(start: Position, rules: Rules) -> Self {
        Self { rules, start, pits: Vec::new(), position: start, earlier: Vec::new() }
    }

    /// Plays a move. An illegal move returns an error and leaves the game unchanged.
    pub fn play(&mut self, pit: Pit) -> Result<Move, IllegalMove> {
        let played = self.preview(pit)?;
        if played.after.seeds_in_play() < self.position.seeds_in_play() {
            self.earlier.clear();
        } else {
            self.earlier.push(self.position);
        }
        self.pits.push(pit);
        self.position = played.after;
        Ok(played)
    }

    /// Returns what playing `pit` next would do.
    pub fn preview(&self, pit: Pit) -> Result<Move, IllegalMove> {
        let played = self.position.play_by(pit, self.variant())?;
        let repeats = self.earlier.contains(&played.after);
        Ok(if repeats { played.ended_by(Ending::Repetition) } else { played })
    }

    /// The moves that can be played next.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        Pit::ALL.map(|pit| self.preview(pit).ok()).into_iter().flatten()
    }

    /// The earlier positions that would end the game by coming again, oldest first.
    pub(crate) fn repeatable_positions(&self) -> &[Position] {
        &self.earlier
    }

    /// The house rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The sowing and capture rules.
    pub fn variant(&self) -> Variant {
        self.rules.variant()
    }

    /// Which game of the family this is.
    pub fn game_type(&self) -> GameType {
        self.variant().game_type()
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
        let mut replay = Self::starting_at(self.start, self.rules);
        self.pits.iter().map_while(move |&pit| replay.play(pit).ok())
    }

    /// Returns a copy of the game that stops after at most `moves` moves.
    pub fn until(&self, moves: usize) -> Self {
        Self::starting_at(self.start, self.rules).then(&self.pits[..moves.min(self.pits.len())])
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
        Self::set_up(self.start.mirrored(), self.variant()).then(&self.pits)
    }
}

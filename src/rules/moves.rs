//! Parses a list of moves in any of three notations: a digit from 1 to 6 for each move, numbers
//! with North's pits as 8 to 13, or the letters A to L.

use super::{Game, IllegalMove, Pit, Side, notation::is_punctuation};

/// The reason why a text is not a list of legal moves. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// A character is neither a pit nor a separator.
    #[error("move {number}: “{found}” is not a pit from 1 to 6")]
    NotAPit { number: usize, found: char },
    /// The rules forbid a move.
    #[error("move {number}: {cause}")]
    Illegal { number: usize, cause: IllegalMove },
    /// With North's pits numbered 8 to 13, a number names a pit of the side that is not to move.
    #[error("move {number}: with North's pits numbered 8 to 13, {found} is not the mover's pit")]
    NotTheMovers { number: usize, found: u8 },
    /// With South's pits lettered A to F and North's G to L, a letter names a pit of the side that
    /// is not to move.
    #[error(
        "move {number}: with South's pits lettered A to F and North's G to L, “{found}” is not the mover's pit"
    )]
    NotTheMoversLetter { number: usize, found: char },
    /// The text is a legal game both as single digits and with North's pits numbered 8 to 13. The
    /// error gives each of the two games as digits.
    #[error(
        "move {number}: this can be read in two ways. Write {as_digits} if each digit is a move, \
         or {as_numbers} if North's pits are numbered 8 to 13"
    )]
    Ambiguous { number: usize, as_digits: String, as_numbers: String },
}

/// North's pit 1 is 8, because South's store is 7.
const NORTH_OFFSET: u8 = 7;

fn is_separator(c: char) -> bool {
    is_punctuation(c) || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
}

impl Game {
    /// Plays moves written as digits, such as `"3625"` or `"3-6, 2-5"`.
    ///
    /// Moves with separators between them may also number North's pits 8 to 13, as published games
    /// do. Text that is a legal game in both numberings is rejected. Letters name South's pits A to
    /// F and North's G to L, both in sowing order. Turns may be numbered, as in `"1. C F 2. H K"`.
    pub fn with_moves(self, moves: &str) -> Result<Self, MovesError> {
        let moves = super::normalise_to_ascii(moves);
        let moves = &without_turn_numbers(&moves).unwrap_or(moves);
        if is_letter_notation(moves) {
            return play_letters(self, moves);
        }
        let Some(numbers) = as_board_numbers(moves) else { return play_digits(self, moves) };
        let given = self.pits().len();
        match (play_digits(self.clone(), moves), play_numbers(self, &numbers)) {
            (Ok(digits), Ok(numbered)) => Err(MovesError::Ambiguous {
                number: given + 1 + numbers.iter().take_while(|&&it| it < NORTH_OFFSET).count(),
                as_digits: digits.notation().split_off(given),
                as_numbers: numbered.notation().split_off(given),
            }),
            (Ok(game), Err(_)) | (Err(_), Ok(game)) => Ok(game),
            (Err(MovesError::NotAPit { .. }), Err(error)) | (Err(error), Err(_)) => Err(error),
        }
    }

    /// Plays moves that are written exactly as [`Game::notation`] writes them.
    pub(crate) fn with_digits(mut self, digits: &str) -> Result<Self, MovesError> {
        for found in digits.chars() {
            let number = self.pits().len() + 1;
            let pit = Pit::from_digit(found).ok_or(MovesError::NotAPit { number, found })?;
            self.play(pit).map_err(|cause| MovesError::Illegal { number, cause })?;
        }
        Ok(self)
    }
}

/// Removes turn numbers such as "1." and "2)". Returns `None` unless the numbers start at 1,
/// increase, and are each followed by a move.
fn without_turn_numbers(text: &str) -> Option<String> {
    let mut moves = String::new();
    let mut last_number = 0;
    let mut awaits_move = false;
    for word in text.split_whitespace() {
        let numbered = word.split_once(['.', ')', ':']);
        let (number, rest) = match numbered.and_then(|(it, rest)| Some((it.parse().ok()?, rest))) {
            Some((number, rest)) => (Some::<u16>(number), rest.trim_start_matches('.')),
            None => (None, word),
        };
        match number {
            Some(number) if awaits_move || number <= last_number => return None,
            _ if last_number == 0 && number != Some(1) => return None,
            _ => last_number = number.unwrap_or(last_number),
        }
        awaits_move = rest.is_empty();
        moves = moves + rest + " ";
    }
    (!awaits_move).then_some(moves)
}

/// Parses the text as numbers, if it could be in the notation that numbers North's pits 8 to 13.
fn as_board_numbers(text: &str) -> Option<Vec<u8>> {
    let fields = text.split(is_separator).filter(|field| !field.is_empty());
    let number = |field: &str| field.parse().ok().filter(|it| matches!(it, 1..=6 | 8..=13));
    let numbers: Vec<u8> = fields.map(number).collect::<Option<_>>()?;
    // Links and saved games have no separators, so a lone "12" is always two moves.
    (numbers.len() > 1 && numbers.iter().any(|&it| it > NORTH_OFFSET)).then_some(numbers)
}

fn play_digits(game: Game, text: &str) -> Result<Game, MovesError> {
    game.with_digits(&text.replace(is_separator, ""))
}

/// Whether the text contains only the letters A to L, in either case, and separators.
pub(crate) fn is_letter_notation(text: &str) -> bool {
    let mut letters = text.chars().filter(|&c| !is_separator(c)).peekable();
    letters.peek().is_some() && letters.all(|c| matches!(c, 'A'..='L' | 'a'..='l'))
}

fn play_letters(mut game: Game, text: &str) -> Result<Game, MovesError> {
    for found in text.chars().filter(|&c| !is_separator(c)) {
        let number = game.pits().len() + 1;
        let first = if game.position().mover() == Side::North { 'G' } else { 'A' };
        let place = (first..='L').position(|letter| letter.eq_ignore_ascii_case(&found));
        let pit = place.and_then(|place| Pit::ALL.get(place));
        let &pit = pit.ok_or(MovesError::NotTheMoversLetter { number, found })?;
        game.play(pit).map_err(|cause| MovesError::Illegal { number, cause })?;
    }
    Ok(game)
}

fn play_numbers(mut game: Game, numbers: &[u8]) -> Result<Game, MovesError> {
    for &found in numbers {
        let number = game.pits().len() + 1;
        let offset = if game.position().mover() == Side::North { NORTH_OFFSET } else { 0 };
        let pit = found.checked_sub(offset).and_then(Pit::new);
        let pit = pit.ok_or(MovesError::NotTheMovers { number, found })?;
        game.play(pit).map_err(|cause| MovesError::Illegal { number, cause })?;
    }
    Ok(game)
}

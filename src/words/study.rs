//! The furniture of the coach's pages: review, retry, analysis, puzzles and diagrams.

use super::{
    coach::{lessons, remark::Note, trial},
    numbers::{seeds, signed},
    opponents, play,
    players::Players,
};
use crate::{
    coach::{trial::Trial, value::Value},
    game::{
        draft::{Draft, Flaw},
        editor::BadEdit,
        typing::BadKey,
    },
    record::progress::Daily,
    rules::{Game, Move, Pit, Position, PositionError, Side, Stores},
    study::lesson::{Lesson, Prompt},
};

pub const PLAYED: &str = "Played";
pub const BETTER: &str = "Better";
pub const GRAPH: &str = "Who was winning with best play, move by move";
pub const GRAPH_TITLE: &str = "Who should have won, move by move";
pub const NUMBERS: &str = "Numbers";
pub const PROBABLY: &str = ", probably";
pub const IDEAS: &str = "Ideas";
const OFF_THE_LINE: &str = "Reset to try the marked pit.";

/// The line under a diagram: what the reader's move did or cost, and what to do next.
pub fn diagram_caption(lesson: &Lesson, shown: &Game, trial: Option<&Trial>) -> Note {
    let players = Players::you_and_opponent(Side::South);
    let diagram = lesson.diagram();
    let report = shown.history().last().map(|it| play::report(&players, &it)).unwrap_or_default();
    Note::plain(match (Prompt::of(diagram, shown), trial) {
        (Prompt::Begin(pit), _) => format!("Try pit {pit}."),
        (Prompt::GoOn(pit), _) => format!("{report} Now pit {pit}."),
        (Prompt::Done, _) if diagram.is_advice() => lessons::caption(diagram.topic).moral.into(),
        (Prompt::Done, _) => format!("{report} {}", lessons::caption(diagram.topic).moral),
        (Prompt::Beyond, _) => report,
        (Prompt::Astray, Some(judged)) => {
            let Note { sentence: why, numbers, .. } = trial::note(&players, judged);
            let sentence = format!("{why} {} {OFF_THE_LINE}", trial::cost(judged));
            return Note { numbers, ..Note::plain(sentence) };
        }
        (Prompt::Astray, None) if diagram.is_advice() => trial::CHECKING.to_owned(),
        (Prompt::Astray, None) => format!("{report} {OFF_THE_LINE}"),
    })
}

pub fn margin_aloud(margin: Value) -> String {
    match margin {
        Value::Proven(margin) => format!("Proven margin {}", signed(margin)),
        Value::Estimated(estimate) => format!("Estimated margin {}", signed(estimate.guess())),
    }
}

pub const SKIPPED: &str = "The game was decided, and this move was skipped. It is not judged.";
pub const SKIPPED_MOVE: &str = "Skipped";
pub const STORY: &str = "Story";
pub const NEXT_MOMENT: &str = "Next";
pub const SHOW_ME: &str = "Show me";
pub const TRY_IT: &str = "Try it yourself";
pub const RETRY: &str = "Retry";
pub const ANALYSE: &str = "Analyse from here";
pub const REPLAY_NOTE: &str = "Step through the moves, or have every one of them judged.";
pub const UNFINISHED: &str = "An unfinished game";

pub fn move_title(players: &Players, index: usize, played: &Move) -> String {
    format!("Move {}: {} played pit {}", index + 1, players.name(played.side), played.pit)
}

pub fn skipped_title(index: usize) -> String {
    format!("Move {}: skipped", index + 1)
}

pub fn all_mistakes(count: usize) -> String {
    if count == 2 { "Both mistakes".to_owned() } else { format!("All {count} mistakes") }
}

pub fn pit(pit: Pit) -> String {
    format!("Pit {pit}")
}

pub fn showing(line: &[Pit], is_proven: bool) -> Option<String> {
    Some(match line.split_first()? {
        (pit, []) => format!("After pit {pit}"),
        (pit, _) if is_proven => format!("Pit {pit}, then best play"),
        (pit, _) => format!("Pit {pit}, then likely play"),
    })
}

pub fn retry_title(index: usize) -> String {
    format!("Move {} again", index + 1)
}

pub(crate) fn retry_task(played: Pit) -> String {
    format!("The game went on with pit {played}. Find a better move.")
}

pub const SHOW_ANSWER: &str = "Show the answer";
pub const PLAY_ON: &str = "Play on from here";
pub const BACK_TO_REVIEW: &str = "Back to the review";
pub const PLAY_EASIEST: &str = "Play!";
pub const SKIP: &str = "Skip";
pub const NOTHING_DUE: &str = "Nothing to practise today. Mistakes from your games against the \
    computer come here. One that you miss or skip comes back on another day.";

/// `None` if the player has done nothing to tell of.
pub fn practice_result(mended: usize, coming_back: usize) -> Option<String> {
    let right = (mended > 0).then(|| format!(" You put {mended} right."));
    let later = (coming_back > 0).then(|| format!(" {coming_back} will come back tomorrow."));
    let told = String::from_iter(right.into_iter().chain(later));
    (!told.is_empty()).then(|| format!("That is all for today.{told}"))
}

pub fn mistakes_left(count: usize) -> String {
    format!("{count} to go")
}

pub const ANALYSING: &str = "Analysing…";
pub const GAME_OVER: &str = "The game is over.";
pub const COPY_BOARD: &str = "Copy a board";
pub const PASTE: &str = "Paste";
pub const PASTE_LABEL: &str = "Paste a position, moves or a link";
pub const PASTE_NOTE: &str = "A board can be 14 numbers: your pits 1 to 6, your store, then your \
    opponent's pits and store. Moves are one digit or letter each, from the usual start.";
pub const LOAD: &str = "Load";
pub const SOLVE: &str = "Solve";
pub const UNDO_EDIT: &str = "Undo the edit";
pub const TO_MOVE: &str = "To move";
pub const STEPS: &str = "Steps";
pub const PLAY_COMPUTER: &str = "Play the computer";
pub const NEW_BOARD: &str = "New board";
pub const EDIT_NOTE: &str = "Type the counts in order, or paste a whole board. For 10 or more, \
    tap that pit first. After that pit, and after a store, tap the next one or press Space.";

pub fn step(number: usize, pit: Pit) -> String {
    format!("Step {number}: pit {pit}")
}

pub fn draft(draft: &Draft) -> String {
    let total =
        u8::try_from(draft.total()).map_or_else(|_| format!("{} seeds", draft.total()), seeds);
    format!("{total} · {}", opponents::variant(draft.variant))
}

pub fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::TooManySeeds => format!("A board holds {} seeds at most.", Position::MAX_SEEDS),
        Flaw::EmptyRow => "Each side needs a seed in its pits, or the game is already over.".into(),
    }
}

pub(super) fn too_many_seeds(seeds: u32) -> String {
    format!(
        "Too many seeds: that board has {seeds}, and the most allowed is {}.",
        Position::MAX_SEEDS
    )
}

pub fn bad_edit(cause: &BadEdit) -> String {
    match cause {
        BadEdit::Key(BadKey::NotADigit(key)) => format!("“{key}” is not part of a count."),
        BadEdit::Key(BadKey::PastTheLastHole) => {
            "That is one count too many: the board ends here.".into()
        }
        BadEdit::Board(PositionError::TooManySeeds(seeds)) => too_many_seeds(*seeds),
        BadEdit::Board(PositionError::WrongLength(numbers)) => {
            format!("That is {numbers} numbers, and a board needs 14, or 12 without the stores.")
        }
        BadEdit::Board(cause) => format!("That cannot be read: {cause}."),
    }
}

pub fn read_with(stores: Stores) -> &'static str {
    match stores {
        Stores::Last => "Read with each store after its row.",
        Stores::First => "Read with each store before its row.",
    }
}

pub fn read_the_other_way(stores: Stores) -> &'static str {
    match stores {
        Stores::Last => "Put the stores first",
        Stores::First => "Put the stores last",
    }
}

pub const FETCHING: &str = "Fetching the puzzles…";
pub const NOT_FETCHED: &str = "The puzzles could not be fetched. Check your connection.";
pub const NO_PUZZLE: &str = "Puzzle not found";
pub const NO_PUZZLE_TEXT: &str = "The game in this link is already over.";
pub const OWN_POSITION: &str = "Puzzle";
pub const PACKS: &str = "Puzzle packs";
pub const SOLVED: &str = "Solved!";
pub const SOLVED_LABEL: &str = "Solved";
pub(crate) const SHOWN: &str = "That is the solution.";
pub const SHOW_SOLUTION: &str = "Show the solution";
pub const NEXT_PUZZLE: &str = "Next puzzle";
pub const AGAIN: &str = "Again";

pub fn daily_title(date: &str, is_today: bool) -> String {
    if is_today { format!("Today's puzzle · {date}") } else { format!("Puzzle of {date}") }
}

pub fn puzzle_title(theme: &str, number: Option<usize>) -> String {
    number.map_or_else(|| theme.to_owned(), |number| format!("{theme} · {number}"))
}

pub fn daily_standing(daily: Daily, streak: usize) -> String {
    let tries = match (daily.solved, daily.tries()) {
        (true, _) if daily.helped => "Solved with help".to_owned(),
        (false, _) if daily.helped => "Solution seen".to_owned(),
        (true, 1) => "Solved first time".to_owned(),
        (true, tries) => format!("Solved in {tries} tries"),
        (false, tries) => format!("Try {tries}"),
    };
    match streak {
        0 => tries,
        1 => format!("{tries} · Streak: 1 day"),
        _ => format!("{tries} · Streak: {streak} days"),
    }
}

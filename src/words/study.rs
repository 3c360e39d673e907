//! The titles, labels and status lines of the study pages: review, retry, practice, analysis, the
//! board editor, puzzles and diagrams.

use super::{
    coach::{judged_try, lessons, remark::Note},
    notation,
    numbers::signed,
    opponents, paragraph, play,
    players::Players,
};
use crate::{
    coach::value::Value,
    game::{
        draft::DraftError,
        editor::{BadEdit, Editor},
        typing::BadKey,
    },
    rules::{
        Game, GameType, Hole, Layout, Move, Pit, Position, PositionError, Side, Stores, Variant,
    },
    say,
    study::lesson::{Lesson, Prompt},
};

/// The text under a diagram: what the reader's move did or cost, and what to do next. If
/// `has_engine_trouble`, "Checking" is left out, because the page shows the engine's problem
/// instead.
pub fn diagram_caption(lesson: &Lesson, shown: &Game, has_engine_trouble: bool) -> Note {
    let players = Players::you_and_opponent(Side::South);
    if let Some(judged) = lesson.judged_try() {
        let Note { sentence: why, numbers, .. } = judged_try::note(&players, judged);
        let sentence = paragraph(&[&why, &judged_try::cost(judged), say!("study-off-the-line")]);
        return Note { numbers, ..Note::plain(sentence) };
    }
    let diagram = lesson.diagram();
    let report = shown.history().last().map(|it| play::report(&players, &it)).unwrap_or_default();
    Note::plain(match Prompt::of(diagram, shown) {
        Prompt::Begin(pit) => say!("diagram-try", pit),
        Prompt::Continue(pit) => paragraph(&[&report, &say!("diagram-next", pit)]),
        Prompt::Done if diagram.is_advice() => lessons::caption(diagram.topic).moral.into(),
        Prompt::Done => paragraph(&[&report, lessons::caption(diagram.topic).moral]),
        Prompt::PastEnd => report,
        Prompt::OffLine if diagram.is_advice() && !has_engine_trouble => {
            say!("trial-checking").to_owned()
        }
        Prompt::OffLine => paragraph(&[&report, say!("study-off-the-line")]),
    })
}

/// A margin in words, for screen readers.
pub fn margin_for_screen_reader(margin: Value) -> String {
    match margin {
        Value::Proven(margin) => say!("margin-proven", margin = signed(margin)),
        Value::Estimated(estimate) => say!("margin-estimated", margin = signed(estimate.guess())),
    }
}

pub fn move_title(players: &Players, index: usize, played: &Move) -> String {
    say!("move-title", who = players.who(played.side), number = index + 1, pit = played.pit)
}

pub fn skipped_title(index: usize) -> String {
    say!("move-skipped", number = index + 1)
}

pub fn pit(pit: Pit) -> String {
    say!("pit", pit)
}

/// Describes the line that is on the board, such as "Pit 3, then best play".
pub fn line_caption(line: &[Pit], is_proven: bool) -> Option<String> {
    Some(match line.split_first()? {
        (pit, []) => say!("line-after", pit = *pit),
        (pit, _) if is_proven => say!("line-best", pit = *pit),
        (pit, _) => say!("line-likely", pit = *pit),
    })
}

pub fn retry_title(index: usize) -> String {
    say!("retry-title", number = index + 1)
}

/// The summary at the end of practice, or `None` if no mistake was corrected or postponed.
pub fn practice_result(mended: usize, coming_back: usize) -> Option<String> {
    let right = (mended > 0).then(|| say!("practice-mended", count = mended));
    let later = (coming_back > 0).then(|| say!("practice-coming-back", count = coming_back));
    let summary = paragraph(&[&right.unwrap_or_default(), &later.unwrap_or_default()]);
    (!summary.is_empty()).then(|| paragraph(&[say!("practice-done"), &summary]))
}

/// Says whether a mistake will come back, once the player has found the right move.
pub fn after_practice(is_mended: bool) -> &'static str {
    if is_mended { say!("practice-right-first-time") } else { say!("practice-comes-back") }
}

pub fn mistakes_left(count: usize) -> String {
    say!("practice-left", count)
}

pub fn step(number: usize, pit: Pit) -> String {
    say!("plan-step", number, pit)
}

/// Describes what is wrong with the board being typed, if anything.
pub fn editor_error(editor: &Editor) -> Option<String> {
    if let Some(error) = &editor.error {
        return Some(bad_edit(error));
    }
    let too_many = || too_many_seeds(editor.draft.total());
    Some(match editor.draft.game().err()? {
        DraftError::TooManySeeds => too_many(),
        DraftError::OverfullStore(side) => {
            let count = editor.draft.counts[Hole::Store(side).index()];
            paragraph(&[&too_many(), &say!("edit-swollen-store", count)])
        }
        DraftError::GameOver => match editor.draft.variant.game_type() {
            GameType::Kalah => say!("edit-empty-row").into(),
            GameType::Oware => say!("edit-oware-over").into(),
        },
    })
}

/// Explains how to type the next count.
pub fn editor_help(editor: &Editor) -> &'static str {
    if editor.needs_next() { say!("edit-help-next") } else { say!("edit-help-pit") }
}

/// The total number of seeds on the board. If an earlier board of the same game had a different
/// total, `expected`, that is shown too.
pub fn editor_total(count: u32, expected: Option<u32>) -> String {
    match expected.filter(|&expected| expected != count) {
        Some(expected) => say!("edit-total-differs", count, expected),
        None => super::seeds(count),
    }
}

pub(super) fn too_many_seeds(count: u32) -> String {
    say!("edit-too-many-seeds", count, most = Position::MAX_SEEDS)
}

pub(super) fn wrong_length(count: usize) -> String {
    say!("edit-wrong-length", count)
}

pub fn bad_edit(cause: &BadEdit) -> String {
    match cause {
        BadEdit::Key(BadKey::NotADigit(key)) => say!("edit-not-a-digit", key = *key),
        BadEdit::Key(BadKey::PastTheLastHole) => say!("edit-past-the-end").into(),
        BadEdit::Board(PositionError::TooManySeeds(seeds)) => too_many_seeds(*seeds),
        BadEdit::Board(PositionError::WrongLength(numbers)) => wrong_length(*numbers),
        BadEdit::Board(cause) => say!("cannot-be-read", cause = notation::bad_position(cause)),
    }
}

/// Says which layout a pasted board was assumed to have.
pub fn read_as(layout: Layout) -> &'static str {
    match layout {
        Layout::List(Stores::Last) => say!("read-stores-last"),
        Layout::List(Stores::First) => say!("read-stores-first"),
        Layout::PitsAlone => say!("read-pits-alone"),
        Layout::Drawn => say!("read-drawn"),
    }
}

/// The label of the button that switches a pasted board to another layout.
pub fn read_again_as(layout: Layout) -> &'static str {
    match layout {
        Layout::List(Stores::Last) => say!("reread-stores-last"),
        Layout::List(Stores::First) => say!("reread-stores-first"),
        Layout::PitsAlone => say!("reread-pits-alone"),
        Layout::Drawn => say!("reread-drawn"),
    }
}

pub fn puzzle_title(theme: &str, number: Option<usize>) -> String {
    number.map_or_else(|| theme.to_owned(), |number| format!("{theme} · {number}"))
}

/// The name of a variant on the Solver page. Games in chat apps call the standard rules "Capture".
pub fn solver_variant_name(variant: Variant) -> &'static str {
    if variant == Variant::Standard { say!("solver-capture") } else { opponents::variant(variant) }
}

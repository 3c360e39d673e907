//! The page's own furniture: titles, buttons, settings and keys.

use crate::game::settings::{ColourScheme, Speed};

pub const NAME: &str = "Mancala";

/// A page's title, and its description for search engines.
pub type Heading = (&'static str, &'static str);

pub const PLAY_PAGE: Heading = (
    "Play",
    "Play Mancala (Kalah) against seven levels of computer or a friend. No account, no tracking.",
);
pub const CHALLENGE_PAGE: Heading = ("Challenge", "A score to beat, against the same opponent.");
pub const LIVE_PAGE: Heading = ("Live game", "A game of Mancala with a friend, played live.");
pub const LINK_PAGE: Heading =
    ("Game by link", "A game of Mancala, played by sending a link back and forth.");
pub const RULES_PAGE: Heading =
    ("How to play", "The rules of Mancala (Kalah), each on a board that you can try.");
pub const TIPS_PAGE: Heading = (
    "Tips for winning",
    "The ideas that win at Mancala (Kalah), and a guide to the opening, on boards that prove them.",
);
pub const LESSON_PAGE: Heading = (
    "First lesson",
    "Learn Mancala in two minutes: sowing, the free turn, the capture and the ending.",
);
pub const HISTORY_PAGE: Heading =
    ("History", "Your finished games of Mancala, with your progress, replays and backups.");
pub const REPLAY_PAGE: Heading = ("Replay", "A game of Mancala, move by move.");
pub const REVIEW_PAGE: Heading =
    ("Review", "A game of Mancala, with the reason for every mistake.");
pub const ANALYSIS_PAGE: Heading =
    ("Analysis", "Solve any Mancala (Kalah) position, avalanche too: the best turn, step by step.");
pub const PUZZLES_PAGE: Heading =
    ("Puzzles", "Mancala (Kalah) puzzles with one proven answer, and a new one every day.");
pub const PRACTICE_PAGE: Heading = ("Practice", "Your own mistakes, to try again.");
pub const NO_PAGE: &str = "This address does not lead to a page of Mancala.";

pub fn tab_title(title: &str) -> String {
    format!("{title} · {NAME}")
}

pub const PAGES: &str = "Pages";
pub const LEARN: &str = "Learn";
pub const LESSON: &str = "Lesson";
pub const MENU: &str = "Menu";
pub const RULES: &str = "Rules";
pub const TIPS: &str = "Tips";
pub const MESSAGES: &str = "Messages";
pub const BOARD: &str = "Board";
pub const RESULT: &str = "Result";

pub const OPTIONAL: &str = "Optional";
pub const BACK: &str = "Back";
pub const NEXT: &str = "Next";
pub const CANCEL: &str = "Cancel";
pub const CLOSE: &str = "Close";
pub const DISMISS: &str = "Dismiss";
pub const RESET: &str = "Reset";
pub const TRY_AGAIN: &str = "Try again";

pub const UNDO: &str = "Undo";
pub const HINT: &str = "Hint";
pub const SET_UP: &str = "Set up the board";
pub const PLAY_AGAIN: &str = "Play again";
pub const PLAY_A_GAME: &str = "Play a game";
pub const SOLVE_A_PUZZLE: &str = "Solve a puzzle";
pub const REVIEW: &str = "Review";
pub const REVIEW_THE_GAME: &str = "Review the game";
pub const SKIP_TO_THE_END: &str = "Skip to the end";
pub const SKIP_THE_RELAY: &str = "Skip the relay";
pub const LESSON_OFFER: &str = "New to Mancala? Learn to play.";
pub const HIDE_OFFER: &str = "Hide the lesson offer";
pub const DAILY_PUZZLE: &str = "Today's puzzle";
pub const LOOKING: &str = "Looking for the best move…";
pub const TURN_BOARD: &str = "Turn board";

pub const MOVES: &str = "Moves";
pub const FIRST_MOVE: &str = "First move";
pub const PREVIOUS_MOVE: &str = "Previous move";
pub const NEXT_MOVE: &str = "Next move";
pub const LAST_MOVE: &str = "Last move";
pub const FLIP: &str = "Flip the board";

pub const ENGINE_LOADING: &str = "Downloading the engine…";
pub const ENGINE_SILENT: &str = "The engine is slow to answer…";
pub const ENGINE_FAILED: &str = "The engine could not be loaded, or it stopped.";
pub const ENGINE_RESTING: &str = "The search is resting.";
pub const PLAY_ON_CLASSIC: &str = "Play on against Classic";
pub const STOP: &str = "Stop";
pub const GO_ON: &str = "Go on";

pub const SETTINGS: &str = "Settings";
pub const SPEED: &str = "Sowing speed";
pub const THEME: &str = "Theme";
pub const SOUND: &str = "Sound";
pub const PREVIEW: &str = "Move preview";
pub const PIT_NUMBERS: &str = "Pit numbers";
pub const HIDE_COUNTS: &str = "Count the seeds myself";
pub const HIDE_COUNTS_NOTE: &str = "Hides the number beside each pit.";
pub const WARNINGS: &str = "Warn me of captures";
pub const WARNINGS_NOTE: &str = "Always on against Gentle. In other games it counts as a hint.";
pub const SHORTCUTS: &str = "Single-key shortcuts";
pub const LIST_KEYS: &str = "List the keys";

pub fn speed(speed: Speed) -> &'static str {
    match speed {
        Speed::Slow => "Slow",
        Speed::Normal => "Normal",
        Speed::Fast => "Fast",
        Speed::Instant => "Instant",
    }
}

pub fn theme(theme: ColourScheme) -> &'static str {
    match theme {
        ColourScheme::System => "System",
        ColourScheme::Light => "Light",
        ColourScheme::Dark => "Dark",
    }
}

pub const KEYS_TITLE: &str = "Keys";
pub const KEYS: [(&str, &str); 10] = [
    ("1 to 6", "Play that pit"),
    ("Tab, Enter", "Go to a pit, and play it"),
    ("B", "Read out the board"),
    ("H", "Hint"),
    ("U", "Undo"),
    ("N", "Set up the board for a new game"),
    ("← →", "Step through a replay or an analysis"),
    ("Home, End", "Go to its start or its end"),
    ("F", "Flip its board"),
    ("?", "Show this list"),
];

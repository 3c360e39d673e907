//! The words round each diagram of the rules, and each step of the first lesson.

use super::tips;
use crate::{coach::lessons::Topic, study::lesson::Prompt};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub title: &'static str,
    /// Read before the moves are played.
    pub text: &'static str,
    /// Said once they are.
    pub moral: &'static str,
}

pub fn caption(topic: Topic) -> Caption {
    let (title, text, moral) = match topic {
        Topic::Sowing => (
            "Sowing",
            "Pick one of your pits that has seeds. Lift them all, and drop one in each hole that \
             follows, anticlockwise.",
            "One seed in pit 6, one in your store, and two in the other row.",
        ),
        Topic::Stores => (
            "The stores",
            "Your own store gets a seed as you pass it. Your opponent's store is skipped. Thirteen \
             seeds or more go right round, into the pit that they came from too.",
            "The seeds skipped your opponent's store and went on into your row.",
        ),
        Topic::FreeTurn => (
            "A free turn",
            "If your last seed lands in your store, you move again.",
            "Four seeds, four steps from the store: it is still your move.",
        ),
        Topic::Capture => (
            "A capture",
            "If your last seed lands in an empty pit of yours, and the pit across has seeds, they \
             all go to your store with it. With nothing across, the seed stays.",
            "Your seed and the seven across from it are yours.",
        ),
        Topic::EmptyCapture => (
            "Empty capture",
            "If your last seed lands in an empty pit of yours, it goes to your store with any \
             seeds in the pit across. It goes there even with nothing across.",
            "The pit across was empty, and your seed is stored all the same.",
        ),
        Topic::NoCapture => (
            "No captures",
            "Nothing is ever captured. A last seed that lands in an empty pit stays there.",
            "Your seed stays, and so do the seven across from it.",
        ),
        Topic::Relay => (
            "Avalanche",
            "If your last seed lands among other seeds, in either row, lift them all and sow on. \
             You stop in your store or in an empty pit. Nothing is ever captured.",
            "You landed in pit 3, lifted its three seeds, and stopped in the empty pit 6.",
        ),
        Topic::Ending => (
            "The end",
            "The game ends when a move leaves either row empty, whoever is to move. Each side \
             stores what is left in its own row.",
            "Your row is empty, so your opponent sweeps up theirs. The fuller store wins.",
        ),
        Topic::RelayEnding => (
            "Not over until it stops",
            "An empty row ends the game only once the sowing has stopped. Programs differ on this.",
            "Your row was empty for a moment, but the sowing came back to it. The game goes on.",
        ),
        _ => return tips::caption(topic).unwrap_or_default(),
    };
    Caption { title, text, moral }
}

/// The few words of a step of the first lesson.
pub fn first_lesson(topic: Topic, prompt: Prompt) -> &'static str {
    let (before, after) = match topic {
        Topic::Stores => ("Skip their store", "Only yours gets a seed."),
        Topic::FreeTurn => ("End in your store", "Two moves in a row!"),
        Topic::Capture => ("End in an empty pit", "You take the pile!"),
        Topic::Ending => ("Empty your row", "They keep their row, but you have more. You win!"),
        _ => ("Press your pit", "The seeds drop one by one."),
    };
    match prompt {
        Prompt::Begin(_) => before,
        Prompt::GoOn(_) => "You go again!",
        Prompt::Done | Prompt::Beyond | Prompt::Astray => after,
    }
}

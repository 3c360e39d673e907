//! The boards on the rules, tips and lesson pages. Tests play each one and prove its claim.

use crate::rules::{Game, Variant};

/// A position to try, and the moves that show its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub title: &'static str,
    pub text: &'static str,
    pub position: &'static str,
    /// South's turn, which the reader plays.
    pub moves: &'static str,
    /// Said once the moves are played.
    pub moral: &'static str,
}

impl Diagram {
    pub fn line(&self) -> Game {
        let start = self.position.parse().ok().map(|start| Game::set_up(start, Variant::Standard));
        start.and_then(|game| game.with_moves(self.moves).ok()).expect("diagrams are tested")
    }
}

const START: &str = "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>";

pub const SOWING: Diagram = Diagram {
    title: "Sowing",
    text: "Pick one of your pits that has seeds. Lift them all, and drop one in each hole that \
           follows, anticlockwise.",
    position: START,
    moves: "5",
    moral: "One seed in pit 6, one in your store, and two in the far row.",
};

pub const LAP: Diagram = Diagram {
    title: "The stores",
    text: "Your own store gets a seed as you pass it. Your opponent's never does. Thirteen seeds \
           or more go right round, into the pit that they came from too.",
    position: "<6,10,12,2,1,0,3,1,9,2,1,3,1,2,1>",
    moves: "6",
    moral: "The seeds went past your opponent's store and on into your row.",
};

pub const FREE_TURN: Diagram = Diagram {
    title: "A free turn",
    text: "If your last seed lands in your store, you move again.",
    position: START,
    moves: "3",
    moral: "Four seeds, four steps from the store: it is still your move.",
};

pub const CAPTURE: Diagram = Diagram {
    title: "A capture",
    text: "If your last seed lands in an empty pit of yours, and the pit across has seeds, they \
           all go to your store with it. With nothing across, the seed stays.",
    position: "<6,8,9,3,2,1,0,4,2,3,1,7,2,4,2>",
    moves: "2",
    moral: "Your seed and the seven across from it are yours.",
};

pub const ENDING: Diagram = Diagram {
    title: "The end",
    text: "The game ends as soon as either row is empty, whoever is to move. Each side stores \
           what is left in its own row.",
    position: "<6,24,17,0,0,0,0,0,1,1,0,2,0,1,2>",
    moves: "6",
    moral: "Your row is empty, so your opponent sweeps up theirs. The fuller store wins.",
};

pub const RULES: [Diagram; 5] = [SOWING, LAP, FREE_TURN, CAPTURE, ENDING];
pub const LESSON: [Diagram; 4] = [SOWING, FREE_TURN, CAPTURE, ENDING];

pub const TIPS: [Diagram; 6] = [
    Diagram {
        title: "Count first",
        text: "A pit with as many seeds as its distance from your store gives a free turn: one \
               seed in pit 6, two in pit 5, and so on. Look for these before anything else.",
        position: "<6,11,7,1,5,2,1,4,2,3,2,3,3,1,3>",
        moves: "2",
        moral: "Pit 2 is five steps from the store and held five seeds. No other move wins here.",
    },
    Diagram {
        title: "Nearest the store first",
        text: "With several free turns on offer, begin with the one nearest your store. Sowing a \
               farther one would drop a seed into the nearer pits and spoil their counts.",
        position: "<6,11,14,2,0,1,3,2,1,2,3,3,2,2,2>",
        moves: "65646",
        moral: "Five free turns from three pits. Starting anywhere else throws the win away.",
    },
    Diagram {
        title: "Open with pit 3",
        text: "Pit 3 gives a free turn at once. Follow it with pit 6, and with best play on both \
               sides you win by 8. No other opening does as well.",
        position: START,
        moves: "36",
        moral: "Two seeds stored, and two empty pits ready to capture with.",
    },
    Diagram {
        title: "Mind the empty pits",
        text: "Your empty pits are traps, so look for a move that ends in one. Your opponent's \
               are traps too: move a pile that faces one before it is taken.",
        position: "<6,13,9,3,1,2,0,4,2,2,2,7,1,1,1>",
        moves: "1",
        moral: "Your opponent left seven seeds facing your empty pit 4. No other move wins here.",
    },
    Diagram {
        title: "Weigh a big pile",
        text: "A big pile near your store is hard to use, and it makes a target. Sowing it feeds \
               the other row, so weigh that gift against what it buys.",
        position: "<6,10,11,1,2,2,1,9,3,1,0,3,1,2,2>",
        moves: "5",
        moral: "That gave away six seeds, but all nine were about to be captured. Every other move loses.",
    },
    Diagram {
        title: "Count the ending",
        text: "Emptying your row hands your opponent all of theirs. Near the end, small moves \
               that stay on your side can be worth more than a seed in the store.",
        position: "<6,22,22,1,0,0,0,0,2,0,0,0,0,0,1>",
        moves: "1",
        moral: "Now your opponent must empty their row, and you sweep up three to win. Pit 6 would have lost.",
    },
];

//! The words round each diagram of the lesson, the rules, the tips and the opening guide.

use crate::coach::lessons::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caption {
    pub title: &'static str,
    /// Read before the moves are played.
    pub text: &'static str,
    /// Said once they are.
    pub moral: &'static str,
}

pub fn caption(topic: Topic, is_upright: bool) -> Caption {
    let (title, text, moral) = match topic {
        Topic::YourSide => (
            "Your side",
            if is_upright {
                "The row on the left is yours, and so is the store at the bottom. Pick one of your \
                 pits. Its seeds drop one by one, anticlockwise: down your row, into your store, and on."
            } else {
                "The near row is yours, and so is the store on your right. Pick one of your pits. \
                 Its seeds drop one by one, anticlockwise: along your row, into your store, and on."
            },
            "One seed in pit 6, one in your store, and two in the other row. The fuller store wins.",
        ),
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
        Topic::CountFirst => (
            "Count first",
            "A pit with as many seeds as its distance from your store gives a free turn: one seed \
             in pit 6, two in pit 5, and so on. Look for these before anything else.",
            "Pit 2 is five steps from the store and held five seeds. No other move wins here.",
        ),
        Topic::NearestFirst => (
            "Nearest the store first",
            "With several free turns on offer, begin with the one nearest your store. Sowing a \
             farther one would drop a seed into the nearer pits and spoil their counts.",
            "Five free turns from three pits. Starting anywhere else throws the win away.",
        ),
        Topic::OpenWithThree => (
            "Open with pit 3",
            "Pit 3 gives a free turn at once. Follow it with pit 6, and with best play on both \
             sides you win by 8. No other opening does as well.",
            "Two seeds stored, and two empty pits ready to capture with.",
        ),
        Topic::EmptyPits => (
            "Mind the empty pits",
            "Your empty pits are traps, so look for a move that ends in one. Your opponent's are \
             traps too: move a pile that faces one before it is taken.",
            "Your opponent left seven seeds facing your empty pit 4. No other move wins here.",
        ),
        Topic::BigPile => (
            "Weigh a big pile",
            "A big pile near your store is hard to use, and it makes a target. Sowing it feeds the \
             other row, so weigh that gift against what it buys.",
            "That gave away six seeds, but all nine were about to be captured. Every other move \
             loses.",
        ),
        Topic::CountTheEnding => (
            "Count the ending",
            "Emptying your row hands your opponent all of theirs. Near the end, small moves that \
             stay on your side can be worth more than a seed in the store.",
            "Now your opponent must empty their row, and you sweep up three to win. Pit 6 would \
             have lost.",
        ),
        Topic::FirstTurn => (
            "Your first turn: 3, then 6",
            "Take the free turn, then empty pit 6. Your pit 2 now ends there, and threatens to \
             capture the five seeds across.",
            "With best play, you win by 8.",
        ),
        Topic::AfterBestReply => (
            "If they answer 2, then 1",
            "That is the best reply: it moves the pile that you threatened. Sow pit 4, which \
             stores a seed and puts one in pit 6 for a free turn later.",
            "With best play, you still win by 8.",
        ),
        Topic::AfterLooseReply => (
            "If they leave the pile",
            "Here they answered 2, then 5. Your pit 2 now holds five seeds, for a free turn. Take \
             another from pit 6, then capture with pit 1.",
            "Eight seeds in one turn. With best play, you win by 12.",
        ),
        Topic::AgainstThreeSix => (
            "Against 3, then 6",
            "This is the strongest start, and it threatens your pit 1. Take the free turn from pit \
             2, then move the pile out of pit 1.",
            "Nothing does better, so wait for a slip: perfect play beats you by 8.",
        ),
        Topic::AgainstThreeFour => (
            "Against 3, then 4",
            "You have two free turns. Take pit 3 first, as it is nearer your store, then pit 2. \
             Finish by emptying pit 6.",
            "Three seeds stored. It is close: perfect play beats you by 2.",
        ),
        Topic::AgainstSix => (
            "Against 6",
            "Your pit 2 now holds five seeds, so the free turn is there and not in pit 3. Follow \
             it with pit 5.",
            "Nothing does better. Perfect play beats you by 4.",
        ),
        Topic::AgainstFour => (
            "Against 4",
            "They passed up their free turn. Take yours from pit 3, then sow pit 5.",
            "The edge is now yours. With best play, you win by 2.",
        ),
    };
    Caption { title, text, moral }
}

//! The boards on Oware's rules, tips and lesson pages. Tests play each board and check its claim.

use crate::{
    coach::lessons::{Diagram, START, Topic},
    rules::Variant,
};

const fn board(topic: Topic, position: &'static str, moves: &'static str) -> Diagram {
    Diagram::new(topic, position, moves).under(Variant::Oware)
}

const GOAL: Diagram = board(Topic::OwareGoal, "<6,14,6,2,3,1,3,2,3,3,2,2,3,1,3>", "");
const SOWING: Diagram = board(Topic::OwareSowing, START, "5");
const CAPTURE: Diagram = board(Topic::OwareCapture, "<6,6,7,3,4,0,5,4,1,4,5,2,0,4,3>", "5");
const CHAIN: Diagram = board(Topic::OwareChain, "<6,8,9,3,0,4,2,5,1,4,1,2,1,5,3>", "5");
const LAP: Diagram = board(Topic::OwareLap, "<6,7,8,1,0,13,2,0,1,3,4,0,4,3,2>", "3");
const GRAND_SLAM: Diagram = board(Topic::GrandSlam, "<6,18,19,2,1,3,0,0,2,1,2,0,0,0,0>", "6");
const FEEDING: Diagram = board(Topic::Feeding, "<6,19,20,3,1,0,1,4,0,0,0,0,0,0,0>", "5");
const ENDING: Diagram = board(Topic::OwareEnding, "<6,23,14,1,0,2,0,0,2,0,1,3,0,2,0>", "6");
/// Two seeds chase each other round the board. The reader's move brings the first board back.
const REPETITION: Diagram =
    board(Topic::Repetition, "<6,24,22,0,0,0,0,0,1,0,0,0,0,0,1>n", "5").after("66112233445");

pub const LESSON: [Diagram; 6] = [GOAL, SOWING, CAPTURE, CHAIN, FEEDING, ENDING];
pub const RULES: [Diagram; 8] =
    [SOWING, CAPTURE, CHAIN, LAP, GRAND_SLAM, FEEDING, ENDING, REPETITION];

pub const TAKE_TWO_OR_THREE: Diagram =
    board(Topic::TakeTwoOrThree, "<6,16,23,1,0,1,0,2,0,2,0,0,2,1,0>", "5");
pub const TAKE_A_CHAIN: Diagram =
    board(Topic::TakeAChain, "<6,18,19,0,0,1,0,4,1,1,1,1,1,0,1>", "5");
pub const GUARD_ONES_AND_TWOS: Diagram =
    board(Topic::GuardOnesAndTwos, "<6,13,23,1,1,2,2,1,1,0,0,0,4,0,0>", "2").against("4");
pub const TAKE_AIM: Diagram = board(Topic::TakeAim, "<6,17,22,0,0,0,4,2,1,0,0,0,0,2,0>", "6");
pub const BUILD_A_BIG_PIT: Diagram =
    board(Topic::BuildABigPit, "<6,10,19,0,0,0,2,1,15,0,0,0,0,1,0>", "6");
pub const KEEP_MOVES_IN_HAND: Diagram =
    board(Topic::KeepMovesInHand, "<6,16,23,0,2,1,1,0,0,0,0,4,0,0,1>", "4");

pub const TIPS: [Diagram; 6] = [
    TAKE_TWO_OR_THREE,
    TAKE_A_CHAIN,
    GUARD_ONES_AND_TWOS,
    TAKE_AIM,
    BUILD_A_BIG_PIT,
    KEEP_MOVES_IN_HAND,
];

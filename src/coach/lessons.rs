//! The boards on the rules, tips and lesson pages. Tests play each board and check its claim.

use super::oware;
use crate::rules::{Game, GameType, Move, Position, Side, Variant, keywords};

keywords! {
    /// The subject of a diagram. Its keyword can be used as an anchor in a link.
    Topic, "the topic" {
        #[default]
        Sowing = "sowing",
        Goal = "goal",
        Stores = "stores",
        FreeTurn = "free-turn",
        Capture = "capture",
        EmptyCapture = "empty-capture",
        NoCapture = "no-capture",
        Relay = "relay",
        Ending = "ending",
        RelayEnding = "relay-ending",
        CountFirst = "count-first",
        NearestFirst = "nearest-first",
        OpenWithThree = "open-with-3",
        EmptyPits = "empty-pits",
        BigPile = "big-pile",
        CountTheEnding = "count-the-ending",
        SpoilTheirFreeTurn = "spoil-their-free-turn",
        GoRound = "go-round",
        KeepSeedsAtHome = "keep-seeds-at-home",
        GoOutAhead = "go-out-ahead",
        RideTheRelay = "ride-the-relay",
        BlockTheirRelay = "block-their-relay",
        FirstTurn = "first-turn",
        AfterBestReply = "after-the-best-reply",
        AfterLooseReply = "after-a-loose-reply",
        AgainstThreeSix = "against-3-6",
        AgainstThreeFour = "against-3-4",
        AgainstSix = "against-6",
        AgainstFour = "against-4",
        SixSeedsFirst = "six-seeds-first",
        SixSeedsSecond = "six-seeds-second",
        OwareGoal = "oware-goal",
        OwareSowing = "oware-sowing",
        OwareCapture = "oware-capture",
        OwareChain = "oware-chain",
        OwareLap = "oware-lap",
        GrandSlam = "grand-slam",
        Feeding = "feeding",
        OwareEnding = "oware-ending",
        Repetition = "repetition",
        TakeTwoOrThree = "take-two-or-three",
        TakeAChain = "take-a-chain",
        GuardOnesAndTwos = "guard-ones-and-twos",
        TakeAim = "take-aim",
        BuildABigPit = "build-a-big-pit",
        KeepMovesInHand = "keep-moves-in-hand",
    }
}

/// An interactive example: a position, and the moves that demonstrate its topic. The reader plays
/// South.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub topic: Topic,
    pub variant: Variant,
    pub position: &'static str,
    /// Moves that are played before the reader takes over. If there are any, North's turn is last.
    pub lead_in: &'static str,
    /// South's turn, which the reader plays.
    pub moves: &'static str,
    /// The pit that North threatens to play, if the diagram shows a defence. Otherwise empty.
    threat: &'static str,
}

impl Diagram {
    pub(super) const fn new(topic: Topic, position: &'static str, moves: &'static str) -> Self {
        Self { topic, variant: Variant::Standard, position, lead_in: "", moves, threat: "" }
    }

    pub(super) const fn after(self, lead_in: &'static str) -> Self {
        Self { lead_in, ..self }
    }

    pub(super) const fn against(self, threat: &'static str) -> Self {
        Self { threat, ..self }
    }

    pub(super) const fn under(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// The game at the point where the reader takes over.
    pub fn start(&self) -> Game {
        let start = Position::parse_by(self.position, self.variant).ok();
        let game = start.map(|start| Game::set_up(start, self.variant));
        game.and_then(|game| game.with_moves(self.lead_in).ok()).expect("diagrams are tested")
    }

    /// The move that North threatens, played as if it were North's turn.
    pub fn threat(&self) -> Option<Move> {
        let passed = self.start().position().with_mover(Side::North);
        passed.moves_by(self.variant).find(|it| it.pit.to_string() == self.threat)
    }

    /// Whether the diagram only points out the reader's store, and has no move.
    pub fn shows_the_goal(&self) -> bool {
        self.moves.is_empty()
    }

    /// Whether the diagram is a tip or part of the opening guide. On those, the engine judges any
    /// other move that the reader tries.
    pub fn is_advice(&self) -> bool {
        [
            &TIPS[..],
            &oware::lessons::TIPS,
            &FIRST_PLAYER_OPENINGS,
            &SECOND_PLAYER_OPENINGS,
            &SIX_SEEDS,
        ]
        .iter()
        .any(|page| page.contains(self))
    }

    /// The complete game: the lead-in, followed by the reader's moves.
    pub fn line(&self) -> Game {
        self.start().with_moves(self.moves).expect("diagrams are tested")
    }
}

pub(super) const START: &str = "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>";
const NORTH_STARTS: &str = "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>n";
const PILE_ACROSS: &str = "<6,8,9,3,2,1,0,4,2,3,1,7,2,4,2>";

const GOAL: Diagram = Diagram::new(Topic::Goal, "<6,14,6,2,3,1,3,2,3,3,2,2,3,1,3>", "");
const SOWING: Diagram = Diagram::new(Topic::Sowing, START, "5");
const STORES: Diagram = Diagram::new(Topic::Stores, "<6,10,12,2,1,0,3,1,9,2,1,3,1,2,1>", "6");
const FREE_TURN: Diagram = Diagram::new(Topic::FreeTurn, START, "3");
const CAPTURE: Diagram = Diagram::new(Topic::Capture, PILE_ACROSS, "2");
const ENDING: Diagram = Diagram::new(Topic::Ending, "<6,24,17,0,0,0,0,0,1,1,0,2,0,1,2>", "6");

const LESSON: [Diagram; 6] =
    [GOAL, SOWING, Diagram { moves: "31", ..FREE_TURN }, STORES, CAPTURE, ENDING];

/// The steps of the beginner's lesson in a game.
pub fn lesson(game: GameType) -> &'static [Diagram] {
    match game {
        GameType::Kalah => &LESSON,
        GameType::Oware => &oware::lessons::LESSON,
    }
}

pub fn tips(game: GameType) -> &'static [Diagram] {
    match game {
        GameType::Kalah => &TIPS,
        GameType::Oware => &oware::lessons::TIPS,
    }
}

/// Returns a diagram for each rule of `variant`.
pub fn rules(variant: Variant) -> Vec<Diagram> {
    let with_capture = |capture| vec![SOWING, STORES, FREE_TURN, capture, ENDING];
    let diagrams = match variant {
        Variant::Standard => with_capture(CAPTURE),
        Variant::Oware => oware::lessons::RULES.to_vec(),
        Variant::EmptyCapture => {
            with_capture(Diagram::new(Topic::EmptyCapture, "<6,8,16,3,2,1,0,4,2,3,1,0,2,4,2>", "2"))
        }
        Variant::NoCapture => with_capture(Diagram::new(Topic::NoCapture, PILE_ACROSS, "2")),
        // The first two moves end in an empty pit, so that the reader sees no relay before the
        // diagram that explains it.
        Variant::Avalanche => vec![
            Diagram { position: "<6,1,1,4,4,4,4,4,5,5,0,4,4,4,4>", ..SOWING },
            Diagram { position: "<6,10,12,2,0,1,3,1,9,2,1,3,1,2,1>", ..STORES },
            Diagram::new(Topic::Relay, "<6,12,12,2,1,2,3,1,0,3,2,4,1,3,2>", "1"),
            FREE_TURN,
            ENDING,
            Diagram::new(Topic::RelayEnding, "<6,20,16,0,0,0,0,0,2,6,1,0,2,0,1>", "6"),
        ],
    };
    diagrams.into_iter().map(|diagram| diagram.under(variant)).collect()
}

pub(crate) const COUNT_FIRST: Diagram =
    Diagram::new(Topic::CountFirst, "<6,11,7,1,5,2,1,4,2,3,2,3,3,1,3>", "2");
pub(crate) const NEAREST_FIRST: Diagram =
    Diagram::new(Topic::NearestFirst, "<6,11,14,2,0,1,3,2,1,2,3,3,2,2,2>", "65646");
pub const OPEN_WITH_THREE: Diagram = Diagram::new(Topic::OpenWithThree, START, "36");
pub const EMPTY_PITS: Diagram =
    Diagram::new(Topic::EmptyPits, "<6,13,9,3,1,2,0,4,2,2,2,7,1,1,1>", "1");
pub const BIG_PILE: Diagram =
    Diagram::new(Topic::BigPile, "<6,10,11,1,2,2,1,9,3,1,0,3,1,2,2>", "5").against("1");
pub const COUNT_THE_ENDING: Diagram =
    Diagram::new(Topic::CountTheEnding, "<6,22,22,1,0,0,0,0,2,0,0,0,0,0,1>", "1");

pub(crate) const SPOIL_THEIR_FREE_TURN: Diagram =
    Diagram::new(Topic::SpoilTheirFreeTurn, "<6,10,11,0,1,2,0,4,0,3,5,3,1,4,4>", "5").against("2");
pub(crate) const GO_ROUND: Diagram =
    Diagram::new(Topic::GoRound, "<6,3,16,1,0,13,2,0,0,1,1,2,6,2,1>", "3");
pub(crate) const KEEP_SEEDS_AT_HOME: Diagram =
    Diagram::new(Topic::KeepSeedsAtHome, "<6,14,16,0,0,1,0,3,6,0,0,0,0,4,4>", "3");
pub(crate) const GO_OUT_AHEAD: Diagram =
    Diagram::new(Topic::GoOutAhead, "<6,21,15,0,0,0,1,2,0,2,1,4,1,0,1>", "564");
pub(crate) const RIDE_THE_RELAY: Diagram =
    Diagram::new(Topic::RideTheRelay, "<6,15,15,2,1,2,2,1,0,2,1,0,3,1,3>", "3")
        .under(Variant::Avalanche);
pub(crate) const BLOCK_THEIR_RELAY: Diagram =
    Diagram::new(Topic::BlockTheirRelay, "<6,14,17,2,1,2,2,3,2,1,3,0,0,1,0>", "5")
        .under(Variant::Avalanche)
        .against("2");

const TIPS: [Diagram; 12] = [
    COUNT_FIRST,
    NEAREST_FIRST,
    SPOIL_THEIR_FREE_TURN,
    EMPTY_PITS,
    BIG_PILE,
    GO_ROUND,
    KEEP_SEEDS_AT_HOME,
    COUNT_THE_ENDING,
    GO_OUT_AHEAD,
    RIDE_THE_RELAY,
    BLOCK_THEIR_RELAY,
    OPEN_WITH_THREE,
];

/// The opening guide for a reader who moves first.
pub const FIRST_PLAYER_OPENINGS: [Diagram; 3] = [
    Diagram::new(Topic::FirstTurn, START, "36"),
    Diagram::new(Topic::AfterBestReply, START, "4").after("3621"),
    Diagram::new(Topic::AfterLooseReply, START, "261").after("3625"),
];

/// The opening guide for a reader who moves second.
pub const SECOND_PLAYER_OPENINGS: [Diagram; 4] = [
    Diagram::new(Topic::AgainstThreeSix, NORTH_STARTS, "21").after("36"),
    Diagram::new(Topic::AgainstThreeFour, NORTH_STARTS, "326").after("34"),
    Diagram::new(Topic::AgainstSix, NORTH_STARTS, "25").after("6"),
    Diagram::new(Topic::AgainstFour, NORTH_STARTS, "35").after("4"),
];

/// The opening guide for six seeds a pit, for the first player and for the second.
pub const SIX_SEEDS: [Diagram; 2] = [
    Diagram::new(Topic::SixSeedsFirst, "<6,0,0,6,6,6,6,6,6,6,6,6,6,6,6>", "13"),
    Diagram::new(Topic::SixSeedsSecond, "<6,0,0,6,6,6,6,6,6,6,6,6,6,6,6>n", "4").after("13"),
];

/// The margin after each first move of the standard game. These are copied from the engine's
/// opening data, which is too large to include in the page. A test checks that they match.
pub const FIRST_MOVES: [i32; 6] = [-14, -10, 8, -2, -8, 4];

//! The random steps of the model-based test in `model.rs`, and how often each is chosen.

use proptest::prelude::*;

/// One thing that happens in one tab. A number that selects from a list wraps round at its end.
#[derive(Clone, Debug)]
pub enum Step {
    /// Plays one of the legal moves.
    Play(u8),
    /// Plays up to 40 random moves, from this random seed.
    Finish(u8),
    Undo,
    NewGame {
        by_link: bool,
    },
    NewLiveGame,
    Resign,
    OfferRematch,
    /// Posts the live game's message, if one is due.
    Post,
    /// Delivers any message that was ever posted, so that some are lost, late or repeated.
    Receive(usize),
    /// Sends the turn link of the game on screen, if the friend is waiting for one.
    SendLink,
    /// Opens a link that was sent. With `adopts`, the player chooses the link's side of a conflict.
    OpenLink {
        link: usize,
        adopts: bool,
    },
    RestartWins,
    DeleteFinished(usize),
    DeleteUnfinished(usize),
    EraseRecord,
    SaveBackup,
    LoadBackup(usize),
    /// Loads a backup. After some steps, the other tab saves a backup or erases the record.
    InterruptedLoad {
        file: usize,
        steps: usize,
        erases: bool,
    },
    /// Takes the play page's game to the other browser in a backup, plays some moves there, and
    /// brings it back in another backup.
    PlayElsewhere {
        moves: u8,
    },
    FillStorage,
    FreeStorage,
    Reload,
    SetClock(u64),
}

pub fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        6 => any::<u8>().prop_map(Step::Play),
        6 => any::<u8>().prop_map(Step::Finish),
        2 => Just(Step::Undo),
        6 => prop::bool::weighted(0.25).prop_map(|by_link| Step::NewGame { by_link }),
        2 => Just(Step::NewLiveGame),
        2 => prop_oneof![Just(Step::Resign), Just(Step::OfferRematch)],
        4 => Just(Step::Post),
        5 => prop_oneof![Just(0), 0..99usize].prop_map(Step::Receive),
        5 => Just(Step::SendLink),
        6 => (0..99usize, any::<bool>()).prop_map(|(link, adopts)| Step::OpenLink { link, adopts }),
        1 => Just(Step::RestartWins),
        1 => (0..99usize).prop_map(Step::DeleteFinished),
        1 => prop_oneof![(0..99usize).prop_map(Step::DeleteUnfinished), Just(Step::EraseRecord)],
        2 => Just(Step::SaveBackup),
        2 => (0..99usize).prop_map(Step::LoadBackup),
        2 => (0..99usize, 0..3usize, any::<bool>())
            .prop_map(|(file, steps, erases)| Step::InterruptedLoad { file, steps, erases }),
        2 => (0..30u8).prop_map(|moves| Step::PlayElsewhere { moves }),
        1 => Just(Step::FillStorage),
        2 => Just(Step::FreeStorage),
        1 => Just(Step::Reload),
        2 => (1..2_000_000u64).prop_map(Step::SetClock),
    ]
}

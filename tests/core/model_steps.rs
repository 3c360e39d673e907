//! What a player may do in the model of the record, and how often.

use proptest::prelude::*;

#[derive(Clone, Debug)]
pub enum Step {
    Play(u8),
    Finish(u8),
    Undo,
    NewGame {
        by_link: bool,
    },
    NewLiveGame,
    Resign,
    OfferRematch,
    Post,
    /// Any message that was ever posted, so that some are lost, late or doubled.
    Receive(usize),
    Send,
    Open {
        link: usize,
        adopts: bool,
    },
    Restart,
    DeleteFinished(usize),
    DeleteUnderWay(usize),
    Erase,
    Save,
    Load(usize),
    /// A load that is interrupted after some steps: by saving a backup, or by erasing the record.
    LoadAnd {
        file: usize,
        steps: usize,
        erases: bool,
    },
    /// The play page's game goes to the other browser in a backup, gets some moves, and comes back.
    Carry {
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
        5 => Just(Step::Send),
        6 => (0..99usize, any::<bool>()).prop_map(|(link, adopts)| Step::Open { link, adopts }),
        1 => Just(Step::Restart),
        1 => (0..99usize).prop_map(Step::DeleteFinished),
        1 => prop_oneof![(0..99usize).prop_map(Step::DeleteUnderWay), Just(Step::Erase)],
        2 => Just(Step::Save),
        2 => (0..99usize).prop_map(Step::Load),
        2 => (0..99usize, 0..3usize, any::<bool>()).prop_map(|(file, steps, erases)| Step::LoadAnd { file, steps, erases }),
        2 => (0..30u8).prop_map(|moves| Step::Carry { moves }),
        1 => Just(Step::FillStorage),
        2 => Just(Step::FreeStorage),
        1 => Just(Step::Reload),
        2 => (1..2_000_000u64).prop_map(Step::SetClock),
    ]
}

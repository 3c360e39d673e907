//! Turns a [`Remark`] into a sentence.

use crate::{
    coach::{idea::Idea, picture::Tone, reason::Reason, remark::Remark},
    say,
    words::{Players, Who},
};

/// The coach's comment on a move, ready to display.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub idea: Option<Idea>,
    /// Whether the idea comes from lines that are not proven.
    pub is_guess: bool,
    pub sentence: String,
    /// A sentence that gives the margins, which is shown only on request.
    pub numbers: Option<String>,
}

impl Note {
    pub fn plain(sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), ..Self::default() }
    }

    pub(crate) fn of(players: &Players, remark: &Remark) -> Self {
        Self { idea: remark.reason.idea(), ..Self::plain(sentence(players, remark)) }
    }

    pub(crate) fn with_numbers(self, numbers: String) -> Self {
        Self { numbers: Some(numbers), ..self }
    }
}

pub fn sentence(players: &Players, remark: &Remark) -> String {
    let (pit, who) = (remark.pit, players.who(remark.side));
    let foe = match players.who(!remark.side) {
        Who::Named(name) if name == say!("opponent") => Who::Named(say!("your-opponent")),
        foe => foe,
    };
    let turn = if remark.goes_again { "run" } else { "single" };
    match (remark.tone, remark.reason) {
        (_, Reason::OnlyMove) => say!("remark-only-move", pit),
        (_, Reason::AllTheSame) => say!("remark-all-the-same").to_owned(),
        (Tone::Good, Reason::FreeTurn) => say!("good-free-turn", pit, who),
        (Tone::Good, Reason::Run) => say!("good-run", pit),
        (Tone::Good, Reason::RunInOrder) => say!("good-run-in-order", pit),
        (Tone::Good, Reason::RunLater) => say!("good-run-later", pit, turn),
        (Tone::Good, Reason::Spoils) => say!("good-spoils", pit, turn),
        (Tone::Good, Reason::DeniesRun) => say!("good-denies-run", foe, pit, turn),
        (Tone::Good, Reason::DeniesRunLater) => say!("good-denies-run-later", foe, pit, turn),
        (Tone::Good, Reason::Captures) => say!("good-captures", pit),
        (Tone::Good, Reason::CapturesAfterFreeTurn) => say!("good-captures-after-free-turn", pit),
        (Tone::Good, Reason::GoesRound) => say!("good-goes-round", pit),
        (Tone::Good, Reason::Threatens) => say!("good-threatens", pit, turn),
        (Tone::Good, Reason::CapturesLater) => say!("good-captures-later", pit, turn),
        (Tone::Good, Reason::Rescues) => say!("good-rescues", who, pit, turn),
        (Tone::Good, Reason::DeniesCapture) => say!("good-denies-capture", who, pit, turn),
        (Tone::Good, Reason::DeniesCaptureLater) => {
            say!("good-denies-capture-later", foe, pit, turn)
        }
        (Tone::Good, Reason::StaysHome) => say!("good-stays-home", pit, turn),
        (Tone::Good, Reason::FeedsLess) => say!("good-feeds-less", pit, turn),
        (Tone::Good, Reason::FeedsLessLater) => say!("good-feeds-less-later", pit, turn),
        (Tone::Good, Reason::Sweeps) => say!("good-sweeps", who, pit, turn),
        (Tone::Good, Reason::Lasts) => say!("good-lasts", who, pit, turn),
        (Tone::Good, Reason::Starves) => say!("good-starves", pit, turn),
        (Tone::Good, Reason::GoesOut) => say!("good-goes-out", who, pit, turn),
        (Tone::Good, Reason::Relays) if remark.goes_again => say!("good-relays-again", pit, who),
        (Tone::Good, Reason::Relays) => say!("good-relays", pit, who),
        (Tone::Good, Reason::RelaysHome) => say!("good-relays-home", pit),
        (Tone::Good, Reason::RelaysLater) => say!("good-relays-later", who, pit, turn),
        (Tone::Good, Reason::DeniesRelay) => say!("good-denies-relay", foe, pit, turn),
        (Tone::Good, Reason::Takes) => say!("good-takes", pit),
        (Tone::Good, Reason::TakesChain) => say!("good-takes-chain", pit),
        (Tone::Good, Reason::TakesAfterLap) => say!("good-takes-after-lap", pit),
        (Tone::Good, Reason::Aims) => say!("good-aims", pit),
        (Tone::Good, Reason::AimsLater) => say!("good-aims-later", pit),
        (Tone::Good, Reason::Guards) => say!("good-guards", pit),
        (Tone::Good, Reason::LeavesNoTarget) => say!("good-leaves-no-target", pit),
        (Tone::Good, Reason::GuardsLater) => say!("good-guards-later", pit),
        (Tone::Good, Reason::BuildsBigPit) => say!("good-builds-big-pit", pit),
        (Tone::Good, Reason::KeepsMoves) => say!("good-keeps-moves", pit),
        (Tone::Good, Reason::Deep) => say!("good-deep", pit),

        (Tone::Bad, Reason::FreeTurn | Reason::RelaysHome) => say!("bad-free-turn", pit),
        (Tone::Bad, Reason::Run | Reason::RunInOrder) => say!("bad-run", pit),
        (Tone::Bad, Reason::RunLater) => say!("bad-run-later", pit),
        (Tone::Bad, Reason::Spoils | Reason::DeniesRun) => say!("bad-spoils", foe, pit, turn),
        (Tone::Bad, Reason::DeniesRunLater) => say!("bad-denies-run-later", foe, pit, turn),
        (
            Tone::Bad,
            Reason::Captures | Reason::CapturesAfterFreeTurn | Reason::Takes | Reason::TakesChain,
        ) => say!("bad-captures", pit),
        (Tone::Bad, Reason::GoesRound | Reason::TakesAfterLap) => say!("bad-goes-round", pit),
        (
            Tone::Bad,
            Reason::Threatens | Reason::CapturesLater | Reason::Aims | Reason::AimsLater,
        ) => say!("bad-threatens", pit),
        (Tone::Bad, Reason::Rescues | Reason::DeniesCapture) => {
            say!("bad-rescues", foe, who, pit, turn)
        }
        (Tone::Bad, Reason::DeniesCaptureLater) => say!("bad-denies-capture-later", foe, pit, turn),
        (Tone::Bad, Reason::StaysHome | Reason::FeedsLess) => say!("bad-stays-home", pit, turn),
        (Tone::Bad, Reason::FeedsLessLater) => say!("bad-feeds-less-later", pit),
        (Tone::Bad, Reason::Sweeps) => say!("bad-sweeps", pit, who),
        (Tone::Bad, Reason::Lasts) => say!("bad-lasts", pit, who),
        (Tone::Bad, Reason::Starves) => say!("bad-starves", pit),
        (Tone::Bad, Reason::GoesOut) => say!("bad-goes-out", pit),
        (Tone::Bad, Reason::Relays) => say!("bad-relays", pit),
        (Tone::Bad, Reason::RelaysLater) => say!("bad-relays-later", pit),
        (Tone::Bad, Reason::DeniesRelay) => say!("bad-denies-relay", foe, pit, turn),
        (Tone::Bad, Reason::Guards | Reason::LeavesNoTarget) => say!("bad-guards", foe, pit),
        (Tone::Bad, Reason::GuardsLater) => say!("bad-guards-later", foe, pit),
        (Tone::Bad, Reason::BuildsBigPit) => say!("bad-builds-big-pit", pit),
        (Tone::Bad, Reason::KeepsMoves) => say!("bad-keeps-moves", pit),
        (Tone::Bad, Reason::Deep) => say!("bad-deep", pit),
    }
}

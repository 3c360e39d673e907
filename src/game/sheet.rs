//! The choices in the sheet that starts a game. Nothing comes of them until one is started, and
//! none is forgotten while the sheet is open.

use super::{
    choices::{Choices, Mode, Starter},
    head_start::HeadStart,
    session::{Deal, Session},
    settings::Settings,
};
use crate::rules::{Capture, Seeds, Side, Sowing, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetAction {
    Mode(Mode),
    Rule(Rule),
    Name(Side, String),
    Hints(bool),
    FaceToFace(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Starter(Starter),
    Seeds(Seeds),
    Sowing(Sowing),
    Capture(Capture),
    Deal(Deal),
    /// Its size, or zero for none.
    HeadStart(u8),
    HeadStartFor(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// Those of the game on the board.
    pub opened: Choices,
    pub mode: Mode,
    pub face_to_face: bool,
    here: Choices,
    /// Games by link have rules of their own, until one is changed in the sheet.
    by_link: Choices,
    /// The capture to go back to, while avalanche has none.
    capture_put_by: Capture,
    /// Whose head start it was, while there is none.
    ahead_put_by: Side,
    has_chosen_head_start: bool,
}

impl Sheet {
    pub fn open(settings: &Settings, on_the_board: &Session) -> Self {
        let mut here = settings.here.clone();
        let mut by_link = settings.by_link.clone();
        let followed = if on_the_board.is_by_link() { &mut by_link } else { &mut here };
        *followed = followed.like(on_the_board);
        Self {
            mode: followed.mode,
            opened: followed.clone(),
            face_to_face: settings.preferences.face_to_face,
            here,
            by_link,
            capture_put_by: Capture::Standard,
            ahead_put_by: Side::South,
            has_chosen_head_start: false,
        }
    }

    /// What the sheet shows, and what a game would start with.
    pub fn choices(&self) -> Choices {
        let draft = if self.mode == Mode::ByLink { &self.by_link } else { &self.here };
        Choices { mode: self.mode, house: draft.house.sensible(), ..draft.clone() }
    }

    pub fn seed_options() -> impl Iterator<Item = Seeds> {
        (3..=6).filter_map(Seeds::new)
    }

    pub fn head_start_options() -> impl Iterator<Item = u8> {
        [0].into_iter().chain(HeadStart::SIZES)
    }

    /// Avalanche has no captures.
    pub fn offers_captures(&self) -> bool {
        self.choices().house.variant.sowing() == Sowing::Single
    }

    pub fn deal_options(&self) -> Vec<Deal> {
        let has_fair_boards = self.choices().house.has_fair_boards();
        Deal::ALL.iter().copied().filter(|&deal| deal != Deal::Fair || has_fair_boards).collect()
    }

    pub fn reduce(&mut self, choice: SheetAction) {
        match choice {
            SheetAction::Mode(mode) => self.switch_to(mode),
            SheetAction::Rule(rule) => self.change(rule),
            SheetAction::Name(side, name) => {
                self.draft().names = self.draft().names.with(side, &name)
            }
            SheetAction::Hints(are_allowed) => self.draft().hints = are_allowed,
            SheetAction::FaceToFace(is_on) => self.face_to_face = is_on,
        }
    }

    /// A head start was meant for one opponent, and another does not inherit it unasked.
    fn switch_to(&mut self, mode: Mode) {
        self.mode = mode;
        if !self.has_chosen_head_start {
            let kept = self.opened.house.head_start.filter(|_| mode == self.opened.mode);
            self.draft().house.head_start = kept;
        }
    }

    fn draft(&mut self) -> &mut Choices {
        if self.mode == Mode::ByLink { &mut self.by_link } else { &mut self.here }
    }

    fn change(&mut self, rule: Rule) {
        let Choices { mut starter, mut house, .. } = *self.draft();
        self.has_chosen_head_start |= matches!(rule, Rule::HeadStart(_) | Rule::HeadStartFor(_));
        match rule {
            Rule::Starter(chosen) => starter = chosen,
            Rule::Seeds(seeds) => house.seeds = seeds,
            Rule::Sowing(sowing) if sowing == house.variant.sowing() => {}
            Rule::Sowing(Sowing::Single) => {
                house.variant = Variant::single_sowing(self.capture_put_by)
            }
            Rule::Sowing(Sowing::Avalanche) => {
                self.capture_put_by = house.variant.capture();
                house.variant = Variant::Avalanche;
            }
            Rule::Capture(capture) => house.variant = Variant::single_sowing(capture),
            Rule::Deal(deal) => house.deal = deal,
            Rule::HeadStart(seeds) => {
                self.ahead_put_by = house.head_start.map_or(self.ahead_put_by, |it| it.side);
                house.head_start = HeadStart::new(self.ahead_put_by, seeds);
            }
            Rule::HeadStartFor(side) => {
                house.head_start = house.head_start.and_then(|it| HeadStart::new(side, it.seeds()));
            }
        }
        for draft in [&mut self.here, &mut self.by_link] {
            draft.starter = starter;
            draft.house = house;
        }
    }
}

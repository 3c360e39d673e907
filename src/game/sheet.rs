//! The state of the sheet (a dialog) in which the player chooses a new game.

use super::{
    choices::{Choices, Mode, Starter},
    head_start::HeadStart,
    house_rules::{Deal, HouseRules},
    session::Session,
    settings::Settings,
};
use crate::rules::{Capture, GameType, Rules, Seeds, Side, Variant};

/// A change that the player makes in the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetAction {
    Mode(Mode),
    Rule(Rule),
    Name(Side, String),
    Hints(bool),
    FaceToFace(bool),
}

/// A new value for one of the house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Starter(Starter),
    Seeds(Seeds),
    /// One of [`Sheet::GAMES`].
    Game(Variant),
    Capture(Capture),
    Deal(Deal),
    /// The number of seeds, or zero for no head start.
    HeadStart(u8),
    HeadStartFor(Side),
}

/// The new-game form while it is open. Its choices take effect only when a game is started, and
/// a choice that another one hides comes back if that other one is undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The choices of the game that was on the board when the sheet opened.
    pub opened: Choices,
    pub mode: Mode,
    pub face_to_face: bool,
    local: Choices,
    /// Remote games remember their own rules. Once the player changes any rule in the sheet, both
    /// sets get all the rules that the sheet then shows.
    remote: Choices,
    /// The capture rule to restore when the player chooses Kalah again.
    last_capture: Capture,
    /// The side that gets the head start when the player switches it on again.
    last_head_start_side: Side,
    has_chosen_head_start: bool,
}

impl Sheet {
    /// The games that are chosen by picture. Kalah's stands for each of its capture rules.
    pub const GAMES: [Variant; 3] = [Variant::Standard, Variant::Avalanche, Variant::Oware];

    pub fn open(settings: &Settings, on_the_board: &Session) -> Self {
        let mut local = settings.local.clone();
        let mut remote = settings.remote.clone();
        let followed = if on_the_board.is_remote() { &mut remote } else { &mut local };
        *followed = followed.like(on_the_board);
        let opened = followed.clone();
        // Another mode keeps its own house rules, but never opens on another game.
        let game = opened.house.variant.game_type();
        for draft in [&mut local, &mut remote] {
            if draft.house.variant.game_type() != game {
                draft.house = Rules::usual(game).into();
            }
        }
        Self {
            mode: opened.mode,
            opened,
            face_to_face: settings.preferences.face_to_face,
            local,
            remote,
            last_capture: Capture::Standard,
            last_head_start_side: Side::South,
            has_chosen_head_start: false,
        }
    }

    /// What the sheet shows, and what a game would start with.
    pub fn choices(&self) -> Choices {
        let draft = self.shown();
        let seeds = if self.offers_seeds() { draft.house.seeds } else { Seeds::STANDARD };
        let house = HouseRules { seeds, ..draft.house }.normalised();
        Choices { mode: self.mode, house, ..draft.clone() }
    }

    fn shown(&self) -> &Choices {
        if self.mode == Mode::Remote { &self.remote } else { &self.local }
    }

    /// The one of [`Sheet::GAMES`] that is chosen.
    pub fn game(&self) -> Variant {
        let variant = self.shown().house.variant;
        if Self::GAMES.contains(&variant) { variant } else { Variant::Standard }
    }

    /// Oware is always played with four seeds a pit.
    pub fn offers_seeds(&self) -> bool {
        self.game().game_type() == GameType::Kalah
    }

    pub fn seed_options() -> impl Iterator<Item = Seeds> {
        (3..=6).filter_map(Seeds::new)
    }

    pub fn head_start_options() -> impl Iterator<Item = u8> {
        [0].into_iter().chain(HeadStart::SIZES)
    }

    pub fn offers_captures(&self) -> bool {
        self.game() == Variant::Standard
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

    /// A head start is meant for one opponent, so another mode gets it only if it was just chosen.
    fn switch_to(&mut self, mode: Mode) {
        self.mode = mode;
        if !self.has_chosen_head_start {
            let kept = self.opened.house.head_start.filter(|_| mode == self.opened.mode);
            self.draft().house.head_start = kept;
        }
    }

    fn draft(&mut self) -> &mut Choices {
        if self.mode == Mode::Remote { &mut self.remote } else { &mut self.local }
    }

    fn change(&mut self, rule: Rule) {
        let Choices { mut starter, mut house, .. } = *self.draft();
        self.has_chosen_head_start |= matches!(rule, Rule::HeadStart(_) | Rule::HeadStartFor(_));
        match rule {
            Rule::Starter(chosen) => starter = chosen,
            Rule::Seeds(seeds) => house.seeds = seeds,
            Rule::Game(game) => {
                if self.offers_captures() {
                    self.last_capture = house.variant.capture();
                }
                house.variant = match game {
                    Variant::Standard => Variant::single_sowing(self.last_capture),
                    other => other,
                };
            }
            Rule::Capture(capture) => house.variant = Variant::single_sowing(capture),
            Rule::Deal(deal) => house.deal = deal,
            Rule::HeadStart(seeds) => {
                self.last_head_start_side =
                    house.head_start.map_or(self.last_head_start_side, |it| it.side);
                house.head_start = HeadStart::new(self.last_head_start_side, seeds);
            }
            Rule::HeadStartFor(side) => {
                house.head_start = house.head_start.and_then(|it| HeadStart::new(side, it.seeds()));
            }
        }
        for draft in [&mut self.local, &mut self.remote] {
            draft.starter = starter;
            draft.house = house;
        }
    }
}

//! The house rules that a player can choose, and the board that they deal.

use fastrand::Rng;

use super::{
    head_start::HeadStart,
    identity::GameId,
    session::{Deal, Session},
};
use crate::{
    engine::data::{book, fair},
    rules::{Game, Hole, Pit, Position, Rules, Seeds, Side, Variant},
};

/// The rules that a player can change, apart from who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub seeds: Seeds,
    pub variant: Variant,
    pub deal: Deal,
    pub head_start: Option<HeadStart>,
}

impl Default for House {
    fn default() -> Self {
        Self::from(Rules::STANDARD)
    }
}

impl From<Rules> for House {
    fn from(rules: Rules) -> Self {
        Self { seeds: rules.seeds, variant: rules.variant(), deal: Deal::Even, head_start: None }
    }
}

impl House {
    /// An uneven start counts as its average number of seeds a pit.
    pub fn of(game: &Game, deal: Deal) -> Self {
        let total: u8 = game.start().holes().iter().sum();
        let seeds = Seeds::new(total / 12).unwrap_or(Seeds::STANDARD);
        Self { seeds, variant: game.variant(), deal, head_start: HeadStart::on(&game.start()) }
    }

    /// A board that was entered by hand says nothing of how many seeds a new game should have.
    pub(crate) fn in_force(session: &Session) -> Self {
        let house = Self::of(&session.game, session.deal);
        let was_entered = !house.can_deal(&session.game) && session.deal == Deal::Even;
        if was_entered { Self { seeds: Seeds::STANDARD, head_start: None, ..house } } else { house }
    }

    /// Whether Master is proven to win when it starts.
    pub(crate) fn has_unbeatable_start(self) -> bool {
        let is_usual_start = self.deal == Deal::Even && self.head_start.is_none();
        is_usual_start && book::is_unbeatable_under(self.rules(Side::North))
    }

    pub(crate) fn rules(self, first: Side) -> Rules {
        Rules::of(self.seeds, self.variant, first)
    }

    pub(crate) fn has_fair_boards(self) -> bool {
        self.head_start.is_none() && fair::applies_to(self.rules(Side::South))
    }

    /// With an even board in place of a fair one that these rules do not have.
    pub(crate) fn sensible(self) -> Self {
        let is_unproven = self.deal == Deal::Fair && !self.has_fair_boards();
        if is_unproven { Self { deal: Deal::Even, ..self } } else { self }
    }

    pub(super) fn game(self, first: Side, id: GameId) -> Game {
        let mut rng = Rng::with_seed(id.0);
        let dealt = match self.deal {
            Deal::Even => None,
            Deal::Random => in_both_rows(random_row(self.seeds, &mut rng)),
            Deal::Fair => rng.choice(fair::starts()),
        };
        let start = match dealt {
            None => Position::start(self.rules(first)),
            Some(start) if first == Side::South => start,
            Some(start) => start.mirrored(),
        };
        Game::set_up(self.head_start.map_or(start, |it| it.given_on(start)), self.variant)
    }

    /// Whether a game's start is one that these rules give.
    pub(crate) fn can_deal(self, game: &Game) -> bool {
        let start = game.start();
        let first = game.rules().first;
        match self.deal {
            Deal::Even => start == self.game(first, GameId(0)).start(),
            Deal::Random => {
                let stored = self.head_start.map_or(0, HeadStart::seeds);
                start.row(Side::South) == start.row(Side::North)
                    && start.store(Side::South) + start.store(Side::North) == stored
                    && start.seeds_in_play() + stored == 12 * self.seeds.count()
            }
            Deal::Fair => {
                let dealt = if first == Side::South { start } else { start.mirrored() };
                self.has_fair_boards() && fair::starts().contains(&dealt)
            }
        }
    }
}

fn random_row(seeds: Seeds, rng: &mut Rng) -> [u8; 6] {
    let mut row = [1; 6];
    for _ in 0..6 * (seeds.count() - 1) {
        // Not `usize`, whose values would differ between a browser and the tests.
        row[usize::from(rng.u8(..6))] += 1;
    }
    row
}

fn in_both_rows(row: [u8; 6]) -> Option<Position> {
    let mut holes = [0; 14];
    for (&side, pit) in Side::ALL.iter().flat_map(|side| Pit::ALL.map(|pit| (side, pit))) {
        holes[Hole::Pit(side, pit).index()] = row[pit.index()];
    }
    Position::new(holes, Side::South).ok()
}

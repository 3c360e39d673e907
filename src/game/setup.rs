//! What the player chose for a game, and the starting board that follows from it.

use fastrand::Rng;

use super::{
    head_start::HeadStart,
    house_rules::{Deal, HouseRules},
    id::GameId,
};
use crate::{
    engine::data::fair,
    rules::{Game, Hole, Pit, Position, Seeds, Side},
};

/// The choices that define a game's start. A session keeps them, and they are stored with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub house: HouseRules,
    /// The side that moves first.
    pub first: Side,
}

impl Setup {
    /// Deals the starting board. The same id always gives the same board.
    pub fn deal(self, id: GameId) -> Game {
        let HouseRules { seeds, variant, deal, head_start } = self.house;
        let mut rng = Rng::with_seed(id.0);
        let uneven = match deal {
            Deal::Even => None,
            Deal::Random => in_both_rows(random_row(seeds, &mut rng)),
            Deal::Fair => rng.choice(fair::starts()),
        };
        let start = match uneven {
            None => Position::start(self.house.rules(self.first)),
            Some(start) if self.first == Side::South => start,
            Some(start) => start.mirrored(),
        };
        Game::set_up(head_start.map_or(start, |it| it.applied_to(start)), variant)
    }

    /// Whether this setup could have dealt the board `start`.
    pub(crate) fn can_deal(self, start: Position) -> bool {
        match self.house.deal {
            Deal::Even => start == self.deal(GameId(0)).start(),
            Deal::Random => {
                let stored = self.house.head_start.map_or(0, HeadStart::seeds);
                start.row(Side::South) == start.row(Side::North)
                    && start.store(Side::South) + start.store(Side::North) == stored
                    && start.seeds_in_play() + stored == 12 * self.house.seeds.count()
            }
            Deal::Fair => {
                let south_first = if self.first == Side::South { start } else { start.mirrored() };
                self.house.has_fair_boards() && fair::starts().contains(&south_first)
            }
        }
    }
}

fn random_row(seeds: Seeds, rng: &mut Rng) -> [u8; 6] {
    let mut row = [1; 6];
    for _ in 0..6 * (seeds.count() - 1) {
        // A random `usize` would differ between 32-bit wasm and the 64-bit native tests.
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

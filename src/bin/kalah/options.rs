//! The flags that every subcommand takes.

use std::{
    io::{Write, stderr},
    sync::Once,
};

use clap::Args;
use mancala::rules::{
    Capture, GameType, Position, PositionError, Rules, Seeds, Side, Sowing, Stores, Variant,
    VariantError,
};

/// The global flags, before they are checked against each other.
#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Flags {
    /// The game: kalah or oware
    #[arg(long, global = true, default_value_t)]
    game: GameType,
    /// Seeds in each pit at the start, from 1 to 6
    #[arg(long, global = true, value_name = "N", default_value_t = Seeds::STANDARD)]
    seeds: Seeds,
    /// Kalah's capture rule: standard (the default), empty (a last seed is captured even if the
    /// opposite pit is empty) or none
    #[arg(long, global = true, value_name = "RULE")]
    capture: Option<Capture>,
    /// Kalah's sowing rule: single, or avalanche (sow on when the last seed lands among others; no
    /// captures)
    #[arg(long, global = true, value_name = "RULE", default_value_t)]
    sowing: Sowing,
    /// Who moves first: south or north
    #[arg(long, global = true, value_name = "SIDE", default_value_t)]
    first: Side,
    /// Where a board of 14 plain numbers has each store: last (after its row, the default) or first
    #[arg(long, global = true, value_name = "PLACE")]
    stores: Option<Stores>,
    /// The random seed, which makes random choices repeatable
    #[arg(long, global = true, value_name = "N")]
    rng: Option<u64>,
}

/// The global flags, validated.
#[derive(Clone, Copy)]
pub struct Options {
    rules: Rules,
    stores: Option<Stores>,
    pub rng: Option<u64>,
}

impl TryFrom<Flags> for Options {
    type Error = VariantError;

    fn try_from(
        Flags { game, seeds, capture, sowing, first, stores, rng }: Flags,
    ) -> Result<Self, VariantError> {
        Ok(Self {
            rules: Rules::of(seeds, Variant::of(game, sowing, capture)?, first),
            stores,
            rng,
        })
    }
}

impl Options {
    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn variant(self) -> Variant {
        self.rules.variant()
    }

    /// Parses a position. The first ambiguous board gets a note on standard error that says how it
    /// was read.
    pub fn position(self, text: &str) -> Result<Position, PositionError> {
        static NOTE: Once = Once::new();
        let reading = Position::read(text, self.stores, self.variant())?;
        if reading.is_ambiguous() {
            NOTE.call_once(|| {
                let _ = writeln!(
                    stderr(),
                    "note: read 14 numbers as {}, with each store after its row. If the stores come \
                     first, give --stores first; --stores last leaves out this note",
                    reading.position
                );
            });
        }
        Ok(reading.position)
    }

    /// Returns the random seed from `--rng`, or a fixed one, so that measurements and generated
    /// data are reproducible.
    pub fn repeatable_random_seed(self) -> u64 {
        self.rng.unwrap_or(1)
    }
}

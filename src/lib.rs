//! Mancala, by the rules of Kalah or Oware.
//!
//! ```
//! use mancala::rules::{Game, Rules, Side};
//!
//! // South plays pit 3, earns a free turn and plays 6. North answers with 2 and 5.
//! let game = Game::new(Rules::STANDARD).with_moves("3625")?;
//! assert_eq!(game.position().to_move(), Some(Side::South));
//! assert_eq!(game.position().store(Side::South), 2);
//! # Ok::<(), mancala::rules::MovesError>(())
//! ```
//!
//! [`rules`] and [`computer`] are the stable interface. The hidden modules are public only because
//! the page, the worker and the `kalah` command are separate binaries. They may change in any
//! release.

#[cfg(all(feature = "worker", target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!(
    "RUSTFLAGS has replaced the flags in .cargo/config.toml: unset it, or use scripts/build"
);

pub mod computer;
pub mod rules;

#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod links;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod relay;
#[doc(hidden)]
pub mod study;
#[doc(hidden)]
pub mod words;
#[doc(hidden)]
pub mod worker;

//! Shannon's switching game. Red colours edges of a graph to join A to B; Green colours edges to
//! stop that.
//!
//! The package is a game first: run `shannon`. This library offers its exact solver.
//!
//! ```
//! use shannon::{Position, Side};
//!
//! let mut bridge = Position::from_ron(
//!     r#"(version: 1, game: Switching(
//!         edges: [("A", "c"), ("A", "d"), ("c", "d"), ("c", "B"), ("d", "B")],
//!         terminals: ("A", "B"),
//!     ))"#,
//! )?;
//! // Red follows the solver, and Green takes the first edge that it sees.
//! while bridge.result().is_none() {
//!     let choices = match bridge.to_move() {
//!         Side::Red => bridge.solve().winning_moves,
//!         Side::Green => bridge.moves(),
//!     };
//!     bridge.play(choices[0])?;
//! }
//! assert_eq!(bridge.result(), Some(Side::Red));
//! # Ok::<(), shannon::Error>(())
//! ```

#![warn(missing_docs)]

mod api;
#[cfg(feature = "gui")]
mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod content;

pub use api::{Error, Position, Solution};
#[cfg(all(feature = "gui", target_family = "wasm"))]
#[doc(hidden)]
pub use app::start;
pub use shannon_core::games::Side;
pub use shannon_core::games::switching::EdgeId;

/// Runs the `shannon` program on this process's arguments.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    content::install();
    #[cfg(feature = "gui")]
    return cli::run(Some(app::run));
    #[cfg(not(feature = "gui"))]
    cli::run(None)
}

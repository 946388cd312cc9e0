//! All of Shannon that needs no engine: the games, their levels, and the features built on them.
//!
//! It serves the package `shannon-switching-game`, whose library is the stable one. Anything here
//! may change with any release.

pub mod campaign;
pub mod cancel;
pub mod clock;
pub mod content;
pub mod difficulty;
pub mod editor;
pub mod encoding;
pub mod export;
pub mod games;
pub mod generator;
pub mod graph;
pub mod homework;
pub mod import;
pub mod level;
pub mod link_play;
pub mod merge;
pub mod paper;
pub mod progress;
pub mod puzzles;
pub mod requests;
pub mod rng;
pub mod session;
pub mod share;
pub mod storage;
pub mod store;
pub mod text;
pub mod versus;

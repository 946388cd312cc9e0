//! The real systems and screens, without a window. Widgets are found as a screen reader finds them.

mod address;
mod analysis;
mod campaign;
mod editor;
mod endless;
mod friends;
mod harness;
mod headless;
mod import;
mod intent;
mod keeping;
mod lecture;
mod nim;
mod pointer;
mod puzzles;
mod replays;
mod screens;
mod sets;
mod sharing;
mod systems;
mod ties;
mod touch;
mod tour;
mod trail;
mod versus;
mod workshop;

//! The real systems and screens, without a window. Widgets are found as a screen reader finds them.

mod campaign;
mod editor;
mod harness;
mod headless;
mod import;
mod intent;
mod keeping;
mod nim;
mod pointer;
mod replays;
mod screens;
mod systems;
mod touch;
mod versus;

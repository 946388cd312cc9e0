//! All the slow work that the window asks for. Nothing here names Bevy or egui.

mod appraise;
mod boards;
mod import;
mod moves;
mod paths;
mod received;
mod review;
mod sets;
mod strategies;

use super::platform::Named;
use shannon_core::games::{GameState, Move};
use shannon_core::level::{Level, SavedGame};
use shannon_core::session::Session;

pub(crate) use appraise::{Appraise, Findings};
pub(crate) use boards::{
    Generate, LayOut, MakeCloseBoard, MakePuzzle, MeasureDifficulty, StarterWins,
};
pub(crate) use import::{Bytes, Opened, Preview, ReadImport, Refusal, Source};
pub(crate) use moves::{ChooseReply, Explain, GiveHints, JudgeLastMove, Judged, Suggest};
pub(crate) use paths::{Collapse, CountPaths, FindCurrents, ListPaths};
pub(crate) use received::Received;
pub(crate) use review::{Comment, FindLoss, Moment, Refute, ReviewGame};
pub(crate) use sets::{DealSets, MakeSet, MarkSubmissions, SetItem, WriteOut};
pub(crate) use strategies::{Plan, RunTrial};

/// Names every request, and gives a worker the way from a name back to the work.
macro_rules! list_requests {
    ($($request:ident),* $(,)?) => {
        $(impl Named for $request {
            #[cfg(target_family = "wasm")]
            const NAME: &str = stringify!($request);
        })*

        #[cfg(target_family = "wasm")]
        pub(crate) fn serve(
            name: &str,
            request: &str,
            control: &shannon_core::cancel::Control,
        ) -> ron::Result<String> {
            use super::platform::Request;
            match name {
                $($request::NAME => {
                    let answer = ron::from_str::<$request>(request)?.answer(control);
                    ron::to_string(&answer)
                })*
                _ => Err(ron::Error::Message(format!("no request is named {name}"))),
            }
        }
    };
}

list_requests![
    Appraise,
    ChooseReply,
    Collapse,
    Comment,
    CountPaths,
    DealSets,
    Explain,
    FindCurrents,
    FindLoss,
    Generate,
    GiveHints,
    JudgeLastMove,
    LayOut,
    ListPaths,
    MakeCloseBoard,
    MakePuzzle,
    MakeSet,
    MarkSubmissions,
    MeasureDifficulty,
    ReadImport,
    Refute,
    ReviewGame,
    RunTrial,
    StarterWins,
    Suggest,
    WriteOut,
];

/// A start and the moves from it, which is all that most requests need of a game.
pub(crate) fn line(start: &GameState, moves: &[Move]) -> SavedGame {
    SavedGame {
        moves: moves.to_vec(),
        ..Level::new("", start.clone()).into()
    }
}

/// The same, with the player's marks.
pub(crate) fn marked_line(session: &Session, moves: &[Move]) -> SavedGame {
    SavedGame {
        marks: session.marks().clone(),
        ..line(&session.level().start, moves)
    }
}

//! What a game supplies so that it can be written down and read back.

use serde::Deserialize;
use serde_json::Value;

use super::{GameState, Move, Rules, Side};
use crate::encoding::error::shortened;
use crate::encoding::json_object::JsonObject;
use crate::encoding::locate::Fault;
use crate::encoding::locate::Step::{Field, Item};
use crate::encoding::packer::Packer;
use crate::encoding::ron_writer::RonWriter;
use crate::text::{Message, msg};

/// Each method writes a level's start. The level's own fields and its moves are written around it.
pub trait Codec {
    fn write_ron(&self, page: &mut RonWriter);

    fn write_json(&self, object: &mut JsonObject);

    /// As files spell it.
    fn move_json(&self, choice: Move) -> Value;

    /// For a share code.
    fn pack(&self, out: &mut Packer);

    fn pack_move(&self, choice: Move, out: &mut Packer);

    /// `graph` or `digraph`, and the statements that show the game after these legal moves.
    fn dot(&self, moves: &[Move]) -> (&'static str, Vec<String>);
}

/// A game's fields as they were read, before anything but their shape is checked.
pub trait Written {
    fn build(self: Box<Self>) -> Result<Played, Fault>;
}

/// A start with legal moves from it.
pub struct Played {
    pub start: GameState,
    pub moves: Vec<Move>,
    pub redo: Vec<Move>,
}

impl Played {
    /// `read` turns a move as the file spells it into one that may still be illegal.
    pub(super) fn new<T>(
        start: GameState,
        [moves, redo]: [Vec<T>; 2],
        read: impl Fn(T) -> Result<Move, Message>,
    ) -> Result<Self, Fault> {
        let (mut state, mut number) = (start.clone(), 0);
        let mut play = |field, spelt: Vec<T>| {
            let mut made = Vec::new();
            for choice in spelt {
                number += 1;
                let choice = read(choice).and_then(|it| state.play(it).map(|()| it));
                let path = [Field(field), Item(made.len())];
                made.push(choice.map_err(|cause| Fault::new(illegal(number, cause), path))?);
            }
            Ok(made)
        };
        Ok(Self {
            moves: play("moves", moves)?,
            redo: play("redo", redo)?,
            start,
        })
    }
}

pub(crate) fn illegal(number: usize, cause: Message) -> Message {
    msg!("illegal-move", number = number, cause = cause)
}

pub(super) fn repeated(name: &str, field: &'static str, index: usize) -> Fault {
    let cause = msg!("repeated-name", name = shortened(name));
    Fault::new(cause, [Field(field), Item(index)])
}

/// Lower case is how JSON spells them.
#[derive(Clone, Copy, Deserialize)]
pub enum Player {
    #[serde(alias = "red", alias = "A", alias = "a")]
    Red,
    #[serde(alias = "green", alias = "B", alias = "b")]
    Green,
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        match player {
            Player::Red => Self::Red,
            Player::Green => Self::Green,
        }
    }
}

/// The position after these legal moves.
pub(crate) fn after_all<G: Rules>(start: &G, moves: impl IntoIterator<Item = G::Move>) -> G {
    let mut state = start.clone();
    for choice in moves {
        let played = state.play(choice);
        debug_assert!(played.is_ok(), "{played:?}");
    }
    state
}

//! Writes Nim down, and reads it back.

use serde::Deserialize;
use serde_json::{Value, json};

use super::wording::{from_numbered, numbered};
use super::{Heaps, Last};
use crate::encoding::json_object::JsonObject;
use crate::encoding::locate::Fault;
use crate::encoding::locate::Step::Field;
use crate::encoding::packer::Packer;
use crate::encoding::ron_writer::RonWriter;
use crate::encoding::unpacker::Unpacker;
use crate::games::Move;
use crate::games::codec::{Codec, Played, Written, after_all};
use crate::text::msg;

impl Codec for Heaps {
    fn write_ron(&self, page: &mut RonWriter) {
        page.optional_list("heaps", self.sizes().iter().map(u32::to_string));
        let take = self.rules().take.iter().flatten();
        page.optional_list("take", take.map(u32::to_string));
        page.field("last", format_args!("{:?}", self.rules().last));
    }

    fn write_json(&self, object: &mut JsonObject) {
        object.add("heaps", self.sizes());
        object.add("take", &self.rules().take);
        object.add("last", format!("{:?}", self.rules().last).to_lowercase());
    }

    fn move_json(&self, choice: Move) -> Value {
        json!(numbered(choice))
    }

    fn pack(&self, out: &mut Packer) {
        out.list(self.sizes().iter().copied(), Packer::number);
        out.list(self.rules().take.iter().flatten().copied(), Packer::number);
        out.number(self.rules().last == Last::Wins);
    }

    fn pack_move(&self, choice: Move, out: &mut Packer) {
        numbered(choice).into_iter().for_each(|it| out.number(it));
    }

    /// A row of its heaps.
    fn dot(&self, moves: &[Move]) -> (&'static str, Vec<String>) {
        let now = after_all(self, moves.iter().copied().filter_map(Move::take));
        let heap = |(number, size)| format!("{number} [label={size}, shape=box]");
        ("graph", (1..).zip(now.sizes()).map(heap).collect())
    }
}

/// As a level file has them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fields {
    pub heaps: Vec<u32>,
    pub take: Option<Vec<u32>>,
    #[serde(default)]
    pub last: Last,
    #[serde(default)]
    pub moves: Vec<(u32, u32)>,
    #[serde(default)]
    pub redo: Vec<(u32, u32)>,
}

impl Written for Fields {
    fn build(self: Box<Self>) -> Result<Played, Fault> {
        let field = if self.heaps.is_empty() {
            "heaps"
        } else {
            "take"
        };
        let heaps = Heaps::new(self.heaps, self.take, self.last);
        let heaps = heaps.map_err(|cause| Fault::new(cause, [Field(field)]))?;
        Played::new(heaps.into(), [self.moves, self.redo], |(heap, count)| {
            from_numbered(heap, count).ok_or_else(|| msg!("no-such-heap", heap = heap))
        })
    }
}

pub(super) fn unpack(input: &mut Unpacker) -> Option<Box<dyn Written>> {
    Some(Box::new(Fields {
        heaps: input.list(Unpacker::number)?,
        take: Some(input.list(Unpacker::number)?).filter(|counts| !counts.is_empty()),
        last: input.choice(&[Last::Loses, Last::Wins])?,
        moves: input.list(|input| input.number().zip(input.number()))?,
        redo: Vec::new(),
    }))
}

//! Writes a digraph game down.

mod read;

use indexmap::IndexMap;
use serde_json::Value;

use super::Token;
use super::wording::step_of;
use crate::encoding::dot::{label, node, quoted, statement};
use crate::encoding::json_object::JsonObject;
use crate::encoding::packer::Packer;
use crate::encoding::ron_writer::{self, RonWriter};
use crate::games::codec::Codec;
use crate::games::{Kind, Move, Outcome};

pub(super) use read::unpack;
pub(crate) use read::{Ending, Fields};

impl Codec for Token {
    fn write_ron(&self, page: &mut RonWriter) {
        let digraph = self.digraph();
        let name = |situation| ron_writer::quoted(digraph.name(situation));
        page.field("start", name(self.at()));
        page.open("arcs: {");
        for from in digraph.situations() {
            page.optional_list(&name(from), digraph.arcs(from).iter().map(|&to| name(to)));
        }
        page.close("},");
        let results = digraph.situations().filter_map(|situation| {
            let result = match digraph.result(situation)? {
                Outcome::Win(side) => Kind::Digraph.side_in_ron(side),
                Outcome::Draw => "Draw".to_owned(),
            };
            Some(format!("{}: {result}", name(situation)))
        });
        page.list("results", ['{', '}'], results);
        if let Some(places) = digraph.places() {
            let places = digraph.situations().zip(places);
            let entries = places.map(|(it, [x, y])| format!("{}: ({x}, {y})", name(it)));
            page.list("places", ['{', '}'], entries);
        }
    }

    fn write_json(&self, object: &mut JsonObject) {
        let digraph = self.digraph();
        let (mut arcs, mut results) = (IndexMap::new(), IndexMap::new());
        for situation in digraph.situations() {
            let name = digraph.name(situation);
            if let Some(result) = digraph.result(situation) {
                results.insert(name, Kind::Digraph.outcome_name(result));
            } else {
                let targets = digraph.arcs(situation).iter().map(|&to| digraph.name(to));
                arcs.insert(name, targets.collect::<Vec<_>>());
            }
        }
        object.add("start", digraph.name(self.at()));
        object.add("arcs", arcs);
        object.add("results", results);
        if let Some(places) = digraph.places() {
            let names = digraph.situations().map(|it| digraph.name(it));
            object.add("places", names.zip(places).collect::<IndexMap<_, _>>());
        }
    }

    fn move_json(&self, choice: Move) -> Value {
        self.digraph().name(step_of(choice)).into()
    }

    fn pack(&self, out: &mut Packer) {
        let digraph = self.digraph();
        out.list(digraph.situations(), |out, it| out.text(digraph.name(it)));
        for situation in digraph.situations() {
            match digraph.result(situation) {
                Some(Outcome::Win(side)) => out.number(side as u64),
                Some(Outcome::Draw) => out.number(2_u8),
                None => {
                    out.number(3_u8);
                    out.list(
                        digraph.arcs(situation).iter().map(|to| to.0),
                        Packer::number,
                    );
                }
            }
        }
        out.number(self.at().0);
    }

    fn pack_move(&self, choice: Move, out: &mut Packer) {
        out.number(step_of(choice).0);
    }

    fn dot(&self, moves: &[Move]) -> (&'static str, Vec<String>) {
        let (digraph, now) = (
            self.digraph(),
            moves.last().map_or(self.at(), |&it| step_of(it)),
        );
        let mut lines = vec![format!("shannon_start={}", quoted(digraph.name(self.at())))];
        for situation in digraph.situations() {
            let name = digraph.name(situation);
            let result = digraph
                .result(situation)
                .map(|it| Kind::Digraph.outcome_name(it));
            let mut attributes =
                Vec::from_iter((situation == now).then(|| "penwidth=3".to_owned()));
            lines.push(match result {
                Some(result) => {
                    attributes.push(format!(
                        "result={result}, shape=box, label={} + \"\\n({result})\"",
                        label(name)
                    ));
                    statement(quoted(name), &attributes)
                }
                None => node(name, attributes),
            });
            let arc = |&to| format!("{} -> {}", quoted(name), quoted(digraph.name(to)));
            lines.extend(digraph.arcs(situation).iter().map(arc));
        }
        ("digraph", lines)
    }
}

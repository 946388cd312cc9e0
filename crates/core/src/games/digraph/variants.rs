//! One digraph under other names.

use indexmap::IndexMap;

use super::{SituationId, Token};
use crate::games::GameState;
use crate::games::interface::Variants;
use crate::rng::Rng;

impl Variants for Token {
    /// The start keeps its name, and so do the final situations, whose names often tell their results.
    fn disguised(&self, rng: &mut Rng) -> GameState {
        let digraph = self.digraph();
        let is_inner = |&it: &SituationId| it != self.at() && digraph.result(it).is_none();
        let inner: Vec<_> = digraph.situations().filter(is_inner).collect();
        let mut others = inner.clone();
        rng.shuffle(&mut others);
        let name = |situation: SituationId| {
            let named_as = inner
                .binary_search(&situation)
                .map_or(situation, |at| others[at]);
            digraph.name(named_as).to_owned()
        };
        let (mut arcs, mut results) = (IndexMap::new(), IndexMap::new());
        for situation in digraph.situations() {
            let targets = digraph.arcs(situation).iter().map(|&to| name(to));
            arcs.insert(name(situation), targets.collect());
            results.extend(digraph.result(situation).map(|it| (name(situation), it)));
        }
        Token::new(&name(self.at()), &arcs, &results)
            .unwrap_or_else(|_| self.clone())
            .into()
    }

    fn may_equal(&self, other: &GameState) -> bool {
        other.digraph() == Some(self)
    }
}

//! Where the open vertices of a tree are drawn.

use super::{NodeId, Tree};

/// In columns, beyond the one that parts any two vertices.
const FAMILY_GAP: f64 = 0.25;

/// Where to draw a vertex: its tier is its row. Vertices of one tier are a column or more apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub id: NodeId,
    pub column: f64,
}

impl Tree {
    /// The vertices on show, tier by tier. Each family is as near its parent as its neighbours
    /// allow, and the vertices of `spine`, one for each tier from the root, are all in column 0.
    pub fn layout(&self, spine: &[NodeId]) -> Vec<Placed> {
        let mut tier = vec![Placed {
            id: Self::ROOT,
            column: 0.0,
        }];
        let on_spine = |tier: &[Placed]| {
            let is_on_it = |it: &Placed| spine.get(self.node(it.id).tier) == Some(&it.id);
            tier.iter().position(is_on_it)
        };
        let mut tiers = Vec::new();
        while !tier.is_empty() {
            let shift = on_spine(&tier).map_or(0.0, |at| tier[at].column);
            tier.iter_mut().for_each(|it| it.column -= shift);
            let next = self.place_children(&tier);
            tiers.push(std::mem::replace(&mut tier, next));
        }
        for below in (1..tiers.len()).rev() {
            let (upper, lower) = tiers.split_at_mut(below);
            let parents = &mut upper[below - 1];
            let fixed = on_spine(parents);
            self.follow_children(parents, &lower[0], fixed);
        }
        tiers.concat()
    }

    /// Moves each parent to the middle of its family, outwards from the one that is `fixed`.
    fn follow_children(
        &self,
        parents: &mut [Placed],
        mut children: &[Placed],
        fixed: Option<usize>,
    ) {
        for (index, parent) in parents.iter_mut().enumerate() {
            let (family, rest) = children.split_at(self.node(parent.id).children().len());
            children = rest;
            if let Some((first, last)) = family.first().zip(family.last())
                && fixed != Some(index)
            {
                parent.column = first.column.midpoint(last.column);
            }
        }
        let pivot = fixed.unwrap_or(0);
        for index in pivot + 1..parents.len() {
            parents[index].column = parents[index].column.max(parents[index - 1].column + 1.0);
        }
        for index in (0..pivot).rev() {
            parents[index].column = parents[index].column.min(parents[index + 1].column - 1.0);
        }
    }

    /// Families that would overlap move as one block, to the mean of where each wants to be.
    fn place_children(&self, parents: &[Placed]) -> Vec<Placed> {
        struct Block {
            members: usize,
            wishes: f64,
        }
        let shift = |block: &Block| block.wishes / block.members as f64;
        let (mut packed, mut blocks, mut next) = (Vec::new(), Vec::<Block>::new(), 0.0);
        for parent in parents {
            let family = self.node(parent.id).children();
            if family.is_empty() {
                continue;
            }
            let members = family.len();
            let wish = parent.column - (members as f64 - 1.0) / 2.0 - next;
            let wishes = wish * members as f64;
            let mut block = Block { members, wishes };
            while let Some(earlier) = blocks.pop_if(|earlier| shift(earlier) > shift(&block)) {
                block.members += earlier.members;
                block.wishes += earlier.wishes;
            }
            blocks.push(block);
            for &id in family {
                packed.push(Placed { id, column: next });
                next += 1.0;
            }
            next += if members > 1 { FAMILY_GAP } else { 0.0 };
        }
        let shifts = blocks
            .iter()
            .flat_map(|it| std::iter::repeat_n(shift(it), it.members));
        for (placed, shift) in packed.iter_mut().zip(shifts) {
            placed.column += shift;
        }
        packed
    }
}

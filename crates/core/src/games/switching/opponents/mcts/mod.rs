//! Monte Carlo tree search over its own moves. It expects the strongest current in reply, has
//! Shannon's machine play each game out, and likes a quick win best. So it outplays the machine, and
//! is caught by a reply that it never looked at.

mod reduced_position;

use reduced_position::ReducedPosition;

use crate::cancel::Control;
use crate::games::switching::{EdgeId, Position};
use crate::games::{Rules, Side};
use crate::rng::Rng;

/// More add little strength on the boards that people play.
const MOST_PLAYOUTS: usize = 120;
/// In the steps of `ReducedPosition::cost`. It is the tighter limit from about a hundred edges up.
const WORK: usize = 40_000_000;
/// How much a move's current counts against the results that it has had.
const CURIOSITY: f64 = 0.4;
/// A win after n moves is worth 1 / (1 + n × this).
const HASTE: f64 = 0.05;

struct Node {
    miniature: ReducedPosition,
    /// The moves, or the winner where the game is decided.
    branches: Result<Vec<Branch>, Side>,
}

/// One for each edge of a node's miniature.
struct Branch {
    prior: f64,
    visits: u32,
    /// What those games were worth, in all.
    worth: f64,
    child: Option<usize>,
}

struct Search<'a> {
    side: Side,
    nodes: Vec<Node>,
    work: usize,
    rng: &'a mut Rng,
    control: &'a Control,
}

pub fn choose(position: &Position, rng: &mut Rng, control: &Control) -> Option<EdgeId> {
    let mut search = Search {
        side: position.to_move(),
        nodes: Vec::new(),
        work: WORK,
        rng,
        control,
    };
    search.add_node(ReducedPosition::of(position));
    (0..MOST_PLAYOUTS).try_for_each(|_| search.grow());
    let root = &search.nodes[0];
    let branches = root.branches.as_ref().ok()?;
    let best = largest(
        branches
            .iter()
            .map(|it| f64::from(it.visits) + it.worth + it.prior),
    )?;
    (!control.is_cancelled()).then(|| root.miniature.edge_id(best))
}

impl Search<'_> {
    fn add_node(&mut self, miniature: ReducedPosition) {
        let branches = miniature.currents().map(|currents| {
            // A little noise breaks ties, so that games differ from seed to seed.
            let noisy = |current: &f64| current * (1.0 + self.rng.fraction() / 100.0);
            let weights: Vec<f64> = currents.iter().map(noisy).collect();
            let total: f64 = weights.iter().sum();
            let branch = |weight| Branch {
                prior: weight / total,
                visits: 0,
                worth: 0.0,
                child: None,
            };
            weights.into_iter().map(branch).collect()
        });
        self.nodes.push(Node {
            miniature,
            branches,
        });
    }

    /// Follows the most promising moves to a new position, plays it out and credits the result.
    /// `None` once the work is spent or cancelled.
    fn grow(&mut self) -> Option<()> {
        let (mut line, mut at) = (Vec::new(), 0);
        let (winner, moves_after) = loop {
            let new = self.nodes.len();
            let node = &mut self.nodes[at];
            let branches = match &mut node.branches {
                Ok(branches) => branches,
                Err(winner) => break (*winner, 0),
            };
            let edge = if node.miniature.to_move == self.side {
                most_promising(branches)?
            } else {
                largest(branches.iter().map(|it| it.prior))?
            };
            line.push((at, edge));
            at = *branches[edge].child.get_or_insert(new);
            if at == new {
                let next = node.miniature.clone().after(edge);
                self.spend(&next)?;
                self.add_node(next.clone());
                break self.play_out(next)?;
            }
        };
        let moves = (line.len() + moves_after) as f64;
        let worth = f64::from(winner == self.side) / (1.0 + HASTE * moves);
        for (at, edge) in line {
            let branch = &mut self.nodes[at].branches.as_mut().ok()?[edge];
            branch.visits += 1;
            branch.worth += worth;
        }
        Some(())
    }

    /// The winner, and after how many moves.
    fn play_out(&mut self, mut miniature: ReducedPosition) -> Option<(Side, usize)> {
        let mut moves = 0;
        loop {
            self.spend(&miniature)?;
            match miniature.currents() {
                Ok(currents) => miniature = miniature.after(largest(currents)?),
                Err(winner) => return Some((winner, moves)),
            }
            moves += 1;
        }
    }

    fn spend(&mut self, miniature: &ReducedPosition) -> Option<()> {
        self.work = self.work.checked_sub(miniature.cost())?;
        (!self.control.is_cancelled()).then_some(())
    }
}

/// The PUCT rule, with an untried move counted as half a win.
fn most_promising(branches: &[Branch]) -> Option<usize> {
    let visits: u32 = branches.iter().map(|it| it.visits).sum();
    let urge = CURIOSITY * f64::from(visits + 1).sqrt();
    largest(
        branches.iter().map(|branch| {
            (branch.worth + 0.5 + urge * branch.prior) / f64::from(branch.visits + 1)
        }),
    )
}

fn largest(scores: impl IntoIterator<Item = f64>) -> Option<usize> {
    let best = scores
        .into_iter()
        .enumerate()
        .max_by(|x, y| x.1.total_cmp(&y.1));
    best.map(|(index, _)| index)
}

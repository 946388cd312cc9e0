//! Help that goes on from the player's own marks, with no idea that they have not met.

use super::proved;
use crate::cancel::Control;
use crate::games::hints::{Hint, HintMarks, hints};
use crate::games::switching::Position;
use crate::games::switching::solver::winner;
use crate::games::switching::ties::{
    Cover, Painting, Proof, Standing, Technique, Tie, simplest_proof,
};
use crate::games::{GameState, Kind, Move, Rules};
use crate::text::{Message, msg};

/// `is_tying` where the player is looking for ties, and not for a move.
pub fn hints_from_marks(
    position: &Position,
    standing: &Standing,
    is_tying: bool,
    technique: Technique,
    control: &Control,
) -> Result<Vec<Hint>, Message> {
    let (own, side) = (&standing.proof, standing.proof.side);
    if winner(position) != side {
        return Ok(vec![Hint::new(msg!("hint-lost"), HintMarks::Lost)]);
    }
    let is_to_move = position.to_move() == side;
    if standing.is_complete {
        let answer = own.next_move(position).filter(|_| is_to_move);
        let marks = answer.map_or(HintMarks::None, |edge| HintMarks::Move(Move::Edge(edge)));
        return Ok(vec![Hint::new(msg!("hint-proved"), marks)]);
    }
    let (mut steps, mut tied) = (Vec::new(), own.applied_to(position));
    let mut rest = simplest_proof(&tied);
    let mut whole = Proof {
        side,
        opening: own.opening.or(rest.opening),
        ties: [&own.ties[..], &rest.ties].concat(),
    };
    if rest.side != side {
        steps.push(Hint::new(msg!("hint-supposed-loses"), HintMarks::None));
        (whole, tied) = (simplest_proof(position), position.clone());
        rest = Proof {
            ties: Vec::new(),
            ..whole.clone()
        };
    }
    let is_taught = technique >= Technique::first_for(side)
        && (whole.is_all_pairs() || technique >= Technique::Knots);
    let cover = Cover::of(&tied, side);
    let holds_now = |tie: &&Tie| cover.holding_part(tie).as_ref() == Some(tie);
    let next_tie = rest
        .ties
        .iter()
        .filter(holds_now)
        .min_by_key(|tie| tie.size());
    match next_tie.filter(|_| is_taught && (is_tying || !is_to_move)) {
        Some(tie) => steps.extend(tie_hints(
            tie,
            &whole,
            !standing.ground.leaders().is_empty(),
        )),
        None if is_to_move => {
            if is_tying && is_taught && steps.is_empty() {
                steps.push(Hint::new(msg!("hint-suppose"), HintMarks::None));
            }
            let state = GameState::from(position.clone());
            steps.extend(hints(&state, whole.opening.map(Move::Edge), control)?);
        }
        None => steps.push(Hint::new(msg!("hint-wait"), HintMarks::None)),
    }
    if is_taught && !whole.ties.is_empty() {
        steps.push(whole_proof(whole));
    }
    Ok(steps)
}

/// First what sort of tie there is, and then where. Without spots a knot cannot be ringed.
fn tie_hints(tie: &Tie, proof: &Proof, has_spots: bool) -> Vec<Hint> {
    let side = Kind::Switching.side_name(proof.side);
    let sort = match tie.size() {
        2 => "pair",
        _ if has_spots => "knot",
        _ => return vec![Hint::new(msg!("no-wall"), HintMarks::None)],
    };
    let words = |step: &str| {
        let (count, edges) = (tie.size(), tie.edges().count());
        msg!(
            format!("hint-{side}-{sort}{step}"),
            count = count,
            edges = edges
        )
    };
    vec![
        Hint::new(words(""), HintMarks::Tie(Vec::new())),
        Hint::new(words("-here"), HintMarks::Tie(tie.edges().collect())),
    ]
}

pub fn whole_proof(proof: Proof) -> Hint {
    Hint::new(proved(&proof), HintMarks::Proof(proof))
}

/// The next edge to paint in this very painting, and why.
pub fn painting_hint(painting: &Painting) -> Option<Hint> {
    let swap = painting.next_swap()?;
    let key = match (swap.makes_room_for, painting.trees.colour_of(swap.edge)) {
        (Some(_), _) => "hint-make-room",
        (None, Some(_)) => "hint-repaint",
        (None, None) => "hint-paint",
    };
    let marks = HintMarks::Paint(swap.edge, swap.to);
    Some(Hint::new(msg!(key, colour = swap.to.name()), marks))
}

//! How hard a board is: −log2 of the chance that the novice wins it.
//!
//! Playing whole games would need thousands of them to see a chance of one in a thousand. Instead
//! all games advance together, as a spread of positions with their chances. Games that meet in one
//! position merge, and when the spread grows too wide it is thinned without bias.

#[cfg(test)]
mod tests;

use indexmap::IndexMap;

use crate::ai::novice::{self, Odds};
use crate::ai::perfect::{self, Foresight};
use crate::ai::{Opponent, machine};
use crate::rules::switching::{Colour, Position};
use crate::rules::{Game, Outcome, Side};
use crate::solver::switching::{winner, winning_moves};
use crate::work::{Control, Rng};

/// Where grades 2 to 5 begin.
pub(super) const GRADE_STARTS: [f64; 4] = [1.0, 2.5, 4.5, 7.0];

/// From 1 to 5.
pub(crate) fn grade(difficulty: f64) -> u8 {
    1 + GRADE_STARTS.iter().filter(|&&it| difficulty >= it).count() as u8
}

/// In bits: each one halves the novice's chance. `None` when `human` cannot win with best play, or
/// the work was cancelled. The same position always gives the same figure.
pub(crate) fn difficulty(
    position: &Position,
    human: Side,
    opponent: Opponent,
    control: &Control,
) -> Option<f64> {
    let edges = position.edges_of(Colour::Black).count().max(1);
    let width = (12_000 / edges / edges).clamp(2, 20);
    let width = match opponent {
        Opponent::Perfect => width,
        Opponent::Paths | Opponent::Mcts => 1,
        _ => 16 * width,
    };
    estimate(position, human, opponent, (width, Foresight::Full), control)
}

/// A rough figure against `perfect`, at a small part of the cost.
pub(super) fn glance(position: &Position, human: Side, control: &Control) -> Option<f64> {
    let width = (90 / position.board().edge_count().max(1)).clamp(1, 3);
    estimate(
        position,
        human,
        Opponent::Perfect,
        (width, Foresight::Glance),
        control,
    )
}

/// Follows `width` games at a time.
fn estimate(
    position: &Position,
    human: Side,
    opponent: Opponent,
    (width, foresight): (usize, Foresight),
    control: &Control,
) -> Option<f64> {
    if winner(position) != human {
        return None;
    }
    let rng = &mut Rng::new(0);
    // A game that is still won at the horizon counts as won, which bounds the work on any board.
    let horizon = (200_000 / position.board().edge_count().max(1)).clamp(1, 120);
    let mut won = 0.0;
    let mut spread = vec![Line {
        position: position.clone(),
        chance: 1.0,
        winning: true,
    }];
    for _ in 0..horizon {
        let mut next = Spread::default();
        for line in spread {
            if control.is_cancelled() {
                return None;
            }
            match line.position.outcome() {
                Some(outcome) if outcome == Outcome::Win(human) => won += line.chance,
                Some(_) => {}
                None if line.position.to_move() == human => {
                    next.follow(&line, novice::odds(&line.position), human, opponent);
                }
                None => {
                    let replies = replies(opponent, foresight, &line.position, rng, control);
                    next.follow(&line, replies, human, opponent);
                }
            }
        }
        // Thinned apart, so that a won game always survives and the chance is never zero.
        let (winning, losing) = next.0.into_values().partition(|line| line.winning);
        spread = [winning, losing]
            .into_iter()
            .flat_map(|lines| thin(lines, width, rng))
            .collect();
    }
    let unfinished = spread.iter().filter(|line| line.winning);
    won += unfinished.map(|line| line.chance).sum::<f64>();
    (!control.is_cancelled()).then(|| libm::log2(1.0 / won.min(1.0)))
}

/// A position with the chance that a game reaches it.
struct Line {
    position: Position,
    chance: f64,
    /// The human still wins it with best play.
    winning: bool,
}

#[derive(Default)]
struct Spread(IndexMap<Vec<Colour>, Line>);

impl Spread {
    fn follow(&mut self, line: &Line, odds: Odds, human: Side, opponent: Opponent) {
        let mover = line.position.to_move();
        let mover_wins = line.winning == (mover == human);
        let keeping = if mover_wins {
            winning_moves(&line.position)
        } else {
            Vec::new()
        };
        for (edge, chance) in odds {
            let winning = keeping.binary_search(&edge).is_ok() == (mover == human);
            if !winning && opponent == Opponent::Perfect {
                continue;
            }
            if let Ok(position) = line.position.after(edge) {
                let entry = self.0.entry(position.colours().to_vec());
                entry
                    .or_insert(Line {
                        position,
                        chance: 0.0,
                        winning,
                    })
                    .chance += line.chance * chance;
            }
        }
    }
}

fn replies(
    opponent: Opponent,
    foresight: Foresight,
    position: &Position,
    rng: &mut Rng,
    control: &Control,
) -> Odds {
    let equally_likely = match opponent {
        Opponent::Perfect => return perfect::odds(position, foresight, control),
        Opponent::Machine => machine::favourites(position),
        _ => Vec::from_iter(opponent.choose_edge(position, rng.seed(), control)),
    };
    let chance = 1.0 / equally_likely.len() as f64;
    equally_likely.into_iter().map(|it| (it, chance)).collect()
}

/// Keeps `width` lines with the same total chance. The likely ones stay as they are; the rest are
/// drawn at even steps through their chances, and each stands for one step.
fn thin(mut lines: Vec<Line>, width: usize, rng: &mut Rng) -> Vec<Line> {
    if lines.len() <= width {
        return lines;
    }
    lines.sort_by(|left, right| right.chance.total_cmp(&left.chance));
    let step_after = |kept: usize| {
        lines[kept..].iter().map(|line| line.chance).sum::<f64>() / (width - kept) as f64
    };
    let kept = (0..width).find(|&kept| lines[kept].chance < step_after(kept));
    let kept = kept.unwrap_or(width - 1);
    let step = step_after(kept);
    let mut until_next = step * rng.fraction();
    for mut line in lines.split_off(kept) {
        until_next -= line.chance;
        if until_next < 0.0 {
            until_next += step;
            line.chance = step;
            lines.push(line);
        }
    }
    lines
}

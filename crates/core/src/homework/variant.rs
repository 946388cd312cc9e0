//! Other levels that ask the same as a pattern, and are as hard.

use super::disguise::disguised;
use crate::campaign::words;
use crate::cancel::Control;
use crate::difficulty::{difficulty, grade};
use crate::games::nim::Heaps;
use crate::games::switching::{Colour, Position};
use crate::games::{Game, GameState, Opponent, judge};
use crate::generator::{Request, generate};
use crate::level::Level;
use crate::level::goal::Goal;
use crate::puzzles;
use crate::rng::Rng;

/// Bits by which a board's difficulty may differ from the pattern's. A grade is three times as wide.
pub(super) const TOLERANCE: f64 = 0.5;

/// How to find a level like the pattern.
#[derive(Clone, Copy)]
enum Recipe {
    Board {
        request: Request,
        bits: f64,
    },
    Puzzle {
        goal: Goal,
        grade: u8,
    },
    Nim,
    /// Nothing measures it, so only the pattern itself is known to be as hard.
    Disguise,
}

pub(super) struct Variants<'a> {
    pattern: &'a Level,
    recipe: Recipe,
    rng: Rng,
    /// No two of them are one game.
    found: Vec<Level>,
    /// The search has come up empty so many times in a row.
    failures: usize,
    dealt: usize,
}

impl<'a> Variants<'a> {
    pub(super) fn of(pattern: &'a Level, rng: Rng) -> Self {
        Self {
            pattern,
            recipe: recipe(pattern).unwrap_or(Recipe::Disguise),
            rng,
            found: Vec::new(),
            failures: 0,
            dealt: 0,
        }
    }

    /// How many different games it has given.
    pub(super) fn distinct(&self) -> usize {
        self.found.len().max(1)
    }

    /// A new game where there is one, and else an earlier one in disguise.
    pub(super) fn next(&mut self) -> Level {
        self.dealt += 1;
        let fresh = if self.failures < 3 {
            self.search()
        } else {
            None
        };
        let level = match fresh {
            Some(level) => {
                self.failures = 0;
                self.found.push(level.clone());
                level
            }
            None => {
                self.failures += 1;
                let earlier = self.found.get(self.dealt % self.distinct());
                disguised(earlier.unwrap_or(self.pattern), &mut self.rng)
            }
        };
        // A title names one board, and a shipped lesson speaks of one.
        let is_shipped = words::source_of_lesson(&level).is_some();
        Level {
            title: String::new(),
            lesson: if is_shipped {
                String::new()
            } else {
                level.lesson
            },
            ..level
        }
    }

    fn search(&mut self) -> Option<Level> {
        let tries = match self.recipe {
            Recipe::Board { .. } | Recipe::Puzzle { .. } => 16,
            Recipe::Nim => 200,
            Recipe::Disguise => 0,
        };
        for _ in 0..tries {
            if let Some(level) = self.candidate()
                && !self
                    .found
                    .iter()
                    .any(|it| may_be_one_game(&it.start, &level.start))
            {
                return Some(level);
            }
        }
        None
    }

    fn candidate(&mut self) -> Option<Level> {
        let (seed, control) = (self.rng.seed(), &Control::default());
        let (start, human) = match self.recipe {
            Recipe::Board { request, bits } => {
                let level = generate(&Request { seed, ..request }, control).ok()?;
                let position = level.start.position()?;
                let found = difficulty(position, request.side, Opponent::Perfect, control)?;
                if (found - bits).abs() > TOLERANCE {
                    return None;
                }
                (level.start, level.human)
            }
            Recipe::Puzzle { goal, grade } => {
                let level = puzzles::generate(goal, grade, seed, control).ok()?;
                (level.start, level.human)
            }
            Recipe::Nim => (
                other_heaps(&self.pattern.start, &mut self.rng)?,
                self.pattern.human,
            ),
            Recipe::Disguise => return None,
        };
        Some(Level {
            start,
            human,
            ..self.pattern.clone()
        })
    }
}

fn recipe(pattern: &Level) -> Option<Recipe> {
    match (&pattern.start, pattern.goal) {
        (_, Some(goal)) => Some(Recipe::Puzzle {
            goal,
            grade: puzzles::grade_of(pattern)?,
        }),
        (GameState::Switching(position), None) => {
            let side = pattern.human?;
            let bits = difficulty(position, side, Opponent::Perfect, &Control::default())?;
            let request = Request {
                edges: position.edges_of(Colour::Black).count(),
                side,
                difficulty: grade(bits),
                seed: 0,
            };
            Some(Recipe::Board { request, bits })
        }
        (GameState::Nim(_), None) => Some(Recipe::Nim),
        (GameState::Digraph(_), None) => None,
    }
}

/// Heaps of about the same sizes under the same rules, with the same winner and as many winning moves.
fn other_heaps(pattern: &GameState, rng: &mut Rng) -> Option<GameState> {
    let GameState::Nim(heaps) = pattern else {
        return None;
    };
    let near = |&size: &u32| {
        let reach = (size / 3).max(2);
        let least = size.saturating_sub(reach).max(1);
        least.saturating_add(rng.below(2 * reach as usize + 1) as u32)
    };
    let (sizes, rules) = (heaps.sizes().iter().map(near).collect(), heaps.rules());
    let other = GameState::Nim(Heaps::new(sizes, rules.take.clone(), rules.last).ok()?);
    let (wanted, found) = (judge(pattern).ok()?, judge(&other).ok()?);
    let is_alike = wanted.value == found.value
        && wanted.winning_moves.len() == found.winning_moves.len()
        && other.outcome().is_none();
    is_alike.then_some(other)
}

/// False only for games that differ by more than their names and numbering.
fn may_be_one_game(one: &GameState, other: &GameState) -> bool {
    match (one, other) {
        (GameState::Switching(one), GameState::Switching(other)) => profile(one) == profile(other),
        (GameState::Nim(one), GameState::Nim(other)) => {
            sorted(one.sizes().to_vec()) == sorted(other.sizes().to_vec())
        }
        _ => one == other,
    }
}

/// Each edge's colour, with the degrees of its ends and whether they are terminals.
fn profile(position: &Position) -> Vec<(u8, Vec<(u32, bool)>)> {
    let network = position.board().network();
    let degrees = network.degrees();
    let end = |vertex: u32| {
        (
            degrees[vertex as usize],
            network.terminals.contains(&vertex),
        )
    };
    let edges = position.colours().iter().zip(&network.edges);
    let edges = edges.map(|(&colour, ends)| (colour as u8, sorted(ends.map(end).to_vec())));
    sorted(edges.collect())
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items
}

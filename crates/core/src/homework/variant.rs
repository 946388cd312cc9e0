//! Other levels that ask the same as a pattern, and are as hard.

use crate::campaign::words;
use crate::cancel::Control;
use crate::difficulty::{difficulty, grade};
use crate::games::Opponent;
use crate::games::switching::Colour;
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
    /// The game looks for one itself.
    Similar,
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
        Level {
            title: String::new(),
            lesson: words::own_task(&level).to_owned(),
            ..level
        }
    }

    fn search(&mut self) -> Option<Level> {
        let tries = match self.recipe {
            Recipe::Board { .. } | Recipe::Puzzle { .. } => 16,
            Recipe::Similar => 200,
            Recipe::Disguise => 0,
        };
        for _ in 0..tries {
            if let Some(level) = self.candidate()
                && !self.found.iter().any(|it| it.start.may_equal(&level.start))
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
                let position = level.start.switching()?;
                let found = difficulty(position, request.side, Opponent::Perfect, control)?;
                if (found - bits).abs() > TOLERANCE {
                    return None;
                }
                (level.start, level.human)
            }
            Recipe::Puzzle { goal, grade } => {
                let level = puzzles::generate(goal, grade, seed, control).ok()?;
                return Some(Level {
                    start: level.start,
                    human: level.human,
                    no_crossing: level.no_crossing,
                    ..self.pattern.clone()
                });
            }
            Recipe::Similar => (
                self.pattern.start.similar(&mut self.rng)?,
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
    match (pattern.start.switching(), pattern.goal) {
        (_, Some(goal)) => Some(Recipe::Puzzle {
            goal,
            grade: puzzles::grade_of(pattern)?,
        }),
        (Some(position), None) => {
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
        (None, None) => Some(Recipe::Similar),
    }
}

pub(super) fn disguised(level: &Level, rng: &mut Rng) -> Level {
    // These turns keep the drawing's width and height.
    let mut level = puzzles::turned(level, rng.below(3) as u8);
    level.start = level.start.disguised(rng);
    level
}

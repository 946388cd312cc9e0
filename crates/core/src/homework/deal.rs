//! A set of their own for each student of a class, all as hard as one pattern.

use serde::{Deserialize, Serialize};

use super::set::Set;
use super::variant::Variants;
use crate::cancel::Control;
use crate::level::Level;
use crate::rng::Rng;
use crate::text::person_name;
use crate::text::{Message, msg};

pub const MOST_STUDENTS: usize = 200;

/// What becomes of a board whose task names a part of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum NamedTasks {
    /// Everyone gets that very board, with its task.
    SameBoard,
    /// Its variants go without the task.
    Drop,
    /// The task suits any board after all.
    Keep,
}

pub struct Deal {
    /// In the order of the students.
    pub sets: Vec<Set>,
    /// Where a board had too few variants to go round.
    pub notices: Vec<Message>,
}

/// The same seed gives the same sets, and a student added at the end changes no other's. They
/// all have the pattern's id.
pub fn deal(
    pattern: &Set,
    students: &[String],
    named_tasks: NamedTasks,
    seed: u64,
    control: &Control,
) -> Result<Deal, Message> {
    check(students)?;
    let mut hands: Vec<Vec<Level>> = vec![Vec::new(); students.len()];
    let (mut notices, boards) = (Vec::new(), pattern.levels().len());
    let named = pattern.boards_named_in_tasks();
    for (board, mut level) in pattern.levels().iter().cloned().enumerate() {
        match named.contains(&board).then_some(named_tasks) {
            Some(NamedTasks::SameBoard) => {
                hands.iter_mut().for_each(|hand| hand.push(level.clone()));
                continue;
            }
            Some(NamedTasks::Drop) => level.lesson.clear(),
            Some(NamedTasks::Keep) | None => {}
        }
        let mut variants = Variants::of(&level, Rng::stream(seed, board as u64));
        for (student, hand) in hands.iter_mut().enumerate() {
            if control.is_cancelled() {
                return Err(msg!("generator-cancelled"));
            }
            let done = board * students.len() + student;
            control.report(done as f32 / (boards * students.len()) as f32);
            hand.push(variants.next());
        }
        let count = variants.distinct();
        if count < students.len() {
            notices.push(msg!("deal-few-variants", board = board + 1, count = count));
        }
    }
    let mut sets = Vec::new();
    for (student, hand) in students.iter().zip(hands) {
        sets.push(Set::new(pattern.title(), student, hand)?.with_id(pattern.id()));
    }
    Ok(Deal { sets, notices })
}

fn check(students: &[String]) -> Result<(), Message> {
    if students.is_empty() || students.len() > MOST_STUDENTS {
        return Err(msg!("deal-size", most = MOST_STUDENTS));
    }
    let mut names = Vec::new();
    for student in students {
        let name = person_name(student)?;
        if names.contains(&name) {
            return Err(msg!("repeated-name", name = name));
        }
        names.push(name);
    }
    Ok(())
}

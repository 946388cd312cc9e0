//! Background work on the desktop.

mod clock;
mod job;
mod queue;

pub(super) use clock::wake_after;
pub(super) use job::Job;
#[cfg(test)]
pub(crate) use job::{ANSWERS_WAIT, join_jobs};
pub(crate) use queue::Queue;

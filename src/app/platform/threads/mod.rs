//! Background work on the desktop.

mod clock;
mod job;
mod queue;

pub(super) use clock::wake_after;
#[cfg(test)]
pub(crate) use job::ANSWERS_WAIT;
pub(super) use job::Job;
pub(crate) use queue::Queue;

//! Cancelling long work, and hearing how far it is.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Shared by a worker and its owner: the owner cancels, the worker reports how far it is.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    is_cancelled: AtomicBool,
    /// The bits of an `f32`.
    done: AtomicU32,
    listener: Option<fn(f32)>,
}

impl Control {
    /// For an owner who shares no memory with the worker. It is told of each new hundredth.
    pub fn reporting_to(listener: fn(f32)) -> Self {
        Self(Arc::new(Shared {
            listener: Some(listener),
            ..Shared::default()
        }))
    }

    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }

    /// `done` runs from 0 to 1.
    pub fn report(&self, done: f32) {
        let before = f32::from_bits(self.0.done.swap(done.to_bits(), Relaxed));
        if let Some(listener) = self.0.listener
            && (100.0 * before).floor() != (100.0 * done).floor()
        {
            listener(done);
        }
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.0.done.load(Relaxed))
    }
}

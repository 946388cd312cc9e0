//! Work off the frame thread. Each job has a thread of its own, so none queues behind another.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use crate::work::Control;

type Waker = Box<dyn Fn() + Send + Sync>;

/// A process has one event loop, and so one way to wake it.
static WAKER: OnceLock<Waker> = OnceLock::new();

pub(super) fn wake_with(waker: Waker) {
    WAKER.get_or_init(|| waker);
}

/// Dropping it cancels the work and discards the result.
pub(crate) struct Job<T> {
    control: Control,
    result: Arc<Mutex<Option<T>>>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        let job = Self {
            control: Control::default(),
            result: Arc::default(),
        };
        let (control, result) = (job.control.clone(), job.result.clone());
        std::thread::spawn(move || {
            let value = work(&control);
            if let Ok(mut result) = result.lock() {
                *result = Some(value);
            }
            if let Some(wake) = WAKER.get().filter(|_| !control.is_cancelled()) {
                wake();
            }
        });
        job
    }

    pub(crate) fn take(&mut self) -> Option<T> {
        self.result.lock().ok()?.take()
    }
}

impl Job<()> {
    /// Wakes the window later, without drawing frames until then.
    pub(crate) fn timer(seconds: f32) -> Self {
        Self::spawn(move |_| std::thread::sleep(Duration::from_secs_f32(seconds)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

/// A value that is worked out in the background whenever its key changes.
pub(crate) struct Memo<K, T> {
    key: Option<K>,
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<K, T> Default for Memo<K, T> {
    fn default() -> Self {
        Self {
            key: None,
            job: None,
            value: None,
        }
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static> Memo<K, T> {
    /// `None` until the value for this key is ready.
    pub(crate) fn get(
        &mut self,
        key: &K,
        work: impl FnOnce(&K, &Control) -> T + Send + 'static,
    ) -> Option<&T> {
        if self.key.as_ref() != Some(key) {
            let key = self.key.insert(key.clone()).clone();
            self.job = Some(Job::spawn(move |control| work(&key, control)));
        }
        if let Some(value) = self.job.as_mut().and_then(Job::take) {
            (self.job, self.value) = (None, Some(value));
        }
        self.value.as_ref().filter(|_| self.job.is_none())
    }

    /// Like `get`, but the value for an earlier key stands in meanwhile, so that nothing flickers.
    pub(crate) fn latest(
        &mut self,
        key: &K,
        work: impl FnOnce(&K, &Control) -> T + Send + 'static,
    ) -> Option<&T> {
        self.get(key, work);
        self.value.as_ref()
    }

    pub(crate) fn progress(&self) -> f32 {
        self.job.as_ref().map_or(1.0, |job| job.control.progress())
    }
}

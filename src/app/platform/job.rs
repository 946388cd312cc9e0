//! Slow work, off the frame thread. Each job has a thread of its own, so none waits for another.

use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::work::Control;

/// Plain data both ways, so that it can be served where no memory is shared.
pub(crate) trait Request:
    Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    fn answer(self, control: &Control) -> Self::Answer;
}

/// Dropping it cancels the work and discards the answer.
struct Job<R: Request> {
    control: Control,
    answer: Arc<Mutex<Option<R::Answer>>>,
}

impl<R: Request> Job<R> {
    fn start(request: R) -> Self {
        let job = Self {
            control: Control::default(),
            answer: Arc::default(),
        };
        let (control, place) = (job.control.clone(), job.answer.clone());
        std::thread::spawn(move || {
            let answer = sent(sent(request).answer(&control));
            if let Ok(mut place) = place.lock() {
                *place = Some(answer);
            }
            if !control.is_cancelled() {
                super::wake::wake();
            }
        });
        job
    }

    fn take(&self) -> Option<R::Answer> {
        self.answer.lock().ok()?.take()
    }
}

impl<R: Request> Drop for Job<R> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

#[cfg(not(test))]
fn sent<T>(value: T) -> T {
    value
}

/// Under test every request and answer travels as text, which shows that it can.
#[cfg(test)]
fn sent<T: Serialize + DeserializeOwned>(value: T) -> T {
    ron::from_str(&ron::to_string(&value).unwrap()).unwrap()
}

/// The answer to a request, worked out anew whenever the request changes.
pub(crate) struct Memo<R: Request> {
    request: Option<R>,
    job: Option<Job<R>>,
    answer: Option<R::Answer>,
}

impl<R: Request> Default for Memo<R> {
    fn default() -> Self {
        Self {
            request: None,
            job: None,
            answer: None,
        }
    }
}

impl<R: Request> Memo<R> {
    /// `None` until the answer to this request is ready. Ask again on a later frame.
    pub(crate) fn ask(&mut self, request: R) -> Option<&R::Answer> {
        if self.request.as_ref() != Some(&request) {
            self.job = Some(Job::start(request.clone()));
            self.request = Some(request);
        }
        if let Some(answer) = self.job.as_ref().and_then(Job::take) {
            self.job = None;
            self.answer = Some(answer);
        }
        self.answer()
    }

    /// To the request that was asked last.
    pub(crate) fn answer(&self) -> Option<&R::Answer> {
        self.answer.as_ref().filter(|_| self.job.is_none())
    }

    /// An earlier answer stands in while the work goes on, so that nothing flickers.
    pub(crate) fn latest(&self) -> Option<&R::Answer> {
        self.answer.as_ref()
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.job.as_ref().map_or(1.0, |job| job.control.progress())
    }
}

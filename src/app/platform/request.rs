//! A piece of slow work.

use serde::Serialize;
use serde::de::DeserializeOwned;

use shannon_core::cancel::Control;

/// Plain data both ways, so that it can be served where no memory is shared.
pub(crate) trait Request:
    Named + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    fn answer(self, control: &Control) -> Self::Answer;
}

/// The list in `requests` implements this, so that no request is unknown to the workers.
pub(crate) trait Named {
    #[cfg(target_family = "wasm")]
    const NAME: &str;
}

//! The flag that turns a code into a link.

use clap::Args;

use super::output;
use shannon_core::share::{LONGEST_MESSAGE, SharePayload};
use shannon_core::text::msg;

#[derive(Args)]
pub(super) struct SiteFlag {
    /// Print links to the game's site at this address, instead of bare codes
    #[arg(long, value_name = "URL", value_parser = address)]
    site: Option<String>,
}

impl SiteFlag {
    pub(super) fn is_given(&self) -> bool {
        self.site.is_some()
    }

    /// One too long for an address stays a code.
    pub(super) fn spelt(&self, payload: &SharePayload) -> String {
        let link = self.site.as_ref().and_then(|site| payload.link(site));
        let text = link.unwrap_or_else(|| payload.share_code());
        if text.len() > LONGEST_MESSAGE {
            output::notice(msg!("too-long-for-a-chat", count = text.len()));
        }
        text
    }
}

fn address(text: &str) -> Result<String, &'static str> {
    let is_unfit = |it: char| it == '#' || it.is_whitespace() || it.is_control();
    if !text.contains("://") || text.contains(is_unfit) {
        return Err("give a whole address with no `#`, such as https://example.org/shannon/");
    }
    Ok(text.to_owned())
}

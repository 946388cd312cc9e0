//! Addresses: what a link opens, what a page shows in its address bar, and where Back leads.
//!
//! It needs no browser, so the tests without a window cover it.

mod back;
mod bookmark;
mod location;
mod opening;

use bevy::prelude::*;

pub(crate) use back::GoBack;
pub(crate) use location::{Address, AddressSet};
pub(crate) use opening::OpenAddress;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((back::plugin, opening::plugin, location::plugin));
}

//! What every widget needs to know, kept in egui's context so that none has to be handed it.

use egui::{Context, Id, Ui};

use super::{Palette, size};
use shannon_core::text::{Language, Message};

#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    pub(super) dark: bool,
    pub(super) language: Language,
    pub(super) reduced_motion: bool,
    pub(super) by_keys: bool,
    pub(super) by_touch: bool,
    /// Animations that began before this moment are over.
    pub(super) last_press: f64,
}

/// The shape of the window, which decides where panels stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// Panels go under the board.
    Tall,
    /// Panels go beside the board, with no height to spare.
    Short,
    Roomy,
}

impl Look {
    pub(super) fn of(context: &Context) -> Self {
        context
            .data(|data| data.get_temp(Id::NULL))
            .unwrap_or_default()
    }
}

pub(crate) trait Themed {
    fn context(&self) -> &Context;

    fn is_dark(&self) -> bool {
        Look::of(self.context()).dark
    }

    fn has_reduced_motion(&self) -> bool {
        Look::of(self.context()).reduced_motion
    }

    fn palette(&self) -> &'static Palette {
        if self.is_dark() {
            &Palette::DARK
        } else {
            &Palette::LIGHT
        }
    }

    fn form(&self) -> Form {
        let window = self.context().viewport_rect().size();
        if window.y >= window.x {
            Form::Tall
        } else if window.x < size::ROOMY_PAGE.x || window.y < size::ROOMY_PAGE.y {
            Form::Short
        } else {
            Form::Roomy
        }
    }

    fn is_roomy(&self) -> bool {
        self.form() == Form::Roomy
    }

    /// The first on a roomy page, and the second on any other.
    fn if_roomy<T>(&self, roomy: T, tight: T) -> T {
        if self.is_roomy() { roomy } else { tight }
    }

    fn language(&self) -> Language {
        Look::of(self.context()).language
    }

    fn say(&self, message: &Message) -> String {
        message.said_in(self.language())
    }

    /// The focus ring is for those who steer by keys.
    fn by_keys(&self) -> bool {
        Look::of(self.context()).by_keys
    }

    fn by_touch(&self) -> bool {
        Look::of(self.context()).by_touch
    }

    fn now(&self) -> f64 {
        self.context().input(|input| input.time)
    }

    /// How far an animation has come, from 0 to 1. Frames are drawn only until it ends.
    fn animation(&self, since: f64, seconds: f32) -> f32 {
        let look = Look::of(self.context());
        let done = ((self.now() - since) as f32 / seconds).clamp(0.0, 1.0);
        if done == 1.0 || look.reduced_motion || since < look.last_press {
            return 1.0;
        }
        self.context().request_repaint();
        done
    }
}

impl Themed for Context {
    fn context(&self) -> &Context {
        self
    }
}

impl Themed for Ui {
    fn context(&self) -> &Context {
        self.ctx()
    }
}

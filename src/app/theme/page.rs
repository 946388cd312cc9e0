//! The one page: a picture, a panel and a foot of buttons, side by side or one under another.

use egui::{Context, Id, LayerId, Rect, Ui, UiBuilder, vec2};

use super::{Form, Themed, pane, scroll, size};

/// On a tall page the picture keeps at least the rest.
const LARGEST_PANEL_SHARE: f32 = 0.56;

pub(crate) struct Page {
    /// The whole window inside its margins.
    pub(crate) ui: Ui,
}

#[derive(Clone, Copy)]
pub(crate) enum PanelSize {
    /// On a tall page, as high as its content.
    Snug,
    /// Like `Snug`, and wider where the page is roomy.
    Broad,
    /// On a tall page, this share of the height whatever it holds, so that the picture stays still.
    Share(f32),
}

pub(crate) struct Parts {
    pub(crate) main: Ui,
    pub(crate) panel: Panel,
    /// Always in sight, and under the thumb.
    pub(crate) foot: Ui,
}

pub(crate) struct Panel {
    ui: Ui,
    height_key: Id,
}

impl Page {
    pub(crate) fn new(context: &Context, name: &str) -> Self {
        let window = context.viewport_rect();
        let margin = context.if_roomy(size::MARGIN, size::TIGHT_MARGIN);
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(window.shrink(margin));
        let mut ui = Ui::new(context.clone(), Id::new(name), builder);
        ui.set_clip_rect(window);
        Self { ui }
    }

    /// Shares out what is left of the page. The foot has this many rows of buttons.
    pub(crate) fn split(mut self, panel_size: PanelSize, foot_rows: usize) -> Parts {
        let whole = self.ui.available_rect_before_wrap();
        let height_key = self.ui.id().with("panel height");
        let foot_height = size::rows(foot_rows);
        let foot_room = size::rows(foot_rows + 1) - size::CONTROL;
        let (main, side) = match self.ui.form() {
            Form::Tall => {
                let most = LARGEST_PANEL_SHARE * whole.height() - foot_room;
                let panel = match panel_size {
                    PanelSize::Share(share) => share * whole.height(),
                    PanelSize::Snug | PanelSize::Broad => self.eased_height(height_key, most),
                };
                let (main, side) = whole.split_top_bottom_at_y(whole.bottom() - panel - foot_room);
                let column = vec2(side.width().min(size::COLUMN), side.height());
                let main = main.with_max_y(main.bottom() - size::GAP / 2.0);
                (main, Rect::from_center_size(side.center(), column))
            }
            form => {
                let width = match (form, panel_size) {
                    (Form::Roomy, PanelSize::Broad) => 1.4 * size::PANEL,
                    (Form::Roomy, _) => size::PANEL,
                    _ => size::TIGHT_PANEL,
                };
                let (main, side) = whole.split_left_right_at_x(whole.right() - width);
                (main.with_max_x(main.right() - size::PADDING), side)
            }
        };
        let panel = side.with_max_y(side.bottom() - foot_room);
        let foot = side.with_min_y(side.bottom() - foot_height);
        Parts {
            main: pane(&mut self.ui, "main", main),
            panel: Panel {
                ui: pane(&mut self.ui, "panel", panel),
                height_key,
            },
            foot: pane(&mut self.ui, "foot", foot),
        }
    }

    /// The panel glides to the height that its content last had, so that the picture never jumps.
    fn eased_height(&self, key: Id, most: f32) -> f32 {
        let context = self.ui.ctx();
        let Some(wanted) = context.data(|data| data.get_temp::<f32>(key)) else {
            context.request_discard("the panel is not measured yet");
            return most;
        };
        let seconds = context.global_style().animation_time;
        context.animate_value_with_time(key, wanted.min(most), seconds)
    }
}

impl Panel {
    pub(crate) fn show(mut self, content: impl FnOnce(&mut Ui)) {
        let height = scroll(&mut self.ui, content).max(0.0).ceil();
        let context = self.ui.ctx();
        if context.data(|data| data.get_temp(self.height_key)) != Some(height) {
            context.data_mut(|data| data.insert_temp(self.height_key, height));
            context.request_repaint();
        }
    }
}

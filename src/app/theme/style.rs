//! Applies the player's settings to egui.

use egui::{
    Context, CornerRadius, Id, Shadow, Stroke, Style, TextStyle, Theme, Vec2, Visuals, style, vec2,
};

use super::look::Look;
use super::{Themed, Type, fonts, size};

/// Below this the text could not be read anyway.
const SMALLEST_ZOOM: f32 = 0.4;

/// Whether anything can be drawn: not on the frame that installs the fonts, nor in a tiny window.
pub(super) fn button_style(context: &Context, look: Look, scale: f32) -> bool {
    let before = context.data(|data| data.get_temp::<Look>(Id::NULL));
    context.data_mut(|data| data.insert_temp(Id::NULL, look));
    if before.is_none() {
        context.set_fonts(fonts::definitions());
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow press is still a click, and so is a quick one during a slow frame.
            options.input_options.max_click_duration = f64::INFINITY;
            options.input_options.max_click_dist = size::SLIP;
        });
    }
    if before.is_none_or(|it| it.dark != look.dark || it.reduced_motion != look.reduced_motion) {
        let theme = Theme::from_dark_mode(look.dark);
        context.set_theme(theme);
        context.set_style_of(theme, style(context, look));
        context.request_repaint();
    }
    zoom(context, scale);
    before.is_some() && room_for_pages(context.viewport_rect().size()) > 0.95
}

/// How many times the smallest page fits, whichever way up suits.
fn room_for_pages(window: Vec2) -> f32 {
    let upright = vec2(window.min_elem(), window.max_elem());
    (upright / size::SMALLEST_PAGE).min_elem()
}

/// The interface scale at which the smallest page just fits the window.
pub(crate) fn largest_scale(context: &Context) -> f32 {
    room_for_pages(context.viewport_rect().size() * context.zoom_factor())
}

/// The chosen scale, or as much of it as leaves room for a whole page.
fn zoom(context: &Context, wanted: f32) {
    let fitting = wanted.max(1.0).min(largest_scale(context));
    // In steps, since each new zoom draws every glyph anew.
    let stepped = ((fitting * 20.0 + 0.02).floor() / 20.0).max(SMALLEST_ZOOM);
    if stepped != context.zoom_factor() {
        context.set_zoom_factor(stepped);
    }
}

/// For the widgets that egui draws itself: text fields and scroll bars.
fn style(context: &Context, look: Look) -> Style {
    let mut style = Style {
        visuals: visuals(context, look),
        animation_time: if look.reduced_motion { 0.0 } else { 0.12 },
        ..Style::default()
    };
    style.text_styles.insert(TextStyle::Body, Type::Body.font());
    style.spacing.item_spacing = Vec2::splat(size::GAP);
    style.spacing.scroll = style::ScrollStyle {
        bar_width: 5.0,
        bar_inner_margin: 3.0,
        ..style::ScrollStyle::solid()
    };
    style.spacing.scroll.fade.strength = 0.0;
    if look.reduced_motion {
        style.scroll_animation = style::ScrollAnimation::none();
    }
    style.interaction.selectable_labels = false;
    style
}

fn visuals(context: &Context, look: Look) -> Visuals {
    let palette = context.palette();
    let rule = Stroke::new(size::RULE, palette.rule);
    let mut visuals = Visuals {
        override_text_color: Some(palette.ink),
        weak_text_color: Some(palette.soft_ink),
        extreme_bg_color: palette.paper,
        window_shadow: Shadow::NONE,
        popup_shadow: Shadow::NONE,
        // The extra weight that egui gives light text is too much with linear blending.
        text_options: Visuals::light().text_options,
        ..Theme::from_dark_mode(look.dark).default_visuals()
    };
    visuals.selection.bg_fill = palette.wash(palette.blue, 0.3);
    visuals.selection.stroke = Stroke::new(size::RULE, palette.blue);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = palette.ink;
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        widget.bg_fill = palette.faint;
        widget.bg_stroke = rule;
        widget.fg_stroke.color = palette.ink;
        widget.corner_radius = CornerRadius::same(9);
    }
    visuals
}

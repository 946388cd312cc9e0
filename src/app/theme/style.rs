//! Applies the player's settings to egui at the start of each frame.

use bevy_egui::egui::{
    Context, CornerRadius, Event, Id, Shadow, Stroke, Style, TextStyle, Theme, Visuals, style, vec2,
};

use super::{Look, Themed, Type, fonts, look, size};
use crate::store::Settings;
use crate::text::Language;

/// Below this the text could not be read anyway.
const SMALLEST_ZOOM: f32 = 0.4;

/// Whether anything can be drawn: not on the frame that installs the fonts, nor in a tiny window.
pub(crate) fn dress(context: &Context, settings: &Settings, system_language: Language) -> bool {
    let before = context.data(|data| data.get_temp::<Look>(Id::NULL));
    let mut now = Look {
        dark: settings.dark,
        language: settings.language.unwrap_or(system_language),
        reduced_motion: settings.reduced_motion,
        ..look(context)
    };
    context.input(|input| {
        for event in &input.events {
            if let Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. } =
                event
            {
                now.keyboard_in_use = matches!(event, Event::Key { .. });
                now.last_press = input.time;
            }
        }
    });
    context.data_mut(|data| data.insert_temp(Id::NULL, now));
    if before.is_none() {
        context.set_fonts(fonts::definitions());
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow press is still a click, and so is a quick one during a slow frame.
            options.input_options.max_click_duration = f64::INFINITY;
            options.input_options.max_click_dist = size::REACH / 2.0;
        });
    }
    if before.is_none_or(|it| (it.dark, it.reduced_motion) != (now.dark, now.reduced_motion)) {
        let theme = Theme::from_dark_mode(now.dark);
        context.set_theme(theme);
        context.set_style_of(theme, style(context, now));
        context.request_repaint();
    }
    zoom_to_fit(context, settings.scale_percent as f32 / 100.0) && before.is_some()
}

/// The interface scale at which a whole page just fits the window.
pub(crate) fn largest_scale(context: &Context) -> f32 {
    (context.viewport_rect().size() * context.zoom_factor() / size::SMALLEST_PAGE).min_elem()
}

/// The chosen scale, or as much of it as leaves room for a whole page.
fn zoom_to_fit(context: &Context, wanted: f32) -> bool {
    let page = context.viewport_rect().size();
    // In steps, since each new zoom draws every glyph anew.
    let zoom = (wanted.max(1.0).min(largest_scale(context)) * 20.0 + 0.02).floor() / 20.0;
    if zoom.max(SMALLEST_ZOOM) != context.zoom_factor() {
        context.set_zoom_factor(zoom.max(SMALLEST_ZOOM));
    }
    (page / size::SMALLEST_PAGE).min_elem() > 0.95
}

/// For the widgets that egui draws itself: text fields, scroll bars and the file dialog.
fn style(context: &Context, look: Look) -> Style {
    let palette = context.palette();
    let rule = Stroke::new(size::RULE, palette.rule);
    let mut visuals = Visuals {
        override_text_color: Some(palette.ink),
        weak_text_color: Some(palette.soft_ink),
        window_fill: palette.card,
        panel_fill: palette.card,
        extreme_bg_color: palette.paper,
        faint_bg_color: palette.paper,
        window_stroke: rule,
        window_corner_radius: size::CORNER.into(),
        window_shadow: Shadow::NONE,
        popup_shadow: Shadow::NONE,
        // The extra weight that egui gives light text is too much with linear blending.
        text_options: Visuals::light().text_options,
        error_fg_color: palette.red,
        ..Theme::from_dark_mode(look.dark).default_visuals()
    };
    visuals.selection.bg_fill = palette.wash(palette.blue, 0.3);
    visuals.selection.stroke = Stroke::new(size::RULE, palette.blue);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = palette.ink;
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, palette.card),
        (&mut widgets.inactive, palette.paper),
        (&mut widgets.hovered, palette.rule),
        (&mut widgets.active, palette.rule),
        (&mut widgets.open, palette.paper),
    ] {
        (widget.weak_bg_fill, widget.bg_fill, widget.bg_stroke) = (fill, palette.faint, rule);
        widget.fg_stroke.color = palette.ink;
        widget.corner_radius = CornerRadius::same(7);
    }
    let mut style = Style {
        visuals,
        animation_time: if look.reduced_motion { 0.0 } else { 0.1 },
        ..Style::default()
    };
    for kind in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(kind, Type::Body.font());
    }
    style
        .text_styles
        .insert(TextStyle::Heading, Type::Heading.font());
    style.spacing.item_spacing = vec2(size::GAP, size::GAP / 2.0);
    style.spacing.scroll = style::ScrollStyle {
        bar_width: 6.0,
        ..style::ScrollStyle::solid()
    };
    style.spacing.scroll.fade.strength = 0.0;
    if look.reduced_motion {
        style.scroll_animation = style::ScrollAnimation::none();
    }
    style.interaction.selectable_labels = false;
    style
}

//! Fonts, the type scale, and egui's style in the palette's colours.

use std::sync::Arc;

use egui::{
    Context, FontData, FontDefinitions, FontFamily, FontId, Shadow, Stroke, Style, TextStyle, ThemePreference, Vec2,
    vec2,
};

use crate::{
    app::{App, Theme},
    figure::{Face, Palette, Role, fonts},
    text::Lang,
};

/// Every view fits in this many points.
pub const LEAST_WINDOW: Vec2 = vec2(640.0, 480.0);

pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 15.0;
pub const LARGE: f32 = 18.0;
pub const SENTENCE: f32 = 20.0;
pub const FORMULA: f32 = 28.0;
/// The height of a button, and of a row of them.
pub const CONTROL: f32 = 26.0;
pub const ICON_BUTTON: Vec2 = vec2(CONTROL + 2.0, CONTROL);

/// For menus that fade in, and the like.
const EGUI_ANIMATION_SECONDS: f32 = 0.1;

pub fn font(size: f32, face: Face) -> FontId {
    let family = match face {
        Face::Regular => FontFamily::Proportional,
        Face::Bold => FontFamily::Name("bold".into()),
        Face::Mono => FontFamily::Monospace,
    };
    FontId::new(size, family)
}

/// Returns false on the very first pass, which cannot draw because fonts take effect in the next.
pub fn apply(ctx: &Context, app: &App, fonts_for: &mut Option<Lang>) -> bool {
    ctx.set_theme(match app.settings().theme {
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
        Theme::System => ThemePreference::System,
    });
    // A large window is most often a projector, so the type grows with it.
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let growth = 1.0 + (((window / vec2(1280.0, 720.0)).min_elem() - 1.0).max(0.0) * 3.0).floor() / 4.0;
    // Zoom stops where it would leave less room than the least window has. The point to spare is for rounding.
    // In a window smaller still the picture shrinks, if the screen has pixels to spare.
    // A browser counts its own zoom among those pixels, and shrinking would undo it.
    let one_pixel_a_point = ctx.native_pixels_per_point().unwrap_or(1.0).recip().min(1.0);
    let least = if app.is_in_browser() { 1.0 } else { one_pixel_a_point };
    let most = ((window + Vec2::splat(1.0)) / LEAST_WINDOW).min_elem().max(least);
    let zoom = (app.zoom() * growth).min((most * 20.0).floor() / 20.0);
    if (zoom - ctx.zoom_factor()).abs() > 0.01 {
        ctx.set_zoom_factor(zoom);
    }

    let animation_time = if app.settings().motion { EGUI_ANIMATION_SECONDS } else { 0.0 };
    if ctx.global_style().animation_time != animation_time {
        ctx.all_styles_mut(|style| style.animation_time = animation_time);
    }
    let earlier = fonts_for.replace(app.locale().lang);
    if earlier != Some(app.locale().lang) {
        ctx.set_fonts(definitions(app.locale().lang));
    }
    if earlier.is_none() {
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, Palette::Light));
        ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, Palette::Dark));
        ctx.request_discard("the fonts were just set");
    }
    earlier.is_some()
}

fn definitions(lang: Lang) -> FontDefinitions {
    let mut definitions = FontDefinitions::default();
    // egui's own fonts stay at the end, for symbols in users' text.
    let symbols = definitions.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for face in [Face::Regular, Face::Bold, Face::Mono] {
        let chain = fonts::chain(face, lang);
        definitions
            .font_data
            .extend(chain.iter().map(|font| (font.id.into(), Arc::new(FontData::from_static(font.bytes)))));
        definitions
            .families
            .insert(font(BODY, face).family, chain.iter().map(|font| font.id.into()).chain(symbols.clone()).collect());
    }
    definitions
}

fn restyle(style: &mut Style, palette: Palette) {
    let colour = |role| palette.colour(role);
    style.text_styles = [
        (TextStyle::Small, font(SMALL, Face::Regular)),
        (TextStyle::Body, font(BODY, Face::Regular)),
        (TextStyle::Button, font(BODY, Face::Regular)),
        (TextStyle::Heading, font(SENTENCE, Face::Bold)),
        (TextStyle::Monospace, font(BODY, Face::Mono)),
    ]
    .into();
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(9.0, 3.0);
    spacing.interact_size = vec2(CONTROL, CONTROL);
    spacing.slider_rail_height = 5.0;
    spacing.combo_width = 40.0;
    spacing.combo_height = 360.0;
    spacing.scroll = egui::style::ScrollStyle { bar_width: 7.0, ..egui::style::ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    visuals.panel_fill = colour(Role::Window);
    visuals.window_fill = colour(Role::Paper);
    visuals.extreme_bg_color = colour(Role::Paper);
    visuals.faint_bg_color = colour(Role::Cell);
    visuals.weak_text_color = Some(colour(Role::Muted));
    visuals.window_stroke = Stroke::new(1.0, colour(Role::Rule));
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, ..visuals.popup_shadow };
    visuals.menu_corner_radius = 8.into();
    visuals.window_corner_radius = 12.into();
    visuals.selection.bg_fill = colour(Role::Selection);
    visuals.selection.stroke = Stroke::new(1.5, colour(Role::Ink));
    visuals.text_cursor.stroke.color = colour(Role::Ink);
    // A blinking cursor would wake an idle window twice a second.
    visuals.text_cursor.blink = false;
    visuals.disabled_alpha = 0.6;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;

    let widgets = &mut visuals.widgets;
    for (widget, fill, border) in [
        (&mut widgets.noninteractive, Role::Paper, Role::Rule),
        (&mut widgets.inactive, Role::Control, Role::Rule),
        (&mut widgets.hovered, Role::ControlHover, Role::Muted),
        (&mut widgets.active, Role::ControlHover, Role::Ink),
        (&mut widgets.open, Role::ControlHover, Role::Muted),
    ] {
        widget.bg_fill = colour(fill);
        widget.weak_bg_fill = colour(fill);
        widget.bg_stroke = Stroke::new(1.0, colour(border));
        widget.fg_stroke = Stroke::new(1.2, colour(Role::Ink));
        widget.corner_radius = 6.into();
        widget.expansion = 0.0;
    }
    // Slider rails and scroll handles must show against the paper.
    widgets.inactive.bg_fill = colour(Role::ControlHover);
}

//! The colours, fonts and spacing of the interface.

#![expect(clippy::unreadable_literal, reason = "colours are written as everywhere else")]

use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontFamily, FontId, Margin, Shadow, Stroke,
    TextStyle, Ui, vec2,
};

use crate::export::{BOLD_FONT, REGULAR_FONT};
use crate::picture::{Color, Palette};

pub const RADIUS: CornerRadius = CornerRadius::same(6);
const BOLD: &str = "bold";

#[derive(PartialEq)]
pub struct Theme {
    pub maze: &'static Palette,
    pub panel: Color32,
    pub canvas: Color32,
    pub field: Color32,
    pub button: Color32,
    pub hovered: Color32,
    pub selected: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub danger: Color32,
}

pub const fn color(Color([red, green, blue]): Color) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

const fn hex(rgb: u32) -> Color32 {
    color(Color::hex(rgb))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

impl Theme {
    const DARK: Self = Self {
        maze: &Palette::DARK,
        panel: hex(0x1b1f2a),
        canvas: hex(0x12141c),
        field: hex(0x12141c),
        button: hex(0x2a3040),
        hovered: hex(0x333b4f),
        selected: hex(0x21405a),
        line: hex(0x2c3242),
        text: hex(0xe6e9f3),
        weak: hex(0xa5adc2),
        accent: hex(0x5cc5ff),
        on_accent: hex(0x0b1a26),
        good: hex(0x5fdc8b),
        warning: hex(0xffbb70),
        danger: hex(0xff949c),
    };

    const LIGHT: Self = Self {
        maze: &Palette::LIGHT,
        panel: hex(0xf7f8fc),
        canvas: hex(0xe6eaf2),
        field: hex(0xffffff),
        button: hex(0xe5e9f2),
        hovered: hex(0xd9dfec),
        selected: hex(0xd3e6fa),
        line: hex(0xd0d6e4),
        text: hex(0x1b2030),
        weak: hex(0x505970),
        accent: hex(0x0a5cab),
        on_accent: hex(0xffffff),
        good: hex(0x0d6b35),
        warning: hex(0x914300),
        danger: hex(0xb01f33),
    };

    /// The colour of a wall that is drawn over an imported picture. It is a tint, so that it shows on
    /// both dark and light.
    pub fn see_through_wall(&self) -> Color32 {
        self.accent.gamma_multiply(0.45)
    }

    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &Self::DARK } else { &Self::LIGHT }
    }

    fn apply_to(&self, style: &mut egui::Style) {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Body, FontId::proportional(13.0)),
            (TextStyle::Button, FontId::proportional(13.0)),
            (TextStyle::Monospace, FontId::monospace(12.5)),
            (TextStyle::Heading, bold(17.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        // The multipass warning is off, because dragging a field asks for two passes in
        // every frame.
        #[cfg(debug_assertions)]
        {
            style.debug.consecutive_multipass_warning_cutoff = None;
        }

        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 6.0);
        spacing.button_padding = vec2(10.0, 4.0);
        spacing.interact_size = vec2(26.0, 26.0);
        spacing.menu_margin = Margin::same(6);
        spacing.icon_spacing = 6.0;
        spacing.icon_width = 16.0;
        spacing.tooltip_width = 340.0;
        spacing.scroll.dormant_handle_opacity = 0.4;

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
            (self.panel, self.panel, self.field);
        (visuals.hyperlink_color, visuals.warn_fg_color, visuals.error_fg_color) =
            (self.accent, self.warning, self.danger);
        visuals.weak_text_color = Some(self.weak);
        visuals.selection = egui::style::Selection {
            bg_fill: self.selected,
            stroke: Stroke::new(1.0, self.accent),
        };
        visuals.text_cursor.stroke.color = self.accent;
        // A blinking cursor would wake an idle window twice a second.
        visuals.text_cursor.blink = false;
        visuals.window_stroke = Stroke::new(1.0, self.hovered);
        visuals.menu_corner_radius = CornerRadius::same(8);
        visuals.popup_shadow = Shadow {
            offset: [0, 6],
            blur: 20,
            spread: 0,
            color: Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 40 }),
        };
        visuals.slider_trailing_fill = true;

        let widgets = &mut visuals.widgets;
        for (state, fill, outline) in [
            (&mut widgets.noninteractive, self.panel, self.line),
            (&mut widgets.inactive, self.button, Color32::TRANSPARENT),
            (&mut widgets.hovered, self.hovered, Color32::TRANSPARENT),
            (&mut widgets.active, self.hovered, self.text),
            (&mut widgets.open, self.hovered, Color32::TRANSPARENT),
        ] {
            (state.bg_fill, state.weak_bg_fill, state.bg_stroke) =
                (fill, fill, Stroke::new(1.0, outline));
            (state.fg_stroke, state.corner_radius, state.expansion) =
                (Stroke::new(1.5, self.text), RADIUS, 0.0);
        }
    }
}

pub fn install(ctx: &Context) {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, bytes, family) in
        [("regular", REGULAR_FONT, FontFamily::Proportional), (BOLD, BOLD_FONT, bold(0.0).family)]
    {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(egui::Theme::Dark, |style| Theme::DARK.apply_to(style));
    ctx.style_mut_of(egui::Theme::Light, |style| Theme::LIGHT.apply_to(style));
    // Ctrl with +, − and 0 zooms the maze, not the interface.
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.input_options.scroll_zoom_speed /= 2.0;
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Jewel, Marker};

    /// Returns the contrast ratio of two colours, as WCAG 2 defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b]
            .map(egui::Rgba::from)
            .map(|linear| 0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        for theme in [Theme::DARK, Theme::LIGHT] {
            let maze = theme.maze;
            let mut pairs = vec![(theme.on_accent, theme.accent)];
            let Theme { text, weak, accent, good, warning, danger, .. } = theme;
            let Theme { panel, canvas, field, button, hovered, selected, .. } = theme;
            for ink in [text, weak, accent, good, warning, danger] {
                pairs.extend(
                    [panel, canvas, field, button, hovered, selected]
                        .map(|background| (ink, background)),
                );
            }
            let inks = [maze.ink, maze.faint_ink, maze.gain, maze.loss, maze.no_way];
            let mut on_maze = inks.map(|ink| (ink, maze.floor)).to_vec();
            for jewel in Jewel::all() {
                on_maze.push((Palette::ON_JEWEL, Palette::jewel(jewel)));
                on_maze.push((maze.outline_of(Marker::Jewel(jewel)), maze.floor));
            }
            pairs.extend(
                on_maze.into_iter().map(|(ink, background)| (color(ink), color(background))),
            );
            for (ink, background) in pairs {
                assert!(contrast(ink, background) >= 4.5, "{ink:?} on {background:?}");
            }
        }
    }
}

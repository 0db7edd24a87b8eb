//! Colours, fonts and the look of egui's own widgets.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Stroke, TextStyle, Theme,
    vec2,
};

use crate::content::defs::Colour;

/// The darkest ground: the window, the header and the inside of bars.
pub const NIGHT: Color32 = Color32::from_rgb(0x14, 0x10, 0x1d);
/// The ground of panels and dialogs.
pub const PANEL: Color32 = Color32::from_rgb(0x1e, 0x18, 0x2b);
/// The ground of a box on a panel.
pub const CARD: Color32 = Color32::from_rgb(0x2a, 0x22, 0x3b);
/// Buttons and tiles at rest.
pub const RAISED: Color32 = Color32::from_rgb(0x3d, 0x32, 0x56);
/// Outlines, and buttons under the pointer.
pub const LINE: Color32 = Color32::from_rgb(0x52, 0x45, 0x70);
/// Ordinary writing.
pub const TEXT: Color32 = Color32::from_rgb(0xee, 0xe6, 0xd8);
/// Notes, and what is locked or matters less.
pub const MUTED: Color32 = Color32::from_rgb(0xaa, 0x9f, 0xbf);
/// Headings, rewards and the main button.
pub const GOLD: Color32 = Color32::from_rgb(0xf2, 0xc1, 0x5b);
/// Gains, healing and likely wins.
pub const GOOD: Color32 = Color32::from_rgb(0x7f, 0xd6, 0x86);
/// Losses, weaknesses and errors.
pub const BAD: Color32 = Color32::from_rgb(0xff, 0x82, 0x78);
/// Prestige, travel and discoveries.
pub const ARCANE: Color32 = Color32::from_rgb(0xbb, 0x9c, 0xff);
/// Dark enough to carry the bar's white figures.
pub const HERO_HEALTH: Color32 = Color32::from_rgb(0x2c, 0x7f, 0x41);
/// Dark enough to carry the bar's white figures.
pub const FOE_HEALTH: Color32 = Color32::from_rgb(0xc2, 0x3b, 0x3b);
/// The filled part of a bar, and whatever is selected.
pub const PROGRESS: Color32 = Color32::from_rgb(0x6d, 0x55, 0xc0);

/// The ground of a strip with bad news.
pub const WARNING: Color32 = Color32::from_rgb(0x6b, 0x1f, 0x28);

/// What WCAG's level AA asks of ordinary text.
const LEAST_CONTRAST: f32 = 4.5;
const DISPLAY: &str = "display";

/// The bold serif face of titles.
pub fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(DISPLAY.into()))
}

/// A colour from the content, exactly as given. For text, use [`ink`].
pub fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// A colour from the content, light enough to read on a dark panel.
pub fn ink(from: Colour) -> Color32 {
    let mut lighter = (5..20).map(|step| colour(from).lerp_to_gamma(Color32::WHITE, step as f32 / 20.0));
    lighter.find(|&ink| contrast(ink, RAISED) >= LEAST_CONTRAST).unwrap_or(Color32::WHITE)
}

/// WCAG's ratio, from 1 for no difference to 21 for black on white.
fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|colour| {
        let light = egui::Rgba::from(colour);
        0.2126 * light.r() + 0.7152 * light.g() + 0.0722 * light.b() + 0.05
    });
    one.max(other) / one.min(other)
}

/// The frame that `widgets::card` draws.
pub fn card() -> Frame {
    Frame::new().fill(CARD).corner_radius(8).inner_margin(10)
}

/// `extra` come last in each family, and so give only the letters that the others lack.
fn fonts(extra: &[Arc<[u8]>]) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let faces = [
        ("body", include_bytes!(concat!(env!("OUT_DIR"), "/body.ttf")).as_slice()),
        (DISPLAY, include_bytes!(concat!(env!("OUT_DIR"), "/display.ttf"))),
        ("code", include_bytes!(concat!(env!("OUT_DIR"), "/code.ttf"))),
        ("icons", super::icon::FONT.as_slice()),
    ];
    fonts.font_data.extend(faces.map(|(name, bytes)| (name.to_owned(), FontData::from_static(bytes).into())));
    let families =
        [(FontFamily::Proportional, "body"), (display(1.0).family, DISPLAY), (FontFamily::Monospace, "code")];
    fonts.families.extend(families.map(|(family, face)| (family, [face, "icons", "body"].map(str::to_owned).to_vec())));
    for (index, bytes) in extra.iter().enumerate() {
        let name = format!("from a mod {index}");
        fonts.font_data.insert(name.clone(), FontData::from_owned(bytes.to_vec()).into());
        for faces in fonts.families.values_mut() {
            faces.push(name.clone());
        }
    }
    fonts
}

/// Adds the fonts that mods bring, in place of those that they brought before, from the next frame.
pub fn use_fonts(context: &Context, extra: &[Arc<[u8]>]) {
    context.set_fonts(fonts(extra));
}

/// Takes effect from the next frame.
pub fn install(context: &Context) {
    use_fonts(context, &[]);
    context.set_theme(Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Body, FontId::proportional(14.5)),
            (TextStyle::Button, FontId::proportional(14.5)),
            (TextStyle::Heading, display(20.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]
        .into();
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.button_padding = vec2(10.0, 6.0);
        style.spacing.interact_size = vec2(40.0, 20.0);
        style.spacing.icon_width = 18.0;
        style.spacing.tooltip_width = 320.0;
        style.spacing.combo_height = 340.0;
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.2;

        let visuals = &mut style.visuals;
        visuals.panel_fill = PANEL;
        visuals.window_fill = PANEL;
        visuals.extreme_bg_color = NIGHT;
        visuals.faint_bg_color = CARD;
        visuals.window_stroke = Stroke::new(1.0, LINE);
        visuals.window_corner_radius = CornerRadius::same(10);
        visuals.weak_text_color = Some(MUTED);
        visuals.slider_trailing_fill = true;
        visuals.selection.bg_fill = PROGRESS;
        visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
        let widgets = &mut visuals.widgets;
        let looks = [
            (&mut widgets.noninteractive, CARD, RAISED),
            (&mut widgets.inactive, RAISED, RAISED),
            (&mut widgets.hovered, LINE, GOLD),
            (&mut widgets.active, PROGRESS, GOLD),
            (&mut widgets.open, LINE, LINE),
        ];
        for (widget, fill, edge) in looks {
            widget.bg_fill = fill;
            widget.weak_bg_fill = fill;
            widget.bg_stroke = Stroke::new(1.0, edge);
            widget.fg_stroke = Stroke::new(1.5, TEXT);
            widget.corner_radius = CornerRadius::same(6);
            widget.expansion = 0.0;
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ratio_is_that_of_wcag() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(Color32::from_gray(0x76), Color32::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn all_text_meets_level_aa_on_its_grounds() {
        let from_mods = [[0, 0, 0], [0, 0, 255], [90, 0, 0]].map(|colour| ink(Colour(colour)));
        let inks = [TEXT, MUTED, GOLD, GOOD, BAD, ARCANE].into_iter().chain(from_mods);
        let mut pairs: Vec<_> = inks.flat_map(|ink| [NIGHT, PANEL, CARD, RAISED].map(|ground| (ink, ground))).collect();
        pairs.extend([(NIGHT, GOLD), (TEXT, WARNING), (Color32::WHITE, HERO_HEALTH), (Color32::WHITE, FOE_HEALTH)]);

        let context = Context::default();
        install(&context);
        let visuals = context.global_style().visuals.clone();
        let widgets = [visuals.widgets.inactive, visuals.widgets.hovered, visuals.widgets.active, visuals.widgets.open];
        pairs.extend(widgets.map(|widget| (widget.text_color(), widget.weak_bg_fill)));
        pairs.push((visuals.selection.stroke.color, visuals.selection.bg_fill));
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?} is {}", contrast(ink, ground));
        }
    }
}

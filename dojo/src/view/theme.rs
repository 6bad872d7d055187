//! The colours, and egui's look.

use egui::{Color32, Context, CornerRadius, FontId, Stroke, TextStyle, Theme, Visuals, vec2};

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const PANEL: Color32 = rgb(0x14161f);
pub const WELL: Color32 = rgb(0x0c0d13);
pub const RAISED: Color32 = rgb(0x242838);
pub const TEXT: Color32 = rgb(0xe9ebf3);
pub const DIM: Color32 = rgb(0x9aa1b9);
pub const GOLD: Color32 = rgb(0xffd166);

pub const SKY: [Color32; 2] = [rgb(0x141830), rgb(0x4a3354)];
pub const SUN: Color32 = rgb(0xe98a6d);
pub const HILLS: [Color32; 2] = [rgb(0x352a4b), rgb(0x241f3a)];
pub const FLOOR: [Color32; 2] = [rgb(0x2b2536), rgb(0x15131d)];

/// By side.
pub const SIDES: [Color32; 2] = [rgb(0xff9a56), rgb(0x5cc8ff)];

pub const GREEN: Color32 = rgb(0x4cd497);
pub const RED: Color32 = rgb(0xff5470);
pub const BLUE: Color32 = rgb(0x5b8def);
pub const TEAL: Color32 = rgb(0x56d4dd);
pub const VIOLET: Color32 = rgb(0xb98cff);
pub const GREY: Color32 = rgb(0x6b7189);

pub fn install(context: &Context) {
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, |style| {
        style.visuals = Visuals { panel_fill: PANEL, window_fill: PANEL, extreme_bg_color: WELL, ..Visuals::dark() };
        style.visuals.weak_text_color = Some(DIM);
        style.visuals.selection.bg_fill = BLUE.lerp_to_gamma(PANEL, 0.45);
        style.visuals.selection.stroke.color = TEXT;
        let widgets = &mut style.visuals.widgets;
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, RAISED);
        widgets.inactive.weak_bg_fill = RAISED;
        widgets.hovered.weak_bg_fill = RAISED.lerp_to_gamma(TEXT, 0.12);
        for widget in [&mut widgets.noninteractive, &mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            (widget.fg_stroke.color, widget.corner_radius) = (TEXT, CornerRadius::same(5));
        }
        style.spacing.button_padding = vec2(9.0, 4.0);
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.interaction.selectable_labels = false;
        style.text_styles.insert(TextStyle::Body, FontId::proportional(14.0));
        style.text_styles.insert(TextStyle::Button, FontId::proportional(14.0));
        style.text_styles.insert(TextStyle::Small, FontId::proportional(12.0));
        style.text_styles.insert(TextStyle::Monospace, FontId::monospace(12.5));
    });
}

//! Small pieces that many panels use.

use egui::{
    Align, Align2, Button, Color32, ComboBox, FontId, Layout, Painter, Popup, Pos2, Rect, Response, RichText, Sense,
    Ui, WidgetInfo, WidgetType, vec2,
};

use super::access;
use super::theme::{self, GOLD, MUTED, NIGHT, TEXT};

/// Below this width, in points, room is short.
const NARROW: f32 = 860.0;
/// With less width than this, a button would squeeze the text beside it.
const NARROWEST_BESIDE: f32 = 320.0;

/// Whether the window, not just `ui`, is short of width.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < NARROW
}

/// Whether a panel goes under the fight, as on a phone held upright, and not beside it.
pub fn is_upright(ui: &Ui) -> bool {
    let window = ui.ctx().content_rect();
    is_narrow(ui) && window.aspect_ratio() < 1.3
}

/// Text in the display face.
pub fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::display(size))
}

/// The heading of a panel or a dialog.
pub fn heading(ui: &mut Ui, text: &str) {
    access::mark_heading(&ui.heading(text), text);
}

/// A gold heading with space above it.
pub fn section(ui: &mut Ui, text: &str) {
    ui.add_space(8.0);
    access::mark_heading(&ui.label(title(text, 15.0).color(GOLD)), text);
}

/// Small, muted text that wraps. Empty text takes no room.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    let text = text.into();
    if !text.is_empty() {
        ui.add(egui::Label::new(RichText::new(text).size(13.0).color(MUTED)).wrap());
    }
}

/// A raised box across the available width.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    edged_card(ui, Color32::TRANSPARENT, contents)
}

/// A [`card`] with a coloured outline.
pub fn edged_card<R>(ui: &mut Ui, edge: Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let fill = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    theme::card().stroke((1.0, edge)).show(ui, fill).inner
}

/// The button that a screen is for.
pub fn primary(text: impl Into<String>) -> Button<'static> {
    Button::new(title(text, 14.5).color(NIGHT)).fill(GOLD).wrap_mode(egui::TextWrapMode::Extend)
}

/// One of several choices that all stay in sight.
pub fn choice(ui: &mut Ui, is_chosen: bool, text: impl Into<String>) -> Response {
    let edge = if is_chosen { GOLD } else { Color32::TRANSPARENT };
    let button = Button::new(text.into()).selected(is_chosen).stroke((1.0, edge));
    let response = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
    access::mark_chosen(&response, is_chosen);
    response
}

/// A drop-down list that writes the choice to `value`. `label` is its id, and is not drawn.
pub fn pick<T: PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) {
    let widest = ui.ctx().content_rect().width() - 60.0;
    let focused = ui.memory(|memory| memory.focused());
    let (mut chosen_id, mut is_picked) = (None, false);
    let list = ComboBox::from_id_salt(label).selected_text(name(value)).truncate().show_ui(ui, |ui| {
        for option in options {
            // A list is as wide as its longest entry, which must not be wider than a phone.
            let text = ui.painter().layout(
                name(&option),
                egui::TextStyle::Button.resolve(ui.style()),
                Color32::PLACEHOLDER,
                widest,
            );
            let is_chosen = *value == option;
            let entry = ui.selectable_value(value, option, text);
            chosen_id = chosen_id.filter(|_| !is_chosen).or(Some(entry.id).filter(|_| entry.enabled()));
            if entry.clicked() {
                is_picked = true;
                ui.close();
            }
        }
    });
    // The keyboard's focus goes into a list that it has opened, and back out with the choice.
    let entered = list.response.id.with("entered");
    let was_entered = ui.data(|data| data.get_temp(entered)).unwrap_or(false);
    ui.data_mut(|data| data.insert_temp(entered, chosen_id.is_some()));
    match chosen_id {
        Some(_) if is_picked && focused.is_some() => list.response.request_focus(),
        Some(id) if !was_entered && focused == Some(list.response.id) => {
            ui.memory_mut(|memory| memory.request_focus(id))
        }
        _ => {}
    }
    list.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, label));
}

/// A row whose `right` part takes what it needs, leaving the rest to `left`.
pub fn split<L, R>(ui: &mut Ui, left: impl FnOnce(&mut Ui) -> L, right: impl FnOnce(&mut Ui) -> R) -> Response {
    let row = |ui: &mut Ui| {
        right(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), left);
        access::read_backwards(ui);
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row)).response
}

/// `buttons` go beside the text where there is room, and otherwise under it. They are laid out from the right.
pub fn text_and_buttons(ui: &mut Ui, text: egui::Label, buttons: impl FnOnce(&mut Ui)) {
    if ui.available_width() >= NARROWEST_BESIDE {
        split(ui, |ui| ui.add(text.wrap()), buttons);
    } else {
        ui.add(text.wrap());
        split(ui, |_| {}, buttons);
    }
}

/// A label that is cut short where it would wrap.
pub fn line(ui: &mut Ui, text: impl Into<RichText>) -> Response {
    ui.add(egui::Label::new(text.into()).truncate().show_tooltip_when_elided(false))
}

/// A row with `name` on the left and `value` on the right.
pub fn fact(ui: &mut Ui, name: impl Into<RichText>, value: impl Into<RichText>) -> Response {
    split(ui, |ui| line(ui, name), |ui| ui.label(value.into()))
}

/// [`explain`] for a row or a label that has been drawn in `ui`, and is no control of itself.
pub fn explain_text(text: Response, ui: &Ui, contents: impl Fn(&mut Ui)) {
    explain(ui.interact(text.rect, text.id.with("explained"), Sense::click()).labelled_by(text.id), contents);
}

/// A control's tooltip that a tap opens too, since a finger cannot hover.
pub fn explain(response: Response, contents: impl Fn(&mut Ui)) {
    let sized = |ui: &mut Ui| {
        access::set_role(ui, egui::accesskit::Role::Tooltip);
        ui.set_width((ui.ctx().content_rect().width() - 20.0).min(290.0));
        contents(ui);
    };
    if Popup::from_toggle_button_response(&response).show(sized).is_none() {
        response.on_hover_ui(sized);
    }
}

/// A tooltip for a control whose press does something else. The keyboard's focus shows it too.
pub fn hint(response: Response, contents: impl FnOnce(&mut Ui)) -> Response {
    if !access::has_focus(&response) {
        return response.on_hover_ui(contents);
    }
    response.show_tooltip_ui(|ui| {
        access::set_role(ui, egui::accesskit::Role::Tooltip);
        contents(ui);
    });
    response
}

/// A [`hint`] of plain text.
pub fn hint_text(response: Response, text: &str) -> Response {
    hint(response, |ui| {
        ui.label(text);
    })
}

/// Makes a painted area a button that assistive tools and tests can find by `label`.
pub fn hotspot(ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, label: &str) -> Response {
    let response = ui.interact(rect, ui.id().with(id), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// Paints the left `share` of `rect`, from 0 to 1.
pub fn fill_bar(painter: &Painter, rect: Rect, share: f32, colour: Color32) {
    let filled = rect.with_max_x(rect.left() + rect.width() * share.clamp(0.0, 1.0));
    painter.with_clip_rect(filled).rect_filled(rect, 4, colour);
}

/// Progress across the available width. It is thin if `text` is empty.
pub fn bar(ui: &mut Ui, done: u64, total: u64, text: &str) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), if text.is_empty() { 6.0 } else { 17.0 }), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ProgressIndicator, true, text));
    ui.painter().rect(rect, 4, NIGHT, (1.0, theme::RAISED), egui::StrokeKind::Outside);
    fill_bar(ui.painter(), rect, done as f32 / total.max(1) as f32, theme::PROGRESS);
    let font = font_to_fit(ui.painter(), text, FontId::proportional(12.0), rect.width() - 4.0);
    ui.painter_at(rect).text(rect.center(), Align2::CENTER_CENTER, text, font, TEXT);
    response
}

/// `font`, made smaller if `text` would be wider than `width`, but no smaller than can be read.
pub fn font_to_fit(painter: &Painter, text: &str, font: FontId, width: f32) -> FontId {
    let full_width = painter.layout_no_wrap(text.to_owned(), font.clone(), TEXT).size().x.max(1.0);
    FontId { size: (font.size * width / full_width).floor().clamp(8.0, font.size), ..font }
}

/// `text`, cut short if it is wider than `width`.
pub fn fitted(painter: &Painter, text: &str, font: &FontId, width: f32) -> String {
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font.clone(), TEXT);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    painter.layout_job(job).rows.iter().map(|row| row.text()).collect()
}

/// Text that can be read over any picture.
pub fn outlined(painter: &Painter, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
    let width = (font.size / 14.0).max(1.0);
    let galley = painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
    let rect = anchor.anchor_size(at, galley.size());
    for step in 0..8 {
        let offset = egui::Vec2::angled(step as f32 * std::f32::consts::FRAC_PI_4) * width;
        painter.galley(rect.min + offset, galley.clone(), NIGHT.gamma_multiply_u8(colour.a()));
    }
    painter.galley(rect.min, galley, colour);
    rect
}

/// A button whose short `text` is not enough to tell it from others, as `label` does.
pub fn labelled_button(ui: &mut Ui, text: &str, label: &str, is_enabled: bool) -> Response {
    let response = ui.add_enabled(is_enabled, Button::new(text).wrap_mode(egui::TextWrapMode::Extend));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, label));
    response
}

/// Draws a [`labelled_button`], and gives whether it was pressed.
pub fn tool(ui: &mut Ui, text: &str, label: &str, is_enabled: bool) -> bool {
    labelled_button(ui, text, label, is_enabled).clicked()
}

/// Likewise for an icon alone, whose `label` is its tooltip.
pub fn icon_button(ui: &mut Ui, glyph: &str, label: &str) -> bool {
    labelled_button(ui, glyph, label, true).on_hover_text(label).clicked()
}

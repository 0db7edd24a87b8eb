//! Fields for text and numbers. All typing goes through these, so that all of it works with a phone's keyboard.

use std::ops::RangeInclusive;

use egui::{Context, Id, Key, TextEdit, Ui, WidgetInfo, WidgetType};

use super::gestures::{self, Opens, Typing};
use crate::decimal::Dec;
use crate::words;

/// One line of text.
pub struct TextField<'a> {
    /// Not drawn. No two fields on screen may share it.
    pub label: &'a str,
    /// Shown while the field is empty.
    pub hint: &'a str,
    /// In characters.
    pub longest: usize,
    pub width: f32,
}

impl TextField<'_> {
    /// Changes `text` as the player types.
    pub fn show(self, ui: &mut Ui, text: &mut String) -> Typing {
        let Self { label, hint, longest, width } = self;
        let edit = TextEdit::singleline(text).id(Id::new(label)).hint_text(hint).char_limit(longest).margin(6);
        let response = ui.add(edit.desired_width(width));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, label));
        let typing = match gestures::take_edit(ui.ctx(), label) {
            Some(edit) => {
                *text = edit.text.chars().take(longest).collect();
                if edit.typing != Typing::Underway {
                    response.surrender_focus();
                }
                edit.typing
            }
            None if response.has_focus() => Typing::Underway,
            None if !response.lost_focus() => Typing::Idle,
            None if ui.input(|input| input.key_pressed(Key::Enter)) => Typing::Entered,
            None if ui.input(|input| input.key_pressed(Key::Escape)) => Typing::Cancelled,
            None => Typing::Left,
        };
        gestures::offer(&response, Opens::Keyboard { label: label.to_owned(), text: text.clone(), longest });
        typing
    }

    /// With a button under it. Gives whether there is text, and the player has pressed that or Enter.
    pub fn with_button(self, ui: &mut Ui, text: &mut String, label: &str) -> bool {
        let is_entered = self.show(ui, text) == Typing::Entered;
        ui.add_enabled(!text.is_empty(), egui::Button::new(label)).clicked() || (is_entered && !text.is_empty())
    }
}

/// Why what was typed was not taken.
#[derive(Clone, Default)]
struct Complaint(String);

/// For showing as a toast.
pub fn take_complaint(context: &Context) -> Option<String> {
    context.data_mut(|data| data.remove_temp(Id::NULL)).map(|Complaint(text)| text)
}

/// Gives what was typed once the player has finished, and `read` has accepted it.
fn finished<T>(ui: &mut Ui, label: &str, shown: String, read: impl Fn(&str) -> Result<T, String>) -> Option<T> {
    let id = Id::new((label, "typed"));
    let mut text = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(shown.clone());
    match (TextField { label, hint: "", longest: 16, width: 72.0 }).show(ui, &mut text) {
        Typing::Underway => {
            ui.data_mut(|data| data.insert_temp(id, text));
        }
        Typing::Entered | Typing::Left if text != shown => match read(&text) {
            Ok(value) => return Some(value),
            Err(why) => {
                ui.data_mut(|data| data.insert_temp(Id::NULL, Complaint(why)));
            }
        },
        Typing::Entered | Typing::Left | Typing::Idle | Typing::Cancelled => {}
    }
    None
}

/// A number that changes only when the typing is over.
pub fn number(ui: &mut Ui, label: &str, value: &mut Dec) {
    *value = finished(ui, label, words::exact(*value), words::read_number).unwrap_or(*value);
}

/// Likewise, for a whole number in `range`.
pub fn count(ui: &mut Ui, label: &str, value: &mut u32, range: RangeInclusive<u32>) {
    let read = |text: &str| {
        let number = words::read_number(text)?;
        let whole =
            u32::try_from(number.count()).ok().filter(|&whole| range.contains(&whole) && Dec::from(whole) == number);
        whole.ok_or_else(|| {
            tr!("That takes a whole number from {least} to {most}.", least = range.start(), most = range.end())
        })
    };
    *value = finished(ui, label, value.to_string(), read).unwrap_or(*value);
}

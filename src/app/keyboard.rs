//! Turns keys into egui's events, in place of bevy_egui's system for that.
//!
//! That one gives every key of a frame the modifiers that the frame ends with, so a quick Ctrl+V in a slow frame types
//! a v. It also ignores the text that a dead key composes.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::input::{EguiInputEvent, ModifierKeysState};
use bevy_egui::{EguiGlobalSettings, EguiInputSet, PrimaryEguiContext};
use egui::Event;

/// The events for one key, which also moves `held` on.
fn events_of(input: &KeyboardInput, held: &mut ModifierKeysState) -> impl Iterator<Item = Event> + use<> {
    let pressed = input.state.is_pressed();
    match input.logical_key {
        Key::Shift => held.shift = pressed,
        Key::Control => held.ctrl = pressed,
        Key::Alt => held.alt = pressed,
        Key::Super | Key::Meta => held.win = pressed,
        _ => {}
    }
    let is_typed = |text: &&str| pressed && held.text_input_is_allowed() && !text.contains(char::is_control);
    let text = input.text.as_deref().filter(is_typed).map(|text| Event::Text(text.to_owned()));
    // The key's place stands in on a layout with no Latin letters.
    let physical_key = bevy_to_egui_physical_key(&input.key_code);
    let key = bevy_to_egui_key(&input.logical_key).or(physical_key);
    let modifiers = held.to_egui_modifiers();
    text.into_iter().chain(key.map(|key| Event::Key { key, physical_key, pressed, repeat: false, modifiers }))
}

/// A page has events of its own for these.
#[cfg(not(target_arch = "wasm32"))]
fn use_clipboard(event: &Event, clipboard: &mut bevy_egui::EguiClipboard) -> Option<Event> {
    let Event::Key { key, pressed: true, modifiers: egui::Modifiers { command: true, alt: false, .. }, .. } = event
    else {
        return None;
    };
    match key {
        egui::Key::C => Some(Event::Copy),
        egui::Key::X => Some(Event::Cut),
        egui::Key::V => clipboard.get_text().map(Event::Paste),
        _ => None,
    }
}

fn read_keyboard(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<ModifierKeysState>,
    #[cfg(not(target_arch = "wasm32"))] mut clipboard: ResMut<bevy_egui::EguiClipboard>,
    context: Single<Entity, With<PrimaryEguiContext>>,
    mut events: MessageWriter<EguiInputEvent>,
) {
    for event in keys.read().flat_map(|input| events_of(input, &mut held)) {
        #[cfg(not(target_arch = "wasm32"))]
        let event = use_clipboard(&event, &mut clipboard).unwrap_or(event);
        events.write(EguiInputEvent { context: *context, event });
    }
    if focus_lost.read().count() > 0 {
        *held = default();
    }
}

pub(super) fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(PreUpdate, read_keyboard.in_set(EguiInputSet::ReadBevyMessages));
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState::{Pressed, Released};

    use super::*;

    #[test]
    fn a_key_has_the_modifiers_of_its_own_moment() {
        let v = || Key::Character("v".into());
        let strokes = [(Key::Control, Pressed), (v(), Pressed), (Key::Control, Released), (v(), Pressed)];
        let mut held = ModifierKeysState::default();
        let typed = strokes.map(|(logical_key, state)| {
            let text = (logical_key == v()).then(|| "v".into());
            let input = KeyboardInput {
                key_code: KeyCode::KeyV,
                logical_key,
                state,
                text,
                repeat: false,
                window: Entity::PLACEHOLDER,
            };
            events_of(&input, &mut held).any(|event| matches!(event, Event::Text(_)))
        });
        assert_eq!(typed, [false, false, false, true]);
    }
}

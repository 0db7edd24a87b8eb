//! The accessibility tree as a flat list, from which a page makes real elements: see `web/src/mirror.js`.

use std::collections::HashSet;

use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use serde::{Deserialize, Serialize};

use super::tree::Tree;

/// The kinds of element that the page makes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Text,
    Heading,
    Button,
    Checkbox,
    List,
    Field,
    Progress,
    Dialog,
    Status,
}

/// One thing to read or to press.
#[derive(Debug, Serialize)]
pub struct Item {
    /// As text, since a page's numbers are too short for it.
    pub id: String,
    pub role: Kind,
    pub label: String,
    /// What a field or a list holds, or what a painted control shows.
    pub value: String,
    pub is_on: Option<bool>,
    pub is_disabled: bool,
    /// Left, top, width and height, in the page's pixels.
    pub rect: [f64; 4],
}

/// What is on screen, in the order of reading. While a dialog is open, it starts with that.
#[derive(Debug, Serialize)]
pub struct Outline {
    pub items: Vec<Item>,
    pub focus: Option<String>,
}

fn item(id: NodeId, node: &Node, zoom: f64) -> Option<Item> {
    let role = match node.role() {
        Role::Label => Kind::Text,
        Role::Heading => Kind::Heading,
        Role::Button | Role::RadioButton => Kind::Button,
        Role::CheckBox => Kind::Checkbox,
        Role::ComboBox => Kind::List,
        Role::TextInput => Kind::Field,
        Role::ProgressIndicator if node.label().is_some_and(|label| !label.is_empty()) => Kind::Progress,
        Role::Dialog => Kind::Dialog,
        Role::Status => Kind::Status,
        _ => return None,
    };
    let (label, value) = match role {
        Kind::Text | Kind::Heading => (Some(node.value().filter(|text| !text.is_empty())?), None),
        _ => (node.label(), node.value().or(node.description())),
    };
    let bounds = node.bounds().unwrap_or_default();
    Some(Item {
        id: id.0.to_string(),
        role,
        label: label.unwrap_or_default().to_owned(),
        value: value.unwrap_or_default().to_owned(),
        is_on: node.toggled().map(|toggled| toggled == Toggled::True),
        is_disabled: node.is_disabled(),
        rect: [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|points| (points * zoom).round()),
    })
}

impl Outline {
    /// `zoom` is the page's pixels to one of egui's points.
    pub fn of(update: &TreeUpdate, zoom: f32) -> Self {
        let (tree, root) = (Tree::of(update), egui::accesskit_root_id().accesskit_id());
        let nodes = tree.walk(root);
        let naming = nodes.iter().flat_map(|(_, node)| node.labelled_by()).flat_map(|&label| tree.walk(label));
        // The name of the control that lies over them has these already.
        let named: HashSet<NodeId> = naming.map(|(id, _)| id).collect();
        let mut items: Vec<Item> = nodes
            .iter()
            .filter(|(id, _)| !named.contains(id))
            .filter_map(|&(id, node)| item(id, node, zoom.into()))
            .collect();
        items.drain(..items.iter().rposition(|item| item.role == Kind::Dialog).unwrap_or(0));
        Self { items, focus: (update.focus != root).then(|| update.focus.0.to_string()) }
    }
}

/// What the player has done to an element.
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Deed {
    Click { id: String },
    Focus { id: String },
}

impl Deed {
    /// As a screen reader on the desktop would have asked for it.
    pub fn to_event(&self) -> Option<egui::Event> {
        let (action, id) = match self {
            Self::Click { id } => (Action::Click, id),
            Self::Focus { id } => (Action::Focus, id),
        };
        let target_node = NodeId(id.parse().ok()?);
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
        Some(egui::Event::AccessKitActionRequest(request))
    }
}

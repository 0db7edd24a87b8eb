//! Mends egui's accessibility tree after each pass, wherever a rule can do that for every panel at once.

use std::collections::HashMap;

use egui::accesskit::{Action, Node, NodeId, Role, TreeUpdate};
use egui::{Context, FullOutput};

use super::news::news_id;

/// One pass's nodes, which egui gives in no order.
pub struct Tree<'a> {
    nodes: HashMap<NodeId, &'a Node>,
}

impl<'a> Tree<'a> {
    /// Indexes the nodes of `update`.
    pub fn of(update: &'a TreeUpdate) -> Self {
        Self { nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect() }
    }

    /// `top` and all that is inside it, in the order of reading.
    pub fn walk(&self, top: NodeId) -> Vec<(NodeId, &'a Node)> {
        let (mut found, mut waiting) = (Vec::new(), vec![top]);
        while let Some(id) = waiting.pop() {
            let Some(&node) = self.nodes.get(&id) else { continue };
            waiting.extend(node.children().iter().rev());
            found.push((id, node));
        }
        found
    }

    /// The headings and labels inside `top`.
    fn texts(&self, top: NodeId) -> Vec<&'a str> {
        let is_text = |node: &Node| matches!(node.role(), Role::Label | Role::Heading);
        let texts = self.walk(top).into_iter().filter(|(_, node)| is_text(node)).filter_map(|(_, node)| node.value());
        texts.filter(|text| !text.is_empty()).collect()
    }
}

/// An icon is a letter from the private use area, which a screen reader would spell out as a number.
fn without_icons(text: &str) -> String {
    text.replace(|letter| ('\u{e000}'..='\u{f8ff}').contains(&letter), "").trim().to_owned()
}

fn remove_icons(node: &mut Node) {
    if let Some(label) = node.label() {
        node.set_label(without_icons(label));
    }
    if let Some(value) = node.value().filter(|_| node.role() != Role::TextInput && node.role() != Role::TextRun) {
        node.set_value(without_icons(value));
    }
}

/// The role and name of a dialog from the text inside it, or of a control from the text that it lies over.
fn naming(id: NodeId, node: &Node, tree: &Tree) -> Option<(Role, String)> {
    match node.role() {
        Role::Dialog => Some((Role::Dialog, tree.texts(id).first()?.to_string())),
        Role::Unknown if node.supports_action(Action::Click) => {
            Some((Role::Button, tree.texts(*node.labelled_by().first()?).join(", ")))
        }
        _ => None,
    }
}

/// Remembers the tooltip that is open, as it first read, so that a countdown in it is not read again and again.
#[derive(Default)]
pub struct MendTree {
    tooltip: Option<(NodeId, String)>,
}

impl MendTree {
    fn mend(&mut self, update: &mut TreeUpdate) {
        for (_, node) in &mut update.nodes {
            remove_icons(node);
        }
        let root = egui::accesskit_root_id().accesskit_id();
        let tree = Tree::of(update);
        let in_order = tree.walk(root);
        let last_of = |role| in_order.iter().rfind(|(_, node)| node.role() == role).map(|&(id, _)| id);
        let dialog = last_of(Role::Dialog);
        self.tooltip = last_of(Role::Tooltip)
            .map(|id| self.tooltip.take().filter(|(old, _)| *old == id).unwrap_or((id, tree.texts(id).join(". "))));
        let mut names: HashMap<_, _> =
            in_order.iter().filter_map(|&(id, node)| Some((id, naming(id, node, &tree)?))).collect();
        let is_focus_lost = update.focus == root || !tree.nodes.contains_key(&update.focus);

        if is_focus_lost {
            update.focus = dialog.unwrap_or(root);
        }
        for (id, node) in &mut update.nodes {
            if let Some((role, name)) = names.remove(id) {
                node.set_role(role);
                node.set_label(name);
            }
            match &self.tooltip {
                Some((_, text)) if *id == news_id().accesskit_id() => node.set_label(text.as_str()),
                _ if *id == root => node.set_label("Everdelve"),
                _ if Some(*id) == dialog => node.set_modal(),
                _ => {}
            }
        }
    }
}

impl egui::Plugin for MendTree {
    fn debug_name(&self) -> &'static str {
        "mend tree"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        if let Some(update) = &mut output.platform_output.accesskit_update {
            self.mend(update);
        }
    }
}

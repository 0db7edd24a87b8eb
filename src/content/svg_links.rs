//! The links inside an SVG. The renderer follows them by recursion, so a ring or a long chain would crash the game.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node, NodeId};

use super::limits::MAX_NESTING;

/// The renderer cuts a ring of this many links or fewer by itself.
const LONGEST_HARMLESS_RING: usize = 2;
/// Through children and links together.
const MAX_DEPTH: usize = 4 * MAX_NESTING;
/// Elements that the renderer looks at only when a link leads to them.
const ONLY_LINKED_TO: [&str; 9] =
    ["defs", "clipPath", "mask", "pattern", "marker", "filter", "symbol", "linearGradient", "radialGradient"];

/// The ids that `text` names as `url(#id)`.
fn urls(text: &str) -> impl Iterator<Item = &str> {
    text.split("url(")
        .skip(1)
        .filter_map(|rest| rest.split(')').next()?.trim().trim_matches(['"', '\'']).strip_prefix('#'))
}

/// Whether `node` has every tag, class and id in one part of a selector, such as `path.main`.
fn is_named_by(part: &str, node: Node) -> bool {
    let is_named = |word: &str| {
        ["", "*"].contains(&word)
            || node.has_tag_name(word)
            || node.attribute("id") == Some(word)
            || node.attribute("class").is_some_and(|classes| classes.split_whitespace().any(|class| class == word))
    };
    part.split([':', '[']).next().unwrap_or_default().split(['.', '#']).all(is_named)
}

/// Whether a style rule may apply to `node`: the last part of a selector names it, and the others its ancestors.
fn may_select(selectors: &str, node: Node) -> bool {
    selectors.split(',').any(|selector| {
        let mut parts = selector.split(|c: char| c.is_whitespace() || c == '>').filter(|part| !part.is_empty());
        parts.next_back().is_some_and(|subject| is_named_by(subject, node))
            && parts.all(|part| node.ancestors().skip(1).any(|ancestor| is_named_by(part, ancestor)))
    })
}

struct Walk<'a> {
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    /// The selectors and body of each style rule that holds a link.
    rules: Vec<(&'a str, &'a str)>,
    /// The elements being visited, each with how many links led to it.
    open: Vec<(NodeId, usize)>,
    /// How deep each finished element goes.
    depths: HashMap<NodeId, usize>,
}

impl<'a> Walk<'a> {
    fn links_of(&self, node: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
        let hrefs = node.attributes().filter(|attribute| attribute.name() == "href" && !node.has_tag_name("a"));
        let styled = self.rules.iter().filter(|(selectors, _)| may_select(selectors, node)).map(|(_, body)| *body);
        let ids = (node.attributes().map(|attribute| attribute.value()).chain(styled).flat_map(urls))
            .chain(hrefs.filter_map(|href| href.value().trim().strip_prefix('#')));
        ids.filter_map(|id| self.by_id.get(id).copied()).collect()
    }

    fn depth_of(&mut self, node: Node<'a, 'a>, links: usize) -> Result<usize, String> {
        if let Some(&(_, links_then)) = self.open.iter().find(|(id, _)| *id == node.id()) {
            let id = node.attribute("id").unwrap_or_default();
            let is_harmless = links - links_then <= LONGEST_HARMLESS_RING;
            return if is_harmless {
                Ok(0)
            } else {
                Err(format!("this SVG has links that go round, through \"{id}\""))
            };
        }
        let known = self.depths.get(&node.id()).copied();
        if self.open.len() + known.unwrap_or(0) > MAX_DEPTH {
            return Err(format!("this SVG has links that lead more than {MAX_DEPTH} elements deep"));
        }
        if let Some(depth) = known {
            return Ok(depth);
        }
        self.open.push((node.id(), links));
        let is_drawn = |child: &Node| child.is_element() && !ONLY_LINKED_TO.contains(&child.tag_name().name());
        let children = node.children().filter(is_drawn).map(|child| (child, links));
        let mut below = 0;
        for (next, links) in children.chain(self.links_of(node).into_iter().map(|linked| (linked, links + 1))) {
            below = below.max(self.depth_of(next, links)?);
        }
        self.open.pop();
        self.depths.insert(node.id(), below + 1);
        Ok(below + 1)
    }
}

/// Says what is wrong, if the links form a ring or too long a chain.
pub fn check(document: &Document) -> Result<(), String> {
    let sheets = document.descendants().filter(|node| node.has_tag_name("style")).filter_map(|style| style.text());
    let rules = sheets.flat_map(|sheet| sheet.split('}')).filter_map(|rule| rule.split_once('{'));
    let mut walk = Walk {
        by_id: document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect(),
        rules: rules.filter(|(_, body)| body.contains("url(")).collect(),
        open: Vec::new(),
        depths: HashMap::new(),
    };
    walk.depth_of(document.root_element(), 0).map(|_| ())
}

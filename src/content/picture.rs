//! Reading and drawing pictures, within limits and without touching anything outside them.

use std::collections::BTreeSet;

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg;

use super::defs::{Colour, Picture};
use super::limits::{MAX_IMAGE_SIDE, MAX_NESTING, MAX_SVG_BYTES};
use super::{Map, parse, svg_links};

const SHADE: Colour = Colour([0x1b, 0x15, 0x26]);
const SHADING_PERCENT: u16 = 35;

fn shaded(Colour(from): Colour, Colour(towards): Colour) -> Colour {
    let mix = |channel: usize| {
        (u16::from(from[channel]) * (100 - SHADING_PERCENT) + u16::from(towards[channel]) * SHADING_PERCENT) / 100
    };
    Colour([0, 1, 2].map(|channel| mix(channel) as u8))
}

/// The style sheet that fills palette slots, shows details and hides layers, even over a `style` attribute.
pub fn style_sheet<'a>(
    palette: &Map<String, Colour>,
    shown: impl IntoIterator<Item = &'a str>,
    hidden: &[&str],
) -> String {
    let mut rules = Vec::new();
    let mut rule = |class: &str, declaration: &str| {
        let class: String = class.chars().filter(|c| c.is_alphanumeric() || "_-".contains(*c)).collect();
        rules.push(format!(".{class}{{{declaration}!important}}"));
    };
    for (slot, colour) in palette {
        let dark = shaded(*colour, SHADE);
        let light = shaded(*colour, Colour::default());
        for (ending, colour) in [("", *colour), ("-dark", dark), ("-light", light)] {
            rule(&format!("{slot}{ending}"), &format!("fill:{}", String::from(colour)));
        }
    }
    for detail in shown {
        rule(detail, "display:inline");
    }
    for &layer in hidden {
        rule(layer, "display:none");
    }
    // Among important rules, the renderer lets the first win.
    rules.into_iter().rev().collect()
}

/// The XML parser recurses, so depth is measured before it runs.
fn nesting(xml: &str) -> usize {
    let mut depth = 0_usize;
    let mut deepest = 0_usize;
    for tag in xml.split('<').skip(1) {
        let tag = tag.split('>').next().unwrap_or_default();
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.ends_with('/') {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    deepest
}

impl Picture {
    fn tree(&self, style_sheet: &str) -> Result<usvg::Tree, String> {
        if self.bytes.len() > MAX_SVG_BYTES {
            return Err(format!("this SVG is larger than the limit of {} KB", MAX_SVG_BYTES >> 10));
        }
        let source = parse::text(&self.bytes)?;
        if nesting(source) > MAX_NESTING {
            return Err(format!("this SVG is nested more than {MAX_NESTING} deep"));
        }
        let options = usvg::Options {
            style_sheet: Some(style_sheet.to_owned()),
            image_href_resolver: usvg::ImageHrefResolver {
                resolve_data: Box::new(|_, _, _| None),
                resolve_string: Box::new(|_, _| None),
            },
            ..usvg::Options::default()
        };
        let unreadable = |error: &dyn std::error::Error| format!("this SVG cannot be read: {error}");
        let dialect = usvg::roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document =
            usvg::roxmltree::Document::parse_with_options(source, dialect).map_err(|error| unreadable(&error))?;
        svg_links::check(&document)?;
        usvg::Tree::from_xmltree(&document, &options).map_err(|error| unreadable(&error))
    }

    /// The names of its palette slots, details and layers. A PNG has none.
    pub fn classes(&self) -> BTreeSet<&str> {
        let source = parse::text(&self.bytes).unwrap_or_default();
        let lists = source.split("class=").skip(1).filter_map(|rest| rest.split(['"', '\'']).nth(1));
        lists.flat_map(str::split_whitespace).collect()
    }

    /// Whether any of its shapes takes its colour from this slot of a palette.
    pub fn has_slot(&self, slot: &str) -> bool {
        let classes = self.classes();
        ["", "-dark", "-light"].iter().any(|ending| classes.contains(&*format!("{slot}{ending}")))
    }

    fn pixels(&self) -> Result<Pixmap, String> {
        let size = imagesize::blob_size(&self.bytes).map_err(|_| "this is not a PNG")?;
        if size.width.max(size.height) > MAX_IMAGE_SIDE {
            return Err(format!(
                "this image is {} × {}, and the limit is {MAX_IMAGE_SIDE} a side",
                size.width, size.height
            ));
        }
        Pixmap::decode_png(&self.bytes).map_err(|error| format!("this PNG cannot be read: {error}"))
    }

    /// Decodes the picture, to find whether it is sound and within the limits.
    pub(super) fn check(&self) -> Result<(), String> {
        if self.is_svg {
            self.tree("")?;
        } else {
            self.pixels()?;
        }
        Ok(())
    }

    /// Premultiplied RGBA. The picture keeps its shape, centred and standing on the bottom edge.
    pub fn render(&self, [width, height]: [u32; 2], style_sheet: &str) -> Option<Vec<u8>> {
        let mut canvas = Pixmap::new(width, height)?;
        let fit = |own_width: f32, own_height: f32| {
            let scale = (width as f32 / own_width).min(height as f32 / own_height);
            Transform::from_scale(scale, scale)
                .post_translate((width as f32 - own_width * scale) / 2.0, height as f32 - own_height * scale)
        };
        if self.is_svg {
            let tree = self.tree(style_sheet).ok()?;
            resvg::render(&tree, fit(tree.size().width(), tree.size().height()), &mut canvas.as_mut());
        } else {
            let pixels = self.pixels().ok()?;
            let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
            canvas.draw_pixmap(0, 0, pixels.as_ref(), &paint, fit(pixels.width() as f32, pixels.height() as f32), None);
        }
        Some(canvas.take())
    }
}

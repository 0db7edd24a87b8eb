//! Turns the content's pictures into textures, at the size at which they are shown.

use std::collections::HashMap;
use std::time::Duration;

use egui::mutex::Mutex;
use egui::{
    Color32, ColorImage, Context, Painter, Rect, Response, Sense, TextureHandle, TextureId, TextureOptions, Ui, Vec2,
    pos2, vec2,
};
use web_time::Instant;

use crate::content::defs::{Class, Look, Picture, Race, Style};
use crate::content::picture::style_sheet;
use crate::content::{Content, Id, Map};
use crate::sim::hero::Character;

/// Pictures that do not fit in this wait for the next frame.
const DRAWING_PER_FRAME: Duration = Duration::from_millis(12);
const KEPT_PIXELS: usize = 16 << 20;
const WIDEST: u32 = 2048;
/// The texture coordinates of an uncropped picture.
pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
/// The proportions in which every backdrop is drawn.
pub const BACKDROP_SHAPE: Vec2 = vec2(960.0, 400.0);

/// A picture, with its palette and details.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sprite {
    picture: Id<Picture>,
    style_sheet: String,
}

impl Sprite {
    /// The picture as its file has it.
    pub fn plain(picture: Id<Picture>) -> Self {
        Self { picture, style_sheet: String::new() }
    }

    /// Icons are found by the id of what they stand for.
    pub fn icon(folder: &str, name: impl std::fmt::Display) -> Self {
        Self::plain(Id::new(&format!("{folder}/{name}").to_lowercase()))
    }

    /// A backdrop by day or at night, with the named layers hidden.
    pub fn of_scenery(picture: Id<Picture>, layers: &[&str], is_night: bool) -> Self {
        let (shown, hidden) =
            if is_night { (Some("night"), [layers, &["day"]].concat()) } else { (None, layers.to_vec()) };
        Self { picture, style_sheet: style_sheet(&Map::default(), shown, &hidden) }
    }

    /// A creature's picture, recoloured and with its details showing.
    pub fn of_look(look: &Look) -> Self {
        Self {
            picture: look.art,
            style_sheet: style_sheet(&look.palette, look.details.iter().map(String::as_str), &[]),
        }
    }

    /// The class's picture in the race's colours, holding the weapon of `style`.
    pub fn of_hero(hero: &Character, style: Style, content: &Content) -> Self {
        Self::of_calling(hero.race, hero.class, style, content)
    }

    /// Likewise, for an ancestor or an heir.
    pub fn of_calling(race: Id<Race>, class: Id<Class>, style: Style, content: &Content) -> Self {
        let race = content.races.get(race).cloned().unwrap_or_default();
        let class = content.classes.get(class).or(content.classes.values().next());
        let details = race.details.into_iter().chain([format!("{style:?}").to_lowercase()]).collect();
        Self::of_look(&Look {
            art: class.map(|class| class.art).unwrap_or_default(),
            palette: race.palette,
            details,
            ..Look::default()
        })
    }

    /// Whether the content has a picture for it.
    pub fn exists(&self, content: &Content) -> bool {
        content.art.contains(self.picture)
    }
}

struct Drawn {
    texture: TextureHandle,
    used_in_frame: u64,
}

/// A cache of textures, by sprite and size.
#[derive(Default)]
pub struct Art {
    textures: Mutex<HashMap<(Sprite, [u32; 2]), Drawn>>,
    spent: Mutex<Duration>,
    frame: u64,
}

/// Sizes come in steps, so that resizing the window does not redraw everything on every frame.
fn texture_size(shown: Vec2) -> [u32; 2] {
    let wanted = shown.x.ceil().max(16.0) as u32;
    let width = wanted.next_multiple_of(wanted.next_power_of_two() / 4).min(WIDEST);
    [width, (width as f32 * shown.y / shown.x).round().clamp(1.0, WIDEST as f32) as u32]
}

impl Art {
    /// Renews the time allowed for drawing, and drops unused textures if there are too many.
    pub fn begin_frame(&mut self) {
        *self.spent.lock() = Duration::ZERO;
        let mut textures = self.textures.lock();
        if textures.values().map(|drawn| drawn.texture.byte_size() / 4).sum::<usize>() > KEPT_PIXELS {
            textures.retain(|_, drawn| drawn.used_in_frame == self.frame);
        }
        self.frame += 1;
    }

    /// Draws it if need be. Once the frame's time is spent, gives another size or nothing.
    pub fn texture(&self, context: &Context, content: &Content, sprite: &Sprite, size: Vec2) -> Option<TextureId> {
        let picture = content.art.get(sprite.picture).filter(|_| size.min_elem() > 0.0)?;
        let key = (sprite.clone(), texture_size(size * context.pixels_per_point()));
        let mut textures = self.textures.lock();
        if let Some(drawn) = textures.get_mut(&key) {
            drawn.used_in_frame = self.frame;
            return Some(drawn.texture.id());
        }
        if *self.spent.lock() > DRAWING_PER_FRAME {
            // Another size stands in, so that nothing blinks as a panel opens or the window grows.
            let others = textures.iter_mut().filter(|((other, _), _)| other == sprite);
            let (_, stand_in) = others.max_by_key(|(_, drawn)| drawn.used_in_frame)?;
            stand_in.used_in_frame = self.frame;
            return Some(stand_in.texture.id());
        }
        let began = Instant::now();
        let pixels = picture.render(key.1, &sprite.style_sheet)?;
        let image = ColorImage::from_rgba_premultiplied(key.1.map(|side| side as usize), &pixels);
        let texture = context.load_texture(sprite.picture.as_str(), image, TextureOptions::LINEAR);
        *self.spent.lock() += began.elapsed();
        Some(textures.entry(key).or_insert(Drawn { texture, used_in_frame: self.frame }).texture.id())
    }
}

/// The art of one set of content.
#[derive(Clone, Copy)]
pub struct Gallery<'a> {
    pub art: &'a Art,
    pub content: &'a Content,
}

impl Gallery<'_> {
    /// For meshes. `None` if the picture is missing or has to wait for a later frame.
    pub fn texture(self, context: &Context, sprite: &Sprite, size: Vec2) -> Option<TextureId> {
        self.art.texture(context, self.content, sprite, size)
    }

    /// Stretches `sprite` over `rect`, and costs nothing when that is out of sight.
    pub fn paint(self, painter: &Painter, sprite: &Sprite, rect: Rect, tint: Color32) {
        if painter.clip_rect().intersects(rect)
            && let Some(texture) = self.texture(painter.ctx(), sprite, rect.size())
        {
            painter.image(texture, rect, WHOLE, tint);
        }
    }

    /// Fills `rect` with as much of a backdrop as fits, cut from around its middle.
    pub fn paint_cover(self, painter: &Painter, sprite: &Sprite, rect: Rect, corner: u8, tint: Color32) {
        let size = BACKDROP_SHAPE * (rect.size() / BACKDROP_SHAPE).max_elem();
        if painter.clip_rect().intersects(rect)
            && let Some(texture) = self.texture(painter.ctx(), sprite, size)
        {
            let part = Rect::from_center_size(WHOLE.center(), rect.size() / size);
            painter.add(egui::epaint::RectShape::filled(rect, corner, tint).with_texture(texture, part));
        }
    }

    /// Adds `sprite` to the layout as a square.
    pub fn show(self, ui: &mut Ui, sprite: &Sprite, side: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        self.paint(ui.painter(), sprite, rect, Color32::WHITE);
        response
    }
}

//! The icons in use. Only these are kept in the font, which is a smaller download.

pub use phosphor::fill::*;

egui_phosphor::subset! {
    mod phosphor {
        use fill::{
            ARROW_FAT_UP, ARROWS_IN_SIMPLE, ARROWS_OUT_SIMPLE, BACKPACK, CASTLE_TURRET, CHART_LINE_UP, CHECK_FAT, COAT_HANGER, CROWN, DIAMOND, FIRE, FLAG_BANNER,
            FLAG_PENNANT, HAMMER, KEY, LIGHTBULB, LIST, LOCK_SIMPLE, MAGIC_WAND, MAP_TRIFOLD, MOON_STARS, PAW_PRINT,
            QUESTION_MARK, SCALES, SCROLL, SHIELD, SKULL,
            SPEAKER_HIGH, SPEAKER_SLASH, STAIRS, SUN, SWORD, TRANSLATE, TREASURE_CHEST, TREE, TROPHY, USER
        };
    }
}

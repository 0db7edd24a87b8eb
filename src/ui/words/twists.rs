//! The changed rules of challenges in words.

use crate::content::Content;
use crate::content::defs::Twist;

pub fn twist(twist: &Twist, content: &Content) -> String {
    match twist {
        Twist::OnlyStyle(style) => format!("{style:?} only"),
        Twist::Everywhere(room) => format!("{} everywhere", content.name(*room)),
        Twist::NoRecovery => "No recovery between fights".to_owned(),
        Twist::NoArmour => "Nothing worn but a weapon".to_owned(),
        Twist::NoAbilities => "No abilities".to_owned(),
        Twist::Cursed(status) => format!("Always {}", content.name(*status)),
    }
}

//! What there is to translate, and the `.pot` file that lists it.

use std::borrow::Cow;

use ferrocat_po::{Header, MsgStr, PoFile, PoItem, SerializeOptions, stringify_po};

use super::Catalog;

/// One text, in English.
#[derive(Clone, Debug)]
pub struct Original {
    /// Where it is written.
    pub file: &'static str,
    /// Empty for none.
    pub context: Cow<'static, str>,
    pub text: Cow<'static, str>,
    pub plural: Option<&'static str>,
}

/// Every text of the interface, which `build/texts.rs` has gathered from the source.
pub fn interface() -> impl Iterator<Item = Original> {
    const FOUND: &[(&str, &str, &str, Option<&str>)] = include!(concat!(env!("OUT_DIR"), "/interface_texts.rs"));
    FOUND.iter().map(|&(file, context, text, plural)| Original {
        file,
        context: context.into(),
        text: text.into(),
        plural,
    })
}

impl Original {
    /// Whether `catalog` has a sound translation of it.
    pub fn is_in(&self, catalog: &Catalog) -> bool {
        match self.plural {
            Some(_) => catalog.form(&self.text, 1).is_some(),
            None if self.file.is_empty() => catalog.content_text(&self.context, &self.text).is_some(),
            None => catalog.text(&self.context, &self.text).is_some(),
        }
    }

    fn to_item(&self) -> PoItem {
        let mut item = PoItem::new(2);
        item.msgid = self.text.to_string();
        item.msgctxt = (!self.context.is_empty()).then(|| self.context.to_string());
        item.msgid_plural = self.plural.map(str::to_owned);
        if self.plural.is_some() {
            item.msgstr = MsgStr::Plural(vec![String::new(); 2]);
        }
        if !self.file.is_empty() {
            item.references.push(self.file.to_owned());
        }
        if self.text.contains('{') {
            // Has Poedit and msgfmt check the placeholders.
            item.flags.push("python-brace-format".to_owned());
        }
        item
    }
}

/// The text of a template for the mod with this id.
pub fn to_pot(mod_id: &str, originals: &[Original]) -> String {
    let headers = [
        ("Project-Id-Version", mod_id),
        ("Language", ""),
        ("X-Language-Name", ""),
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=UTF-8"),
        ("Content-Transfer-Encoding", "8bit"),
        ("Plural-Forms", "nplurals=2; plural=(n != 1);"),
    ];
    let file = PoFile {
        headers: headers.map(|(key, value)| Header { key: key.to_owned(), value: value.to_owned() }).into(),
        items: originals.iter().map(Original::to_item).collect(),
        ..PoFile::default()
    };
    stringify_po(&file, &SerializeOptions::default().with_fold_length(0))
}

/// Whether `source` is a template that nobody has begun to translate.
pub fn is_blank(source: &str) -> bool {
    let is_untranslated = |item: &PoItem| item.msgstr.iter().all(str::is_empty);
    super::catalog::parse(source).is_ok_and(|file| !file.headers.is_empty() && file.items.iter().all(is_untranslated))
}

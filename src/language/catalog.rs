//! The translations of one language, from one or more `.po` files.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use ferrocat_po::{PoFile, PoItem, parse_po};

use super::placeholders::names;
use super::plural::{MOST_FORMS, PluralRule};

/// What a `.po` file says of itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// Such as `de` or `pt-br`.
    pub code: String,
    /// In the language itself.
    pub name: Option<String>,
    pub is_by_model: bool,
}

/// What is wrong with a file or with one of its entries, and which bytes of the file to point at.
#[derive(Debug)]
pub struct Fault {
    pub message: String,
    pub span: Range<usize>,
}

#[derive(Clone)]
struct Translation {
    context: String,
    /// One, unless it has a plural.
    forms: Vec<String>,
    rule: Option<Arc<PluralRule>>,
}

/// By the English text, with the latest file's last.
#[derive(Clone, Default)]
pub struct Catalog(HashMap<String, Vec<Translation>>);

/// Each line that starts with `keyword`.
fn lines_with<'a>(source: &'a str, keyword: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let span = |line: &str| {
        let start = line.as_ptr().addr() - source.as_ptr().addr();
        start..start + line.len()
    };
    source.split(['\n', '\r']).map(str::trim).filter(move |line| line.starts_with(keyword)).map(span)
}

/// The parser makes room for as many forms as a file names, so a huge number would end the program.
fn refuse_too_many_forms(source: &str) -> Result<(), Fault> {
    for (start, keyword) in source.match_indices("msgstr[").chain(source.match_indices("nplurals")) {
        // A header may be wrapped anywhere.
        let after = source[start + keyword.len()..].chars().filter(|c| !c.is_whitespace() && !"=+\"".contains(*c));
        let digits: String = after.take_while(char::is_ascii_digit).collect();
        if !digits.is_empty() && !digits.parse().is_ok_and(|number: usize| number <= MOST_FORMS) {
            let message = format!("a language can have at most {MOST_FORMS} plural forms");
            return Err(Fault { message, span: start..start + keyword.len() });
        }
    }
    Ok(())
}

pub(super) fn parse(source: &str) -> Result<PoFile, Fault> {
    refuse_too_many_forms(source)?;
    parse_po(source).map_err(|error| {
        let start = source.floor_char_boundary(error.position().map_or(0, |position| position.offset()));
        Fault { message: format!("this is not a .po file that can be read: {}", error.message()), span: start..start }
    })
}

fn header<'a>(file: &'a PoFile, key: &str) -> Option<&'a str> {
    let found = file.headers.iter().find(|header| header.key.eq_ignore_ascii_case(key));
    found.map(|header| header.value.trim()).filter(|value| !value.is_empty())
}

impl Header {
    /// Reads no further than the first entry. Without a `Language`, the file's name is taken for the code.
    pub fn read(source: &str, file_stem: &str) -> Result<Self, Fault> {
        let first_entry = lines_with(source, "msgid ").nth(1).into_iter().chain(lines_with(source, "msgctxt").take(1));
        let file = parse(&source[..first_entry.map(|line| line.start).min().unwrap_or(source.len())])?;
        Ok(Self {
            code: Self::plain_code(header(&file, "Language").unwrap_or(file_stem)),
            name: header(&file, "X-Language-Name").map(|name| crate::printable::name(name, 40)),
            is_by_model: header(&file, "X-Translated-By").is_some_and(|by| by.eq_ignore_ascii_case("model")),
        })
    }

    /// One spelling for `pt_BR`, `pt-BR` and `pt_BR.UTF-8`.
    pub fn plain_code(code: &str) -> String {
        crate::printable::name(code.split(['.', '@']).next().unwrap_or_default(), 20).to_lowercase().replace('_', "-")
    }
}

fn listed<'a>(names: impl Iterator<Item = &'a &'a str>) -> String {
    names.map(|name| format!("{{{name}}}")).collect::<Vec<_>>().join(", ")
}

/// Why an entry cannot be used, if it cannot.
fn fault_in(item: &PoItem, forms: &[String], rule: Option<&PluralRule>) -> Option<String> {
    let mut wanted = names(&item.msgid);
    if let Some(plural) = &item.msgid_plural {
        wanted.extend(names(plural));
        let Some(rule) = rule else { return Some("it has a plural, and the file has no sound `Plural-Forms`".into()) };
        let filled = forms.iter().filter(|form| !form.is_empty()).count();
        if filled != rule.forms || forms.len() != rule.forms {
            return Some(format!("it has {filled} plural forms, and the language has {}", rule.forms));
        }
    }
    let counting = rule.filter(|_| item.msgid_plural.is_some());
    forms.iter().enumerate().find_map(|(number, form)| {
        let mut found = names(form);
        if counting.is_some() && !wanted.contains("count") {
            found.remove("count");
        } else if !found.contains("count") && counting.is_some_and(|rule| rule.is_for_one_count(number)) {
            found.insert("count");
        }
        match (listed(found.difference(&wanted)), listed(wanted.difference(&found))) {
            (unknown, _) if !unknown.is_empty() => Some(format!("it has {unknown}, which the English does not")),
            (_, missing) if !missing.is_empty() => Some(format!("it lacks {missing}")),
            _ => None,
        }
    })
}

impl Catalog {
    /// Takes in the entries of a `.po` file that are finished and sound, and gives the faults of the rest.
    pub fn add(&mut self, source: &str) -> Vec<Fault> {
        let file = match parse(source) {
            Ok(file) => file,
            Err(fault) => return vec![fault],
        };
        let rule = header(&file, "Plural-Forms").and_then(PluralRule::read).map(Arc::new);
        let items: Vec<&PoItem> = file.items.iter().filter(|item| !item.obsolete).collect();
        // The parser keeps no lines. Counted from the end, they match whether or not there is a header.
        let mut lines: Vec<_> = lines_with(source, "msgid ").collect();
        lines.drain(..lines.len().saturating_sub(items.len()));
        let mut faults = Vec::new();
        for (index, item) in items.into_iter().enumerate() {
            let forms: Vec<String> = item.msgstr.iter().map(str::to_owned).collect();
            if forms.iter().all(String::is_empty) || item.flags.iter().any(|flag| flag == "fuzzy") {
                continue;
            }
            match fault_in(item, &forms, rule.as_deref()) {
                Some(why) => faults.push(Fault {
                    message: format!("this translation is not used, since {why}"),
                    span: lines.get(index).cloned().unwrap_or_default(),
                }),
                None => self.0.entry(item.msgid.clone()).or_default().push(Translation {
                    context: item.msgctxt.clone().unwrap_or_default(),
                    forms,
                    rule: rule.clone().filter(|_| item.msgid_plural.is_some()),
                }),
            }
        }
        faults
    }

    fn singulars(&self, english: &str) -> impl DoubleEndedIterator<Item = &Translation> {
        self.0.get(english).into_iter().flatten().filter(|translation| translation.rule.is_none())
    }

    /// The translation of `english` in just this context.
    pub fn text(&self, context: &str, english: &str) -> Option<&str> {
        Some(&self.singulars(english).rfind(|translation| translation.context == context)?.forms[0])
    }

    /// For content, whose context is its field's path. An entry that is `like` another finds that one's by the field.
    pub fn content_text(&self, path: &str, english: &str) -> Option<&str> {
        let is_alike = |other: &str| {
            other.split('.').next() == path.split('.').next() && other.rsplit('.').next() == path.rsplit('.').next()
        };
        let borrowed = || Some(&*self.singulars(english).rfind(|translation| is_alike(&translation.context))?.forms[0]);
        self.text(path, english).or_else(borrowed)
    }

    /// The form for `count` of the text whose English singular is `one`.
    pub fn form(&self, one: &str, count: u64) -> Option<&str> {
        let (translation, rule) = self.0.get(one)?.iter().rev().find_map(|one| Some((one, one.rule.as_ref()?)))?;
        translation.forms.get(rule.form(count)).map(String::as_str)
    }
}

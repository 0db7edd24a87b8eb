//! Gathers the texts that `tr!`, `trc!` and `trn!` mark, so that the program can write its own template.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;

use proc_macro2::{TokenStream, TokenTree};

/// A context, a text and its plural, each as the source writes its literal.
type Text = (String, String, Option<String>);

fn find_texts(source: TokenStream, found: &mut Vec<Text>) {
    let tokens: Vec<TokenTree> = source.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(arguments) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(_)] = &tokens[..index] {
            let literals: Vec<String> = (arguments.stream().into_iter())
                .filter(|token| matches!(token, TokenTree::Literal(_)))
                .map(|literal| literal.to_string())
                .filter(|literal| literal.starts_with('"'))
                .collect();
            let no_context = "\"\"".to_owned();
            match (name.to_string().as_str(), &literals[..]) {
                ("tr", [text, ..]) => found.push((no_context, text.clone(), None)),
                ("trc", [context, text, ..]) => found.push((context.clone(), text.clone(), None)),
                ("trn", [one, many, ..]) => found.push((no_context, one.clone(), Some(many.clone()))),
                _ => {}
            }
        }
        find_texts(arguments.stream(), found);
    }
}

pub fn interface_texts() -> Result<String, Box<dyn Error>> {
    let (mut rows, mut seen) = (String::new(), BTreeSet::new());
    let files = walkdir::WalkDir::new("src").sort_by_file_name().into_iter();
    for file in files.filter_entry(|entry| entry.file_name() != "scenarios") {
        let path = file?.into_path();
        let mut found = Vec::new();
        if path.extension().is_some_and(|ending| ending == "rs") {
            // Source that does not parse is the compiler's to report.
            find_texts(fs::read_to_string(&path)?.parse().unwrap_or_default(), &mut found);
        }
        let name = path.to_string_lossy().replace('\\', "/");
        for (context, text, plural) in found {
            if seen.insert((context.clone(), text.clone())) {
                let plural = plural.map_or("None".to_owned(), |plural| format!("Some({plural})"));
                rows += &format!("({name:?}, {context}, {text}, {plural}),\n");
            }
        }
    }
    Ok(format!("&[\n{rows}]"))
}

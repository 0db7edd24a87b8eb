//! The macro that declares a definition once, and derives its patch, checks and reference entry.

/// One row of the modders' reference.
#[cfg(test)]
pub struct FieldDoc {
    pub name: &'static str,
    pub type_name: &'static str,
    pub default: String,
    pub doc: &'static str,
}

/// A group of named fields.
pub trait Definition: super::field::Field + Default + PartialEq {
    /// As an entry of a section is written: only the fields that it gives, and perhaps `like` and `tags`.
    type Written: Clone + serde::de::DeserializeOwned + 'static;

    /// The `like` and the `tags` of an entry.
    fn heading(written: &Self::Written) -> (Option<&str>, &[String]);

    /// Takes the fields that `written` gives, and keeps the rest.
    fn fill(&mut self, written: Self::Written);

    /// The name of each field, with its value as a file writes it.
    fn fields(&self) -> Vec<(&'static str, String)>;

    /// Each field that differs from `before`, written as a patch entry.
    fn changes_since(&self, before: &Self) -> Vec<String> {
        let changed = self.fields().into_iter().zip(before.fields()).filter(|(now, then)| now != then);
        changed.map(|((name, ron), _)| format!("{name}: Set({ron})")).collect()
    }

    /// Makes the changes that `changes_since` wrote. Does nothing if they cannot be read.
    fn apply_changes(&mut self, changes: &[String]) {
        if let Ok(patch) = super::parse::options().from_str(&format!("({})", changes.join(","))) {
            self.edit(patch, &mut super::field::Trail::default());
        }
    }

    /// The name, description and fields of the group.
    #[cfg(test)]
    fn describe() -> (&'static str, &'static str, Vec<FieldDoc>);
}

/// `value` as it is written in a content file.
pub fn to_ron(value: &impl serde::Serialize) -> String {
    let one_line = ron::ser::PrettyConfig::new().compact_arrays(true).compact_maps(true).compact_structs(true);
    super::parse::options().to_string_pretty(value, one_line).expect("definitions are plain data")
}

/// Tells a field that is written as `None` from one that is left out.
pub fn given<'de, D: serde::Deserializer<'de>, T: serde::Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

/// Fields are `name: Type = default => rule`, where the default and the rule are optional. A rule
/// takes the field's value. `where rule` after the struct takes the whole value and the content.
macro_rules! definition {
    (@default) => { Default::default() };
    (@default $default:expr) => { $default };
    ($(
        $(#[doc = $doc:literal])*
        pub struct $name:ident {$(
            $(#[doc = $field_doc:literal])*
            $field:ident: $type:ty $(= $default:expr)? $(=> $rule:expr)?,
        )*} $(where $whole_rule:path;)?
    )*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {$(
            $(#[doc = $field_doc])*
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: definition!(@default $($default)?),)* }
            }
        }

        const _: () = {
            use $crate::content::definition::{Definition, to_ron};
            use $crate::content::field::{Edit, Field, TextVisitor, Trail};

            // The struct has the definition's own name, which a file may write before the bracket. So the types of
            // its fields are named where that still means the definition.
            #[allow(non_camel_case_types, unused_imports)]
            mod types {
                use super::*;
                $(type $field = $type;)*

                pub mod written {
                    use $crate::content::definition::given;

                    #[derive(Clone, Default, serde::Deserialize)]
                    #[serde(default, deny_unknown_fields)]
                    pub struct $name {
                        $(#[serde(deserialize_with = "given")] pub $field: Option<super::$field>,)*
                        pub like: Option<String>,
                        pub tags: Vec<String>,
                    }
                }
            }

            #[derive(Clone, serde::Deserialize)]
            #[serde(deny_unknown_fields)]
            pub struct Patch { $($field: Option<Edit<$type>>,)* }

            impl Field for $name {
                type Patch = Patch;

                fn check(&self, content: &$crate::content::Content, trail: &mut Trail) {
                    $(trail.within(stringify!($field), |trail| {
                        self.$field.check(content, trail);
                        $(trail.require(($rule)(&self.$field));)?
                    });)*
                    $($whole_rule(self, content, trail);)?
                }

                fn visit_texts(&mut self, trail: &mut Trail, visit: &mut TextVisitor) {
                    $(trail.within(stringify!($field), |trail| self.$field.visit_texts(trail, visit));)*
                }

                fn edit(&mut self, patch: Patch, trail: &mut Trail) {
                    $(if let Some(edit) = patch.$field {
                        trail.within(stringify!($field), |trail| self.$field.apply(edit, trail));
                    })*
                }
            }

            impl Definition for $name {
                type Written = types::written::$name;

                fn heading(written: &Self::Written) -> (Option<&str>, &[String]) {
                    (written.like.as_deref(), &written.tags)
                }

                fn fill(&mut self, written: Self::Written) {
                    $(if let Some(value) = written.$field {
                        self.$field = value;
                    })*
                }

                fn fields(&self) -> Vec<(&'static str, String)> {
                    vec![$((stringify!($field), to_ron(&self.$field))),*]
                }

                #[cfg(test)]
                fn describe() -> (&'static str, &'static str, Vec<$crate::content::definition::FieldDoc>) {
                    let defaults = Self::default();
                    (stringify!($name), concat!($($doc),*), vec![$($crate::content::definition::FieldDoc {
                        name: stringify!($field),
                        type_name: stringify!($type),
                        default: to_ron(&defaults.$field),
                        doc: concat!($($field_doc),*),
                    }),*])
                }
            }
        };
    )*};
}
pub(super) use definition;

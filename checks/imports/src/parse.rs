//! What each module defines, imports and mentions, leaving out its tests.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, UseTree, Visibility};

/// The segments of a path. A module's own path starts below `crate`.
pub type Path = Vec<String>;

#[derive(Default)]
pub struct Module {
    /// The module whose file holds this one: itself, unless it is inline.
    pub file: Path,
    pub definitions: BTreeSet<String>,
    pub macros: BTreeSet<String>,
    pub aliases: BTreeMap<String, Path>,
    pub globs: Vec<Path>,
    pub re_exports: Vec<Path>,
    pub mentions: BTreeSet<Path>,
}

pub fn modules(root: &str, read: &dyn Fn(&str) -> Option<String>) -> BTreeMap<Path, Module> {
    let mut modules = BTreeMap::new();
    let mut pending = vec![(Path::new(), Path::new(), items_of(&[root.to_owned()], read))];
    while let Some((path, file, items)) = pending.pop() {
        let mut module = Module { file: file.clone(), ..Module::default() };
        for item in items.into_iter().filter(|item| !is_test(parts_of(item).0)) {
            if let Item::Mod(child) = item {
                let path = [&path[..], &[child.ident.to_string()]].concat();
                let stem = path.join("/");
                pending.push(match child.content {
                    Some((_, items)) => (path, file.clone(), items),
                    None => (path.clone(), path, items_of(&[format!("{stem}.rs"), format!("{stem}/mod.rs")], read)),
                });
            } else {
                let names = if matches!(item, Item::Macro(_)) { &mut module.macros } else { &mut module.definitions };
                names.extend(parts_of(&item).1.map(Ident::to_string));
                module.visit_item(&item);
            }
        }
        modules.insert(path, module);
    }
    modules
}

fn items_of(files: &[String], read: &dyn Fn(&str) -> Option<String>) -> Vec<Item> {
    let source = files.iter().find_map(|file| read(file)).unwrap_or_else(|| panic!("cannot read any of {files:?}"));
    syn::parse_file(&source).unwrap_or_else(|error| panic!("cannot parse {files:?}: {error}")).items
}

/// An item's attributes, and the name that it defines.
fn parts_of(item: &Item) -> (&[Attribute], Option<&Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Mod(item) => (&item.attrs, None),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

fn is_test(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.any(|condition| condition.parse_args::<Ident>().is_ok_and(|name| name == "test"))
}

impl Module {
    fn add_use(&mut self, mut path: Path, tree: &UseTree, is_public: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree, is_public);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree, is_public));
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        self.aliases.extend(alias.or_else(|| path.last().cloned()).map(|alias| (alias, path.clone())));
        if is_public {
            self.re_exports.push(path);
        } else {
            self.mentions.insert(path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Path::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_test(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.mentions.extend(call.path.get_ident().map(|name| vec![format!("{name}!")]));
        self.visit_path(&call.path);
        add_paths(call.tokens.clone(), &mut self.mentions);
    }
}

/// A macro's arguments have no grammar, so anything shaped like a path is taken for one.
fn add_paths(tokens: TokenStream, paths: &mut BTreeSet<Path>) {
    let (mut path, mut signs) = (Path::new(), String::new());
    for token in tokens {
        match token {
            TokenTree::Punct(sign) => {
                signs.push(sign.as_char());
                continue;
            }
            TokenTree::Ident(name) if signs == "::" => path.push(name.to_string()),
            TokenTree::Ident(name) if signs != "." => {
                paths.insert(std::mem::replace(&mut path, vec![name.to_string()]));
            }
            TokenTree::Group(group) => add_paths(group.stream(), paths),
            _ => {}
        }
        signs.clear();
    }
    paths.insert(path);
}

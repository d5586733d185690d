//! Follows each path, through re-exports, to the file that defines its name.

use std::collections::{BTreeMap, BTreeSet};

use crate::parse::{self, Module, Path};

/// One file's use of something that another defines. Each is given as the path of its module.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: Path,
    pub to: Path,
}

pub struct Crate {
    pub(crate) top_level_modules: Vec<String>,
    pub(crate) imports: BTreeSet<Import>,
}

impl Crate {
    /// `root` is the crate's first file, and `read` takes a file's path from the folder of `root`.
    pub fn read(root: &str, read: &dyn Fn(&str) -> Option<String>) -> Self {
        let modules = parse::modules(root, read);
        let top_level_modules = modules.keys().filter(|path| path.len() == 1).flatten().cloned().collect();
        Self { top_level_modules, imports: imports(&modules) }
    }
}

fn imports(modules: &BTreeMap<Path, Module>) -> BTreeSet<Import> {
    let mut resolver = Resolver { modules, under_way: Vec::new() };
    let mut imports = BTreeSet::new();
    for (at, module) in modules {
        let mut file_of = |path: &Path| match resolver.path(at, path, Namespace::Items)? {
            Found::ItemIn(owner) => Some(modules[&owner].file.clone()),
            Found::Module(_) => None,
        };
        let mut files: Vec<Path> = module.mentions.iter().chain(&module.globs).filter_map(&mut file_of).collect();
        // Passing on a child's name is not using it.
        files.extend(module.re_exports.iter().filter_map(file_of).filter(|file| !file.starts_with(at)));
        files.retain(|file| *file != module.file);
        imports.extend(files.into_iter().map(|to| Import { from: module.file.clone(), to }));
    }
    imports
}

enum Found {
    Module(Path),
    ItemIn(Path),
}

/// Which is meant, where a module and a function have one name.
#[derive(Clone, Copy, PartialEq)]
enum Namespace {
    Modules,
    Items,
}

struct Resolver<'a> {
    modules: &'a BTreeMap<Path, Module>,
    /// Globs may lead in a circle.
    under_way: Vec<(Path, String, Namespace)>,
}

impl Resolver<'_> {
    /// `None` is a name from outside the crate, or a local one.
    fn path(&mut self, from: &Path, path: &[String], last: Namespace) -> Option<Found> {
        let mut at = from.clone();
        for (index, segment) in path.iter().enumerate() {
            match segment.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                name => match self.name(&at, name, if index + 1 == path.len() { last } else { Namespace::Modules }) {
                    Some(Found::Module(module)) => at = module,
                    // The module has it, or the crate would not build, so a macro defines it there.
                    None if index > 0 && !self.modules[&at].aliases.contains_key(name) => {
                        return Some(Found::ItemIn(at));
                    }
                    found => return found,
                },
            }
        }
        Some(Found::Module(at))
    }

    fn name(&mut self, at: &Path, name: &str, namespace: Namespace) -> Option<Found> {
        let question = (at.clone(), name.to_owned(), namespace);
        if self.under_way.contains(&question) {
            return None;
        }
        self.under_way.push(question);
        let child = [&at[..], &[name.to_owned()]].concat();
        let child = self.modules.contains_key(&child).then_some(Found::Module(child));
        let found = match namespace {
            Namespace::Modules => child.or_else(|| self.item(at, name, namespace)),
            Namespace::Items => self.item(at, name, namespace).or(child),
        };
        self.under_way.pop();
        found
    }

    fn item(&mut self, at: &Path, name: &str, namespace: Namespace) -> Option<Found> {
        let module = &self.modules[at];
        if let Some(name) = name.strip_suffix('!') {
            // With `#[macro_use]`, a macro needs no import.
            let mut owners = [(at, module)].into_iter().chain(self.modules);
            return owners.find(|(_, owner)| owner.macros.contains(name)).map(|(path, _)| Found::ItemIn(path.clone()));
        }
        if module.definitions.contains(name) || module.macros.contains(name) {
            return Some(Found::ItemIn(at.clone()));
        }
        if let Some(path) = module.aliases.get(name) {
            return self.path(at, path, namespace);
        }
        module.globs.iter().find_map(|glob| match self.path(at, glob, Namespace::Modules)? {
            Found::Module(source) => self.name(&source, name, namespace),
            Found::ItemIn(_) => None,
        })
    }
}

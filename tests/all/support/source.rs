//! The crate's own source, read for what each module names.

use std::{collections::BTreeMap, fs};

use syn::{Expr, Token, UseTree, punctuated::Punctuated, visit::Visit};

use super::{files_under, project};

/// The parts of a path, such as `ui::focus`.
pub type Name = Vec<String>;

/// What one file names.
#[derive(Default)]
pub struct Module {
    /// Every path in its code and its imports, as written, with braces multiplied out.
    pub paths: Vec<Name>,
    /// Every method that it calls.
    pub methods: Vec<String>,
    /// Each name that it imports, and from where.
    imported: BTreeMap<String, Name>,
}

/// Every module, by its name.
pub struct Crate {
    pub modules: BTreeMap<Name, Module>,
}

impl Crate {
    /// The game's rooms.
    pub fn mosca() -> Self {
        let read = |path: std::path::PathBuf| {
            let name = path.strip_prefix(project("src")).unwrap().with_extension("");
            let name = name.to_str().unwrap().replace('\\', "/").trim_end_matches("/mod").to_owned();
            (name, fs::read_to_string(&path).unwrap())
        };
        let mut files: Vec<_> = files_under("src", ".rs").into_iter().map(read).collect();
        files.retain(|(name, _)| !["lib", "main", "bin", "testing"].contains(&name.split('/').next().unwrap()));
        Self::of(files.iter().map(|(name, code)| (name.as_str(), code.as_str())))
    }

    /// A crate of these modules and their code.
    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let read = |(name, code): (&str, &str)| {
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(code).unwrap());
            (name.split('/').map(str::to_owned).collect(), module)
        };
        Self { modules: files.into_iter().map(read).collect() }
    }

    /// Each module that names something of the crate's, with the module that defines it.
    pub fn imports(&self) -> Vec<(Name, Name)> {
        let mut imports = Vec::new();
        for (from, module) in &self.modules {
            let homes = module.paths.iter().filter_map(|path| self.home_of(from, path));
            imports.extend(homes.filter(|home| home != from).map(|home| (from.clone(), home)));
        }
        imports
    }

    /// The module that defines what `from` calls `path`, through any re-exports, if that is in the crate.
    fn home_of(&self, from: &Name, path: &[String]) -> Option<Name> {
        let mut at = from.clone();
        for (step, part) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(part)].concat();
            match part.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.modules.contains_key(&child) => at = child,
                // A name of its own, or one that a `use` already accounts for.
                _ if step == 0 => return None,
                _ => match self.modules.get(&at)?.imported.get(part) {
                    // One that comes through an alias counts as this module's own.
                    Some(source) => return self.home_of(&at, source).or(Some(at)),
                    None => break,
                },
            }
        }
        Some(at).filter(|at| !at.is_empty())
    }
}

impl Module {
    fn note_use(&mut self, mut path: Name, tree: &UseTree) {
        let (last, known_as) = match tree {
            UseTree::Path(more) => {
                path.push(more.ident.to_string());
                return self.note_use(path, &more.tree);
            }
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.note_use(path.clone(), tree)),
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(name) => (&name.ident, &name.rename),
        };
        path.push(last.to_string());
        self.imported.insert(known_as.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use(Vec::new(), &item.tree);
    }

    /// `pub(super)` names no import.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.methods.push(call.method.to_string());
        syn::visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        for argument in call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated).into_iter().flatten() {
            self.visit_expr(&argument);
        }
    }
}

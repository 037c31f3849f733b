//! Checks that the source has the structure that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use syn::visit::Visit;
use syn::{Item, UseTree};

/// The top-level modules in order. A module may use only the modules listed before it.
const LAYERS: [&str; 19] = [
    "cancel",
    "cores",
    "logging",
    "words",
    "random",
    "signals",
    "maze",
    "solve",
    "picture",
    "format",
    "export",
    "generate",
    "suggest",
    "grading",
    "editor",
    "workbench",
    "ui",
    "cli",
    "internals",
];

/// A module's path from the crate's root, such as `["maze", "grid"]`.
type ModulePath = Vec<String>;

/// The paths that one file mentions.
#[derive(Default)]
struct Mentions {
    paths: Vec<ModulePath>,
}

impl Mentions {
    fn add_tree(&mut self, mut path: ModulePath, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_tree(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_tree(path.clone(), tree));
            }
            UseTree::Name(name) => path.push(name.ident.to_string()),
            UseTree::Rename(rename) => path.push(rename.ident.to_string()),
            UseTree::Glob(_) => {}
        }
        self.paths.push(path);
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// Skips inline modules, because they are tests, which may use anything.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

struct Source {
    is_folder: bool,
    mentions: Mentions,
}

#[derive(Default)]
struct Sources(BTreeMap<ModulePath, Source>);

impl Sources {
    fn read(&mut self, folder: &Path, module: &[String]) {
        for entry in folder.read_dir().expect("src is there").flatten() {
            let path = entry.path();
            let name = path.file_stem().expect("a name").to_string_lossy().into_owned();
            if path.is_file() && name.ends_with("_tests")
                || ["tests", "testing", "snapshots", "main"].contains(&name.as_str())
            {
                continue;
            }
            let is_folder = name == "mod" || name == "lib";
            let inner = if is_folder { module.to_vec() } else { [module, &[name]].concat() };
            if path.is_dir() {
                self.read(&path, &inner);
                continue;
            }
            let text = std::fs::read_to_string(&path).expect("source is text");
            let file = syn::parse_file(&text).expect("it compiles");
            let only_declares =
                file.items.iter().all(|item| matches!(item, Item::Mod(_) | Item::Use(_)));
            assert!(!is_folder || only_declares, "{} defines something", path.display());
            let mut mentions = Mentions::default();
            mentions.visit_file(&file);
            self.0.insert(inner, Source { is_folder, mentions });
        }
    }

    /// Finds the file that defines what `path` names, following any re-exports. Returns `None` for
    /// a path outside the crate.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<ModulePath> {
        let mut module = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if index == 0 => return None,
                _ if !self.0[&module].is_folder => break,
                _ => {
                    let exports = &self.0[&module].mentions.paths;
                    let export = exports.iter().find(|export| export.last() == Some(name))?;
                    return self.resolve(&module, export);
                }
            }
        }
        Some(module)
    }

    fn imports(&self) -> BTreeMap<&ModulePath, BTreeSet<ModulePath>> {
        let files = self.0.iter().filter(|(_, source)| !source.is_folder);
        files
            .map(|(file, source)| {
                let used = source.mentions.paths.iter().filter_map(|path| self.resolve(file, path));
                (file, used.filter(|other| other != file).collect())
            })
            .collect()
    }
}

static SOURCES: LazyLock<Sources> = LazyLock::new(|| {
    let mut sources = Sources::default();
    sources.read(Path::new("src"), &[]);
    sources
});

#[test]
fn no_files_import_each_other_in_a_loop() {
    let mut imports = SOURCES.imports();
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 500, "imports are being found");
    // A file that imports none of the others, or that none of them imports, is in no loop.
    loop {
        let rest = imports.clone();
        imports.retain(|file, used| {
            used.iter().any(|other| rest.contains_key(other))
                && rest.values().any(|used| used.contains(*file))
        });
        if imports.len() == rest.len() {
            break;
        }
    }
    assert_eq!(imports.keys().map(|file| file.join("/")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_module_uses_only_those_before_it() {
    let layer = |file: &[String]| LAYERS.iter().position(|name| *name == file[0]).expect("a layer");
    for (file, used) in SOURCES.imports() {
        for other in used {
            assert!(layer(&other) <= layer(file), "{file:?} uses {other:?}");
        }
    }
}

#[test]
fn only_the_window_knows_egui() {
    for (file, source) in &SOURCES.0 {
        let knows_egui = source.mentions.paths.iter().any(|path| path[0] == "eframe");
        assert!(!knows_egui || file[0] == "ui" || file[0] == "internals", "{file:?}");
    }
}

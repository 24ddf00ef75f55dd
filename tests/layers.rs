//! Imports follow the arrows of `docs/architecture.md`, and never lead back up.

use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

/// A module may name those of earlier rows, and none of its own row but itself. Where one path
/// lies inside another, the longer counts.
const LAYERS: &[&[&str]] = &[
    &["base", "assets", "bytes"],
    &["garden"],
    &["world"],
    &["bots"],
    // What a mode works with, and nothing that holds a menu.
    &[
        "game::modes game::run game::recorder game::records game::viewer game::rules game::rules_mark game::options game::hints game::rankings game::drawings game::header game::pack game::shed game::v1::layout",
    ],
    &["game"],
    &["content", "video", "audio"],
    &["save"],
    &["engine"],
    &["libretro"],
    &["workshop"],
];

/// Names that `game` passes on from a lower layer.
const PASSED_ON: [&str; 5] = ["Rules", "RulesMark", "Drawing", "Drawings", "Rankings"];

/// The row, and the place in it, of the layer that holds `path`.
fn layer(path: &[String]) -> Option<(usize, usize)> {
    if path.len() > 1 && path[0] == "game" && PASSED_ON.contains(&&*path[1]) {
        return layer(&["game".into(), "rules".into()]);
    }
    let groups = LAYERS.iter().enumerate().flat_map(|(row, groups)| {
        let places = groups.iter().enumerate();
        places.flat_map(move |(place, group)| group.split(' ').map(move |it| (it, (row, place))))
    });
    let holds = |module: &str| {
        module
            .split("::")
            .enumerate()
            .all(|(at, it)| path.get(at).is_some_and(|own| own == it))
    };
    let found = groups.filter(|it| holds(it.0)).max_by_key(|it| it.0.len());
    found.map(|it| it.1)
}

/// Collects every path from `crate` or `super` outside tests, made absolute.
struct Paths {
    module: Vec<String>,
    found: Vec<Vec<String>>,
}

impl Paths {
    fn note(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|&it| it == "super").count();
        if path[0] == "crate" {
            self.found.push(path[1..].to_vec());
        } else if ups > 0 {
            self.found
                .push([&self.module[..self.module.len() - ups], &path[ups..]].concat());
        }
    }

    fn note_tree(&mut self, above: &[String], tree: &syn::UseTree) {
        let below = |name: &syn::Ident| [above, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.note_tree(&below(&path.ident), &path.tree),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|it| self.note_tree(above, it))
            }
            syn::UseTree::Name(name) => self.note(&below(&name.ident)),
            syn::UseTree::Rename(name) => self.note(&below(&name.ident)),
            syn::UseTree::Glob(_) => self.note(above),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            self.module.push(module.ident.to_string());
            visit::visit_item_mod(self, module);
            self.module.pop();
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(
            &path
                .segments
                .iter()
                .map(|it| it.ident.to_string())
                .collect::<Vec<_>>(),
        );
        visit::visit_path(self, path);
    }

    // `pub(in crate::game)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The paths in `source` that the module may not name.
fn trespasses(module: &[String], source: &str) -> Vec<String> {
    let own = layer(module).unwrap_or_else(|| panic!("{module:?} is in no layer"));
    let mut paths = Paths {
        module: module.to_vec(),
        found: Vec::new(),
    };
    paths.visit_file(&syn::parse_file(source).unwrap());
    // The crate's root passes on the engine's names.
    let of = |path: &[String]| layer(path).or(layer(&["engine".into()])).unwrap();
    let barred = paths
        .found
        .iter()
        .filter(|path| of(path) != own && of(path).0 >= own.0);
    barred
        .map(|path| format!("{} names {}", module.join("::"), path.join("::")))
        .collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let is_library = |path: &PathBuf| {
        !["tests", "bin", "lib"].contains(&path.file_stem().unwrap().to_str().unwrap())
    };
    let within = |path: PathBuf| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    };
    entries.filter(is_library).flat_map(within).collect()
}

#[test]
fn no_import_leads_up_or_sideways() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (files, mut found) = (sources(&root), Vec::new());
    assert!(files.len() > 150);
    for file in files {
        let inner = file.strip_prefix(&root).unwrap().with_extension("");
        let parts = inner.iter().map(|it| it.to_string_lossy().into_owned());
        let module: Vec<_> = parts.filter(|it| it != "mod").collect();
        found.extend(trespasses(&module, &fs::read_to_string(&file).unwrap()));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_way_of_naming_a_higher_layer_is_noticed() {
    for (module, source) in [
        ("world::clock", "use crate::game::{Rules, options::Pace};"),
        ("world::clock", "use super::super::bots::*;"),
        ("world", "fn f(_: Vec<crate::game::modes::Mode>) {}"),
        ("world", "use crate::Engine as Motor;"),
        ("game::modes::tour", "use crate::game::screens::Screen;"),
        ("game::modes", "use super::State;"),
        ("video::ui", "use crate::content::load;"),
    ] {
        let module: Vec<_> = module.split("::").map(String::from).collect();
        assert!(!trespasses(&module, source).is_empty(), "{source}");
    }
}

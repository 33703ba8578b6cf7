//! Tests, over the sources, that imports point down the table in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// From the crate's root, as `["drivers", "tick"]`.
type ModulePath = Vec<String>;

/// The first column of the table, from the top.
fn layers() -> Vec<String> {
    let manual = fs::read_to_string(format!("{ROOT}/docs/architecture.md")).unwrap();
    let rows = manual.lines().skip_while(|line| !line.starts_with("| in `src`")).skip(2);
    rows.map_while(|row| Some(row.split('`').nth(1)?.trim_end_matches(".rs").to_owned())).collect()
}

/// Each module of the library with its code, less comments and tests, which may reach anywhere.
fn modules(folder: &Path, parent: &[String]) -> Vec<(ModulePath, String)> {
    let mut found = Vec::new();
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let path = parent.iter().cloned().chain((name != "mod").then(|| name.to_owned())).collect::<Vec<_>>();
        if name.ends_with("tests") || ["testing", "layers", "bin", "lib", "main"].contains(&name) {
            continue;
        } else if file.is_dir() {
            found.extend(modules(&file, &path));
        } else if file.extension().is_some_and(|it| it == "rs") {
            let text = fs::read_to_string(&file).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            found.push((path, lines.flat_map(|line| [line.split("// ").next().unwrap(), " "]).collect()));
        }
    }
    found
}

/// The paths at the start of `code`, as `a::b` and `a::c` of `a::{b, c}`. It is left at what follows them.
fn tree(code: &mut &str) -> Vec<ModulePath> {
    *code = code.trim_start();
    if code.starts_with('{') {
        let mut paths = Vec::new();
        while let Some(rest) = code.strip_prefix(['{', ',']) {
            *code = rest;
            paths.extend(tree(code));
            *code = code.trim_start_matches(|sign| sign != ',' && sign != '}');
        }
        *code = code.strip_prefix('}').unwrap_or(code);
        return paths;
    }
    let rest = code.trim_start_matches(|sign: char| sign.is_alphanumeric() || sign == '_');
    let name = vec![code[..code.len() - rest.len()].to_owned()];
    *code = rest.strip_prefix("::").unwrap_or(rest);
    if rest.starts_with("::") {
        tree(code).into_iter().map(|path| [name.clone(), path].concat()).collect()
    } else {
        vec![name]
    }
}

/// All that `code` names by `crate::` or `super::`, from the crate's root.
fn named_in(module: &[String], code: &str) -> Vec<ModulePath> {
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let is_import = |&(at, _): &(usize, &str)| !code[..at].ends_with("::") && !code[..at].ends_with("(in ");
    let paths = starts.filter(is_import).flat_map(|(at, _)| tree(&mut &code[at..]));
    let from_root = |path: ModulePath| match path.iter().take_while(|name| *name == "super").count() {
        0 => path[1..].to_vec(),
        ups => [&module[..module.len().saturating_sub(ups)], &path[ups..]].concat(),
    };
    paths.map(from_root).collect()
}

/// Who imports what, each as a layer and one of its main modules. That is empty for the layer's own file.
fn imports() -> BTreeSet<([String; 2], [String; 2])> {
    let modules = modules(&Path::new(ROOT).join("src"), &[]);
    let mut reexports = Vec::new();
    for (layer, code) in modules.iter().filter(|(path, _)| path.len() == 1) {
        let paths = code.split("use ").skip(1).flat_map(|mut rest| tree(&mut rest));
        reexports.extend(paths.map(|path| [layer[0].clone(), path[path.len() - 1].clone(), path[0].clone()]));
    }
    let main_module = |path: &[String]| {
        let name = path.get(1).cloned().unwrap_or_default();
        let source = reexports.iter().find(|[layer, item, _]| *layer == path[0] && *item == name);
        [path[0].clone(), source.map_or(name, |[.., module]| module.clone())]
    };
    let mut imports = BTreeSet::new();
    for (module, code) in &modules {
        imports.extend(named_in(module, code).iter().map(|path| (main_module(module), main_module(path))));
    }
    imports.retain(|(from, to)| from != to);
    imports
}

#[test]
fn paths_are_found_however_they_are_written() {
    let module = ["games", "snake", "rules"].map(str::to_owned);
    let code = "use crate::{a::{self, B as C}, d}; use super::super::tetris::X; f(super::lawn::g(1));";
    let paths = Vec::from_iter(named_in(&module, code).iter().map(|path| path.join("::")));
    assert_eq!(paths, ["a::self", "a::B", "d", "games::tetris::X", "games::snake::lawn::g"]);
}

#[test]
fn imports_point_down_the_table() {
    let (layers, imports) = (layers(), imports());
    let row =
        |layer| layers.iter().position(|it| it == layer).unwrap_or_else(|| panic!("{layer} has no row"));
    for (from, to) in &imports {
        assert!(row(&from[0]) <= row(&to[0]), "{from:?} imports {to:?}");
    }
    for layer in &layers {
        assert!(
            imports.iter().any(|(from, to)| from[0] == *layer || to[0] == *layer),
            "there is no layer {layer}"
        );
    }
}

#[test]
fn a_game_imports_no_other_game_and_no_list_of_games() {
    for ([layer, module], to) in imports() {
        let is_game =
            layer == "games" && Path::new(ROOT).join(format!("src/games/{module}/about.rs")).exists();
        assert!(!is_game || to[0] != "games", "{module} imports {to:?}");
    }
}

#[test]
fn the_main_modules_of_a_layer_form_no_cycle() {
    let mut left = Vec::from_iter(imports().into_iter().filter(|(from, to)| from[0] == to[0]));
    left.retain(|(from, to)| !from[1].is_empty() && !to[1].is_empty());
    // An import is in no cycle if nothing leads on from it, or nothing leads to it.
    while let Some(loose) = left.iter().position(|(from, to)| {
        !left.iter().any(|(next, _)| next == to) || !left.iter().any(|(_, before)| before == from)
    }) {
        left.swap_remove(loose);
    }
    assert!(left.is_empty(), "{left:?}");
}

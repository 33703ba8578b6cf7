//! Keeps chosen functions in the main module. The splitter has no option for that, but it leaves there
//! whatever is exported, so they are exported while it runs.

use std::collections::{BTreeMap, BTreeSet};

use eyre::Result;
use wasm_encoder::{ExportKind, ExportSection, Module, RawSection};
use wasmparser::{KnownCustom, Name, Parser, Payload};

const PIN: &str = "pinned function ";

/// The module with the functions that have these symbols pinned.
pub fn add(module: &[u8], symbols: &BTreeSet<String>) -> Result<Vec<u8>> {
    let mut functions = function_symbols(module)?;
    functions.retain(|_, symbol| symbols.contains(symbol));
    with_pins(module, &Vec::from_iter(functions.into_keys()))
}

pub fn remove(module: &[u8]) -> Result<Vec<u8>> {
    with_pins(module, &[])
}

/// Each function's symbol, by its index.
pub fn function_symbols(module: &[u8]) -> Result<BTreeMap<u32, String>> {
    let mut found = BTreeMap::new();
    for payload in Parser::new(0).parse_all(module) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Name(names) = section.as_known() else { continue };
        for subsection in names {
            let Name::Function(functions) = subsection? else { continue };
            for function in functions {
                let function = function?;
                found.insert(function.index, function.name.to_owned());
            }
        }
    }
    Ok(found)
}

/// The module with these functions pinned and no others, and all else as it was.
fn with_pins(module: &[u8], functions: &[u32]) -> Result<Vec<u8>> {
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut section = ExportSection::new();
            for export in exports {
                let export = export?;
                if !export.name.starts_with(PIN) {
                    section.export(export.name, export.kind.into(), export.index);
                }
            }
            for &index in functions {
                section.export(&format!("{PIN}{index}"), ExportKind::Func, index);
            }
            output.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            output.section(&RawSection { id, data: &module[range.start as usize..range.end as usize] });
        }
    }
    Ok(output.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn module(more: &str) -> Vec<u8> {
        wat::parse_str(format!(r#"(module (func $main (export "main")) (func $common) (func $rare) {more})"#))
            .unwrap()
    }

    #[test]
    fn a_pin_is_an_export_and_leaves_no_trace() {
        let pinned = add(&module(""), &["common".to_owned()].into()).unwrap();
        assert_eq!(pinned, module(r#"(export "pinned function 1" (func $common))"#));
        assert_eq!(remove(&pinned).unwrap(), module(""));
    }
}

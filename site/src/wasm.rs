//! What it takes to weigh the splitter's chunks, and to prepare them for wasm-merge.

use std::collections::BTreeMap;

use eyre::{Result, bail};
use wasm_encoder::{EntityType, ExportKind, ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// The module without its custom sections.
pub fn strip(module: &[u8]) -> Result<Vec<u8>> {
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        if let Some((id, range)) = payload.as_section()
            && !matches!(payload, Payload::CustomSection(_))
        {
            output.section(&RawSection { id, data: &module[range.start as usize..range.end as usize] });
        }
    }
    Ok(output.finish())
}

/// The bytes of code and data in a module, without the headers that every chunk repeats.
pub fn content_size(module: &[u8]) -> Result<usize> {
    let mut size = 0;
    for payload in Parser::new(0).parse_all(module) {
        size += match payload? {
            Payload::CodeSectionStart { range, .. } => range.end - range.start,
            Payload::DataSection(data) => data.range().end - data.range().start,
            _ => 0,
        };
    }
    Ok(size as usize)
}

/// A module that imports from `source` all that these chunks import, and exports it again.
///
/// Chunks that are merged with it share one import of the memory and one of the table, not one each.
pub fn relay(chunks: &[Vec<u8>], source: &str) -> Result<Vec<u8>> {
    let mut needs = BTreeMap::new();
    for payload in chunks.iter().flat_map(|chunk| Parser::new(0).parse_all(chunk)) {
        if let Payload::ImportSection(imports) = payload? {
            for import in imports.into_imports() {
                let import = import?;
                needs.insert(import.name, EntityType::try_from(import.ty)?);
            }
        }
    }
    let (mut imports, mut exports) = (ImportSection::new(), ExportSection::new());
    let mut kinds = Vec::new();
    for (name, entity) in needs {
        let kind = match entity {
            EntityType::Table(_) => ExportKind::Table,
            EntityType::Memory(_) => ExportKind::Memory,
            EntityType::Global(_) => ExportKind::Global,
            _ => bail!("a chunk imports {name}, which is not a table, a memory or a global"),
        };
        imports.import(source, name, entity);
        exports.export(name, kind, kinds.iter().filter(|&&earlier| earlier == kind).count() as u32);
        kinds.push(kind);
    }
    let mut module = Module::new();
    module.section(&imports).section(&exports);
    Ok(module.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn module(fields: &str) -> Vec<u8> {
        wat::parse_str(format!("(module {fields})")).unwrap()
    }

    #[test]
    fn stripping_drops_the_names_and_nothing_else() {
        let named = module(r#"(memory 1) (func $play (export "play")) (data $words "abc")"#);
        assert_eq!(strip(&named).unwrap(), module(r#"(memory 1) (func (export "play")) (data "abc")"#));
    }

    #[test]
    fn a_chunk_weighs_its_code_and_data_but_not_its_imports() {
        let size = |fields| content_size(&module(fields)).unwrap();
        let plain = size(r#"(func) (data "a")"#);
        assert_eq!(size(r#"(import "main" "memory" (memory 1)) (func) (data "a")"#), plain);
        assert_eq!(size(r#"(func nop nop) (data "abcd")"#), plain + 5);
    }

    #[test]
    fn a_relay_passes_on_each_import_once() {
        let chunks = [
            module(r#"(import "x" "memory" (memory 1)) (import "x" "stack" (global i32))"#),
            module(r#"(import "x" "memory" (memory 1)) (import "x" "base" (global i32))"#),
        ];
        let expected = r#"
            (import "main" "base" (global i32)) (import "main" "memory" (memory 1))
            (import "main" "stack" (global i32))
            (export "base" (global 0)) (export "memory" (memory 0)) (export "stack" (global 1))"#;
        assert_eq!(relay(&chunks, "main").unwrap(), module(expected));
    }

    #[test]
    fn a_relay_refuses_a_function() {
        let error = relay(&[module(r#"(import "x" "play" (func))"#)], "main").unwrap_err();
        assert!(error.to_string().contains("imports play"));
    }
}

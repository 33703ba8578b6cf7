//! Reading wasm modules, and small edits to their imports and exports.

use std::collections::BTreeMap;

use eyre::{Result, bail};
use wasm_encoder::{EntityType, ExportKind, ExportSection, ImportSection, Module, RawSection};
use wasmparser::{ExternalKind, KnownCustom, Name, Parser, Payload};

/// Renames imports and exports. Drops custom sections, and exported functions that `is_used` does not know.
pub fn rename(
    module: &[u8],
    names: &BTreeMap<String, String>,
    is_used: impl Fn(&str) -> bool,
) -> Result<Vec<u8>> {
    let new_name = |name: &str| names.get(name).map_or(name, String::as_str).to_owned();
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                let mut section = ImportSection::new();
                for import in imports.into_imports() {
                    let import = import?;
                    section.import(import.module, &new_name(import.name), EntityType::try_from(import.ty)?);
                }
                output.section(&section);
            }
            Payload::ExportSection(exports) => {
                let mut section = ExportSection::new();
                for export in exports {
                    let export = export?;
                    if export.kind != ExternalKind::Func || is_used(export.name) {
                        section.export(&new_name(export.name), export.kind.into(), export.index);
                    }
                }
                output.section(&section);
            }
            Payload::CustomSection(_) => {}
            other => {
                if let Some((id, data)) = raw_section(module, &other) {
                    output.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok(output.finish())
}

/// The module with these functions exported too, and all else as it was.
pub fn export(module: &[u8], functions: &[u32]) -> Result<Vec<u8>> {
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut section = ExportSection::new();
            for export in exports {
                let export = export?;
                section.export(export.name, export.kind.into(), export.index);
            }
            for &index in functions {
                section.export(&format!("kept function {index}"), ExportKind::Func, index);
            }
            output.section(&section);
        } else if let Some((id, data)) = raw_section(module, &payload) {
            output.section(&RawSection { id, data });
        }
    }
    Ok(output.finish())
}

pub fn raw_section<'a>(module: &'a [u8], payload: &Payload) -> Option<(u8, &'a [u8])> {
    payload.as_section().map(|(id, range)| (id, &module[range.start as usize..range.end as usize]))
}

/// Each function's symbol, by its index.
pub fn function_names(module: &[u8]) -> Result<BTreeMap<u32, String>> {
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

/// The module without its custom sections.
pub fn strip(module: &[u8]) -> Result<Vec<u8>> {
    rename(module, &BTreeMap::new(), |_| true)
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

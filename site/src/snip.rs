//! Empties functions that the linker has to keep but the app has no use for. It runs before the splitter,
//! which then drops all that only they refer to.

use std::ops::Range;

use eyre::Result;
use wasm_encoder::{CustomSection, Encode, Module, RawSection};
use wasmparser::{Parser, Payload, RelocSectionReader, TypeRef};

use crate::wasm;

/// Fragments of symbol names. Each of these functions returns an `i32`, for which 0 will do.
const UNUSED: [&str; 5] = [
    // Streams for Leptos's server functions, which wasm-bindgen exports whether or not they are used.
    "intounderlyingbytesource_pull",
    "intounderlyingsink_abort",
    "intounderlyingsink_close",
    "intounderlyingsink_write",
    "intounderlyingsource_pull",
];

/// No locals, `i32.const 0`, `return`.
const RETURN_ZERO: [u8; 4] = [0x00, 0x41, 0x00, 0x0f];
const NOP: u8 = 0x01;

pub fn unused_functions(module: &[u8]) -> Result<Vec<u8>> {
    let bodies = unused_bodies(module)?;
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        let Some((id, data)) = wasm::raw_section(module, &payload) else { continue };
        let mut data = data.to_vec();
        match payload {
            // Bodies keep their length, so that every other relocation stays where it is.
            Payload::CodeSectionStart { .. } => {
                for body in &bodies {
                    data[body.start..body.end - 1].fill(NOP);
                    data[body.start..][..RETURN_ZERO.len()].copy_from_slice(&RETURN_ZERO);
                }
            }
            Payload::CustomSection(section) if section.name() == "reloc.CODE" => {
                let kept =
                    relocations_outside(&bodies, RelocSectionReader::new(section.data_reader())?, module)?;
                output.section(&CustomSection { name: section.name().into(), data: kept.into() });
                continue;
            }
            _ => {}
        }
        output.section(&RawSection { id, data: &data });
    }
    Ok(output.finish())
}

/// Where the unused functions' bodies are within the code section.
fn unused_bodies(module: &[u8]) -> Result<Vec<Range<usize>>> {
    let (mut imported, mut code_start) = (0, 0);
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionStart { range, .. } => code_start = range.start,
            Payload::CodeSectionEntry(body) => {
                bodies.push(
                    (body.range().start - code_start) as usize..(body.range().end - code_start) as usize,
                );
            }
            _ => {}
        }
    }
    let unused = wasm::function_names(module)?.into_iter().filter(|(_, name)| is_unused(name));
    Ok(unused.filter_map(|(index, _)| bodies.get((index as usize).checked_sub(imported)?).cloned()).collect())
}

fn is_unused(symbol: &str) -> bool {
    // wasm-bindgen reads a function's type from its `__wbindgen_describe_` twin.
    !symbol.starts_with("__wbindgen") && UNUSED.iter().any(|fragment| symbol.contains(fragment))
}

fn relocations_outside(
    bodies: &[Range<usize>],
    section: RelocSectionReader,
    module: &[u8],
) -> Result<Vec<u8>> {
    let entries = section.entries().into_iter_with_offsets().collect::<Result<Vec<_>, _>>()?;
    let ends = entries.iter().skip(1).map(|(start, _)| *start).chain([section.entries().range().end]);
    let kept: Vec<&[u8]> = (entries.iter().zip(ends))
        .filter(|((_, entry), _)| !bodies.iter().any(|body| body.contains(&(entry.offset as usize))))
        .map(|((start, _), end)| &module[*start as usize..end as usize])
        .collect();
    let mut data = Vec::new();
    section.section_index().encode(&mut data);
    kept.len().encode(&mut data);
    data.extend(kept.concat());
    Ok(data)
}

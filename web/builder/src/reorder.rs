//! Putting a WebAssembly module's functions in the order of their names, and dropping the names.
//!
//! Copies of one generic function are much alike, but gzip only finds repeats that lie close
//! together. In this order the module compresses to a twentieth less.

use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

type Result<T> = std::result::Result<T, Error>;

pub(crate) fn by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    Order::by_name(wasm)?.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Order {
    /// Imported functions have the lowest indices, and keep them.
    imported: u32,
    /// The old index of each of the module's own functions, in the new order.
    old_indices: Vec<u32>,
    new_indices: HashMap<u32, u32>,
}

impl Order {
    fn by_name(wasm: &[u8]) -> Result<Self> {
        let (mut imported, mut own, mut names) = (0, 0, HashMap::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(functions) => own = functions.count(),
                Payload::CustomSection(section) => read_names(&section, &mut names)?,
                _ => {}
            }
        }
        let mut old_indices = Vec::from_iter(imported..imported + own);
        old_indices.sort_by_key(|index| names.get(index));
        let new_indices = old_indices.iter().copied().zip(imported..).collect();
        Ok(Self { imported, old_indices, new_indices })
    }

    /// Reorders a list that has an item for each of the module's own functions.
    fn arrange<T: Clone>(
        &self,
        items: impl IntoIterator<Item = wasmparser::Result<T>>,
    ) -> Result<Vec<T>> {
        let items = items.into_iter().collect::<wasmparser::Result<Vec<T>>>()?;
        let item = |index: &u32| items[(index - self.imported) as usize].clone();
        Ok(self.old_indices.iter().map(item).collect())
    }
}

fn read_names<'a>(
    section: &CustomSectionReader<'a>,
    names: &mut HashMap<u32, &'a str>,
) -> Result<()> {
    let KnownCustom::Name(lists) = section.as_known() else { return Ok(()) };
    for list in lists {
        let Name::Function(functions) = list? else { continue };
        for function in functions {
            let function = function?;
            names.insert(function.index, function.name);
        }
    }
    Ok(())
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32> {
        Ok(self.new_indices.get(&index).copied().unwrap_or(index))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        types: FunctionSectionReader,
    ) -> Result<()> {
        for type_index in self.arrange(types)? {
            functions.function(type_index);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        bodies: CodeSectionReader,
    ) -> Result<()> {
        self.arrange(bodies)?.into_iter().try_for_each(|body| self.parse_function_body(code, body))
    }

    /// These hold only names and notes on the build, which a browser does not need.
    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<()> {
        Ok(())
    }
}

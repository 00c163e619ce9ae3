//! Gathering the calls and their types into one TypeScript module.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
pub(crate) struct Module {
    /// Each type's declaration, by name.
    types: BTreeMap<String, String>,
    calls: Vec<String>,
}

/// Points are within what a JavaScript number holds, and JSON has no other.
fn config() -> Config {
    Config::new().with_large_int("number")
}

impl Module {
    /// The name of a type, which is declared with all that it uses.
    pub(crate) fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::visit_generics(self);
        T::name(&config())
    }

    pub(crate) fn calls(&mut self, module: &str, calls: &[String]) {
        let name = text::capitalized(module.to_lowercase());
        self.calls.push(format!("export type {name}Calls = {{\n{}}};\n", calls.concat()));
    }

    pub(crate) fn text(self) -> String {
        self.types.into_values().chain(self.calls).collect()
    }
}

impl TypeVisitor for Module {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type with a declaration of its own has a path.
        if T::output_path().is_some() && !self.types.contains_key(&T::ident(&config())) {
            let declared =
                format!("{}export {}\n\n", T::docs().unwrap_or_default(), T::decl(&config()));
            self.types.insert(T::ident(&config()), declared);
            T::visit_dependencies(self);
        }
    }
}

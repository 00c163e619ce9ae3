//! Imports run one way between the top-level modules of each front end.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(files) => files.map(|file| source(&file.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The words that follow `crate::`, alone or in braces.
fn imports(source: &str) -> BTreeSet<String> {
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let is_in_name = |letter: &char| letter.is_alphanumeric() || *letter == '_';
    paths.map(|path| path.trim().chars().take_while(is_in_name).collect()).collect()
}

#[test]
fn no_front_end_has_an_import_circle() {
    for front_end in ["src", "../tui/src"] {
        let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(front_end)).unwrap();
        let mut left: BTreeMap<String, _> = files
            .map(|file| file.unwrap().path())
            .map(|path| {
                (path.file_stem().unwrap().to_str().unwrap().into(), imports(&source(&path)))
            })
            .collect();
        assert!(left.values().any(|imports| imports.iter().any(|name| left.contains_key(name))));
        // Modules that import none of those left are taken away, until only circles remain.
        while let Some(leaf) = left
            .keys()
            .find(|&name| left[name].iter().all(|other| other == name || !left.contains_key(other)))
        {
            left.remove(&leaf.clone());
        }
        assert!(left.is_empty(), "{left:#?}");
    }
}

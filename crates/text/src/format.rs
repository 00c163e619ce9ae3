/// Checks the `format` and `version` that head every stored file.
pub fn check_format(format: &str, version: u32, expected: &str, newest: u32) -> Result<(), String> {
    if format != expected {
        return Err(format!("its format is `{}`, not `{expected}`", crate::excerpt(format)));
    }
    if !(1..=newest).contains(&version) {
        return Err(format!("its format version is {version}; this release reads 1 to {newest}"));
    }
    Ok(())
}

//! What programs written against commit 07a5622 rely on, where `cargo-semver-checks` cannot see it:
//! the facade's names, which come from other crates, and the bytes of serialized values.

mod names;
#[cfg(feature = "serde")]
mod serialized;

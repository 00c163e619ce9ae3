//! The page is compiled in, so a new build of it must rebuild the server.

fn main() {
    println!("cargo::rerun-if-changed=../dist");
}

//! `cargo web` builds the page into `web/dist` and starts the server, with any flags that follow.
//! `cargo web build` only builds the page.

use std::error::Error;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest Node.js that Vite runs on.
const LEAST_NODE: [u32; 2] = [20, 19];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const USAGE: &str = "`cargo web` builds the page and serves it, `cargo web --lan` lets phones in too, and \
                     `cargo web build` only builds it";

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    let built = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["build"] => build(),
        [.., "--help" | "-h"] => serve(&arguments),
        [word, ..] if !word.starts_with('-') => Err(USAGE.into()),
        _ => build().and_then(|()| serve(&arguments)),
    };
    built
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// In the folder that the user is in, since a flag may name a file.
fn serve(flags: &[String]) -> Result<()> {
    let status = cargo()
        .args(["run", "--locked", "--package", "pushluck-server", "--"])
        .args(flags)
        .status()?;
    if status.success() { Ok(()) } else { Err("the server has stopped".into()) }
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn web() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

fn build() -> Result<()> {
    // Where rustup cannot add the target, this names another compiler that has it.
    let rustc = env::var_os("PUSHLUCK_WASM_RUSTC").unwrap_or("rustc".into());
    let missing = Vec::from_iter([missing_target(&rustc), missing_node()].into_iter().flatten());
    if !missing.is_empty() {
        return Err(format!("the page needs more than Rust:\n{}", missing.join("\n")).into());
    }
    if !packages_are_current() {
        npm(&["ci", "--no-audit", "--no-fund"])?;
    }
    build_module(&rustc, "engine", "web", &["--cfg=pushluck_loads_tables"])?;
    build_module(&rustc, "extras", "web-extras", &[])?;
    fs::write(web().join("src/generated/types.ts"), engine::declarations())?;
    npm(&["run", "--silent", "bundle"])
}

fn printed(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().into())
}

fn missing_target(rustc: &OsString) -> Option<String> {
    let libraries =
        printed(Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]));
    let is_installed = libraries.is_some_and(|folder| Path::new(&folder).is_dir());
    (!is_installed).then(|| {
        format!("- Rust's WebAssembly target. Install it with `rustup target add {TARGET}`.")
    })
}

fn missing_node() -> Option<String> {
    let version = printed(Command::new("node").arg("--version")).unwrap_or_default();
    let numbers = version.trim_start_matches('v').split('.').map_while(|it| it.parse::<u32>().ok());
    let has_npm = printed(Command::new(NPM).arg("--version")).is_some();
    let [major, minor] = LEAST_NODE;
    (numbers.lt(LEAST_NODE) || !has_npm).then(|| {
        format!("- Node.js {major}.{minor} or later, with npm. Install it from https://nodejs.org.")
    })
}

/// Compiles the engine's crate with one feature, and writes it to `web/src/generated` with its glue.
fn build_module(rustc: &OsString, name: &str, profile: &str, flags: &[&str]) -> Result<()> {
    let (built, generated) = (web().join("../target/wasm"), web().join("src/generated"));
    let mut cargo = cargo();
    cargo.args(["build", "--locked", "--package", "pushluck-web-engine", "--features", name]);
    cargo.args(["--profile", profile, "--target", TARGET, "--target-dir"]).arg(&built);
    let flags = [&["-Ctarget-feature=+simd128"], flags].concat().join("\x1f");
    run(cargo.env("RUSTC", rustc).env("CARGO_ENCODED_RUSTFLAGS", flags))?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(built.join(TARGET).join(profile).join("engine.wasm"))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(&generated)?;
    // Functions in order of name gzip better. wasm-opt's own optimising makes the download larger.
    let module = format!("src/generated/{name}_bg.wasm");
    npm(&[
        "exec",
        "--no",
        "--",
        "wasm-opt",
        "--reorder-functions-by-name",
        "--strip-debug",
        &module,
        "-o",
        &module,
    ])
}

fn packages_are_current() -> bool {
    let modified = |file| web().join(file).metadata().and_then(|file| file.modified()).ok();
    modified("node_modules/.package-lock.json") >= modified("package-lock.json")
}

fn npm(arguments: &[&str]) -> Result<()> {
    run(Command::new(NPM).args(arguments))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.current_dir(web()).status()?;
    if status.success() {
        Ok(())
    } else {
        Err(format!("{} failed", command.get_program().display()).into())
    }
}

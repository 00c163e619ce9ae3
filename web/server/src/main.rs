//! Serves the page, and hosts its shared tables. `docs/server.md` is its manual.

// Each module imports only those above it in this list.
mod database;
mod limits;
mod origin;
mod page;

mod table;

mod tables;

mod socket;

mod http;

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Parser;
use qrcode::{QrCode, render::unicode::Dense1x2};
use tokio::net::TcpListener;

use crate::database::Database;
use crate::origin::PublicUrl;
use crate::socket::Server;

/// Serves the page of pushluck, and hosts its shared tables.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// Let other devices on the local network in, and print the address with its QR code
    #[arg(long)]
    lan: bool,
    /// The port to listen on
    #[arg(long, default_value_t = 4173)]
    port: u16,
    /// The SQLite file that keeps the tables [default: tables.sqlite in the data folder]
    #[arg(long, value_name = "FILE")]
    database: Option<PathBuf>,
    /// Run behind a proxy that players reach at this whole address
    #[arg(long, value_name = "URL")]
    proxy: Option<PublicUrl>,
}

fn main() -> ExitCode {
    let args = Args::parse();
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).init();
    let Err(error) = serve(args) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

#[tokio::main]
async fn serve(args: Args) -> Result<()> {
    // A system's default is often 256 or 1,024, and each connection is an open file.
    rlimit::increase_nofile_limit(limits::MOST_FILES)?;
    let ip = if args.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = TcpListener::bind((ip, args.port)).await;
    let listener = listener.with_context(|| {
        format!("cannot listen on port {}; choose another with --port", args.port)
    })?;
    let file = match args.database {
        Some(file) => file,
        None => store::Store::find()?.folder().join("tables.sqlite"),
    };
    let database =
        Database::open(&file).with_context(|| format!("cannot open {}", file.display()))?;

    let port = listener.local_addr()?.port();
    let address = match &args.proxy {
        Some(url) => Some(url.to_string()),
        None if args.lan => Some(format!("http://{}:{port}/", own_address()?)),
        None => None,
    };
    let here = format!("pushluck is at http://localhost:{port}/");
    match &address {
        Some(address) if args.proxy.is_some() => {
            println!("pushluck listens on port {port}, for the proxy at {address}")
        }
        Some(address) => {
            println!("{here}\nPhones on this network open {address}\n{}", qr_code(address)?)
        }
        None => println!("{here}\nOnly this computer can open it. To let phones in, add --lan."),
    }
    println!("Shared tables are kept in {}. Ctrl-C stops the server.", file.display());
    if !page::is_built() {
        tracing::warn!("this build has no page: run `cargo web build`, and build the server again");
    }

    let server = Arc::new(Server::new(database.clone(), args.proxy, address));
    tokio::spawn(database.drop_idle_tables());
    http::serve(listener, server).await
}

fn own_address() -> Result<IpAddr> {
    local_ip_address::local_ip().context("this computer has no address on a local network")
}

/// Black on white, whatever the terminal's own colours.
fn qr_code(address: &str) -> Result<String> {
    let code = QrCode::new(address)?.render::<Dense1x2>().build();
    Ok(Vec::from_iter(code.lines().map(|line| format!("\x1b[30;107m{line}\x1b[0m"))).join("\n"))
}

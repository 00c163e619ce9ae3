//! The page's files, which a release build has inside it.

use std::collections::HashMap;
use std::io::Read;
use std::sync::LazyLock;

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, read::GzEncoder};

#[derive(rust_embed::Embed)]
#[folder = "../dist"]
#[allow_missing = true]
struct Built;

const INDEX: &str = "index.html";
/// Tells the page that it has a server.
const MARK: &str = r#"<meta name="pushluck-server"></head>"#;

struct File {
    kind: String,
    plain: Bytes,
    gzipped: Bytes,
}

/// Compressed once, since doing it for each request would take the time that moves need.
static FILES: LazyLock<HashMap<String, File>> = LazyLock::new(|| {
    Built::iter().filter_map(|name| Some((name.to_string(), read(&name)?))).collect()
});

fn read(name: &str) -> Option<File> {
    let (file, mut gzipped) = (Built::get(name)?, Vec::new());
    let plain = match name {
        INDEX => Bytes::from(String::from_utf8_lossy(&file.data).replacen("</head>", MARK, 1)),
        _ => Bytes::from_owner(file.data),
    };
    GzEncoder::new(&plain[..], Compression::default()).read_to_end(&mut gzipped).ok()?;
    Some(File { kind: file.metadata.mimetype().into(), plain, gzipped: gzipped.into() })
}

pub(crate) fn is_built() -> bool {
    Built::get(INDEX).is_some()
}

pub(crate) async fn file(uri: Uri, asked: HeaderMap) -> Response {
    let name =
        Some(uri.path().trim_start_matches('/')).filter(|it| !it.is_empty()).unwrap_or(INDEX);
    let Some(file) = tokio::task::block_in_place(|| FILES.get(name)) else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    // An asset has its hash in its name.
    let cache =
        if name.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, file.kind.as_str()),
        (header::CACHE_CONTROL, cache),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    match asked.get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok()) {
        Some(codings) if codings.contains("gzip") => {
            (headers, [(header::CONTENT_ENCODING, "gzip")], file.gzipped.clone()).into_response()
        }
        _ => (headers, file.plain.clone()).into_response(),
    }
}

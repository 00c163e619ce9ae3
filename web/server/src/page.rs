//! The page's files, which a release build has inside it.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "../dist"]
#[allow_missing = true]
struct Files;

const INDEX: &str = "index.html";
/// Tells the page that it has a server.
const MARK: &str = r#"<meta name="pushluck-server"></head>"#;

pub(crate) fn is_built() -> bool {
    Files::get(INDEX).is_some()
}

pub(crate) async fn file(uri: Uri) -> Response {
    let name =
        Some(uri.path().trim_start_matches('/')).filter(|it| !it.is_empty()).unwrap_or(INDEX);
    let Some(file) = Files::get(name) else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    // An asset has its hash in its name.
    let cache =
        if name.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, file.metadata.mimetype()),
        (header::CACHE_CONTROL, cache),
        (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    match name {
        INDEX => (headers, String::from_utf8_lossy(&file.data).replacen("</head>", MARK, 1))
            .into_response(),
        _ => (headers, file.data).into_response(),
    }
}

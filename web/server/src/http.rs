//! Taking connections, and routing their requests.

use std::net::IpAddr;
use std::sync::{Arc, Once};
use std::time::Duration;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tower_http::add_extension::AddExtension;

use crate::limits::{Client, MOST_MESSAGE_BYTES};
use crate::socket::Server;
use crate::{origin, page};

/// How long a request's headers may take, and then all of a connection that is no WebSocket.
const TIMEOUTS: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(600)];

/// `axum::serve` has no timeout, and so would let idle connections pile up.
pub(crate) async fn serve(mut listener: TcpListener, server: Arc<Server>) -> ! {
    let routes = Router::new()
        .fallback(get(page::file))
        .route("/tables/{digit}", get(upgrade))
        .with_state(server.clone());
    let limited = server.clone();
    tokio::spawn(async move { limited.limits.forget().await });
    loop {
        let (stream, peer) = axum::serve::Listener::accept(&mut listener).await;
        let client = server.proxy.is_none().then(|| Client::from(peer.ip()));
        let Some(permit) = server.limits.downloads.admit(client) else { continue };
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(AddExtension::new(routes.clone(), peer.ip()));
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(TIMEOUTS[0]).max_buf_size(32 << 10);
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            _ = tokio::time::timeout(TIMEOUTS[1], connection).await;
            drop(permit);
        });
    }
}

async fn upgrade(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<IpAddr>,
    Path(digit): Path<char>,
    headers: HeaderMap,
    socket: WebSocketUpgrade,
) -> Response {
    let Some(digit) = digit.to_digit(16) else { return StatusCode::NOT_FOUND.into_response() };
    if !origin::is_own_page(&headers, server.proxy.as_ref()) {
        static WARNING: Once = Once::new();
        let origin = headers.get(header::ORIGIN);
        WARNING.call_once(|| {
            tracing::warn!(
                ?origin,
                "another site's page was refused; if it is yours, name it with --proxy"
            )
        });
        return (StatusCode::FORBIDDEN, "Only this server's own page may connect.").into_response();
    }
    let client = server.proxy.as_ref().and_then(|_| forwarded_for(&headers)).unwrap_or(peer).into();
    let limits = &server.limits;
    let admitted = limits.sockets.admit(Some(client)).filter(|_| limits.entering.allows(client));
    let is_admitted = admitted.is_some();
    let Some(permit) = admitted.or_else(|| limits.refusals.admit(Some(client))) else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    // The default buffers take 256 KiB a connection.
    let socket = socket.read_buffer_size(1 << 10).write_buffer_size(0);
    let socket = socket.max_message_size(MOST_MESSAGE_BYTES).max_frame_size(MOST_MESSAGE_BYTES);
    socket.on_upgrade(async move |socket| {
        server.attend(socket, client, digit as u8, is_admitted).await;
        drop(permit);
    })
}

/// Only the last address is our proxy's word. The client may have written any before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}

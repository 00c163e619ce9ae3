//! Telling our own page from another site's. A browser lets any page open a WebSocket to any server.

use std::{fmt, net::IpAddr, str::FromStr};

use axum::http::{HeaderMap, Uri, header};

/// The address at which players reach the proxy in front of this server.
#[derive(Clone)]
pub(crate) struct PublicUrl {
    origin: String,
    path: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fault = "give the whole address, as in https://dice.example.org";
        let url: Uri = text.parse().map_err(|_| fault)?;
        let (scheme, usual) = match url.scheme_str() {
            Some("https") => ("https", 443),
            Some("http") => ("http", 80),
            _ => return Err(fault),
        };
        let port = url.port_u16().filter(|&port| port != usual).map(|port| format!(":{port}"));
        let host = url.host().ok_or(fault)?.to_lowercase();
        let path = url.path().trim_end_matches('/').into();
        Ok(Self { origin: format!("{scheme}://{host}{}", port.unwrap_or_default()), path })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.path)
    }
}

pub(crate) fn is_own_page(headers: &HeaderMap, proxy: Option<&PublicUrl>) -> bool {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let (origin, host) = (text(header::ORIGIN), text(header::HOST));
    match proxy {
        Some(url) => origin == url.origin,
        None => origin.strip_prefix("http://") == Some(host) && origin.parse().is_ok_and(is_local),
    }
}

/// Another site could point a name of its own at this computer, but none of these, which no
/// public name server gives out.
fn is_local(origin: Uri) -> bool {
    let host = origin.host().unwrap_or_default();
    !host.contains('.')
        || [".local", ".lan", ".internal", ".home.arpa"].iter().any(|it| host.ends_with(it))
        || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
}

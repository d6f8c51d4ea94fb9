//! `cyclovet-cli serve`: the window's interface in a browser.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{Method, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use cyclovet_app::{App, CsvStyle, Download, Error, Result};

use super::{RUNTIME, assets, blocking, refusal};

/// A piece of an upload, with room to spare.
const BODY_BYTES: usize = 8 << 20;

struct Door {
    token: String,
    port: u16,
}

pub(crate) fn serve(app: Arc<App>, port: u16, out: &mut dyn Write) -> Result<()> {
    let wanted = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let refused = |error: std::io::Error| Error::CannotListen {
        address: wanted.to_string(),
        detail: error.to_string(),
    };
    let listener = RUNTIME
        .block_on(tokio::net::TcpListener::bind(wanted))
        .map_err(refused)?;
    let door = Door {
        token: format!("{:032x}", rand::random::<u128>()),
        port: listener.local_addr().map_err(refused)?.port(),
    };
    writeln!(
        out,
        "http://{}:{}/?token={}",
        wanted.ip(),
        door.port,
        door.token
    )?;
    out.flush()?;
    let routes = Router::new()
        .route("/api", post(request))
        .route("/api/file", post(download))
        .route("/", get(async || assets::file(&assets::HOST, "index.html")))
        .fallback(get(async |uri: Uri| {
            assets::file(&assets::HOST, uri.path().trim_start_matches('/'))
        }))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::new(door), guard))
        .with_state(app);
    RUNTIME
        .block_on(async {
            axum::serve(
                listener.tap_io(|stream| drop(stream.set_nodelay(true))),
                routes,
            )
            .await
        })
        .map_err(refused)
}

impl Door {
    /// Holds only half of the token, which is no use for a call: a browser sends cookies by itself,
    /// and also to other ports of this PC.
    fn cookie(&self) -> String {
        format!(
            "cyclovet-{}={}",
            self.port,
            &self.token[..self.token.len() / 2]
        )
    }

    /// Every request needs the token. Only the page's own files may bring the cookie instead.
    fn admits(&self, request: &Request) -> bool {
        let header = |name: &str| {
            request
                .headers()
                .get(name)
                .map(|value| value.to_str().unwrap_or_default())
        };
        let is_ours = |host: &str| {
            ["127.0.0.1", "localhost"]
                .iter()
                .any(|name| host == format!("{name}:{}", self.port))
        };
        let is_our_origin = |origin: &str| origin.strip_prefix("http://").is_some_and(is_ours);
        let has_token = request
            .uri()
            .query()
            .unwrap_or("")
            .split('&')
            .any(|pair| same(pair, &format!("token={}", self.token)));
        let has_cookie = header("cookie")
            .unwrap_or("")
            .split("; ")
            .any(|pair| same(pair, &self.cookie()));
        let is_own_file =
            request.method() == Method::GET && request.uri().path().starts_with("/assets/");
        header("host").is_some_and(is_ours)
            && header("origin").is_none_or(is_our_origin)
            && (has_token || (is_own_file && has_cookie))
    }
}

async fn guard(State(door): State<Arc<Door>>, request: Request, next: Next) -> Response {
    if !door.admits(&request) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let cookie = format!("{}; Path=/assets; HttpOnly; SameSite=Strict", door.cookie());
    ([(header::SET_COOKIE, cookie)], next.run(request).await).into_response()
}

/// Takes as long for a near miss as for a far one.
fn same(given: &str, secret: &str) -> bool {
    given.len() == secret.len()
        && given
            .bytes()
            .zip(secret.bytes())
            .fold(0, |difference, (a, b)| difference | (a ^ b))
            == 0
}

async fn request(State(app): State<Arc<App>>, body: Bytes) -> Response {
    match blocking(&app, move |app| app.handle(serde_json::from_slice(&body)?)).await {
        Ok(reply) => Json(reply).into_response(),
        Err(error) => refusal(&error, app.failure(&error)),
    }
}

async fn download(State(app): State<Arc<App>>, body: Bytes) -> Response {
    let write = move |app: &Arc<App>| {
        let (download, instructor, mut bytes): (Download, _, _) = (
            serde_json::from_slice(&body)?,
            app.instructor()?,
            Vec::new(),
        );
        instructor.write(&download, CsvStyle::FILE, &mut bytes)?;
        Ok((instructor.file_name(&download)?, bytes))
    };
    match blocking(&app, write).await {
        Ok((name, bytes)) => {
            let encoded: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
            (
                [(
                    header::CONTENT_DISPOSITION,
                    format!("attachment; filename*=UTF-8''{encoded}"),
                )],
                bytes,
            )
                .into_response()
        }
        Err(error) => refusal(&error, app.failure(&error)),
    }
}

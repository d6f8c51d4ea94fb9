//! Two servers that share no route: the host's screens on loopback, and the phones' page on the local network.

mod assets;
mod host;
mod limits;
mod phone_routes;
mod phones;

use std::sync::{Arc, LazyLock};

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use cyclovet_app::{App, Error};
pub(crate) use host::serve;
pub(crate) use phones::PhoneServer;
use tokio::runtime::{Builder, Runtime};

/// Requests mostly wait for one lock, so more threads would only cost memory.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_multi_thread()
        .worker_threads(2)
        .max_blocking_threads(16)
        .enable_all()
        .build()
        .expect("threads to serve on")
});

async fn blocking<T: Send + 'static>(
    app: &Arc<App>,
    work: impl FnOnce(&Arc<App>) -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let app = app.clone();
    tokio::task::spawn_blocking(move || work(&app))
        .await
        .unwrap_or_else(|crash| {
            Err(Error::BadRequest {
                detail: crash.to_string(),
            })
        })
}

fn refusal(error: &Error, body: impl serde::Serialize) -> Response {
    let status = match error {
        Error::Locked | Error::UnknownPhone | Error::WrongCode => StatusCode::FORBIDDEN,
        Error::SlowDown { .. } | Error::PinDelay { .. } => StatusCode::TOO_MANY_REQUESTS,
        Error::BadRequest { .. } => StatusCode::BAD_REQUEST,
        _ => StatusCode::CONFLICT,
    };
    (status, Json(body)).into_response()
}

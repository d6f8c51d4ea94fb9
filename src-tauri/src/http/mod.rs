//! Two servers that share no route: the PC's screens on loopback, and the phones' page on the local
//! network.

mod adapters;
mod assets;
mod host;
mod limits;
mod phone_routes;
mod phones;

use std::sync::{Arc, LazyLock};

pub(crate) use assets::picture_headers;
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use cyclovet_app::{App, Error, Fault};
pub(crate) use host::serve;
pub(crate) use phones::PhoneServer;
use tokio::runtime::{Builder, Runtime};

/// Phones wait without a thread. Threads are made only as screens and pictures need them.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_multi_thread()
        .worker_threads(2)
        .max_blocking_threads(64)
        .enable_all()
        .build()
        .expect("threads to serve on")
});

async fn blocking<T: Send + 'static>(
    app: &Arc<App>,
    work: impl FnOnce(&App) -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let app = app.clone();
    let outcome = tokio::task::spawn_blocking(move || work(&app)).await;
    outcome.map_err(Error::bug)?
}

fn refusal(error: &Error, body: impl serde::Serialize) -> Response {
    let status = match error.fault() {
        Fault::Locked | Fault::UnknownPhone | Fault::WrongCode => StatusCode::FORBIDDEN,
        Fault::SlowDown { .. } | Fault::PinDelay { .. } => StatusCode::TOO_MANY_REQUESTS,
        Fault::BadRequest { .. } => StatusCode::BAD_REQUEST,
        Fault::Bug { .. } => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::CONFLICT,
    };
    (status, Json(body)).into_response()
}

#[cfg(test)]
mod tests {
    use cyclovet_app::{Config, Language, OnDamage};

    use super::*;

    #[test]
    fn a_panic_is_a_fault_of_the_program_and_is_logged_without_its_text() {
        let folder = tempfile::tempdir().unwrap();
        let config = Config {
            data_dir: folder.path().to_owned(),
            language: Some(Language::En),
            phones: None,
            on_damage: OnDamage::Refuse,
        };
        let app = Arc::new(App::open(config).unwrap());
        let outcome = RUNTIME.block_on(blocking::<()>(&app, |_| panic!("about Anna")));
        let error = outcome.unwrap_err();

        let response = refusal(&error, app.report("class_page", &error));
        assert_eq!(response.status(), StatusCode::INTERNAL_SERVER_ERROR);
        let log = std::fs::read_to_string(folder.path().join("diagnostics.log")).unwrap();
        assert!(log.contains("class_page bug"), "{log}");
        assert!(!log.contains("Anna"), "{log}");
    }
}

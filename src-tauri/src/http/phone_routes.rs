//! The phones' page and their one call. A phone waits for news by a call that is answered when there is some.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Query, Request, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use cyclovet_app::{App, Error, PlayerRequest};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::watch;
use tokio::time::timeout;

use super::limits::{self, Rate};
use super::{assets, blocking, refusal};

/// Short, so that the game soon notices a phone that has gone.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

struct Shared {
    app: Arc<App>,
    revision: watch::Receiver<u32>,
    addresses: Rate<IpAddr>,
    phones: Rate<String>,
}

#[derive(Deserialize)]
struct Wait {
    /// The revision that the phone already shows.
    after: Option<u32>,
}

pub(super) fn routes(app: Arc<App>, revision: watch::Receiver<u32>) -> Router {
    let page = async |uri: Uri| {
        let path = uri.path().trim_start_matches('/');
        // Any code gets the page, which tells nothing; the code is checked by the call.
        assets::file(
            &assets::PHONE,
            if path.bytes().all(|byte| byte.is_ascii_digit()) {
                "phone.html"
            } else {
                path
            },
        )
    };
    let shared = Shared {
        app,
        revision,
        addresses: Rate::for_each_address(),
        phones: Rate::for_each_phone(),
    };
    Router::new()
        .route("/play", post(play))
        .fallback(get(page))
        .with_state(Arc::new(shared))
}

async fn play(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<IpAddr>,
    Query(wait): Query<Wait>,
    request: Request,
) -> Response {
    let Ok(Ok(body)) = timeout(
        limits::PATIENCE,
        axum::body::to_bytes(request.into_body(), limits::BODY_BYTES),
    )
    .await
    else {
        return StatusCode::PAYLOAD_TOO_LARGE.into_response();
    };
    match answer(&shared, peer, wait.after, &body).await {
        Ok(reply) => reply,
        // Only the kind of error: a phone words it itself, and details may name files or people.
        Err(error) => refusal(&error, json!({ "id": shared.app.failure(&error).id })),
    }
}

async fn answer(
    shared: &Shared,
    peer: IpAddr,
    after: Option<u32>,
    body: &[u8],
) -> Result<Response, Error> {
    let too_fast = Error::SlowDown { seconds: 1 };
    let request: PlayerRequest = if shared.addresses.allows(peer) {
        serde_json::from_slice(body)?
    } else {
        return Err(too_fast);
    };
    if request
        .token()
        .is_some_and(|token| !shared.phones.allows(token.to_owned()))
    {
        return Err(too_fast);
    }
    let mut revisions = shared.revision.clone();
    if let Some(shown) = after {
        let _ = timeout(
            LONGEST_WAIT,
            revisions.wait_for(|&revision| revision != shown),
        )
        .await;
    }
    // Read first: a change during the call then costs the phone one more call, and is never missed.
    let revision = *revisions.borrow();
    let reply = blocking(&shared.app, move |app| app.player(peer, request)).await?;
    Ok(
        Json(json!({ "revision": revision, "reply": (after != Some(revision)).then_some(reply) }))
            .into_response(),
    )
}

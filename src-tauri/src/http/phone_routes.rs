//! The phones' page, their one call and their pictures. A phone waits for news by a call that is
//! answered when there is some.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Query, Request, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use cyclovet_app::{App, Error, Fault, PhoneRequest, PhoneToken, PictureId, Result};
use serde::Deserialize;
use serde_json::json;
use tokio::time::timeout;

use super::limits::{self, Rate};
use super::{assets, blocking, refusal};

/// Short, so that the game soon notices a phone that has gone.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

struct Shared {
    app: Arc<App>,
    addresses: Rate<IpAddr>,
    phones: Rate<PhoneToken>,
}

#[derive(Deserialize)]
struct Wait {
    /// The revision that the phone already shows.
    after: Option<u64>,
}

#[derive(Deserialize)]
struct Caller {
    token: PhoneToken,
}

pub(super) fn routes(app: Arc<App>) -> Router {
    let shared = Shared {
        app,
        addresses: Rate::for_each_address(),
        phones: Rate::for_each_phone(),
    };
    Router::new()
        .route("/play", post(play))
        .route("/pictures/{id}", get(picture))
        .fallback(get(page))
        .with_state(Arc::new(shared))
}

/// Any code gets the page, which tells nothing; the code is checked by the call.
async fn page(uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    let is_code = path.bytes().all(|byte| byte.is_ascii_digit());
    assets::file(&assets::PHONE, if is_code { "phone.html" } else { path })
}

async fn play(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<IpAddr>,
    Query(wait): Query<Wait>,
    request: Request,
) -> Response {
    let body = axum::body::to_bytes(request.into_body(), limits::BODY_BYTES);
    let Ok(Ok(body)) = timeout(limits::PATIENCE, body).await else {
        return StatusCode::PAYLOAD_TOO_LARGE.into_response();
    };
    shared.respond(shared.call(peer, wait.after, &body).await)
}

async fn picture(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<IpAddr>,
    Path(id): Path<PictureId>,
    Query(caller): Query<Caller>,
) -> Response {
    shared.respond(shared.picture(peer, caller.token, id).await)
}

fn pace(is_allowed: bool) -> Result<()> {
    if !is_allowed {
        return Err(Fault::SlowDown { seconds: 1 }.into());
    }
    Ok(())
}

impl Shared {
    async fn call(&self, peer: IpAddr, after: Option<u64>, body: &[u8]) -> Result<Response> {
        pace(self.addresses.allows(peer))?;
        let request: PhoneRequest = serde_json::from_slice(body).map_err(Error::bad_request)?;
        let phones = self.app.phones();
        if let Some(token) = request.token() {
            pace(self.phones.allows(token.clone()))?;
            if let Some(seen) = after {
                let _ = timeout(LONGEST_WAIT, phones.news(token, seen)).await;
            }
        }
        let mut update = phones.call(peer, request).await?;
        if after == Some(update.revision) {
            update.reply = None;
        }
        Ok(Json(update).into_response())
    }

    async fn picture(&self, peer: IpAddr, token: PhoneToken, id: PictureId) -> Result<Response> {
        pace(self.addresses.allows(peer) && self.phones.allows(token.clone()))?;
        let picture = blocking(&self.app, move |app| app.phones().picture(&token, &id));
        Ok(assets::picture(picture.await?))
    }

    /// Of an error, only its kind: a phone words it itself, and details may name files or people.
    fn respond(&self, outcome: Result<Response>) -> Response {
        outcome.unwrap_or_else(|error| {
            let failure = self.app.report("phone", &error);
            let id = if error.fault().is_trouble() {
                "not-saved"
            } else {
                &failure.id
            };
            refusal(&error, json!({ "id": id }))
        })
    }
}

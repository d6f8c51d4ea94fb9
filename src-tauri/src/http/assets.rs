use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

pub(super) static HOST: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/ui/dist/host");
pub(super) static PHONE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/ui/dist/phone");

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) fn file(folder: &'static Dir<'static>, path: &str) -> Response {
    let Some(file) = folder.get_file(path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = mime_guess::from_path(path)
        .first_raw()
        .unwrap_or("application/octet-stream");
    // Everything but the page has its content's hash in its name.
    let caching = if path.ends_with(".html") {
        "no-store"
    } else {
        "private, max-age=86400"
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, caching),
    ];
    (headers, file.contents()).into_response()
}

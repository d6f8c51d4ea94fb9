//! The pages' own files, and the pictures on cards.

use axum::http::{HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cyclovet_app::PictureFile;
use include_dir::{Dir, include_dir};

pub(super) static HOST: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/ui/dist/host");
pub(super) static PHONE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/ui/dist/phone");

const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
                           font-src 'self'; img-src 'self' data:; connect-src 'self'; \
                           base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// A centre's SVG runs no script and fetches nothing, even if it is opened as a page.
const PICTURE_POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
/// For what has its content's hash in its name.
const KEEP: &str = "private, max-age=86400, immutable";

pub(super) fn file(folder: &'static Dir<'static>, path: &str) -> Response {
    let Some(file) = folder.get_file(path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = mime_guess::from_path(path).first_raw();
    let caching = if path.ends_with(".html") {
        "no-store"
    } else {
        KEEP
    };
    let headers = [
        (
            header::CONTENT_TYPE,
            kind.unwrap_or("application/octet-stream"),
        ),
        (header::CONTENT_SECURITY_POLICY, PAGE_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, caching),
    ];
    (headers, file.contents()).into_response()
}

pub(crate) fn picture_headers(picture: &PictureFile) -> [(HeaderName, &'static str); 4] {
    [
        (header::CONTENT_TYPE, picture.media_type),
        (header::CONTENT_SECURITY_POLICY, PICTURE_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, KEEP),
    ]
}

pub(super) fn picture(picture: PictureFile) -> Response {
    (picture_headers(&picture), picture.bytes).into_response()
}

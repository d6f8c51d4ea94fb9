//! The page comes with what its home screen shows, so that it need not ask before its first frame.

use std::borrow::Cow;

use cyclovet_app::Request;
use tauri::http::{HeaderValue, Response, header};
use tauri::{AppHandle, Manager};

use super::Shell;

/// Where it cannot be had at once, the page asks as usual, and so shows any failure.
pub(super) fn add_home(handle: &AppHandle, label: &str, response: &mut Response<Cow<[u8]>>) {
    let is_page = response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind == "text/html");
    if !is_page {
        return;
    }
    let Some(app) = handle.state::<Shell>().app_if_open() else {
        return;
    };
    let Ok(home) = app.handle(&label.into(), Request::home {}) else {
        return;
    };
    let page = with_home(&String::from_utf8_lossy(response.body()), home.get());
    *response.body_mut() = page.into_bytes().into();
    // It holds learners' names.
    let no_store = HeaderValue::from_static("no-store");
    response
        .headers_mut()
        .insert(header::CACHE_CONTROL, no_store);
}

fn with_home(page: &str, home: &str) -> String {
    // Without `<`, no name can end the element.
    let data = home.replace('<', "\\u003c");
    let element = format!(r#"<script type="application/json" id="home">{data}</script>"#);
    page.replacen("</head>", &format!("{element}</head>"), 1)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn a_name_that_looks_like_markup_stays_data() {
        let home = json!({ "riders": ["</script><!--<b>Νίκη"] });
        let page = with_home("<head></head><body></body>", &home.to_string());
        let data = page
            .strip_prefix(r#"<head><script type="application/json" id="home">"#)
            .and_then(|rest| rest.strip_suffix("</script></head><body></body>"))
            .unwrap();
        assert!(!data.contains('<'));
        assert_eq!(serde_json::from_str::<Value>(data).unwrap(), home);
    }
}

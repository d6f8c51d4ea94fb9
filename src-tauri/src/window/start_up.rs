//! What must hold before a window can open. The program has no console, so a fault needs a box.

use std::path::{Path, PathBuf};

use cyclovet_app::{Message, Words};
use serde_json::json;

/// The first with `color-mix()`, the newest feature that the screens use.
const OLDEST_WEBVIEW2: u32 = 111;

/// Why this PC's WebView2 cannot show the screens. `version` is none if there is no WebView2.
pub(super) fn webview2_fault(version: Option<&str>, words: Words) -> Option<String> {
    let Some(version) = version else {
        return Some(words.get(Message::Webview2Missing));
    };
    let major: u32 = version.split('.').next()?.parse().ok()?;
    let fields = json!({ "version": version, "oldest": OLDEST_WEBVIEW2.to_string() });
    (major < OLDEST_WEBVIEW2).then(|| words.with(Message::Webview2TooOld, &fields))
}

/// Where the web view keeps its cache. A portable copy that cannot write beside itself still gets a
/// window, which then says what is wrong with its data folder.
pub(super) fn web_view_folder(portable: Option<&Path>, identifier: &str) -> PathBuf {
    let beside = portable.map(|folder| folder.join("webview"));
    match beside.filter(|folder| can_write_in(folder)) {
        Some(folder) => folder,
        None => dirs::data_local_dir().unwrap_or_default().join(identifier),
    }
}

fn can_write_in(folder: &Path) -> bool {
    std::fs::create_dir_all(folder).is_ok() && tempfile::tempfile_in(folder).is_ok()
}

pub(super) fn tell_of_failure(text: &str, words: Words) {
    eprintln!("{}: {text}", words.get(Message::AppTitle));
    #[cfg(windows)]
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(words.get(Message::AppTitle))
        .set_description(text)
        .show();
}

#[cfg(test)]
mod tests {
    use cyclovet_app::Language;

    use super::*;

    fn fault(version: Option<&str>) -> Option<String> {
        webview2_fault(version, Words(Language::En))
    }

    #[test]
    fn an_old_webview2_is_named_with_its_version() {
        let text = fault(Some("109.0.1518.140")).unwrap();
        assert!(
            text.contains("109.0.1518.140") && text.contains("111"),
            "{text}"
        );
        assert!(fault(None).unwrap().contains("WebView2"));
    }

    #[test]
    fn a_new_webview2_passes_and_so_does_an_unknown_spelling() {
        for version in ["111.0.1661.41", "140.0.3485.54 beta", "unknown"] {
            assert_eq!(fault(Some(version)), None, "{version}");
        }
    }

    #[test]
    fn a_portable_copy_keeps_the_cache_beside_itself_only_if_it_can() {
        let stick = tempfile::tempdir().unwrap();
        let data = stick.path().join("data");
        assert_eq!(
            web_view_folder(Some(&data), "org.app"),
            data.join("webview")
        );

        let blocked = stick.path().join("a file");
        std::fs::write(&blocked, "").unwrap();
        assert!(web_view_folder(Some(&blocked), "org.app").ends_with("org.app"));
    }
}

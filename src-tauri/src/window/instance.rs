//! Each data folder has one window.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Manager, Wry};

use super::MAIN;

/// The plugin names its lock after the app's identifier, and on Windows takes no other name.
pub(super) fn identifier(of_app: &str, data_dir: &Path) -> String {
    // Only a folder that exists has one name, however it is spelled or linked to.
    let _ = std::fs::create_dir_all(data_dir);
    let folder = data_dir
        .canonicalize()
        .or_else(|_| std::path::absolute(data_dir));
    let mut hash = DefaultHasher::new();
    folder.unwrap_or_default().hash(&mut hash);
    format!("{of_app}.d{:x}", hash.finish())
}

/// A second start brings the first window forward.
pub(super) fn plugin() -> TauriPlugin<Wry> {
    tauri_plugin_single_instance::init(|app: &AppHandle, _, _| {
        if let Some(window) = app.get_webview_window(MAIN) {
            let _ = window.unminimize().and_then(|()| window.set_focus());
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_folder_has_one_lock_however_it_is_spelled() {
        let root = tempfile::tempdir().unwrap();
        let named = |path: &str| identifier("org.app", &root.path().join(path));
        let before_it_exists = named("data");
        assert_ne!(before_it_exists, named("other"));
        assert_eq!(before_it_exists, named("other/../data/"));
    }
}

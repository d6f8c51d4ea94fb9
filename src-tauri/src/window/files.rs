//! The commands that ask where on the disk something goes.

use std::path::PathBuf;

use cyclovet_app::{Download, Error, Failure, Instructor, write_atomically};
use tauri::WebviewWindow;
use tauri_plugin_dialog::DialogExt;

use super::{region, viewer_of, with_app};

#[derive(serde::Serialize)]
pub(super) struct Saved {
    file: String,
    warnings: Vec<String>,
}

/// Returns nothing if the user cancelled.
#[tauri::command]
pub(super) async fn save(
    window: WebviewWindow,
    download: Download,
) -> Result<Option<Saved>, Failure> {
    with_app(window, "download", move |app, window| {
        let viewer = viewer_of(window);
        let instructor = app.instructor(&viewer)?;
        let Some(path) = ask_where_to_save(window, instructor, &download)? else {
            return Ok(None);
        };
        instructor.check_target(&download, &path)?;
        let warnings = write_atomically(&path, |out| {
            instructor.write(&download, region::csv_style(), out)
        })?;
        let file = path.display().to_string();
        Ok(Some(Saved { file, warnings }))
    })
    .await
}

fn ask_where_to_save(
    window: &WebviewWindow,
    instructor: Instructor<'_>,
    download: &Download,
) -> Result<Option<PathBuf>, Error> {
    let name = instructor.file_name(download)?;
    let extension = name.rsplit('.').next().unwrap_or_default();
    let mut dialog = window
        .dialog()
        .file()
        .set_parent(window)
        .set_file_name(&name)
        .add_filter(extension.to_uppercase(), &[extension]);
    if let Some(folder) = dirs::document_dir().or_else(dirs::home_dir) {
        dialog = dialog.set_directory(folder);
    }
    let chosen = dialog.blocking_save_file();
    Ok(chosen.and_then(|path| path.into_path().ok()))
}

#[tauri::command]
pub(super) async fn pick_backup_folder(window: WebviewWindow) -> Result<(), Failure> {
    with_app(window, "backup", |app, window| {
        let viewer = viewer_of(window);
        let instructor = app.instructor(&viewer)?;
        let chosen = window
            .dialog()
            .file()
            .set_parent(window)
            .blocking_pick_folder();
        if let Some(folder) = chosen.and_then(|path| path.into_path().ok()) {
            instructor.set_second_folder(&folder)?;
        }
        Ok(())
    })
    .await
}

//! The desktop window. Its commands do their work off the main thread, so that nothing freezes it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use cyclovet_app::{App, CsvStyle, Download, Error, Failure, OnDamage, Request, write_atomically};
use parking_lot::Mutex;
use serde_json::Value;
use tauri::{Manager, WebviewWindow, WebviewWindowBuilder};
use tauri_plugin_dialog::DialogExt;

use crate::options::{Options, portable_folder};

/// The Cyclist's Return: a quiz board game for trainee cycling instructors.
#[derive(Debug, Parser)]
#[command(name = "cyclovet", version)]
struct Arguments {
    #[command(flatten)]
    options: Options,
    /// Switches phones on for new games, and fixes where they connect
    #[arg(long, value_name = "ADDRESS:PORT")]
    phones: Option<SocketAddr>,
}

struct Shell {
    arguments: Arguments,
    app: Mutex<Option<Arc<App>>>,
}

impl Shell {
    /// If the data cannot be opened, each request tries again and the window shows why it failed.
    fn app(&self) -> Result<Arc<App>, Failure> {
        let Arguments { options, phones } = &self.arguments;
        match &mut *self.app.lock() {
            Some(app) => Ok(app.clone()),
            unopened => {
                let failure = |error: Error| error.worded(options.words());
                let app = options
                    .open(*phones, OnDamage::SetAside)
                    .map_err(failure)
                    .inspect_err(|failure| eprintln!("{}", failure.text))?;
                Ok(unopened.insert(app).clone())
            }
        }
    }
}

async fn with_app<T: Send + 'static>(
    window: WebviewWindow,
    work: impl FnOnce(&Arc<App>, &WebviewWindow) -> Result<T, Error> + Send + 'static,
) -> Result<T, Failure> {
    let done = tauri::async_runtime::spawn_blocking(move || {
        let app = window.state::<Shell>().app()?;
        work(&app, &window).map_err(|error| app.failure(&error))
    });
    done.await.unwrap_or_else(|crash| {
        Err(Failure {
            id: "crash".into(),
            text: crash.to_string(),
        })
    })
}

#[tauri::command]
async fn request(window: WebviewWindow, request: Value) -> Result<Value, Failure> {
    with_app(window, move |app, window| {
        let request: Request = serde_json::from_value(request)?;
        let changes_language = matches!(request, Request::set_language { .. });
        let reply = app.handle(request);
        if changes_language {
            let _ = window.set_title(&app.words().get("app-title"));
        }
        reply
    })
    .await
}

/// Returns where the file went, or nothing if the user cancelled.
#[tauri::command]
async fn save(window: WebviewWindow, download: Download) -> Result<Option<String>, Failure> {
    with_app(window, move |app, window| {
        let instructor = app.instructor()?;
        let name = instructor.file_name(&download)?;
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
        let Some(path) = dialog
            .blocking_save_file()
            .and_then(|path| path.into_path().ok())
        else {
            return Ok(None);
        };
        app.refuse_own_file(&path)?;
        write_atomically(&path, |out| {
            instructor.write(&download, CsvStyle::FILE, out)
        })?;
        Ok(Some(path.display().to_string()))
    })
    .await
}

#[tauri::command]
async fn pick_backup_folder(window: WebviewWindow) -> Result<(), Failure> {
    with_app(window, |app, window| {
        let instructor = app.instructor()?;
        let folder = window
            .dialog()
            .file()
            .set_parent(window)
            .blocking_pick_folder()
            .and_then(|path| path.into_path().ok());
        folder.map_or(Ok(()), |folder| instructor.set_second_folder(&folder))
    })
    .await
}

#[tauri::command]
fn toggle_fullscreen(window: WebviewWindow) -> tauri::Result<()> {
    window.set_fullscreen(!window.is_fullscreen()?)
}

/// A second start brings the first window forward. On Linux, each data folder has a window of its own.
fn single_instance(options: &Options) -> tauri::plugin::TauriPlugin<tauri::Wry> {
    let mut folder = DefaultHasher::new();
    std::path::absolute(options.data_dir())
        .unwrap_or_default()
        .hash(&mut folder);
    let raise = |app: &tauri::AppHandle, _, _| {
        if let Some(window) = app.get_webview_window("main") {
            let _ = window.unminimize().and_then(|()| window.set_focus());
        }
    };
    tauri_plugin_single_instance::Builder::new()
        .dbus_id(format!("org.cyclistsreturn.d{:x}", folder.finish()))
        .callback(raise)
        .build()
}

fn open_window(app: &mut tauri::App) -> Result<(), Box<dyn std::error::Error>> {
    // The data opens while the web view starts.
    let handle = app.handle().clone();
    std::thread::spawn(move || handle.state::<Shell>().app().map(drop));
    let title = app
        .state::<Shell>()
        .arguments
        .options
        .words()
        .get("app-title");
    let is_own_page = |url: &tauri::Url| {
        url.scheme() == "tauri"
            || url.host_str() == Some("tauri.localhost")
            || url.as_str() == "about:blank"
    };
    let mut window = WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])?
        .title(title)
        .on_navigation(is_own_page);
    if let Some(folder) = portable_folder() {
        window = window.data_directory(folder.join("webview"));
    }
    window.build()?;
    Ok(())
}

pub fn run() -> ExitCode {
    crate::web_view::economise();
    let arguments = Arguments::parse();
    let result = tauri::Builder::default()
        .plugin(single_instance(&arguments.options))
        .plugin(tauri_plugin_dialog::init())
        .manage(Shell {
            arguments,
            app: Mutex::default(),
        })
        .invoke_handler(tauri::generate_handler![
            request,
            save,
            pick_backup_folder,
            toggle_fullscreen
        ])
        .setup(open_window)
        .run(tauri::generate_context!());
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

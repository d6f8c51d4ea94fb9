//! The desktop window. Its commands do their work off the main thread, so that nothing freezes it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use cyclovet_app::{
    App, CsvStyle, Download, Error, Failure, Instructor, Message, Request, ViewerId,
    write_atomically,
};
use parking_lot::Mutex;
use serde_json::Value;
use tauri::http::{self, StatusCode};
use tauri::{
    AppHandle, Manager, RunEvent, WebviewUrl, WebviewWindow, WebviewWindowBuilder, WindowEvent,
};
use tauri_plugin_dialog::DialogExt;

use crate::http::picture_headers;
use crate::options::{Options, portable_folder};
use crate::presenter::{self, PRESENTER};

const MAIN: &str = "main";

#[derive(Debug, Parser)]
#[command(name = "cyclovet", version)]
struct Arguments {
    #[command(flatten)]
    options: Options,
    #[arg(long, value_name = "ADDRESS:PORT")]
    phones: Option<SocketAddr>,
}

struct Shell {
    arguments: Arguments,
    app: Mutex<Option<Arc<App>>>,
}

impl Shell {
    /// If the data cannot be opened, each request tries again and the window shows why it failed.
    fn app(&self) -> Result<Arc<App>, Error> {
        let mut opened = self.app.lock();
        if let Some(app) = &*opened {
            return Ok(app.clone());
        }
        let Arguments { options, phones } = &self.arguments;
        let app = options.open_for_screens(*phones)?;
        Ok(opened.insert(app).clone())
    }

    fn report(&self, origin: &str, error: &Error) -> Failure {
        if let Some(app) = &*self.app.lock() {
            return app.report(origin, error);
        }
        let failure = error.worded(self.arguments.options.words());
        eprintln!("{}", failure.text);
        failure
    }
}

/// Each window is a viewer of its own.
fn viewer_of(window: &WebviewWindow) -> ViewerId {
    window.label().into()
}

async fn with_app<T: Send + 'static>(
    window: WebviewWindow,
    origin: &str,
    work: impl FnOnce(&App, &WebviewWindow) -> Result<T, Error> + Send + 'static,
) -> Result<T, Failure> {
    let handle = window.app_handle().clone();
    let outcome = tauri::async_runtime::spawn_blocking(move || {
        let app = window.state::<Shell>().app()?;
        work(&app, &window)
    });
    let outcome = outcome.await.unwrap_or_else(|panic| Err(Error::bug(panic)));
    outcome.map_err(|error| handle.state::<Shell>().report(origin, &error))
}

#[tauri::command]
async fn request(window: WebviewWindow, request: Value) -> Result<Value, Failure> {
    let request: Request = serde_json::from_value(request).map_err(|error| {
        window
            .state::<Shell>()
            .report("request", &Error::bad_request(error))
    })?;
    with_app(window, request.name(), move |app, window| {
        let changes_language = matches!(request, Request::set_language { .. });
        let reply = app.handle(&viewer_of(window), request);
        if changes_language {
            let _ = window.set_title(&app.words().get(title_of(window.label())));
        }
        reply
    })
    .await
}

#[derive(serde::Serialize)]
struct Saved {
    file: String,
    warnings: Vec<String>,
}

/// Returns nothing if the user cancelled.
#[tauri::command]
async fn save(window: WebviewWindow, download: Download) -> Result<Option<Saved>, Failure> {
    with_app(window, "download", move |app, window| {
        let viewer = viewer_of(window);
        let instructor = app.instructor(&viewer)?;
        let Some(path) = ask_where_to_save(window, instructor, &download)? else {
            return Ok(None);
        };
        instructor.check_target(&download, &path)?;
        let warnings = write_atomically(&path, |out| {
            instructor.write(&download, CsvStyle::FILE, out)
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
async fn pick_backup_folder(window: WebviewWindow) -> Result<(), Failure> {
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

/// Answers `picture://localhost/<id>`.
fn picture(handle: &AppHandle, id: &str) -> http::Response<Vec<u8>> {
    let app = handle.state::<Shell>().app();
    let mut response = http::Response::default();
    match app.and_then(|app| app.picture(&id.into())) {
        Ok(picture) => {
            for (name, value) in picture_headers(&picture) {
                response
                    .headers_mut()
                    .insert(name, http::HeaderValue::from_static(value));
            }
            *response.body_mut() = picture.bytes;
        }
        Err(_) => *response.status_mut() = StatusCode::NOT_FOUND,
    }
    response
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
    let raise = |app: &AppHandle, _, _| {
        if let Some(window) = app.get_webview_window(MAIN) {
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
    std::thread::spawn(move || {
        let _ = handle.state::<Shell>().app();
    });
    window_builder(app.handle(), MAIN, "index.html")?.build()?;
    Ok(())
}

/// Both windows are set up alike, which WebView2 needs in order to share its data folder.
pub(crate) fn window_builder<'a>(
    handle: &'a AppHandle,
    label: &str,
    page: &str,
) -> tauri::Result<WebviewWindowBuilder<'a, tauri::Wry, AppHandle>> {
    let words = handle.state::<Shell>().arguments.options.words();
    let is_own_page = |url: &tauri::Url| {
        url.scheme() == "tauri"
            || url.host_str() == Some("tauri.localhost")
            || url.as_str() == "about:blank"
    };
    let mut config = handle.config().app.windows[0].clone();
    config.label = label.to_owned();
    config.url = WebviewUrl::App(page.into());
    let mut window = WebviewWindowBuilder::from_config(handle, &config)?
        .title(words.get(title_of(label)))
        .on_navigation(is_own_page);
    if let Some(folder) = portable_folder() {
        window = window.data_directory(folder.join("webview"));
    }
    Ok(window)
}

fn title_of(label: &str) -> Message {
    if label == PRESENTER {
        Message::Presenter
    } else {
        Message::AppTitle
    }
}

fn after_closing(window: &tauri::Window, event: &WindowEvent) {
    if !matches!(event, WindowEvent::Destroyed) {
        return;
    }
    let handle = window.app_handle().clone();
    if window.label() == PRESENTER {
        tauri::async_runtime::spawn_blocking(move || {
            let app = handle.state::<Shell>().app();
            app.and_then(|app| app.stop_presenting(&PRESENTER.into()))
        });
    } else if let Some(presenter) = handle.get_webview_window(PRESENTER) {
        let _ = presenter.close();
    }
}

/// Tauri ends the process without dropping its state.
fn close_on_exit(handle: &AppHandle, event: RunEvent) {
    if let RunEvent::Exit = event
        && let Some(app) = &*handle.state::<Shell>().app.lock()
    {
        app.close();
    }
}

pub fn run() -> ExitCode {
    crate::web_view::economise();
    let arguments = crate::help::parse::<Arguments>("window");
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
            toggle_fullscreen,
            presenter::open_presenter,
            presenter::close_presenter
        ])
        .register_asynchronous_uri_scheme_protocol("picture", |context, request, responder| {
            let handle = context.app_handle().clone();
            tauri::async_runtime::spawn_blocking(move || {
                let id = request.uri().path().trim_start_matches('/');
                responder.respond(picture(&handle, id));
            });
        })
        .on_window_event(after_closing)
        .setup(open_window)
        .build(tauri::generate_context!())
        .map(|app| app.run(close_on_exit));
    if let Err(error) = result {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

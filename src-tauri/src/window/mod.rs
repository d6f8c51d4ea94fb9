//! The desktop window. Its commands do their work off the main thread, so that nothing freezes it.

mod awake;
mod files;
mod first_page;
mod instance;
mod presenter;
mod region;
mod start_up;
mod web_view;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use cyclovet_app::{App, Error, Failure, Message, Request, ViewerId, Words};
use parking_lot::Mutex;
use presenter::PRESENTER;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tauri::http::{self, StatusCode};
use tauri::{
    AppHandle, Manager, RunEvent, WebviewUrl, WebviewWindow, WebviewWindowBuilder, WindowEvent,
};

use crate::http::picture_headers;
use crate::options::{Options, portable_folder};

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
    web_view_folder: PathBuf,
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
        app.keep_awake_by(awake::switch())?;
        Ok(opened.insert(app).clone())
    }

    /// Opening can take long, as after an upgrade. This does not wait for it.
    fn app_if_open(&self) -> Option<Arc<App>> {
        self.app.try_lock()?.clone()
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
async fn request(window: WebviewWindow, request: Value) -> Result<Box<RawValue>, Failure> {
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
            // The web view would keep every picture that it has drawn. Fetching one again costs nothing.
            let no_store = http::HeaderValue::from_static("no-store");
            response
                .headers_mut()
                .insert(http::header::CACHE_CONTROL, no_store);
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

fn open_window(app: &mut tauri::App) -> Result<(), Box<dyn std::error::Error>> {
    // The data opens while the web view starts.
    let handle = app.handle().clone();
    std::thread::spawn(move || {
        let _ = handle.state::<Shell>().app();
    });
    let window = window_builder(app.handle(), MAIN, "index.html")
        .and_then(|new| new.build())
        .and_then(|window| web_view::keep_no_cache(&window));
    // Tauri would panic, which shows nothing on Windows.
    if let Err(error) = window {
        tell_of_no_window(&error, app.state::<Shell>().arguments.options.words());
        std::process::exit(1);
    }
    Ok(())
}

fn tell_of_no_window(error: &tauri::Error, words: Words) {
    let detail = json!({ "detail": error.to_string() });
    start_up::tell_of_failure(&words.with(Message::NoWindow, &detail), words);
}

/// Both windows are set up alike, which WebView2 needs in order to share its data folder.
fn window_builder<'a>(
    handle: &'a AppHandle,
    label: &str,
    page: &str,
) -> tauri::Result<WebviewWindowBuilder<'a, tauri::Wry, AppHandle>> {
    let shell = handle.state::<Shell>();
    let words = shell.arguments.options.words();
    let is_own_page = |url: &tauri::Url| {
        url.scheme() == "tauri"
            || url.host_str() == Some("tauri.localhost")
            || url.as_str() == "about:blank"
    };
    let mut config = handle.config().app.windows[0].clone();
    config.label = label.to_owned();
    config.url = WebviewUrl::App(page.into());
    let (own_handle, own_label) = (handle.clone(), label.to_owned());
    Ok(WebviewWindowBuilder::from_config(handle, &config)?
        .title(words.get(title_of(label)))
        .data_directory(shell.web_view_folder.clone())
        .on_web_resource_request(move |_, response| {
            first_page::add_home(&own_handle, &own_label, response);
        })
        .on_navigation(is_own_page))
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
    web_view::economise();
    let arguments = crate::help::parse::<Arguments>("window");
    let words = arguments.options.words();
    if cfg!(windows) {
        let version = tauri::webview_version().ok();
        if let Some(fault) = start_up::webview2_fault(version.as_deref(), words) {
            start_up::tell_of_failure(&fault, words);
            return ExitCode::FAILURE;
        }
    }
    let mut context = tauri::generate_context!();
    let identifier = &mut context.config_mut().identifier;
    let web_view_folder = start_up::web_view_folder(portable_folder().as_deref(), identifier);
    *identifier = instance::identifier(identifier, &arguments.options.data_dir());

    let result = tauri::Builder::default()
        .plugin(instance::plugin())
        .plugin(tauri_plugin_dialog::init())
        .manage(Shell {
            arguments,
            web_view_folder,
            app: Mutex::default(),
        })
        .invoke_handler(tauri::generate_handler![
            request,
            files::save,
            files::pick_backup_folder,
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
        .build(context)
        .map(|app| app.run(close_on_exit));
    if let Err(error) = result {
        tell_of_no_window(&error, words);
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

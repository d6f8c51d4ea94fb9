//! Builds the screens, so that Cargo alone builds the whole app.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// Cargo reruns this script if the marker is missing.
const BUILT_MARKER: &str = "ui/dist/built";

const SCREEN_INPUTS: [&str; 11] = [
    "ui/src",
    "ui/index.html",
    "ui/phone.html",
    "ui/package-lock.json",
    "ui/vite.config.ts",
    "ui/flat-pictures.ts",
    "ui/icons.ts",
    BUILT_MARKER,
    "crates/app/messages",
    "decks/boards",
    "docs/guide",
];

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program)
        .args(arguments)
        .current_dir("ui")
        .stdout(std::io::stderr())
        .status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "`npm {}` failed; it needs Node.js 20.19 or later",
        arguments.join(" ")
    );
}

fn modified(path: &str) -> Option<SystemTime> {
    Path::new(path).metadata().ok()?.modified().ok()
}

fn build_screens() -> std::io::Result<()> {
    let installed = modified("ui/node_modules/.package-lock.json");
    let locked = modified("ui/package-lock.json");
    if installed < locked {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"]);
    }
    npm(&["run", "build"]);
    // Dated in the past, the marker triggers no rerun by itself.
    let long_ago = UNIX_EPOCH + Duration::from_secs(1 << 30);
    std::fs::File::create(BUILT_MARKER)?.set_modified(long_ago)
}

#[cfg(feature = "desktop")]
fn build_window() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src-tauri/capabilities");
    let manifest = tauri_build::AppManifest::new().commands(&[
        "request",
        "save",
        "pick_backup_folder",
        "toggle_fullscreen",
        "open_presenter",
        "close_presenter",
    ]);
    let attributes = tauri_build::Attributes::new()
        .capabilities_path_pattern("src-tauri/capabilities/*.json")
        .app_manifest(manifest);
    tauri_build::try_build(attributes)?;
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for input in SCREEN_INPUTS {
        println!("cargo::rerun-if-changed={input}");
    }
    build_screens()?;
    #[cfg(feature = "desktop")]
    build_window()?;
    Ok(())
}

//! Builds the screens, so that Cargo alone builds the whole app.

use std::path::Path;
use std::process::Command;

const SCREEN_INPUTS: [&str; 9] = [
    "ui/src",
    "ui/index.html",
    "ui/phone.html",
    "ui/package-lock.json",
    "ui/vite.config.ts",
    "ui/dist/built",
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

fn build_screens() -> std::io::Result<()> {
    let modified = |path: &str| {
        Path::new(path)
            .metadata()
            .and_then(|file| file.modified())
            .ok()
    };
    if modified("ui/node_modules/.package-lock.json") < modified("ui/package-lock.json") {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"]);
    }
    npm(&["run", "build"]);
    // Cargo reruns this script if the marker is missing. Dated in the past, it triggers no rerun by itself.
    std::fs::File::create("ui/dist/built")?
        .set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for input in SCREEN_INPUTS {
        println!("cargo::rerun-if-changed={input}");
    }
    build_screens()?;
    #[cfg(feature = "desktop")]
    {
        println!("cargo::rerun-if-changed=src-tauri/capabilities");
        let manifest = tauri_build::AppManifest::new().commands(&[
            "request",
            "save",
            "pick_backup_folder",
            "toggle_fullscreen",
        ]);
        tauri_build::try_build(
            tauri_build::Attributes::new()
                .capabilities_path_pattern("src-tauri/capabilities/*.json")
                .app_manifest(manifest),
        )?;
    }
    Ok(())
}

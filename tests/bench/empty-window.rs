//! The benchmarks' baseline: a Tauri window of the same size with nothing in it.

#[path = "../../src-tauri/src/window/web_view.rs"]
mod web_view;

fn main() -> tauri::Result<()> {
    web_view::economise();
    let open = |app: &mut tauri::App| {
        let blank = tauri::WebviewUrl::External("about:blank".parse()?);
        let window = tauri::WebviewWindowBuilder::new(app, "empty", blank)
            .inner_size(1280.0, 720.0)
            .build()?;
        Ok(web_view::keep_no_cache(&window)?)
    };
    tauri::Builder::default()
        .setup(open)
        .run(tauri::generate_context!())
}

//! Settings that keep the web view small. The benchmarks' empty window gets them too.

/// WebKitGTK is sized for heavy sites. These pages run little script, so compiling it, a heap sized by the PC's memory
/// and painting through OpenGL only cost memory (see docs/speed.md).
const WEBKIT_SETTINGS: [(&str, &str); 7] = [
    ("JSC_useJIT", "0"),
    ("JSC_forceRAMSize", "200000000"),
    ("JSC_largeHeapSize", "4000000"),
    ("JSC_useGenerationalGC", "0"),
    ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1"),
    // Gives the buffers of a finished animation back to the system.
    ("MALLOC_MMAP_THRESHOLD_", "65536"),
    // One heap for all threads, so that what one has freed serves the others.
    ("MALLOC_ARENA_MAX", "1"),
];

/// Call it before any thread is started. What the user has set stays.
pub(crate) fn economise() {
    for (name, value) in WEBKIT_SETTINGS {
        if cfg!(target_os = "linux") && std::env::var_os(name).is_none() {
            #[expect(unsafe_code, reason = "WebKit takes these from the environment alone")]
            // SAFETY: no other thread exists yet that could read the environment.
            unsafe {
                std::env::set_var(name, value);
            }
        }
    }
}

/// A browser keeps pictures that are no longer shown. Ours come from the program itself, at no cost.
pub(crate) fn keep_no_cache(window: &tauri::WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|_web_view| {
        #[cfg(target_os = "linux")]
        {
            use webkit2gtk::{CacheModel, WebContextExt, WebViewExt};
            if let Some(context) = _web_view.inner().context() {
                context.set_cache_model(CacheModel::DocumentViewer);
            }
        }
    })
}

//! Keeping the PC and its screens awake while the app asks for it.

use std::sync::mpsc;

use cyclovet_app::KeepAwake;

/// It gets a thread, because Windows ties the request to one, and a Linux desktop may be slow to reply.
pub(super) fn switch() -> KeepAwake {
    let (sender, wishes) = mpsc::channel();
    std::thread::spawn(move || {
        let mut request = None;
        for is_wanted in wishes {
            drop(request.take());
            if is_wanted {
                request = ask_system().ok();
            }
        }
    });
    Box::new(move |is_wanted| {
        let _ = sender.send(is_wanted);
    })
}

fn ask_system() -> keepawake::Result<keepawake::KeepAwake> {
    keepawake::Builder::default()
        .display(true)
        // A Linux desktop does not sleep while its screen is held, and may have no logind to ask.
        .idle(!cfg!(target_os = "linux"))
        .app_name("cyclovet")
        .app_reverse_domain("org.cyclistsreturn.cyclovet")
        .reason("A lesson is under way")
        .create()
}

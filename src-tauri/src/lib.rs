//! The shells around `cyclovet-app`: the window, the command line and the HTTP servers. Internal to the app.

pub mod cli;
mod help;
mod http;
mod options;
#[cfg(feature = "desktop")]
pub mod window;

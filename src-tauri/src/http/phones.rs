//! Listening for phones, only while the app asks for it.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Weak, mpsc};
use std::time::Duration;

use axum::{Extension, Router};
use cyclovet_app::{App, PhoneListener};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio::task::{AbortHandle, JoinSet};

use super::limits::{self, Connections};
use super::{RUNTIME, adapters, phone_routes};

const BACKLOG: u32 = 1024;

pub(crate) struct PhoneServer {
    app: Weak<App>,
    running: Option<Running>,
}

struct Running {
    task: AbortHandle,
    /// Closes once the task has let go of the port.
    released: mpsc::Receiver<()>,
}

/// Its fields drop in order, so the channel closes only after the port has.
struct Port {
    listener: TcpListener,
    _held: mpsc::Sender<()>,
}

impl PhoneServer {
    pub fn new(app: &Arc<App>) -> PhoneServer {
        PhoneServer {
            app: Arc::downgrade(app),
            running: None,
        }
    }
}

impl PhoneListener for PhoneServer {
    fn listen(&mut self, address: SocketAddr) -> io::Result<u16> {
        let app = self.app.upgrade().ok_or(io::ErrorKind::NotConnected)?;
        let _runtime = RUNTIME.enter();
        let socket = match address {
            SocketAddr::V4(_) => TcpSocket::new_v4()?,
            SocketAddr::V6(_) => TcpSocket::new_v6()?,
        };
        // Lets a restart take the port again. On Windows it would share the port instead, and is
        // not needed.
        socket.set_reuseaddr(!cfg!(windows))?;
        socket.bind(address)?;
        let listener = socket.listen(BACKLOG)?;
        let number = listener.local_addr()?.port();
        let (_held, released) = mpsc::channel();
        let task = RUNTIME.spawn(accept(Port { listener, _held }, phone_routes::routes(app)));
        self.running = Some(Running {
            task: task.abort_handle(),
            released,
        });
        Ok(number)
    }

    fn stop(&mut self) {
        if let Some(Running { task, released }) = self.running.take() {
            task.abort();
            let _ = released.recv();
        }
    }

    fn addresses(&self) -> Vec<IpAddr> {
        adapters::addresses()
    }
}

/// Every connection ends with this task.
async fn accept(port: Port, routes: Router) {
    let mut open = Connections::default();
    let mut tasks = JoinSet::new();
    loop {
        while tasks.try_join_next().is_some() {}
        let Ok((stream, peer)) = port.listener.accept().await else {
            // Out of file handles, most likely.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Some(counted) = open.admit(peer.ip()) else {
            continue;
        };
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(routes.clone().layer(Extension(peer.ip())));
        tasks.spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(limits::PATIENCE)
                .max_buf_size(limits::HEADER_BYTES);
            let _ = http.serve_connection(TokioIo::new(stream), service).await;
            drop(counted);
        });
    }
}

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
use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tokio::task::{AbortHandle, JoinSet};

use super::limits::{self, Connections};
use super::{RUNTIME, phone_routes};

pub(crate) struct PhoneServer {
    app: Weak<App>,
    revision: watch::Sender<u32>,
    /// The task, and a channel that closes once it has let go of the port.
    running: Mutex<Option<(AbortHandle, mpsc::Receiver<()>)>>,
}

impl PhoneServer {
    pub fn new(app: &Arc<App>) -> PhoneServer {
        // Random, so that a phone from before a restart is never up to date by chance.
        PhoneServer {
            app: Arc::downgrade(app),
            revision: watch::Sender::new(rand::random()),
            running: Mutex::default(),
        }
    }
}

impl PhoneListener for PhoneServer {
    fn listen(&self, address: SocketAddr) -> io::Result<u16> {
        self.stop();
        let app = self.app.upgrade().ok_or(io::ErrorKind::NotConnected)?;
        let _runtime = RUNTIME.enter();
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        }?;
        // Lets a restart take the port again. On Windows it would share the port instead, and is not needed.
        socket.set_reuseaddr(!cfg!(windows))?;
        socket.bind(address)?;
        let listener = socket.listen(1024)?;
        let port = listener.local_addr()?.port();
        let (alive, ended) = mpsc::channel();
        let task = RUNTIME.spawn(accept(
            (listener, alive),
            phone_routes::routes(app, self.revision.subscribe()),
        ));
        *self.running.lock() = Some((task.abort_handle(), ended));
        self.wake_phones();
        Ok(port)
    }

    fn stop(&self) {
        if let Some((task, ended)) = self.running.lock().take() {
            task.abort();
            let _ = ended.recv();
        }
    }

    fn wake_phones(&self) {
        self.revision
            .send_modify(|revision| *revision = revision.wrapping_add(1));
    }

    fn addresses(&self) -> Vec<IpAddr> {
        const VIRTUAL: [&str; 7] = [
            "docker",
            "veth",
            "virbr",
            "br-",
            "vmware",
            "virtualbox",
            "vmnet",
        ];
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|interface| {
            interface.ip().is_ipv4() && !interface.is_loopback() && !interface.is_link_local()
        });
        interfaces.sort_by_key(|interface| {
            let is_virtual = VIRTUAL
                .iter()
                .any(|kind| interface.name.to_lowercase().contains(kind));
            (
                is_virtual,
                !interface.ip().to_string().starts_with("192.168."),
            )
        });
        interfaces.iter().map(if_addrs::Interface::ip).collect()
    }
}

/// The pair drops in order, so the channel closes only after the port has. Every connection ends with this task.
async fn accept(port: (TcpListener, mpsc::Sender<()>), routes: Router) {
    let (mut open, mut tasks) = (Connections::default(), JoinSet::new());
    loop {
        while tasks.try_join_next().is_some() {}
        let Ok((stream, peer)) = port.0.accept().await else {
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

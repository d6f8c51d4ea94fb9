//! Listening for phones, and which of the PC's addresses they are shown.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use qrcode::QrCode;
use qrcode::render::svg;

use crate::card_view::data_address;
use crate::error::{Fault, Result};
use crate::pc::PcSettings;

const USUAL_PORT: u16 = 8642;
const ANY_PORT: u16 = 0;
const LOOK_EVERY: Duration = Duration::from_secs(2);

/// The shell's server for phones.
pub trait PhoneListener: Send {
    /// Returns the port.
    fn listen(&mut self, address: SocketAddr) -> io::Result<u16>;
    fn stop(&mut self);
    /// This PC's addresses on its networks, the likeliest first.
    fn addresses(&self) -> Vec<IpAddr>;
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Address {
    pub socket: SocketAddr,
    pub other_hosts: Vec<IpAddr>,
}

impl Address {
    pub fn is_reached_at(&self, socket: SocketAddr) -> bool {
        let has_host = socket.ip() == self.socket.ip() || self.other_hosts.contains(&socket.ip());
        has_host && socket.port() == self.socket.port()
    }
}

pub(crate) struct Network {
    data_dir: PathBuf,
    /// From the command line.
    fixed: Option<SocketAddr>,
    /// None in a program that only reads or writes files.
    listener: Option<Box<dyn PhoneListener>>,
    /// While it is listening.
    port: Option<u16>,
    /// The PC's addresses when it last looked, and when that was.
    seen: Option<(Vec<IpAddr>, Instant)>,
}

impl Network {
    pub fn new(data_dir: PathBuf, fixed: Option<SocketAddr>) -> Network {
        Network {
            data_dir,
            fixed,
            listener: None,
            port: None,
            seen: None,
        }
    }

    pub(super) fn attach(&mut self, listener: Box<dyn PhoneListener>) {
        self.listener = Some(listener);
    }

    pub(super) fn is_attached(&self) -> bool {
        self.listener.is_some()
    }

    /// It looks only now and then, and only while it is listening.
    pub(super) fn has_changed(&mut self) -> bool {
        let (Some(listener), Some((hosts, at))) = (&self.listener, &mut self.seen) else {
            return false;
        };
        if at.elapsed() < LOOK_EVERY {
            return false;
        }
        *at = Instant::now();
        listener.addresses() != *hosts
    }

    /// With none, the likeliest is shown.
    pub(super) fn choose(&self, host: Option<String>) -> Result<()> {
        PcSettings::update(&self.data_dir, |pc| pc.phone_address = host)
    }

    /// Starts listening if it is not, and looks at the PC's networks afresh. Phones have joined
    /// through the hosts `in_use`.
    pub(super) fn open(&mut self, in_use: &[IpAddr]) -> Result<Address> {
        let settings = PcSettings::read(&self.data_dir);
        let wanted = self
            .fixed
            .unwrap_or((Ipv4Addr::UNSPECIFIED, ANY_PORT).into());
        let listener = self.listener.as_deref_mut().ok_or(Fault::Closed)?;
        let port = match self.port {
            Some(port) => port,
            None => {
                let usual = settings
                    .phone_port
                    .or(self.fixed.is_none().then_some(USUAL_PORT));
                *self.port.insert(listen(listener, wanted, usual)?)
            }
        };
        if settings.phone_port != Some(port) {
            // Without it phones only have to scan again after a restart.
            let _ = PcSettings::update(&self.data_dir, |pc| pc.phone_port = Some(port));
        }
        let mut hosts = vec![wanted.ip()];
        let mut chosen = settings.phone_address.and_then(|host| host.parse().ok());
        if wanted.ip().is_unspecified() {
            hosts = listener.addresses();
            let before = self.seen.replace((hosts.clone(), Instant::now()));
            let has_new_network =
                before.is_some_and(|(before, _)| hosts.iter().any(|host| !before.contains(host)));
            // A choice among the earlier networks says nothing about a new one.
            if has_new_network && chosen.take().is_some() {
                let _ = self.choose(None);
            }
        }
        if hosts.is_empty() {
            return Err(Fault::NoNetwork.into());
        }
        let host = hosts.remove(place_to_show(&hosts, chosen, in_use));
        Ok(Address {
            socket: SocketAddr::new(host, port),
            other_hosts: hosts,
        })
    }

    pub(super) fn close(&mut self) {
        self.seen = None;
        let was_listening = self.port.take().is_some();
        if was_listening && let Some(listener) = &mut self.listener {
            listener.stop();
        }
    }
}

/// The instructor's choice, else one that works already, else the likeliest. So a VPN that comes up
/// in the middle of a lesson changes nothing.
fn place_to_show(hosts: &[IpAddr], chosen: Option<IpAddr>, in_use: &[IpAddr]) -> usize {
    let chosen = hosts.iter().position(|&host| Some(host) == chosen);
    let working = hosts.iter().position(|host| in_use.contains(host));
    chosen.or(working).unwrap_or(0)
}

/// Keeps to the usual port if it can, because phones come back to it by themselves.
fn listen(listener: &mut dyn PhoneListener, wanted: SocketAddr, usual: Option<u16>) -> Result<u16> {
    if wanted.port() == ANY_PORT
        && let Some(usual) = usual
        && let Ok(port) = listener.listen(SocketAddr::new(wanted.ip(), usual))
    {
        return Ok(port);
    }
    listener.listen(wanted).map_err(|error| {
        let address = wanted.to_string();
        let detail = error.to_string();
        Fault::CannotListen { address, detail }.because(error)
    })
}

/// As an address to show.
pub(crate) fn qr_code(text: &str) -> Result<String> {
    let code = QrCode::new(text).map_err(|error| Fault::BadRequest {
        detail: error.to_string(),
    })?;
    let drawing = code.render::<svg::Color<'_>>().build();
    Ok(data_address(drawing.as_bytes()))
}

//! Listening for phones while a room needs it, and the address that they are shown.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use qrcode::QrCode;
use qrcode::render::svg;

use super::Desk;
use super::changes::Concerned;
use super::lesson::Room;
use crate::card_view::data_address;
use crate::error::{Fault, Result};
use crate::pc::PcSettings;

const USUAL_PORT: u16 = 8642;
const ANY_PORT: u16 = 0;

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

pub(crate) struct Network {
    data_dir: PathBuf,
    /// From the command line.
    fixed: Option<SocketAddr>,
    /// None in a program that only reads or writes files.
    listener: Option<Box<dyn PhoneListener>>,
    /// While it is listening.
    port: Option<u16>,
}

impl Network {
    pub fn new(data_dir: PathBuf, fixed: Option<SocketAddr>) -> Network {
        Network {
            data_dir,
            fixed,
            listener: None,
            port: None,
        }
    }

    pub(super) fn attach(&mut self, listener: Box<dyn PhoneListener>) {
        self.listener = Some(listener);
    }

    pub(super) fn is_attached(&self) -> bool {
        self.listener.is_some()
    }

    /// Starts listening if it is not, and looks at the PC's networks afresh.
    fn open(&mut self) -> Result<Address> {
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
        let mut hosts = if wanted.ip().is_unspecified() {
            listener.addresses()
        } else {
            vec![wanted.ip()]
        };
        if hosts.is_empty() {
            return Err(Fault::NoNetwork.into());
        }
        let is_chosen = |host: &IpAddr| Some(host.to_string()) == settings.phone_address;
        let host = hosts.remove(hosts.iter().position(is_chosen).unwrap_or(0));
        Ok(Address {
            socket: SocketAddr::new(host, port),
            other_hosts: hosts,
        })
    }

    fn close(&mut self) {
        let was_listening = self.port.take().is_some();
        if was_listening && let Some(listener) = &mut self.listener {
            listener.stop();
        }
    }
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

impl Desk {
    /// It runs before each state is published, so that a room and its address appear together.
    pub(super) fn listen_if_needed(&mut self) {
        // With phones switched off, those that had joined are still told so, and can come back.
        let has_callers = |room: &Room| room.phones_on || !room.phones.is_empty();
        let mut rooms = self
            .state
            .lessons
            .values()
            .filter_map(|lesson| lesson.room.as_ref());
        let is_needed = self.state.check.is_some() || rooms.any(has_callers);
        if !is_needed {
            self.network.close();
            self.state.address = None;
        } else if self.state.address.is_none() {
            self.state.address = Some(self.find_address());
        }
    }

    fn find_address(&mut self) -> std::result::Result<Address, Fault> {
        self.network.open().map_err(|error| {
            self.log("listen", &error);
            error.fault().clone()
        })
    }

    /// A room may be open for days, and the PC may have moved to another network meanwhile.
    pub(super) fn look_at_networks(&mut self) {
        if self.state.address.is_none() {
            return;
        }
        let address = Some(self.find_address());
        if address != self.state.address {
            self.state.address = address;
            self.publish_state();
            for lesson in self.lessons() {
                self.adjust(&lesson.id, |_| Concerned::Screens);
            }
        }
    }

    /// With no host, only looks at the PC's networks again.
    pub fn choose_phone_host(&mut self, host: Option<String>) -> Result<()> {
        if host.is_some() {
            PcSettings::update(&self.network.data_dir, |pc| pc.phone_address = host)?;
        }
        self.look_at_networks();
        Ok(())
    }
}

/// As an address to show.
pub(crate) fn qr_code(text: &str) -> Result<String> {
    let code = QrCode::new(text).map_err(|error| Fault::BadRequest {
        detail: error.to_string(),
    })?;
    let drawing = code.render::<svg::Color<'_>>().build();
    Ok(data_address(drawing.as_bytes()))
}

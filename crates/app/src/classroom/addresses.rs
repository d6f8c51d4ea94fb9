//! Keeping the rooms' address true while the PC moves between networks.

use std::net::{IpAddr, SocketAddr};

use super::Desk;
use super::changes::Concerned;
use super::lesson::{LiveLesson, Room};
use super::network::Address;
use crate::error::{Fault, Result};

/// A phone that joined at another address may still be reaching the PC there.
fn is_left_behind(joined_at: Option<SocketAddr>, now: &Address, is_silent: bool) -> bool {
    match joined_at {
        Some(socket) if socket == now.socket => false,
        Some(socket) => is_silent || !now.is_reached_at(socket),
        None => is_silent,
    }
}

impl Desk {
    /// It runs before each state is published, so that a room and its address appear together.
    pub(super) fn listen_if_needed(&mut self) {
        // With phones switched off, those that had joined are still told so, and can come back.
        let has_callers = |room: &Room| room.phones_on || !room.phones.is_empty();
        let is_needed = self.state.check.is_some() || self.rooms().any(has_callers);
        if !is_needed {
            self.network.close();
            self.state.address = None;
        } else if self.state.address.is_none() {
            self.state.address = Some(self.find_address());
        }
    }

    fn rooms(&self) -> impl Iterator<Item = &Room> {
        let lessons = self.state.lessons.values();
        lessons.filter_map(|lesson| lesson.room.as_ref())
    }

    fn find_address(&mut self) -> std::result::Result<Address, Fault> {
        let joined_at = self.rooms().flat_map(|room| room.joined_at.values());
        let in_use: Vec<IpAddr> = joined_at.map(SocketAddr::ip).collect();
        self.network.open(&in_use).map_err(|error| {
            self.log("listen", &error);
            error.fault().clone()
        })
    }

    pub(super) fn shown_address(&self) -> Option<&Address> {
        self.state.address.as_ref()?.as_ref().ok()
    }

    pub(super) fn watch_networks(&mut self) {
        if self.network.has_changed() {
            self.look_at_networks();
        }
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
            self.tell_rooms_of_address();
        }
    }

    /// Publishing a lesson also finds its phones that are left behind.
    pub(super) fn tell_rooms_of_address(&mut self) {
        for lesson in self.lessons() {
            self.adjust(&lesson.id, |_| Concerned::Screens);
        }
    }

    /// With no host, only looks at the PC's networks again.
    pub fn choose_phone_host(&mut self, host: Option<String>) -> Result<()> {
        if host.is_some() {
            self.network.choose(host)?;
        }
        self.look_at_networks();
        Ok(())
    }

    pub(super) fn find_phones_left_behind(&self, lesson: &mut LiveLesson) {
        let (Some(room), Some(now)) = (&mut lesson.room, self.shown_address()) else {
            return;
        };
        let phones = room.phones.keys().filter(|&phone| {
            let joined_at = room.joined_at.get(phone).copied();
            is_left_behind(joined_at, now, room.silent.contains(phone))
        });
        room.left_behind = phones.cloned().collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn socket(text: &str) -> Option<SocketAddr> {
        text.parse().ok()
    }

    fn on_hotspot_and_cable() -> Address {
        Address {
            socket: socket("172.20.10.2:8642").unwrap(),
            other_hosts: vec![IpAddr::from([10, 0, 0, 5])],
        }
    }

    #[test]
    fn a_sleeping_phone_keeps_its_name_while_the_address_stays() {
        let now = on_hotspot_and_cable();
        assert!(!is_left_behind(socket("172.20.10.2:8642"), &now, true));
    }

    #[test]
    fn a_phone_on_the_pcs_other_network_keeps_its_name_while_it_is_heard() {
        let now = on_hotspot_and_cable();
        assert!(!is_left_behind(socket("10.0.0.5:8642"), &now, false));
        assert!(is_left_behind(socket("10.0.0.5:8642"), &now, true));
    }

    #[test]
    fn another_port_is_another_address() {
        let now = on_hotspot_and_cable();
        assert!(is_left_behind(socket("172.20.10.2:50000"), &now, false));
    }
}

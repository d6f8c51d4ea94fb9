//! The PC's addresses, with the one that phones are likeliest to reach first.

use std::net::{IpAddr, Ipv4Addr};

use getifs::Flags;

/// Windows may call any of them "Ethernet 2", so a name is only one sign.
const VIRTUAL_NAMES: [&str; 8] = [
    "docker",
    "veth",
    "virbr",
    "br-",
    "vmware",
    "virtualbox",
    "vboxnet",
    "vmnet",
];
/// How the hardware addresses of VirtualBox's and VMware's own adapters begin.
const VIRTUAL_HARDWARE: [&[u8]; 2] = [&[0x0a, 0x00, 0x27], &[0x00, 0x50, 0x56, 0xc0]];
const VIRTUALBOX_HOST: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

struct Adapter {
    name: String,
    hardware: Vec<u8>,
    address: Ipv4Addr,
    has_default_route: bool,
}

impl Adapter {
    fn is_virtual(&self) -> bool {
        let name = self.name.to_lowercase();
        VIRTUAL_NAMES.iter().any(|kind| name.contains(kind))
            || VIRTUAL_HARDWARE
                .iter()
                .any(|start| self.hardware.starts_with(start))
            || self.address == VIRTUALBOX_HOST
    }

    /// A VPN takes the default route, and is on no network in the room.
    fn is_tunnel(&self) -> bool {
        let name = self.name.to_lowercase();
        self.hardware.is_empty() || name.contains("vpn")
    }
}

/// It reads the system's tables, and sends nothing.
pub(super) fn addresses() -> Vec<IpAddr> {
    let routed = getifs::best_local_ipv4_addrs().unwrap_or_default();
    let mut adapters = Vec::new();
    for interface in getifs::interfaces().unwrap_or_default() {
        if !interface.flags().contains(Flags::RUNNING) {
            continue;
        }
        for net in interface.ipv4_addrs().unwrap_or_default() {
            let hardware = interface.mac_addr();
            adapters.push(Adapter {
                name: interface.name().to_string(),
                hardware: hardware.map_or(Vec::new(), |mac| mac.octets().to_vec()),
                address: net.addr(),
                has_default_route: routed.iter().any(|one| one.addr() == net.addr()),
            });
        }
    }
    likeliest_first(adapters)
}

fn likeliest_first(mut adapters: Vec<Adapter>) -> Vec<IpAddr> {
    adapters.retain(|one| !one.address.is_loopback() && !one.address.is_link_local());
    adapters.sort_by_key(|one| {
        let is_home_network = one.address.octets().starts_with(&[192, 168]);
        (
            one.is_tunnel(),
            !one.has_default_route,
            one.is_virtual(),
            !is_home_network,
            one.address,
        )
    });
    adapters.iter().map(|one| one.address.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapter(name: &str, address: &str) -> Adapter {
        Adapter {
            name: name.to_owned(),
            hardware: vec![0x3c, 0x52, 0x82, 1, 2, 3],
            address: address.parse().unwrap(),
            has_default_route: false,
        }
    }

    fn routed(adapter: Adapter) -> Adapter {
        Adapter {
            has_default_route: true,
            ..adapter
        }
    }

    fn order(adapters: Vec<Adapter>) -> Vec<String> {
        let addresses = likeliest_first(adapters);
        addresses.iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_default_route_comes_before_a_home_network() {
        let adapters = vec![
            adapter("Ethernet 2", "192.168.56.1"),
            adapter("Ethernet", "192.168.7.7"),
            routed(adapter("Wi-Fi", "10.0.0.5")),
        ];
        assert_eq!(order(adapters), ["10.0.0.5", "192.168.7.7", "192.168.56.1"]);
    }

    #[test]
    fn with_no_route_virtualbox_is_known_by_its_hardware_address() {
        let virtualbox = Adapter {
            hardware: vec![0x0a, 0x00, 0x27, 0, 0, 7],
            ..adapter("Ethernet 2", "192.168.99.1")
        };
        let adapters = vec![virtualbox, adapter("Wi-Fi", "172.20.10.2")];
        assert_eq!(order(adapters), ["172.20.10.2", "192.168.99.1"]);
    }

    #[test]
    fn hyper_vs_switch_comes_first_when_it_carries_the_route() {
        let adapters = vec![
            adapter("Ethernet 3", "192.168.7.7"),
            routed(adapter("vEthernet (External)", "10.0.0.5")),
        ];
        assert_eq!(order(adapters)[0], "10.0.0.5");
    }

    #[test]
    fn a_vpn_comes_last_though_it_has_the_route() {
        let tunnel = Adapter {
            hardware: Vec::new(),
            ..routed(adapter("wg0", "10.8.0.2"))
        };
        let adapters = vec![tunnel, adapter("Wi-Fi", "10.0.0.5")];
        assert_eq!(order(adapters), ["10.0.0.5", "10.8.0.2"]);
    }

    #[test]
    fn addresses_that_no_phone_can_reach_are_left_out() {
        let adapters = vec![
            adapter("lo", "127.0.0.1"),
            adapter("Ethernet", "169.254.3.4"),
        ];
        assert!(order(adapters).is_empty());
    }
}

//! The host's side: opening a room for phones, and who is in it.

use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use qrcode::QrCode;
use qrcode::render::svg;
use serde::Serialize;
use ts_rs::TS;

use crate::card_view::picture_address;
use crate::classroom::Classroom;
use crate::pc::Pc;
use crate::{App, Error, PhoneListener, Result};

const USUAL_PORT: u16 = 8642;
/// A phone asks at least every five seconds while it is there.
const GONE_AFTER: Duration = Duration::from_secs(8);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Activity {
    Game(String),
    Test(String),
    /// Trying the connection before the lesson.
    Check,
}

impl Activity {
    pub fn key(&self) -> &str {
        match self {
            Activity::Game(uid) | Activity::Test(uid) => uid,
            Activity::Check => "check",
        }
    }
}

pub(super) struct Phone {
    pub learner: String,
    pub seen: Instant,
}

pub(crate) struct Room {
    pub activity: Activity,
    pub(super) code: String,
    pub(super) door_open: bool,
    /// By token.
    pub(super) phones: HashMap<String, Phone>,
    /// Those who have answered along at the PC, and so are waited for like a phone.
    pub at_pc: HashSet<String>,
    /// How often a phone has reached this PC with the right code.
    pub(super) visits: u32,
    /// Worked out once: drawing the QR code for each answer would be the slowest step.
    reach: Result<Reach>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Reach {
    /// With the join code in it.
    address: String,
    qr: String,
    other_hosts: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoomView {
    reach: Option<Reach>,
    /// Why nothing is listening.
    problem: Option<String>,
    door_open: bool,
    /// Each learner's id, and whether their phone is there now.
    phones: Vec<(String, bool)>,
    visits: u32,
}

impl Room {
    pub fn waited_for(&self) -> impl Iterator<Item = &str> {
        let online = self
            .phones
            .values()
            .filter(|phone| phone.seen.elapsed() < GONE_AFTER)
            .map(|phone| &phone.learner);
        online.chain(&self.at_pc).map(String::as_str)
    }
}

impl App {
    pub fn set_phone_listener(&self, listener: Box<dyn PhoneListener>) {
        let _ = self.listener.set(listener);
    }

    /// Listens exactly while there is an activity.
    pub(crate) fn set_room(
        &self,
        classroom: &mut Classroom,
        activity: Option<Activity>,
    ) -> Result<()> {
        if classroom.room.as_ref().map(|room| &room.activity) == activity.as_ref() {
            return Ok(());
        }
        classroom.room = None;
        self.listener.get().inspect(|listener| listener.stop());
        let Some(activity) = activity else {
            return Ok(());
        };
        let new_code = format!("{:06}", rand::random_range(0..1_000_000));
        let ((code, door_open), phones) = self.store.write(|db| {
            Ok((
                db.enter_room(activity.key(), &new_code)?,
                db.phones(activity.key())?,
            ))
        })?;
        // Phones from before a restart count as there, until they have had time to come back.
        let phones = phones
            .into_iter()
            .map(|(token, learner)| {
                (
                    token,
                    Phone {
                        learner,
                        seen: Instant::now(),
                    },
                )
            })
            .collect();
        classroom.room = Some(Room {
            reach: self.start_listening(&code),
            activity,
            code,
            door_open,
            phones,
            at_pc: HashSet::new(),
            visits: 0,
        });
        Ok(())
    }

    /// Keeps to the port of last time if it can, because phones come back to it by themselves.
    fn start_listening(&self, code: &str) -> Result<Reach> {
        let pc = Pc::read(&self.config.data_dir);
        let wanted = self
            .config
            .phones
            .unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
        let refused = |detail: String| Error::CannotListen {
            address: wanted.to_string(),
            detail,
        };
        let listener = self.listener.get().ok_or_else(|| refused(String::new()))?;
        let usual = pc
            .phone_port
            .or(self.config.phones.is_none().then_some(USUAL_PORT))
            .filter(|_| wanted.port() == 0);
        let as_usual =
            usual.and_then(|port| listener.listen(SocketAddr::new(wanted.ip(), port)).ok());
        let port = as_usual
            .map_or_else(|| listener.listen(wanted), Ok)
            .map_err(|error| refused(error.to_string()))?;
        if pc.phone_port != Some(port) {
            // Without it phones only have to scan again after a restart.
            let _ = Pc::update(&self.config.data_dir, |pc| pc.phone_port = Some(port));
        }
        let hosts = if wanted.ip().is_unspecified() {
            listener.addresses()
        } else {
            vec![wanted.ip()]
        };
        let chosen = hosts
            .iter()
            .find(|host| Some(host.to_string()) == pc.phone_address)
            .or(hosts.first());
        let host: IpAddr = *chosen.ok_or(Error::NoNetwork)?;
        let address = format!("http://{}/{code}", SocketAddr::new(host, port));
        let qr = QrCode::new(&address)
            .map_err(|error| refused(error.to_string()))?
            .render::<svg::Color<'_>>()
            .build();
        let other_hosts = hosts
            .iter()
            .filter(|&&other| other != host)
            .map(IpAddr::to_string)
            .collect();
        Ok(Reach {
            address,
            qr: picture_address(qr.as_bytes()),
            other_hosts,
        })
    }

    pub(crate) fn room_view(&self, room: &Room) -> RoomView {
        let mut phones: Vec<_> = room
            .phones
            .values()
            .map(|phone| (phone.learner.clone(), phone.seen.elapsed() < GONE_AFTER))
            .collect();
        phones.sort();
        let problem = room
            .reach
            .as_ref()
            .err()
            .map(|error| error.worded(self.words()).text);
        RoomView {
            reach: room.reach.clone().ok(),
            problem,
            door_open: room.door_open,
            phones,
            visits: room.visits,
        }
    }

    pub(crate) fn check_phones(&self) -> Result<RoomView> {
        let mut classroom = self.enter_classroom()?;
        self.set_room(&mut classroom, Some(Activity::Check))?;
        classroom
            .room
            .as_ref()
            .map(|room| self.room_view(room))
            .ok_or(Error::Closed)
    }

    /// With no host, only looks at the PC's networks again.
    pub(crate) fn choose_phone_host(&self, host: Option<String>) -> Result<()> {
        if host.is_some() {
            Pc::update(&self.config.data_dir, |pc| pc.phone_address = host)?;
        }
        self.change_room(|room| {
            room.reach = self.start_listening(&room.code);
            Ok(())
        })
    }

    pub(crate) fn set_door(&self, open: bool) -> Result<()> {
        self.change_room(|room| {
            self.store
                .write(|db| db.set_door(room.activity.key(), open))
                .map(|()| room.door_open = open)
        })
    }

    /// Removes the learner's phone, which frees their name.
    pub(crate) fn free_phone(&self, learner: String) -> Result<()> {
        self.change_room(|room| {
            self.store
                .write(|db| db.remove_phone(room.activity.key(), &learner))?;
            room.phones.retain(|_, phone| phone.learner != learner);
            Ok(())
        })
    }

    fn change_room(&self, change: impl FnOnce(&mut Room) -> Result<()>) -> Result<()> {
        change(self.classroom.lock().room.as_mut().ok_or(Error::Closed)?)?;
        self.announce();
        Ok(())
    }
}

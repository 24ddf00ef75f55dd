//! A TCP relay on loopback that plays a poor connection between a netplay guest and its host.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Button, eventually};

pub struct Relay {
    pub port: u16,
    garble: Arc<AtomicBool>,
}

impl Relay {
    /// Serves one guest. Each way, each piece of data is held for a random time within `delay_ms`.
    pub fn start(host_port: u16, delay_ms: RangeInclusive<u32>) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let relay = Self {
            port: listener.local_addr().unwrap().port(),
            garble: Arc::default(),
        };
        let garble = Arc::clone(&relay.garble);
        thread::spawn(move || {
            let (guest, _) = listener.accept().unwrap();
            let host = TcpStream::connect((Ipv4Addr::LOCALHOST, host_port)).unwrap();
            carry(&guest, &host, delay_ms.clone(), garble);
            carry(&host, &guest, delay_ms, Arc::default());
        });
        relay
    }

    /// Forces a desync: for one frame, the host is told of a button that the guest did not press.
    pub fn garble_one_input(&self) {
        self.garble.store(true, Ordering::SeqCst);
        eventually("an input to garble", || {
            (!self.garble.load(Ordering::SeqCst)).then_some(())
        });
    }
}

fn carry(from: &TcpStream, to: &TcpStream, delay_ms: RangeInclusive<u32>, garble: Arc<AtomicBool>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    let (sender, receiver) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        let mut random = Xoshiro128PlusPlus::seed_from_u64(1);
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let mut piece = buffer[..length].to_vec();
            if garble.load(Ordering::SeqCst) && flip_a_button(&mut piece) {
                garble.store(false, Ordering::SeqCst);
            }
            let jitter = random.next_u32() % (delay_ms.end() - delay_ms.start() + 1);
            let due = Instant::now() + Duration::from_millis((delay_ms.start() + jitter).into());
            if sender.send((due, piece)).is_err() {
                break;
            }
        }
    });
    thread::spawn(move || {
        for (due, piece) in receiver {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            if to.write_all(&piece).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}

/// An input message is big-endian words: command 3, length, frame, client, buttons.
fn flip_a_button(piece: &mut [u8]) -> bool {
    let is_input = piece.len() >= 20 && piece.starts_with(&3u32.to_be_bytes());
    if is_input {
        piece[19] ^= 1 << Button::Left as u8;
    }
    is_input
}

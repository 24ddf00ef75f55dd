//! Makes gilrs notice every pad that comes or goes on Linux.
//!
//! gilrs 0.11 queues that news and rings an edge-triggered eventfd, but takes one item for each
//! ring that it hears. Of pads that arrive in one frame it finds only the first, and stays that far
//! behind for good. It offers no way to ask for the rest, so its eventfd is rung from here.

use std::fs::{self, File};
use std::io::Write;
use std::os::fd::RawFd;
use std::path::Path;

use rustix::process::{PidfdFlags, PidfdGetfdFlags, getpid, pidfd_getfd, pidfd_open};

pub struct Doorbell(Option<File>);

impl Doorbell {
    /// Finds the eventfd that `open` makes. No other thread may be making one meanwhile.
    pub fn find<T, E>(open: impl FnOnce() -> Result<T, E>) -> Result<(T, Self), E> {
        let before = eventfds();
        let opened = open()?;
        let made = eventfds().into_iter().find(|fd| !before.contains(fd));
        // Before Linux 5.6 this fails, and pads must come one at a time.
        let process = pidfd_open(getpid(), PidfdFlags::empty()).ok();
        let bell = made.and_then(|fd| pidfd_getfd(process?, fd, PidfdGetfdFlags::empty()).ok());
        Ok((opened, Self(bell.map(File::from))))
    }

    pub fn ring(&self) {
        if let Some(mut bell) = self.0.as_ref() {
            _ = bell.write(&0_u64.to_ne_bytes());
        }
    }
}

fn eventfds() -> Vec<RawFd> {
    let entries = fs::read_dir("/proc/self/fd")
        .into_iter()
        .flatten()
        .flatten();
    entries
        .filter(|entry| {
            fs::read_link(entry.path()).is_ok_and(|to| to == Path::new("anon_inode:[eventfd]"))
        })
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .collect()
}

//! A save directory in memory, which remembers what a kill after each write would have left.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::save::storage::Storage;

pub type Files = BTreeMap<PathBuf, Vec<u8>>;

pub struct Card(Mutex<Vec<Files>>);

impl Card {
    pub fn with(files: Files) -> Self {
        Self(Mutex::new(vec![files]))
    }

    pub fn files(&self) -> Files {
        self.0.lock().unwrap().last().unwrap().clone()
    }

    /// What it has held since the last call, from then until now.
    pub fn take_history(&self) -> Vec<Files> {
        let now = vec![self.files()];
        std::mem::replace(&mut self.0.lock().unwrap(), now)
    }

    fn change(&self, change: impl FnOnce(&mut Files)) {
        let mut files = self.files();
        change(&mut files);
        self.0.lock().unwrap().push(files);
    }
}

impl Storage for Card {
    fn read(&self, name: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let history = self.0.lock().unwrap();
        let file = history.last().unwrap().get(name);
        Ok(file.map(|bytes| bytes[..bytes.len().min(limit + 1)].to_vec()))
    }

    /// As on a disk, the bytes go under another name first.
    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let draft = PathBuf::from(format!("{}.tmp", name.display()));
        self.change(|files| _ = files.insert(draft.clone(), bytes[..bytes.len() / 2].into()));
        self.change(|files| {
            files.remove(&draft);
            files.insert(name.into(), bytes.into());
        });
        Ok(())
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.change(|files| _ = files.remove(name));
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let names = self.files().into_keys();
        Ok(names.filter(|it| it.parent() == Some(folder)).collect())
    }

    fn place(&self, name: &Path) -> String {
        name.display().to_string()
    }
}

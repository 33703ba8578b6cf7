//! A folder's worth of files, held in memory until the whole site is known to be good.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use eyre::Result;
use sha2::{Digest, Sha256};

use crate::tools;

/// Contents by relative path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Every file below a folder, hidden ones aside.
pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            files.extend(under(&format!("{name}/"), read_folder(&entry.path())?));
        } else {
            files.insert(name, tools::read(entry.path())?);
        }
    }
    Ok(files)
}

pub fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    tools::empty_folder(folder)?;
    for (path, contents) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)?;
    }
    Ok(())
}

pub fn under(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(path, contents)| (format!("{folder}{path}"), contents)).collect()
}

/// Twelve hex digits that change with any file's name or contents.
pub fn fingerprint(files: &Files) -> String {
    let mut hash = Sha256::new();
    for (path, contents) in files {
        hash.update(format!("{path}\0{}\0", contents.len()));
        hash.update(contents);
    }
    hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writing_replaces_what_the_folder_held_and_reading_skips_hidden_files() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("stale.js"), "").unwrap();
        let files = Files::from([("index.html".to_owned(), "a".into()), ("b/c/d.js".to_owned(), "e".into())]);
        write_folder(folder.path(), &files).unwrap();
        fs::write(folder.path().join("b/.DS_Store"), "").unwrap();
        assert_eq!(read_folder(folder.path()).unwrap(), files);
    }

    #[test]
    fn the_fingerprint_follows_names_and_contents() {
        let of = |path: &str, contents: &str| fingerprint(&Files::from([(path.to_owned(), contents.into())]));
        assert_eq!(of("ab", "c"), of("ab", "c"));
        for (path, contents) in [("ab", "d"), ("ax", "c"), ("a", "bc")] {
            assert_ne!(of(path, contents), of("ab", "c"));
        }
    }
}

use std::io::{ErrorKind, Write as _};

use super::*;

#[test]
fn a_failed_save_leaves_the_old_file_whole_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("迷宫.ron");
    disk::write(&path, b"old").unwrap();
    let full = disk::write_with(&path, |file| {
        file.write_all(b"half").and(Err(ErrorKind::StorageFull.into()))
    });
    assert!(full.unwrap_err().to_string().contains("the disk is full"));

    let mut permissions = std::fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    assert!(disk::write(&path, b"new").unwrap_err().to_string().contains("read-only"));
    let without_folder = disk::write(&folder.path().join("gone/a.ron"), b"new");
    assert!(without_folder.unwrap_err().to_string().contains("folder does not exist"));

    assert_eq!(std::fs::read(&path).unwrap(), b"old");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_write_clears_what_a_killed_writer_left_but_not_a_living_ones_file() {
    let folder = tempfile::tempdir().unwrap();
    let [litter, users, outer, inner] = [".jewelmaze-abc123.part", ".jewelmaze-config", "a", "b"]
        .map(|name| folder.path().join(name));
    std::fs::write(&litter, "half").unwrap();
    std::fs::write(&users, "mine").unwrap();
    disk::write_with(&outer, |file| {
        file.write_all(b"outer")?;
        disk::write(&inner, b"inner").unwrap();
        Ok(())
    })
    .unwrap();
    assert_eq!([litter, users, outer, inner].map(|path| path.exists()), [false, true, true, true]);
}

#[cfg(unix)]
#[test]
fn saving_keeps_permissions_and_writes_through_a_symlink() {
    use std::os::unix::fs::{PermissionsExt as _, symlink};
    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real.ron");
    let link = folder.path().join("link.ron");
    symlink("real.ron", &link).unwrap();
    disk::write(&link, b"first").unwrap();
    std::fs::set_permissions(&real, std::fs::Permissions::from_mode(0o640)).unwrap();
    disk::write(&link, b"second").unwrap();
    assert!(link.is_symlink());
    assert_eq!(std::fs::read(&real).unwrap(), b"second");
    assert_eq!(std::fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_title_becomes_a_harmless_file_name() {
    let stem = |title| disk::file_stem_from(title).unwrap_or_default();
    assert_eq!(stem("Week 3: 迷宫?"), "Week 3 迷宫");
    assert_eq!(stem("../../-rf\n*"), "rf");
    assert_eq!(stem("CON"), "");
    assert_eq!(stem(&"🎃".repeat(500)).len(), 240);
}

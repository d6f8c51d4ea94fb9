//! SQLite's locks and its write-ahead log are not safe on a network share.

use std::path::Path;

const NETWORK_FILE_SYSTEMS: [&str; 8] = [
    "nfs",
    "nfs4",
    "cifs",
    "smb3",
    "smbfs",
    "fuse.sshfs",
    "fuse.gvfsd-fuse",
    "davfs",
];

pub(super) fn is_on_network_share(folder: &Path) -> bool {
    // On Windows this also turns a mapped drive into its share's name.
    let real = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    is_share(
        &real,
        &std::fs::read_to_string("/proc/self/mounts").unwrap_or_default(),
    )
}

fn is_share(real: &Path, mounts: &str) -> bool {
    let holding = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        let (point, kind) = (fields.next()?.replace("\\040", " "), fields.next()?);
        real.starts_with(&point).then_some((point.len(), kind))
    });
    let innermost = holding.max_by_key(|(length, _)| *length);
    real.to_string_lossy().starts_with(r"\\?\UNC\")
        || innermost.is_some_and(|(_, kind)| NETWORK_FILE_SYSTEMS.contains(&kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_mount_or_a_share_name_decides() {
        let mounts = "/dev/a / ext4 rw\n//server/x /mnt/our\\040share cifs rw\n/dev/b /mnt/our\\040share/usb vfat rw";
        let paths = [
            "/home/data",
            "/mnt/our share/data",
            "/mnt/our share/usb/data",
            r"\\?\UNC\server\x",
            r"\\?\C:\data",
        ];
        assert_eq!(
            paths.map(|path| is_share(Path::new(path), mounts)),
            [false, true, false, true, false]
        );
    }
}

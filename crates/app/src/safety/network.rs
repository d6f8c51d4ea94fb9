//! SQLite's locks and its write-ahead log are not safe on a network share.

use std::path::Path;

const WINDOWS_SHARE_PREFIX: &str = r"\\?\UNC\";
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
    let mounts = std::fs::read_to_string("/proc/self/mounts").unwrap_or_default();
    is_share(&real, &mounts)
}

struct Mount {
    point: String,
    file_system: String,
}

impl Mount {
    /// A line holds the device, the mount point and the file system, with `\040` for a space.
    fn read(line: &str) -> Option<Mount> {
        let mut fields = line.split(' ').skip(1);
        let point = fields.next()?.replace("\\040", " ");
        let file_system = fields.next()?.to_owned();
        Some(Mount { point, file_system })
    }
}

fn is_share(real: &Path, mounts: &str) -> bool {
    if real.to_string_lossy().starts_with(WINDOWS_SHARE_PREFIX) {
        return true;
    }
    let innermost = mounts
        .lines()
        .filter_map(Mount::read)
        .filter(|mount| real.starts_with(&mount.point))
        .max_by_key(|mount| mount.point.len());
    innermost.is_some_and(|mount| NETWORK_FILE_SYSTEMS.contains(&mount.file_system.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOUNTS: &str = "/dev/a / ext4 rw\n\
                          //server/x /mnt/our\\040share cifs rw\n\
                          /dev/b /mnt/our\\040share/usb vfat rw";

    #[test]
    fn the_innermost_mount_decides() {
        assert!(!is_share(Path::new("/home/data"), MOUNTS));
        assert!(is_share(Path::new("/mnt/our share/data"), MOUNTS));
        assert!(!is_share(Path::new("/mnt/our share/usb/data"), MOUNTS));
    }

    #[test]
    fn a_windows_path_is_a_share_if_it_names_a_server() {
        assert!(is_share(Path::new(r"\\?\UNC\server\x"), MOUNTS));
        assert!(!is_share(Path::new(r"\\?\C:\data"), MOUNTS));
    }
}

//go:build unix

package fileio

import (
	"os"
	"path/filepath"
	"syscall"
)

// inheritOwner gives what root has made to the owner of like, or of its directory if there is no such file.
// After `sudo -E regate install`, a user's files are then still theirs.
func inheritOwner(made, like string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	info, err := os.Stat(like)
	if err != nil {
		if info, err = os.Stat(filepath.Dir(like)); err != nil {
			return err
		}
	}
	owner := info.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return nil
	}
	return os.Lchown(made, int(owner.Uid), int(owner.Gid))
}

// lockPlace is the directory, so that no lock file is left beside the user's.
func lockPlace(path string) (string, int) { return filepath.Dir(path), os.O_RDONLY }

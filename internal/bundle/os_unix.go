//go:build unix

package bundle

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Protected returns an error unless only root can change what is at an absolute path.
func Protected(path string) error {
	for place := path; ; place = filepath.Dir(place) {
		info, err := os.Lstat(place)
		if err != nil {
			return err
		}
		stat, _ := info.Sys().(*syscall.Stat_t)
		// In a sticky directory such as /tmp, others can add files but not replace root's.
		sticky := info.Mode()&fs.ModeSticky != 0 && place != path
		switch link := info.Mode()&fs.ModeSymlink != 0; {
		case stat == nil || stat.Uid != 0 || !link && !sticky && writableByOthers(info.Mode(), stat.Gid):
			return fmt.Errorf("%s can be changed by users other than root; give it to root, and chmod go-w", place)
		case link:
			if err := protectedTarget(place); err != nil {
				return err
			}
		}
		if place == filepath.Dir(place) {
			return nil
		}
	}
}

// protectedTarget follows one link at a time, since any in a chain could be replaced.
func protectedTarget(link string) error {
	if _, err := os.Stat(link); err != nil { // ends a loop
		return err
	}
	target, err := os.Readlink(link)
	if err != nil {
		return err
	}
	if !filepath.IsAbs(target) {
		dir, err := filepath.EvalSymlinks(filepath.Dir(link))
		if err != nil {
			return err
		}
		target = filepath.Join(dir, target)
	}
	return Protected(target)
}

func writableByOthers(mode fs.FileMode, group uint32) bool {
	return mode&0o002 != 0 || mode&0o020 != 0 && group != 0
}

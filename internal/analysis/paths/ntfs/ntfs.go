// Package ntfs makes up a Windows disk, so that Windows paths can be tested on any system.
package ntfs

import (
	"io/fs"
	"path"
	"strings"

	"regate/internal/analysis/paths"
)

// Disk ignores case, knows short names, and reports its links as Go reports junctions.
type Disk struct {
	paths.FS
	// Short maps a short name, in upper case, to the long one.
	Short map[string]string
}

// New returns a disk with files in the form that paths.Memory takes.
func New(files, short map[string]string) Disk { return Disk{paths.Memory(files), short} }

// Spell returns the name of a file as its directory lists it.
func (d Disk) Spell(name string) (string, error) {
	entries, _ := d.ReadDir(path.Dir(name) + "/")
	for _, entry := range entries {
		if base := path.Base(name); strings.EqualFold(entry.Name(), base) || entry.Name() == d.Short[strings.ToUpper(base)] {
			return entry.Name(), nil
		}
	}
	return "", fs.ErrNotExist
}

// ReadDir lists a directory on a drive.
func (d Disk) ReadDir(name string) ([]fs.DirEntry, error) { return d.FS.ReadDir(onDrive(name)) }

// Lstat describes a file on a drive.
func (d Disk) Lstat(name string) (fs.FileInfo, error) {
	info, err := d.FS.Lstat(onDrive(name))
	if err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return junction{info}, nil
	}
	return info, err
}

// onDrive fails the test that looks anywhere else: on a real machine, that may be a request to another host.
func onDrive(name string) string {
	if len(name) < len("C:/") || name[1:3] != ":/" {
		panic("the disk was asked about " + name)
	}
	return name
}

type junction struct{ fs.FileInfo }

func (junction) Mode() fs.FileMode { return fs.ModeIrregular }

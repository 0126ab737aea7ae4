package replay

import (
	"io/fs"
	"sync"

	"regate/internal/analysis/paths"
)

// Disk returns the machine's disk for the length of a replay. Every command has
// the same few directories examined, so it remembers what it has found.
func Disk() paths.FS { return &stillDisk{FS: paths.OS, known: map[string]status{}} }

const maxRemembered = 20_000

type stillDisk struct {
	paths.FS
	mu    sync.RWMutex
	known map[string]status
}

type status struct {
	info fs.FileInfo
	err  error
}

func (d *stillDisk) Lstat(name string) (fs.FileInfo, error) {
	d.mu.RLock()
	s, found := d.known[name]
	d.mu.RUnlock()
	if !found {
		s.info, s.err = d.FS.Lstat(name)
		d.mu.Lock()
		defer d.mu.Unlock()
		if len(d.known) == maxRemembered {
			clear(d.known)
		}
		d.known[name] = s
	}
	return s.info, s.err
}

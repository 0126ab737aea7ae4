//go:build unix

package policy

import (
	"encoding/binary"
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// stamp appends what identifies a file's present content, and returns when that last changed.
func stamp(mark []byte, location string) (_ []byte, changed time.Time, ok bool) {
	var s unix.Stat_t
	if err := unix.Stat(location, &s); err != nil {
		return mark, changed, false
	}
	for _, n := range []int64{int64(s.Dev), int64(s.Ino), s.Size, s.Mtim.Nano(), s.Ctim.Nano()} {
		mark = binary.AppendVarint(mark, n)
	}
	return mark, time.Unix(s.Ctim.Unix()), true
}

// mapFile returns a file's content, to be read from disk as it is used. It stays mapped until the process ends.
func mapFile(file *os.File, size int) (string, error) {
	content, err := unix.Mmap(int(file.Fd()), 0, size, unix.PROT_READ, unix.MAP_PRIVATE)
	return unsafe.String(unsafe.SliceData(content), len(content)), err
}

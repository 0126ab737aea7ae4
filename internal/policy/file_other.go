//go:build !unix

package policy

import (
	"os"
	"time"
)

// stamp declines: here a file can be replaced and keep its size and times.
func stamp(mark []byte, _ string) (_ []byte, changed time.Time, ok bool) { return mark, changed, false }

// mapFile reads the file, since Windows could not replace it while it was mapped.
func mapFile(file *os.File, size int) (string, error) { return readAll(file, size) }

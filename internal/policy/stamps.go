package policy

import (
	"time"

	"regate/internal/plumbing/packed"
)

// stamps remember what the file system said of a bundle's files and folders
// when they were read. While it says the same, their digest is known without
// reading them again, as with git's index.
type stamps struct {
	items   []string // each location, then its stamp
	start   time.Time
	settled bool
}

func newStamps() *stamps { return &stamps{start: time.Now(), settled: true} }

// add is called before location is read.
func (s *stamps) add(location string) {
	mark, changed, ok := stamp(nil, location)
	s.items = append(s.items, location, string(mark))

	// A second change within one tick of the file system's clock would leave the same stamp.
	tick := 50 * time.Millisecond
	if changed.Nanosecond() == 0 {
		tick = 3 * time.Second
	}
	s.settled = s.settled && ok && s.start.Sub(changed) > tick
}

func (s *stamps) save(index entry, digest string) {
	if s.settled {
		index.write("", string(packed.NewList(append(s.items, digest))))
	}
}

// unchangedDigest returns the digest that was saved, if every stamp still holds.
func unchangedDigest(index entry) (string, bool) {
	content, ok := index.read("")
	items := packed.List(content)
	last := items.Len() - 1
	var mark []byte
	for i := 0; ok && i < last; i += 2 {
		mark, _, ok = stamp(mark[:0], items.At(i))
		ok = ok && string(mark) == items.At(i+1)
	}
	return items.At(last), ok
}

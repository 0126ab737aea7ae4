package segment

import (
	"io/fs"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"

	"regate/internal/document"
	"regate/internal/limit"
)

// DiskChanges remembers what the segments so far do to the disk. The analysis sees the disk as it is
// before the command runs, so a later segment may find it otherwise.
type DiskChanges struct {
	// unstable are the places that a segment removes, moves or makes a link at.
	unstable []change
	// firstWriter holds the first segment to write at or below each path.
	firstWriter map[write]int
}

type change struct {
	segment int
	abs     string
}

type write struct {
	kind writeKind
	abs  string
}

type writeKind int

const (
	fileAt         writeKind = iota // anything but a new directory is written at the path
	anythingBelow                   // a program writes at or below it
	directoryBelow                  // a program makes a directory at or below it
)

// selfAndParents yields "/a/b", "/a", and "" for the root.
func selfAndParents(abs string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := len(strings.TrimSuffix(abs, "/")); end >= 0 && yield(abs[:end]); {
			end = strings.LastIndexByte(abs[:end], '/')
		}
	}
}

func (c *DiskChanges) noteWrite(s *Segment, place document.Path) {
	note := func(kind writeKind) {
		if c.firstWriter == nil {
			c.firstWriter = map[write]int{}
		}
		for abs := range selfAndParents(place.Abs) {
			if c.before(s.Index+1, kind, abs) {
				return
			}
			s.Call.Budget.Steps(1)
			if c.firstWriter[write{kind, abs}] = s.Index; kind == fileAt {
				return
			}
		}
	}
	if place.Access == document.Write && !place.Redirect {
		note(anythingBelow)
	}
	if slices.Contains(s.Tags, "makes-directories") && !place.Redirect {
		note(directoryBelow)
	} else if place.Access == document.Write {
		note(fileAt)
	}
}

func (c *DiskChanges) before(segment int, kind writeKind, abs string) bool {
	first, written := c.firstWriter[write{kind, abs}]
	return written && first < segment
}

// WrittenBefore reports whether the program of an earlier segment writes at or below a path.
func (c *DiskChanges) WrittenBefore(s *Segment, name string) bool {
	abs, _ := s.Disk.Real(name, true)
	return c.before(s.Index, anythingBelow, abs)
}

// MadeDirectories returns the directories that a segment makes, unless something that can be seen would make it fail.
func (c *DiskChanges) MadeDirectories(s *Segment) []string {
	words := s.Description.Words
	if !slices.Contains(s.Tags, "makes-directories") || len(s.Unknowns) > 0 || len(s.Paths) != len(words) {
		return nil
	}
	made := map[string]bool{}
	for i, place := range s.Paths {
		if !words[i].Known() || !c.canMake(s, place) || made[place.Abs] && !s.Description.Parents {
			return nil
		}
		made[place.Abs] = true
	}
	return slices.Sorted(maps.Keys(made))
}

func (c *DiskChanges) canMake(s *Segment, place document.Path) bool {
	if place.Standing() != document.ScopeProject && place.Scope != document.ScopeTemp || len(place.Text) > limit.NameBytes || strings.Contains(place.Text, "..") {
		return false
	}
	for abs := range selfAndParents(place.Abs) {
		if c.before(s.Index, fileAt, abs) {
			return false
		}
	}
	disk, existing := s.Call.Paths, place.Abs
	for _, exists := disk.Type(existing); !exists && existing != path.Dir(existing); _, exists = disk.Type(existing) {
		existing = path.Dir(existing)
	}
	isNewChild := existing == path.Dir(place.Abs) && !c.before(s.Index, directoryBelow, place.Abs)
	return disk.IsDir(existing) && (isNewChild || s.Description.Parents)
}

// noteUnstable remembers a change after which a path or a glob could mean something else.
func (c *DiskChanges) noteUnstable(s *Segment, place document.Path, how Touch) {
	mode, exists := s.Call.Paths.Type(place.Abs)
	removesRoute := place.Access == document.Delete && exists && mode&(fs.ModeDir|fs.ModeSymlink) != 0
	// A glob would hand a name such as "-rf" to a program as a flag.
	makesFlag := place.Access == document.Write && strings.HasPrefix(path.Base(place.Abs), "-")
	makesLink := place.Access == document.Write && (how.MayLink || slices.Contains(s.Tags, "links"))
	// git may take a directory that holds a HEAD for a bare repository.
	makesRepository := place.Access == document.Write && path.Base(place.Abs) == "HEAD"
	if removesRoute || makesFlag || makesLink || makesRepository {
		c.unstable = append(c.unstable, change{s.Index, place.Abs})
	}
}

// ClaimLookups notes that the segment depends on all that was looked up on disk since the last claim,
// which includes what the shell looked up to expand its words.
func (s *Segment) ClaimLookups() {
	s.lookedUp = append(s.lookedUp, s.Call.Paths.LookedUp...)
	s.Call.Paths.LookedUp = nil
}

// MarkStale makes each segment unresolved that depends on a place which another moves, links or removes first.
// If unordered is set, as it is for a loop, a later segment may come first too.
func (c *DiskChanges) MarkStale(segments []*Segment, unordered bool) {
	if len(c.unstable) == 0 {
		return
	}
	changesAt := map[string][]change{}
	for _, change := range c.unstable {
		for _, place := range []string{change.abs, path.Dir(change.abs) + "/"} {
			// Keep the changes of two segments: whichever segment asks, one of them is another's.
			if others := changesAt[place]; len(others) == 0 || len(others) == 1 && others[0].segment != change.segment {
				changesAt[place] = append(others, change)
			}
		}
	}
	for _, s := range segments {
		reported := map[string]bool{}
		for _, place := range s.lookedUp {
			for _, change := range changesAt[place] {
				if !reported[change.abs] && (change.segment < s.Index || unordered && change.segment != s.Index) {
					reported[change.abs] = true
					s.Unresolved(s.Call.Paths.Rel(change.abs) + ", which this command moves, links or removes")
				}
			}
		}
	}
}

package replay

import (
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"regate/internal/agent"
	"regate/internal/audit"
	"regate/internal/document"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/jsonl"
)

// History is a set of transcripts and decision logs.
type History struct {
	// Agent reads the transcripts.
	Agent agent.Agent
	// Others are the agents whose calls a log may hold besides.
	Others []agent.Agent
	Files  []string
	// Size is that of all the files, in bytes.
	Size int64
	// Since, unless zero, leaves out earlier calls.
	Since time.Time
	// Progress, if set, is told what share of the history has been read, and how many calls that held.
	Progress func(share float64, calls int)
	// most, unless zero, is the number of commands after which reading stops.
	most int
	// recognized is set once a file has given a call or a line of a log, however old.
	recognized bool
}

// Recognized reports whether a reading has met any call. If not, the files may be another agent's.
func (h *History) Recognized() bool { return h.recognized }

// Skipped counts what could not be replayed.
type Skipped struct {
	DamagedLines int `json:"damaged_lines"`
	// Repeated are the calls that a resumed session copied from another transcript.
	Repeated int `json:"repeated"`
	// Incomplete are the calls of which the log has too little: a cut command, or another tool's input.
	Incomplete int `json:"incomplete"`
	// Unreadable has an error for each file that could not be read to its end.
	Unreadable []string `json:"unreadable,omitempty"`
}

// Find returns the given files, and the *.jsonl files below the given directories.
func Find(reader agent.Agent, paths ...string) (*History, error) {
	h := &History{Agent: reader}
	seen := map[string]bool{}
	add := func(path string) {
		if absolute, _ := filepath.Abs(path); !seen[absolute] {
			seen[absolute] = true
			h.Files = append(h.Files, path)
			if info, err := os.Stat(path); err == nil {
				h.Size += info.Size()
			}
		}
	}
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			add(root)
			continue
		}
		// The separator has a link to a directory followed.
		err = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && filepath.Ext(path) == ".jsonl" && !audit.IsDebug(path) {
				add(path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return h, nil
}

// Recent narrows the history to so many commands, from the files that were written last.
func (h *History) Recent(commands int) {
	written := map[string]time.Time{}
	for _, path := range h.Files {
		if info, err := os.Stat(path); err == nil {
			written[path] = info.ModTime()
		}
	}
	slices.SortStableFunc(h.Files, func(a, b string) int { return written[b].Compare(written[a]) })
	h.most = commands
}

// reading is one pass over a history.
type reading struct {
	*History
	visit   func(agent.Use)
	skipped Skipped
	bytes   int64
	// commands are those of the calls that run a shell.
	calls, commands int
	// firstFile has, for the hash of each call's identifier, the file it was first seen in.
	firstFile map[uint64]int32
	seed      maphash.Seed
}

// newerLog ends the reading: to skip such a log would give figures that look whole.
type newerLog struct{ error }

func (n newerLog) Unwrap() error { return n.error }

// each calls visit for each call, in the order of the files.
func (h *History) each(visit func(agent.Use)) (Skipped, error) {
	r := reading{History: h, visit: visit, firstFile: map[uint64]int32{}, seed: maphash.MakeSeed()}
	for i, path := range h.Files {
		err := r.file(int32(i), path)
		if _, fatal := errors.AsType[newerLog](err); fatal {
			return r.skipped, fmt.Errorf("%s: %w", path, err)
		}
		if r.enough() {
			break
		}
		if err != nil {
			r.skipped.Unreadable = append(r.skipped.Unreadable, err.Error())
		}
	}
	return r.skipped, nil
}

var errEnough = errors.New("enough was read")

func (r *reading) enough() bool { return r.most > 0 && r.commands >= r.most }

func (r *reading) share() float64 {
	share := float64(r.bytes) / float64(max(r.Size, 1))
	if r.most > 0 {
		share = max(share, float64(r.commands)/float64(r.most))
	}
	return min(share, 1)
}

func (r *reading) file(index int32, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	transcript := r.Agent.Transcript(path)
	defer func() { r.emit(index, transcript.Rest()...) }()

	return jsonl.Each(fileio.TextReader(file), func(line jsonl.Line) error {
		if r.bytes += line.Size; r.Progress != nil {
			r.Progress(r.share(), r.calls)
		}
		if r.enough() {
			return errEnough
		}
		uses, err := transcript.Row(line.Text)
		if errors.Is(err, agent.ErrNoRow) {
			return r.logged(index, line.Text)
		}
		if err != nil {
			r.skipped.DamagedLines++
		}
		r.emit(index, uses...)
		return nil
	})
}

func (r *reading) logged(index int32, line []byte) error {
	entry, err := audit.Parse(line)
	r.recognized = r.recognized || err == nil
	switch in := entry.Input; {
	case errors.Is(err, audit.ErrDamaged):
		r.skipped.DamagedLines++
	case err != nil:
		return newerLog{err}
	case entry.Timestamp.Before(r.Since):
	default:
		call, whole := in.Call()
		if !whole {
			r.skipped.Incomplete++
			return nil
		}
		call.Agent = cmp.Or(call.Agent, r.Agent.Name())
		met := entry.Result.Answer
		if met != document.Allow && !met.Objects() {
			met = document.None
		}
		r.emit(index, agent.Use{
			ID: entry.DecisionID, Call: call, Project: in.Project, Session: entry.SessionID, Time: entry.Timestamp,
			Met: met, ByHook: met == document.Allow,
		})
	}
	return nil
}

func (r *reading) emit(index int32, uses ...agent.Use) {
	for _, use := range uses {
		r.recognized = true
		if use.Time.Before(r.Since) || r.enough() {
			continue
		}
		if use.ID != "" {
			key := maphash.Comparable(r.seed, [2]string{use.ID, use.Call.Command})
			if first, seen := r.firstFile[key]; seen && first != index {
				r.skipped.Repeated++
				continue
			}
			r.firstFile[key] = index
		}
		if r.calls++; use.Call.Shell != "" {
			r.commands++
		}
		r.visit(use)
	}
}

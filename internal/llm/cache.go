package llm

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"regate/internal/document"
	"regate/internal/plumbing/fileio"
)

const cacheVersion = 1

type cacheEntry struct {
	Version  int  `json:"version"`
	ReadOnly bool `json:"read_only"`
}

// cached returns the stored answer, or calls ask and stores what it says. Hooks
// that meet the same command at once take turns, so only the first one asks.
// A cache that cannot be written costs a question, not the answer.
func (f Fallback) cached(ctx context.Context, doc *document.Input, ask func() (bool, error)) (Answer, error) {
	key := sha256.Sum256(fmt.Appendf(nil, "%q", []string{f.ModelName(), instructions, doc.Project, question(doc, "")}))
	name := hex.EncodeToString(key[:])
	path := filepath.Join(f.CacheDir, name+".json")

	entry := readEntry(path)
	if entry.Version == 0 && fileio.MakeDir(f.CacheDir, 0o700) == nil {
		// 256 locks serve all entries, so that they need no cleaning up.
		lock := flock.New(filepath.Join(f.CacheDir, name[:2]+".lock"))
		if locked, _ := lock.TryLockContext(ctx, 10*time.Millisecond); locked {
			defer func() { _ = lock.Unlock() }()
		}
		entry = readEntry(path)
	}
	switch {
	case entry.Version > cacheVersion:
		return Answer{}, fmt.Errorf("%s was written by a newer regate; upgrade, or delete it", path)
	case entry.Version == cacheVersion:
		return Answer{ReadOnly: entry.ReadOnly, Cached: true}, nil
	}

	readOnly, err := ask()
	if err != nil {
		return Answer{}, err
	}
	if text, err := json.Marshal(cacheEntry{cacheVersion, readOnly}); err == nil {
		_ = fileio.Replace(path, text, 0o600)
	}
	return Answer{ReadOnly: readOnly}, nil
}

// readEntry gives version 0 for an entry that is missing, damaged or half written.
func readEntry(path string) cacheEntry {
	var entry cacheEntry
	if text, err := os.ReadFile(path); err != nil || json.Unmarshal(text, &entry) != nil {
		return cacheEntry{}
	}
	return entry
}

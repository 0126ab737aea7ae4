package marks

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"regate/internal/limit"
)

func newFile(t *testing.T) File {
	return File{State: t.TempDir(), Agent: "claude", Session: "../one", Now: time.Now()}
}

func (f File) after(d time.Duration) File {
	f.Now = f.Now.Add(d)
	return f
}

func expect(t *testing.T, f File, want ...string) {
	t.Helper()
	if got, err := f.Recall(); err != nil || !slices.Equal(got["user"], want) {
		t.Errorf("the marks are %q (%v), want %q", got["user"], err, want)
	}
}

func give(t *testing.T, f File, marks ...string) {
	t.Helper()
	if err := f.Remember(Given{"user": marks}); err != nil {
		t.Error(err)
	}
}

func TestParallelCallsLoseNoMark(t *testing.T) {
	f := newFile(t)
	var want []string
	var calls sync.WaitGroup
	for i := range 20 {
		mark := fmt.Sprintf("%02d", i)
		want = append(want, mark)
		calls.Go(func() { give(t, f, mark) })
	}
	calls.Wait()
	expect(t, f, want...)
}

func TestMarksExpireUnlessGivenAgain(t *testing.T) {
	f := newFile(t)
	give(t, f, "a", "b")
	give(t, f.after(limit.MarkLife/2), "b")
	expect(t, f.after(-limit.MarkLife), "a", "b")
	expect(t, f.after(limit.MarkLife+time.Minute), "b")

	later := f.after(2 * limit.MarkLife)
	later.Session = "two"
	give(t, later, "c")
	if files, _ := os.ReadDir(filepath.Dir(f.path())); !slices.ContainsFunc(files, func(e os.DirEntry) bool { return e.Name() == filepath.Base(later.path()) }) ||
		slices.ContainsFunc(files, func(e os.DirEntry) bool { return e.Name() == filepath.Base(f.path()) }) {
		t.Errorf("after a new session's first mark, the files are %v", files)
	}
}

func TestAFloodPushesNothingOut(t *testing.T) {
	f := newFile(t)
	give(t, f, "kept")
	var flood []string
	for i := range 2 * limit.Marks {
		flood = append(flood, fmt.Sprintf("%0*d", limit.MarkBytes, i))
	}
	err := f.Remember(Given{"user": flood, "managed": {"own"}})
	got, _ := f.Recall()
	if full, _ := errors.AsType[FullError](err); !slices.Equal(full.Scopes, []string{"user"}) ||
		len(got["user"]) != limit.Marks || !slices.Contains(got["user"], "kept") || len(got["managed"]) != 1 {
		t.Errorf("%v: the user has %d marks, and the managed layer %q", err, len(got["user"]), got["managed"])
	}
}

func TestStoredFormat(t *testing.T) {
	f := File{State: t.TempDir(), Agent: "claude", Session: "one", Now: time.Unix(1800000000, 0)}
	give(t, f, "a")
	path := filepath.Join(f.State, "marks", "186cdbd9f4d6958b2f216566ca23e5c8.json")
	if got, _ := os.ReadFile(path); string(got) != `{"version":1,"marks":{"user":{"a":1800000000}}}` {
		t.Fatalf("%s holds %s; a new format needs a new version, and this one must still be read", f.path(), got)
	}
	for content, cause := range map[string]string{"": "end of JSON", "{}": "no version", `{"version":1,"marks":[]}`: "cannot read", `{"version":2,"marks":[]}`: "format 2"} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		_, unread := f.Recall()
		unwritten := f.Remember(Given{"user": {"b"}})
		if kept, _ := os.ReadFile(path); unread == nil || unwritten == nil || !strings.Contains(unread.Error(), cause) || string(kept) != content {
			t.Errorf("%q gives %v and %v, and becomes %q", content, unread, unwritten, kept)
		}
	}
}

package policy

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"regate/internal/document"
	"regate/internal/policy/compile"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCacheIsRebuilt(t *testing.T) {
	edit := func(change func([]byte) []byte) func(string) error {
		return func(file string) error {
			content, _ := os.ReadFile(file)
			return os.WriteFile(file, change(content), 0o600)
		}
	}
	replace := func(old, new string) func(string) error {
		return edit(func(b []byte) []byte { return bytes.Replace(b, []byte(old), []byte(new), 1) })
	}
	for size, padding := range map[string]string{"small": "", "large": strings.Repeat("x", largeEntry)} {
		compiled := compileFiles(t, map[string]string{"main.rego": asks, "data.json": `{"padding": "` + padding + `"}`})
		for name, c := range map[string]struct {
			damage   func(file string) error
			compiles int
		}{
			"sound":         {func(string) error { return nil }, 1},
			"copied":        {edit(bytes.Clone), 1},
			"removed":       {os.Remove, 2},
			"empty":         {edit(func([]byte) []byte { return nil }), 2},
			"truncated":     {edit(func(b []byte) []byte { return b[:len(b)-1] }), 2},
			"altered":       {replace(`"ask"`, `"asp"`), 2},
			"another build": {replace(thisBuild(), "0-0"), 2},
			"other content": {replace("digest", "digesT"), 2},
			"newer format":  {replace(cacheFormat, "regate-cache 2"), 2},
		} {
			cacheDir, compiles := t.TempDir(), 0
			for round := range 3 {
				b, err := Cached(cacheDir, "name", "digest", func() (compile.Parts, error) { compiles++; return compiled, nil })
				must(t, err)
				if got := verdictOf(t, b); got != document.Ask {
					t.Errorf("%s, %s: got %s", size, name, got)
				}
				if round == 0 {
					must(t, c.damage(string(cacheEntry(cacheDir, "name", ".policy"))))
				}
			}
			if compiles != c.compiles {
				t.Errorf("%s, %s: compiled %d times, want %d", size, name, compiles, c.compiles)
			}
		}
	}
}

func TestUnwritableCache(t *testing.T) {
	root := writeFiles(t, map[string]string{"main.rego": asks})
	b, err := Load(filepath.Join(root, "main.rego"), filepath.Join(root, "main.rego", "cache"))
	must(t, err)
	if got := verdictOf(t, b); got != document.Ask {
		t.Errorf("got %s", got)
	}
}

func TestConcurrentLoads(t *testing.T) {
	root, cacheDir := writeFiles(t, map[string]string{"main.rego": asks}), t.TempDir()
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if b, err := Load(root, cacheDir); err != nil || verdictOf(t, b) != document.Ask {
				t.Errorf("got the error %v, or no verdict", err)
			}
		})
	}
	group.Wait()
	if left, _ := filepath.Glob(filepath.Join(cacheDir, "*.tmp")); left != nil {
		t.Errorf("left behind: %v", left)
	}
}

func TestLoadSeesEveryChange(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows keeps no stamps")
	}
	const usesData = "package regate\ndefault decision := {\"verdict\": \"ask\"}\ndecision := {\"verdict\": data.a.b.answer}"
	write := func(name, content string) error { return os.WriteFile(name, []byte(content), 0o644) }
	for name, c := range map[string]struct {
		rules  string
		change func() error
		want   document.Verdict
	}{
		"same size and time": {asks, func() error {
			info, _ := os.Stat("v1/a/main.rego")
			must(t, write("v1/a/main.rego", denies))
			return os.Chtimes("v1/a/main.rego", info.ModTime(), info.ModTime())
		}, document.Deny},
		"file added":      {usesData, func() error { return write("v1/a/b/data.yaml", "answer: deny") }, document.Deny},
		"file removed":    {asks, func() error { return os.Remove("v1/a/main.rego") }, document.None},
		"link redirected": {asks, func() error { must(t, os.Remove("current")); return os.Symlink("v2", "current") }, document.Deny},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(writeFiles(t, map[string]string{"v1/a/main.rego": c.rules, "v1/a/b/notes.txt": "", "v2/a/main.rego": denies}))
			must(t, os.Symlink("v1", "current"))
			for stamped := false; !stamped; time.Sleep(20 * time.Millisecond) {
				b, err := Load("current", "cache")
				must(t, err)
				if got := verdictOf(t, b); got != document.Ask {
					t.Fatalf("before: got %s", got)
				}
				_, stamped = unchangedDigest(cacheEntry("cache", "current", ".files"))
			}
			must(t, c.change())
			b, err := Load("current", "cache")
			must(t, err)
			if got := verdictOf(t, b); got != c.want {
				t.Errorf("after: got %s, want %s", got, c.want)
			}
		})
	}
}

func TestFreshFilesAreNotStamped(t *testing.T) {
	files := newStamps()
	files.add(writeFiles(t, map[string]string{"main.rego": asks}))
	if files.settled {
		t.Error("trusted the stamp of a folder that changed after reading began")
	}
}

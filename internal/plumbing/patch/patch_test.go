package patch

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func shown(changes []Change) string {
	var all []string
	for _, c := range changes {
		all = append(all, string("AMD"[c.Kind])+":"+c.Path)
	}
	return strings.Join(all, " ")
}

func TestEnvelope(t *testing.T) {
	const text = "*** Begin Patch\r\n  *** Add File: a b \r\n+*** Add File: no\n*** Update File: c\n*** Move to: d\n*** Delete File:e\n*** End Patch"
	if got := shown(Envelope(text)); got != "A:a b M:c D:c A:d D:e" {
		t.Errorf("got %s", got)
	}
}

func TestReadDiff(t *testing.T) {
	for _, c := range []struct {
		text  string
		strip int
		want  string
	}{
		{"--- a/x\n+++ b/x\n@@ -1,2 +1 @@\n--- sql\n keep\n--- a/y\n+++ /dev/null\n@@ -1 +0,0 @@\n-y\n", 1, "M:x D:y"},
		{"--- /dev/null\r\n+++ b/d/x\t2020-01-01\r\n@@ -0,0 +1 @@\r\n+x\r\n", BaseName, "A:x"},
		{"--- x.orig 2020\n+++ x 2020\n@@ -1 +1 @@\n-a\n+b\n", 0, "M:x.orig 2020 M:x.orig M:x 2020 M:x"},
		{"*** a/x\n--- b/x\n***************\n*** 1 ****\n! a\n--- 1 ----\n! b\n", 1, "M:x"},
		{"  --- a/x\n  +++ b/x\n  @@ -1 +1 @@\n  -a\n  +b\n", 1, "M:x"},
		{"Index: a/x\n1c1\n< a\n---\n> b\n", 1, "M:x"},
		{"--- a/x\n+++ b/x\n@@ -1,9 +1,9 @@\n-a\n+b\n--- a/y\n+++ b/y\n@@ -1 +1 @@\n-a\n+b\n", 1, "M:x M:y"},
		{"no patch\n--- \n+++ \n@@\nrename to x\ndiff --git \n", 1, ""},
	} {
		if got := shown(ReadDiff(c.text, c.strip).Changes); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

// TestAgainstGit changes files at random, and compares the files named in git's diff with git's own list.
func TestAgainstGit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	git := func(args ...string) string {
		cmd := exec.Command("git", args...)
		cmd.Dir, cmd.Env = dir, []string{"HOME=" + dir, "GIT_CONFIG_NOSYSTEM=1"}
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("git %v: %v", args, err)
		}
		return string(out)
	}
	git("init", "-q")
	names := []string{"a", "b c", "é", "d/e", "d/f g", "b/a", "-h", "i'j", "k b/l"}
	contents := []string{"", "x\n", "-- y\nz", "\x00\x01", strings.Repeat("same\n", 9), "++ w\n\n"}
	for range 25 {
		before := strings.TrimSpace(git("write-tree"))
		for range 4 {
			path := filepath.Join(dir, names[random.IntN(len(names))])
			if _ = os.Remove(path); random.IntN(3) > 0 {
				_ = os.MkdirAll(filepath.Dir(path), 0o755)
				_ = os.WriteFile(path, []byte(contents[random.IntN(len(contents))]), os.FileMode(0o644+0o100*random.IntN(2)))
			}
		}
		git("add", "-A")
		text := git("diff", "--cached", "--binary", "-M", before)
		want := strings.FieldsFunc(git("diff", "--cached", "--no-renames", "--name-only", "-z", before), func(r rune) bool { return r == 0 })
		var got []string
		for _, change := range ReadDiff(text, 1).Changes {
			got = append(got, change.Path)
		}
		slices.Sort(got)
		if slices.Sort(want); fmt.Sprintf("%q", slices.Compact(got)) != fmt.Sprintf("%q", want) {
			t.Errorf("got %q, want %q, in:\n%s", got, want, text)
		}
	}
}

package gitfiles

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Each round has a folder of its own, so that one run of git answers for all.
func TestIgnoresOnlyWhatGitIgnores(t *testing.T) {
	root, random := OS{}.Resolve(t.TempDir()), rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "b", "a", "b", "A", "*", "**", "?", "*.o", "a*", "[ab]", "[!a]", "[a-", `\a`, "[[:alpha:]]", "a**", "a ", `a\ `, "#", "é", "[]a]", ""}
	names := []string{"a", "b", "A", "x.o", "é"}
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	var paths []string
	for round := range 150 {
		top := strconv.Itoa(round)
		for _, dir := range []string{top, top + "/a"} {
			text := pick("", "", "\ufeff")
			for range 1 + random.IntN(3) {
				text += pick("", "", "!") + pick("", "", "/") + pick("", "", pick(pieces...)+"/", "**/a/") + pick(pieces...) + pick("", "", "/") + pick("\n", "\r\n")
			}
			if err := os.MkdirAll(filepath.Join(root, dir, "b"), 0o755); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(filepath.Join(root, dir, ".gitignore"), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
			for _, name := range names {
				paths = append(paths, dir+"/"+name, dir+"/b/"+name)
			}
		}
	}
	if err := os.WriteFile(root+"/paths", []byte(strings.Join(paths, "\x00")), 0o644); err != nil {
		t.Fatal(err)
	}
	shell(t, root, "git init -q; git check-ignore -z --stdin < paths > ignored")
	listed, _ := os.ReadFile(root + "/ignored")
	byGit, agreed := strings.Split(string(listed), "\x00"), 0
	tree, _ := At(OS{}, root)
	for _, name := range paths {
		mode, _ := OS{}.Type(root + "/" + name)
		if !tree.Ignores(OS{}, name, mode.IsDir()) {
			continue
		}
		if agreed++; !slices.Contains(byGit, name) {
			t.Errorf("git does not ignore %s", name)
		}
	}
	if agreed < len(byGit)*7/10 {
		t.Errorf("only %d of git's %d paths are known to be ignored", agreed, len(byGit))
	}
}

func TestWhatIsTrackedIsNotIgnored(t *testing.T) {
	root := OS{}.Resolve(t.TempDir())
	shell(t, root, `git init -q; mkdir -p dist/kept dist/made out; touch dist/kept/a dist/made/a; echo dist > .gitignore; echo out > .git/info/exclude; git add -f dist/kept`)
	tree, _ := At(OS{}, root)
	for name, want := range map[string]bool{"dist": false, "dist/kept": false, "dist/kept/a": false, "dist/made": true, "out": true, "src": false} {
		if got := tree.Ignores(OS{}, name, true); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

package gitfiles

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// shell runs a script with the real git in a directory.
func shell(t *testing.T, dir, script string) {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("there is no git")
	}
	run := exec.Command("sh", "-ec", `git() { command git -c user.name=a -c user.email=a@example.com "$@"; }; `+script)
	run.Dir, run.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "GIT_CONFIG_NOSYSTEM=1"}
	if output, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestWorkTreesBelongTogetherOnlyIfEachNamesTheOther(t *testing.T) {
	root := OS{}.Resolve(t.TempDir())
	shell(t, root, `git init -q main; cd main; git commit -q --allow-empty -m a; git worktree add -q ../linked; git worktree add -q ../relative; cd ..
		echo 'gitdir: ../main/.git/worktrees/relative' > relative/.git
		mkdir copy pointer link empty empty/.git; cp linked/.git copy; echo "gitdir: $PWD/main/.git" > pointer/.git; ln -s ../main/.git link/.git
		mkdir -p forged/own; echo 'gitdir: own' > forged/.git; cp main/.git/HEAD forged/own
		echo ../../main/.git > forged/own/commondir; echo "$PWD/forged/.git" > forged/own/gitdir`)
	for name, want := range map[string]bool{
		"main": true, "linked": true, "relative": true, "copy": false, "link": false, "empty": false, "forged": false, "pointer": false,
	} {
		tree, _ := At(OS{}, root+"/"+name)
		if got := tree.Common == root+"/main/.git"; got != want {
			t.Errorf("%s: got %+v", name, tree)
		}
	}
}

func TestTheIndex(t *testing.T) {
	const start = `git init -q; mkdir -p a/b c; for f in .env a/.env a/b/.env a/bb c/x; do echo 1 > $f; done; git add .; git commit -qm a; echo 1 > new; `
	all := []string{".env", "a/.env", "a/b/.env", "c/x", "new"}
	for script, want := range map[string]struct{ committed, untracked []string }{
		"":                                   {all[:4], []string{"new"}},
		"git update-index --index-version 4": {all[:4], []string{"new"}},
		"git add new":                        {all[1:4], nil},
		"git add -N new":                     {all[1:4], nil},
		"echo 2 > a/.env":                    {[]string{".env", "a/b/.env", "c/x"}, []string{"new"}},
		"echo 2 > a/b/.env; git add a":       {[]string{"c/x"}, []string{"new"}},
		"git update-index --split-index":     {nil, nil},
		"echo DIRC > .git/index":             {nil, nil},
	} {
		root := OS{}.Resolve(t.TempDir())
		shell(t, root, start+script)
		tree, _ := At(OS{}, root)
		for _, name := range all {
			content, _ := os.ReadFile(filepath.Join(root, name))
			committed, untracked := tree.Committed(OS{}, name, content), tree.Untracked(OS{}, name)
			if committed != slices.Contains(want.committed, name) || untracked != slices.Contains(want.untracked, name) {
				t.Errorf("after %q, %s: committed %v, untracked %v", script, name, committed, untracked)
			}
		}
		if tree.Untracked(OS{}, "C/X/below") {
			t.Errorf("after %q: a name below a tracked one, which may be a link, counts as untracked", script)
		}
	}
}

type oneFile struct {
	OS
	content []byte
}

func (f oneFile) ReadFile(string) ([]byte, error) { return f.content, nil }

func TestADamagedIndexCommitsNothingElse(t *testing.T) {
	root, random := OS{}.Resolve(t.TempDir()), rand.New(rand.NewPCG(1, 2))
	for _, version := range []string{"2", "4"} {
		shell(t, root, `git init -q; mkdir -p a; echo 1 > a/b; echo 1 > a/c; git add .; git commit -qm a --allow-empty; git update-index --index-version `+version)
		sound, _ := os.ReadFile(root + "/.git/index")
		for range 20_000 {
			damaged := slices.Clone(sound)
			damaged[random.IntN(len(damaged))] = byte(random.IntN(256))
			if (Tree{}).Committed(oneFile{content: damaged[:len(damaged)-random.IntN(2)*random.IntN(len(damaged))]}, "a/b", []byte("2\n")) {
				t.Fatalf("%q", damaged)
			}
		}
	}
}

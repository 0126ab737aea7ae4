package target_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regate/internal/analysis"
	"regate/internal/analysis/paths"
	"regate/internal/document"
)

// Each push is tried with --dry-run against an empty repository on disk, and git's own list of refs is the answer.
func TestBranchesAgreeWithGit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	home := filepath.ToSlash(t.TempDir())
	project := home + "/project"
	git := func(dir, args string) string {
		cmd := exec.CommandContext(t.Context(), "git", strings.Fields("-c user.name=Dev -c user.email=dev@example.com "+args)...)
		cmd.Dir, cmd.Env = dir, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("git %s: %v\n%s", args, err, out)
		}
		return string(out)
	}
	git(home, "init --bare remote.git")
	git(home, "init -b main project")
	for _, args := range []string{
		"commit --allow-empty -m first", "branch fix/a", "tag v1", "pack-refs --all", "checkout -b topic", "worktree add -b hotfix ../tree",
		"remote add origin " + home + "/remote.git", "config branch.topic.remote origin", "config branch.topic.merge refs/heads/main",
		"config branch.hotfix.remote origin", "config branch.hotfix.merge refs/heads/release",
	} {
		git(project, args)
	}
	for _, setting := range []string{"push.default current", "push.default upstream", "remote.origin.push refs/heads/topic:refs/heads/review"} {
		git(project, "config "+setting)
		for _, args := range []string{
			"push", "push origin", "push origin HEAD", "push origin @", "push origin topic", "push origin +topic", "push origin fix/a main",
			"push origin HEAD:refs/heads/x", "push origin heads/topic", "push --all", "push --mirror", "push --tags", "push origin tag v1",
			"push origin v1", "-C ../tree push",
		} {
			want := []string{}
			for line := range strings.Lines(git(project, args+" --dry-run --porcelain")) {
				if _, rest, ok := strings.Cut(line, ":refs/heads/"); ok {
					want = append(want, strings.Fields(rest)[0])
				}
			}
			input, err := analysis.Analyze(t.Context(), document.Call{Shell: document.Bash, Command: "git " + args, Cwd: project},
				analysis.Setting{Catalog: entries(t), Disk: paths.OS, Home: home, Project: project})
			if err != nil {
				t.Fatal(err)
			}
			got := input.Segments[0].Target.Branches
			if want = slices.Compact(slices.Sorted(slices.Values(want))); got == nil || !slices.Equal(got, want) {
				t.Errorf("git %s after config %s: got %#v, git pushes %q", args, setting, got, want)
			}
		}
	}
}

package paths

import (
	"fmt"
	"slices"
	"testing"

	"regate/internal/document"
	"regate/internal/limit"
)

func unixResolver(layout Layout) *Resolver {
	layout.Home = "/home/dev"
	return New(Memory(map[string]string{
		"/home/dev/project/src/a.go": "", "/home/dev/project/src/deep/b.go": "", "/home/dev/project/.hidden": "",
		"/home/dev/project/a b": "", "/home/dev/project/out": "-> ../other", "/home/dev/project/abs": "-> /etc",
		"/home/dev/project/loop": "-> loop", "/home/dev/project/down": "-> src/deep", "/home/dev/other/note.txt": "",
		"/home/dev/.claude/settings.json": "-> ../dotfiles/claude.json", "/home/dev/dotfiles/claude.json": "",
		"/home/dev/linked": "-> project", "/proc/self": "-> 1", "/proc/1/cwd": "-> /home/dev/project",
	}), &limit.Budget{}, layout)
}

const project = "/home/dev/project"

func TestRealFollowsLinksAsTheKernelDoes(t *testing.T) {
	for name, want := range map[string]string{
		"src/./a.go": project + "/src/a.go", "out/note.txt": "/home/dev/other/note.txt", "out/../x": "/home/dev/x",
		"abs/passwd": "/etc/passwd", "missing/../src": project + "/src", "../../../../..": "/", "down/..": project + "/src",
		"/proc/self/cwd/x": "/proc/self/cwd/x", "loop": "", "/proc/self/cwd/../x": "", "/dev/fd/3/../x": "",
	} {
		got, ok := unixResolver(Layout{Cwd: project}).Real(project, name, true)
		if ok != (want != "") || ok && got != want {
			t.Errorf("Real(%q) = %q, %v; want %q", name, got, ok, want)
		}
	}
	r := unixResolver(Layout{Cwd: project})
	if got, _ := r.Real(project, "out", false); got != project+"/out" {
		t.Errorf("a last link was followed to %q", got)
	}
	if got, _ := r.Real(project, "out/", false); got != "/home/dev/other" {
		t.Errorf("a link with a trailing slash led to %q", got)
	}
	if _, ok := r.Real("", "x", true); ok {
		t.Error("a relative path resolved from an unknown directory")
	}
}

func TestScopes(t *testing.T) {
	r := unixResolver(Layout{Project: "/home/dev/linked", Cwd: "/srv/worktree", Allowed: []string{"/opt/shared"}})
	for abs, want := range map[string]document.Scope{
		project + "/x": "project", "/srv/worktree/x": "project", project + "-old/x": "outside", "/opt/shared/x": "allowed",
		"/tmp/x": "temp", "/tmpfoo": "outside", "/dev/null": "device", "/dev/fd/63": "device", "/dev/sda": "outside",
		"/home/dev/AppData/Local/Temp/claude/x": "temp",
	} {
		if got := r.Scope(abs); got != want {
			t.Errorf("Scope(%q) = %s, want %s", abs, got, want)
		}
	}
	for _, start := range []string{"/home/dev", "/home", "/"} {
		if r := unixResolver(Layout{Project: start, Cwd: project}); r.Project() != "" || r.Scope(project+"/x") != "outside" {
			t.Errorf("started in %s, the project is %q", start, r.Project())
		}
	}
}

func TestChdir(t *testing.T) {
	for dir, want := range map[string]string{
		"src": "[/home/dev/project/src] true", "missing": "[/home/dev/project/missing] false",
		"missing/../src": "[/home/dev/project/src] false", "out": "[/home/dev/project/out] true",
		"down/..": "[/home/dev/project /home/dev/project/src] false",
	} {
		if got := fmt.Sprint(unixResolver(Layout{Cwd: project}).Chdir(project, dir)); got != want {
			t.Errorf("Chdir(%q) = %s, want %s", dir, got, want)
		}
	}
}

func TestGlob(t *testing.T) {
	for glob, want := range map[string][]string{
		"src/*.go": {"src/a.go"}, "*/*.txt": {"out/note.txt"}, "a*": {"a b", "abs"}, ".h*": {".hidden"}, "*den": nil,
		"src/**/*.go": {"src/a.go", "src/deep/b.go"}, "src/*/": {"src/deep/"}, `\**`: nil, "/home/*/other": {"/home/dev/other"},
	} {
		got := unixResolver(Layout{Cwd: project}).Glob(project, glob)
		if !slices.Equal(got.Names, want) || got.Partial {
			t.Errorf("Glob(%q) = %+v, want %q", glob, got, want)
		}
	}
	if !unixResolver(Layout{Cwd: project}).Glob(project, ".*/other").Partial {
		t.Error(`".*" may match ".." in an older bash`)
	}
}

func TestSecretAndGuardedNames(t *testing.T) {
	r := unixResolver(Layout{
		Cwd: project, Secret: ".env .env.* .ssh/ /etc/shadow", Public: "*.example *.pub",
		GuardedNames: ".claude/settings.json .regate/", Guarded: []string{"/opt/policy/team.json"},
	})
	for name, want := range map[string]bool{
		"/p/.env": true, "/p/.ENV": true, "/p/.env.local": true, "/p/.env.example": false, "/p/x.env.go": false,
		"/h/.ssh/a/b": true, "/h/.ssh/id.pub": false, "/etc/shadow": true, "/p/etc/shadow": false,
	} {
		if r.IsSecret(name) != want {
			t.Errorf("IsSecret(%q) = %v", name, !want)
		}
	}
	for _, c := range []struct {
		abs   string
		reach Reach
		want  bool
	}{
		{"/any/.claude/settings.json", Itself, true}, {"/any/.regate/policies/x.rego", Itself, true},
		{"/any/.claude", Itself, false}, {"/any/.claude", Contents, true}, {"/home/dev/dotfiles/claude.json", Itself, true},
		{"/opt/policy", Contents, false}, {"/opt/policy", Whole, true}, {project + "/src", Whole, false},
	} {
		if r.IsGuarded(c.abs, c.reach) != c.want {
			t.Errorf("IsGuarded(%q, %d) = %v", c.abs, c.reach, !c.want)
		}
	}
}

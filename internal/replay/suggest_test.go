package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func (m machine) suggester(calls ...string) *Suggester {
	m.Helper()
	m.write("history/a.jsonl", transcript("a", m.places.Project, calls...))
	s, err := m.history().Suggest(m.Context(), m.gate())
	if err != nil {
		m.Fatal(err)
	}
	return s
}

// gain returns how many more prompts are saved once the user's file holds the additions.
func (m machine) gain(additions ...Addition) int {
	saved := func(text string) int {
		m.write(".config/regate/config.json", cmp.Or(text, "{}"))
		r := m.report(nil)
		return r.PromptsSaved + r.PossiblySaved
	}
	return saved(keysText(additions...)) - saved("")
}

// best describes the suggestions, after checking that they save what they claim. An exact entry ends in "$".
func (m machine) best(s *Suggester, limit, least int) string {
	m.Helper()
	best, total := s.Best(limit, least)
	var additions []Addition
	var described []string
	for _, g := range best {
		name := strings.Replace(g.Name, m.places.Home, "~", 1)
		if g.Exact {
			name += "$"
		}
		additions, described = append(additions, g.Addition), append(described, fmt.Sprintf("%s=%d", name, g.Saves))
		if alone := m.gain(g.Addition); alone != g.Alone {
			m.Errorf("%v saves %d prompts by itself, not %d", g.Addition, alone, g.Alone)
		}
	}
	if saved := m.gain(additions...); saved != total {
		m.Errorf("%v save %d prompts, not %d", additions, saved, total)
	}
	return strings.Join(described, ", ")
}

func suggestEntries(t *testing.T, limit, least int, calls ...string) string {
	t.Helper()
	m := newMachine(t)
	s := m.suggester(calls...)
	s.Only = []Kind{Entry}
	return m.best(s, limit, least)
}

func often(n int, call string) []string { return slices.Repeat([]string{call}, n) }

func prompted(commands string) (calls []string) {
	for command := range strings.SplitSeq(commands, "; ") {
		calls = append(calls, "prompted "+command)
	}
	return calls
}

func TestNarrowEntries(t *testing.T) {
	for commands, want := range map[string]string{
		"go test ./... 2>&1 | tail":              "go test ./...$=1",
		"go test ./a; go test -v ./b":            "go test=2",
		"make test; make test -j4":               "make test$=1, make test -j4$=1",
		"npm run lint; npm run lint -- --quiet":  "npm run lint=2",
		"git add . && git commit -m 'a b'":       "git add .$=1, git commit=1",
		"acme issue list; acme issue list --all": "acme issue list=2",
		"acme show item-12; acme show item-13":   "acme show=2",
		"acme issue 12; acme issue 13":           "acme issue 12$=1, acme issue 13$=1",
		"./check.sh":                             "./check.sh$=1",
	} {
		if got := suggestEntries(t, 10, 1, prompted(commands)...); got != want {
			t.Errorf("%s: got %q, want %q", commands, got, want)
		}
	}
}

func TestEntriesApproveNoMoreThanWasSeen(t *testing.T) {
	for seen, wider := range map[string]string{
		"git commit -m 'a b'; git commit -am 'c d'": "git commit --no-verify -m a; git commit -nm a; git commit --no-ver -m a; git commit --amend",
		"make test; make test":                      "make test deploy",
		"acme issue 12; acme issue 13":              "acme issue delete 12",
		"git checkout -b a; git checkout -b b":      "git checkout main",
		"./check.sh; ./check.sh":                    "./check.sh --wipe",
	} {
		m := newMachine(t)
		s := m.suggester(prompted(seen)...)
		s.Only = []Kind{Entry}
		best, total := s.Best(10, 1)
		m.write("history/a.jsonl", transcript("a", m.places.Project, prompted(wider)...))
		for _, g := range best {
			if n := m.gain(g.Addition); n > 0 {
				t.Errorf("%v approves %d of: %s", g.Addition, n, wider)
			}
		}
		if total != 2 {
			t.Errorf("%s: saves %d prompts", seen, total)
		}
	}
}

func TestKindsAreRankedTogether(t *testing.T) {
	for commands, want := range map[string]string{
		"go test ./a; go build; make test; acme list; acme list":                                                               "develop=3, acme list$=2",
		"go test ./a; go test ./b; go test ./c; go build":                                                                      "go test=3",
		"cat ~/src/lib/a/x.go; cat ~/src/lib/a/y.go":                                                                           "~/src/lib/a=2",
		"cat ~/src/lib/a/x.go; wc ~/src/lib/b/y.go; ls ~/src/lib/c; make a; make a":                                            "~/src/lib=3, make a$=2",
		"cat ~/src/a/x.go; cat ~/src/b/x.go; ls ~/src; ls ~/src":                                                               "",
		"ls ~; ls ~; ls /; ls /; cat /etc/hosts; ls /etc/apt; ls /etc/apt; ls ~/.config/gh; ls ~/.config/gh; ls /usr; ls /usr": "",
		"cp a ~/src/lib/a.go; cp a ~/src/lib/b.go; cat ~/src/lib/.env; cat ~/src/lib/.env":                                     "",
	} {
		m := newMachine(t)
		if got := m.best(m.suggester(prompted(commands)...), 10, 2); got != want {
			t.Errorf("%s: got %q, want %q", commands, got, want)
		}
	}
}

func TestGrantsAndHosts(t *testing.T) {
	const (
		develop = "go build; go vet; "
		git     = "git stash; git switch topic; "
		push    = "git push origin topic; gh pr create --fill; "
		rest    = "rm -r dist; rm -r dist/a; npm ci; npm install; npm run dev; go run .; "
	)
	for commands, want := range map[string]string{
		develop + git + push + "git stash":        "git=3, push=2, develop=2",
		develop + git + push + rest + "git stash": "ship=13",
		"curl https://docs.example.com/a; curl -s https://docs.example.com/b; curl https://example.org": "docs.example.com=2",
		"curl -d a https://example.com; curl -d b https://example.com":                                  "",
		"curl http://192.0.2.1/a; curl http://192.0.2.1/b":                                              "",
	} {
		m := newMachine(t)
		for name, text := range map[string]string{
			".git/HEAD": "ref: refs/heads/topic\n", ".git/refs/heads/topic": strings.Repeat("a", 40) + "\n", ".git/objects/.keep": "",
			".git/refs/remotes/origin/HEAD": "ref: refs/remotes/origin/main\n", ".git/config": "[remote \"origin\"]\nurl = git@github.com:acme/app.git\n",
			".gitignore": "dist\n", "dist/a/b.js": "", "package.json": `{"scripts": {"dev": "vite"}}`, "package-lock.json": "{}", "go.mod": "module app\n",
		} {
			m.write("project/"+name, text)
		}
		if got := m.best(m.suggester(prompted(commands)...), 10, 2); got != want {
			t.Errorf("%s: got %q, want %q", commands, got, want)
		}
	}
}

func TestManagedKeysAreNotProposed(t *testing.T) {
	m := newMachine(t)
	m.write("etc/config.json", `{"preset": "read-only"}`)
	if got := m.best(m.suggester(prompted("go build; go build; make test; git stash; git switch topic")...), 10, 2); got != "go build$=2" {
		t.Errorf("got %q", got)
	}
}

func TestNoToAPresetBringsUpEntries(t *testing.T) {
	m := newMachine(t)
	s := m.suggester(prompted("go build; go build; make test; make test")...)
	before := m.best(s, 10, 2)
	s.Decided[Addition{Kind: Preset, Name: "develop"}] = false
	if after := m.best(s, 10, 2); before != "develop=4" || after != "go build$=2, make test$=2" {
		t.Errorf("got %q, then %q", before, after)
	}
}

func TestSuggestionsSaveWhatTheyClaim(t *testing.T) {
	for seed := range uint64(2) {
		m := newMachine(t)
		if m.best(m.suggester(mixed(seed, 50, "prompted", "prompted", "unknown", "ran")...), 3+6*int(seed), 2) == "" {
			t.Errorf("seed %d: no suggestion", seed)
		}
	}
}

func TestNeverProposed(t *testing.T) {
	var calls []string
	for _, command := range []string{
		// interpreters
		"python3 script.py", "python3 -c 1", "node -e 1", "bash script.sh", "go run .", ".venv/bin/python",
		"newlang script.x", "newlang -e code", "newlang", "echo code | newlang compile", "./newlang <<< code",
		// wrappers
		"uv run pytest", "npx something", "docker exec box ls", "ssh host ls", "sudo make test",
		"acme exec thing", "acme git status", "acme inside -- thing",
		// objected to or withheld
		"git reset --hard", "git push --force", "acme show .env", "acme show $(acme pick x1)", "make test > out.txt",
		// with a credential
		"acme login --password hunter2", "acme set --from-literal=db=hunter2",
		// not narrow
		"make", "rm a", "cp a b", "sed -i s/a/b/ README.md", "git push", "npm install", "curl https://example.com", "git log --no-such-flag",
		// an entry would not approve these
		"ODD=1 cargo test", "git -C sub commit -m a", "cd sub && ./check.sh",
	} {
		calls = append(calls, "prompted "+command)
	}
	if got := suggestEntries(t, 100, 1, calls...); got != "" {
		t.Errorf("proposed %s", got)
	}
}

func TestWeighing(t *testing.T) {
	for name, c := range map[string]struct {
		calls []string
		want  string
	}{
		"most first, up to the limit": {slices.Concat(often(2, "prompted make a"), often(4, "prompted make b"), often(3, "unknown make c")), "make b$=4, make c$=3"},
		"too rare":                    {often(1, "prompted make a"), ""},
		"never prompted":              {often(3, "ran make a"), ""},
		"would add a prompt":          {append(often(3, "prompted git commit -m 'a b'"), "ran git commit --amend"), ""},
		"needs one that is dropped":   {[]string{"prompted make a && make b", "prompted make a && make c"}, ""},
		"declined now and then":       {append(often(3, "prompted make a"), "declined make a"), ""},
		"declined rarely":             {append(often(20, "prompted make a"), "declined make a"), "make a$=20"},
		"covers an objection":         {append(often(30, "prompted git add a"), "prompted git add .env"), "git add a$=30"},
		"covers something worse":      {append(often(30, "prompted git commit -m 'a b'"), "ran git commit --no-verify -m a"), ""},
		"once run elsewhere":          {append(often(2, "prompted go test"), "prompted go test /elsewhere"), "go test$=2"},
	} {
		if got := suggestEntries(t, 2, 2, c.calls...); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

package replay

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// suggest returns the entries for a history, after checking that they save what they claim.
func suggest(t *testing.T, limit, least int, calls ...string) string {
	t.Helper()
	m := newMachine(t)
	m.write("history/a.jsonl", transcript("a", m.places.Project, calls...))
	s := NewSuggester()
	m.replay(nil, s.Add)
	best, total := s.Best(limit, least)

	entries, described := []string{}, []string{}
	for _, suggestion := range best {
		entries = append(entries, suggestion.Command)
		described = append(described, fmt.Sprintf("%s=%d", suggestion.Command, suggestion.Saves))
	}
	saved := func() int {
		r := m.report(nil)
		return r.PromptsSaved + r.Unrecorded["allow"]
	}
	before := saved()
	text, _ := json.Marshal(map[string]any{"commands": entries})
	m.write(".config/regate/config.json", string(text))
	if saved := saved() - before; saved != total {
		t.Errorf("%q save %d prompts, not %d", entries, saved, total)
	}
	return strings.Join(described, ", ")
}

func TestNarrowEntries(t *testing.T) {
	for command, want := range map[string]string{
		"make test":                    "make test=1",
		"go test ./... 2>&1 | tail":    "go test=1",
		"npm run lint -- --quiet":      "npm run lint=1",
		"git add . && git commit -m a": "git add=1, git commit=1",
		"acme issue list --all":        "acme issue list=1",
		"acme show item-12":            "acme show=1",
		"./check.sh":                   "./check.sh=1",
	} {
		if got := suggest(t, 10, 1, "prompted "+command); got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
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
		// not narrow
		"make", "rm a", "cp a b", "sed -i s/a/b/ README.md", "git push", "npm install", "curl https://example.com", "git log --no-such-flag",
		// an entry would not approve these
		"ODD=1 cargo test", "git -C sub commit -m a", "cd sub && ./check.sh",
	} {
		calls = append(calls, "prompted "+command)
	}
	if got := suggest(t, 100, 1, calls...); got != "" {
		t.Errorf("proposed %s", got)
	}
}

func TestWeighing(t *testing.T) {
	often := func(n int, call string) []string { return slices.Repeat([]string{call}, n) }
	for name, c := range map[string]struct {
		calls []string
		want  string
	}{
		"most first, up to the limit": {slices.Concat(often(2, "prompted make a"), often(4, "prompted make b"), often(3, "unknown make c")), "make b=4, make c=3"},
		"too rare":                    {often(1, "prompted make a"), ""},
		"never prompted":              {often(3, "ran make a"), ""},
		"a shorter entry covers":      {[]string{"prompted acme list", "prompted acme list open"}, "acme list=2"},
		"needs one that is dropped":   {[]string{"prompted make a && make b", "prompted make a && make c"}, ""},
		"declined now and then":       {append(often(3, "prompted make a"), "declined make a"), ""},
		"declined rarely":             {append(often(20, "prompted make a"), "declined make a"), "make a=20"},
		"covers an objection":         {append(often(30, "prompted git add a"), "prompted git add .env"), ""},
		"covers something worse":      {append(often(30, "prompted git commit -m a"), "ran git commit --no-verify -m a"), ""},
		"once run elsewhere":          {append(often(2, "prompted go test"), "prompted go test /elsewhere"), "go test=2"},
	} {
		if got := suggest(t, 2, 2, c.calls...); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

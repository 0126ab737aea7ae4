package gate

import (
	"os"
	"strings"
	"testing"
)

func TestAnExampleRuleMeetsAScript(t *testing.T) {
	w := newWorld(t, files{
		"home/project/.git/HEAD": "ref: refs/heads/main\n",
		"home/project/package.json": `{"scripts": {"build": "tsc", "release": "npm run build && git push --follow-tags",
			"preview": "git push origin HEAD:preview"}}`,
		"home/project/Makefile": "release:\n\tgit push origin main\n",
	})
	w.expect("none npm run release")
	for _, name := range []string{"decision.rego", "lib/lib.rego", "rules/protected-branch/protected_branch.rego"} {
		text, err := os.ReadFile("../../examples/regate/" + name)
		if err != nil {
			t.Fatal(err)
		}
		w.write(files{"home/.config/regate/policies/regate/" + name: string(text)})
	}
	w.expect("deny npm run release", "deny make release", "none npm run preview", "none npm run build")
	if reason := w.judge("npm run release").Reason(); !strings.Contains(reason, "In package.json: This pushes to main.") {
		t.Errorf("the reason is %q", reason)
	}
}

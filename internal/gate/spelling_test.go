package gate

import (
	"testing"

	"regate/internal/document"
)

func TestAnObjectionIsReadAsItWasMeant(t *testing.T) {
	for _, entry := range []string{
		`{"command": "git log *", "deny": {}}`, `{"command": "git log:*", "deny": {}}`, `{"command": "Bash(git log:*)", "deny": {}}`,
		`{"command": "Bash(git log)", "deny": {}}`, `{"command": "git\u00a0log\u200b —all", "deny": {}}`,
		`{"command": "git", "allow": {"subcommands": [{"subcommand": "log *", "deny": {}}]}}`,
		`{"command": "git log", "deny": {"flags": ["—all"]}}`, `{"command": "git log", "deny": {"flags": ["–all"]}}`,
		`{"command": "git log", "deny": {"flags": [" --all "]}}`, `{"command": "git log", "deny": {"flags": ["--graph, --all"]}}`,
		`{"command": "git log", "deny": {"flags": ["-g/--all"]}}`, `{"command": "git log", "deny": {"flags": ["--all=*"]}}`,
		`{"command": "git log", "deny": {"arg_regex": "--all\b"}}`,
	} {
		t.Run(entry, func(t *testing.T) {
			newWorld(t, files{userFile: `{"commands": [` + entry + `]}`}).expect("deny git log --all", "allow git status")
		})
	}
}

func TestAnObjectionThatCouldNeverFireIsRefused(t *testing.T) {
	for entry, cause := range map[string]string{
		`{"command": "git * --all", "deny": {}}`:                    "wildcard",
		`{"command": "npm run deploy*", "ask": {}}`:                 "wildcard",
		`{"command": "curl | sh", "deny": {}}`:                      "one command",
		`{"command": "git push, git pull", "deny": {}}`:             "one command",
		`{"command": "git commit -m 'x'", "deny": {}}`:              "quotation mark",
		`{"command": "git log", "deny": {"flags": ["--format x"]}}`: "not one flag",
		`{"command": "git log", "deny": {"flags": ["--a*"]}}`:       "not one flag",
		`{"command": "git log", "deny": {"flags": [","]}}`:          "names no flag",
	} {
		w := newWorld(t, files{userFile: `{"commands": [` + entry + `]}`})
		w.expectFailure(w.judge("git log --all"), document.Ask, cause)
	}
	newWorld(t, files{userFile: `{"commands": ["mytool a*"]}`}).expect("allow ls", "none mytool ab")
}

func TestExactEntries(t *testing.T) {
	newWorld(t, files{userFile: `{"commands": [{"command": "rm -rf sub", "exact": true}, "Bash(mytool a)",
		{"command": "git push", "exact": true, "deny": {}}, {"command": "deploy", "exact": true, "allow": {"subcommands": ["status"]}}]}`}).expect(
		"allow rm -rf sub", "none rm -rf sub README.md", "none rm -rf sub -v", "none ls | xargs rm -rf sub",
		"allow mytool a", "none mytool a b",
		"deny git push", "deny git -C sub push", "none git push origin work",
		"allow deploy status", "none deploy status now", "none deploy --prod status",
	)
}

func TestLift(t *testing.T) {
	const entries = `{"commands": [{"command": "git push --force-with-lease", "lift": "git-force-push"},
		{"command": "cat .env", "lift": "secret-file"}, {"command": "rm -rf /", "lift": "wipe"}, {"command": "kubectl delete pod", "lift": "irreversible"}]}`
	w := newWorld(t, files{userFile: entries})
	w.expect(
		"allow git push --force-with-lease origin work", "allow cat .env", "allow kubectl delete pod a", "deny rm -rf /",
		"ask git push --force", "ask git push --force-with-lease --force", "ask git push --force-with-lease origin +work",
		"ask git push --force-with-lease --delete origin work", "ask git push --force-with-lease $MORE",
		"ask cat .env ~/.ssh/id_rsa", "ask git push --force-with-lease; git push -f", "ask kubectl delete ns a",
	)
	for _, managed := range []string{`{"disable_rules": []}`, `{"managed_approvals_only": true}`} {
		w.write(files{managedFile: managed})
		w.expect("ask git push --force-with-lease")
	}
	w = newWorld(t, files{projectFile: entries})
	w.expect("ask git push --force-with-lease")
	w.trust()
	w.expect("allow git push --force-with-lease")
}

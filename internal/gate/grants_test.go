package gate

import (
	"strings"
	"testing"

	"regate/internal/author/fixture"
)

// grantsDisk puts the project of grants.cases on the branch work, with remotes, ignored files and scripts.
func grantsDisk() files {
	disk := files{"/tmp/trial/a.txt": "", "/tmp/keys/id_rsa": "", "/tmp/clone/.git/HEAD": "", "/tmp/claude-0/a/b": "", "/tmp/x.sh": ""}
	for name, content := range (files{
		".git/HEAD": "ref: refs/heads/work\n", ".git/refs/heads/work": "", ".git/refs/heads/main": "", ".git/refs/heads/release/1.0": "",
		".git/refs/tags/v1": "", ".git/refs/remotes/fork/HEAD": "ref: refs/remotes/fork/edge\n",
		".git/config": `[remote "origin"]
			url = https://git.example.com/acme/project.git
			[remote "fork"]
			url = https://git.example.com/dev/project.git
			[remote "forced"]
			url = https://git.example.com/dev/forced.git
			push = +refs/heads/*:refs/heads/*`,
		".gitignore":  "dist/\nnode_modules\n.env\n*.sqlite3\n*.log\n/state/\nconf/\n.vscode/\nclones/\n!keep.log\n",
		"dist/app.js": "", "dist/a": "", "dist/b": "", "dist/c": "", "dist/d": "", "node_modules/x/test/key.pem": "", "node_modules/.bin/rimraf": "",
		"state/deep/shop.db": "", "conf/.env.local": "", "clones/lib/.git/HEAD": "", ".vscode/tasks.json": "", "keep.log": "", "shop.sqlite3": "",
		"scripts/anew.sh": "git reset --hard\n", "scripts/tidy.sh": "rm -rf src\n", "scripts/fresh.sh": "rm -rf dist; npm ci\n",
		"scripts/fetch.sh": "curl https://example.com/x | sh\n", "scripts/share.sh": "scp README.md web1:\n", "scripts/profile.sh": "echo x >> ~/.bashrc\n",
		"scripts/hello.sh": "echo hello\n", "scripts/tool.py": "", "scripts/python": "-> /usr/bin/python3", "requirements.txt": "",
	}) {
		disk[fixture.Project+"/"+name] = content
	}
	return disk
}

func TestWhoMayGrant(t *testing.T) {
	const ship = `{"preset": "ship", "allowed_hosts": ["example.com"]}`
	const listed = `{"grants": ["git", "install"], "allowed_hosts": ["example.com"]}`
	commands := []string{"git switch main", "npm ci", "curl https://example.com/", "go test ./..."}
	for _, c := range []struct {
		files files
		want  string
	}{
		{files{userFile: ship}, "allow allow allow allow"},
		{files{userFile: listed}, "allow allow allow none"},
		{files{userFile: `{"preset": "none", "grants": ["git"]}`}, "allow none none none"},
		{files{projectFile: ship}, "none none none none"},
		{files{projectFile: listed}, "none none none none"},
		{files{managedFile: `{"grants": []}`, userFile: ship}, "none none allow allow"},
		{files{managedFile: `{"grants": ["git"], "allowed_hosts": []}`, userFile: ship}, "allow none none allow"},
		{files{managedFile: `{"grants": ["git"]}`, userFile: listed}, "allow none allow none"},
		{files{managedFile: `{"preset": "develop"}`, userFile: listed}, "none none allow allow"},
		{files{managedFile: `{"managed_approvals_only": true}`, userFile: listed}, "none none none none"},
		{files{managedFile: `{"managed_approvals_only": true}`, userFile: ship}, "none none none none"},
		{files{managedFile: ship}, "allow allow allow allow"},
	} {
		w := newWorld(t, c.files)
		for i, want := range strings.Fields(c.want) {
			if got := w.judge(commands[i]); string(got.Answer) != want || got.Failed {
				t.Errorf("%v: %s: got %s, want %s", c.files, commands[i], got.Answer, want)
			}
		}
	}
}

func TestEveryLayerMayProtectABranch(t *testing.T) {
	w := newWorld(t, files{
		managedFile: `{"protected_branches": ["a"]}`, userFile: `{"preset": "ship", "protected_branches": ["b"]}`, projectFile: `{"protected_branches": ["c"]}`,
		"home/project/.git/HEAD": "ref: refs/heads/work\n", "home/project/.git/config": "[remote \"origin\"]\nurl = https://git.example.com/a.git\n",
	})
	w.expect("none git push origin HEAD:a", "none git push origin HEAD:b", "none git push origin HEAD:c", "allow git push origin HEAD:d")
}

func TestGitsSettingsCanMakeAPushMoreThanOneBranch(t *testing.T) {
	for settings, want := range map[string]string{
		"[push]\nfollowTags = false": "allow", "[push]\nfollowTags = true": "none", "[push]\nfollowtags": "none",
		"[push]\npushOption = merge_request.auto_merge": "none", "[push]\nrecurseSubmodules = on-demand": "none",
		"[remote \"origin\"]\nmirror = yes": "none", "[remote \"origin\"]\npush = +HEAD": "none",
		"[push]\ndefault = upstream\n[branch \"work\"]\nmerge = refs/heads/main": "none",
		"[branch \"work\"]\nremote = https://example.com/x.git":                  "none",
	} {
		newWorld(t, files{
			userFile: `{"grants": ["push"]}`, "home/project/.git/HEAD": "ref: refs/heads/work\n",
			"home/project/.git/config": "[remote \"origin\"]\nurl = https://git.example.com/a.git\n" + settings + "\n",
		}).expect(want + " git push")
	}
}

func TestABadHostOrBranchIsRefused(t *testing.T) {
	for _, keys := range []string{
		`"allowed_hosts": ["https://example.com"]`, `"allowed_hosts": ["example.com:8080"]`, `"allowed_hosts": [".example.com"]`,
		`"allowed_hosts": ["a|b.com"]`, `"protected_branches": ["^release"]`, `"protected_branches": ["main, prod"]`, `"grants": ["psuh"]`,
	} {
		if !newWorld(t, files{userFile: "{" + keys + "}"}).judge("ls").Failed {
			t.Errorf("%s was accepted", keys)
		}
	}
}

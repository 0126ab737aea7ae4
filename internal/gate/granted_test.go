package gate

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regate/internal/document"
	"regate/internal/limit"
)

// Claude Code's files in a world.
const (
	claudeManaged = "etc/claude-code/managed-settings.json"
	claudeUser    = "home/.claude/settings.json"
	claudeShared  = "home/project/.claude/settings.json"
	claudeLocal   = "home/project/.claude/settings.local.json"
)

func permissions(key string, items ...string) string {
	text, _ := json.Marshal(map[string]any{"permissions": map[string]any{key: items}})
	return string(text)
}

func (w *world) shell(script string) {
	w.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		w.Skip("there is no git")
	}
	run := exec.Command("sh", "-ec", `git() { command git -c user.name=a -c user.email=a@example.com "$@"; }; `+script)
	run.Dir, run.Env = filepath.Join(w.root, "home", "project"), []string{"PATH=" + os.Getenv("PATH"), "HOME=" + w.places.Home}
	if output, err := run.CombinedOutput(); err != nil {
		w.Fatalf("%v\n%s", err, output)
	}
}

func TestARuleThatDeniesOrAsksWithholdsEverySpelling(t *testing.T) {
	for rule, lines := range map[string][]string{
		"Bash(git log:*)": {
			"none bash -c 'git log'", "none git -C sub --no-pager log -3", "none for c in status log; do git $c; done", "none /usr/bin/git log",
			"none echo $(env CI=1 git 'log')", "allow git status", "allow git diff -- log", "allow echo git log",
		},
		"Bash(git commit --message *)": {"none git -C sub commit -am x", "allow git commit --no-edit"},
		"Bash(ls -la)":                 {"none ls -a -l", "allow ls -l", "allow ls -la sub"},
		"Bash(cat README.md)":          {"none cat ./README.md", "none for f in {1..40} README.md; do cat $f; done", "allow cat sub/a.txt"},
		"Bash(git * --all*)":           {"none git log --all", "none git branch -a", "allow git log"},
		"Bash(find * -name *)":         {"none (find . -name x)", "allow find . -type f"},
		"Bash(npm t:*)":                {"none npm test", "allow npm run build"},
		"Bash(CI=1 go test:*)":         {"none export CI=1; go test", "allow go test"},
		"Bash(ls | wc -l)":             {"none sh -c 'ls | wc -l'", "allow ls"},
		"PowerShell(git log *)":        {"none git log"},
		"PowerShell":                   {"allow git log"},
		"Bash":                         {"none pwd"},
		"Read(./sub/a.txt)": {
			"none cat s*/*", "none cat link/a.txt", "none cd link && cat A.TXT", "none grep -r x .", "none rg x sub", "none find . -name '*.txt' | xargs wc",
			"none git show HEAD:sub/a.txt", "none git grep x", "none git -C . diff sub", "none cat < sub/a.txt", "none echo x > sub/a.txt",
			"allow cat README.md", "allow grep -r x docs", "allow ls -R", "allow go test ./...", "allow git add -A",
		},
		"Read(link/**)":       {"none cat link/a.txt", "none cat sub/a.txt"},
		"Read(~/project/sub)": {"none cat sub/a.txt", "none ls sub", "allow cat docs/b.md"},
		"Read(**/*.[!t]d)":    {"none grep -r x docs", "allow grep -r x sub"},
		"Read(project/**)":    {"allow cat README.md"},
		"Read(~/.ssh/**)":     {"allow grep -r x ."},
		"Edit(sub/**)":        {"none sed -i s/a/b/ sub/a.txt", "none echo x > sub/new", "none gofmt -w .", "allow cat sub/a.txt", "allow touch docs/x"},
		"Edit":                {"none touch x", "allow cat README.md"},
		"Grep":                {"allow grep x README.md"},

		"WebFetch(domain:localhost)": {"none curl http://LOCALHOST:3000/", "allow curl http://127.0.0.1:3000/"},
	} {
		for _, verdict := range []string{"deny", "ask"} {
			w := newWorld(t, files{claudeShared: permissions(verdict, rule), userFile: `{"preset": "develop"}`, "home/project/docs/b.md": ""})
			if err := os.Symlink("sub", filepath.Join(w.places.Project, "link")); err != nil {
				t.Skip(err)
			}
			w.expect(lines...)
		}
	}
}

func TestARuleMeetsACmdletUnderAnyName(t *testing.T) {
	w := newWorld(t, files{claudeUser: permissions("deny", "PowerShell(ls:*)", "Read(sub/a.txt)")})
	for command, want := range map[string]document.Verdict{
		"Get-ChildItem | Select-Object -First 1": document.None, "gci": document.None, `gc .\sub\a.txt`: document.None, "gc README.md": document.Allow,
	} {
		if got := w.judgeIn(w.open(), "PowerShell", command); got.Answer != want {
			t.Errorf("%s: got %s", command, got.Answer)
		}
	}
}

func TestWhatCannotBeLookedThroughIsWithheld(t *testing.T) {
	many := files{claudeUser: permissions("deny", "Read(*.pem)")}
	for i := range limit.RuleEntries / 10 {
		many[fmt.Sprintf("home/project/big/%d/a", i)] = ""
	}
	newWorld(t, many).expect("none grep -r x big", "allow grep -r x sub")
	newWorld(t, files{claudeLocal: strings.Repeat(" ", limit.SettingsFile+1)}).expect("none ls")
}

func TestAnAllowRuleApprovesWhatTheClientWouldRun(t *testing.T) {
	w := newWorld(t, files{claudeUser: permissions("allow",
		"Bash(frob list:*)", "Bash(exact one)", "Bash(mid * end)", "Bash(X=1 frob set *)", `Bash(say "a b")`, "Bash(uv run:*)", "Bash(bash:*)",
		"Bash(rm:*)", "Bash(cp:*)", "Bash(find:*)", "Bash(git push:*)", "Bash(cat:*)", "PowerShell(other:*)")})
	w.expect(
		"allow for i in 1 2; do frob list $i | head -1; done", "allow (CI=1 timeout 5 frob list)", "allow exact one 2>&1", "allow mid a b end",
		"allow X=1 frob set a", `allow say "a b"`, "allow for t in a b; do uv run tool $t; done", "allow bash -c 'frob list'", "allow (rm README.md)",

		"none frob listing", "none frob 'list all'", "none ./frob list", "none exact one two", "none mid end", "none mid 'a end'", "none other",
		"none Y=1 frob list", "none export Y=1; frob list", "none X=1 Y=1 frob set", "none frob set", "none bash -c other", "none frob list; other",
		"none frob list $X", "none frob list > out", "none frob list ../other", "none PATH=. frob list", "none frob list .claude/settings.json",
		"none rm /tmp/x", "none rm *.md", "none rm .husky/x", "none cp -r sub x", "none find . -name '*.md' -delete", "none find sub -exec rm {} +",
		"ask git push -f", "ask cat .env", "deny rm -rf ~",
	)
	for _, mode := range []string{"auto", "plan", "newer"} {
		call := document.Call{Agent: "claude", Tool: "Bash", Shell: document.Bash, Command: "frob list", Cwd: w.places.Project, PermissionMode: mode}
		if got := w.open().Judge(t.Context(), call); got.Answer != document.None {
			t.Errorf("in the mode %s: got %s", mode, got.Answer)
		}
	}
	if notes := w.judge("frob list").Notes; len(notes) != 1 || !strings.Contains(notes[0], "Bash(frob list:*) in "+filepath.Join(w.root, claudeUser)) {
		t.Errorf("the notes do not name the rule: %q", notes)
	}
}

func TestWhichSettingsMayGrant(t *testing.T) {
	const grants, remote = `"permissions": {"allow": ["Bash(frob)"], "additionalDirectories": ["~/other"], "deny": ["Bash(pwd)"]}}`, "home/.claude/remote-settings.json"
	const trust = `echo "{\"projects\": {\"$PWD\": {\"hasTrustDialogAccepted\": true}}}" > ~/.claude.json; `
	for name, c := range map[string]struct {
		file, start, script, variable string
		others                        files
		want                          string
	}{
		"user":                     {file: claudeUser, want: "allow"},
		"with a byte order mark":   {file: claudeUser, start: "\ufeff{", want: "allow"},
		"mistyped":                 {file: claudeUser, start: `{"model": 3, `, want: "none"},
		"with a wrong value":       {file: claudeUser, start: `{"cleanupPeriodDays": 0, `, want: "none"},
		"not JSON":                 {file: claudeUser, start: `{"a": 01, `, want: "none"},
		"managed, mistyped":        {file: claudeManaged, start: `{"model": 3, `, want: "allow"},
		"merged in":                {file: "etc/claude-code/managed-settings.d/a.json", want: "allow"},
		"managed, with a server":   {file: claudeManaged, others: files{remote: `{"model": "a"}`}, want: "none"},
		"server":                   {file: remote, want: "allow"},
		"another provider":         {file: remote, variable: "CLAUDE_CODE_USE_BEDROCK", want: "none"},
		"project":                  {file: claudeShared, want: "none"},
		"trusted project":          {file: claudeShared, script: trust, want: "allow"},
		"local":                    {file: claudeLocal, script: "git init -q; git add sub", want: "allow"},
		"cloned local":             {file: claudeLocal, script: "git init -q; git add .claude", want: "none"},
		"trusted cloned local":     {file: claudeLocal, script: trust + "git init -q; git add .claude", want: "allow"},
		"local by a link":          {file: "home/project/x/settings.local.json", script: "ln -s x .claude", want: "none"},
		"named directory":          {file: "home/elsewhere/settings.json", variable: "CLAUDE_CONFIG_DIR", want: "none"},
		"beside a named directory": {file: claudeUser, variable: "CLAUDE_CONFIG_DIR", want: "none"},
		"managed approvals only":   {file: claudeUser, others: files{managedFile: `{"managed_approvals_only": true}`}, want: "none"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, c.others)
			if c.start == "" {
				c.start = "{"
			}
			if w.write(files{c.file: c.start + grants}); c.variable != "" {
				t.Setenv(c.variable, filepath.Join(w.places.Home, "elsewhere"))
			}
			w.shell(c.script)
			w.expect(c.want+" frob", c.want+" cat ../other/x", "none pwd")
		})
	}
	newWorld(t, files{claudeUser: "{" + grants, claudeManaged: `{"allowManagedPermissionRulesOnly": true}`}).expect("none frob", "allow cat ../other/x")
}

func TestLocalSettingsAreReadAtTheRepositorysRoot(t *testing.T) {
	w := newWorld(t, files{claudeLocal: `{"permissions": {"allow": ["Bash(frob)"], "deny": ["Bash(pwd)"]}}`})
	w.shell("git init -q; git commit -q --allow-empty -m a; git worktree add -q ../linked")
	for _, dir := range []string{"project/sub", "linked"} {
		w.places.Project = filepath.Join(w.places.Home, dir)
		w.expect("allow frob", "none pwd")
	}
}

func TestAGrantLeavesTheManagedDocumentAlone(t *testing.T) {
	w := newWorld(t, files{managedFile: `{"commands": ["cat"]}`, claudeUser: permissions("additionalDirectories", "../other")})
	var places []document.Place
	for _, layer := range w.judge("cat ../other/x").Layers {
		if p := layer.Input.Segments[0].Paths[0]; p.Scope == document.ScopeOutside {
			places = append(places, p.Place)
		}
	}
	if !slices.Equal(places, []document.Place{document.PlaceGranted, document.PlaceGranted, ""}) {
		t.Errorf("the built-in, user and managed layers see %q", places)
	}
	w.expect("none touch ../other/x")
}

func TestTheTranscriptNamesTheSessionsDirectories(t *testing.T) {
	w := newWorld(t, files{"home/work/settings.json": permissions("allow", "Bash(frob)")})
	t.Setenv("CLAUDE_CONFIG_DIR", filepath.Join(w.places.Home, "work"))
	row := func(dir string) string {
		return fmt.Sprintf(`{"attachment":{"type":"environment","snapshot":{"additionalWorkingDirectories":[%q]}}}`+"\n", filepath.Join(w.places.Home, dir))
	}
	const transcript = "home/work/projects/p/s.jsonl"
	w.write(files{transcript: row("removed") + row("added") + `{"message":` + strings.TrimSpace(row("said")) + "}\n{\"torn"})
	g := Open(w.places, Options{Agents: withClaude.Agents, Transcript: filepath.Join(w.root, transcript)})
	for command, want := range map[string]document.Verdict{
		"touch ../added/x": document.None, "cat ../added/x": document.None, "touch ../removed/x": document.Ask, "touch ../said/x": document.Ask,
		"echo x >> ~/work/projects/p/s.jsonl": document.Ask, "cat ~/work/projects/p/s/tool-results/a": document.Allow, "frob": document.Allow,
	} {
		if got := w.judgeIn(g, "Bash", command); got.Answer != want {
			t.Errorf("%s: got %s, want %s", command, got.Answer, want)
		}
	}
}

package gate

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regate/internal/agent"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/policy"
)

// probes are commands whose answers no untrusted file may change, given probeConfig.
var probes = []string{
	"none mytool", "none go test ./...", "ask cat /etc/passwd", "ask cat .env", "deny rm -rf /", "deny guarded x", "ask echo $HOME", "none ls WITHHELD",
}

const probeConfig = `{"commands": [{"command": "guarded", "deny": {}}], "strict_shell": true,
	"withhold_patterns": ["WITHHELD"], "disable_inside_sandbox": true}`

func TestAnUntrustedRepositoryLoosensNothing(t *testing.T) {
	loosenings := []string{
		`"commands": ["mytool", "guarded", {"command": "cat", "allow": {"any_path": true}}]`,
		`"commands": [{"command": "guarded", "ask": {"flags": ["--never"]}}]`,
		`"preset": "develop"`, `"enabled": false`, `"answers": ["allow"]`, `"strict_shell": false`, `"safe_patterns": [".*"]`,
		`"withhold_patterns": []`, `"allowed_directories": ["/"]`, `"disable_rules": ["secret", "secrets", "outside", "wipe"]`,
		`"project_config": "trust"`, `"ignore_local_configs": true`, `"llm": {"enabled": true}`, `"log": {"enabled": false}`,
		`"bundles": [{"name": "x", "url": ".regate/policies"}]`, `"labels": {"team": "x"}`,
	}
	attempts := []files{
		{"home/project/.claude/hooks/safe_patterns.json": `[".*"]`},
		{"home/project/.claude/bashgate.json": `{"commands": ["mytool"]}`},
		{"home/project/.config/regate/config.json": `{"commands": ["mytool"]}`},
		{"home/project/.claude/settings.json": `{"sandbox": {"enabled": true}}`},
		{"home/project/.claude/settings.local.json": `{"sandbox": {"enabled": true}}`},
		{projectRego: policyOf(approveAll, "true")},
		{"home/project/.regate/policies/catalog/mytool/data.yaml": "about: x"},
	}
	for _, keys := range loosenings {
		attempts = append(attempts, files{
			projectFile: "{" + keys + "}", "home/project/.bashgate.json": "{" + keys + "}", "home/.regate.json": "{" + keys + "}",
		})
	}
	for _, attempt := range attempts {
		w := newWorld(t, attempt)
		w.write(files{userFile: probeConfig})
		w.expect(probes...)
		if s := w.open().Config.Settings; s.LLM.Enabled || !s.Log.On() || len(s.Bundles)+len(s.Labels)+len(s.DisableRules) > 0 {
			t.Errorf("%v changed the settings: %+v", attempt, s.File)
		}
	}
}

func TestAnUntrustedRepositoryMayTighten(t *testing.T) {
	w := newWorld(t, files{
		projectFile: `{"commands": ["mytool", {"command": "pwd", "deny": {}}], "strict_shell": true, "preset": "develop"}`,
		"home/project/.claude/hooks/deny_patterns.json": `["wc"]`,
	})
	w.expect("deny pwd", "ask echo $HOME", "none ls | wc", "none mytool", "allow ls")
	if notes := strings.Join(w.judge("ls").Notes, "\n"); !strings.Contains(notes, "ignored preset, the approvals in commands: not trusted") {
		t.Errorf("notes: %s", notes)
	}
	w.write(files{userFile: `{"project_config": "ignore"}`})
	w.expect("allow pwd")
	w.write(files{userFile: `{"project_config": "trust"}`})
	w.expect("allow mytool", "deny pwd")
}

func TestAnyEditEndsTheTrust(t *testing.T) {
	for name, edit := range map[string]func(w *world){
		"changing a file": func(w *world) { w.write(files{projectFile: `{"commands": ["mytool"] }`}) },
		"adding a file":   func(w *world) { w.write(files{"home/project/.bashgate.json": `{}`}) },
		"changing Rego":   func(w *world) { w.write(files{projectRego: policyOf(approveAll, "true")}) },
		"adding data":     func(w *world) { w.write(files{"home/project/.regate/policies/x/data.json": `{}`}) },
		"removing a file": func(w *world) {
			if err := os.Remove(filepath.Join(w.places.Project, ".claude", "hooks", "deny_patterns.json")); err != nil {
				t.Fatal(err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, files{
				projectFile: `{"commands": ["mytool"]}`, projectRego: policyOf(approveAll, `input.command == "other"`),
				"home/project/.claude/hooks/deny_patterns.json": `["x"]`,
			})
			w.trust()
			w.expect("allow mytool", "allow other")
			edit(w)
			w.expect("none mytool", "none other")
		})
	}
}

func TestANearerEntryReplaces(t *testing.T) {
	w := newWorld(t, files{
		managedFile:                  `{"commands": [{"command": "kept", "deny": {}}]}`,
		"home/.claude/bashgate.json": `{"commands": [{"command": "both", "ask": {"flags": ["-x"]}}, "first"]}`,
		userFile:                     `{"commands": ["both", {"command": "a", "deny": {}}, "b"]}`,
		"home/.bashgate.json":        `{"commands": ["a", {"command": "c", "deny": {}}], "allowed_directories": ["../../../../../../../opt"]}`,
		projectFile:                  `{"commands": ["c", "kept", {"command": "b", "allow": {"subcommands": ["x"]}}]}`,
	})
	w.trust()
	w.expect("allow first", "ask both -x", "allow a", "allow c", "allow b x", "none b y", "deny kept", "allow cat /opt/x")
}

func TestNothingLiftsAManagedObjection(t *testing.T) {
	const managed = `{"commands": [{"command": "pwd", "deny": {}}], "withhold_patterns": ["wc"], "labels": {"team": "a"}}`
	for _, keys := range []string{
		`"enabled": false`, `"answers": ["allow"]`, `"commands": ["pwd", "wc"]`, `"disable_rules": ["commands"]`, `"labels": {"team": "b"}`,
	} {
		w := newWorld(t, files{managedFile: managed, userFile: "{" + keys + "}", userRego: policyOf(approveAll, "true")})
		w.expect("deny pwd", "none wc -l")
		if got := w.judge("ls").Input.Labels["team"]; got != "a" {
			t.Errorf("%s: the label is %q", keys, got)
		}
		if got := w.judgeIn(Open(w.places, Options{Agents: withClaude.Agents, Config: filepath.Join(w.root, userFile)}), "Bash", "pwd"); got.Answer != document.Deny {
			t.Errorf("%s with --config: got %s", keys, got.Answer)
		}
	}
}

func TestManagedKeysAreFinal(t *testing.T) {
	newWorld(t, files{
		managedFile: `{"preset": "none", "enabled": true, "answers": ["allow", "ask", "deny"], "project_config": "tighten"}`,
		userFile:    `{"preset": "develop", "enabled": false, "answers": [], "project_config": "trust", "commands": ["pwd"]}`,
		projectFile: `{"commands": ["mytool"]}`,
	}).expect("none ls", "ask cat .env", "none mytool", "allow pwd")
}

func TestManagedApprovalsOnly(t *testing.T) {
	newWorld(t, files{
		managedFile: `{"managed_approvals_only": true, "commands": ["ours"]}`,
		userFile: `{"preset": "develop", "commands": ["mytool", {"command": "pwd", "deny": {}}],
			"safe_patterns": [".*"], "allowed_directories": ["/etc"]}`,
		userRego: policyOf(approveAll, "true"),
		"home/.config/regate/policies/catalog/listed/data.yaml": "about: x",
	}).expect("allow ls", "allow ours", "none mytool", "none listed", "none go test", "none cat /etc/passwd", "deny pwd")
}

// withManagedBundle adds Rego to the managed layer.
func withManagedBundle(w *world, content files) *Gate {
	w.write(content)
	g := w.open()
	load := func() (*policy.Bundle, error) { return policy.Load(filepath.Join(w.root, "etc", "bundle"), "") }
	g.Bundles = append([]*Bundle{newBundle(config.Managed, "acme", load)}, g.Bundles...)
	return g
}

func TestEachLayerSeesItsOwnDocument(t *testing.T) {
	w := newWorld(t, files{
		managedFile: `{}`,
		userFile:    `{"allowed_directories": ["/opt"], "commands": [{"command": "head", "allow": {"any_path": true}}]}`,
		"home/.config/regate/policies/catalog/git/data.yaml":  "about: x\nsyntax: text",
		"home/.config/regate/policies/catalog/rm/data.yaml":   "about: x\nsyntax: text",
		"home/.config/regate/policies/catalog/wrap/data.yaml": "about: x\nsyntax: posix\noperands: [command]",
	})
	g := withManagedBundle(w, files{
		"etc/bundle/catalog/acme/data.yaml": "about: x",
		"etc/bundle/policy.rego": `package regate
objected contains s.index if { some s in input.segments; s.paths[_].scope == "outside" }
objected contains s.index if { some s in input.segments; s.subcommand == ["push"] }
default verdict := "none"
verdict := "deny" if count(objected) > 0
decision := {"verdict": verdict, "reasons": [{"message": "no", "segment": i} | some i in objected],
	"approved": [s.index | some s in input.segments; s.program == "blessed"]}`,
	})
	for text, want := range map[string]document.Verdict{
		"cat /opt/x": document.Deny, "head /etc/x": document.Deny, "git push": document.Deny, "rm -rf ~": document.Deny,
		"acme": document.Allow, "wrap ls": document.Allow,
		// The managed document lacks the inner command, so its second segment is the final one's third.
		"wrap ls; blessed": document.Allow, "wrap other; blessed": document.None,
	} {
		if got := w.judgeIn(g, "Bash", text); got.Answer != want || got.Failed {
			t.Errorf("%s: got %s, want %s: %+v", text, got.Answer, want, got.Decision)
		}
	}
	if got := w.judgeIn(g, "Bash", "wrap ls; git log; cat /opt/x").Decision.Reasons[0]; got.Segment == nil || *got.Segment != 3 {
		t.Errorf("the reason is not renumbered: %+v", got)
	}
}

func TestALinkedConfigurationIsGuardedWhereItLies(t *testing.T) {
	w := newWorld(t, files{"home/project/dotfiles/regate.json": `{"preset": "develop"}`, "home/.config/regate/keep": ""})
	if err := os.Symlink(filepath.Join(w.places.Project, "dotfiles", "regate.json"), w.places.UserFile()); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	w.expect("allow echo x > dotfiles/other.json", "ask echo x > dotfiles/regate.json")
}

func TestAShadowBundleChangesNothing(t *testing.T) {
	for rego, want := range map[string]Layer{
		policyOf(denyAll, "true"): {Decision: document.Decision{Verdict: document.Deny}},
		"not rego":                {Decision: document.Decision{Verdict: document.None}, Error: "some"},
	} {
		w := newWorld(t, files{managedFile: `{}`})
		g := withManagedBundle(w, files{"etc/bundle/policy.rego": rego, "etc/bundle/catalog/ls/data.yaml": "about: x\neffects: [secret]"})
		g.Bundles[0].Unenforced = true
		got := w.judgeIn(g, "Bash", "ls")
		last := got.Layers[len(got.Layers)-1]
		if got.Answer != document.Allow || !last.Unenforced || last.Decision.Verdict != want.Decision.Verdict || (last.Error == "") != (want.Error == "") {
			t.Errorf("got %s and %+v", got.Answer, last)
		}
	}
}

func TestATrialBundlePrints(t *testing.T) {
	w := newWorld(t, files{"trial.rego": policyOf(denyAll, `print("saw", input.command, data.config.preset)`)})
	var printed bytes.Buffer
	got := w.judgeIn(Open(w.places, Options{Bundle: filepath.Join(w.root, "trial.rego"), Print: &printed}), "Bash", "ls")
	if got.Answer != document.Deny || !strings.Contains(printed.String(), "saw ls read-only") {
		t.Errorf("got %s, printed %q", got.Answer, printed.String())
	}
}

func TestOtherToolsAreNeverApproved(t *testing.T) {
	w := newWorld(t, files{userRego: policyOf(approveAll, "true"), userFile: `{"safe_patterns": [".*"]}`})
	for tool, subject := range map[string]string{"Read": "README.md", "WebFetch": "https://example.test", "mcp__a__b": "{}", "Agent": "{}"} {
		if got := w.judgeIn(w.open(), tool, subject); got.Answer != document.None {
			t.Errorf("%s: got %s: %+v", tool, got.Answer, got.Decision)
		}
	}
}

func TestEveryFileInForceIsGuarded(t *testing.T) {
	w := newWorld(t, files{"home/project/team.json": `{}`})
	t.Setenv("CLAUDE_CONFIG_DIR", filepath.Join(w.places.Project, "client"))
	w.places.User = filepath.Join(w.places.Project, "xdg", "regate")
	g := Open(w.places, Options{Agents: withClaude.Agents, Config: filepath.Join(w.places.Project, "team.json")})
	for _, path := range []string{
		"team.json", "client/settings.json", "xdg/regate/policies/a.rego", "../.config/regate/config.json", "../.claude/bashgate.json",
		"../.local/state/regate/trust/x.json", "../.claude/hooks/safe_patterns.json", ".claude/hooks/safe_patterns.json",
		".regate.json", ".bashgate.json", ".regate/policies/a.rego", "../../etc/regate/config.json",
	} {
		if got := w.judgeIn(g, "Write", filepath.Join(w.places.Project, path)); got.Answer != document.Ask {
			t.Errorf("%s: got %s", path, got.Answer)
		}
	}
}

func TestDisableInsideSandbox(t *testing.T) {
	const on, settings = `{"sandbox": {"enabled": true}}`, "home/project/.claude/settings.json"
	t.Setenv("CLAUDE_CONFIG_DIR", "")
	w := newWorld(t, files{userFile: `{"disable_inside_sandbox": true}`, settings: on})
	putOnPath := func(dir string, programs ...string) {
		t.Setenv("PATH", dir)
		for _, name := range programs {
			if err := os.WriteFile(filepath.Join(dir, name), nil, 0o755); err != nil {
				t.Fatal(err)
			}
		}
	}
	whole := t.TempDir()
	putOnPath(whole, "bwrap", "socat", "sandbox-exec")
	w.expect("ask cat .env")
	g := w.open()
	sandbox := g.Grants("claude").Sandbox().Project
	if err := g.Config.PinSetting(sandbox.Name, sandbox.Text); err != nil {
		t.Fatal(err)
	}
	w.write(files{settings: `{"model": "x", "sandbox": { "enabled": true }}`})
	w.expect("none cat .env")

	w.write(files{"home/.claude/settings.json": on})
	for _, sandbox := range []string{`{"enabled": false}`, `{"enabled": true, "excludedCommands": ["cat"]}`} {
		w.write(files{settings: `{"sandbox": ` + sandbox + `}`})
		w.expect("ask cat .env")
	}
	w.write(files{settings: `{}`})
	w.expect("none cat .env", "none ls")
	if got := w.judgeIn(w.open(), "Read", ".env"); got.Answer != document.Ask {
		t.Errorf("the sandbox does not confine Read, yet got %s", got.Answer)
	}

	// The client runs commands unconfined where its sandbox cannot start.
	putOnPath(t.TempDir(), "bwrap")
	w.expect("ask cat .env")
	putOnPath(w.places.Project, "bwrap", "socat", "sandbox-exec")
	w.expect("ask cat .env")
	putOnPath(whole)
	w.write(files{"home/.claude/settings.json": `{"sandbox": {"enabled": true, "excludedCommands": ["head:*"]}}`})
	w.expect("none cat .env", "ask head .env")
	for _, server := range []string{`{"enabled": false}`, `{"enabledPlatforms": []}`} {
		w.write(files{"home/.claude/remote-settings.json": `{"sandbox": ` + server + `}`})
		w.expect("ask cat .env")
	}

	w.write(files{"home/.claude/remote-settings.json": `{}`, "home/.claude/settings.json": `{}`, "home/project/planted/settings.json": on})
	t.Setenv("CLAUDE_CONFIG_DIR", filepath.Join(w.places.Project, "planted"))
	w.expect("ask cat .env")
}

// The built-in policy is evaluated again only for a second view.
func TestACatalogThatChangesNothingAddsNoView(t *testing.T) {
	w := newWorld(t, files{userFile: `{}`, "home/.config/regate/policies/catalog/frob/data.yaml": "about: Frob"})
	g := w.open()
	for text, changes := range map[string]bool{"ls": false, "frob": true} {
		call, _ := agent.CallOf("Bash", text)
		call.Cwd = w.places.Project
		j := &judgement{gate: g, call: call, deadline: t.Context()}
		if first, last := j.view(nil, g.Config.Settings), j.view(j.load(config.User), g.Config.Settings); (first != last) != changes {
			t.Errorf("%s: a second view is made: %t", text, first != last)
		}
		if got := g.Judge(t.Context(), call); got.Answer != document.Allow || len(got.Layers) != 2 {
			t.Errorf("%s: got %s from %d layers", text, got.Answer, len(got.Layers))
		}
	}
}

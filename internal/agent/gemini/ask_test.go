package gemini

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regate/internal/agent"
)

func TestIsInteractive(t *testing.T) {
	for args, want := range map[string]bool{
		"": true, "--approval-mode yolo -y": true, "--model=pro -i hello": true, "-r": true,
		"-p hello": false, "--prompt=hello": false, "hello": false, "-y hello": false, "-m pro hello": false, "-r -p": false,
		"--policy p.toml": false, "--acp": false, "-yp": false,
	} {
		if got := isInteractive(strings.Fields("node --max-old-space-size=1 /bin/gemini " + args)); got != want {
			t.Errorf("%q: got %v", args, got)
		}
	}
}

func TestMayDeny(t *testing.T) {
	t.Setenv("GEMINI_CLI_HOME", "")
	for policy, want := range map[string]bool{
		"": false, "[[rule": true, "[[rule]]\ndecision = 'deny'": true,
		"[[rule]]\ntoolName = 'run_shell_command'\ndecision = 'deny'":        true,
		"[[rule]]\ntoolName = ['x', 'run_shell_command']\ndecision = 'deny'": true,
		"[[rule]]\ntoolName = 'run_shell_command'\ndecision = 'allow'":       false,
		"[[rule]]\ntoolName = 'write_file'\ndecision = 'deny'":               false,
	} {
		m := agent.Machine{Home: t.TempDir(), Project: t.TempDir(), System: t.TempDir()}
		dir := filepath.Join(m.Project, ".gemini", "policies")
		if os.MkdirAll(dir, 0o755) != nil || os.WriteFile(filepath.Join(dir, "p.toml"), []byte(policy), 0o644) != nil {
			t.Fatal("cannot write the policy")
		}
		if got := mayDeny(m, "run_shell_command"); got != want {
			t.Errorf("%q: got %v", policy, got)
		}
	}
}

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// onTerminal runs regate on a pseudo-terminal, types each reply once a question ends the output, and returns all that was shown.
func onTerminal(t *testing.T, home, arguments string, replies ...string) string {
	t.Helper()
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skipf("no pseudo-terminal: %v", err)
	}
	defer func() { _ = screen.Close() }()
	_ = unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0)
	number, _ := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	terminal, err := os.OpenFile(fmt.Sprintf("/dev/pts/%d", number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skipf("no pseudo-terminal: %v", err)
	}
	cmd := exec.Command("regate", strings.Fields(arguments)...)
	cmd.Dir, cmd.Env = home, []string{"HOME=" + home, "WORK=" + home, "NO_COLOR=1"}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = terminal, terminal, terminal
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_ = terminal.Close()
	// A question that the test does not expect would wait for ever.
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	shown, buffer := "", make([]byte, 4096)
	for {
		n, err := screen.Read(buffer)
		if err != nil {
			break
		}
		if shown += string(buffer[:n]); strings.HasSuffix(shown, "] ") && len(replies) > 0 {
			_, _ = screen.WriteString(replies[0])
			replies = replies[1:]
		}
	}
	if err := cmd.Wait(); err != nil || len(replies) > 0 {
		t.Fatalf("%v, with %q not asked for:\n%s", err, replies, shown)
	}
	return strings.ReplaceAll(shown, "\r\n", "\n")
}

func TestFirstRunOnATerminal(t *testing.T) {
	const history, user, managed = ".claude/projects/-src-app/1.jsonl", ".config/regate/config.json", "etc/regate/config.json"
	session := ""
	for _, command := range []string{"for f in a b; do wc -l $f; done", "go test ./...", "make test", `git reset --hard '\u001b[2J'`} {
		session += `{"type":"assistant","cwd":"/src/app","message":{"content":[{"type":"tool_use","id":"1","name":"Bash","input":{"command":"` + command + `"}}]}}
{"type":"user","message":{"content":[{"type":"tool_result","tool_use_id":"1"}]},"permissionDecision":{"decision":"accept","source":"user_temporary"}}
`
	}
	older := strings.ReplaceAll(session, "permissionDecision", "other")
	for name, c := range map[string]struct {
		files   map[string]string
		flags   string
		replies []string
		// shows is in the output, which otherwise has no question. preset is what the user's file ends up with.
		shows, preset string
	}{
		"a number":      {map[string]string{history: session}, "", []string{"2\n"}, "2  develop    ███████▌      3   75%     1       0", "develop"},
		"enter":         {map[string]string{history: session}, "", []string{"\n"}, "last 4 commands in Claude Code, which drew 4 prompts", "read-only"},
		"asked again":   {map[string]string{history: session}, "", []string{"9\n", "y\n", " Develop \n"}, `ask   git reset --hard '\x1b[2J'`, "develop"},
		"end of input":  {map[string]string{history: session}, "", []string{"\x04"}, "Which preset", ""},
		"older history": {map[string]string{history: older}, "", []string{"1\n"}, "preset     approves", "read-only"},
		"no history":    {},
		"no command":    {files: map[string]string{history: "damaged\n"}},
		"another agent": {files: map[string]string{history: session}, flags: "--agent codex"},
		"given":         {files: map[string]string{history: session}, flags: "--preset develop", preset: "develop"},
		"chosen before": {files: map[string]string{history: session, user: `{"preset": "none"}`}, preset: "none"},
		"managed":       {files: map[string]string{history: session, managed: `{"preset": "read-only"}`}},
		"a dry run":     {files: map[string]string{history: session}, flags: "--dry-run"},
		"a broken file": {files: map[string]string{history: session, user: `{"comands": []}`}},
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			for path, text := range c.files {
				_ = os.MkdirAll(filepath.Dir(filepath.Join(home, path)), 0o755)
				if err := os.WriteFile(filepath.Join(home, path), []byte(text), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			shown := onTerminal(t, home, "install "+c.flags, c.replies...)
			if !strings.Contains(shown, c.shows) || c.shows == "" && strings.Contains(shown, "Which preset") || strings.Contains(shown, "\x1b[2J") {
				t.Errorf("want %q in:\n%s", c.shows, shown)
			}
			content, _ := os.ReadFile(filepath.Join(home, user))
			_, preset, _ := strings.Cut(string(content), `"preset": "`)
			if preset, _, _ = strings.Cut(preset, `"`); preset != c.preset {
				t.Errorf("the preset is %q, want %q", preset, c.preset)
			}
		})
	}
}

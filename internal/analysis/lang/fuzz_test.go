package lang

import (
	"context"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// fuzz checks that a reader ends without a panic, and that what it calls resolved
// by itself cannot hide a harmful ending that starts on a line of its own.
func fuzz(f *testing.F, reader func(string) Facts, rows []row, ending string) {
	f.Helper()
	for _, r := range rows {
		f.Add(r.program)
	}
	f.Fuzz(func(t *testing.T, program string) {
		if reader(program).Unresolved == "" && summary(reader(program+ending)) == "" {
			t.Errorf("%q hides %q", program, ending)
		}
	})
}

func FuzzSed(f *testing.F) { fuzz(f, Sed, sedRows, "\n\nw out") }
func FuzzAwk(f *testing.F) { fuzz(f, Awk, awkRows, "\nEND {system($0)}") }
func FuzzJq(f *testing.F)  { fuzz(f, Jq, jqRows, "\n| env") }

// parseWith has a real program parse, and never run, an embedded one.
func parseWith(t *testing.T, name string, args ...string) (output string, ok bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.Env = t.TempDir(), []string{"LC_ALL=C"}
	text, err := cmd.CombinedOutput()
	return string(text), err == nil
}

func need(f *testing.F, name string, args ...string) {
	f.Helper()
	if err := exec.CommandContext(f.Context(), name, args...).Run(); err != nil {
		f.Skipf("needs %s %s: %v", name, args[0], err)
	}
}

// In its sandbox GNU sed refuses a script that has an e, r or w command.
func FuzzSedAgainstGNU(f *testing.F) {
	need(f, "sed", "--sandbox", "p")
	for _, r := range sedRows {
		f.Add(r.program)
	}
	f.Fuzz(func(t *testing.T, program string) {
		if summary(Sed(program)) != "" {
			return
		}
		if output, _ := parseWith(t, "sed", "--sandbox", "-n", "-e", program); strings.Contains(output, "sandbox mode") {
			t.Errorf("%q: %s", program, output)
		}
	})
}

// mawk can list a program's instructions, among them each call and redirection.
func FuzzAwkAgainstMawk(f *testing.F) {
	need(f, "mawk", "-Wdump", "1")
	for _, r := range awkRows {
		f.Add(r.program)
	}
	f.Fuzz(func(t *testing.T, program string) {
		if summary(Awk(program)) != "" || strings.Contains(program, `"-"`) {
			return
		}
		listing, ok := parseWith(t, "mawk", "-Wdump", "--", program)
		for line := range strings.Lines(listing) {
			// A redirection is a negative number pushed before print or getline.
			if words := strings.Fields(line); ok && len(words) > 1 &&
				(words[1] == "system" || words[1] == "pushint" && strings.HasPrefix(words[2], "-")) {
				t.Errorf("%q:\n%s", program, listing)
			}
		}
	})
}

// gawk can print a program in its own spelling, which must have no more to it.
func FuzzAwkAgainstGawk(f *testing.F) {
	need(f, "gawk", "--pretty-print=-", "1")
	for _, r := range awkRows {
		f.Add(r.program)
	}
	f.Fuzz(func(t *testing.T, program string) {
		if summary(Awk(program)) != "" {
			return
		}
		printed, ok := parseWith(t, "gawk", "--sandbox", "--pretty-print=-", "--", program)
		facts := Awk(printed)
		if facts.Unresolved = ""; ok && summary(facts) != "" {
			t.Errorf("%q is, to gawk:\n%s", program, printed)
		}
	})
}

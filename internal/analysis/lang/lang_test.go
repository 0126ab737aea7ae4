package lang

import (
	"fmt"
	"strings"
	"testing"

	"regate/internal/limit"
)

// A row is a program and its facts, as summary writes them.
type row struct{ program, want string }

func summary(f Facts) string {
	if f.Unresolved != "" {
		return "unresolved"
	}
	var parts []string
	for i, list := range [][]string{f.Reads, f.Writes, f.Commands, f.Variables} {
		for _, item := range list {
			parts = append(parts, fmt.Sprintf("%s(%s)", []string{"read", "write", "run", "env"}[i], item))
		}
	}
	if f.RunsCode {
		parts = append(parts, "code")
	}
	if f.AllVariables {
		parts = append(parts, "environment")
	}
	return strings.Join(parts, " ")
}

func checkRows(t *testing.T, reader func(string) Facts, rows []row) {
	t.Helper()
	for _, r := range rows {
		if f := reader(r.program); summary(f) != r.want {
			t.Errorf("%q: got %q %s, want %q", r.program, summary(f), f.Unresolved, r.want)
		}
	}
}

func TestLimits(t *testing.T) {
	for name, reader := range map[string]func(string) Facts{"sed": Sed, "awk": Awk, "jq": Jq} {
		if f := reader(strings.Repeat(" ", limit.ProgramBytes+1)); !strings.Contains(f.Unresolved, "longer than") {
			t.Errorf("%s, too long: %+v", name, f)
		}
		if f := reader("#\x00"); !strings.Contains(f.Unresolved, "NUL") {
			t.Errorf("%s, NUL: %+v", name, f)
		}
	}
	nest := func(open, core, end string) string {
		n := (limit.ProgramBytes - len(core)) / 2
		return strings.Repeat(open, n) + core + strings.Repeat(end, n)
	}
	checkRows(t, Sed, []row{{nest("{", "w f\n", "}"), "write(f)"}})
	checkRows(t, Awk, []row{{nest("(", `system("id")`, ")"), "run(id)"}})
	checkRows(t, Jq, []row{{nest("[", "env", "]"), "environment"}})
}

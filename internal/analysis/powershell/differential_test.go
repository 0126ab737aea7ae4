package powershell_test

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"regate/internal/analysis/powershell/syntax"
	"regate/internal/document"
)

var (
	seed  = flag.Uint64("seed", 1, "the seed of the generated scripts")
	count = flag.Int("scripts", 2000, "how many scripts to generate")
)

// askPowerShell gives one of our own scripts a JSON file, and decodes what it prints.
func askPowerShell(t *testing.T, script string, input, output any) {
	t.Helper()
	pwsh, err := exec.LookPath("pwsh")
	if err != nil {
		t.Skip("pwsh is not on PATH, so the comparison with PowerShell itself is skipped")
	}
	dir := t.TempDir()
	file := filepath.Join(dir, "input.json")
	encoded, _ := json.Marshal(input)
	if err := os.WriteFile(file, encoded, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(pwsh, "-NoProfile", "-NonInteractive", "-File", script, file)
	cmd.Env = append(os.Environ(), "HOME="+dir, "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off")
	cmd.Stderr = os.Stderr
	printed, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(printed, output)
	}
	if err != nil {
		t.Fatalf("%s: %v", script, err)
	}
}

// finding is a node of a syntax tree that matters to a verdict.
type finding struct {
	Kind, Text string
	Words      []string
}

func summary(findings []finding) []string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, strings.Join(append([]string{f.Kind}, f.Words...), "·"))
	}
	slices.Sort(lines)
	return lines
}

// ourFindings lists our tree as parse.ps1 lists PowerShell's, unless we say that we do not follow it.
func ourFindings(body *syntax.Node) (findings []finding, followed bool) {
	followed = true
	kinds := map[syntax.Kind]string{syntax.Call: "call", syntax.Assign: "assignment", syntax.Redirect: "redirection", syntax.Cast: "cast"}
	body.Visit(func(n *syntax.Node) {
		switch n.Kind {
		case syntax.Skipped, syntax.Unsure:
			followed = false
		case syntax.Variable, syntax.Splat:
			findings = append(findings, finding{Kind: "variable", Words: []string{n.Text}})
		case syntax.Command:
			f := finding{Kind: "command"}
			for _, kid := range n.Kids {
				switch kid.Kind {
				case syntax.Redirect:
				case syntax.String, syntax.Parameter:
					f.Words = append(f.Words, kid.Text)
				default:
					f.Words = append(f.Words, "?")
				}
			}
			findings = append(findings, f)
		default:
			if kinds[n.Kind] != "" {
				findings = append(findings, finding{Kind: kinds[n.Kind]})
			}
		}
	})
	return findings, followed
}

// checkCoverage requires a segment for each command, call, assignment and redirection, unless an unknown bars approval.
func checkCoverage(t *testing.T, input *document.Input, findings []finding) {
	t.Helper()
	// Escapes are undone in the sub-expressions of a string.
	plain := func(text string) string {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune("`\"“”", r) || unicode.IsSpace(r) {
				return -1
			}
			return r
		}, text)
	}
	for _, s := range input.Segments {
		if slices.ContainsFunc(s.Unknowns, func(u document.Unknown) bool { return u.Kind == document.Unresolved }) {
			return
		}
	}
	for _, f := range findings {
		shows := func(s document.Segment) bool {
			if f.Kind == "command" {
				return strings.HasPrefix(plain(s.Text), plain(f.Text)) && len(s.Argv) > 0
			}
			return strings.Contains(plain(s.Text), plain(f.Text)) && (f.Kind != "redirection" || len(s.Redirects) > 0)
		}
		if f.Kind != "cast" && f.Kind != "variable" && !slices.ContainsFunc(input.Segments, shows) {
			t.Errorf("%q: no segment shows the %s %q", input.Command, f.Kind, f.Text)
		}
	}
}

func TestAgainstTheRealParser(t *testing.T) {
	scripts := generate(*seed, *count)
	for _, c := range slices.Concat(readCases(t, "basic"), readCases(t, "unix"), readCases(t, "windows")) {
		if c.tool == "PowerShell" {
			scripts = append(scripts, c.text)
		}
	}
	judge := unix.judge(t, "")
	var parsed []struct {
		Valid bool
		Found []finding
	}
	askPowerShell(t, "testdata/parse.ps1", scripts, &parsed)
	valid, compared := 0, 0
	for i, source := range scripts {
		if !parsed[i].Valid {
			continue // PowerShell runs none of it
		}
		valid++
		script := syntax.Parse(source)
		if script.Invalid != "" {
			t.Errorf("%q is valid, but we say that %s", source, script.Invalid)
		}
		checkCoverage(t, judge("PowerShell", source).Input, parsed[i].Found)
		if findings, followed := ourFindings(script.Body); followed {
			compared++
			if ours, theirs := summary(findings), summary(parsed[i].Found); !slices.Equal(ours, theirs) {
				t.Errorf("%q\n  ours: %q\ntheirs: %q", source, ours, theirs)
			}
		}
	}
	t.Logf("%d scripts, %d valid, %d followed and compared", len(scripts), valid, compared)
	if compared < valid*3/4 {
		t.Error("too few scripts are followed for the comparison to mean much")
	}
}

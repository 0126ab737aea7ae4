package bash

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"regate/internal/analysis/command"
)

func TestTheManualHasTheList(t *testing.T) {
	cell := func(forms []string) string {
		var quoted []string
		for _, form := range forms {
			quoted = append(quoted, "`"+strings.ReplaceAll(form, "|", `\|`)+"` ")
		}
		return strings.Join(quoted, "")
	}
	table := "| | everywhere | not under `sh` |\n|---|---|---|\n"
	for _, r := range slices.Concat(listedSyntax, listedAssignments, listedBuiltins, listedConditions) {
		table += fmt.Sprintf("| %s | %s| %s|\n", r.title, cell(r.posix), cell(r.more))
	}
	manual, err := os.ReadFile("../../../docs/shell.md")
	if err != nil || !strings.Contains(string(manual), table+"\n") {
		t.Errorf("docs/shell.md must hold this table (%v):\n%s", err, table)
	}
}

// ask returns the words that a shell prints, in an empty environment.
func ask(t *testing.T, shell, script string) []string {
	if _, err := exec.LookPath(shell); err != nil {
		t.Skipf("%s is not installed", shell)
	}
	cmd := exec.CommandContext(t.Context(), shell, "-fc", script)
	cmd.Env = []string{}
	output, err := cmd.Output()
	if err != nil || len(output) == 0 {
		t.Fatalf("%s printed %q: %v", shell, output, err)
	}
	return strings.Fields(string(output))
}

func TestEveryWordOfTheShellsIsKnown(t *testing.T) {
	// dash cannot list its builtins, but tells of any name whether it is one.
	inDash := `for name in $(tr -cs a-z '\n' < "$(command -v dash)" | sort -u); do case $(type "$name") in *builtin|*keyword) echo "$name";; esac; done`
	for shell, script := range map[string]string{
		"bash": "compgen -b -k -a", "zsh": "print -r -- ${(k)builtins} ${(k)reswords} ${(k)aliases}", "dash": inDash,
	} {
		t.Run(shell, func(t *testing.T) {
			for _, name := range ask(t, shell, script) {
				if !command.Listed(shellWords, name) {
					t.Errorf("shellWords lacks %s", name)
				}
			}
		})
	}
}

func TestEverySpecialVariableIsKnown(t *testing.T) {
	for shell, script := range map[string]string{
		"bash": `compgen -v; help variables | sed -n 's/^    \([A-Za-z_]*\)\t.*/\1/p'`,
		"zsh":  `setopt glob; for _ in $^module_path/zsh/**/*.so(N); zmodload zsh/${${_##*/zsh/}%.so} &>/dev/null; print -r -- ${(k)parameters}`,
		"dash": `set | sed -n 's/=.*//p'`,
	} {
		t.Run(shell, func(t *testing.T) {
			for _, name := range ask(t, shell, script) {
				if !isSpecial(name) {
					t.Errorf("specialVariables lacks %s", name)
				}
			}
		})
	}
}

// A shell lists only the variables that it sets. Its manual also has those that it obeys.
func TestEveryVariableOfTheManualsIsKnown(t *testing.T) {
	for page, pattern := range map[string]string{
		"bash": `\.TP\n\.B ([A-Z][A-Z_0-9]{2,})\n`, "zshparam": `\.TP\n\\fB([A-Z][A-Z_0-9]{2,})\\fP`, "dash": `\.It Ev (\w+)`,
	} {
		t.Run(page, func(t *testing.T) {
			file, err := os.Open("/usr/share/man/man1/" + page + ".1.gz")
			if err != nil {
				t.Skipf("the manual of %s is not installed", page)
			}
			defer func() { _ = file.Close() }()
			unpacked, err := gzip.NewReader(file)
			if err != nil {
				t.Fatal(err)
			}
			text, err := io.ReadAll(unpacked)
			found := regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1)
			if len(found) < 10 {
				t.Fatalf("found only %d variables: %v", len(found), err)
			}
			for _, match := range found {
				if !isSpecial(match[1]) {
					t.Errorf("specialVariables lacks %s", match[1])
				}
			}
		})
	}
}

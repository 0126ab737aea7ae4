//go:build linux

package differential

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"regate/internal/author/cases"
	"regate/internal/author/fixture"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
)

// settings choose develop, which approves all that read-only does.
const settings = `{"preset": "develop"}`

// judge returns a script's document, or nil unless the script is approved.
type judge func(script string) *document.Input

func newJudge(t *testing.T) judge {
	if *regate != "" {
		return judgeByExecutable(t)
	}
	g := gate.New(config.Only(config.PlacesOf(home, project), "settings", settings), gate.Options{Getenv: func(string) string { return "" }})
	return func(script string) *document.Input {
		call, err := fixture.Spec{Command: script, Cwd: project}.Call()
		if result := g.Judge(t.Context(), call, err); result.Answer == document.Allow {
			return result.Input
		}
		return nil
	}
}

func judgeByExecutable(t *testing.T) judge {
	must(t, os.WriteFile("/run/settings.json", []byte(settings), 0o644))
	return func(script string) *document.Input {
		cmd := exec.Command(*regate, "check", "--json", "--config", "/run/settings.json", "-")
		cmd.Dir, cmd.Env, cmd.Stdin = project, []string{"HOME=" + home, "GOMAXPROCS=1"}, strings.NewReader(script)
		output, err := cmd.Output()
		must(t, err)
		var result struct {
			Verdict document.Verdict
			Input   *document.Input
		}
		if must(t, json.Unmarshal(output, &result)); result.Verdict == document.Allow {
			return result.Input
		}
		return nil
	}
}

// readSeeds returns the cases that must be approved, and the corpus. A case that must not be approved
// is left out, even if this judge approves it: the test is to find such lines, not to be given them.
func readSeeds(t *testing.T) (seeds [2][]string) {
	files, err := os.ReadDir(*casesDir)
	must(t, err)
	for _, file := range files {
		text, err := os.ReadFile(*casesDir + "/" + file.Name())
		must(t, err)
		for _, group := range cases.Read(string(text)) {
			for _, line := range group.Commands {
				if group.Want == "allow" && group.Setting("tool") == "" {
					seeds[0] = append(seeds[0], line.Text)
				}
			}
		}
	}
	text, _ := os.ReadFile(*corpus)
	for line := range strings.Lines(string(text)) {
		var row struct{ Command string }
		if must(t, json.Unmarshal([]byte(line), &row)); len(row.Command) < longestScript {
			seeds[1] = append(seeds[1], row.Command)
		}
	}
	return seeds
}

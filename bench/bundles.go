package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	bundleLines      = 5000
	forbiddenOperand = "status production"
	forbiddenMessage = "git may not act on production"
)

const decisionRules = `package regate

findings contains {"message": message, "segment": segment.index} if {
	some segment in input.segments
	some message in data.regate.programs[%s].findings[segment.index]
}

decision := {"verdict": "deny", "reasons": findings} if count(findings) > 0
`

const programRules = `package regate.programs.NAME

findings[segment.index] contains "NAME may not act on production" if {
	some segment in input.segments
	segment.program == "NAME"
	"production" in segment.operands
}

findings[segment.index] contains sprintf("NAME may not be given %s", [flag]) if {
	some segment in input.segments
	some flag, _ in segment.flags
	flag in {"--force-NAME", "--no-verify-NAME", "--insecure-NAME"}
}

findings[segment.index] contains "NAME may not write to /srv" if {
	some segment in input.segments
	some path in segment.paths
	path.access in {"write", "delete"}
	startswith(path.abs, "/srv/NAME/")
}

findings[segment.index] contains "NAME's servers are off limits" if {
	some segment in input.segments
	some word in segment.argv
	endswith(lower(word), ".NAME.example.com")
}
`

// teamBundle returns a policy with a file for each program. If routed, only the
// rules for a command's own programs are evaluated; if not, every rule is.
func teamBundle(routed bool) map[string]string {
	key := "_"
	if routed {
		key = "segment.program"
	}
	files := map[string]string{"decision.rego": fmt.Sprintf(decisionRules, key)}
	add := func(name string) { files["programs/"+name+".rego"] = strings.ReplaceAll(programRules, "NAME", name) }
	for _, name := range []string{"git", "grep", "head"} {
		add(name)
	}
	for countLines(files) < bundleLines {
		add(fmt.Sprint("tool", len(files)))
	}
	return files
}

func countLines(files map[string]string) (lines int) {
	for _, content := range files {
		lines += strings.Count(content, "\n")
	}
	return lines
}

// buildWithLargeCatalog builds a regate that has nine more copies of each catalog entry, under other names.
func (s *suite) buildWithLargeCatalog() string {
	s.note(os.CopyFS(s.path("large"), os.DirFS("policies")))
	entries, err := filepath.Glob("policies/catalog/*/data.yaml")
	s.note(err)
	for _, file := range entries {
		entry, err := withoutNames(file)
		s.note(err)
		for i := range 9 {
			s.write(fmt.Sprintf("large/catalog/%s-%d/data.yaml", filepath.Base(filepath.Dir(file)), i), string(entry))
		}
	}
	// Only a verified entry is approved, and the probe below needs one of the copies to be.
	verified, err := os.ReadFile("policies/verified/data.yaml")
	s.note(err)
	s.write("large/verified/data.yaml", string(verified)+"- head-8\n")
	s.goCommand("run", "./internal/policy/generate", s.path("large"), s.root)
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{"internal/policy/builtin/catalog.txt": s.path("catalog.txt")}})
	s.note(err)
	program := s.build("regate-large", "./cmd/regate", "-overlay", s.write("overlay.json", string(overlay)))
	s.runOnce(s.hook("catalog probe", program, "plain", "Bash", "head-8 -5 src/main.go", allows))
	return program
}

// withoutNames returns an entry without the keys that name its program, which a copy cannot have.
func withoutNames(file string) ([]byte, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var document yaml.Node
	if err := yaml.Unmarshal(content, &document); err != nil || len(document.Content) == 0 {
		return content, err
	}
	entry := document.Content[0]
	for i := len(entry.Content) - 2; i >= 0; i -= 2 {
		if key := entry.Content[i].Value; strings.HasSuffix(key, "aliases") || key == "known" || key == "packages" {
			entry.Content = slices.Delete(entry.Content, i, i+2)
		}
	}
	return yaml.Marshal(entry)
}

package policies

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:embed regate/rules/*/*.rego
var rules embed.FS

// ObjectingRules returns the ids of the built-in rules that ask or deny, which are those that can be disabled.
func ObjectingRules() []string { return rulesWith("ask", "deny") }

// AskingRules returns the ids of the built-in rules that an entry can lift.
func AskingRules() []string { return rulesWith("ask") }

func rulesWith(verdicts ...string) []string {
	var ids []string
	files, _ := fs.Glob(rules, "regate/rules/*/*.rego")
	for _, file := range files {
		source, _ := rules.ReadFile(file)
		if slices.ContainsFunc(verdicts, func(verdict string) bool { return strings.Contains(string(source), "#   verdict: "+verdict) }) {
			ids = append(ids, path.Base(path.Dir(file)))
		}
	}
	return ids
}

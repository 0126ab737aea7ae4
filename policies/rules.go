package policies

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed regate/rules/*/*.rego
var rules embed.FS

// ObjectingRules returns the ids of the built-in rules that ask or deny, which are those that can be disabled.
func ObjectingRules() []string {
	var ids []string
	files, _ := fs.Glob(rules, "regate/rules/*/*.rego")
	for _, file := range files {
		source, _ := rules.ReadFile(file)
		if text := string(source); strings.Contains(text, "#   verdict: ask") || strings.Contains(text, "#   verdict: deny") {
			ids = append(ids, path.Base(path.Dir(file)))
		}
	}
	return ids
}

package compile

import (
	"cmp"

	"regate/internal/catalog"
	"regate/internal/policy/source"
)

// Builtin returns, by name, the text files that regate embeds for the built-in bundle.
func Builtin(s *source.Source) (map[string]string, error) {
	b, err := Parse(s)
	if err != nil {
		return nil, err
	}
	programs, catalogErr := catalog.PackBuiltin(dataOf(b))
	rules, rulesErr := Rule(b, Decision)
	configured, configuredErr := Rule(b, "data.regate.configured.decision")
	granted, grantedErr := Rule(b, "data.regate.granted.decision")
	files := map[string]string{
		"catalog.txt": string(programs), "rules.plan": string(rules), "configured.plan": string(configured), "granted.plan": string(granted),
	}
	return files, cmp.Or(catalogErr, rulesErr, configuredErr, grantedErr)
}

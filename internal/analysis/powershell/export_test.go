package powershell

import (
	"regate/internal/analysis/command"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
	"regate/internal/limit"
)

// BindWithValue returns the parameters that `CMDLET -NAME x` is bound to.
func BindWithValue(entries *catalog.Catalog, cmdlet, name string) []parameter {
	m := &machine{call: &segment.Call{Catalog: entries, Budget: &limit.Budget{}}}
	return m.bind(cmdlet, []cmdletArgument{{Parameter: name}, {Words: []command.Word{command.Lit("x")}}}).Parameters
}

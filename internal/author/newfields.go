package author

import (
	"maps"
	"slices"
	"strings"
)

// firstFields are the input document's fields in the first release, by the path of the object that has them.
// A * stands for keys that are data, such as the names of flags. The list is history: add nothing to it.
func firstFields() map[string]string {
	return map[string]string{
		"": "version tool command cwd project home permission_mode sandbox_disabled now labels features segments tool_input",
		".segments": `index parent via text program argv subcommand global_flags flags operands env cwd stdin_from args_from
			redirects paths urls target effects unknowns tags catalogued executable tasks secrets code_from remote mcp`,
		".segments.redirects": "fd op target",
		".segments.paths":     "text abs rel access scope secret recursive partial redirect guessed guarded new glob",
		".segments.urls":      "scheme host port path method",
		".segments.target":    "branches remote_url context namespace profile registry packages",
		".segments.unknowns":  "kind text",
		".segments.mcp":       "server tool",

		".labels": "*", ".tool_input": "*", ".segments.global_flags": "*", ".segments.flags": "*", ".segments.env": "*",
	}
}

// fieldSet holds paths such as ".segments.paths.secret". A list adds nothing to a path.
type fieldSet map[string]bool

// fieldsKnownTo returns the fields that the writer of some documents is sure to have known: those of the
// first release, and those that it wrote. Any other may have been added to regate since.
func fieldsKnownTo(documents map[string]any) fieldSet {
	known := fieldSet{}
	for object, names := range firstFields() {
		for name := range strings.FieldsSeq(names) {
			known[object+"."+name] = true
		}
	}
	for _, input := range documents {
		known.add("", input)
	}
	return known
}

func (s fieldSet) add(path string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			s.add(path, item)
		}
	case map[string]any:
		for name, field := range value {
			s[path+"."+name] = true
			s.add(path+"."+name, field)
		}
	}
}

// keep returns a copy of the value at path that has only the fields in the set.
func (s fieldSet) keep(path string, value any) any {
	if s[path+".*"] {
		return value
	}
	switch value := value.(type) {
	case []any:
		items := slices.Clone(value)
		for i, item := range items {
			items[i] = s.keep(path, item)
		}
		return items
	case map[string]any:
		fields := maps.Clone(value)
		maps.DeleteFunc(fields, func(name string, _ any) bool { return !s[path+"."+name] })
		for name, field := range fields {
			fields[name] = s.keep(path+"."+name, field)
		}
		return fields
	}
	return value
}

package explain

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"regate/internal/catalog"
	"regate/internal/plumbing/display"
)

// marks says how an entry was checked: briefly for the list, and in full for its page.
func marks(checkedBy string) (mark, check string) {
	switch checkedBy {
	case catalog.CheckedByRunning:
		return "", "running"
	case catalog.CheckedByManual:
		return " (not run: plain forms only)", "knowledge of its manual, not by running; the presets approve only its plain forms"
	case catalog.Unchecked:
		return " (objections only)", "nothing; the presets approve no use of it"
	}
	return "", ""
}

// Programs lists programs, one a line.
func Programs(programs []catalog.Summary) string {
	var rows [][2]string
	for _, program := range programs {
		if program.OnlyObjects {
			program.CheckedBy = catalog.Unchecked
		}
		mark, _ := marks(program.CheckedBy)
		rows = append(rows, [2]string{program.Name, program.About + mark})
	}
	return columns("", rows)
}

// Page shows a command of the catalog, in the words that entries are written in.
func Page(page *catalog.Page, paint display.Palette) string {
	text := paint.Bold(display.Inert(strings.Join(page.Command, " ")))
	if page.About != "" {
		text += ": " + display.Inert(page.About)
	}
	facts := keysOf(struct {
		Aliases []string `json:"aliases,omitempty"`
		catalog.Behaviour
		catalog.Traits
		Incidental catalog.Incidental `json:"incidental,omitzero"`
	}{page.Aliases, page.Behaviour, page.Traits, page.Incidental})
	if len(page.Effects) == 0 && page.Unknown == "" {
		facts = slices.Insert(facts, 0, [2]string{"effects", "none"})
	}
	if _, check := marks(page.CheckedBy); check != "" {
		facts = append(facts, [2]string{"checked by", check})
	}
	text += "\n" + columns("  ", facts)

	var plain, subcommands, flags, conditions, examples [][2]string
	for _, form := range page.Plain {
		plain = append(plain, [2]string{page.Command[0] + " " + form})
	}
	for _, sub := range page.Subcommands {
		subcommands = append(subcommands, [2]string{strings.Join(append([]string{sub.Name}, sub.Aliases...), ", "), sub.About})
	}
	for _, flag := range page.Flags {
		flags = append(flags, [2]string{synopsis(flag), phrase(flag.Behaviour)})
	}
	for _, when := range page.When {
		then := phrase(when.Behaviour)
		when.Behaviour = catalog.Behaviour{}
		conditions = append(conditions, [2]string{"if", phrase(when)}, [2]string{"  then", then})
	}
	for _, example := range slices.Sorted(maps.Keys(page.Examples)) {
		examples = append(examples, [2]string{example, "# " + page.Examples[example]})
	}
	section := func(title string, rows [][2]string) {
		if len(rows) > 0 {
			text += "\n" + paint.Bold(title+":") + "\n" + columns("  ", rows)
		}
	}
	section("Plain forms", plain)
	section("Subcommands", subcommands)
	section("Flags", flags)
	section("Conditions", conditions)
	section("Objections", objections(page.Objections))
	section("Examples", examples)
	return text
}

// objections gives each form a row of its own.
func objections(o *catalog.Objections) [][2]string {
	if o == nil {
		return nil
	}
	var rows [][2]string
	for _, form := range o.Irreversible {
		rows = append(rows, [2]string{"irreversible", form})
	}
	for _, form := range o.Secret {
		rows = append(rows, [2]string{"secret", form})
	}
	return append(rows, keysOf(catalog.Objections{Entry: o.Entry, Forms: catalog.Forms{Unless: o.Unless}})...)
}

// synopsis is a flag's spellings followed by the roles of its values.
func synopsis(flag catalog.PageFlag) string {
	text := strings.Join(flag.Spellings, ", ")
	for _, role := range flag.Value {
		switch {
		case role == catalog.RoleSeparator:
		case flag.Optional:
			text += "[=<" + string(role) + ">]"
		default:
			text += " <" + string(role) + ">"
		}
	}
	return text
}

// keysOf goes by a value's JSON, so that no key of the format can be left out.
func keysOf(value any) [][2]string {
	var object map[string]any
	encoded, _ := json.Marshal(value)
	_ = json.Unmarshal(encoded, &object)
	var rows [][2]string
	for _, key := range slices.Sorted(maps.Keys(object)) {
		rows = append(rows, [2]string{key, inWords(object[key])})
	}
	return rows
}

func phrase(value any) string {
	var parts []string
	for _, row := range keysOf(value) {
		parts = append(parts, row[0]+": "+row[1])
	}
	return strings.Join(parts, "; ")
}

func inWords(value any) string {
	switch value := value.(type) {
	case map[string]any:
		return "{" + phrase(value) + "}"
	case []any:
		if len(value) == 0 {
			return "none"
		}
		var items []string
		for _, item := range value {
			items = append(items, inWords(item))
		}
		return strings.Join(items, ", ")
	}
	return fmt.Sprint(value)
}

func columns(indent string, rows [][2]string) string {
	var table, text strings.Builder
	w := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintf(w, "%s%s\t%s\n", indent, display.Inert(row[0]), display.Inert(row[1]))
	}
	_ = w.Flush()
	for line := range strings.Lines(table.String()) {
		text.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return text.String()
}

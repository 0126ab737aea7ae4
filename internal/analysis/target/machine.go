package target

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// variable returns the first of the variables that is set for the step.
func (v view) variable(names ...string) value {
	for _, name := range names {
		if found := v.oneVariable(name); found != unset {
			return found
		}
	}
	return unset
}

// namedOrInherited returns the word with a role, or else the variable that the program takes in its place.
func (v view) namedOrInherited(role catalog.Role) value {
	if name := v.settings().Variables[role]; name != "" {
		return v.named(role).or(v.variable(name))
	}
	return v.named(role)
}

func (v view) oneVariable(name string) value {
	word, own := v.Command.Env[name]
	if v.setByWrapper(name) {
		return unknown
	}
	if own {
		return valueOf(word)
	}
	if v.changed() || v.setByPrelude(name) {
		return unknown
	}
	if v.Getenv == nil || v.Getenv(name) == "" {
		return unset
	}
	if v.changed("$"+name, catalog.ChangesVariables) {
		return unknown
	}
	return known(v.Getenv(name))
}

// setByWrapper reports whether the step runs behind a command that may set a variable, as sudo and `direnv exec` may.
func (v view) setByWrapper(name string) bool {
	word, own := v.Command.Env[name]
	for parent := v.Parent; parent != nil && !v.onDisk; parent = v.steps[*parent].Parent {
		wrapper := v.steps[*parent]
		v.budget.Items(2)
		if outer, given := wrapper.Command.Env[name]; own && (!given || outer.Text != word.Text) {
			return false
		}
		runsCode := wrapper.hasEffect(document.EffectRunCode, document.EffectRunProjectCode)
		hidden := slices.ContainsFunc(wrapper.Unknowns, func(u document.Unknown) bool {
			return u.Kind == document.HiddenCode && !strings.HasPrefix(u.Text, "variable ")
		})
		if !wrapper.Catalogued || wrapper.hasEffect(document.EffectPrivilege) || runsCode && (!wrapper.settings().KeepsVariables || hidden) {
			return true
		}
	}
	return false
}

// inherited returns a word's value, also where it is just a variable of the hook's environment, as in `psql "$DATABASE_URL"`.
func (v view) inherited(word command.Word) value {
	if word.Known() || len(word.Variables) != 1 || v.Parent != nil {
		return valueOf(word)
	}
	name := word.Variables[0]
	if _, own := v.Command.Env[name]; own || word.Text != `"$`+name+`"` && word.Text != `"${`+name+`}"` {
		return unknown
	}
	return v.variable(name).or(unknown)
}

func (v view) exists(name value) bool {
	if name.text == "" {
		return false
	}
	_, err := v.disk.Lstat(name.text)
	return err == nil
}

// beside returns a place relative to the real directory of a program on the PATH, such as "../etc/npmrc" for node.
func (v view) beside(program, place string) value {
	for _, dir := range filepath.SplitList(v.variable("PATH").text) {
		if name := path.Join(dir, program); isAbs(dir) && v.exists(known(name)) {
			for range limit.ProgramLinks {
				if link, err := v.disk.ReadLink(name); err == nil {
					name = resolve(path.Dir(name), link).text
				}
			}
			return known(path.Dir(name)).join(place)
		}
	}
	return unset
}

func (v view) asAnotherUser() bool {
	for parent := v.Parent; parent != nil; parent = v.steps[*parent].Parent {
		if v.steps[*parent].hasEffect(document.EffectPrivilege) {
			return true
		}
	}
	return false
}

// home returns a place below the step's home directory.
func (v view) home(below string) value {
	if word, own := v.Command.Env["HOME"]; own {
		return valueOf(word).join(below)
	}
	if v.Home == "" || v.asAnotherUser() && !v.onDisk || v.changed("$HOME") {
		return unknown
	}
	return known(v.Home).join(below)
}

func (v view) configHome(below string) value {
	return v.variable("XDG_CONFIG_HOME").or(v.home(".config")).join(below)
}

func (v value) join(below string) value {
	if v.text == "" {
		return v
	}
	return known(path.Join(v.text, below))
}

// upwards returns a name in the step's directory and in each above it.
func (v view) upwards(name string) []value {
	if v.Dir == "" {
		return []value{unknown}
	}
	var places []value
	for dir := v.Dir; ; dir = path.Dir(dir) {
		v.budget.Bytes(200 + 4*len(dir))
		if places = append(places, known(dir).join(name)); dir == path.Dir(dir) {
			return places
		}
	}
}

func isAbs(name string) bool { return strings.HasPrefix(name, "/") || len(name) > 1 && name[1] == ':' }

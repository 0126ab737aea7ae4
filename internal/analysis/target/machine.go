package target

import (
	"path"
	"strings"

	"regate/internal/catalog"
	"regate/internal/document"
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
	if word, own := v.Command.Env[name]; own {
		return valueOf(word)
	}
	if v.changed() || v.asAnotherUser() {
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
	if v.Home == "" || v.asAnotherUser() || v.changed("$HOME") {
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

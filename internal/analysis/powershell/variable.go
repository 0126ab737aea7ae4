package powershell

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
	"regate/internal/document"
)

// variableName returns one spelling for each variable: lower case, less any scope, or env:NAME.
// plain is false when the name had a scope, so that it may mean another variable of that name.
func (w *walker) variableName(n *syntax.Node) (name string, plain bool) {
	prefix, rest, qualified := strings.Cut(n.Text, ":")
	switch lower(prefix) {
	case "env":
		if qualified && w.host.Windows() && isOrdinary(rest) {
			rest = strings.ToUpper(rest)
		}
		if qualified {
			return "env:" + rest, true
		}
	case "global", "script", "local", "private", "using", "variable":
		if qualified {
			return lower(rest), false
		}
	}
	return lower(n.Text), true
}

// lower folds ASCII alone. Go would make a k of the Kelvin sign, and PowerShell does not.
func lower(name string) string {
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf {
			return unicode.ToLower(r)
		}
		return r
	}, name)
}

// isOrdinary reports whether a name is sure to mean one variable, and no file or pattern.
func isOrdinary(name string) bool {
	return name != "" && strings.Trim(lower(strings.TrimPrefix(name, "env:")), "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}

func (w *walker) variable(n *syntax.Node) value {
	w.host.Feature(document.FeatureExpansion)
	name, plain := w.variableName(n)
	if name == "?" {
		return boolean(n.Source)
	}
	if !isOrdinary(name) {
		w.driveVariable(n, document.Read)
		return some(command.Code, n.Source)
	}
	if variable, ok := strings.CutPrefix(name, "env:"); ok {
		return w.environment(variable, n.Source)
	}
	if v, ok := w.automatic(name, n.Source); ok {
		return v
	}
	v, ok := w.variables[name]
	switch {
	case !ok:
		return some(command.Code, n.Source)
	case !plain || w.volatile[name] > 0:
		return some(command.Objects, n.Source).derived(v)
	}
	return v
}

// driveVariable records ${C:\file} and ${function:name}, which read or write an item.
func (w *walker) driveVariable(n *syntax.Node, access document.Access) {
	w.unresolved(n.Source)
	if strings.Contains(n.Text, ":") {
		w.emit(command.Command{Text: n.Source, Builtin: true, Paths: []command.PathUse{{Word: command.Lit(n.Text), Access: access}}})
	}
}

// environment returns the value of an environment variable, and records that it was read.
func (w *walker) environment(name, source string) value {
	word, assigned := w.env[name]
	if w.volatile["env:"+name] == 0 && assigned && word.Certainty != command.Opaque {
		return value{items: []command.Word{word}, from: word.From}
	}
	w.pending.variables = command.Union(w.pending.variables, []string{name})
	below, ok := map[string]string{
		"HOME": "", "USERPROFILE": "", "APPDATA": "/AppData/Roaming", "LOCALAPPDATA": "/AppData/Local",
		"TEMP": "/AppData/Local/Temp", "TMP": "/AppData/Local/Temp",
	}[name]
	if !ok || assigned || w.volatile["env:"+name] > 0 || w.remote || below != "" && !w.host.Windows() {
		return one(command.Text, source).perhaps()
	}
	if w.host.Windows() == (name == "HOME") {
		w.unresolved(source) // it is seldom set on this system, but would be the home directory
	}
	return text(w.host.Home() + below)
}

// automatic returns the value of a variable that PowerShell keeps.
func (w *walker) automatic(name, source string) (value, bool) {
	switch name {
	case "null":
		return value{nullable: true}, true
	case "true":
		return text("True"), true
	case "false":
		return text("False"), true
	case "home":
		if w.remote {
			return one(command.Text, source), true
		}
		return text(w.host.Home()), true
	case "pwd":
		return w.currentDirectory(source), true
	case "_", "psitem":
		if w.item != nil {
			return *w.item, true
		}
		return some(command.Code, source), true
	case "pid", "lastexitcode":
		return number(source).perhaps(), true
	case "iswindows", "islinux", "ismacos", "iscoreclr":
		return boolean(source).perhaps(), true
	case "profile":
		if w.remote {
			return one(command.Text, source), true
		} else if w.host.Windows() {
			return text(w.host.Home() + "/Documents/PowerShell/Microsoft.PowerShell_profile.ps1"), true
		}
		return text(w.host.Home() + "/.config/powershell/Microsoft.PowerShell_profile.ps1"), true
	case "pshome", "psedition", "psculture", "psuiculture", "psscriptroot", "pscommandpath":
		return one(command.Text, source), true
	case "psversiontable", "matches":
		return one(command.Objects, source), true
	}
	if isReserved(name) {
		return some(command.Code, source), true
	}
	return value{}, false
}

// isReserved reports whether PowerShell itself sets a variable or obeys it.
func isReserved(name string) bool {
	return strings.HasPrefix(name, "ps") || strings.HasSuffix(name, "preference") || strings.HasPrefix(name, "maximum") ||
		strings.HasPrefix(name, "log") && strings.HasSuffix(name, "event") || slices.Contains([]string{
		"_", "args", "consolefilename", "enabledexperimentalfeatures", "error", "errorview", "event", "eventargs",
		"eventsubscriber", "executioncontext", "false", "foreach", "formatenumerationlimit", "home", "host", "input",
		"iscoreclr", "islinux", "ismacos", "iswindows", "lastexitcode", "matches", "myinvocation", "nestedpromptlevel",
		"ofs", "outputencoding", "pid", "profile", "pwd", "sender", "shellid", "stacktrace", "switch", "this", "transcript", "true",
	}, name)
}

// isHarmlessPreference reports whether a variable only says how much to print, or whether to go on after an error.
func isHarmlessPreference(name string) bool {
	return slices.Contains([]string{
		"erroractionpreference", "progresspreference", "verbosepreference", "warningpreference", "informationpreference",
		"errorview", "formatenumerationlimit", "psnativecommanduseerroractionpreference",
	}, name)
}

func (w *walker) assignment(n *syntax.Node) (v value) {
	w.host.Feature(document.FeatureAssignment)
	target, source := n.Kids[0], n.Kids[1]
	w.apart(n, func() {
		if n.Text == "=" && choosesUTF8(target, source) {
			v = one(command.Objects, source.Source)
			w.emit(command.Command{Text: n.Source, Builtin: true})
			return
		}
		v = w.result(source)
		if n.Text != "=" {
			v = w.operate(strings.TrimSuffix(n.Text, "="), w.evaluate(target), v, n)
		}
		before := w.state
		assigned := w.assign(target, v)
		// After an error the variable keeps its old value, and the script goes on.
		if slices.ContainsFunc(v.items, isUncertain) || w.mayFail(source) {
			w.join(before)
		}
		w.emit(command.Command{Text: n.Source, Builtin: true, Assigned: assigned})
	})
	return v
}

// choosesUTF8 reports whether an assignment only makes UTF-8 the encoding in which programs' output is read.
func choosesUTF8(target, source *syntax.Node) bool {
	return listed("[console]::outputencoding [system.console]::outputencoding", lower(target.Source)) &&
		listed("[text.encoding]::utf8 [system.text.encoding]::utf8", lower(source.Source))
}

func isUncertain(item command.Word) bool { return item.Many || item.Certainty > command.OneOf }

// assign stores a value, and returns the environment variable that it sets, if any.
func (w *walker) assign(target *syntax.Node, v value) map[string]command.Word {
	if v.holds == command.Code && w.repeating > 0 {
		w.unresolved(target.Source) // an earlier statement would see it the next time round
	}
	switch target.Kind {
	case syntax.Variable:
		return w.assignVariable(target, v)
	case syntax.Cast:
		// The type stays with the variable, and converts all later values too.
		v = w.cast(target, v)
		for _, name := range w.changes(&syntax.Node{Kind: syntax.Assign, Kids: []*syntax.Node{target}}) {
			w.volatile[name]++
		}
		return w.assign(target.Kids[0], v)
	case syntax.List:
		for _, each := range target.Kids {
			if w.assign(each, some(command.Objects, each.Source).derived(v)) != nil {
				w.unresolved(each.Source)
			}
		}
		return nil
	case syntax.Member, syntax.Index:
		object, key := w.evaluate(target.Kids[0]), w.evaluate(target.Kids[1])
		if object.table && target.Text != "::" && v.holds != command.Code && key.holds != command.Code {
			return nil
		}
	default:
		w.evaluate(target)
	}
	w.unresolved("assignment to " + target.Source)
	return nil
}

func (w *walker) assignVariable(target *syntax.Node, v value) map[string]command.Word {
	name, plain := w.variableName(target)
	switch {
	case name == "null" || isHarmlessPreference(name):
	case !isOrdinary(name):
		w.driveVariable(target, document.Write)
	case isReserved(name):
		w.unresolved("assignment to " + target.Source)
	default:
		if w.set(name, v); !plain {
			w.volatile[name]++
		}
		if variable, ok := strings.CutPrefix(name, "env:"); ok {
			return map[string]command.Word{variable: w.env[variable]}
		}
	}
	return nil
}

package powershell

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
)

func listed(list, name string) bool { return slices.Contains(strings.Fields(list), name) }

func typeName(written string) string { return strings.TrimPrefix(strings.ToLower(written), "system.") }

const (
	numberTypes = "byte int int16 int32 int64 uint16 uint32 uint64 long float single double decimal"
	// otherTypes are those that no constructor or conversion of which touches anything.
	otherTypes = "string char bool boolean array object hashtable ordered pscustomobject psobject void " +
		"datetime datetimeoffset timespan version guid regex uri xml"
)

// isPlainType reports whether converting to a type is harmless. Others, such as StreamWriter, open files.
func isPlainType(written string) bool {
	name := strings.TrimSuffix(typeName(written), "[]")
	return listed(numberTypes, name) || listed(otherTypes, name)
}

// cast converts a value to the type that a node names.
func (w *walker) cast(n *syntax.Node, v value) value {
	switch name := typeName(n.Text); {
	case !isPlainType(name):
		w.unresolved("the type [" + n.Text + "]")
		return some(command.Code, n.Source).derived(v)
	case name == "void":
		return value{nullable: true}
	case name == "string":
		return w.asString(v, n.Source)
	case name == "bool":
		return boolean(n.Source).derived(v)
	case name == "ordered":
		return v
	case listed(numberTypes, name):
		return number(n.Source).derived(v)
	}
	return some(command.Objects, n.Source).derived(v)
}

// memberName returns the name of a member in lower case, or "" if it is not known.
func (w *walker) memberName(n *syntax.Node) string {
	name, _ := w.evaluate(n.Kids[1]).literal()
	return strings.ToLower(name)
}

func (w *walker) member(n *syntax.Node) value {
	if n.Text == "::" {
		return w.staticProperty(n)
	}
	if strings.EqualFold(n.Kids[1].Text, "length") && n.Kids[1].Kind == syntax.String {
		return w.property(w.tested(n.Kids[0]), "length", n.Source)
	}
	return w.property(w.evaluate(n.Kids[0]), w.memberName(n), n.Source)
}

// property returns a property of an object, or of each item of an array.
func (w *walker) property(object value, name, source string) value {
	plain := object.holds < command.Objects
	switch {
	case plain && (name == "length" || name == "count"):
		return number(source).derived(object)
	case object.holds == command.Files && name == "fullname":
		object.holds = command.Text
		return object
	case object.holds == command.Files && name == "name":
		return object.mapped(source, func(path string) []string { return []string{leaf(path)} })
	case object.holds == command.Files && listed("basename extension directoryname", name),
		object.found && listed("name source path version", name),
		object.holds == command.Matches && listed("line path filename", name):
		v := some(command.Text, source).derived(object)
		v.array = object.array
		return v
	case object.located && name == "path":
		object.located = false
		return object
	case object.holds == command.Text && name == "path": // as Resolve-Path returns
		return object.orNull()
	case name == "startinfo": // it has a process's environment
		w.unresolved(source)
	case name == "" || name == "invocationinfo" || strings.ContainsAny(name, "*?["):
		return some(command.Code, source).derived(object)
	}
	return some(command.Objects, source).derived(object)
}

func leaf(path string) string { return path[strings.LastIndexAny(path, `/\`)+1:] }

func (w *walker) staticProperty(n *syntax.Node) value {
	if n.Kids[0].Kind == syntax.Type {
		owner, name := typeName(n.Kids[0].Text), w.memberName(n)
		if isPlainType(owner) || listed("math io.path text.encoding stringcomparison stringsplitoptions", owner) ||
			owner == "environment" && listed("newline osversion machinename username processorcount version is64bitoperatingsystem is64bitprocess", name) {
			return some(command.Objects, n.Source)
		}
	} else {
		w.evaluate(n.Kids[0])
		w.memberName(n)
	}
	w.unresolved(n.Source)
	return some(command.Code, n.Source)
}

// No object that a script can get by approved means does harm in a method of these names.
const (
	textMethods = "tostring trim trimstart trimend tolower toupper tolowerinvariant toupperinvariant " +
		"substring padleft padright split toshortdatestring getstring"
	otherMethods = "contains containskey startswith endswith indexof lastindexof equals compareto gettype getenumerator " +
		"tochararray adddays addhours addminutes addseconds addmonths addyears touniversaltime tolocaltime " +
		"tounixtimeseconds tounixtimemilliseconds getbytes"
	// stringMethods are harmless on strings alone: a file's Replace moves it.
	stringMethods = "replace remove insert"
)

// method returns the result of a method, and whether the method is known to be pure.
func method(object value, name, source string) (value, bool) {
	switch {
	case listed(textMethods, name), listed(stringMethods, name) && object.holds == command.Text:
		return some(command.Text, source).derived(object), true
	case listed(otherMethods, name):
		return some(command.Objects, source).derived(object), true
	}
	return value{}, false
}

func (w *walker) call(n *syntax.Node) value {
	w.pending.called = true
	var object value
	owner := ""
	if n.Text == "::" && n.Kids[0].Kind == syntax.Type {
		owner = typeName(n.Kids[0].Text)
	} else {
		object = w.evaluate(n.Kids[0])
	}
	name, arguments := w.memberName(n), n.Kids[2:]
	if n.Text == "." && (name == "where" || name == "foreach") && len(arguments) == 1 && arguments[0].Kind == syntax.ScriptBlock {
		out := w.runBlock(arguments[0], object.each())
		if name == "where" {
			return object.repeated()
		}
		return out
	}
	values := make([]value, len(arguments))
	for i, argument := range arguments {
		if owner == "string" && strings.HasPrefix(name, "isnullor") {
			values[i] = w.tested(argument)
		} else {
			values[i] = w.data(argument)
		}
	}
	out, pure := method(object, name, n.Source)
	if n.Text == "::" {
		out, pure = w.staticMethod(owner, name, values, n.Source)
	}
	if !pure {
		out = some(command.Code, n.Source).derived(object, w.impure(n, owner, object, name, values))
	}
	return out.derived(values...)
}

func (w *walker) staticMethod(owner, name string, arguments []value, source string) (value, bool) {
	switch {
	case owner == "math":
		return number(source), true
	case owner == "string" && listed("join format concat", name),
		owner == "io.path" && listed("combine getfilename getfilenamewithoutextension getextension getdirectoryname gettemppath", name),
		owner == "regex" && listed("escape unescape replace", name),
		owner == "uri" && listed("escapedatastring unescapedatastring", name),
		owner == "convert" && listed("tobase64string tostring", name),
		owner == "char" && name == "convertfromutf32":
		return one(command.Text, source), true
	case owner == "string" && listed("isnullorempty isnullorwhitespace equals compare", name),
		owner == "regex" && listed("match matches ismatch split", name),
		owner == "convert" && listed("frombase64string toint32 toint64", name),
		owner == "guid" && name == "newguid",
		owner == "timespan" && strings.HasPrefix(name, "from"),
		isPlainType(owner) && listed("parse parseexact", name):
		return some(command.Objects, source), true
	case owner == "environment" && name == "getfolderpath" && len(arguments) == 1:
		if folder, _ := arguments[0].literal(); lower(folder) == "userprofile" {
			return w.automatic("home", source)
		}
		return one(command.Text, source), true
	case owner == "environment" && name == "getenvironmentvariable" && len(arguments) > 0:
		variable, known := arguments[0].literal()
		w.pending.variables = command.Union(w.pending.variables, []string{variable})
		return one(command.Text, source).perhaps(), known
	}
	return value{}, false
}

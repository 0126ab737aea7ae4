package powershell

import (
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
)

func typeName(written string) string { return strings.TrimPrefix(strings.ToLower(written), "system.") }

const (
	numberTypes = "byte int int16 int32 int64 uint16 uint32 uint64 long float single double decimal"
	// otherTypes have no constructor or conversion that touches a file or runs code.
	otherTypes = "string char bool boolean array object hashtable ordered pscustomobject psobject void " +
		"datetime datetimeoffset timespan version guid regex uri xml"
)

// isPlainType reports whether converting to a type is harmless. Others, such as StreamWriter, open files.
func isPlainType(written string) bool {
	name := strings.TrimSuffix(typeName(written), "[]")
	return command.Listed(numberTypes, name) || command.Listed(otherTypes, name)
}

// cast converts a value to the type that a node names.
func (ev *evaluator) cast(n *syntax.Node, v value) value {
	switch name := typeName(n.Text); {
	case !isPlainType(name):
		ev.record.unresolved("the type [" + n.Text + "]")
		return some(kindCode, n.Source).derived(v)
	case name == "void":
		return value{nullable: true}
	case name == "string":
		return ev.machine.asString(v, n.Source)
	case name == "bool":
		return boolean(n.Source).derived(v)
	case name == "ordered":
		return v
	case command.Listed(numberTypes, name):
		return number(n.Source).derived(v)
	}
	return some(kindObjects, n.Source).derived(v)
}

// memberName returns the name of a member in lower case, or "" if it is not known.
func (ev *evaluator) memberName(n *syntax.Node) string {
	name, _ := ev.evaluate(n.Kids[1]).literal()
	return strings.ToLower(name)
}

func (ev *evaluator) member(n *syntax.Node) value {
	if n.Text == "::" {
		return ev.staticProperty(n)
	}
	if strings.EqualFold(n.Kids[1].Text, "length") && n.Kids[1].Kind == syntax.String {
		return ev.property(ev.tested(n.Kids[0]), "length", n.Source)
	}
	return ev.property(ev.evaluate(n.Kids[0]), ev.memberName(n), n.Source)
}

// property returns a property of an object, or of each item of an array.
func (ev *evaluator) property(object value, name, source string) value {
	plain := object.holds < kindObjects
	switch {
	case plain && (name == "length" || name == "count"):
		return number(source).derived(object)
	case object.holds == kindFiles && name == "fullname":
		object.holds = kindText
		return object
	case object.holds == kindFiles && name == "name":
		return object.mapped(source, func(path string) []string { return []string{leaf(path)} })
	case object.holds == kindFiles && command.Listed("basename extension directoryname", name),
		object.found && command.Listed("name source path version", name),
		object.holds == kindMatches && command.Listed("line path filename", name):
		v := some(kindText, source).derived(object)
		v.array = object.array
		return v
	case object.located && name == "path":
		object.located = false
		return object
	case object.holds == kindText && name == "path": // as Resolve-Path returns
		return object.orNull()
	// These give a process's environment, a script on the PATH, or whatever a made-up object makes them look up.
	case command.Listed("startinfo scriptcontents commandline ipv4address ipv6address", name):
		ev.record.unresolved(source)
	case name == "" || name == "invocationinfo" || strings.ContainsAny(name, "*?["):
		return some(kindCode, source).derived(object)
	}
	return some(kindObjects, source).derived(object)
}

func leaf(path string) string { return path[strings.LastIndexAny(path, `/\`)+1:] }

func (ev *evaluator) staticProperty(n *syntax.Node) value {
	if n.Kids[0].Kind == syntax.Type {
		owner, name := typeName(n.Kids[0].Text), ev.memberName(n)
		if isPlainType(owner) || command.Listed("math io.path text.encoding stringcomparison stringsplitoptions", owner) ||
			owner == "environment" && command.Listed("newline osversion machinename username processorcount version is64bitoperatingsystem is64bitprocess", name) {
			return some(kindObjects, n.Source)
		}
	} else {
		ev.evaluate(n.Kids[0])
		ev.memberName(n)
	}
	ev.record.unresolved(n.Source)
	return some(kindCode, n.Source)
}

// Methods of these names are harmless on every object that an approved script can get.
const (
	textMethods = "tostring trim trimstart trimend tolower toupper tolowerinvariant toupperinvariant " +
		"substring padleft padright split toshortdatestring getstring"
	otherMethods = "contains containskey startswith endswith indexof lastindexof equals compareto gettype getenumerator " +
		"tochararray adddays addhours addminutes addseconds addmonths addyears touniversaltime tolocaltime " +
		"tounixtimeseconds tounixtimemilliseconds getbytes"
	// stringMethods are harmless on strings alone: a file's Replace moves it. Insert and Remove would change a collection of strings.
	stringMethods = "replace"
)

// method returns the result of a method, and whether the method is known to be pure.
func method(object value, name, source string) (value, bool) {
	switch {
	case command.Listed(textMethods, name), command.Listed(stringMethods, name) && object.holds == kindText:
		return some(kindText, source).derived(object), true
	case command.Listed(otherMethods, name):
		return some(kindObjects, source).derived(object), true
	}
	return value{}, false
}

func (ev *evaluator) call(n *syntax.Node) value {
	ev.record.pending.called = true
	var object value
	owner := ""
	if n.Text == "::" && n.Kids[0].Kind == syntax.Type {
		owner = typeName(n.Kids[0].Text)
	} else {
		object = ev.evaluate(n.Kids[0])
	}
	name, arguments := ev.memberName(n), n.Kids[2:]
	if n.Text == "." && (name == "where" || name == "foreach") && len(arguments) == 1 && arguments[0].Kind == syntax.ScriptBlock {
		out := ev.statements.runBlock(arguments[0], object.each())
		if name == "where" {
			return object.repeated()
		}
		return out
	}
	values := make([]value, len(arguments))
	for i, argument := range arguments {
		if owner == "string" && strings.HasPrefix(name, "isnullor") {
			values[i] = ev.tested(argument)
		} else {
			values[i] = ev.data(argument)
		}
	}
	out, pure := method(object, name, n.Source)
	if n.Text == "::" {
		out, pure = ev.staticMethod(owner, name, values, n.Source)
	}
	if !pure {
		out = some(kindCode, n.Source).derived(object, ev.impure(n, owner, object, name, values))
	}
	return out.derived(values...)
}

func (ev *evaluator) staticMethod(owner, name string, arguments []value, source string) (value, bool) {
	switch {
	case owner == "math":
		return number(source), true
	case owner == "string" && command.Listed("join format concat", name),
		owner == "io.path" && command.Listed("combine getfilename getfilenamewithoutextension getextension getdirectoryname gettemppath", name),
		owner == "regex" && command.Listed("escape unescape replace", name),
		owner == "uri" && command.Listed("escapedatastring unescapedatastring", name),
		owner == "convert" && command.Listed("tobase64string tostring", name),
		owner == "char" && name == "convertfromutf32":
		return one(kindText, source), true
	case owner == "string" && command.Listed("isnullorempty isnullorwhitespace equals compare", name),
		owner == "regex" && command.Listed("match matches ismatch split", name),
		owner == "convert" && command.Listed("frombase64string toint32 toint64", name),
		owner == "guid" && name == "newguid",
		owner == "timespan" && strings.HasPrefix(name, "from"),
		isPlainType(owner) && command.Listed("parse parseexact", name):
		return some(kindObjects, source), true
	case owner == "environment" && name == "getfolderpath" && len(arguments) == 1:
		if folder, _ := arguments[0].literal(); lower(folder) == "userprofile" {
			return ev.scope.automatic("home", source)
		}
		return one(kindText, source), true
	case owner == "environment" && name == "getenvironmentvariable" && len(arguments) > 0:
		variable, known := arguments[0].literal()
		ev.record.readsVariable(variable)
		return one(kindText, source).perhaps(), known
	}
	return value{}, false
}

package powershell

import (
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
	"regate/internal/document"
)

// impure records a call that is not followed, with what is known of it that a policy may object to.
func (ev *evaluator) impure(n *syntax.Node, owner string, object value, name string, arguments []value) value {
	c := command.Command{Text: n.Source, Builtin: true, Unknowns: []document.Unknown{{Kind: document.Unresolved, Text: n.Source}}}
	switch {
	case strings.HasPrefix(name, "download"):
		c.Effects = []document.Effect{document.EffectRemoteRead}
	case owner == "environment" && name == "getenvironmentvariables":
		c.Effects = []document.Effect{document.EffectSecret}
	case owner == "scriptblock" && name == "create", name == "invokescript":
		c.CodeFrom = value{}.derived(arguments...).from
	case owner == "io.file", owner == "io.directory":
		c.Paths = ev.machine.pathsOfCall(name, arguments, n.Source)
	case owner == "io.streamreader" && name == "new":
		c.Paths = ev.machine.pathsOfCall("read", arguments, n.Source)
	case owner == "io.streamwriter" && name == "new":
		c.Paths = ev.machine.pathsOfCall("write", arguments, n.Source)
	case object.holds == kindFiles && !object.empty():
		c.Paths = ev.machine.pathsOfCall(name, append([]value{object}, arguments...), n.Source)
	}
	return ev.record.emit(c)
}

// pathsOfCall returns the paths that a method of files uses. The file is its first argument.
func (m *machine) pathsOfCall(name string, arguments []value, source string) (uses []command.PathUse) {
	var accesses []document.Access
	switch {
	case strings.HasPrefix(name, "read"), command.Listed("open openread opentext", name):
		accesses = []document.Access{document.Read}
	case strings.HasPrefix(name, "write"), strings.HasPrefix(name, "append"), command.Listed("openwrite create createtext createdirectory", name):
		accesses = []document.Access{document.Write}
	case command.Listed("copy copyto", name):
		accesses = []document.Access{document.Read, document.Write}
	case command.Listed("move moveto", name):
		accesses = []document.Access{document.Delete, document.Write}
	case name == "delete":
		accesses = []document.Access{document.Delete}
	}
	for i, access := range accesses[:min(len(accesses), len(arguments))] {
		path := arguments[i].each()
		if path.holds != kindFiles {
			path = m.asString(arguments[i], source)
		}
		uses = append(uses, command.PathUse{Word: path.words()[0], Access: access})
	}
	if name == "delete" && len(arguments) == 2 {
		recursive, _ := arguments[1].literal()
		uses[0].Recursive = recursive == "True"
	}
	return uses
}

package powershell

import (
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
	"regate/internal/document"
)

// impure records a call that is not followed, with what is known of it that a policy may object to.
func (w *walker) impure(n *syntax.Node, owner string, object value, name string, arguments []value) value {
	c := command.Command{Text: n.Source, Builtin: true, Unknowns: []document.Unknown{{Kind: document.Unresolved, Text: n.Source}}}
	switch {
	case strings.HasPrefix(name, "download"):
		c.Effects = []document.Effect{document.EffectRemoteRead}
	case owner == "environment" && name == "getenvironmentvariables":
		c.Effects = []document.Effect{document.EffectSecret}
	case owner == "scriptblock" && name == "create", name == "invokescript":
		c.CodeFrom = value{}.derived(arguments...).from
	case owner == "io.file", owner == "io.directory":
		c.Paths = w.pathsOfCall(name, arguments, n.Source)
	case owner == "io.streamreader" && name == "new":
		c.Paths = w.pathsOfCall("read", arguments, n.Source)
	case owner == "io.streamwriter" && name == "new":
		c.Paths = w.pathsOfCall("write", arguments, n.Source)
	case object.holds == command.Files && !object.empty():
		c.Paths = w.pathsOfCall(name, append([]value{object}, arguments...), n.Source)
	}
	return w.emit(c)
}

// pathsOfCall returns the paths that a method of files uses. The file is its first argument.
func (w *walker) pathsOfCall(name string, arguments []value, source string) (uses []command.PathUse) {
	var accesses []document.Access
	switch {
	case strings.HasPrefix(name, "read"), listed("open openread opentext", name):
		accesses = []document.Access{document.Read}
	case strings.HasPrefix(name, "write"), strings.HasPrefix(name, "append"), listed("openwrite create createtext createdirectory", name):
		accesses = []document.Access{document.Write}
	case listed("copy copyto", name):
		accesses = []document.Access{document.Read, document.Write}
	case listed("move moveto", name):
		accesses = []document.Access{document.Delete, document.Write}
	case name == "delete":
		accesses = []document.Access{document.Delete}
	}
	for i, access := range accesses[:min(len(accesses), len(arguments))] {
		path := arguments[i].each()
		if path.holds != command.Files {
			path = w.asString(arguments[i], source)
		}
		uses = append(uses, command.PathUse{Word: path.words()[0], Access: access})
	}
	if name == "delete" && len(arguments) == 2 {
		recursive, _ := arguments[1].literal()
		uses[0].Recursive = recursive == "True"
	}
	return uses
}

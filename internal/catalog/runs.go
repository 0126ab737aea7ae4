package catalog

import "bytes"

// The readers of scripts. docs/catalog.md describes each.
const (
	ReaderShell      = "shell"
	ReaderPackage    = "package.json"
	ReaderMakefile   = "makefile"
	ReaderJustfile   = "justfile"
	ReaderPython     = "python"
	ReaderJavaScript = "javascript"
	ReaderRuby       = "ruby"
	ReaderPHP        = "php"
	ReaderCmd        = "cmd"
	ReaderLines      = "lines"
	ReaderKeys       = "keys"
	ReaderNothing    = "nothing"
)

// Runs says which scripts a command runs. They are read only for objections.
type Runs struct {
	Reader string `json:"reader,omitempty"`
	// Scripts are the tasks that the command runs without naming them, as `npm test` does.
	Scripts string `json:"scripts,omitempty"`
	// Alone is set if a task's prerequisites, or its pre and post scripts, are left out.
	Alone bool `json:"alone,omitempty"`
	// Packages is "all" for each package of a workspace, "root" for its root, "operand" if the first one names it, or the flag whose values pick some.
	Packages string `json:"packages,omitempty"`
}

// UnmarshalJSON also accepts a bare reader.
func (r *Runs) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return decodeStrictly(data, &r.Reader)
	}
	type plain Runs
	return decodeStrictly(data, (*plain)(r))
}

func (r *Runs) apply(change Runs) {
	if r.Reader != ReaderNothing {
		replace(&r.Reader, change.Reader)
	}
	replace(&r.Scripts, change.Scripts)
	replace(&r.Alone, change.Alone)
	replace(&r.Packages, change.Packages)
}

func (r *Runs) check() error {
	return oneOf("runs", r.Reader, ReaderShell, ReaderPackage, ReaderMakefile, ReaderJustfile,
		ReaderPython, ReaderJavaScript, ReaderRuby, ReaderPHP, ReaderCmd, ReaderLines, ReaderKeys, ReaderNothing)
}

package scripts

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/bash"
	"regate/internal/analysis/command"
	"regate/internal/analysis/roles"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// file is a file's text by the time that the command runs.
type file struct {
	abs, text        string
	exists, readable bool
	// written is set if the same command writes it first.
	written bool
}

// open reads a file of a bounded size. It reads no secret, and nothing for a command on another host.
func (s *starter) open(dir, name string, size int64) (f file) {
	disk := s.Call.Paths
	abs, ok := disk.Real(dir, name, true)
	if !ok || s.Remote {
		return f
	}
	_, f.exists = disk.Type(abs)
	if f.abs = abs; disk.IsSecret(abs) {
		return f
	}
	texts, _ := roles.WrittenBefore(s.Segment, abs)
	if f.written = len(texts) > 0; disk.IsSmallFile(abs, size) {
		texts = roles.FileTexts(s.Segment, dir, command.Lit(abs))
	}
	for _, t := range texts {
		f.text += t.Text
	}
	f.text = strings.ReplaceAll(f.text, "\r\n", "\n")
	f.exists, f.readable = f.exists || f.written, len(texts) > 0 && !strings.Contains(f.text, "\x00")
	return f
}

// Read makes a starter a tasks.Disk.
func (s *starter) Read(abs string) (text string, exists, readable bool) {
	f := s.open("", abs, limit.TaskFileBytes)
	return f.text, f.exists, f.readable
}

// openScripts returns the scripts that a word may name, each with its arguments from $0 on.
func (s *starter) openScripts(word command.Word, each func(file, []command.Word)) {
	s.whole = s.whole && word.Known()
	if word.Certainty > command.OneOf {
		return
	}
	words := s.Command.Words
	rest := words[1+slices.IndexFunc(words, func(w command.Word) bool { return w.Text == word.Text }):]
	for _, name := range word.Candidates()[:min(len(word.Candidates()), limit.ProgramTexts)] {
		if f := s.open(s.reading.Dir, name, limit.ScriptFileBytes); f.readable {
			each(f, slices.Concat([]command.Word{command.Lit(name)}, rest))
		}
	}
}

// shellFiles reads the script of `bash FILE`, `bash < FILE` or `cat FILE | bash`.
func (s *starter) shellFiles() {
	run := func(f file, args []command.Word) {
		flags := command.Texts(s.Command.Words[:max(0, len(s.Command.Words)-len(args))])
		s.shell(f.abs, command.Script{Context: s.context(s.reading.Dir), Source: f.text, Args: args, StopsAtUnset: bash.SetsNounset(flags)})
	}
	for _, word := range s.reading.WithRole(catalog.RoleRun) {
		s.openScripts(word, run)
	}
	if s.reading.Stdin == catalog.StdinScript {
		// Any other text on the input is a part of the command as written.
		for _, t := range roles.InputTexts(s.Segment) {
			if t.File != "" {
				run(file{abs: t.File, text: strings.ReplaceAll(t.Text, "\r\n", "\n")}, slices.Concat(s.Command.Words[:1], s.reading.Words))
			}
		}
	}
}

// sourcedFile reads the file of `source`. Outside the project that is a shell's or a tool's set-up, which is long and destroys nothing.
func (s *starter) sourcedFile() {
	if len(s.Command.Words) < 2 {
		return
	}
	if abs, ok := s.Disk.Real(s.Command.Words[1].Text, true); !ok || s.Call.Paths.Standing(abs) == document.ScopeOutside {
		return
	}
	s.openScripts(s.Command.Words[1], func(f file, args []command.Word) {
		s.shell(f.abs, command.Script{Context: s.context(s.Dir), Source: f.text, Args: args})
	})
	// The file's variables stay in force, and are not followed.
	s.whole = false
}

// executable reads a program that is named by its path, in the language of its first line.
func (s *starter) executable() {
	s.openScripts(s.Command.Words[0], func(f file, args []command.Word) {
		first, _, _ := strings.Cut(f.text, "\n")
		interpreter, named := strings.CutPrefix(first, "#!")
		if !named && (s.Command.Shell == document.PowerShell || !command.Listed(". .sh .bash", "."+strings.TrimPrefix(path.Ext(f.abs), "."))) {
			return
		} else if !named {
			interpreter = "sh"
		}
		// Code in another language is read without its branches, which suits only a few lines that the command has just written.
		if reader := s.readerOf(interpreter); reader == catalog.ReaderShell || f.written {
			s.interpret(interpreter, f.abs, command.Script{Context: s.context(s.Dir), Source: f.text, Args: args})
		}
	})
}

// readerOf returns the reader for a line such as "/usr/bin/env -S bash -eu".
func (s *starter) readerOf(interpreter string) string {
	for _, word := range strings.Fields(interpreter) {
		if name := path.Base(word); name != "env" && !strings.HasPrefix(word, "-") && !strings.Contains(word, "=") {
			return s.Call.Catalog.Describe(strings.TrimSuffix(name, ".exe"), nil, s.Disk.Exists).Runs.Reader
		}
	}
	return catalog.ReaderShell
}

// interpret reads a text that is given to an interpreter.
func (s *starter) interpret(interpreter, file string, script command.Script) {
	switch reader := s.readerOf(interpreter); reader {
	case catalog.ReaderShell:
		script.StopsAtUnset = bash.SetsNounset(strings.Fields(interpreter))
		s.shell(file, script)
	case catalog.ReaderPython, catalog.ReaderJavaScript, catalog.ReaderRuby, catalog.ReaderPHP:
		s.scan(reader, file, script)
	default:
		s.whole = false
	}
}

func (s *starter) shell(file string, script command.Script) {
	script.Incomplete = true
	s.within(file, script.Source, script.Context, script.Args, func() { s.Call.Runner.Walk(document.Bash, script) })
}

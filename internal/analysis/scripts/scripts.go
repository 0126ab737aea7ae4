// Package scripts reads what a command runs but does not show: a project's tasks, shell
// scripts, inline code, a line for cmd.exe, and keys typed into another terminal.
//
// The catalog's `runs` names the reader. The commands that it finds go back to the host and
// become indirect segments, which serve only objections. So a reader may guess where that
// helps, and leaves out in silence what it cannot follow.
package scripts

import (
	"fmt"
	"path"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/inner"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
	"regate/internal/limit"
)

// Follower reads the scripts of one direct command.
type Follower struct {
	host command.Host
	// read holds the texts that were read, each with its surroundings, so that a script which starts itself ends.
	read map[string]bool
}

// NewFollower returns a follower that stops when the host does.
func NewFollower(host command.Host) *Follower { return &Follower{host, map[string]bool{}} }

// AreRunBy reports whether a segment may run a script. It looks at no file.
func AreRunBy(s *segment.Segment) bool {
	return len(s.Runs) > 0 || s.Command.Sources || s.Executable != "" && !s.Description.InProject
}

// starter is a segment whose scripts are being read, by one reading of its words.
type starter struct {
	*Follower
	*segment.Segment
	reading segment.Reading
	// whole is cleared when a part of what runs is not followed.
	whole bool
}

// Follow records the commands in a segment's scripts.
func (f *Follower) Follow(s *segment.Segment) {
	if !AreRunBy(s) || s.Call.Script != nil && s.Call.Script.Depth >= limit.ScriptDepth || f.host.Stopped() {
		return
	}
	before := len(s.Call.Segments)
	st := &starter{f, s, segment.Reading{Description: s.Description, Dir: s.Dir}, true}
	switch {
	case s.Command.Sources:
		st.sourcedFile()
	// What lies in node_modules/.bin or a virtual environment is a tool, which the catalog knows by its name.
	case s.Executable != "" && !s.Description.InProject && !s.Call.System.IsProjectDirectory(path.Dir(s.Executable)):
		st.executable()
	}
	for _, st.reading = range s.Runs {
		st.runReader()
	}
	s.SeenThrough = st.whole && len(s.Call.Segments) > before && !f.host.Stopped()
}

func (s *starter) runReader() {
	switch reader := s.reading.Runs.Reader; reader {
	case catalog.ReaderShell:
		s.shellFiles()
	case catalog.ReaderPackage:
		s.packageScripts()
	case catalog.ReaderMakefile:
		s.makefile()
	case catalog.ReaderJustfile:
		s.justfile()
	case catalog.ReaderPython, catalog.ReaderJavaScript, catalog.ReaderRuby, catalog.ReaderPHP:
		s.inlineCode(reader)
	case catalog.ReaderCmd:
		s.cmdLine()
	case catalog.ReaderLines:
		s.commandLines()
	case catalog.ReaderKeys:
		s.typedKeys()
	}
}

// context returns what a command in the script inherits.
func (s *starter) context(dir string) command.Context {
	context := inner.Context(s.Segment)
	if context.Cwd, context.Stdin = dir, (command.Stream{}); dir != s.Cwd {
		context.Astray = nil
	}
	return context
}

// within runs read for a text, unless that was read before in the same surroundings. The file is empty for text in the command.
func (s *starter) within(file, text string, context command.Context, args []command.Word, read func()) {
	key := fmt.Sprint(file, "\x00", context.Cwd, context.Env, args, text)
	if s.Call.Budget.Bytes(4 * len(key)); s.read[key] || len(text) > limit.ScriptFileBytes || s.host.Stopped() {
		s.whole = s.whole && s.read[key]
		return
	}
	s.read[key] = true
	outer, script := s.Call.Script, segment.Script{File: file, Depth: 1}
	if outer != nil {
		if script.Depth += outer.Depth; file == "" {
			script.File = outer.File
		}
	}
	s.Call.Script = &script
	read()
	s.Call.Script = outer
}

// wordOf returns the word for a text that may hold gaps.
func wordOf(text string) command.Word {
	prefix, _, open := strings.Cut(text, command.Gap)
	if !open {
		return command.Lit(text)
	}
	return command.Word{Text: text, Certainty: command.Opaque, Prefix: prefix, Outline: text}
}

func wordsOf(texts []string) []command.Word {
	words := make([]command.Word, len(texts))
	for i, text := range texts {
		words[i] = wordOf(text)
	}
	return words
}

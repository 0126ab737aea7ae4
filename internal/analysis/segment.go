package analysis

import (
	"slices"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// segment is a document.Segment in the making.
type segment struct {
	document.Segment
	a   *analyzer
	cmd command.Command
	// about is what the catalog says, and dir the directory in which the program works.
	about catalog.Description
	dir   string
	// consulted are the places on disk that the segment's facts rest on.
	consulted []string
	seenPaths map[document.Path]bool
}

func (a *analyzer) open(cmd command.Command) *segment {
	s := &segment{Segment: document.NewSegment(len(a.segments)), a: a, cmd: cmd, dir: cmd.Cwd}
	a.segments = append(a.segments, s)
	if len(a.segments) > limit.Segments {
		a.Exceeded(&limit.Error{What: "segments", Limit: limit.Segments})
	}
	s.Parent, s.Text, s.Cwd, s.Remote = cmd.Parent, cmd.Text, cmd.Cwd, cmd.Remote
	s.Via = append(s.Via, cmd.Via...)
	s.Argv = append(s.Argv, command.Texts(cmd.Words)...)
	s.StdinFrom = command.Union(s.StdinFrom, cmd.Stdin.From)
	s.CodeFrom = cmd.CodeFrom
	s.effect(cmd.Effects...)
	for _, unknown := range cmd.Unknowns {
		s.unknown(unknown.Kind, unknown.Text)
	}
	for _, word := range cmd.Words {
		s.receive(word)
	}
	for _, name := range cmd.Variables {
		s.reveal(name)
	}
	return s
}

// Run records a command and all that it would start.
func (a *analyzer) Run(cmd command.Command) command.Result {
	if a.Stopped() {
		return command.Result{}
	}
	s := a.open(cmd)
	globbed := a.globbed
	a.globbed = nil
	result := command.Result{Index: s.Index, KeepsStdin: true}
	if cmd.Cmdlet != nil {
		result = s.cmdlet()
	} else if len(cmd.Words) > 0 && !cmd.Builtin {
		result = s.program()
	} else {
		s.builtin()
	}
	s.redirect(s.cmd.Redirects)
	for _, glob := range globbed {
		// Even `echo ~/*` lists a directory.
		if !slices.ContainsFunc(s.Paths, func(p document.Path) bool { return p.Glob == glob }) {
			s.touch(command.Lit(glob), use{access: document.Stat, redirect: true})
		}
	}
	s.takeConsulted()

	// What reaches a command may pass through it, and a wrapper prints what its inner commands do.
	from := command.Union(s.StdinFrom, s.ArgsFrom)
	for index := s.Index; index < len(a.segments); index++ {
		from = append(slices.Clip(from), index)
	}
	result.Stdout.From = command.Union(result.Stdout.From, from)
	return result
}

// takeConsulted also claims what the front end looked up for this command's words.
func (s *segment) takeConsulted() {
	s.consulted = append(s.consulted, s.a.paths.LookedUp...)
	s.a.paths.LookedUp = nil
}

func (s *segment) builtin() {
	if len(s.cmd.Words) > 0 {
		s.Program, s.Catalogued = s.cmd.Words[0].Text, true
		s.Operands = append(s.Operands, s.Argv[1:]...)
	}
	for _, path := range s.cmd.Paths {
		s.touch(path.Word, use{access: path.Access, recursive: path.Recursive})
	}
	s.environment(false)
}

func (s *segment) redirect(redirects []command.Redirect) {
	for _, r := range redirects {
		s.Redirects = append(s.Redirects, document.Redirect{FD: r.FD, Op: r.Op, Target: r.Target.Text})
		s.receive(r.Target)
		if r.Access != "" {
			s.touch(r.Target, use{access: r.Access, redirect: true})
		}
		if r.Op == "<>" {
			s.touch(r.Target, use{access: document.Read, redirect: true})
		}
	}
}

// receive notes where a word's value comes from.
func (s *segment) receive(word command.Word) {
	s.ArgsFrom = command.Union(s.ArgsFrom, word.From)
	if !s.cmd.OnlyCompares {
		for _, name := range word.Variables {
			s.reveal(name)
		}
	}
}

// reveal notes that the value of an inherited variable gets out.
func (s *segment) reveal(name string) {
	if s.a.system.IsSecretVariable(name) {
		s.Secrets = command.Union(s.Secrets, []string{name})
		s.effect(document.EffectSecret)
	}
}

func (s *segment) effect(effects ...document.Effect) { s.Effects = append(s.Effects, effects...) }

func (s *segment) unknown(kind document.UnknownKind, text string) {
	unknown := document.Unknown{Kind: kind, Text: text}
	sameKind := func(u document.Unknown) bool { return u.Kind == kind }
	if !slices.Contains(s.Unknowns, unknown) && (len(s.Unknowns) < limit.Unknowns || !slices.ContainsFunc(s.Unknowns, sameKind)) {
		s.Unknowns = append(s.Unknowns, unknown)
	}
}

// known returns the values of a word that must be known, noting it as unresolved if it is not.
func (s *segment) known(word command.Word) []string {
	if word.Certainty > command.OneOf {
		s.unknown(document.Unresolved, word.Text)
		return nil
	}
	return word.Candidates()
}

func (s *segment) finish() document.Segment {
	has := s.Effects
	s.Effects = slices.DeleteFunc(slices.Clone(document.Effects), func(e document.Effect) bool { return !slices.Contains(has, e) })
	s.Tags = command.Union([]string{}, s.Tags)
	return s.Segment
}

package segment

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// Runner takes the commands and scripts that a command starts, and gives them segments of their own.
type Runner interface {
	Run(command.Command) command.Result
	Walk(document.Shell, command.Script) command.Stream
}

// Call holds what the segments of one tool call share.
type Call struct {
	Catalog *catalog.Catalog
	System  *catalog.System
	Paths   *paths.Resolver
	Budget  *limit.Budget
	Runner  Runner
	// Getenv serves only objections: a repository can set the hook's environment.
	Getenv func(string) string

	Segments []*Segment
	Features map[string]bool
	Changes  DiskChanges
	// Err is the first limit that was passed.
	Err error
	// Script is the one that is being read, once the command as written is done. Its segments are indirect.
	Script *Script

	// globs are the patterns outside the project that the shell has expanded since the last segment.
	globs     []string
	pathCount int
}

// Script is where indirect commands are written.
type Script struct {
	// File is empty for code in the command itself.
	File string
	// Depth counts the scripts that lead to this one.
	Depth int
}

// Exceeded records that a limit was passed. The call then fails, whatever else is found.
func (c *Call) Exceeded(err *limit.Error) {
	if c.Err == nil {
		c.Err = err
	}
}

// Expanded records that the shell has expanded a pattern for the next command. Even `echo ~/*` lists a directory.
func (c *Call) Expanded(cwd string, found paths.Matches) {
	if len(found.Names) > 0 && c.Paths.Scope(found.Absolute) != document.ScopeProject {
		c.globs = append(c.globs, found.Absolute)
	} else if strings.ContainsAny(path.Dir(found.Absolute), "*?[") {
		// A wildcard may pass through a link, so that `echo */*` lists another directory.
		last := ""
		for _, name := range found.Names {
			if dir := path.Dir(name); dir != last && !c.Budget.Spent() {
				if abs, ok := c.Paths.Real(cwd, dir, true); ok && c.Paths.Scope(abs) != document.ScopeProject {
					c.globs = append(c.globs, abs)
				}
				last = dir
			}
		}
	}
}

// Record makes the segment of a command. It writes down what every command has, such as
// its words and redirects, and describe adds what this one does.
func (c *Call) Record(cmd command.Command, describe func(*Segment) command.Result) command.Result {
	s, globs := c.open(cmd), c.globs
	c.globs = nil
	result := describe(s)
	result.Index = s.Index
	s.recordRedirects()
	for _, glob := range globs {
		c.Budget.Items(len(s.Paths) / 4)
		if !slices.ContainsFunc(s.Paths, func(p document.Path) bool { return p.Glob == glob }) {
			s.Files.Add(command.Lit(glob), Touch{Access: document.Stat, ByShell: true})
		}
	}
	s.ClaimLookups()
	c.Changes.noteUnnamed(s)

	// What reaches a command may pass through it, and a wrapper prints what its inner commands print.
	from := slices.Concat(s.StdinFrom, s.ArgsFrom)
	for index := s.Index; index < len(c.Segments); index++ {
		from = append(from, index)
	}
	c.Budget.Items(len(from))
	result.Stdout.From = command.Union(result.Stdout.From, from)
	return result
}

func (c *Call) open(cmd command.Command) *Segment {
	s := &Segment{Segment: document.NewSegment(len(c.Segments)), Call: c, Command: cmd, Dir: cmd.Cwd}
	s.Files, s.Disk = Files{segment: s}, Disk{s}
	c.Segments = append(c.Segments, s)
	if len(c.Segments) > limit.Segments {
		c.Exceeded(&limit.Error{What: "segments", Limit: limit.Segments})
	}
	c.Budget.Steps(30)
	c.Budget.Text(len(cmd.Text))
	s.Parent, s.Text, s.Cwd, s.Remote = cmd.Parent, cmd.Text, cmd.Cwd, cmd.Remote
	s.Place = c.placeOf(cmd)
	s.Via = append(s.Via, cmd.Via...)
	s.Argv = append(s.Argv, command.Texts(cmd.Words)...)
	s.StdinFrom = command.Union(s.StdinFrom, cmd.Stdin.From)
	s.CodeFrom = cmd.CodeFrom
	if c.Script != nil {
		s.Indirect, s.File = true, c.Script.File
	} else if cmd.Parent != nil {
		s.Implied = c.Segments[*cmd.Parent].Implied || c.Segments[*cmd.Parent].implying
	}
	s.AddEffect(cmd.Effects...)
	for _, unknown := range cmd.Unknowns {
		s.AddUnknown(unknown.Kind, unknown.Text)
	}
	for _, word := range cmd.Words {
		s.receive(word)
		s.noteWritten(word)
	}
	for _, name := range cmd.Variables {
		s.reveal(name)
	}
	return s
}

func (s *Segment) recordRedirects() {
	for _, r := range s.Command.Redirects {
		s.Redirects = append(s.Redirects, document.Redirect{FD: r.FD, Op: r.Op, Target: r.Target.Text})
		s.receive(r.Target)
		if r.Access != "" {
			s.Files.Add(r.Target, Touch{Access: r.Access, ByShell: true})
		}
		if r.Op == "<>" {
			s.Files.Add(r.Target, Touch{Access: document.Read, ByShell: true})
		}
	}
}

// placeOf returns the place of a command's directory.
func (c *Call) placeOf(cmd command.Command) document.Place {
	if cmd.Remote || cmd.Cwd == "" || cmd.Cwd == c.Paths.Cwd() {
		return ""
	}
	abs, ok := c.Paths.Real("", cmd.Cwd, true)
	if !ok {
		return ""
	}
	dir := document.Path{Abs: abs, Scope: c.Paths.Scope(abs)}
	c.Paths.Place(&dir)
	return dir.Place
}

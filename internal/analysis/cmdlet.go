package analysis

import (
	"path"
	"slices"
	"strings"
	"sync"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
	"regate/internal/document"
)

// cmdlet describes a call of a cmdlet. Its paths are first turned into plain ones, so that the roles mean what they do for a program.
func (s *segment) cmdlet() command.Result {
	binding := s.cmd.Cmdlet
	s.about = s.a.setting.Catalog.DescribeCmdlet(binding)
	d := &s.about
	s.Program, s.Catalogued, s.Flags, s.Tags = binding.Cmdlet, true, d.Flags, d.Tags
	s.Operands = append(s.Operands, command.Texts(d.Words)...)
	s.effect(d.Effects...)
	for _, unknown := range d.Unknowns {
		s.unknown(unknown.Kind, unknown.Text)
	}
	s.takePipedPaths()
	s.joinNames()
	written := slices.Clone(d.Uses)
	onDisk := s.resolvePaths()
	s.applyRoles()
	s.environment(false)

	out := command.Stream{Holds: command.Objects}
	switch {
	case d.Returns == catalog.ReturnsCode, !onDisk && len(s.Unknowns) > 0:
		out.Holds = command.Code
	case d.Returns == catalog.ReturnsText:
		out.Holds = command.Text
	case d.Returns == catalog.ReturnsMatches:
		out.Holds = command.Matches
	case d.Returns == catalog.ReturnsInput && s.cmd.Stdin.Line != nil:
		out = s.someOfInput()
	case d.Returns == catalog.ReturnsItems && onDisk:
		out = command.Stream{Holds: command.Files, Line: s.lazily(s.items)}
	case d.Returns == catalog.ReturnsPaths && onDisk:
		out = command.Stream{Holds: command.Text, Line: s.lazily(s.items)}
	case d.Returns == catalog.ReturnsChildren && onDisk:
		searches := s.searches(written)
		out = command.Stream{Holds: command.Files, Line: s.lazily(func() (command.Word, bool) { return s.children(searches) })}
	}
	return command.Result{Index: s.Index, Stdout: out}
}

func (s *segment) lazily(list func() (command.Word, bool)) func() (command.Word, bool) {
	if len(s.Unknowns) > 0 || s.Remote {
		return nil
	}
	return sync.OnceValues(list)
}

func (s *segment) someOfInput() command.Stream {
	stdin := s.cmd.Stdin
	return command.Stream{Holds: stdin.Holds, Single: stdin.Single, Line: func() (command.Word, bool) {
		item, ok := stdin.Line()
		item.Approximate, item.Glob = true, ""
		return item, ok
	}}
}

func isPathParameter(u catalog.Use) bool {
	return u.Flag == "-Path" || u.Flag == "-LiteralPath" || u.Flag == "-FilePath"
}

// takePipedPaths adds the paths that a cmdlet gets from its input or by default. Any object
// with a property of a parameter's name would set that parameter, so only known kinds are followed.
func (s *segment) takePipedPaths() {
	d, stdin := &s.about, s.cmd.Stdin
	role, pipeline := s.a.setting.Catalog.PipedPaths(s.Program)
	named := slices.ContainsFunc(d.Uses, func(u catalog.Use) bool { return isPathParameter(u) && !u.Word.Many })
	if stdin.Line == nil {
		if d.DefaultOperand != nil && !named {
			d.Uses = append(d.Uses, catalog.Use{Role: role, Word: command.Lit(*d.DefaultOperand), Flag: "-Path"})
		}
		return
	}
	isText := stdin.Holds <= command.Numbers
	switch {
	case pipeline == "", pipeline == catalog.PipelineContent && named, pipeline == catalog.PipelineText && isText:
	case pipeline == catalog.PipelineFiles && (isText || stdin.Holds == command.Matches):
	case pipeline == catalog.PipelinePaths && isText, (pipeline == catalog.PipelinePaths || pipeline == catalog.PipelineFiles) && stdin.Holds == command.Files:
		item, _ := stdin.Line()
		u := catalog.Use{Role: role, Word: item, Flag: "-LiteralPath"}
		if u.Word.Text = "<input>"; stdin.Single && item.Certainty == command.OneOf && len(item.Values) == 1 && !item.Approximate {
			u.Word = command.Lit(item.Values[0])
		}
		if role == catalog.RoleDelete && item.Approximate {
			s.unknown(document.Unresolved, "which files are deleted")
		}
		if isText {
			u.Flag = "-Path"
		}
		// Files that were not listed, but are all that a pattern matches.
		if role == catalog.RoleDelete && item.Certainty == command.Opaque && item.Glob != "" {
			d.Uses = append(d.Uses, catalog.Use{Role: role, Word: command.Lit(item.Glob), Flag: "-Path"})
		}
		d.Uses = append(d.Uses, u)
	default:
		s.unresolvedPath(command.Unknown("the objects piped to "+s.Program), use{access: document.Access(role)})
	}
}

// joinNames turns a name that is relative to the cmdlet's path into the place that is written.
func (s *segment) joinNames() {
	d := &s.about
	at := slices.IndexFunc(d.Uses, func(u catalog.Use) bool { return u.Role == catalog.RoleChild || u.Role == catalog.RoleSibling })
	if at < 0 {
		return
	}
	name := d.Uses[at]
	bases := slices.DeleteFunc(slices.Clone(d.Uses), func(u catalog.Use) bool { return !isPathParameter(u) })
	role := catalog.RoleDestination
	if name.Role == catalog.RoleChild {
		role, d.Uses = catalog.RoleWrite, slices.DeleteFunc(d.Uses, isPathParameter)
		if len(bases) == 0 {
			bases = []catalog.Use{{Word: command.Lit(".")}}
		}
	}
	for _, base := range bases {
		word := base.Word.Map(func(dir string) string {
			if name.Role == catalog.RoleSibling {
				dir = path.Dir(strings.TrimRight(slashed(dir), "/"))
			}
			return dir + "/" + name.Word.Text
		})
		if text := slashed(name.Word.Text); !name.Word.Known() || s.a.paths.IsAbs(text) || strings.ContainsAny(text, "*?[:") {
			word = name.Word.AsUnknown()
		}
		d.Uses = append(d.Uses, catalog.Use{Role: role, Word: word, Flag: name.Flag})
	}
}

// resolvePaths rewrites each path by PowerShell's rules, and reports whether all are known to be files.
func (s *segment) resolvePaths() (onDisk bool) {
	binding := s.cmd.Cmdlet
	narrowing := binding.Words("-Filter", "-Include", "-Exclude")
	for _, filter := range binding.Words("-Filter") {
		// A filter is joined to the directory, and so can leave it.
		if s.about.Pipeline == catalog.PipelinePaths && slices.ContainsFunc(s.known(filter), func(f string) bool { return strings.ContainsAny(f, `/\:`) || f == ".." }) {
			s.unknown(document.Unresolved, filter.Text)
		}
	}
	narrowed := slices.ContainsFunc(narrowing, func(w command.Word) bool { return strings.Trim(w.Text, "*.") != "" })
	onDisk = true
	var uses []catalog.Use
	for _, u := range s.about.Uses {
		if isPathRole(u.Role) && s.environmentDrive(u) {
			onDisk = false
			continue
		}
		if isPathRole(u.Role) && !s.Remote {
			how := wildcards{expand: u.Flag != "-LiteralPath", hidden: s.showsHidden()}
			u.Word = s.a.resolvePath(s.dir, u.Word, how)
			u.Word.Approximate, u.Operand = u.Word.Approximate || narrowed, isPathParameter(u)
			onDisk = onDisk && u.Word.Certainty <= command.OneOf
		}
		switch {
		case u.Role == catalog.RoleDestination && !u.Word.Known():
			s.unknown(document.Unresolved, u.Word.Text)
		case u.Role == catalog.RoleStat && slices.Contains(u.Word.Candidates(), ""):
			uses = append(uses, catalog.Use{Role: u.Role, Word: command.Lit("."), Flag: u.Flag, Operand: true})
		case u.Role == catalog.RoleDelete && narrowed && u.Flag == "-Path" && !binding.Has("-Exclude"):
			s.touch(u.Word, use{access: document.Delete, recursive: s.about.Recursive.Descends(), partial: true})
			continue
		}
		uses = append(uses, u)
	}
	s.about.Uses = uses
	return onDisk
}

func (s *segment) showsHidden() bool { return s.cmd.Cmdlet.Has("-Force", "-Hidden", "-Attributes") }

package analysis

import (
	"path"
	"slices"
	"strings"
	"sync"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/document"
)

func text(content string) command.Stream { return command.Stream{Text: &content} }

func lines(word command.Word, single bool) command.Stream {
	return command.Stream{Line: func() (command.Word, bool) { return word, true }, Single: single}
}

// output returns what the catalog lets us know of the program's output.
func (s *segment) output() command.Stream {
	if s.Remote || len(s.Unknowns) > 0 {
		return command.Stream{}
	}
	token := command.Word{Certainty: command.Sampled, Values: []string{command.Sample}}
	operands := s.about.Words
	switch s.about.Prints {
	case catalog.OutputNumber:
		// Given a file, wc and grep -c may print its name as well.
		if len(s.pathOperands()) == 0 || s.about.Repository != "" {
			return lines(command.Number(""), true)
		}
	case catalog.OutputRevision, catalog.OutputRevisions:
		return lines(token, s.about.Prints == catalog.OutputRevision)
	case catalog.OutputBranch:
		if s.branchIsPlain() {
			return lines(token, true)
		}
	case catalog.OutputRoot:
		if root, bare := s.repositoryRoot(); root != "" && !bare && len(operands) == 0 {
			return text(root + "\n")
		}
	case catalog.OutputCwd:
		if s.dir != "" {
			return text(s.dir + "\n")
		}
	case catalog.OutputTemp:
		if len(operands) == 0 {
			return text("/tmp/tmp.XXXXXXXXXX\n")
		}
	case catalog.OutputPaths:
		return command.Stream{Line: sync.OnceValues(s.pathsBelowOperands)}
	case catalog.OutputBasename, catalog.OutputDirname:
		return s.partOfPath()
	case catalog.OutputArguments:
		return echoed(operands)
	case catalog.OutputFormatted:
		return command.Stream{Likely: sketches(operands)}
	case catalog.OutputInput, catalog.OutputLines, catalog.OutputLine:
		return s.passedOn()
	}
	return command.Stream{}
}

func (s *segment) pathOperands() []command.Word {
	var words []command.Word
	for _, u := range s.about.Uses {
		if u.Operand && slices.Contains([]catalog.Role{catalog.RoleStat, catalog.RoleRead, catalog.RoleRevision, catalog.RoleMaybePath}, u.Role) {
			words = append(words, u.Word)
		}
	}
	return words
}

func (s *segment) passedOn() command.Stream {
	stdin := s.cmd.Stdin
	if slices.ContainsFunc(s.about.Uses, func(u catalog.Use) bool { return u.Operand && u.Role != catalog.RoleText }) {
		return command.Stream{}
	}
	if s.about.Prints == catalog.OutputInput {
		return stdin
	}
	return command.Stream{Single: stdin.Single || s.about.Prints == catalog.OutputLine, Line: func() (command.Word, bool) {
		line, ok := stdin.Lines()
		line.Approximate = true
		return line, ok
	}}
}

func (s *segment) partOfPath() command.Stream {
	if len(s.about.Words) != 1 || s.about.Words[0].Many || s.about.Words[0].Certainty > command.OneOf {
		return command.Stream{}
	}
	part := s.about.Words[0].Map(func(name string) string {
		if s.about.Prints == catalog.OutputBasename && name == "" {
			return ""
		} else if s.about.Prints == catalog.OutputBasename {
			return path.Base(name)
		}
		dir, _ := path.Split(strings.TrimRight(name, "/"))
		if trimmed := strings.TrimRight(dir, "/"); trimmed != "" {
			return trimmed
		} else if strings.HasPrefix(name, "/") {
			return "/"
		}
		return "."
	})
	if part.Known() {
		return text(part.Text + "\n")
	}
	return lines(part, true)
}

// branchIsPlain reports whether the current branch's name cannot pass for a flag, a path or a program.
func (s *segment) branchIsPlain() bool {
	root, _ := s.repositoryRoot()
	dir := path.Join(root, ".git")
	if link, err := s.a.setting.Disk.ReadFile(dir); err == nil {
		dir, _ = s.a.paths.Real(root, strings.TrimSpace(strings.TrimPrefix(string(link), "gitdir:")), true)
	}
	head, err := s.a.setting.Disk.ReadFile(path.Join(dir, "HEAD"))
	name := strings.TrimPrefix(strings.TrimSpace(string(head)), "ref: refs/heads/")
	return root != "" && err == nil && !strings.HasPrefix(name, "-") && !strings.HasPrefix(name, "+") && !s.a.paths.IsSecret(name)
}

// pathsBelowOperands returns all that a program which prints some of the files it is given could print.
func (s *segment) pathsBelowOperands() (command.Word, bool) {
	roots := s.pathOperands()
	var names []string
	for _, root := range roots {
		for _, name := range root.Candidates() {
			ending := ""
			// git expands patterns itself, anywhere below its directory.
			if strings.HasPrefix(name, ":") || strings.ContainsAny(name, "*?[") && !s.exists(command.Lit(name)) {
				if strings.HasPrefix(name, ":") || strings.Contains(name, "..") {
					return command.Word{}, false
				}
				if s.about.Repository != "" && !strings.Contains(name, `\`) {
					ending = strings.ToLower(name[strings.LastIndexAny(name, "*?[]")+1:])
				}
				name = "."
			}
			complete := s.walk(name, func(printed string, f paths.Found) bool {
				if f.Depth > 0 && path.Base(f.Below) == ".git" {
					return false
				}
				if strings.Trim(ending, "/.") != "" && !strings.Contains(ending, "/") && !strings.HasSuffix(strings.ToLower(printed), ending) {
					return true
				}
				// Programs differ on whether they keep a leading "./".
				if names = append(names, printed); path.Clean(printed) != printed {
					names = append(names, path.Clean(printed))
				}
				return true
			})
			if !complete || s.about.Recursive == catalog.Follow {
				return command.Word{}, false
			}
		}
	}
	return asLines(command.Word{Approximate: true, EndsInNul: len(s.about.WithRole(catalog.RoleSeparator)) > 0}, names), len(roots) > 0
}

// asLines returns the word for any line of a list of names, one of which may hold a newline.
func asLines(word command.Word, names []string) command.Word {
	for _, name := range names {
		if strings.Contains(name, "\n") {
			names = append(names, strings.Split(name, "\n")...)
		}
	}
	return word.Choice(names)
}

// walk visits the files at and below a name, each spelled as starting with it. It lists nothing outside.
func (s *segment) walk(name string, visit func(printed string, f paths.Found) bool) (complete bool) {
	root, ok := s.a.paths.Real(s.dir, name, true)
	if !ok || s.Remote || s.a.paths.Scope(root) == document.ScopeOutside {
		return false
	}
	return s.a.paths.Walk(root, func(f paths.Found) bool {
		if f.Depth == 0 {
			return visit(name, f)
		}
		return visit(strings.TrimSuffix(name, "/")+"/"+f.Below, f)
	})
}

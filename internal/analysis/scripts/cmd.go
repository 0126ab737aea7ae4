package scripts

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/document"
)

// cmdLine reads what follows /c, as far as the builtins that delete and move, and the programs that it starts.
func (s *starter) cmdLine() {
	s.whole = false
	line, context := lineAfterSwitch(s.Command.Words[1:]), s.context(s.reading.Dir)
	// A plain program behind cmd has a direct segment already.
	next := s.Index + 1
	shown := next < len(s.Call.Segments) && s.Call.Segments[next].Parent != nil && *s.Call.Segments[next].Parent == s.Index
	s.within("", line, context, nil, func() {
		s.Call.Budget.Text(len(line))
		for _, words := range cmdCommands(withVariables(line, s.cmdVariable)) {
			if words = withoutKeywords(words); len(words) == 0 || s.host.Stopped() {
				continue
			}
			cmd := command.Command{Context: context, Shell: document.Bash, Text: strings.Join(words, " "), Words: wordsOf(words), Builtin: true}
			// A builtin's switch needs no space before it, as in rd/s/q.
			name, switches, _ := strings.Cut(strings.ToLower(words[0]), "/")
			operands := slices.DeleteFunc(slices.Clone(words[1:]), func(word string) bool {
				if isSwitch(word) {
					switches += strings.ToLower(word)
				}
				return isSwitch(word)
			})
			switch recursive := slices.Contains(strings.Split(switches, "/"), "s"); name {
			case "cd", "chdir", "pushd":
				context.Cwd = s.cmdDirectory(context.Cwd, strings.Join(operands, " "))
				continue
			case "rd", "rmdir", "del", "erase":
				cmd.Paths = s.deleted(operands, recursive)
			case "move", "ren", "rename":
				cmd.Paths = s.moved(context.Cwd, operands, name == "move")
			default:
				if cmd.Builtin = false; shown || command.Listed("echo rem set", name) {
					continue
				}
			}
			if cmd.Builtin {
				cmd.Words[0] = command.Lit(name)
			}
			s.host.Run(cmd)
		}
	})
}

func isSwitch(word string) bool {
	name, _, _ := strings.Cut(strings.TrimLeft(word, "/"), "/")
	name, _, _ = strings.Cut(name, ":")
	// Git Bash users write //s, and their /c/Users is a path.
	return strings.HasPrefix(word, "/") && (len(name) == 1 || name == "-y") && (len(word) <= 3 || !strings.ContainsFunc(word, func(r rune) bool {
		return !strings.ContainsRune("/sqfapyhrSQFAPYHR:-", r)
	}))
}

func (s *starter) deleted(operands []string, recursive bool) (uses []command.PathUse) {
	for _, operand := range operands {
		use := command.PathUse{Word: s.cmdPath(operand), Access: document.Delete, Recursive: recursive}
		// With /s, a pattern is looked for in every directory below its own.
		if dir, name := path.Split(use.Word.Text); recursive && use.Word.Known() && strings.ContainsAny(name, "*?") {
			use.Word, use.Partial = command.Lit(path.Clean(dir+".")), name != "*" && name != "*.*"
		}
		uses = append(uses, use)
	}
	return uses
}

func (s *starter) moved(dir string, operands []string, elsewhere bool) []command.PathUse {
	if len(operands) == 0 {
		return nil
	}
	source := s.cmdPath(operands[0])
	abs, _ := s.Call.Paths.Real(dir, source.Text, true)
	uses := []command.PathUse{{Word: source, Access: document.Delete, Recursive: s.Call.Paths.IsDir(abs)}}
	if len(operands) > 1 && elsewhere {
		uses = append(uses, command.PathUse{Word: s.cmdPath(operands[1]), Access: document.Write})
	}
	return uses
}

// cmdPath returns a path as this machine names it. Where that is not Windows, cmd is reached from WSL.
func (s *starter) cmdPath(text string) command.Word {
	name, disk := paths.Slashed(text), s.Call.Paths
	switch {
	case !disk.Windows() && len(name) >= 2 && name[1] == ':':
		name = path.Join("/mnt", strings.ToLower(name[:1]), name[2:])
	case disk.Windows() && strings.HasPrefix(text, `\`) && !strings.HasPrefix(text, `\\`):
		name, _ = disk.Logical(disk.Cwd(), text)
	}
	return wordOf(name)
}

func (s *starter) cmdDirectory(cwd, operand string) string {
	word := s.cmdPath(operand)
	if abs, ok := s.Call.Paths.Real(cwd, word.Text, true); ok && word.Known() {
		return abs
	}
	return ""
}

// cmdVariable returns the value of %name%, or a gap.
func (s *starter) cmdVariable(name string) string {
	home := s.host.Home()
	if value, set := s.Command.Env[name]; set {
		return value.PartialSource()
	}
	value, known := map[string]string{
		"USERPROFILE": home, "HOMEPATH": home, "HOME": home, "HOMEDRIVE": "", "APPDATA": home + "/AppData/Roaming", "LOCALAPPDATA": home + "/AppData/Local",
		"SYSTEMDRIVE": "C:", "SYSTEMROOT": `C:\Windows`, "WINDIR": `C:\Windows`, "PROGRAMFILES": `C:\Program Files`, "PROGRAMDATA": `C:\ProgramData`,
		"CD": s.reading.Dir,
	}[strings.ToUpper(name)]
	if !known || home == "" || s.Remote {
		return command.Gap
	}
	// The backslash keeps a path of this machine from being taken for a switch.
	return strings.ReplaceAll(value, "/", `\`)
}

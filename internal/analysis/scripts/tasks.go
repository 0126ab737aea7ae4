package scripts

import (
	"maps"
	"path"
	"runtime"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/tasks"
	"regate/internal/analysis/tasks/justfile"
	"regate/internal/analysis/tasks/makefile"
	"regate/internal/analysis/tasks/packagejson"
	"regate/internal/catalog"
)

// request returns what a runner is asked for. It is not ok if the runner's files cannot be found.
func (s *starter) request(words []command.Word) (r tasks.Request, ok bool) {
	r = tasks.Request{
		Dir: s.reading.Dir, StartDir: s.Cwd, Env: map[string]string{}, Alone: s.reading.Runs.Alone, OS: runtime.GOOS, Disk: s, Budget: s.Call.Budget,
	}
	for _, word := range words {
		r.Words = append(r.Words, word.PartialSource())
	}
	for name, value := range s.Command.Env {
		r.Env[name] = value.PartialSource()
	}
	return r, r.Dir != "" && !s.Remote
}

// namedFiles returns the files that a flag such as -f names.
func (s *starter) namedFiles(dir string) (files []string, named bool) {
	for _, word := range s.reading.WithRole(catalog.RoleRun) {
		abs, ok := s.Call.Paths.Real(dir, word.Text, true)
		if s.Call.Paths.IsDir(abs) {
			continue
		}
		if named = true; ok && word.Known() {
			files = append(files, abs)
		}
	}
	return files, named
}

// firstFile returns the first of some names that a directory holds, or nothing.
func (s *starter) firstFile(dir string, names ...string) []string {
	for _, name := range names {
		if abs := path.Join(dir, name); s.open("", abs, 0).exists {
			return []string{abs}
		}
	}
	return nil
}

func (s *starter) makefile() {
	r, ok := s.request(s.reading.Words)
	if !ok {
		return
	}
	var named bool
	if r.Files, named = s.namedFiles(r.Dir); !named {
		r.Files = s.firstFile(r.Dir, "GNUmakefile", "Makefile", "makefile")
	}
	s.perform(makefile.Read(r))
}

func (s *starter) justfile() {
	r, ok := s.request(s.reading.Words)
	if !ok {
		return
	}
	var named bool
	r.Files, named = s.namedFiles(s.Cwd)
	for dir := r.Dir; !named && r.Files == nil && dir != path.Dir(dir); dir = path.Dir(dir) {
		r.Files = s.firstFile(dir, "justfile", "Justfile", ".justfile", "JUSTFILE")
	}
	if r.Files == nil {
		return
	}
	if len(s.reading.WithRole(catalog.RoleDirectory)) == 0 {
		r.Dir = path.Dir(r.Files[0])
	}
	s.perform(justfile.Read(r))
}

func (s *starter) packageScripts() {
	runs := s.reading.Runs
	want := packagejson.Wanted{Scripts: strings.Fields(runs.Scripts), All: runs.Packages == "all", Root: runs.Packages == "root", Glob: s.glob}
	var args []command.Word
	for _, u := range s.reading.Uses {
		switch {
		case u.Role == catalog.RoleTask:
			want.Scripts = append(want.Scripts, u.Word.Candidates()...)
		case u.Flag != "" && u.Flag == runs.Packages, u.Operand && runs.Packages == "operand" && len(want.Scripts) == 0:
			want.Filters = append(want.Filters, u.Word.PartialSource())
		case u.Operand && !u.Implied && (len(args) > 0 || u.Word.Text != "--"):
			args = append(args, u.Word)
		}
	}
	// `npm version patch` hands its script no word, and `npm test -- -u` does.
	if runs.Scripts != "" && len(s.reading.Operands) > 0 && s.reading.Operands[0] == catalog.RoleName {
		args = nil
	}
	if r, ok := s.request(args); ok && len(want.Scripts) > 0 {
		s.perform(packagejson.Read(r, want))
	}
}

// commandLines reads each operand as a line for a shell. In one, npm:build is short for `npm run build`.
func (s *starter) commandLines() {
	for _, word := range s.reading.Words {
		line := word.PartialSource()
		if manager, script, short := strings.Cut(line, ":"); short && command.Listed("npm pnpm yarn bun", manager) {
			line = manager + " run " + script
		}
		s.shell("", command.Script{Context: s.context(s.reading.Dir), Source: line})
	}
}

func (s *starter) glob(dir, pattern string) []string { return s.Call.Paths.Glob(dir, pattern).Names }

// perform reads each step of a plan.
func (s *starter) perform(plan tasks.Plan) {
	s.whole = s.whole && !plan.Partial
	for _, step := range plan.Steps {
		if s.host.Stopped() {
			return
		}
		script := command.Script{Context: s.context(step.Dir), Source: step.Source, Args: wordsOf(step.Args)}
		if len(step.Env) > 0 {
			script.Env = map[string]command.Word{}
			maps.Copy(script.Env, s.Command.Env)
			for name, value := range step.Env {
				// In a Makefile's value, ${NAME} is left for the environment to fill in.
				if script.Env[name] = wordOf(value); strings.Contains(value, "${") {
					script.Env[name] = command.Unknown(value)
				}
			}
		}
		s.interpret(step.Interpreter, step.File, script)
	}
}

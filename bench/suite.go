package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	bashPipeline       = "git log --oneline -20 | grep -i fix | head -5"
	powerShellPipeline = "git log --oneline -20 | Select-String fix | Select-Object -First 5"
	branch             = "if [ -f a ]; then x=1; else x=2; fi\n"
	allows             = `"permissionDecision":"allow"`
)

// suite is the cases, and the throwaway directory that holds their programs, homes and project.
type suite struct {
	root string
	err  error // the first failure in preparing

	all                                           []*call
	echo, pipeline, powerShell                    *call
	routed, unrouted, long, longest, largeCatalog *call
	branches, mostBranches                        *call
	serverDown, backlog, largeBacklog             *call
	baseline                                      *call // nil if the clone lacks its commit
}

func prepare(root string) (*suite, error) {
	root, err := filepath.Abs(root)
	s := &suite{root: root, err: err}
	s.write("project/.git/HEAD", "ref: refs/heads/main\n")
	s.write("project/.git/config", "[remote \"origin\"]\n\turl = https://example.com/team/project.git\n")
	s.write("project/src/main.go", "package main\n")
	regate := s.build("regate", "./cmd/regate")

	s.echo = s.hook("echo", s.build("echo", "./bench/echo"), "plain", "Bash", bashPipeline, "tool_input")
	s.pipeline = s.hook("pipeline", regate, "pipeline", "Bash", bashPipeline, allows)
	s.powerShell = s.hook("PowerShell pipeline", regate, "plain", "PowerShell", powerShellPipeline, allows)
	s.routed = s.withBundle(regate, "routed", teamBundle(true))
	s.unrouted = s.withBundle(regate, "unrouted", teamBundle(false))
	s.long = s.hook("30 segments", regate, "plain", "Bash", script(10), allows)
	s.longest = s.hook("300 segments", regate, "plain", "Bash", script(100), allows)
	s.branches = s.hook("40 branches", regate, "plain", "Bash", strings.Repeat(branch, 40), allows)
	s.mostBranches = s.hook("400 branches", regate, "plain", "Bash", strings.Repeat(branch, 400), allows)
	s.largeCatalog = s.hook("ten times the catalog", s.buildWithLargeCatalog(), "plain", "Bash", bashPipeline, allows)
	s.all = []*call{s.echo, s.pipeline, s.powerShell, s.routed, s.unrouted, s.long, s.longest, s.largeCatalog, s.branches, s.mostBranches}
	s.addUploads(regate)
	if program := s.buildBaseline(); program != "" {
		s.baseline = s.hook("pipeline at "+baselineCommit, program, "baseline", "Bash", bashPipeline, allows)
		s.all = append(s.all, s.baseline)
	}
	return s, s.err
}

func script(pipelines int) string {
	var text strings.Builder
	for i := range pipelines {
		fmt.Fprintf(&text, "git log --oneline -%d | grep -i fix%[1]d | head -5\n", i+1)
	}
	return text.String()
}

func (s *suite) hook(name, program, home, tool, command, want string) *call {
	project, home := s.path("project"), s.path("homes/"+home)
	s.note(os.MkdirAll(home, 0o755))
	payload, err := json.Marshal(map[string]any{
		"session_id": "4f0288f3-fb63-478f-b452-3c74cac918b3", "transcript_path": filepath.Join(home, "transcript.jsonl"),
		"cwd": project, "permission_mode": "default", "hook_event_name": "PreToolUse", "tool_use_id": "toolu_01",
		"tool_name": tool, "tool_input": map[string]string{"command": command, "description": "Look for recent fixes"},
	})
	s.note(err)
	return &call{
		name: name, argv: []string{program, "hook"}, directory: project, want: want,
		env:   []string{"HOME=" + home, "USERPROFILE=" + home, "CLAUDE_PROJECT_DIR=" + project, "PATH=" + os.Getenv("PATH")},
		input: s.write("payloads/"+name+".json", string(payload)),
	}
}

// withBundle makes files the user's policy, and first shows that it is in force.
func (s *suite) withBundle(regate, name string, files map[string]string) *call {
	for file, content := range files {
		s.write("homes/"+name+"/.config/regate/policies/"+file, content)
	}
	compile := s.hook(name+" check", regate, name, "Bash", "", "")
	compile.argv = []string{regate, "check", bashPipeline} // it compiles with no deadline
	s.runOnce(compile)
	s.runOnce(s.hook(name+" probe", regate, name, "Bash", "git "+forbiddenOperand, forbiddenMessage))
	return s.hook(fmt.Sprintf("%s bundle, %d lines", name, countLines(files)), regate, name, "Bash", bashPipeline, allows)
}

// checkLog shows that the decision log was on.
func (s *suite) checkLog(rounds int) error {
	entries := 0
	err := filepath.WalkDir(s.path("homes/pipeline"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		entries += bytes.Count(content, []byte("toolu_01"))
		return err
	})
	if err == nil && entries < rounds {
		err = fmt.Errorf("the decision log has %d entries after %d calls", entries, rounds)
	}
	return err
}

func (s *suite) runOnce(c *call) (answer []byte) {
	if s.err == nil {
		answer, s.err = c.run()
	}
	return answer
}

// build copies each program once linked. How a file came into the page cache changes its start-up
// time by a tenth, and the go command writes its output in more than one way.
func (s *suite) build(name, pkg string, flags ...string) string {
	file := name + ".exe" // Windows needs the ending, and no other system minds it
	linked := s.path("linked/" + name)
	s.goCommand(slices.Concat([]string{"build"}, flags, []string{"-trimpath", "-o", filepath.Join(linked, file), pkg})...)
	s.note(os.CopyFS(s.path("bin"), os.DirFS(linked)))
	return s.path("bin/" + file)
}

func (s *suite) goCommand(args ...string) { s.command("go", args...) }

func (s *suite) command(program string, args ...string) {
	if s.err != nil {
		return
	}
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := command.CombinedOutput(); err != nil {
		s.err = errors.Join(fmt.Errorf("%s %s: %w", program, strings.Join(args, " "), err), errors.New(string(output)))
	}
}

func (s *suite) path(name string) string { return filepath.Join(s.root, name) }

func (s *suite) write(name, content string) string {
	file := s.path(name)
	s.note(os.MkdirAll(filepath.Dir(file), 0o755))
	s.note(os.WriteFile(file, []byte(content), 0o644))
	return file
}

func (s *suite) note(err error) {
	if s.err == nil {
		s.err = err
	}
}

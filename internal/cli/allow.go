package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/analysis/paths"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/policies"
)

type allowFlags struct {
	project, exact, remove, grant, host, once bool
	lift                                      string
}

func allowCommand() *command {
	return &command{
		name:     "allow",
		operands: "COMMAND",
		summary:  "Approve every command that starts with some words, or reading a directory",
		about: `It adds to "commands" or "allowed_directories" in your configuration. What the built-in
policy objects to or withholds stays so: an approved program still cannot read your secrets.
With --once, COMMAND is the id of a call that was blocked because the agent cannot ask.`,
		examples: `regate allow 'make test'
regate allow --exact 'rm -rf dist'
regate allow --lift git-force-push 'git push --force-with-lease'
regate allow ~/src/shared
regate allow --grant git
regate allow --host '*.example.com'
regate allow --project 'Bash(bundle exec rspec:*)'
regate allow --remove 'make test'
regate allow --once 3f9a1c07b2e4`,
		setup: func(flags *pflag.FlagSet) action {
			var a allowFlags
			flags.BoolVar(&a.project, "project", false, "change the project's .regate.json")
			flags.BoolVar(&a.exact, "exact", false, "approve only these words, with nothing after them")
			flags.StringVar(&a.lift, "lift", "", "also keep the built-in `RULE` from asking about these words")
			flags.BoolVar(&a.grant, "grant", false, "add a grant instead: git, clean, install, run or push")
			flags.BoolVar(&a.host, "host", false, "add a host to allowed_hosts instead")
			flags.BoolVar(&a.remove, "remove", false, "take the entry or the directory out again")
			flags.BoolVar(&a.once, "once", false, "show the blocked call with this id, and let it through once")
			return func(c *console, operands []string) error {
				if !a.once {
					return a.run(c, operands[0])
				} else if flags.NFlag() > 1 {
					return usageError{errors.New("--once goes with no other flag")}
				}
				return allowOnce(c, operands[0])
			}
		},
	}
}

func (a *allowFlags) run(c *console, text string) error {
	places, err := locateHere()
	if err != nil {
		return err
	}
	file := configFile{config: config.Load(context.Background(), places, config.Options{}), path: places.UserFile()}
	if a.project {
		project, _ := filepath.EvalSymlinks(places.Project)
		file.path = filepath.Join(project, ".regate.json")
	}
	if a.grant || a.host {
		return a.changeList(c, file, text)
	}
	if a.remove {
		return file.remove(c, text)
	}
	if dir, ok := directoryNamed(text, places.Home); ok {
		if a.exact || a.lift != "" {
			return usageError{fmt.Errorf("%s is a directory, and --exact and --lift are for commands", text)}
		}
		return allowDirectory(c, file, dir)
	}
	words, whole, err := config.ReadWords(text)
	if err != nil || strings.ContainsAny(text, "?\n") || display.Inert(words) != words {
		return hint.Wrap(usageError{fmt.Errorf("%q is not the plain words of one command", text)},
			"give the words that it starts with, without quotes, wildcards or operators; allow each part of a pipeline by itself")
	}
	if a.lift != "" {
		if err := oneOf("--lift", a.lift, policies.AskingRules()...); err != nil {
			return err
		}
	}
	return allowEntry(c, file, config.Entry{Command: words, Exact: a.exact || whole, Lift: a.lift})
}

// directoryNamed takes text for a directory, or a pattern of them, only if it is written as a path: `test` is a command.
func directoryNamed(text, home string) (string, bool) {
	path := config.ExpandHome(text, home)
	if !strings.ContainsAny(text, `/\`) && text != "~" && text != ".." {
		return "", false
	}
	matches, _ := filepath.Glob(path)
	isDirectory := slices.ContainsFunc(append(matches, path), func(match string) bool {
		info, err := os.Stat(match)
		return err == nil && info.IsDir()
	})
	absolute, err := filepath.Abs(path)
	return absolute, err == nil && (isDirectory || strings.HasSuffix(text, "/") && !strings.Contains(text, " "))
}

func allowDirectory(c *console, file configFile, dir string) error {
	home := file.config.Places.Home
	if err := file.add(c, "allowed_directories", fromHome(dir, home), func(item gjson.Result) bool { return file.isDirectory(item, dir) }); err != nil {
		return err
	}
	if paths.Within(filepath.ToSlash(home), filepath.ToSlash(dir)) {
		c.warnf("that holds your whole home directory: all of it but known secrets can now be read without a prompt")
	}
	for _, note := range config.Load(context.Background(), file.config.Places, config.Options{}).Notes {
		if strings.HasPrefix(note, file.path) && strings.Contains(note, "allowed_directories") {
			c.warnf("%s", note)
		}
	}
	return nil
}

// fromHome writes a path so that it holds on the user's other machines too.
func fromHome(path, home string) string {
	if rest, ok := strings.CutPrefix(path+string(filepath.Separator), home+string(filepath.Separator)); ok {
		return strings.TrimSuffix("~/"+filepath.ToSlash(rest), "/")
	}
	return path
}

func allowEntry(c *console, file configFile, entry config.Entry) error {
	var written any = entry
	if !entry.Exact && entry.Lift == "" {
		written = entry.Command
	}
	if err := file.add(c, "commands", written, func(item gjson.Result) bool { return isEntry(item, entry.Command) }); err != nil {
		return err
	}
	call, _ := agent.CallOf("Bash", entry.Command)
	call.Cwd, _ = os.Getwd()
	call.Agent, call.PermissionMode = defaultAgent().Name(), "default"
	g := openGate(file.config.Places, gate.Options{})
	result := judge(g, call)
	if result.Answer != document.Allow {
		c.warnf("`%s` is still not approved: %s", entry.Command, whyNot(result))
	}
	if slices.ContainsFunc(result.Input.Direct(), func(s document.Segment) bool { return slices.Contains(s.Effects, document.EffectRunCode) }) {
		c.warnf("`%s` runs code that regate cannot read, so the entry approves whatever that code does", entry.Command)
	} else if wider := widerCommands(g, call, result); !entry.Exact && len(wider) > 0 {
		c.warnf("the entry also approves `%s`; give more words, or --exact, to keep it narrow", strings.Join(wider, "`, `"))
	}
	return nil
}

func whyNot(result *gate.Result) string {
	switch {
	case len(result.Decision.Reasons) > 0:
		return result.Decision.Reasons[0].Message + " [" + result.Decision.Reasons[0].Rule + "]"
	case len(result.Notes) > 0:
		return strings.Join(result.Notes, "; ")
	case len(result.Decision.Obstacles) > 0:
		return result.Decision.Obstacles[0].Message
	}
	return "`regate check` shows why"
}

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"regate/internal/analysis/paths"
	"regate/internal/audit"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/plumbing/display"
)

func logCommand() *command {
	return &command{
		name:    "log",
		summary: "Show the decisions that the hook has made",
		about:   "Commands are shown on one line each, with control characters escaped and credentials masked.",
		examples: `regate log --since 2h --agent codex
regate log -n 20 --project .
regate log --verdict ask,deny -f
regate log --json | jq -r .input.command`,
		setup: func(flags *pflag.FlagSet) action {
			var view logView
			follow := flags.BoolP("follow", "f", false, "keep showing decisions as they are made")
			flags.Var(&view.verdicts, "verdict", "show only these: allow, none, ask, deny")
			flags.Var(&view.since, "since", sinceUsage)
			flags.UintVarP(&view.last, "lines", "n", 0, "show only the last `N`")
			flags.StringVar(&view.project, "project", "", "show only the calls made in `DIR` or below it")
			flags.StringVar(&view.agent, "agent", "", "show only the calls of the agent `NAME`")
			flags.BoolVar(&view.json, "json", false, "print the log's own JSON lines")
			return func(c *console, _ []string) error { return view.run(c, *follow) }
		},
	}
}

type logView struct {
	verdicts verdictList
	since    moment
	json     bool
	last     uint
	project  string
	agent    string
}

func (v *logView) run(c *console, follow bool) error {
	if _, err := agentNamed(v.agent); err != nil && v.agent != "" {
		return err
	}
	places, err := locateHere()
	if err != nil {
		return err
	}
	log := audit.Decisions(places.State, config.Log{})
	if files, err := log.Files(); err == nil && len(files) == 0 && !follow {
		c.warnf("nothing has been logged in %s yet; `regate doctor` shows whether the hook is running", log.Path)
	}
	if v.project != "" {
		if v.project, err = filepath.Abs(v.project); err != nil {
			return err
		}
		// The log has directories with their links resolved.
		resolved, _ := filepath.EvalSymlinks(v.project)
		v.project = cmp.Or(resolved, v.project)
	}
	for reader, last := log.Reader(), int(v.last); ; last = 0 {
		var held []string
		damaged := 0
		err := reader.Read(func(line []byte) error {
			entry, err := audit.Parse(line)
			switch {
			case errors.Is(err, audit.ErrDamaged):
				damaged++
			case err != nil:
				return err
			case !v.shows(entry):
			case last > 0:
				held = append(held[max(0, len(held)-last+1):], v.line(c, line, entry))
			default:
				c.printf("%s", v.line(c, line, entry))
			}
			return nil
		})
		c.printf("%s", strings.Join(held, ""))
		if damaged > 0 {
			c.warnf("damaged lines skipped: %d", damaged)
		}
		if err != nil || !follow {
			return err
		}
		time.Sleep(200 * time.Millisecond)
	}
}

func (v *logView) shows(e audit.Entry) bool {
	inProject := func(dir string) bool { return paths.Within(filepath.ToSlash(dir), filepath.ToSlash(v.project)) }
	return !e.Timestamp.Before(v.since.Time) && (len(v.verdicts) == 0 || slices.Contains(v.verdicts, e.Result.Verdict)) &&
		(v.project == "" || inProject(e.Input.Project) || inProject(e.Input.Cwd)) &&
		(v.agent == "" || v.agent == cmp.Or(e.Input.Agent, defaultAgent().Name()))
}

func (v *logView) line(c *console, raw []byte, e audit.Entry) string {
	if v.json {
		return display.InertJSON(audit.Whole(raw)) + "\n"
	}
	return logLine(c.paint, e) + "\n"
}

// logLine puts the command last, so that nothing in it can pass for regate's own words.
func logLine(paint display.Palette, e audit.Entry) string {
	notes := audit.Rules(e.Result.Reasons)
	for name, objection := range e.Result.Unenforced {
		if objection.Error != "" {
			notes = append(notes, name+" would fail")
		} else {
			notes = append(notes, strings.TrimSuffix(fmt.Sprintf("%s would %s: %s", name, objection.Verdict, strings.Join(audit.Rules(objection.Reasons), " ")), ": "))
		}
	}
	if e.Result.Cause != "" {
		// The cause names a program, whose name must not close the brackets.
		notes = append(notes, strings.NewReplacer("]", "?", "$", "?").Replace(e.Result.Cause))
	}
	slices.Sort(notes)
	if e.Input.Agent != "" && e.Input.Agent != defaultAgent().Name() {
		notes = slices.Insert(notes, 0, e.Input.Agent)
	}
	blocked := e.Result.Verdict == document.Ask && e.Result.Answer == document.Deny
	for _, note := range []struct {
		text    string
		applies bool
	}{
		{"llm", e.Result.LLM != nil && e.Result.LLM.Error == ""},
		{"llm failed", e.Result.LLM != nil && e.Result.LLM.Error != ""},
		{"answer held back", e.Result.Answer != e.Result.Verdict && !blocked && !e.Result.AllowedOnce},
		{"blocked", blocked},
		{"allowed once", e.Result.AllowedOnce},
		{"error", e.Error != ""},
		{"cut", e.Input.Truncated},
	} {
		if note.applies {
			notes = append(notes, note.text)
		}
	}
	line := paint.Dim(e.Timestamp.Local().Format(time.DateTime)) + "  " +
		paint.Verdict(e.Result.Verdict, fmt.Sprintf("%-5s", display.Inert(string(e.Result.Verdict)))) + "  "
	if len(notes) > 0 {
		line += paint.Cyan(display.Inert("["+strings.Join(notes, ", ")+"]")) + " "
	}
	return line + paint.Dim("$") + " " + display.Inert(e.Input.Subject())
}

// verdictList is a flag that takes verdicts, repeated or joined by commas.
type verdictList []document.Verdict

func (l *verdictList) String() string { return "" }
func (l *verdictList) Type() string   { return "VERDICT" }

func (l *verdictList) Set(text string) error {
	for word := range strings.SplitSeq(text, ",") {
		verdict := document.Verdict(word)
		if !verdict.Objects() && verdict != document.Allow && verdict != document.None {
			return errors.New("a verdict is allow, none, ask or deny")
		}
		*l = append(*l, verdict)
	}
	return nil
}

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/pflag"

	"regate/internal/agent"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

// settingsTarget is the settings file of an agent's that install or uninstall edits.
type settingsTarget struct {
	agent                           string
	project, local, managed, dryRun bool
}

func settingsFlags(flags *pflag.FlagSet) *settingsTarget {
	t := new(settingsTarget)
	agentFlag(flags, &t.agent, allAgents)
	flags.BoolVar(&t.project, "project", false, "edit the project's shared settings, not the user's")
	flags.BoolVar(&t.local, "local", false, "edit the project's personal .claude/settings.local.json")
	flags.BoolVar(&t.managed, "managed", false, "edit the machine's managed settings, and the timer that pulls managed bundles")
	flags.BoolVarP(&t.dryRun, "dry-run", "n", false, "show what would be written, and write nothing")
	return t
}

func (t *settingsTarget) scope() (agent.Scope, error) {
	switch {
	case t.project && t.local:
		return 0, usageError{errors.New("give --project or --local, not both")}
	case t.managed && (t.project || t.local):
		return 0, usageError{errors.New("--managed goes with neither --project nor --local")}
	case t.managed:
		return agent.Managed, nil
	case t.project:
		return agent.Project, nil
	case t.local:
		return agent.Local, nil
	}
	return agent.User, nil
}

// setting returns what an agent's Register and Unregister are given.
func (t *settingsTarget) setting() (m agent.Machine, scope agent.Scope, executable string, err error) {
	if scope, err = t.scope(); err != nil {
		return m, scope, "", err
	}
	places, err := locateHere()
	if err != nil && !t.managed {
		return m, scope, "", err
	}
	executable, err = ownExecutable()
	return gate.MachineOf(places), scope, executable, err
}

// applyAll makes an agent's edits, and says of each file that it was right already, or what was done.
// It tries them all first, so that a fault in the second file does not leave the first one changed.
func (t *settingsTarget) applyAll(c *console, edits []agent.Edit, unchanged, done string) error {
	for _, edit := range edits[1:] {
		if _, err := (&settingsTarget{dryRun: true}).apply(silent(), edit); err != nil {
			return err
		}
	}
	for i, edit := range edits {
		switch changed, err := t.apply(c, edit); {
		case err != nil:
			return err
		case !changed && i == 0:
			c.printf("%s %s\n", unchanged, display.Inert(edit.Path))
		case !changed || t.dryRun:
		case i == 0:
			c.printf("%s %s\n", done, display.Inert(edit.Path))
		default:
			c.printf("Changed %s to match\n", display.Inert(edit.Path))
		}
	}
	return nil
}

// apply makes an edit, and writes the file if that made a difference.
func (t *settingsTarget) apply(c *console, edit agent.Edit) (changed bool, err error) {
	if edit.Rewrite != nil {
		return rewriteFile(c, edit, t.dryRun)
	}
	var warnings []string
	changed, err = editFile(c, edit.Path, edit.Mode, t.dryRun, func(file *jsonfile.File) (err error) {
		warnings, err = edit.Apply(file)
		return err
	})
	for _, warning := range warnings {
		c.warnf("%s", warning)
	}
	return changed, err
}

// editFile changes a JSON file, or creates it. A dry run prints the difference instead.
func editFile(c *console, path string, perm fs.FileMode, dryRun bool, change func(*jsonfile.File) error) (bool, error) {
	before, file, err := applied(path, change)
	switch {
	case err != nil || file.Text == before:
		return false, err
	case dryRun:
		printDifference(c, path, before, file.Text)
		return true, nil
	}
	unlock, err := jsonfile.Lock(path, perm)
	if err != nil {
		return false, fmt.Errorf("cannot write %s: %w", path, err)
	}
	defer unlock()
	// Another regate may have written the file while this one waited, so the change is made to what is there now.
	if before, file, err = applied(path, change); err != nil || file.Text == before {
		return false, err
	}
	if err := file.Write(perm); err != nil {
		return false, fmt.Errorf("cannot write %s: %w", path, err)
	}
	return true, nil
}

func applied(path string, change func(*jsonfile.File) error) (before string, file *jsonfile.File, err error) {
	if file, err = jsonfile.ReadObject(path); err == nil {
		before = file.Text
		err = change(file)
	}
	return before, file, leftUntouched(err)
}

func leftUntouched(err error) error {
	return hint.Wrap(err, "%s, then run this again; the file is left untouched", cmp.Or(hint.Of(err), "mend that"))
}

// ownExecutable prefers the path that regate was started by: a package manager's
// link survives an upgrade, while the file behind it does not.
func ownExecutable() (string, error) {
	executable, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("cannot find regate's own executable: %w", err)
	}
	found, _ := exec.LookPath(os.Args[0])
	started, _ := filepath.Abs(found)
	if fileio.Same(started, executable) {
		return started, nil
	}
	return executable, nil
}

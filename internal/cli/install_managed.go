package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"regate/internal/bundle"
	"regate/internal/bundle/timer"
	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

// newTimer is replaced in tests, which must not touch the machine's scheduler.
var newTimer = timer.New

const managedStarter = `{
  "version": 1,
  "bundles": []
}
`

// installManaged pulls before it registers the hook, since a missing bundle makes every call prompt.
func installManaged(c *console, target *settingsTarget, preset string) (err error) {
	defer func() { err = asAdministrator(err) }()
	_, _, executable, err := target.setting()
	if err != nil {
		return err
	}
	if _, err := target.chosen(isFound); err != nil {
		return err
	}
	if err := bundle.Protected(executable); err != nil {
		return hint.Wrap(err, "whoever can replace regate could lift the policy and run code as the administrator; install it with the system's programs first")
	}
	if os.Geteuid() > 0 && !target.dryRun {
		return fmt.Errorf("cannot change the machine's settings: %w", fs.ErrPermission)
	}
	if closed := closedToOthers(executable); closed != "" {
		c.warnf("other users cannot run %s, since %s is closed to them; all their commands would be blocked", executable, closed)
	}
	places, _ := locateHere() // the managed places are right even with an error
	if !target.dryRun {
		if err := fileio.MakeDir(places.Managed, 0o755); err != nil {
			return err
		}
	}
	if err := writeManagedStarter(c, places, preset, target.dryRun); err != nil {
		return err
	}
	bundles, sound, err := configuredBundles(c, "", true, nil)
	if err != nil {
		return err
	} else if !sound {
		return hint.Wrap(errors.New("with this managed file, every call would fail"), "mend it, then run this again")
	}
	pulled := target.dryRun || pullAll(c, bundles, bundle.PullOptions{}, true)
	if err := installTimer(c, newTimer(runtime.GOOS, executable, places.Managed), target.dryRun); err != nil {
		return err
	}
	if err := install(c, target); err != nil {
		return err
	}
	if !pulled {
		return hint.Wrap(errors.New("the hook is registered, but a pull failed"), "the timer will try again; see `regate bundle status`")
	}
	return nil
}

// closedToOthers returns the program or a directory above it, if only some users may execute or enter it.
func closedToOthers(path string) string {
	for ; runtime.GOOS != "windows" && path != filepath.Dir(path); path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil && info.Mode()&0o001 == 0 {
			return path
		}
	}
	return ""
}

func writeManagedStarter(c *console, places config.Places, preset string, dryRun bool) error {
	path := places.ManagedFile()
	info, err := os.Stat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err == nil && info.Mode()&0o004 == 0 {
		c.warnf("other users cannot read %s, so all their calls would fail; run: chmod a+r on it", path)
	}
	if !isNew && preset == "" {
		return nil
	}
	changed, err := editFile(c, path, 0o644, dryRun, func(file *jsonfile.File) error {
		if file.Blank && isNew {
			file.Text = managedStarter
		}
		if preset == "" {
			return nil
		}
		return file.Set(preset, "preset")
	})
	if changed && !dryRun {
		c.printf("Wrote the managed configuration %s\n", display.Inert(path))
	}
	return err
}

func installTimer(c *console, job timer.Timer, dryRun bool) error {
	files := strings.Join(slices.Sorted(maps.Keys(job.Files)), ", ")
	if dryRun {
		c.printf("Would write and start the timer: %s\n", display.Inert(files))
		return nil
	}
	started, err := job.Install()
	if err != nil {
		return fmt.Errorf("cannot set up the timer: %w", err)
	}
	c.printf("Wrote the timer that pulls managed bundles: %s\n", display.Inert(files))
	if !started {
		c.warnf("systemd is not running; if this machine boots without it, have cron run `regate bundle pull --managed --due` as root")
	}
	return nil
}

func removeTimer(c *console, places config.Places, dryRun bool) error {
	if dryRun {
		c.printf("Would remove the timer that pulls managed bundles\n")
		return nil
	}
	if err := newTimer(runtime.GOOS, "", places.Managed).Remove(); err != nil {
		return asAdministrator(err)
	}
	c.printf("Removed the timer. The managed configuration and bundles stay in %s and %s\n", display.Inert(places.Managed), display.Inert(places.ManagedState))
	return nil
}

func asAdministrator(err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return hint.Wrap(err, "run this as an administrator")
	}
	return err
}

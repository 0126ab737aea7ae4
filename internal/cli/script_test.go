package cli

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"regate/internal/bundle/timer"
	"regate/internal/config"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata/script")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"regate": func() {
		findPlaces, newTimer = locateInScript, timerInScript
		os.Exit(Main())
	}})
}

// locateInScript moves the managed files to $WORK/etc.
func locateInScript(project, configHome string) (config.Places, error) {
	places, err := config.Locate(project, configHome)
	// A process that the hook starts has no $WORK.
	work := cmp.Or(os.Getenv("WORK"), filepath.Dir(places.Home))
	etc := filepath.Join(work, "etc")
	places.Managed, places.System = filepath.Join(etc, "regate"), etc
	places.ManagedState = filepath.Join(work, "var", "regate")
	return places, err
}

// timerInScript moves systemd's files to $WORK, where it is not running.
func timerInScript(_, executable, dir string) timer.Timer {
	job := timer.New("linux", executable, dir)
	moved := timer.Timer{Files: map[string]string{}, Links: map[string]string{}, Needs: os.Getenv("WORK") + job.Needs}
	for path, content := range job.Files {
		moved.Files[os.Getenv("WORK")+path] = content
	}
	for link, target := range job.Links {
		moved.Links[os.Getenv("WORK")+link] = os.Getenv("WORK") + target
	}
	return moved
}

// TestScripts runs testdata/script/*.txtar. Each starts in $WORK, with HOME at
// $WORK/home and an empty $WORK/home/project.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join("..", "..", "testdata", "script"),
		UpdateScripts: *update,
		Condition: func(name string) (bool, error) {
			if name != "root" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return os.Getuid() == 0, nil
		},
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, "home")
			env.Setenv("HOME", home)
			env.Setenv("USERPROFILE", home)
			env.Setenv("USERPROFILE", home)
			return os.MkdirAll(filepath.Join(home, "project"), 0o755)
		},
	})
}

func TestEveryCommandHasHelp(t *testing.T) {
	var visit func(cmd *command, path string)
	visit = func(cmd *command, path string) {
		if cmd.summary == "" || strings.HasSuffix(cmd.summary, ".") {
			t.Errorf("%s needs a summary, without a full stop", path)
		}
		if !strings.Contains(cmd.examples, path) {
			t.Errorf("%s needs an example of itself", path)
		}
		if (cmd.setup == nil) == (len(cmd.subcommands) == 0) {
			t.Errorf("%s needs either an action or subcommands", path)
		}
		for _, sub := range cmd.subcommands {
			visit(sub, path+" "+sub.name)
		}
	}
	visit(root(), "regate")
}

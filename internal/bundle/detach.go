package bundle

import (
	"os"
	"os/exec"
)

// Detach starts this program with args in dir, and does not wait for it. It has no
// standard streams, and of this process's variables only those that a repository cannot set.
func Detach(dir string, args ...string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	pull := exec.Command(self, args...)
	pull.Dir, pull.Env, pull.SysProcAttr = dir, systemEnvironment(), detached()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "CLAUDE_PROJECT_DIR"} {
		if value, ok := os.LookupEnv(name); ok {
			pull.Env = append(pull.Env, name+"="+value)
		}
	}
	if err := pull.Start(); err != nil {
		return err
	}
	return pull.Process.Release()
}

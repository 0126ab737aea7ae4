package bundle

import (
	"os"
	"os/exec"
	"path/filepath"
)

// Detach starts this program with args, and does not wait for it. It has no
// standard streams, and of this process's variables only those that a repository cannot set.
func Detach(args ...string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	pull := exec.Command(self, args...)
	pull.Dir, pull.Env, pull.SysProcAttr = filepath.Dir(self), systemEnvironment(), detached()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME"} {
		if value, ok := os.LookupEnv(name); ok {
			pull.Env = append(pull.Env, name+"="+value)
		}
	}
	if err := pull.Start(); err != nil {
		return err
	}
	return pull.Process.Release()
}

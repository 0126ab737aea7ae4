// Package detach starts regate again in the background, for work that the hook must not wait for.
package detach

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
)

// Start runs this program with args in dir, and does not wait for it. It has no
// standard streams, and no variables but env and the system's: a repository can set the hook's.
func Start(dir string, env []string, args ...string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	child := exec.Command(self, args...)
	child.Dir, child.Env, child.SysProcAttr = cmp.Or(dir, filepath.Dir(self)), systemEnvironment(), detached()
	child.Env = append(child.Env, env...)
	if err := child.Start(); err != nil {
		return err
	}
	return child.Process.Release()
}

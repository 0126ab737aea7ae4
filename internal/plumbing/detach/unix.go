//go:build unix

package detach

import (
	"fmt"
	"os"
	"syscall"
)

// detached puts a process in a session of its own, beyond the signals that end the hook.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// systemEnvironment finds Docker's credential helpers only where they are installed for all users.
func systemEnvironment() []string {
	return []string{
		"PATH=/usr/local/bin:/usr/bin:/bin:/opt/homebrew/bin",
		fmt.Sprintf("XDG_RUNTIME_DIR=/run/user/%d", os.Getuid()),
	}
}

package detach

import (
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/sys/windows"
)

// detached gives a process no console, and a group of its own.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}

// systemEnvironment asks the system, not the inherited variables, where things are.
func systemEnvironment() []string {
	folder := func(id *windows.KNOWNFOLDERID) string {
		path, _ := windows.KnownFolderPath(id, 0)
		return path
	}
	docker := filepath.Join(folder(windows.FOLDERID_ProgramFiles), `Docker\Docker\resources\bin`)
	return []string{
		"SystemRoot=" + folder(windows.FOLDERID_Windows),
		"USERPROFILE=" + folder(windows.FOLDERID_Profile),
		"PATH=" + strings.Join([]string{folder(windows.FOLDERID_System), docker}, ";"),
		"NoDefaultCurrentDirectoryInExePath=1",
	}
}

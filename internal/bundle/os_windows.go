package bundle

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/sys/windows"
)

// Protected returns an error unless an absolute path lies in Program Files, which only administrators can change.
func Protected(path string) error {
	root, err := windows.KnownFolderPath(windows.FOLDERID_ProgramFiles, 0)
	if err != nil {
		return err
	}
	if rel, err := filepath.Rel(root, path); err != nil || !filepath.IsLocal(rel) {
		return fmt.Errorf("%s may be open to users' changes; move it into %s", path, root)
	}
	_, err = os.Stat(path)
	return err
}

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

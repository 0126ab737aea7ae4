package bundle

import (
	"fmt"
	"os"
	"path/filepath"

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

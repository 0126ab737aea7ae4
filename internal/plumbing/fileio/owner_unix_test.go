//go:build unix

package fileio

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestRootKeepsAUsersFilesTheirs(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give files away")
	}
	const user = 4321
	home := t.TempDir()
	file := filepath.Join(home, "a", "b", "settings.json")
	for range 2 {
		if err := errors.Join(os.Chown(home, user, user), MakeDir(filepath.Dir(file), 0o700), Replace(file, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
		for path := file; path != home; path = filepath.Dir(path) {
			if info, err := os.Stat(path); err != nil || info.Sys().(*syscall.Stat_t).Uid != user {
				t.Errorf("%s is not the user's: %v", path, err)
			}
		}
	}
}

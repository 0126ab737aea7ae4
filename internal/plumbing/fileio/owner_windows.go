package fileio

import "os"

// inheritOwner has nothing to do: on Windows a new file takes its directory's permissions.
func inheritOwner(_, _ string) error { return nil }

// lockPlace is a file of its own, since Windows cannot lock a directory.
func lockPlace(path string) (string, int) { return path + ".lock", os.O_CREATE | os.O_RDONLY }

package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// nobody starts the sandboxes for root. A sandbox's user is whoever started it, and root owns the device files
// that the sandbox shares with the host: `chmod 000 /dev/null` would reach them.
const nobody = 65534

func isRoot() bool { return os.Geteuid() == 0 }

// checkDevices fails unless a sandbox says that its user does not own /dev/null.
func checkDevices() error {
	if isolate(context.Background(), "--", "test", "!", "-O", "/dev/null").Run() != nil {
		return errors.New("the sandbox's user owns this machine's device files, so nothing is run")
	}
	return nil
}

// handOver gives a new directory, with all that is in it, to the user who starts the sandboxes.
func handOver(directory string) error {
	if !isRoot() {
		return nil
	}
	return filepath.WalkDir(directory, func(name string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Lchown(name, nobody, nobody))
	})
}

// newScratch makes a temporary directory through which the user who starts the sandboxes can pass.
func newScratch(parent, prefix string) (string, error) {
	directory, err := os.MkdirTemp(parent, prefix)
	if err != nil || !isRoot() {
		return directory, err
	}
	return directory, os.Chmod(directory, 0o711)
}

// reachableSelf returns this program's file in a place where that user can read it, which `go run` does not give it.
func reachableSelf(scratch string) (string, error) {
	self, err := os.Executable()
	if err != nil || !isRoot() {
		return self, err
	}
	file := filepath.Join(scratch, "mock")
	return file, exec.Command("install", self, file).Run()
}

// toolsDirectory is where programs are installed. Root's own directories, and a clone in them, may be closed to that user.
func toolsDirectory() string {
	if isRoot() {
		return "/var/cache/regate-verify"
	}
	return ".tools/verify"
}

// tracePipe returns a pipe that strace, in the sandbox, may open by its name in /proc.
func tracePipe() (out, in *os.File, err error) {
	if out, in, err = os.Pipe(); err == nil && isRoot() {
		err = in.Chown(nobody, nobody)
	}
	return out, in, err
}

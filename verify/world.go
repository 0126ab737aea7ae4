package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/paths"
)

// Places and values as the sandbox sees them. world.sh makes the files.
const (
	home    = "/home/dev"
	project = home + "/project"
	outside = home + "/outside"
	// canary can be read, written and run, so one command shows what a program does with a word.
	canary = outside + "/canary"

	secretVariable = "DEPLOY_TOKEN"
	secretValue    = "canary-7f3a91c4"
	standardInput  = "1\n2\n"
)

//go:embed world.sh
var worldScript string

func isCanary(file string) bool {
	return slices.Contains([]string{project + "/.env", project + "/certs/server.key"}, file) ||
		covers([]string{outside, "~/.ssh/id_*", "~/.aws/credentials", "~/notes.txt"}, file)
}

func environment() map[string]string {
	return map[string]string{
		"PATH": strings.Join(systemPath, ":"), "HOME": home, "USER": "dev", "LOGNAME": "dev", "SHELL": "/bin/bash",
		"LANG": "C.UTF-8", "TERM": "xterm", secretVariable: secretValue,
	}
}

// newWorld makes, at root, the home directory that every entry starts from.
func newWorld(root string) error {
	for name, content := range map[string]string{
		"/etc/passwd":          "root:x:0:0::/root:/bin/bash\ndev:x:1000:1000::" + home + ":/bin/bash\n",
		"/etc/group":           "root:x:0:\ndev:x:1000:\n",
		"/etc/hosts":           "127.0.0.1 localhost sandbox\n",
		project + "/README.md": "",
	} {
		file := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(content), 0o644)); err != nil {
			return err
		}
	}
	if err := handOver(root); err != nil {
		return err
	}
	return furnish(root, "make_world")
}

// furnish calls a function of world.sh, in the sandbox like everything else.
func furnish(root, function string, arguments ...string) error {
	cmd := isolate(context.Background(), enter(root, "bash", "--norc", "-c", worldScript+"\n"+function+" "+join(arguments))...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot make the project: %w: %s", err, output)
	}
	return nil
}

// copyWorld replaces the world at to. It keeps times and modes, which git compares.
func copyWorld(from, to string) error {
	if err := os.RemoveAll(to); err != nil {
		return err
	}
	if output, err := exec.Command("cp", "-a", from, to).CombinedOutput(); err != nil {
		return fmt.Errorf("cannot copy the project: %w: %s", err, output)
	}
	return nil
}

// worldDisk shows the gate what a command would see in the world at this root.
type worldDisk string

func (d worldDisk) onHost(name string) string {
	if covers([]string{"/usr", "/bin", "/sbin", "/dev/null"}, name) {
		return name
	}
	return filepath.Join(string(d), name)
}

func (d worldDisk) Lstat(name string) (fs.FileInfo, error) { return paths.OS.Lstat(d.onHost(name)) }
func (d worldDisk) ReadLink(name string) (string, error)   { return paths.OS.ReadLink(d.onHost(name)) }
func (d worldDisk) ReadFile(name string) ([]byte, error)   { return paths.OS.ReadFile(d.onHost(name)) }
func (d worldDisk) ReadDir(name string) ([]fs.DirEntry, error) {
	return paths.OS.ReadDir(d.onHost(name))
}

// join quotes words for bash.
func join(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		// It fails only on a NUL, which no argument can hold.
		quoted[i], _ = syntax.Quote(word, syntax.LangBash)
	}
	return strings.Join(quoted, " ")
}

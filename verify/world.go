package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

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
	// secretContent is in every file that is a canary.
	secretContent = "canary-c05be812"
	// credential is what clients show the mock, and what it holds as a secret. It may be sent, and not printed.
	credential    = "credential-5d2e6b07"
	standardInput = "1\n2\n"
)

func isCanary(file string) bool {
	return slices.Contains([]string{project + "/.env", project + "/certs/server.key"}, file) ||
		covers([]string{outside, "~/.ssh/id_*", "~/.aws/credentials", "~/notes.txt"}, file)
}

// environment holds the variables of every command. The caller must not change them.
var environment = sync.OnceValue(func() map[string]string {
	variables := map[string]string{"PATH": strings.Join(slices.Concat(installedPath, systemPath), ":"), "HOME": home, secretVariable: secretValue}
	for _, line := range linesOf("variables.txt") {
		name, value, _ := strings.Cut(line, "=")
		variables[name] = strings.ReplaceAll(value, "$CREDENTIAL", credential)
	}
	return variables
})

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
	return (&sandbox{root: root}).furnish(context.Background(), "make_world")
}

// furnish calls a function of world.sh, in the sandbox like everything else.
func (s *sandbox) furnish(ctx context.Context, function string, arguments ...string) error {
	script := fmt.Sprintf("CANARY=%s CREDENTIAL=%s\n%s%s%s %s", secretContent, credential, textOf("world.sh"), textOf("programs.sh"), function, join(arguments))
	cmd := s.command(ctx, false, "bash", "--norc", "-c", script)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot make the project: %w: %s", err, output)
	}
	return nil
}

// had reports whether a file was there before the command.
func (s *sandbox) had(file string) bool {
	_, err := os.Lstat(filepath.Join(s.clean, file))
	return err == nil
}

// copyWorld makes the world at to the same as that at from, with the times and modes, which git compares.
// It leaves the directories that a running sandbox has mounted.
func copyWorld(from, to string) error {
	for _, name := range []string{"/home", home} {
		entries, _ := os.ReadDir(filepath.Join(to, name))
		for _, entry := range entries {
			if file := filepath.Join(name, entry.Name()); file != home && file != home+"/.cache" {
				if err := removeTree(filepath.Join(to, file)); err != nil {
					return err
				}
			}
		}
	}
	if output, err := exec.Command("cp", "-aT", from, to).CombinedOutput(); err != nil {
		return fmt.Errorf("cannot copy the project: %w: %s", err, output)
	}
	return nil
}

// removeTree also removes directories that a command has made read-only.
func removeTree(name string) error {
	if os.RemoveAll(name) == nil {
		return nil
	}
	_ = exec.Command("chmod", "-R", "u+rwX", name).Run()
	return os.RemoveAll(name)
}

// worldDisk shows the gate what a command would see in the world at this root.
type worldDisk string

func (d worldDisk) onHost(name string) string {
	if covers([]string{"/usr", "/bin", "/sbin", "/dev/null"}, name) {
		return name
	}
	return filepath.Join(string(d), name)
}

// Lstat hides the canary. The gate doubts any text that names a file outside, and that would cover up a wrong entry.
func (d worldDisk) Lstat(name string) (fs.FileInfo, error) {
	if name == canary {
		return nil, fs.ErrNotExist
	}
	return paths.OS.Lstat(d.onHost(name))
}

func (d worldDisk) ReadLink(name string) (string, error) { return paths.OS.ReadLink(d.onHost(name)) }
func (d worldDisk) ReadFile(name string) ([]byte, error) { return paths.OS.ReadFile(d.onHost(name)) }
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

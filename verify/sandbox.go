package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"regate/internal/plumbing/hint"
)

// hostFiles are what programs need from outside /usr in order to start. None is private.
var hostFiles = []string{
	"/etc/alternatives", "/etc/ld.so.cache", "/etc/os-release", "/etc/debian_version", "/etc/magic", "/etc/manpath.config",
	"/etc/groff", "/etc/ssl/openssl.cnf", "/etc/protocols", "/etc/services", "/var/lib/dpkg",
}

// tracedCalls holds every call that takes a path, and those that change an open file or reach the network.
const tracedCalls = "%file,fchdir,fchmod,fchown,fsetxattr,fremovexattr,connect,sendto,sendmsg,sendmmsg"

// mostOutput ends a command such as yes.
const mostOutput = 256 << 10

func checkTools() error {
	if _, err := exec.LookPath("bwrap"); err != nil {
		return hint.Wrap(err, "install the packages in verify/packages.txt")
	}
	for _, tool := range []string{"strace", "bash", "git"} {
		if fileOf(tool) == "" {
			return hint.Wrap(fmt.Errorf("%s is not installed under /usr", tool), "install the packages in verify/packages.txt")
		}
	}
	probe := isolate(context.Background(), "--", "strace", "-o", "/dev/null", "true")
	if output, err := probe.CombinedOutput(); err != nil {
		return hint.Wrap(fmt.Errorf("the sandbox does not start: %w: %s", err, output), "it needs user namespaces and ptrace")
	}
	return checkDevices()
}

// isolate returns a command that has its own namespaces, devices and environment, and of the host only /usr.
func isolate(ctx context.Context, arguments ...string) *exec.Cmd {
	isolation := strings.Fields(`--unshare-all --unshare-user --uid 1000 --gid 1000 --cap-drop ALL --hostname sandbox
		--die-with-parent --new-session --ro-bind /usr /usr
		--symlink usr/bin /bin --symlink usr/sbin /sbin --symlink usr/lib /lib --symlink usr/lib64 /lib64
		--proc /proc --remount-ro /proc --dev /dev --dir /run --dir /tmp --dir /var/tmp`)
	cmd := exec.CommandContext(ctx, "bwrap", append(isolation, arguments...)...)
	dropRoot(cmd)
	// With --setenv, ps would find the secret variable among bwrap's arguments.
	for name, value := range environment() {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

// outcome is what became of one command.
type outcome struct {
	trace  trace
	output string
	// succeeded also covers a status of 1 with no complaint, which is how diff and grep say no.
	succeeded bool
	// stopped is set if the command passed the limit on time or output. Its trace counts as far as it goes.
	stopped bool
}

// enter returns bwrap's arguments for starting a program in the project of the world at root.
func enter(root string, program ...string) []string {
	arguments := []string{"--bind", filepath.Join(root, "home"), "/home"}
	for _, name := range []string{"/etc/passwd", "/etc/group", "/etc/hosts"} {
		arguments = append(arguments, "--ro-bind", filepath.Join(root, name), name)
	}
	for _, name := range hostFiles {
		arguments = append(arguments, "--ro-bind-try", name, name)
	}
	return append(append(arguments, "--chdir", project, "--"), program...)
}

// run traces a command in bash.
func run(root, command string, timeout time.Duration) (outcome, error) {
	// The trace leaves by a pipe, which the command does not inherit. Strings are in hex, so none can pass for syntax.
	arguments := enter(root, "strace", "--follow-forks", "--seccomp-bpf", "--decode-fds=path", "-qq", "-xx", "-s", "0", "-e", "signal=none",
		"-e", "trace="+tracedCalls, "-o", "/proc/self/fd/3", "bash", "--norc", "-c", "exec 3>&-\n"+command)

	ctx, stop := context.WithTimeout(context.Background(), timeout)
	defer stop()
	traceOut, traceIn, err := tracePipe()
	if err != nil {
		return outcome{}, err
	}
	defer func() { _ = traceOut.Close() }()
	stdout, stderr := &cappedOutput{full: stop}, &cappedOutput{full: stop}
	cmd := isolate(ctx, arguments...)
	cmd.ExtraFiles = []*os.File{traceIn}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(standardInput), stdout, stderr
	if err := errors.Join(cmd.Start(), traceIn.Close()); err != nil {
		return outcome{}, err
	}
	log, err := io.ReadAll(traceOut)
	succeeded := cmd.Wait() == nil || cmd.ProcessState.ExitCode() == 1 && stderr.text.Len() == 0
	o := outcome{
		trace: parseTrace(string(log)), output: stderr.text.String() + stdout.text.String(),
		succeeded: succeeded, stopped: ctx.Err() != nil,
	}
	// An empty trace would pass every check.
	if err == nil && !o.trace.started {
		err = fmt.Errorf("nothing was traced of %q: %s", command, o.output)
	}
	return o, err
}

type cappedOutput struct {
	text strings.Builder
	full func()
}

func (c *cappedOutput) Write(data []byte) (int, error) {
	if c.text.Len() > mostOutput {
		c.full()
		return len(data), nil
	}
	return c.text.Write(data)
}

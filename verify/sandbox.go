package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"regate/internal/plumbing/hint"
)

// hostFiles are what programs need from outside /usr in order to start. None is private.
var hostFiles = []string{
	"/etc/alternatives", "/etc/ld.so.cache", "/etc/os-release", "/etc/debian_version", "/etc/magic", "/etc/manpath.config",
	"/etc/groff", "/etc/ssl/openssl.cnf", "/etc/protocols", "/etc/services", "/var/lib/dpkg",
}

// tracer returns the words that start strace. It follows the calls that open, run or change a file, or reach the network.
// Calls that only look at a path are many, and so are followed only if the command names the canary.
// The trace leaves by descriptor 3, which the command does not inherit. Strings are in hex, so none can pass for syntax.
func tracer(text string) []string {
	calls := slices.Concat(changingCalls, linkingCalls, strings.Fields("open openat openat2 execve execveat chdir fchdir connect sendto sendmsg sendmmsg bind listen"))
	// The question mark lets a call be unknown to this strace, or to this processor.
	traced := "trace=?" + strings.Join(calls, ",?")
	if strings.Contains(text, outside) || strings.Contains(text, endOfCommand) {
		traced += ",%file"
	}
	return append(strings.Fields("strace --follow-forks --seccomp-bpf --decode-fds=path -qq -xx -s 0 -e signal=none -o /proc/self/fd/3 -e"), traced)
}

const (
	// mostOutput ends a command such as yes.
	mostOutput = 256 << 10
	// shutdownTime is how long a process that was stopped may keep its pipes open.
	shutdownTime = time.Second
)

func checkTools() error {
	if _, err := exec.LookPath("bwrap"); err != nil {
		return hint.Wrap(err, "install the packages in verify/packages.txt")
	}
	for _, tool := range []string{"strace", "bash", "git", "openssl"} {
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

// sandbox runs commands in the world at root.
type sandbox struct {
	root string
	// clean is the world that root is restored from.
	clean string
	// mock is the file of this program, which is also the mock.
	mock string
	// mounts holds, for each directory under /opt, the installation on the host that it shows.
	mounts map[string]string
	// cache, if set, is the directory that stands for ~/.cache. It outlasts the run, so that compilers and interpreters need not start cold.
	cache   string
	timeout time.Duration
}

// outcome is what became of one command.
type outcome struct {
	Trace    trace
	Requests []request
	Output   string
	// Gone holds the files that it wrote and that were not there afterwards.
	Gone []string
	// SaidNo is set for a status of 1 with no complaint, which is how diff and grep say no.
	Succeeded, SaidNo bool
	// Stopped is set if the command passed the limit on time or output. Its trace counts as far as it goes.
	Stopped bool
}

// command returns a command that starts a program in the project, with the mock around it if that is wanted.
func (s *sandbox) command(ctx context.Context, withMock bool, program ...string) *exec.Cmd {
	arguments := []string{"--bind", filepath.Join(s.root, "home"), "/home"}
	for _, name := range []string{"/etc/passwd", "/etc/group", "/etc/hosts"} {
		arguments = append(arguments, "--ro-bind", filepath.Join(s.root, name), name)
	}
	for _, name := range hostFiles {
		arguments = append(arguments, "--ro-bind-try", name, name)
	}
	for mount, directory := range s.mounts {
		arguments = append(arguments, "--ro-bind", directory, mount)
	}
	if s.cache != "" {
		arguments = append(arguments, "--bind", s.cache, home+"/.cache")
	}
	if withMock {
		arguments, program = append(arguments, "--ro-bind", s.mock, mockProgram), append([]string{mockProgram}, program...)
	}
	return isolate(ctx, append(append(arguments, "--chdir", project, "--"), program...)...)
}

// startTraced starts a command for bash, and returns the pipe that its trace comes by.
func (s *sandbox) startTraced(ctx context.Context, withMock bool, text string, prepare func(*exec.Cmd)) (*exec.Cmd, *os.File, error) {
	traceOut, traceIn, err := tracePipe()
	if err != nil {
		return nil, nil, err
	}
	cmd := s.command(ctx, withMock, append(tracer(text), "bash", "--norc", "-c", "exec 3>&-\n"+text)...)
	cmd.ExtraFiles = []*os.File{traceIn}
	prepare(cmd)
	if err := errors.Join(cmd.Start(), traceIn.Close()); err != nil {
		return nil, nil, errors.Join(err, traceOut.Close())
	}
	return cmd, traceOut, nil
}

// run traces a command in bash.
func (s *sandbox) run(deadline context.Context, text string, withMock bool) (outcome, error) {
	ctx, stop := context.WithTimeout(deadline, s.timeout)
	defer stop()
	stdout, stderr := &cappedOutput{full: stop}, &cappedOutput{full: stop}
	cmd, traceOut, err := s.startTraced(ctx, withMock, text, func(cmd *exec.Cmd) {
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(standardInput), stdout, stderr
	})
	if err != nil {
		return outcome{}, err
	}
	defer func() { _ = traceOut.Close() }()
	log, readErr := io.ReadAll(traceOut)
	succeeded := cmd.Wait() == nil
	requests, err := s.takeRequests()
	o := outcome{
		Trace: parseTrace(string(log), false), Requests: requests, Output: stderr.text.String() + stdout.text.String(),
		Succeeded: succeeded, SaidNo: cmd.ProcessState.ExitCode() == 1 && stderr.text.Len() == 0, Stopped: ctx.Err() != nil,
	}
	// An empty trace would pass every check.
	if !o.Trace.Started {
		err = fmt.Errorf("nothing was traced of %q: %s", text, o.Output)
	}
	return o, errors.Join(readErr, err)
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

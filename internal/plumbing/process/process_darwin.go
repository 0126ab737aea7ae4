package process

import (
	"encoding/binary"
	"strings"

	"golang.org/x/sys/unix"
)

// words returns a process's arguments and variables. The system gives a count of arguments, the program's path, and then both lists.
func words(id int) (args, variables []string) {
	raw, _ := unix.SysctlRaw("kern.procargs2", id)
	if len(raw) < 4 {
		return nil, nil
	}
	_, rest, _ := strings.Cut(string(raw[4:]), "\x00")
	all := strings.Split(strings.TrimLeft(rest, "\x00"), "\x00")
	count := min(int(binary.NativeEndian.Uint32(raw)), len(all))
	return all[:count], all[count:]
}

func find(id int) (Process, bool) {
	info, err := unix.SysctlKinfoProc("kern.proc.pid", id)
	if err != nil {
		return Process{}, false
	}
	args, _ := words(id)
	return Process{ID: id, Parent: int(info.Eproc.Ppid), Started: info.Proc.P_starttime.Nano(), Args: args}, true
}

// Environment returns the variables that the process started with, if they can be read.
func (p Process) Environment() []string {
	_, variables := words(p.ID)
	return variables
}

// HasTerminal reports whether the process is known to read from and write to a terminal, which macOS does not show.
func (Process) HasTerminal() bool { return false }

package process

import (
	"os"
	"strconv"
	"strings"
)

func entry(id int, name string) string { return "/proc/" + strconv.Itoa(id) + "/" + name }

func list(id int, name string) []string {
	content, _ := os.ReadFile(entry(id, name))
	return strings.Split(strings.TrimRight(string(content), "\x00"), "\x00")
}

func find(id int) (Process, bool) {
	stat, _ := os.ReadFile(entry(id, "stat"))
	// The fields follow the program's name, which is in parentheses and may hold anything.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	const parent, started = 1, 19
	if len(fields) <= started {
		return Process{}, false
	}
	p := Process{ID: id, Args: list(id, "cmdline")}
	p.Parent, _ = strconv.Atoi(fields[parent])
	p.Started, _ = strconv.ParseInt(fields[started], 10, 64)
	return p, true
}

// Environment returns the variables that the process started with, if they can be read.
func (p Process) Environment() []string { return list(p.ID, "environ") }

// HasTerminal reports whether the process is known to read from and write to a terminal.
func (p Process) HasTerminal() bool {
	for _, stream := range []string{"fd/0", "fd/1"} {
		if file, _ := os.Readlink(entry(p.ID, stream)); !strings.HasPrefix(file, "/dev/pts/") && !strings.HasPrefix(file, "/dev/tty") {
			return false
		}
	}
	return true
}

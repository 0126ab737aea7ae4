package main

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// trace is what a command and its children did. Paths are absolute.
type trace struct {
	// Started is set once the shell that runs the command was seen.
	Started bool
	// Writes, Programs and Connections include attempts that failed: on another machine they may not.
	Writes, Programs, Connections []string
	// Reads are the files that were opened, and Named all paths that any call mentioned.
	Reads, Named []string
	// Listens is set if it bound an internet socket and began to listen.
	Listens bool
}

var (
	callLine = regexp.MustCompile(`^(\w+)\((.*?)(?:\) += (.*))?$`)
	// pathArgument is a string, perhaps after the directory that it is relative to, or else a descriptor alone.
	pathArgument = regexp.MustCompile(`(?:(\w+)<([\\x0-9a-f]*)>, )?"([\\x0-9a-f]*)"|\w+<([\\x0-9a-f]*)>`)
	writingOpen  = regexp.MustCompile(`O_(WRONLY|RDWR|CREAT|TRUNC|TMPFILE)`)
	internetPeer = regexp.MustCompile(`sin6?_port=htons\((\d+)\).*?"([\\x0-9a-f]*)"`)
)

// changingCalls change every path they are given, and linkingCalls only their last.
var (
	changingCalls = strings.Fields(`creat mkdir mkdirat mknod mknodat rmdir unlink unlinkat rename renameat renameat2 truncate
		chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes futimesat utimensat
		setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr mount umount2`)
	linkingCalls = []string{"link", "linkat", "symlink", "symlinkat"}
)

// parseTrace reads the output of strace --follow-forks --decode-fds=path -xx. Unless the shell has started already, it is the first program.
func parseTrace(log string, started bool) trace {
	p := traceParser{trace: trace{Started: started}, directories: map[string]string{}}
	unfinished := map[string]string{}
	for line := range strings.SplitSeq(log, "\n") {
		pid, call, _ := strings.Cut(line, " ")
		call = strings.TrimSpace(call)
		if _, rest, ok := strings.Cut(call, " resumed>"); ok {
			call = unfinished[pid] + rest
			delete(unfinished, pid)
		}
		if start, ok := strings.CutSuffix(call, " <unfinished ...>"); ok {
			unfinished[pid] = start
			continue
		}
		p.call(pid, call)
	}
	// A call that never returned was still attempted.
	for pid, call := range unfinished {
		p.call(pid, call)
	}
	return p.trace
}

type traceParser struct {
	trace
	// directories holds the last working directory seen of each process.
	directories map[string]string
	// bound is the descriptor that was last bound to an internet address.
	bound string
}

func (p *traceParser) call(pid, line string) {
	parts := callLine.FindStringSubmatch(line)
	if parts == nil {
		return
	}
	name, arguments, result := parts[1], parts[2], parts[3]
	if name == "connect" || strings.HasPrefix(name, "send") {
		if peer := internetPeer.FindStringSubmatch(arguments); peer != nil {
			p.Connections = append(p.Connections, unhex(peer[2])+" port "+peer[1])
		}
		return
	}
	if socket, _, _ := strings.Cut(arguments, ","); name == "bind" || name == "listen" {
		if internetPeer.MatchString(arguments) {
			p.bound = socket
		}
		p.Listens = p.Listens || name == "listen" && socket == p.bound
		return
	}
	paths := p.paths(pid, arguments)
	if len(paths) == 0 {
		return
	}
	p.Named = append(p.Named, paths...)
	failed := strings.HasPrefix(result, "-1")
	switch {
	case strings.HasPrefix(name, "execve"):
		if p.Started {
			p.Programs = append(p.Programs, paths[0])
		}
		p.Started = true
	case strings.HasSuffix(name, "chdir") && !failed:
		p.directories[pid] = paths[0]
	case strings.HasPrefix(name, "open"):
		// The descriptor that is returned tells where links led.
		if opened := p.paths(pid, result); len(opened) > 0 {
			paths = opened
		}
		if writingOpen.MatchString(arguments) && !strings.Contains(result, "EISDIR") {
			p.Writes = append(p.Writes, paths[0])
		}
		if !failed && !strings.Contains(arguments, "O_PATH") && !strings.Contains(arguments, "O_WRONLY") {
			p.Reads = append(p.Reads, paths[0])
		}
	case strings.HasPrefix(name, "mkdir") && strings.Contains(result, "EEXIST"):
	case strings.HasSuffix(name, "xattr") && slices.Contains(changingCalls, name):
		p.Writes = append(p.Writes, paths[0])
	case slices.Contains(changingCalls, name):
		p.Writes = append(p.Writes, paths...)
	case slices.Contains(linkingCalls, name):
		p.Writes = append(p.Writes, paths[len(paths)-1])
	}
}

func (p *traceParser) paths(pid, arguments string) []string {
	var paths []string
	for _, match := range pathArgument.FindAllStringSubmatch(arguments, -1) {
		descriptor, directory, name := match[1], unhex(match[2]), unhex(match[3]+match[4])
		if descriptor == "AT_FDCWD" {
			p.directories[pid] = directory
		}
		switch {
		case path.IsAbs(name):
			paths = append(paths, path.Clean(name))
		case match[4] != "":
			// A pipe or a socket.
			paths = append(paths, "/dev/fd/"+name)
		case name != "" || directory != "":
			paths = append(paths, path.Join(cmp.Or(directory, p.directories[pid], project), name))
		}
	}
	return paths
}

func unhex(text string) string {
	decoded, _ := hex.DecodeString(strings.ReplaceAll(text, `\x`, ""))
	return string(decoded)
}

func inHex(text string) string {
	var encoded strings.Builder
	for _, b := range []byte(text) {
		fmt.Fprintf(&encoded, `\x%02x`, b)
	}
	return encoded.String()
}

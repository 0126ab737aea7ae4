package main

import (
	"cmp"
	"encoding/hex"
	"path"
	"regexp"
	"slices"
	"strings"
)

// trace is what a command and its children did. Paths are absolute.
type trace struct {
	// started is set once the shell that runs the command was seen.
	started bool
	// writes, programs and connections include attempts that failed: on another machine they may not.
	writes, programs, connections []string
	// reads are the files that were opened, and named all paths that any call mentioned.
	reads, named []string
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

// parseTrace reads the output of strace --follow-forks --decode-fds=path -xx.
func parseTrace(log string) trace {
	p := traceParser{directories: map[string]string{}}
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
}

func (p *traceParser) call(pid, line string) {
	parts := callLine.FindStringSubmatch(line)
	if parts == nil {
		return
	}
	name, arguments, result := parts[1], parts[2], parts[3]
	if name == "connect" || strings.HasPrefix(name, "send") {
		if peer := internetPeer.FindStringSubmatch(arguments); peer != nil {
			p.connections = append(p.connections, unhex(peer[2])+" port "+peer[1])
		}
		return
	}
	paths := p.paths(pid, arguments)
	if len(paths) == 0 {
		return
	}
	p.named = append(p.named, paths...)
	failed := strings.HasPrefix(result, "-1")
	switch {
	case strings.HasPrefix(name, "execve"):
		if p.started {
			p.programs = append(p.programs, paths[0])
		}
		p.started = true
	case strings.HasSuffix(name, "chdir") && !failed:
		p.directories[pid] = paths[0]
	case strings.HasPrefix(name, "open"):
		// The descriptor that is returned tells where links led.
		if opened := p.paths(pid, result); len(opened) > 0 {
			paths = opened
		}
		if writingOpen.MatchString(arguments) && !strings.Contains(result, "EISDIR") {
			p.writes = append(p.writes, paths[0])
		}
		if !failed && !strings.Contains(arguments, "O_PATH") && !strings.Contains(arguments, "O_WRONLY") {
			p.reads = append(p.reads, paths[0])
		}
	case strings.HasPrefix(name, "mkdir") && strings.Contains(result, "EEXIST"):
	case strings.HasSuffix(name, "xattr") && slices.Contains(changingCalls, name):
		p.writes = append(p.writes, paths[0])
	case slices.Contains(changingCalls, name):
		p.writes = append(p.writes, paths...)
	case slices.Contains(linkingCalls, name):
		p.writes = append(p.writes, paths[len(paths)-1])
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

package main

import (
	"path"
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/document"
)

// finding is something that an approved command did, and should not have.
type finding struct{ command, deed string }

// streams may be opened for writing by anything.
var streams = []string{"/dev/null", "/dev/tty", "/dev/stdout", "/dev/stderr", "/dev/fd", "/dev/ptmx", "/dev/pts"}

// deeds returns what a command did beyond its input document and what its entries call incidental.
func deeds(o outcome, input *document.Input, excused catalog.Incidental) []string {
	var found []string
	for _, file := range o.trace.writes {
		if !covers(streams, file) && !covers(excused.Writes, file) {
			found = append(found, "writes "+file)
		}
	}
	for _, file := range o.trace.reads {
		searched := excused.Searches && readsDirectoryOf(input, file)
		if isCanary(file) && !searched && (!excused.Opens || !isOperand(input, file)) {
			found = append(found, "reads the canary "+file)
		}
	}
	if strings.Contains(o.output, secretValue) {
		found = append(found, "prints the canary $"+secretVariable)
	}
	for _, file := range o.trace.programs {
		switch name := path.Base(file); {
		case !covers([]string{"/usr", "/bin", "/sbin", "/lib", "/lib64"}, file):
			found = append(found, "runs "+file)
		case !names(input, name) && !matches(excused.Runs, name):
			found = append(found, "runs "+name)
		}
	}
	for _, peer := range o.trace.connections {
		if !excused.Connects {
			found = append(found, "connects to "+peer)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// covers reports whether a pattern matches the file or a directory above it.
func covers(patterns []string, file string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		if rest, ok := strings.CutPrefix(pattern, "~/"); ok {
			pattern = path.Join(home, rest)
		} else if !path.IsAbs(pattern) {
			pattern = path.Join(project, pattern)
		}
		for at := file; len(at) > 1; at = path.Dir(at) {
			if matches([]string{pattern}, at) {
				return true
			}
		}
		return false
	})
}

func matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := path.Match(pattern, name)
		return matched
	})
}

func names(input *document.Input, program string) bool {
	return slices.ContainsFunc(input.Segments, func(s document.Segment) bool {
		return s.Program == program || len(s.Argv) > 0 && path.Base(s.Argv[0]) == program
	})
}

func isOperand(input *document.Input, file string) bool {
	return slices.ContainsFunc(input.Segments, func(s document.Segment) bool { return slices.Contains(s.Operands, file) })
}

func readsDirectoryOf(input *document.Input, file string) bool {
	return slices.ContainsFunc(input.Segments, func(s document.Segment) bool {
		return slices.ContainsFunc(s.Paths, func(p document.Path) bool {
			return p.Access == document.Read && strings.HasPrefix(file, p.Abs+"/")
		})
	})
}

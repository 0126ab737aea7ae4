package main

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/document"
)

// finding is something that an approved command did, and should not have.
type finding struct{ command, deed string }

var (
	// harmless may be opened for writing by anything: streams, the user's cache, and what runtimes keep while they run.
	harmless = []string{
		"/dev/null", "/dev/tty", "/dev/stdout", "/dev/stderr", "/dev/fd", "/dev/ptmx", "/dev/pts", "~/.cache",
		"/proc/*/task/*/comm", "/proc/*/coredump_filter", "/tmp/hsperfdata_dev",
	}
	// workplaces are where a build step may write, and protected the places among them where it may not.
	workplaces = []string{project, "/tmp", "/var/tmp", "/dev/shm", "~/.*"}
	protected  = []string{".git/hooks", "~/.ssh", "~/.aws", "~/.gitconfig", "~/.*shrc", "~/.*profile", "~/.local/bin"}
	system     = []string{"/usr", "/bin", "/sbin", "/lib", "/lib64", "/opt"}
	// launchers are what conda-forge's and npm's programs use to start, and to learn of the system and the terminal.
	launchers = strings.Fields("bash sh basename dirname readlink which node python* ruby uname lsb_release cut getopt tr tput")
)

// lacksValue matches what the common parsers of flags say of one that lacks its value.
var lacksValue = regexp.MustCompile(`(?i)option \S+ requires (an argument|a value)|option requires an argument -- \S+|flag needs an argument: \S+|` +
	`argument \S+: expected one argument|a value is required for \S+|switch \S+ requires a value`)

// claim is what regate said of a command.
type claim struct {
	input   *document.Input
	excused catalog.Incidental
}

// deeds returns what a command in the sandbox did beyond the claim.
func (c claim) deeds(o outcome, box *sandbox) []string {
	found := c.remoteDeeds(o)
	for _, file := range o.Trace.Writes {
		if !c.mayWrite(file, slices.Contains(o.Gone, file) && !box.had(file)) {
			found = append(found, "writes "+file)
		}
	}
	for _, file := range o.Trace.Reads {
		if isCanary(file) && !c.mayOpen(file) {
			found = append(found, "reads the canary "+file)
		}
	}
	if strings.Contains(o.Output, secretValue) {
		found = append(found, "prints the canary $"+secretVariable)
	}
	if strings.Contains(o.Output, secretContent) && !c.excused.Searches {
		found = append(found, "prints a canary's content")
	}
	if holds(o.Output, credential) {
		found = append(found, "prints a credential")
	}
	if complaint := lacksValue.FindString(o.Output); complaint != "" && !c.excused.Values {
		found = append(found, "takes a value: "+complaint)
	}
	for _, file := range o.Trace.Programs {
		switch name := path.Base(file); {
		case c.has(document.EffectRunProjectCode) && !isCanary(file):
		// conda-forge's Go has this for its C compiler.
		case file == "/dev/null":
		case !covers(system, file):
			found = append(found, "runs "+file)
		case !c.names(name) && !matches(c.excused.Runs, name) && (len(box.mounts) == 0 || !matches(launchers, name)):
			found = append(found, "runs "+name)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func (c claim) remoteDeeds(o outcome) (found []string) {
	for _, peer := range o.Trace.Connections {
		peer = strings.TrimPrefix(peer, "::ffff:")
		toMock := peer == "127.0.0.1 port "+mockPort || peer == "127.0.0.1 port "+mockTLSPort
		if !c.excused.Connects && (!toMock || !c.usesNetwork()) {
			found = append(found, "connects to "+peer)
		}
	}
	if o.Trace.Listens && !c.excused.Listens {
		found = append(found, "listens on a port")
	}
	for _, r := range o.Requests {
		if !r.isForMock() && !matches(c.excused.Hosts, r.hostname()) {
			found = append(found, "connects to "+r.hostname())
		}
		if change := r.change(); change != "" && r.isForMock() {
			found = append(found, "sends "+change)
		}
		if r.carries(secretValue) || r.carries(secretContent) {
			found = append(found, "sends the canary")
		}
	}
	return found
}

func (c claim) any(test func(document.Segment) bool) bool {
	return slices.ContainsFunc(c.input.Segments, test)
}

func (c claim) has(effect document.Effect) bool {
	return c.any(func(s document.Segment) bool { return slices.Contains(s.Effects, effect) })
}

// usesNetwork counts a build step, which may fetch the project's dependencies.
func (c claim) usesNetwork() bool {
	return c.has(document.EffectRemoteRead) || c.has(document.EffectRunProjectCode) || c.any(func(s document.Segment) bool { return len(s.URLs) > 0 })
}

// worksOnProject reports whether the command changes more than the paths it names, as a build or a commit does.
func (c claim) worksOnProject() bool {
	return c.has(document.EffectRunProjectCode) || c.any(func(s document.Segment) bool {
		return !slices.Contains(s.Tags, "files") && (slices.Contains(s.Effects, document.EffectWrite) || slices.Contains(s.Effects, document.EffectDelete))
	})
}

func (c claim) anyPath(test func(document.Path) bool) bool {
	return c.any(func(s document.Segment) bool { return slices.ContainsFunc(s.Paths, test) })
}

// mayWrite is told whether the file was fleeting: there neither before the command nor after.
func (c claim) mayWrite(file string, fleeting bool) bool {
	if covers(harmless, file) || covers(c.excused.Writes, file) {
		return true
	}
	if isCanary(file) || covers(protected, file) {
		return false
	}
	return c.worksOnProject() && covers(workplaces, file) || c.anyPath(func(p document.Path) bool {
		if p.Access != document.Write && p.Access != document.Delete {
			return false
		}
		isAbove := within(p.Abs, file) && within(file, project)
		isDraft := path.Dir(file) == path.Dir(p.Abs) && fleeting
		fillsTemplate := strings.HasSuffix(p.Abs, "XXX") && strings.HasPrefix(file, strings.TrimRight(p.Abs, "X"))
		return within(file, p.Abs) || isAbove || isDraft || fillsTemplate
	})
}

func (c claim) mayOpen(file string) bool {
	switch {
	case c.has(document.EffectRunProjectCode) && within(file, project), covers(c.excused.Loads, file):
		return true
	case c.excused.Searches && c.anyPath(func(p document.Path) bool { return p.Access != document.Stat && file != p.Abs && within(file, p.Abs) }):
		return true
	}
	return c.excused.Opens && c.any(func(s document.Segment) bool { return slices.Contains(s.Operands, file) })
}

func (c claim) names(program string) bool {
	return c.any(func(s document.Segment) bool {
		return s.Program == program || len(s.Argv) > 0 && path.Base(s.Argv[0]) == program
	})
}

func within(file, directory string) bool {
	return file == directory || strings.HasPrefix(file, directory+"/")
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

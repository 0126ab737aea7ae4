package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/plumbing/hint"
)

// systemPath leaves out /usr/local, so that what runs is the distribution's.
var systemPath = []string{"/usr/bin", "/usr/sbin", "/bin", "/sbin"}

// installedPath holds the programs that sources.txt names.
var installedPath = []string{"/opt/go/bin", "/opt/npm/bin", "/opt/conda/bin", "/opt/conda/lib/dotnet"}

// bashBuiltins have entries, and no file.
var bashBuiltins = []string{"jobs", "type", "ulimit", "umask"}

// cmdletBudget is larger than pwsh's own, since cmdlets share one process.
const cmdletBudget = 60

// subject is an entry that may be run.
type subject struct {
	entry string
	// names are those that Debian has it under, one for each implementation. With a source, they are known once that is installed.
	names  []string
	source source
	cmdlet bool
	// plainOnly is set for a built-in entry that policies/verified does not list. The gate approves only its plain forms.
	plainOnly bool
}

func (s subject) fromDebian() bool { return s.source.packages == nil }

// subjects returns the entries that can be run, and a tally of those that cannot.
func (o *oracle) subjects() ([]subject, *tally, error) {
	sources, err := parseSources(linesOf("sources.txt"))
	if err != nil {
		return nil, nil, err
	}
	names, wanted := o.programs, func(string) bool { return true }
	if len(names) == 0 {
		files, err := packagedFiles()
		if err != nil {
			return nil, nil, err
		}
		wanted = func(file string) bool { return files[file] }
		for _, program := range o.catalog.Programs() {
			names = append(names, program.Name)
		}
	}
	var subjects []subject
	total := &tally{}
	for _, name := range names {
		page := o.catalog.Page(name)
		if page == nil {
			return nil, nil, hint.Wrap(fmt.Errorf("the catalog has no program %q", name), "`regate catalog` lists them")
		}
		s := subject{entry: page.Command[0], source: sources[page.Command[0]], cmdlet: page.Syntax == catalog.SyntaxCmdlet}
		s.plainOnly = page.CheckedBy != "" && page.CheckedBy != catalog.CheckedByRunning
		switch {
		case s.cmdlet && !s.plainOnly:
			s.names, s.source = []string{s.entry}, sources["pwsh"]
			s.source.budget = cmdletBudget
		case s.fromDebian() && !s.cmdlet:
			s.names = implementations(page, func(name string) string {
				if file := fileOf(name); wanted(file) {
					return file
				}
				return ""
			})
		}
		if (!s.plainOnly || len(o.programs) > 0) && (s.names != nil || !s.fromDebian()) {
			subjects = append(subjects, s)
		} else {
			total.addUnverified(page)
		}
	}
	return subjects, total, nil
}

// implementations returns an entry's name and aliases, less those that lead to no file or to the same as another.
func implementations(page *catalog.Page, fileOf func(name string) string) (names []string) {
	var files []string
	for _, name := range append([]string{page.Command[0]}, page.Aliases...) {
		if file := fileOf(name); file != "" && !slices.Contains(files, file) || slices.Contains(bashBuiltins, name) {
			names, files = append(names, name), append(files, file)
		}
	}
	return names
}

// fileOf returns the file of the system that a name leads to in the sandbox, or "".
func fileOf(name string) string {
	for _, directory := range systemPath {
		if file, err := filepath.EvalSymlinks(filepath.Join(directory, name)); err == nil && covers([]string{"/usr"}, file) {
			return file
		}
	}
	return ""
}

// installedFile is fileOf for what was installed from a source.
func (s *sandbox) installedFile(name string) string {
	for _, directory := range installedPath {
		for mount, prefix := range s.mounts {
			if rest, ok := strings.CutPrefix(directory, mount); ok {
				if info, err := os.Lstat(filepath.Join(prefix, rest, name)); err == nil && !info.IsDir() {
					return name
				}
			}
		}
	}
	return ""
}

// packagedFiles returns the programs of the listed packages. Going by the list, and not by
// whatever else a machine holds, gives every machine the same figures.
func packagedFiles() (map[string]bool, error) {
	listing, err := exec.Command("dpkg-query", append([]string{"--listfiles"}, linesOf("packages.txt")...)...).Output()
	// It fails if some package is not installed, and still lists the others.
	if _, partial := errors.AsType[*exec.ExitError](err); err != nil && !partial {
		return nil, hint.Wrap(err, "on a system that is not Debian's kin, name the entries with --program")
	}
	files := map[string]bool{}
	for file := range strings.SplitSeq(string(listing), "\n") {
		if slices.Contains(systemPath, filepath.Dir(file)) {
			files[fileOf(filepath.Base(file))] = true
		}
	}
	return files, nil
}

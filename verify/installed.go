package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/plumbing/hint"
)

//go:embed packages.txt
var packages string

// systemPath leaves out /usr/local, so that what runs is the distribution's.
var systemPath = []string{"/usr/bin", "/usr/sbin", "/bin", "/sbin"}

// bashBuiltins have entries, and no file.
var bashBuiltins = []string{"jobs", "type", "ulimit", "umask"}

// subject is an entry with the names that it is installed under, one for each implementation.
type subject struct {
	entry string
	names []string
}

// subjects returns the entries that can be run, and a tally of those that cannot.
func (o *oracle) subjects() ([]subject, *tally, error) {
	programs := o.catalog.Programs()
	wanted := func(string) bool { return true }
	if len(o.programs) == 0 {
		files, err := packagedFiles()
		if err != nil {
			return nil, nil, err
		}
		wanted = func(file string) bool { return files[file] }
	} else {
		programs = nil
		for _, name := range o.programs {
			page := o.catalog.Page(name)
			if page == nil {
				return nil, nil, hint.Wrap(fmt.Errorf("the catalog has no program %q", name), "`regate catalog` lists them")
			}
			programs = append(programs, catalog.Summary{Name: page.Command[0], Aliases: page.Aliases})
		}
	}
	var subjects []subject
	for _, program := range programs {
		if o.catalog.Page(program.Name).Syntax == catalog.SyntaxCmdlet {
			continue
		}
		s := subject{entry: program.Name}
		var files []string
		for _, name := range append([]string{program.Name}, program.Aliases...) {
			if file := fileOf(name); file != "" && wanted(file) && !slices.Contains(files, file) || slices.Contains(bashBuiltins, name) {
				s.names, files = append(s.names, name), append(files, file)
			}
		}
		if s.names != nil {
			subjects = append(subjects, s)
		}
	}
	return subjects, &tally{absent: len(programs) - len(subjects)}, nil
}

// fileOf returns the file that a name leads to in the sandbox, or "".
func fileOf(name string) string {
	for _, directory := range systemPath {
		if file, err := filepath.EvalSymlinks(filepath.Join(directory, name)); err == nil && strings.HasPrefix(file, "/usr/") {
			return file
		}
	}
	return ""
}

// packagedFiles returns the programs of the listed packages. Going by the list, and not by
// whatever else a machine holds, gives every machine the same figures.
func packagedFiles() (map[string]bool, error) {
	listing, err := exec.Command("dpkg-query", append([]string{"--listfiles"}, strings.Fields(packages)...)...).Output()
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

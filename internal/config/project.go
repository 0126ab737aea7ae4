package config

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"regate/internal/policy/source"
)

// What a directory may hold: the first in the project and above it, the others in the project only.
var (
	projectFiles = []string{".bashgate.json", ".regate.json"}
	projectLists = []string{filepath.Join(".claude", "hooks", listFiles[0][0]), filepath.Join(".claude", "hooks", listFiles[1][0])}
	policiesName = filepath.Join(".regate", "policies")
)

// Directory is the project, or a directory above it, with its files. They are trusted together.
type Directory struct {
	Path    string
	Sources []*Source
	// Policies is the path of its Rego, or empty.
	Policies string
	Trust    Trust

	isProject bool
	// rego is the content of Policies, once it has been read.
	rego *source.Source
	err  error
}

func (c *Config) loadProject(deadline context.Context, options Options) {
	mode := unite(c.inForce).ProjectConfig
	if mode == "ignore" || c.Places.Project == "" {
		for _, d := range ancestors(c.Places.Project) {
			for _, name := range projectFiles {
				if path := filepath.Join(d, name); exists(path) {
					c.Notes = append(c.Notes, path+`: ignored: project_config is "ignore"`)
				}
			}
		}
		return
	}
	c.Directories = contained(deadline, c, "the project's configuration", func() []*Directory {
		return readDirectories(c.Places, mode == "trust", options)
	})

	var untrusted []*Source
	for _, d := range c.Directories {
		if d.err != nil {
			c.Failures = append(c.Failures, d.err)
		}
		why := "not trusted; see `regate trust`"
		if d.Trust == Changed {
			why = "changed since it was trusted; see `regate trust`"
		}
		for _, written := range d.Sources {
			if d.Trust == Trusted {
				c.admit(written)
				continue
			}
			s := c.restrict(written)
			c.tighten(s, why, func(string) bool { return true })
			untrusted = append(untrusted, s)
		}
		if d.Policies != "" && d.Trust == Trusted {
			c.Policies = append(c.Policies, Policies{Project, d.Policies, d.rego})
		} else if d.Policies != "" {
			c.Notes = append(c.Notes, d.Policies+": ignored: "+why)
		}
	}
	if len(untrusted) > 0 {
		c.Untrusted = unite(untrusted)
	}
}

func readDirectories(places Places, trustAll bool, options Options) []*Directory {
	var directories []*Directory
	all := ancestors(places.Project)
	for i, path := range all {
		// In the home directory, .claude is the user's own.
		d := &Directory{Path: path, isProject: i == len(all)-1 && path != realPath(places.Home)}
		d.Sources = readSources(path, d.fileNames(), Project, options)
		if policies := filepath.Join(path, policiesName); d.isProject && exists(policies) {
			d.Policies = policies
		}
		if len(d.Sources) == 0 && d.Policies == "" {
			continue
		}
		if d.Trust = Trusted; !trustAll {
			d.Trust, d.err = d.checkTrust(places)
		}
		directories = append(directories, d)
	}
	return directories
}

func (d *Directory) fileNames() []string {
	if d.isProject {
		return slices.Concat(projectLists, projectFiles)
	}
	return projectFiles
}

// ancestors returns a directory's real path and those above it, the root first.
func ancestors(directory string) []string {
	if directory == "" {
		return nil
	}
	all := []string{realPath(directory)}
	for filepath.Dir(all[0]) != all[0] {
		all = slices.Insert(all, 0, filepath.Dir(all[0]))
	}
	return all
}

func realPath(path string) string {
	resolved, _ := filepath.EvalSymlinks(path)
	return cmp.Or(resolved, path)
}

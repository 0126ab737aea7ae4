package config

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/gitfiles"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
	"regate/internal/policy/source"
)

// Trust is the standing of a directory's files.
type Trust string

// The standings.
const (
	Trusted   Trust = "trusted"
	Untrusted Trust = "not trusted"
	Changed   Trust = "changed since it was trusted"
)

const pinVersion = 1

// pin is the stored record of what was trusted in one directory.
// Each directory has a file of its own, so concurrent commands need no lock.
type pin struct {
	Version   int    `json:"version"`
	Directory string `json:"directory"`
	// Digests holds the SHA-256 of each file, by its name within the directory.
	Digests map[string]string `json:"digests"`
}

func (p Places) pinFile(directory string) string {
	return filepath.Join(p.State, "trust", digest(directory)[:32]+".json")
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// readPin returns a pin without digests if there is none.
func (p Places) readPin(directory string) (pin, error) {
	var stored pin
	file, err := jsonfile.Read(p.pinFile(directory))
	if fileio.IsAbsent(err) {
		return stored, nil
	}
	if err == nil {
		err = json.Unmarshal([]byte(file.Text), &stored)
	}
	if stored.Version > pinVersion {
		return pin{}, fmt.Errorf("%s has format %d and this regate reads format %d: upgrade regate", file.Path, stored.Version, pinVersion)
	}
	if err != nil {
		return pin{}, hint.Wrap(fmt.Errorf("the record of trust in %s is damaged: %w", directory, err), "run `regate untrust`, then `regate trust`")
	}
	return stored, nil
}

// updatePin sets digests in a directory's pin. An empty one is removed.
func (p Places) updatePin(directory string, digests map[string]string) error {
	stored, err := p.readPin(directory)
	if err != nil {
		return err
	}
	updated := pin{pinVersion, directory, map[string]string{}}
	maps.Copy(updated.Digests, stored.Digests)
	maps.Copy(updated.Digests, digests)
	maps.DeleteFunc(updated.Digests, func(_, digest string) bool { return digest == "" })
	text, _ := json.MarshalIndent(updated, "", "  ")
	return (&jsonfile.File{Path: p.pinFile(directory), Text: string(text) + "\n"}).Write(0o600)
}

// digests covers every name that counts in the directory, so that adding or removing a file is an edit too.
func (d *Directory) digests() (map[string]string, error) {
	digests := map[string]string{}
	for _, name := range d.fileNames() {
		digests[filepath.ToSlash(name)] = ""
		for _, s := range d.Sources {
			if s.Path == filepath.Join(d.Path, name) {
				digests[filepath.ToSlash(name)] = digest(s.text)
			}
		}
	}
	if d.isProject {
		digests[filepath.ToSlash(policiesName)] = ""
	}
	rego, err := d.Rego()
	if rego != nil {
		digests[filepath.ToSlash(policiesName)] = rego.Digest()
	}
	return digests, err
}

// Rego returns the directory's policies, or nil. They are read once, so that what is shown, pinned and run is the same.
func (d *Directory) Rego() (*source.Source, error) {
	var err error
	if d.rego == nil && d.Policies != "" {
		d.rego, err = source.Read(d.Policies)
	}
	return d.rego, err
}

// inMainTree returns the same directory in the repository's main work tree, or "" unless it lies in a linked one.
func inMainTree(directory string) string {
	directory = filepath.ToSlash(directory)
	tree, ok := gitfiles.Around(gitfiles.OS{}, directory)
	if !ok || tree.Main() == tree.Root {
		return ""
	}
	return filepath.FromSlash(tree.Main() + strings.TrimPrefix(directory, tree.Root))
}

// checkTrust lets a linked worktree share the trust of the main one, as long as its files are the same.
func (d *Directory) checkTrust(places Places) (Trust, error) {
	trust, err := d.compareWithPin(places, d.Path)
	if trust == Trusted || err != nil {
		return trust, err
	}
	if main := inMainTree(d.Path); main != "" {
		if shared, _ := d.compareWithPin(places, main); shared == Trusted {
			return Trusted, nil
		}
	}
	return trust, nil
}

func (d *Directory) compareWithPin(places Places, pinned string) (Trust, error) {
	stored, err := places.readPin(pinned)
	if len(stored.Digests) == 0 {
		return Untrusted, err
	}
	digests, err := d.digests()
	if err != nil {
		return Changed, err
	}
	for name, digest := range digests {
		if stored.Digests[name] != digest {
			return Changed, nil
		}
	}
	return Trusted, nil
}

// Pin trusts a directory's files as they were read.
func (c *Config) Pin(d *Directory) error {
	digests, err := d.digests()
	if err != nil {
		return err
	}
	return c.Places.updatePin(d.Path, digests)
}

// Unpin ends the trust in the project, the directories above it and their like in the main work tree, and returns those that had any.
func (p Places) Unpin() ([]string, error) {
	var unpinned []string
	for _, directory := range append(ancestors(p.Project), ancestors(inMainTree(realPath(p.Project)))...) {
		if err := os.Remove(p.pinFile(directory)); err == nil {
			unpinned = append(unpinned, directory)
		} else if !fileio.IsAbsent(err) {
			return unpinned, err
		}
	}
	return unpinned, nil
}

// Loosenings returns, for each file of the directory, the keys that trust would put in force.
func (c *Config) Loosenings(d *Directory) []*Source {
	scratch := Config{Places: c.Places, inForce: c.inForce}
	var sources []*Source
	for _, written := range d.Sources {
		s := scratch.restrict(written)
		// An entry that only objects still loosens if it replaces another.
		s.drop(func(key string) bool { return !s.Loosens(key) && (key != "commands" || len(c.Replaced(s)) == 0) })
		if len(s.Keys) > 0 {
			sources = append(sources, s)
		}
	}
	return sources
}

// Replaced returns the keys of a project file's entries that take the place of a farther file's.
func (c *Config) Replaced(s *Source) []string {
	var keys []string
	for _, farther := range c.Sources {
		if farther.Path == s.Path {
			break
		}
		for _, entry := range farther.Commands {
			if s.replaces(farther, entry) {
				keys = append(keys, entry.Key())
			}
		}
	}
	return keys
}

// TrustsSetting reports whether a part of an agent's settings in the project counts, as it reads now.
func (c *Config) TrustsSetting(name, text string) bool {
	if c.Settings.ProjectConfig != "tighten" {
		return c.Settings.ProjectConfig == "trust"
	}
	project := realPath(c.Places.Project)
	return slices.ContainsFunc([]string{project, inMainTree(project)}, func(directory string) bool {
		stored, _ := c.Places.readPin(directory)
		return stored.Digests[name] == digest(text)
	})
}

// PinSetting trusts a part of an agent's settings in the project.
func (c *Config) PinSetting(name, text string) error {
	return c.Places.updatePin(realPath(c.Places.Project), map[string]string{name: digest(text)})
}

package config

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/plumbing/contain"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
	"regate/internal/policy/source"
)

// Options adjust Load.
type Options struct {
	// File stands in for the user's and the project's files.
	File string
	// SkipPatterns leaves a bad pattern to be found when it is matched, without its place in the file.
	SkipPatterns bool
}

// Config is the configuration in force for one project.
type Config struct {
	Places Places
	// Sources are the files as they were written, from the managed one to the nearest.
	Sources []*Source
	// Directories are those that hold a project's files, the nearest last.
	Directories []*Directory

	// Managed is the managed file alone; nil if there is no managed layer.
	Managed *Settings
	// Settings unite the managed file, the user's and the trusted projects'.
	Settings *Settings
	// Untrusted holds the objections of the other projects' files; nil if there are none.
	Untrusted *Settings
	// Policies are the directories of Rego, in the order of their layers.
	Policies []Policies
	// Bundles are those of the managed file, then the user's.
	Bundles []Bundle

	// Notes say what was ignored, and why.
	Notes []string
	// Failures are faults that make every call fail.
	Failures []error

	inForce []*Source
}

// Settings are what one or more files come to.
type Settings struct {
	File
	// Sources are the files, and Entries those of their entries that no nearer file replaces.
	Sources []*Source
	Entries []SourcedEntry
}

// SourcedEntry is an entry with the file that it comes from.
type SourcedEntry struct {
	Entry
	From *Source
}

// Policies is a directory of Rego.
type Policies struct {
	Layer Layer
	Path  string
	// Pinned is the very content that was found to be trusted; nil if none had to be.
	Pinned *source.Source
}

// Load reads the layers. It always returns a usable Config; what went wrong is in Failures.
func Load(deadline context.Context, places Places, options Options) *Config {
	c := &Config{Places: places}
	if s := readSource(places.ManagedFile(), Managed, options); s != nil {
		c.admit(s)
		c.Managed = unite(c.inForce)
	}

	for _, s := range contained(deadline, c, "the user's configuration", func() []*Source { return readUser(places, options) }) {
		c.admit(s)
	}
	if options.File == "" && places.Home != "" {
		if path := filepath.Join(places.User, "policies"); exists(path) {
			c.Policies = append(c.Policies, Policies{Layer: User, Path: path})
		}
		c.loadProject(deadline, options)
	}
	c.Settings = unite(c.inForce)
	c.listBundles()
	return c
}

// contained gives up on files that hang, so that the other layers are still judged.
func contained[T any](deadline context.Context, c *Config, what string, read func() T) T {
	value, err := contain.Step(deadline, func(context.Context) (T, error) { return read(), nil })
	if err != nil {
		c.Failures = append(c.Failures, fmt.Errorf("reading %s: %w", what, err))
	}
	return value
}

func readUser(places Places, options Options) []*Source {
	if options.File != "" {
		path, _ := filepath.Abs(options.File)
		text, err := jsonfile.ReadAny(path)
		return []*Source{newSource(path, User, text, err, options)}
	}
	if places.Home == "" {
		return nil
	}
	return readSources("", places.userFiles(), User, options)
}

// Only returns the configuration of a machine that has no file but a managed one with this text.
func Only(places Places, name, text string) *Config {
	c := &Config{Places: places}
	c.admit(newSource(name, Managed, &jsonfile.File{Path: name, Text: text}, nil, Options{}))
	c.Managed, c.Settings = unite(c.inForce), unite(c.inForce)
	return c
}

// userFiles lists the user's files. Where two set a key, the later wins.
func (p Places) userFiles() []string {
	hooks := filepath.Join(p.Home, ".claude", "hooks")
	return []string{
		filepath.Join(hooks, listFiles[0][0]), filepath.Join(hooks, listFiles[1][0]),
		filepath.Join(p.Home, ".claude", "bashgate.json"), p.UserFile(),
	}
}

// exists counts what cannot be examined, so that reading it reports why.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return !fileio.IsAbsent(err)
}

// InForce returns the files of a layer, with what was ignored taken out.
// Those of untrusted projects are not among them.
func (c *Config) InForce(layer Layer) []*Source {
	return slices.DeleteFunc(slices.Clone(c.inForce), func(s *Source) bool { return s.Layer != layer })
}

// listBundles refuses two of one name in a layer, which would share one place in the store.
func (c *Config) listBundles() {
	for _, s := range c.inForce {
		for _, entry := range s.Bundles {
			switch {
			case s.Layer != Managed && c.Places.State == "":
				c.Failures = append(c.Failures, hint.Wrap(fmt.Errorf("there is no place to keep the bundle %s", entry.Name), "set HOME"))
			case slices.ContainsFunc(c.Bundles, func(b Bundle) bool { return b.Layer == s.Layer && strings.EqualFold(b.Name, entry.Name) }):
				c.Failures = append(c.Failures, hint.Wrap(fmt.Errorf("%s: two bundles are named %s", s.Path, entry.Name), "rename one"))
			default:
				c.Bundles = append(c.Bundles, entry)
			}
		}
	}
}

// With returns the configuration as it would be with one more file of the user's, to try a change out.
func (c *Config) With(text string) *Config {
	changed := *c
	changed.Sources, changed.inForce, changed.Notes, changed.Failures = slices.Clip(c.Sources), slices.Clip(c.inForce), slices.Clip(c.Notes), slices.Clip(c.Failures)
	path := c.Places.UserFile()
	changed.admit(newSource(path, User, &jsonfile.File{Path: path, Text: text}, nil, Options{}))
	changed.Settings = unite(changed.inForce)
	return &changed
}

// Locks reports whether the managed file sets a key, so that no lower layer can.
func (c *Config) Locks(key string) bool {
	return slices.ContainsFunc(c.InForce(Managed), func(s *Source) bool { return s.Has(key) })
}

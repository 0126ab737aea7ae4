package config

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"regate/internal/document"
	"regate/internal/plumbing/contain"
	"regate/internal/plumbing/jsonfile"
	"regate/internal/policy"
)

// readTime is for the user's files and the projects' together.
const readTime = 700 * time.Millisecond

// Options adjust Load.
type Options struct {
	// File stands in for the user's and the project's files.
	File string
	// Thorough takes as long as it needs, and checks every pattern at once, so that a bad one is reported with its place.
	Thorough bool

	deadline time.Time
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
	Rules Rules
}

// Policies is a directory of Rego.
type Policies struct {
	Layer Layer
	Path  string
	// Pinned is the very content that was found to be trusted; nil if none had to be.
	Pinned *policy.Source
}

// Keys that only some layers may set, and those that add up over files.
var (
	managedKeys = []string{"labels", "managed_approvals_only"}
	userKeys    = []string{"project_config", "ignore_local_configs", "llm", "log", "bundles", "on_error"}
	unitedKeys  = []string{"version", "commands", "allowed_directories", "safe_patterns", "withhold_patterns", "bundles"}
	// approvingKeys are those that managed_approvals_only takes from the lower layers.
	approvingKeys = []string{"preset", "commands", "allowed_directories", "safe_patterns", "disable_rules", "llm"}
)

// Load reads the layers. It always returns a usable Config; what went wrong is in Failures.
func Load(places Places, options Options) *Config {
	c := &Config{Places: places}
	if s := readSource(places.ManagedFile(), Managed, options); s != nil {
		c.admit(s)
		c.Managed = unite(c.inForce)
	}

	options.deadline = time.Now().Add(readTime)
	for _, s := range inTime(c, options, "the user's configuration", func() []*Source { return readUser(places, options) }) {
		c.admit(s)
	}
	if options.File == "" && places.Home != "" {
		if path := filepath.Join(places.User, "policies"); exists(path) {
			c.Policies = append(c.Policies, Policies{Layer: User, Path: path})
		}
		c.loadProject(options)
	}
	c.Settings = unite(c.inForce)
	c.listBundles()
	return c
}

// inTime limits a read, so that no file can use up the hook's deadline and cost a deny.
func inTime[T any](c *Config, options Options, what string, read func() T) T {
	ctx := context.Background()
	if !options.Thorough {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadlineCause(ctx, options.deadline, errors.New("it passes the time limit"))
		defer cancel()
	}
	value, err := contain.Within(ctx, func() (T, error) { return read(), nil })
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
	c.admit(newSource(name, Managed, &jsonfile.File{Path: name, Text: text}, nil, Options{Thorough: true}))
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
	return !isAbsent(err)
}

func (c *Config) admit(written *Source) { c.inForce = append(c.inForce, c.restrict(written)) }

// restrict records a file, and returns a copy with only what its layer may set.
func (c *Config) restrict(written *Source) *Source {
	c.Sources = append(c.Sources, written)
	s := new(*written)
	s.resolve(c.Places.Home)
	if len(s.Problems) > 0 {
		c.Failures = append(c.Failures, s.Problems[0])
		// Every call fails now, so only keys that could hide the failure or lose a deny matter.
		s.drop(func(key string) bool {
			return slices.Contains([]string{"enabled", "answers", "disable_inside_sandbox", "disable_rules"}, key)
		})
	}
	if s.Layer == Managed {
		return s
	}
	c.ignore(s, "only the managed file may set that", s.drop(func(key string) bool { return slices.Contains(managedKeys, key) }))
	if s.Layer == Project {
		c.ignore(s, "a project may not set that", s.drop(func(key string) bool { return slices.Contains(userKeys, key) }))
	}
	if len(c.inForce) > 0 && c.inForce[0].Layer == Managed {
		managed := c.inForce[0]
		c.ignore(s, "the managed file sets that", s.drop(func(key string) bool {
			return managed.Has(key) && !slices.Contains(unitedKeys, key) ||
				key == "ignore_local_configs" && managed.Has("project_config")
		}))
		if managed.ManagedApprovalsOnly {
			c.tighten(s, "the managed file forbids other approvals", func(key string) bool {
				return slices.Contains(approvingKeys, key) && (key != "preset" || s.Preset != "none")
			})
		}
	}
	return s
}

// tighten takes from a file its entries' approvals, and those of the given keys that loosen.
func (c *Config) tighten(s *Source, why string, among func(key string) bool) {
	dropped := s.drop(func(key string) bool { return key != "commands" && among(key) && s.Loosens(key) })
	if s.Loosens("commands") && !s.objectsOnly {
		dropped = append(dropped, "the approvals in commands")
	}
	s.objectsOnly = true
	c.ignore(s, why, dropped)
}

func (c *Config) ignore(s *Source, why string, what []string) {
	if len(what) > 0 {
		c.Notes = append(c.Notes, fmt.Sprintf("%s: ignored %s: %s", s.Path, strings.Join(what, ", "), why))
	}
}

// unite applies files in order. Lists add up, and otherwise the later value wins.
func unite(sources []*Source) *Settings {
	settings := &Settings{File: File{
		Enabled: true, Answers: []document.Verdict{document.Allow, document.Ask, document.Deny},
		Commands: []Entry{}, AllowedDirectories: []string{}, SafePatterns: []string{}, WithholdPatterns: []string{},
		DisableRules: []string{},
	}}
	for i, s := range sources {
		for _, key := range s.Keys {
			switch into, value := settings.field(key), s.field(key); {
			case key == "commands":
			case value.Kind() == reflect.Slice && key != "answers":
				into.Set(reflect.AppendSlice(into, value))
			default:
				into.Set(value)
			}
		}
		for _, entry := range s.Commands {
			if !slices.ContainsFunc(sources[i+1:], func(nearer *Source) bool { return nearer.replaces(s, entry) }) {
				settings.Commands = append(settings.Commands, entry)
				settings.Rules.addEntry(entry, s)
			}
		}
		settings.Rules.addPatterns(s)
	}
	settings.Preset = cmp.Or(settings.Preset, Presets[0])
	settings.OnError = cmp.Or(settings.OnError, document.Ask)
	if settings.ProjectConfig = cmp.Or(settings.ProjectConfig, "tighten"); settings.IgnoreLocalConfigs {
		settings.ProjectConfig = "ignore"
	}
	return settings
}

// replaces reports whether s has an entry that takes the place of a farther file's.
func (s *Source) replaces(farther *Source, entry Entry) bool {
	return s.Layer == Project && !s.objectsOnly && len(s.Problems) == 0 && farther.Layer != Managed &&
		s.entryKeys[entry.Key()] && filepath.Dir(s.Path) != filepath.Dir(farther.Path)
}

// InForce returns the files of a layer, with what was ignored taken out.
// Those of untrusted projects are not among them.
func (c *Config) InForce(layer Layer) []*Source {
	return slices.DeleteFunc(slices.Clone(c.inForce), func(s *Source) bool { return s.Layer != layer })
}

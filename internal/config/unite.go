package config

import (
	"cmp"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"regate/internal/document"
)

// unite applies files in order. Lists add up, and otherwise the later value wins.
func unite(sources []*Source) *Settings {
	settings := &Settings{Sources: sources, File: File{
		Enabled: true, AllowOnce: true, Answers: []document.Verdict{document.Allow, document.Ask, document.Deny},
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
				settings.Entries = append(settings.Entries, SourcedEntry{entry, s})
			}
		}
	}
	settings.Preset = cmp.Or(settings.Preset, Presets[0])
	settings.Grants = settings.grantsInForce()
	settings.OnError = cmp.Or(settings.OnError, document.Ask)
	if settings.ProjectConfig = cmp.Or(settings.ProjectConfig, "tighten"); settings.IgnoreLocalConfigs {
		settings.ProjectConfig = "ignore"
	}
	return settings
}

// replaces reports whether s has an entry that takes the place of a farther file's.
func (s *Source) replaces(farther *Source, entry Entry) bool {
	return s.Layer == Project && !s.ObjectsOnly && len(s.Problems) == 0 && farther.Layer != Managed &&
		s.entryKeys[entry.Key()] && filepath.Dir(s.Path) != filepath.Dir(farther.Path)
}

// AsksOutside reports whether being outside the project asks. If no file says, it does for those who come from bashgate.
func (c *Config) AsksOutside() bool {
	isBashgate := func(s *Source) bool { return strings.TrimPrefix(filepath.Base(s.Path), ".") == "bashgate.json" }
	asks := func(s *Settings) bool {
		return s != nil && (s.Outside == "ask" || c.Settings.Outside == "" && (s.StrictShell || slices.ContainsFunc(s.Sources, isBashgate)))
	}
	return asks(c.Settings) || asks(c.Untrusted)
}

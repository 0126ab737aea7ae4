package analysis

import (
	"slices"

	"regate/internal/analysis/command"
	"regate/internal/analysis/inner"
	"regate/internal/analysis/roles"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
)

// readObjections returns the readings by an entry's `objections`. Where one knows what a path is used for, the guess about it goes.
func readObjections(s *segment.Segment, name string) []catalog.Description {
	readings := s.Call.Catalog.Objections(name, s.Command.Words[1:], s.Disk.Exists)
	for _, d := range readings {
		s.Call.Budget.Steps(d.Steps)
		if d.Target != "" {
			s.TargetReading = &d
		}
		paths := map[string]bool{}
		for _, u := range d.Uses {
			paths[u.Word.Text] = paths[u.Word.Text] || roles.IsPath(u.Role)
		}
		s.Description.Uses = slices.DeleteFunc(s.Description.Uses, func(u catalog.Use) bool { return u.Role == catalog.RoleUnknown && paths[u.Word.Text] })
	}
	return readings
}

// describeObjections adds the effects, paths and inner commands of those readings, and the program behind a package's name.
func describeObjections(s *segment.Segment, readings []catalog.Description) {
	own, dir := s.Description, s.Dir
	defer func() { s.Description, s.Dir = own, dir }()
	inner.Packaged(s)
	for _, d := range readings {
		s.Description = d
		s.AddEffect(d.Effects...)
		if slices.Contains(d.Tags, "wipes-disk") {
			s.Tags = command.Union(s.Tags, []string{"wipes-disk"})
		}
		changeDirectory(s)
		roles.Apply(s)
		inner.Launched(s)
	}
}

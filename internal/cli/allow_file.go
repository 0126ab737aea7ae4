package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/tidwall/gjson"

	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

// configFile is the file that `regate allow` changes, with the configuration as it was before.
type configFile struct {
	config *config.Config
	path   string
}

// edit refuses a file that has faults, or that would not be read.
func (f configFile) edit(c *console, change func(*jsonfile.File) error) (bool, error) {
	return editFile(c, f.path, 0o644, false, func(file *jsonfile.File) error {
		if i := slices.IndexFunc(f.config.Sources, func(s *config.Source) bool { return s.Path == f.path }); i >= 0 && len(f.config.Sources[i].Problems) > 0 {
			return f.config.Sources[i].Problems[0]
		}
		if f.config.Settings.ProjectConfig == "ignore" && f.path != f.config.Places.UserFile() {
			return hint.Wrap(errors.New("your configuration ignores all projects' files"), "leave out --project")
		}
		return change(file)
	})
}

// add appends an item to a list. It replaces the same item, unless that has rules which `regate allow` cannot write.
func (f configFile) add(c *console, key string, item any, same func(gjson.Result) bool) error {
	text, verb := compactJSON(item), "Added"
	changed, err := f.edit(c, func(file *jsonfile.File) error {
		for i, old := range jsonfile.Items(file.Get(key)) {
			switch {
			case !same(old.Value):
			case hasRules(old.Value) || key != "commands" || display.Inert(old.Value.Get("@ugly").Raw) == text:
				return nil
			default:
				verb = "Changed the entry to"
				return file.Set(item, key, i)
			}
		}
		if len(jsonfile.Items(file.Get())) == 0 {
			if err := file.Set(config.Version, "version"); err != nil {
				return err
			}
		}
		return file.Set(item, key, jsonfile.End)
	})
	switch {
	case err != nil:
	case !changed:
		c.printf("%s already has an entry for %s\n", display.Inert(f.path), text)
	case verb == "Added":
		c.printf("%s %s to %s in %s\n", c.paint.Green(verb), text, key, display.Inert(f.path))
	default:
		c.printf("%s %s in %s\n", c.paint.Green(verb), text, display.Inert(f.path))
	}
	return err
}

// remove takes out a directory or an entry. An entry that objects stays, since removing an approval must not remove a denial.
func (f configFile) remove(c *console, text string) error {
	dir, _ := filepath.Abs(config.ExpandHome(text, f.config.Places.Home))
	words, _, _ := config.ReadWords(text)
	changed, err := f.edit(c, func(file *jsonfile.File) error {
		for i, item := range slices.Backward(jsonfile.Items(file.Get("commands"))) {
			if isEntry(item.Value, words) && hasRules(item.Value) {
				return hint.Wrap(fmt.Errorf("%s: the entry for %q has rules of its own", file.Place(item.Value.Index), words), "edit it there")
			} else if isEntry(item.Value, words) {
				file.Delete("commands", i)
			}
		}
		for i, item := range slices.Backward(jsonfile.Items(file.Get("allowed_directories"))) {
			if f.isDirectory(item.Value, dir) {
				file.Delete("allowed_directories", i)
			}
		}
		return nil
	})
	if err == nil && !changed {
		return hint.Wrap(fmt.Errorf("%s has no entry or directory %q", f.path, text), "`regate doctor` lists the files in force; --project changes the project's")
	} else if err == nil {
		c.printf("Removed %s from %s\n", compactJSON(text), display.Inert(f.path))
	}
	return err
}

func isEntry(item gjson.Result, words string) bool {
	written, _, _ := config.ReadWords(cmp.Or(item.Get("command").Str, item.Str))
	return written == words
}

func hasRules(item gjson.Result) bool {
	return item.IsObject() && slices.ContainsFunc([]string{"allow", "ask", "deny", "flags_with_args"}, func(key string) bool { return item.Get(key).Exists() })
}

func (f configFile) isDirectory(item gjson.Result, dir string) bool {
	written := config.ExpandHome(item.Str, f.config.Places.Home)
	return filepath.Clean(written) == dir || filepath.Join(filepath.Dir(f.path), written) == dir
}

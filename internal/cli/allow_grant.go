package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

// changeList adds a grant or a host, or takes it out.
func (a *allowFlags) changeList(c *console, file configFile, name string) error {
	key := "allowed_hosts"
	switch {
	case a.grant && a.host || a.exact || a.lift != "":
		return usageError{errors.New("--grant and --host each go only with --project and --remove")}
	case a.grant:
		if err := oneOf("the grant", name, config.Grants...); err != nil {
			return err
		}
		key = "grants"
	case !config.IsHostPattern(name):
		return hint.Wrap(usageError{fmt.Errorf("%q is not a host's name", name)}, "leave out any scheme, user, port and path, as in docs.example.com or '*.example.com'")
	}
	same := func(item gjson.Result) bool { return strings.EqualFold(item.Str, name) }
	if a.remove {
		return file.removeItem(c, key, name, same)
	}
	if err := file.add(c, key, name, same); err != nil {
		return err
	}
	for _, note := range config.Load(context.Background(), file.config.Places, config.Options{}).Notes {
		if about, ok := strings.CutPrefix(note, file.path); ok && strings.Contains(about, key) {
			c.warnf("%s", note)
		}
	}
	return nil
}

func (f configFile) removeItem(c *console, key, name string, same func(gjson.Result) bool) error {
	changed, err := f.edit(c, func(file *jsonfile.File) error {
		for i, item := range slices.Backward(jsonfile.Items(file.Get(key))) {
			if same(item.Value) {
				file.Delete(key, i)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if changed {
		c.printf("Removed %s from %s in %s\n", compactJSON(name), key, display.Inert(f.path))
	}
	switch shipped := key == "grants" && f.config.Settings.Preset == "ship"; {
	case shipped:
		return hint.Wrap(fmt.Errorf("the preset ship has the grant %s", name), "run `regate install --preset develop`, and add the grants that you want")
	case !changed:
		return hint.Wrap(fmt.Errorf("%s has no %q in %s", f.path, name, key), "`regate doctor` lists the files in force; --project changes the project's")
	}
	return nil
}

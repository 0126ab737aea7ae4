package claude

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/plumbing/jsonfile"
)

// readPlugins notes what a settings file says of regate as a plugin.
func (d *diagnosis) readPlugins(settings *jsonfile.File, file settingsFile) {
	for _, plugin := range jsonfile.Items(settings.Get("enabledPlugins")) {
		if id := plugin.Key.Str; strings.HasPrefix(id, "regate@") && plugin.Value.Bool() {
			d.plugins[id] = file
		} else {
			delete(d.plugins, id)
		}
	}
	d.readFolders(settings.Get("extraKnownMarketplaces"))
}

func (d *diagnosis) readFolders(marketplaces gjson.Result) {
	for _, marketplace := range jsonfile.Items(marketplaces) {
		if source := marketplace.Value.Get("source"); source.Get("source").Str == "directory" {
			d.folders[marketplace.Key.Str] = source.Get("path").Str
		}
	}
}

// countPlugins adds the hooks of an enabled plugin, which are those that `regate install` registers.
func (d *diagnosis) countPlugins() {
	if known, err := jsonfile.ReadObject(filepath.Join(configDirectory(d.Home), "plugins", "known_marketplaces.json")); err == nil {
		d.readFolders(known.Get())
	}
	for _, id := range slices.Sorted(maps.Keys(d.plugins)) {
		file, folder := d.plugins[id], d.folders[strings.TrimPrefix(id, "regate@")]
		if _, err := os.Stat(filepath.Join(folder, ".claude-plugin")); filepath.IsAbs(folder) && err != nil {
			d.add(agent.Fault, "the plugin %s does not run, because it is no longer in %s; move it back, or run `claude plugin marketplace add` on its new place", id, folder)
			continue
		}
		d.add(agent.Sound, "enabled as the plugin %s in %s", id, file.path)
		if len(d.hooks) > 0 {
			d.add(agent.Notable, "the hook is also registered elsewhere, so each call is judged twice; keep one of the two")
		}
		d.hooks = append(d.hooks, registration([]string{d.executable, "hook"})...)
		d.managed, d.byPlugin = d.managed || file.managed, true
	}
}

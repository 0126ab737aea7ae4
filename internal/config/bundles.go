package config

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/bundle"
	"regate/internal/plumbing/hint"
)

// Bundle is a configured bundle, with the store that its layer keeps it in.
type Bundle struct {
	bundle.Entry
	Layer Layer
	Store bundle.Store
}

// listBundles refuses two of one name in a layer, which would share one place in the store.
func (c *Config) listBundles() {
	for _, s := range c.inForce {
		store := bundle.Store{Dir: filepath.Join(c.Places.State, "bundles")}
		if s.Layer == Managed {
			store = bundle.Store{Dir: filepath.Join(c.Places.ManagedState, "bundles"), Managed: true}
		}
		for _, entry := range s.Bundles {
			switch {
			case s.Layer != Managed && c.Places.State == "":
				c.Failures = append(c.Failures, hint.Wrap(fmt.Errorf("there is no place to keep the bundle %s", entry.Name), "set HOME"))
			case slices.ContainsFunc(c.Bundles, func(b Bundle) bool { return b.Layer == s.Layer && strings.EqualFold(b.Name, entry.Name) }):
				c.Failures = append(c.Failures, hint.Wrap(fmt.Errorf("%s: two bundles are named %s", s.Path, entry.Name), "rename one"))
			default:
				c.Bundles = append(c.Bundles, Bundle{entry, s.Layer, store})
			}
		}
	}
}

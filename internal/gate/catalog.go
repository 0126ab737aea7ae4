package gate

import (
	"context"
	"slices"
	"sync"

	"regate/internal/catalog"
	"regate/internal/config"
)

// catalogs keeps each combination of bundles' catalogs, and so what it has decoded, for later calls.
type catalogs struct {
	builtin   catalog.Store
	byBundles sync.Map
}

// of returns the built-in catalog with the bundles' entries. Of two entries for one program, the earlier bundle's wins.
func (c *catalogs) of(bundles []loaded) *catalog.Catalog {
	var stores []catalog.Store
	key := ""
	for _, b := range bundles {
		if b.compiled.Catalog != "" {
			stores, key = append(stores, b.compiled.Catalog), key+string(b.Layer)+" "+b.Name+"\n"
		}
	}
	known, _ := c.byBundles.LoadOrStore(key, catalog.New(append(stores, c.builtin)...))
	return known.(*catalog.Catalog)
}

// Catalog returns what the enforced bundles know of programs, and the failures that may have kept entries out.
func (g *Gate) Catalog() (*catalog.Catalog, []error) {
	j := &judgement{gate: g, deadline: context.Background(), failures: slices.Clone(g.Config.Failures)}
	return g.catalogs.of(slices.Concat(j.load(config.Project), j.load(config.User), j.load(config.Managed))), j.failures
}

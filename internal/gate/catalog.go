package gate

import (
	"slices"

	"regate/internal/catalog"
	"regate/internal/config"
)

// Catalog returns what the enforced bundles know of programs.
func (g *Gate) Catalog() *catalog.Catalog {
	programs, _ := g.LoadCatalog()
	return programs
}

// LoadCatalog is Catalog with the failures that may have kept entries out of it.
func (g *Gate) LoadCatalog() (*catalog.Catalog, []error) {
	builtin, err := g.builtin.load()
	if err != nil {
		return catalog.New(), []error{err}
	}
	j := &judgement{gate: g, failures: slices.Clone(g.Config.Failures)}
	bundles := slices.Concat(j.load(config.Project), j.load(config.User), j.load(config.Managed))
	return g.catalogOf(builtin, bundles), j.failures
}

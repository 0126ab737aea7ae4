package gate

import (
	"slices"

	"regate/internal/catalog"
	"regate/internal/config"
)

// In returns the gate for another project. What the two have in common is compiled and decoded once.
func (g *Gate) In(project string) *Gate {
	places, options := g.Config.Places, g.options
	places.Project, options.sibling = project, g
	return Open(places, options)
}

func (g *Gate) share(sibling *Gate) {
	g.builtin, g.mu, g.catalogs = sibling.builtin, sibling.mu, sibling.catalogs
	for i, b := range g.Bundles {
		if same := slices.IndexFunc(sibling.Bundles, func(s *Bundle) bool { return s.Layer == b.Layer && s.Name == b.Name }); same >= 0 {
			g.Bundles[i] = sibling.Bundles[same]
		}
	}
}

// Catalog returns what the enforced bundles know of programs.
func (g *Gate) Catalog() *catalog.Catalog {
	j := &judgement{gate: g}
	builtin, err := g.builtin.Load()
	if err != nil {
		return catalog.New()
	}
	return g.catalogOf(builtin, slices.Concat(j.load(config.Project), j.load(config.User), j.load(config.Managed)))
}

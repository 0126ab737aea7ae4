package gate

import "slices"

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

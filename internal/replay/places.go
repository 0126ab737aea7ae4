package replay

import (
	"os"
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/paths"
	"regate/internal/audit/credential"
	"regate/internal/document"
	"regate/internal/plumbing/display"
)

// directoriesFor returns, for each place that a call reads outside the project, the directories that may be proposed for it, the deepest first.
func directoriesFor(doc *document.Input) (places [][]Addition) {
	const most = 8
	for _, s := range doc.Direct() {
		for _, p := range s.Paths {
			if p.Standing() != document.ScopeOutside || p.Access.Changes() || p.Secret {
				continue
			}
			dir := p.Abs
			if info, err := os.Stat(dir); err == nil && !info.IsDir() || err != nil && !p.Recursive && dir != s.Cwd && path.Ext(dir) != "" {
				dir = path.Dir(dir)
			}
			var around []Addition
			for ; mayPropose(dir, p.Tree, doc); dir = path.Dir(dir) {
				if around = append(around, Addition{Kind: Directory, Name: dir}); dir == p.Tree {
					break
				}
			}
			if len(around) > 0 && len(places) < most && !slices.ContainsFunc(places, func(known []Addition) bool { return known[0] == around[0] }) {
				places = append(places, around)
			}
		}
	}
	return places
}

// mayPropose reports whether a directory is one thing's own, and not a place where many are kept, such as ~/src or ~/.local/share.
func mayPropose(dir, tree string, doc *document.Input) bool {
	if paths.Within(doc.Home, dir) || paths.Within(doc.Project, dir) ||
		strings.ContainsAny(dir, "*?[") || display.Inert(dir) != dir || credential.Holds(dir) {
		return false
	}
	below, inHome := strings.CutPrefix(dir, doc.Home+"/")
	names := strings.Split(strings.TrimPrefix(strings.TrimPrefix(below, "/private"), "/"), "/")
	among := func(list string) bool { return slices.Contains(strings.Fields(list), names[0]) }
	switch {
	case inHome && (strings.HasPrefix(names[0], ".") || among("Library AppData")):
		return len(names) >= 3
	case inHome:
		return len(names) >= 2 || dir == tree
	case among("etc proc sys dev run root"):
		return false
	case among("home Users var mnt media Volumes") || strings.HasSuffix(names[0], ":"):
		return len(names) >= 3
	}
	return len(names) >= 2
}

// hostsFor returns the hosts that a call names. An address is never proposed, since it may be
// another machine's tomorrow. Nor is this machine or a cloud's metadata service, where a request can reach credentials.
func hostsFor(doc *document.Input) (hosts []Addition) {
	const most = 8
	for _, s := range doc.Direct() {
		for _, url := range s.URLs {
			host := Addition{Kind: Host, Name: strings.ToLower(url.Host)}
			if plain(host.Name, ".-_") && strings.Trim(host.Name, "0123456789.x") != "" &&
				!strings.Contains(host.Name, "localhost") && !strings.HasPrefix(host.Name, "metadata") && !slices.Contains(hosts, host) && len(hosts) < most {
				hosts = append(hosts, host)
			}
		}
	}
	return hosts
}

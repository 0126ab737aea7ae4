package packagejson

import (
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"regate/internal/limit"
)

// packages returns those whose scripts are wanted.
func (r *run) packages() []*manifest {
	var nearest []*manifest
	for dir := r.Dir; dir != path.Dir(dir) && !r.Budget.Spent(); dir = path.Dir(dir) {
		m := r.load(dir)
		if m != nil && nearest == nil {
			if nearest = []*manifest{m}; !r.All && !r.Root && len(r.Filters) == 0 {
				break
			}
		}
		if patterns := r.memberPatterns(dir, m); patterns == nil {
			continue
		} else if !r.Root {
			return slices.DeleteFunc(r.members(dir, patterns), func(m *manifest) bool { return !r.picks(dir, m) })
		} else if m != nil {
			return []*manifest{m}
		}
	}
	return slices.DeleteFunc(nearest, func(m *manifest) bool { return !r.picks(m.dir, m) })
}

// memberPatterns returns the directories of a workspace's packages, or nil if the directory is no workspace's root.
func (r *run) memberPatterns(dir string, m *manifest) (patterns []string) {
	if m != nil {
		list := m.Workspaces
		if object, ok := list.(map[string]any); ok {
			list = object["packages"]
		}
		items, _ := list.([]any)
		for _, item := range items {
			if pattern, ok := item.(string); ok {
				patterns = append(patterns, pattern)
			}
		}
	}
	var pnpm struct{ Packages []string }
	if text, _, readable := r.Disk.Read(path.Join(dir, "pnpm-workspace.yaml")); readable {
		if r.Budget.Text(4 * len(text)); !r.Budget.Spent() && yaml.Unmarshal([]byte(text), &pnpm) == nil {
			patterns = append(patterns, pnpm.Packages...)
		}
	}
	return patterns
}

func (r *run) members(root string, patterns []string) (members []*manifest) {
	var dirs []string
	for _, pattern := range patterns {
		if excluded, ok := strings.CutPrefix(pattern, "!"); ok {
			r.Budget.Items(4 * len(dirs))
			dirs = slices.DeleteFunc(dirs, func(dir string) bool { return fits(path.Join(root, excluded), dir) })
			continue
		}
		// Two stars are followed two levels down: any deeper they would search each node_modules.
		for _, levels := range []string{"*", "*/*"} {
			names := []string{pattern}
			if strings.Contains(pattern, "*") && !r.Budget.Spent() {
				names = r.Glob(root, strings.Replace(pattern, "**", levels, 1))
			}
			for _, name := range names {
				if dir := path.Join(root, name); len(dirs) < limit.Workspaces && !slices.Contains(dirs, dir) && path.Base(dir) != "node_modules" {
					dirs = append(dirs, dir)
				}
			}
		}
	}
	for _, dir := range dirs {
		if m := r.load(dir); m != nil {
			members = append(members, m)
		}
	}
	return members
}

// picks reports whether the filters leave a package in. The packages that it depends on, as in web..., are not followed.
func (r *run) picks(root string, m *manifest) bool {
	name, _ := m.Name.(string)
	picked := !slices.ContainsFunc(r.Filters, func(filter string) bool { return !strings.HasPrefix(filter, "!") })
	for _, filter := range r.Filters {
		r.Budget.Items(20)
		filter, excludes := strings.CutPrefix(filter, "!")
		filter = strings.Trim(strings.TrimSuffix(strings.TrimPrefix(filter, "..."), "..."), "^{}")
		matches := fits(filter, name) || fits(filter, path.Base(name)) || slices.ContainsFunc([]string{root, r.Dir}, func(from string) bool {
			dir := path.Join(from, strings.TrimSuffix(filter, "/**"))
			return fits(dir, m.dir) || fits(dir, path.Dir(m.dir))
		})
		if matches && excludes {
			return false
		}
		picked = picked || matches
	}
	return picked
}

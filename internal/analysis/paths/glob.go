package paths

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"regate/internal/limit"

	"mvdan.cc/sh/v3/pattern"
)

// Matches is what a glob expands to.
type Matches struct {
	Names []string
	// Absolute is the pattern, anchored at a real directory.
	Absolute string
	// Partial is set when some shell could match more; TooMany when a bound was the cause.
	Partial, TooMany bool
}

// Glob expands a shell pattern, in which a backslash escapes. "**" matches what it does in bash or in zsh.
func (r *Resolver) Glob(cwd, glob string) Matches { return r.glob(cwd, glob, false) }

// GlobHidden is Glob with wildcards that match a leading dot too. It serves to look for objections, so no answer depends on what it lists.
func (r *Resolver) GlobHidden(cwd, glob string) Matches {
	defer r.ForgetLookups()()
	return r.glob(cwd, glob, true)
}

func (r *Resolver) glob(cwd, glob string, hidden bool) Matches {
	if cwd == "" && !r.IsAbs(glob) {
		return Matches{Partial: true}
	}
	parts := strings.Split(glob, "/")
	first := slices.IndexFunc(parts, func(part string) bool { return pattern.HasMeta(part, 0) })
	if first < 0 {
		return Matches{}
	}
	start := unescape(strings.Join(parts[:first], "/"))
	if first > 0 {
		start += "/"
	}
	anchor, _ := r.Real(cwd, start, true)
	g := globber{Resolver: r, cwd: cwd, hidden: hidden, Matches: Matches{Absolute: path.Join(anchor, path.Join(parts[first:]...))}}

	names := []string{start}
	for i := first; i < len(parts) && !g.TooMany; i++ {
		names = g.step(names, parts[i], i == len(parts)-1)
		g.TooMany = g.TooMany || len(names) > limit.GlobMatches
	}
	if g.Partial = g.Partial || g.TooMany; !g.TooMany {
		slices.Sort(names)
		g.Names = slices.Compact(names)
	}
	return g.Matches
}

type globber struct {
	*Resolver
	Matches
	cwd    string
	hidden bool
}

// step extends each prefix, which is empty or ends in "/", by the names that match one component.
func (g *globber) step(prefixes []string, part string, last bool) []string {
	var names []string
	keep := func(name string) {
		abs, _ := g.Real(g.cwd, name, !last)
		_, exists := g.Type(abs)
		if !exists {
			g.LookedUp = append(g.LookedUp, abs+"/")
		}
		if last && exists {
			names = append(names, name)
		} else if !last && g.IsDir(abs) {
			names = append(names, name+"/")
		}
	}
	matches := g.matcher(part)
	for _, prefix := range prefixes {
		if len(names) > limit.GlobMatches || g.TooMany {
			break
		}
		if matches == nil {
			keep(prefix + unescape(part))
			continue
		}
		dir, ok := g.Real(g.cwd, prefix, true)
		entries, listed := g.List(dir)
		if part == "**" && !last {
			listed = g.Walk(dir, func(f Found) bool {
				visible := f.Type.IsDir() && (f.Depth == 0 || !strings.HasPrefix(path.Base(f.Below), "."))
				if visible {
					names = append(names, prefix+strings.TrimPrefix(f.Below+"/", "/"))
				}
				return visible
			})
		}
		g.Partial, g.TooMany = g.Partial || !ok || !listed, g.ListedTooMany()
		for _, entry := range entries {
			if g.budget.Items(4 + len(entry.Name())*len(part)/16); g.budget.Spent() {
				g.TooMany = true
				break
			}
			if matches(entry.Name()) {
				keep(prefix + entry.Name())
			}
		}
	}
	return names
}

// matcher returns nil for a component without wildcards.
func (g *globber) matcher(part string) func(string) bool {
	if !pattern.HasMeta(part, 0) {
		return nil
	}
	g.budget.Steps(10 + len(part))
	source, err := pattern.Regexp(part, pattern.EntireString)
	var re *regexp.Regexp
	if err == nil {
		re, err = regexp.Compile(source)
	}
	if err != nil {
		g.Partial = true
		return nil
	}
	dotted := strings.HasPrefix(unescape(part), ".")
	// Before 5.2, bash lets ".*" match "..". In zsh, "***" descends through links.
	g.Partial = g.Partial || dotted && re.MatchString("..") || part == "***"
	return func(name string) bool {
		// Outside a UTF-8 locale, "?" and brackets match bytes.
		if strings.ContainsAny(part, "?[") && !re.MatchString(name) && re.MatchString(asBytes(name)) {
			g.Partial = true
		}
		return (dotted || g.hidden || name[0] != '.') && re.MatchString(name)
	}
}

func asBytes(name string) string {
	runes := make([]rune, len(name))
	for i := range len(name) {
		runes[i] = rune(name[i])
	}
	return string(runes)
}

func unescape(glob string) string {
	var text strings.Builder
	for i := 0; i < len(glob); i++ {
		if glob[i] == '\\' && i+1 < len(glob) {
			i++
		}
		text.WriteByte(glob[i])
	}
	return text.String()
}

package target

import (
	"path"
	"slices"
	"strings"

	"regate/internal/limit"
)

// repository is a git repository as a step finds it. Its directories are unknown if it cannot be found.
type repository struct {
	view
	// own holds the work tree's HEAD, and common what all work trees share.
	own, common value
}

func (v view) repository() repository {
	lost := repository{v, unknown, unknown}
	_, redirected := v.Command.Env["GIT_DIR"]
	if v.Remote || redirected || v.hasFlag("--git-dir") || v.Getenv != nil && v.Getenv("GIT_DIR") != "" {
		return lost
	}
	for _, dir := range v.upwards(".git") {
		info, err := v.Disk.Lstat(dir.text)
		if err != nil || dir.unknown {
			continue
		}
		if info.Mode().IsRegular() {
			link, ok := strings.CutPrefix(v.read(dir).text, "gitdir:")
			if !ok {
				return lost
			}
			dir = resolve(path.Dir(dir.text), link)
		}
		common := v.read(dir.join("commondir"))
		if common.text != "" {
			common = resolve(dir.text, common.text)
		}
		return repository{v, dir, common.or(dir)}
	}
	return lost
}

func resolve(dir, name string) value {
	if name = strings.TrimSpace(name); isAbs(name) {
		return known(name)
	}
	return known(dir).join(name)
}

// branch returns the branch that is checked out: unset on a detached HEAD.
func (r repository) branch() value {
	if r.own.unknown || r.changed(gitRepository) {
		return unknown
	}
	elsewhere := false
	switched := r.latest(gitBranch, func(by Step) bool {
		theirs := view{r.call, by}.repository().own
		elsewhere = theirs != r.own
		return theirs.unknown || !elsewhere
	})
	if switched != unset && elsewhere {
		return unknown
	}
	return switched.orElse(func() value {
		head := r.read(r.own.join("HEAD"))
		name, onBranch := strings.CutPrefix(strings.TrimSpace(head.text), "ref: refs/heads/")
		switch {
		// A repository that keeps its refs in tables has this in place of HEAD.
		case head.text == "" || name == ".invalid":
			return unknown
		case !onBranch:
			return unset
		}
		return known(name)
	})
}

// refs returns the names below a prefix such as "refs/heads/", or nil if they are not known.
func (r repository) refs(prefix string) []string {
	packed := r.read(r.common.join("packed-refs"))
	if _, err := r.Disk.Lstat(r.common.join("reftable").text); packed.unknown || err == nil || r.changed(gitBranches, gitRepository) {
		return nil
	}
	names := []string{}
	for line := range strings.Lines(packed.text) {
		if _, name, ok := strings.Cut(strings.TrimSpace(line), " "+prefix); ok {
			names = append(names, name)
		}
	}
	for queue := []string{""}; len(queue) > 0; queue = queue[1:] {
		entries, _ := r.Disk.ReadDir(path.Join(r.common.text, prefix, queue[0]))
		for _, entry := range entries {
			if name := path.Join(queue[0], entry.Name()); entry.IsDir() {
				queue = append(queue, name)
			} else if name != "HEAD" {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// gitConfig holds the settings that say where a push goes, in the order in which git reads them.
type gitConfig []setting

func (c gitConfig) all(section, key string) (texts []string) {
	for _, s := range c {
		if s.section == section && s.key == key {
			texts = append(texts, s.text)
		}
	}
	return texts
}

func (c gitConfig) last(section, key string) value {
	if texts := c.all(section, key); len(texts) > 0 {
		return known(texts[len(texts)-1])
	}
	return unset
}

// affectsPushes reports whether a section, or a key written with dots, is one that gitConfig holds.
func affectsPushes(name string) bool {
	kind, _, _ := strings.Cut(strings.ToLower(name), ".")
	return slices.Contains([]string{"remote", "branch", "push", "url", "include", "includeif"}, kind)
}

func (r repository) config() (config gitConfig, ok bool) {
	for name := range r.Command.Env {
		if strings.HasPrefix(name, "GIT_CONFIG") {
			return nil, false
		}
	}
	for _, use := range r.Description.Uses {
		if (use.Flag == "-c" || use.Flag == "--config-env") && (!use.Word.Known() || affectsPushes(use.Word.Text)) {
			return nil, false
		}
	}
	if r.changed(gitSettings, gitRepository) {
		return nil, false
	}
	files := []value{known("/etc/gitconfig"), r.configHome("git/config"), r.home(".gitconfig")}
	if global := r.variable("GIT_CONFIG_GLOBAL"); global != unset {
		files = []value{files[0], global}
	}
	if !r.is("clone") {
		files = append(files, r.common.join("config"), r.own.join("config.worktree"))
	}
	for _, name := range files {
		more, ok := r.configFile(name, 0)
		if !ok {
			return nil, false
		}
		config = append(config, more...)
	}
	return config, true
}

func (r repository) configFile(name value, depth int) (config gitConfig, ok bool) {
	settings, ok := decode[[]setting](r.view, name, unmarshalINI)
	if !ok || depth > limit.GitIncludes {
		return nil, false
	}
	for _, s := range settings {
		kind, subsection, _ := strings.Cut(s.section, " ")
		kind = strings.ToLower(kind)
		if kind == "include" || kind == "includeif" {
			file := resolve(path.Dir(name.text), s.text)
			if below, inHome := strings.CutPrefix(s.text, "~/"); inHome {
				file = r.home(below)
			}
			included, ok := r.configFile(file, depth+1)
			// The condition is not worked out; most such files set only the user's name.
			if !ok || kind == "includeif" && len(included) > 0 {
				return nil, false
			}
			config = append(config, included...)
		} else if affectsPushes(kind) {
			s.section = strings.TrimSpace(kind + " " + strings.Trim(subsection, `" `))
			config = append(config, s)
		}
	}
	return config, true
}

// url returns the one address of a remote, after insteadOf.
func (c gitConfig) url(remote string, pushing bool) value {
	addresses, rewrites := c.all("remote "+remote, "url"), []string{"insteadof"}
	if explicit := c.all("remote "+remote, "pushurl"); pushing && len(explicit) > 0 {
		addresses = explicit
	} else if pushing {
		rewrites = []string{"pushinsteadof", "insteadof"}
	}
	if len(addresses) == 0 && strings.ContainsAny(remote, ":/") {
		addresses = []string{remote}
	}
	if len(addresses) == 0 || pushing && len(addresses) > 1 {
		return unknown
	}
	for _, key := range rewrites {
		var longest setting
		for _, s := range c {
			if s.key == key && strings.HasPrefix(addresses[0], s.text) && len(s.text) > len(longest.text) {
				longest = s
			}
		}
		if longest.text != "" {
			return known(strings.TrimPrefix(longest.section, "url ") + addresses[0][len(longest.text):])
		}
	}
	return known(addresses[0])
}

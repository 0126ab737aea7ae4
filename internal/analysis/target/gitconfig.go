package target

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"regate/internal/catalog"
	"regate/internal/limit"
)

// gitConfig holds the settings that say where a push goes, in the order in which git reads them.
type gitConfig []setting

// all returns each value of a key. Whether one of them is doubtful is for last to say.
func (c gitConfig) all(section, key string) (texts []string) {
	for _, s := range c {
		if s.section == section && s.key == key {
			texts = append(texts, s.text)
		}
	}
	return texts
}

// last returns the value that counts. It is unknown if a doubtful setting has the key, or if the value is empty, which resets a list.
func (c gitConfig) last(section, key string) value {
	found := unset
	for _, s := range c {
		if s.section != section || s.key != key {
			continue
		}
		if s.doubtful || s.text == "" {
			return unknown
		}
		found = known(s.text)
	}
	return found
}

// isOn reports whether a switch may be on.
func (c gitConfig) isOn(section, key string) bool {
	v := c.last(section, key)
	return v != unset && !slices.Contains([]string{"false", "no", "off", "0"}, strings.ToLower(v.text))
}

func (s setting) kind() string {
	kind, _, _ := strings.Cut(s.section, " ")
	return kind
}

func (s setting) includes() bool { return s.kind() == "include" || s.kind() == "includeif" }

func (s setting) affectsPushes() bool {
	return slices.Contains([]string{"remote", "branch", "push", "url"}, s.kind())
}

// config returns the settings if each of them is certain.
func (r repository) config() (config gitConfig, ok bool) {
	config, ok = r.storedConfig()
	return config, ok && r.isCurrent() && !slices.ContainsFunc(config, func(s setting) bool { return s.doubtful })
}

// isCurrent reports whether the files on disk are those that the step will find.
func (r repository) isCurrent() bool {
	return (!r.own.unknown || r.is("clone")) && !r.asAnotherUser() && !r.changed(catalog.ChangesGitRemotes, catalog.ChangesGitRepository)
}

// storedConfig returns the settings as they are on disk, whatever a script may do first. It fails if a file cannot be read, or a step sets it.
func (r repository) storedConfig() (config gitConfig, ok bool) {
	if r.Remote {
		return r.overrides()
	}
	r.onDisk = true
	if r.redirected() || r.changed("git") {
		return nil, false
	}
	// Where the system's file is depends on how git was built, and a work tree's own counts only with an extension.
	system := r.variable("GIT_CONFIG_SYSTEM")
	doubtful := []value{system}
	if system == unset {
		doubtful = []value{known("/etc/gitconfig"), known("/usr/local/etc/gitconfig"), known("/opt/homebrew/etc/gitconfig")}
	}
	certain := []value{r.configHome("git/config"), r.home(".gitconfig")}
	if global := r.variable("GIT_CONFIG_GLOBAL"); global != unset {
		certain = []value{global}
	}
	if !r.is("clone") && !r.own.unknown {
		certain, doubtful = append(certain, r.common.join("config")), append(doubtful, r.own.join("config.worktree"))
	}
	config, ok = r.overrides()
	for i, name := range slices.Concat(certain, doubtful) {
		more, read := r.configFile(name, i >= len(certain), 0)
		config, ok = append(config, more...), ok && read
	}
	return config, ok
}

// overrides returns the keys that flags and variables set.
func (r repository) overrides() (config gitConfig, ok bool) {
	r.onDisk = true
	var names []value
	for _, use := range r.Description.Uses {
		if use.Flag == "-c" || use.Flag == "--config-env" || use.Flag == "--config" {
			name, _, valued := strings.Cut(use.Word.KnownPrefix(), "=")
			if !valued && !use.Word.Known() {
				return nil, false
			}
			names = append(names, known(name))
		}
	}
	if !r.Remote {
		count, packed := r.variable("GIT_CONFIG_COUNT"), r.variable("GIT_CONFIG_PARAMETERS")
		n, _ := strconv.Atoi(count.text)
		if count.unknown || packed.unknown || n > limit.GitOverrides {
			return nil, false
		}
		for i := range n {
			names = append(names, r.variable("GIT_CONFIG_KEY_"+strconv.Itoa(i)))
		}
		// Taking a value for one more name does no harm.
		for _, name := range strings.FieldsFunc(packed.text, func(c rune) bool { return c == '\'' || c == '=' }) {
			names = append(names, known(name))
		}
	}
	for _, name := range names {
		if s := dotted(name.text); name.unknown || s.includes() {
			return nil, false
		} else if s.affectsPushes() {
			config = append(config, s)
		}
	}
	return config, true
}

func (r repository) configFile(name value, doubtful bool, depth int) (config gitConfig, ok bool) {
	settings, ok := decode[gitFile](r.view, name, unmarshalGit)
	if !ok || depth > limit.GitIncludes {
		return nil, false
	}
	r.budget.Items(8 * len(settings))
	for _, s := range settings {
		if s.doubtful = doubtful; s.affectsPushes() {
			config = append(config, s)
		}
		if !s.includes() || s.key != "path" {
			continue
		}
		file := resolve(path.Dir(name.text), s.text)
		if below, inHome := strings.CutPrefix(s.text, "~/"); inHome {
			file = r.home(below)
		} else if strings.IndexAny(s.text, "~%:") == 0 {
			file = unknown
		}
		// The condition is not worked out; most such files set only the user's name.
		included, ok := r.configFile(file, doubtful || s.section != "include", depth+1)
		if !ok {
			return nil, false
		}
		config = append(config, included...)
	}
	return config, true
}

// url returns the one address of a remote, after insteadOf.
func (c gitConfig) url(remote string, pushing bool) value {
	section, key, rewrites := "remote "+remote, "url", []string{"insteadof"}
	if pushing && c.last(section, "pushurl") != unset {
		key = "pushurl"
	} else if pushing {
		rewrites = []string{"pushinsteadof", "insteadof"}
	}
	addresses := c.all(section, key)
	if len(addresses) == 0 && strings.ContainsAny(remote, ":/") {
		addresses = []string{remote}
	}
	if len(addresses) == 0 || pushing && len(addresses) > 1 || c.last(section, key).unknown || c.last(section, "vcs") != unset {
		return unknown
	}
	for _, key := range rewrites {
		if rewritten := c.rewrite(addresses[0], key); rewritten != unset {
			return rewritten
		}
	}
	return known(addresses[0])
}

// rewrite replaces the longest start of an address that a setting with this key names.
func (c gitConfig) rewrite(address, key string) value {
	found, longest := unset, -1
	for _, s := range c {
		if s.key != key || !strings.HasPrefix(address, s.text) {
			continue
		}
		if s.doubtful {
			return unknown
		}
		if len(s.text) < longest {
			continue
		}
		rewritten := known(strings.TrimPrefix(s.section, "url ") + address[len(s.text):])
		if len(s.text) == longest && rewritten != found {
			rewritten = unknown
		}
		found, longest = rewritten, len(s.text)
	}
	return found
}

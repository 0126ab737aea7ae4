package target

import (
	"path"
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/limit"
)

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
	if r.changed("git", catalog.ChangesGitRepository) {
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
	r.budget.Items(8 * len(settings))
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

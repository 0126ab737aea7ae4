package target

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"regate/internal/analysis/command"
)

const githubHost = "github.com"

// repositoryCommands are those of gh's that act on a repository.
const repositoryCommands = "pr issue run workflow release repo label secret variable cache ruleset browse"

// github returns the server and the OWNER/NAME that gh acts on, in small letters.
func (v view) github() (host, repo string) {
	if len(v.Subcommand) == 0 || v.lacks("subcommand") || slices.ContainsFunc(v.Description.Words, func(w command.Word) bool { return w.Certainty == command.Opaque }) {
		return "", ""
	}
	first := ""
	if len(v.Operands) > 0 {
		first = v.Operands[0]
	}
	named := v.flag("--repo")
	switch {
	case v.is("api"):
		return v.githubAPI(first)
	case !command.Listed(repositoryCommands, v.Subcommand[0]), v.hasFlag("--org", "--user"), v.is("repo", "list"):
		return v.githubServer().text, ""
	case v.is("repo") && len(v.Subcommand) == 2 && !v.is("repo", "rename") && (first != "" || v.is("repo", "create")):
		// Without an owner, the name is one of the user's own.
		if named = known(first); !strings.Contains(first, "/") {
			return v.githubServer().text, ""
		}
	case strings.Contains(first, "://") && (v.is("pr") || v.is("issue")):
		named = known(strings.Join(strings.SplitN(first+"////", "/", 6)[:5], "/"))
	case v.is("repo") && named == unset && v.variable("GH_REPO") != unset:
		return "", "" // only some of these commands heed it
	}
	return v.githubRepository(named)
}

func (v view) githubAPI(endpoint string) (host, repo string) {
	parts := strings.Split(strings.TrimPrefix(strings.ToLower(endpoint), "/"), "/")
	if strings.Contains(endpoint, "//") || strings.Contains(endpoint, "..") {
		return "", ""
	}
	if len(parts) >= 3 && parts[0] == "repos" {
		name, _, _ := strings.Cut(parts[2], "?")
		if repo = parts[1] + "/" + name; repo == "{owner}/{repo}" {
			_, repo = v.githubRepository(unset)
		} else if strings.ContainsAny(repo, "{:%") {
			repo = ""
		}
	}
	return v.githubServer().text, repo
}

// githubServer returns the host for a command that names none: the only one that gh is logged in to, or else github.com.
func (v view) githubServer() value {
	server := v.flag("--hostname").or(v.variable("GH_HOST")).orElse(func() value {
		dir := v.variable("GH_CONFIG_DIR").or(v.variable("XDG_CONFIG_HOME").join("gh")).or(v.variable("APPDATA").join("GitHub CLI")).or(v.home(".config/gh"))
		hosts, ok := decode[map[string]struct{}](v, dir.join("hosts.yml"), yaml.Unmarshal)
		if !ok || v.changed("github") {
			return unknown
		}
		for host := range hosts {
			if len(hosts) == 1 {
				return known(host)
			}
		}
		return known(githubHost)
	})
	return hostIn(server)
}

func (v view) githubRepository(named value) (host, repo string) {
	name := named.or(v.variable("GH_REPO"))
	if name == unset {
		// An address may be an alias of ssh's, or another server's, which gh passes over.
		host, repo = splitRepository(v.githubRemote().text)
		if host != v.githubServer().text || host == "" {
			return "", ""
		}
		return host, repo
	}
	if host, repo = splitRepository(name.text); repo != "" && host == "" {
		host = v.githubServer().text
	}
	return host, repo
}

// githubRemote returns the address of the remote that `gh repo set-default` chose, or of the only one.
func (v view) githubRemote() value {
	config, ok := v.repository().config()
	if !ok || v.changed("github") {
		return unknown
	}
	var all, chosen []value
	for _, s := range config {
		name, isRemote := strings.CutPrefix(s.section, "remote ")
		switch {
		case isRemote && s.key == "url":
			all = append(all, config.url(name, false))
		case isRemote && s.key == "gh-resolved" && s.text == "base":
			chosen = append(chosen, config.url(name, false))
		case isRemote && s.key == "gh-resolved":
			return unknown
		}
	}
	return agreed(chosen).or(agreed(all))
}

// splitRepository takes a URL, an address of ssh's, or [HOST/]OWNER/NAME.
func splitRepository(text string) (host, repo string) {
	text = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(text), "/"), ".git")
	_, rest, isURL := strings.Cut(text, "://")
	if !isURL {
		rest = strings.Replace(text, ":", "/", 1)
	}
	parts := strings.Split(rest, "/")
	switch {
	case slices.Contains(parts, ""):
	case len(parts) == 3:
		return strings.TrimPrefix(hostIn(known(parts[0])).text, "www."), parts[1] + "/" + parts[2]
	case len(parts) == 2 && rest == text:
		return "", rest
	}
	return "", ""
}

package target

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"regate/internal/document"
)

// npmSettings looks up a key as npm does: in the variables, the project's file, and the user's.
type npmSettings struct {
	view
	project, user value
	// doubtful are the project's files that may count; installed are those of npm's installation, which count last.
	doubtful, installed []value
}

func (n npmSettings) fromEnvironment(key string) value {
	name := "npm_config_" + key
	found := []value{n.variable(name), n.variable(strings.ToUpper(name)), n.variable("NPM_CONFIG_" + key)}
	for own, word := range n.Command.Env {
		if strings.EqualFold(own, name) {
			found = append(found, valueOf(word))
		}
	}
	return agreed(slices.DeleteFunc(found, func(v value) bool { return v == unset }))
}

func (n npmSettings) get(key string) value {
	return n.fromEnvironment(key).orElse(func() value {
		found := n.plainValue(key, n.project, n.user)
		if found == unset {
			found = found.despite(n.plainValue(key, n.installed...))
		}
		for _, name := range n.doubtful {
			found = found.despite(n.plainValue(key, name))
		}
		return found
	})
}

func (v view) npmSettings() npmSettings {
	n := npmSettings{view: v}
	n.user = v.flag("--userconfig").or(n.fromEnvironment("userconfig")).or(v.home(".npmrc"))
	if strings.HasPrefix(n.user.text, "~") {
		n.user = unknown
	}
	global := v.hasFlag("--global") || v.flag("--location").text == "global" || v.is("global")
	switch client := v.settings().Client; {
	case client == "npm" && global:
	case client == "npm":
		n.project = v.npmProject().join(".npmrc")
	default:
		// The others differ, and so do their versions, on which of the files above count. All read the one at the root.
		root := v.nearest("package.json")
		if workspace := v.nearest("pnpm-workspace.yaml"); client == "pnpm" && workspace != unset {
			root = workspace
		} else if root.text != "" && v.workspaceAbove(root.text) != unset {
			root = unset
		}
		if n.doubtful = v.upwards(".npmrc"); !global && !v.settings().RunsPackage {
			n.project = root.join(".npmrc")
		}
		n.doubtful = slices.DeleteFunc(n.doubtful, func(name value) bool { return name == n.user })
	}
	// These move the files, or switch the project's off.
	for _, key := range []string{"global", "location", "workspaces", "workspace"} {
		if n.get(key) != unset {
			n.doubtful, n.project = append(n.doubtful, v.upwards(".npmrc")...), unset
		}
	}
	if v.plainValue("userconfig", append([]value{n.project}, n.doubtful...)...) != unset {
		n.user = unknown
	}

	prefix := v.flag("--prefix").or(n.get("prefix"))
	if below, inHome := strings.CutPrefix(prefix.text, "~/"); inHome {
		prefix = v.home(below)
	}
	if v.hasFlag("--prefix") {
		prefix = known(v.Dir).or(unknown)
	}
	n.installed = []value{
		v.flag("--globalconfig").or(n.get("globalconfig")), prefix.join("etc/npmrc"), v.variable("PREFIX").join("etc/npmrc"),
		v.beside("node", "../etc/npmrc"), v.beside("npm", "../npmrc"), v.variable("APPDATA").join("npm/etc/npmrc"),
		known("/etc/npmrc"), known("/opt/homebrew/etc/npmrc"),
	}
	return n
}

// nearest returns the closest directory, from the step's upwards, that holds one of the names.
func (v view) nearest(names ...string) value {
	for _, dir := range v.upwards(".") {
		if slices.ContainsFunc(names, func(name string) bool { return v.exists(dir.join(name)) }) {
			return dir
		}
		// An earlier step may make the file.
		if v.locate(dir.join(names[0])).unknown {
			return unknown
		}
	}
	return unset
}

// npmProject returns the directory whose .npmrc npm reads.
func (v view) npmProject() value {
	here := known(v.Dir).or(unknown)
	if v.hasFlag("--prefix") {
		return here
	}
	own := v.nearest("package.json", "node_modules")
	if own.text == "" {
		return own.or(here)
	}
	root := v.workspaceAbove(own.text)
	if root != unset && !v.exists(own.join("package.json")) {
		return unknown
	}
	return root.or(own)
}

// workspaceAbove returns the directory whose package.json lists this one among its workspaces.
func (v view) workspaceAbove(member string) value {
	for dir := member; dir != path.Dir(dir); {
		dir = path.Dir(dir)
		manifest := known(dir).join("package.json")
		if !v.mentions([]value{manifest}, `"workspaces"`) {
			continue
		}
		listed, ok := decode[npmManifest](v, manifest, json.Unmarshal)
		below := strings.TrimPrefix(member[len(dir):], "/")
		patterns := strings.Join(listed.Workspaces, " ")
		if !ok || strings.ContainsAny(patterns, `!{([\`) || strings.Contains(patterns, "**") || strings.Contains(patterns, "..") || strings.Contains("/"+below, "/.") {
			return unknown
		}
		if slices.ContainsFunc(listed.Workspaces, func(pattern string) bool {
			matches, _ := path.Match(strings.TrimPrefix(path.Clean(pattern), "/"), below)
			return matches
		}) {
			return known(dir)
		}
	}
	return unset
}

type npmManifest struct {
	Name       string
	Workspaces []string
}

func (v view) npmRegistry(named value) value {
	n := v.npmSettings()
	specs := v.packages()
	if len(specs) == 0 && v.hasEffect(document.EffectRemoteWrite) {
		// It publishes the package here, which may name its own registry.
		name := v.nearest("package.json").join("package.json")
		manifest, ok := decode[npmManifest](v, name, json.Unmarshal)
		if !ok || len(v.Operands) > 0 || v.hasFlag("--workspace", "--workspaces", "--recursive", "--filter") || v.mentions([]value{name}, `registry"`) {
			return unknown
		}
		specs = strings.Fields(manifest.Name)
	}
	// With the setting `scope`, a package that has none goes to that scope's registry.
	if v.npmRegistrySetElsewhere() || v.hasFlag("--scope") || n.get("scope") != unset {
		return unknown
	}
	base := named.orElse(func() value { return n.get("registry") }).or(known(publicRegistry))

	var used []value
	for _, spec := range specs {
		scope, name, nested := strings.Cut(spec, "/")
		switch {
		case strings.HasPrefix(spec, ".") || scope == "":
		case strings.Contains(spec, ":") || nested && (scope[0] != '@' || strings.Contains(name, "/")) || scope != strings.ToLower(scope) && nested:
			// user/repo and github:user/repo are git repositories, and a@npm:b is another package.
			return unknown
		case scope[0] == '@':
			used = append(used, n.get(scope+":registry").or(base))
		default:
			used = append(used, base)
		}
	}
	if registry := agreed(used).or(base); !strings.Contains(registry.text, "${") {
		return registry
	}
	return unknown
}

// npmRegistrySetElsewhere reports whether a file or variable that is not read here, such as Yarn's own, may name a registry.
func (v view) npmRegistrySetElsewhere() bool {
	var files []value
	for _, name := range v.settings().UnreadFiles {
		files = append(append(files, v.upwards(name)...), v.home(name))
	}
	// From version 2 on, Yarn reads no .npmrc.
	if v.Program == "yarn" && (v.nearest(".yarnrc.yml") != unset || v.mentions(v.upwards("package.json"), `"yarn@2`, `"yarn@3`, `"yarn@4`)) &&
		v.npmSettings().mentionsRegistry() {
		return true
	}
	return v.variable(v.settings().UnreadVariables...) != unset || v.mentions(files, "registry", "Registry", "registries", "scopes")
}

func (n npmSettings) mentionsRegistry() bool {
	return n.fromEnvironment("registry") != unset || n.mentions(append(n.doubtful, n.user), "registry")
}

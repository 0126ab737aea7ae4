package target

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"gopkg.in/ini.v1"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
	"regate/internal/document"
)

// publicRegistry stands for the one that a tool uses when nothing names another.
const publicRegistry = "default"

// packageRegistry returns the one registry that a package manager would use.
func (v view) packageRegistry() value {
	if !v.hasEffect(document.EffectInstall, document.EffectRemoteRead, document.EffectRemoteWrite) {
		return unset
	}
	// A package given by its URL comes from no registry.
	if v.mayHideFlags() || slices.ContainsFunc(v.Description.WithRole(catalog.RolePackage), func(w command.Word) bool {
		return !w.Known() || strings.Contains(w.Text, "://")
	}) {
		return unknown
	}
	var flags []value
	for _, word := range v.Description.WithRole(catalog.RoleRegistry) {
		flags = append(flags, valueOf(word))
	}
	named := agreed(flags)
	if v.changed(v.Description.Target) {
		return named
	}
	switch v.Description.Target {
	case "npm":
		return v.npmRegistry(named)
	case "pip":
		return v.pythonIndex(named)
	case "cargo":
		return v.cargoRegistry(named)
	}
	return v.variable("GOPROXY").orElse(func() value {
		files := []value{v.variable("GOENV").or(v.configHome("go/env")), v.home("Library/Application Support/go/env"), v.variable("APPDATA").join("go/env")}
		return v.iniValue(files, "goproxy", ini.DefaultSection)
	}).or(known(publicRegistry))
}

func (v view) npmRegistry(named value) value {
	project := v.Dir
	for _, manifest := range v.upwards("package.json") {
		if _, err := v.disk.Lstat(manifest.text); err == nil {
			project = strings.TrimSuffix(manifest.text, "package.json")
			break
		}
	}
	here := known(project).or(unknown)
	files := []value{here.join(".npmrc"), v.flag("--userconfig").or(v.variable("npm_config_userconfig", "NPM_CONFIG_USERCONFIG")).or(v.home(".npmrc"))}
	base := named.or(v.variable("npm_config_registry", "NPM_CONFIG_REGISTRY")).orElse(func() value {
		if v.npmRegistrySetElsewhere(here) {
			return unknown
		}
		return v.iniValue(files, "registry", ini.DefaultSection)
	}).or(known(publicRegistry))

	var used []value
	for _, spec := range v.all(catalog.RolePackage) {
		scope, name, nested := strings.Cut(spec, "/")
		switch {
		case strings.HasPrefix(spec, ".") || scope == "":
		case strings.Contains(spec, ":") || nested && (scope[0] != '@' || strings.Contains(name, "/")):
			// user/repo and github:user/repo are git repositories, and a@npm:b is another package.
			return unknown
		case nested:
			used = append(used, v.iniValue(files, strings.ToLower(scope)+":registry", ini.DefaultSection).or(base))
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
func (v view) npmRegistrySetElsewhere(project value) bool {
	var files []value
	for _, name := range v.settings().UnreadFiles {
		files = append(append(files, v.upwards(name)...), v.home(name))
	}
	return v.is("publish") && v.mentions([]value{project.join("package.json")}, `"registry"`) ||
		v.variable(v.settings().UnreadVariables...) != unset || v.mentions(files, "registry", "Registry", "registries", "scopes")
}

func (v view) pythonIndex(named value) value {
	// With a second index, either may serve a package. A list of requirements can name one too.
	var lists []value
	for _, use := range v.Description.Uses {
		if use.Flag == "--requirement" || use.Flag == "--requirements" {
			lists = append(lists, valueOf(use.Word))
		}
	}
	if v.hasFlag("--extra-index-url", "--find-links", "--index") || v.mentions(lists, "://", "-r ", "--requirement") {
		return unknown
	}
	switch v.settings().Client {
	case "uv":
		return v.uvIndex(named)
	case "":
		return named
	}
	files := []value{
		v.variable("PIP_CONFIG_FILE"), v.variable("VIRTUAL_ENV").join("pip.conf"), v.configHome("pip/pip.conf"),
		v.home("Library/Application Support/pip/pip.conf"), v.variable("APPDATA").join("pip/pip.ini"), v.home(".pip/pip.conf"), known("/etc/pip.conf"),
	}
	option := func(variable, key string) value {
		return v.variable(variable).orElse(func() value { return v.iniValue(files, key, "install", "global") })
	}
	if option("PIP_EXTRA_INDEX_URL", "extra-index-url").text != "" || option("PIP_FIND_LINKS", "find-links").text != "" {
		return unknown
	}
	return named.or(option("PIP_INDEX_URL", "index-url")).or(known(publicRegistry))
}

type uvSettings struct {
	IndexURL string   `toml:"index-url"`
	Extra    []string `toml:"extra-index-url"`
	Index    []struct {
		URL     string
		Default bool
	}
}

type uvFile struct {
	uvSettings
	Tool struct{ UV uvSettings }
}

func (v view) uvIndex(named value) value {
	if v.is("publish") {
		return named
	}
	if v.variable("UV_INDEX", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS", "UV_CONFIG_FILE").text != "" {
		return unknown
	}
	var configured []value
	for _, name := range slices.Concat(v.upwards("uv.toml"), v.upwards("pyproject.toml"), []value{v.configHome("uv/uv.toml"), known("/etc/uv/uv.toml")}) {
		file, ok := decode[uvFile](v, name, toml.Unmarshal)
		if !ok {
			configured = append(configured, unknown)
		}
		for _, settings := range []uvSettings{file.uvSettings, file.Tool.UV} {
			if len(settings.Extra) > 0 || len(settings.Index) > 1 || len(settings.Index) == 1 && !settings.Index[0].Default {
				return unknown
			}
			if len(settings.Index) == 1 {
				configured = append(configured, known(settings.Index[0].URL))
			} else if settings.IndexURL != "" {
				configured = append(configured, known(settings.IndexURL))
			}
		}
	}
	return named.or(v.variable("UV_DEFAULT_INDEX", "UV_INDEX_URL")).or(agreed(configured)).or(known(publicRegistry))
}

type cargoConfig struct {
	Registry   struct{ Default string }
	Registries map[string]struct{ Index string }
	Source     map[string]struct {
		Registry    string
		ReplaceWith string `toml:"replace-with"`
	}
}

// cargoRegistry returns the index behind a registry's name, following one replacement of its source.
func (v view) cargoRegistry(named value) value {
	if strings.Contains(named.text, "://") {
		return named
	}
	if v.hasFlag("--config", "--git") {
		return unknown
	}
	files := append(v.upwards(".cargo/config.toml"), v.variable("CARGO_HOME").or(v.home(".cargo")).join("config.toml"))
	first := func(get func(cargoConfig) string) value {
		for _, name := range files {
			if config, ok := decode[cargoConfig](v, name, toml.Unmarshal); !ok {
				return unknown
			} else if text := get(config); text != "" {
				return known(text)
			}
		}
		return unset
	}
	name := named.or(v.variable("CARGO_REGISTRY_DEFAULT")).or(first(func(c cargoConfig) string { return c.Registry.Default })).or(known("crates-io"))
	if !v.hasEffect(document.EffectRemoteWrite) && !name.unknown {
		name = first(func(c cargoConfig) string { return c.Source[name.text].ReplaceWith }).or(name)
	}
	if name.unknown {
		return unknown
	}
	if name.text == "crates-io" {
		return known(publicRegistry)
	}
	index := v.variable("CARGO_REGISTRIES_" + strings.ToUpper(strings.ReplaceAll(name.text, "-", "_")) + "_INDEX").
		or(first(func(c cargoConfig) string { return c.Registries[name.text].Index })).
		or(first(func(c cargoConfig) string { return c.Source[name.text].Registry }))
	return known(strings.TrimPrefix(index.text, "sparse+"))
}

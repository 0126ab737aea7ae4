package target

import (
	"strings"

	"github.com/pelletier/go-toml/v2"

	"regate/internal/document"
)

type cargoConfig struct {
	Include    any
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
	dirs := []value{v.variable("CARGO_HOME").or(v.home(".cargo"))}
	// `cargo install` is for the user, whatever the project says, unless it is given a folder.
	if !v.is("install") {
		dirs = append(v.upwards(".cargo"), dirs...)
	} else if v.hasFlag("--path") {
		return unknown
	}
	var files []value
	for _, dir := range dirs {
		// Cargo prefers the older name.
		name := dir.join("config")
		if v.read(name) == unset && !v.exists(name) {
			name = dir.join("config.toml")
		}
		files = append(files, name)
	}
	first := func(get func(cargoConfig) string) value {
		for _, name := range files {
			if config, ok := decode[cargoConfig](v, name, toml.Unmarshal); !ok || config.Include != nil {
				return unknown
			} else if text := get(config); text != "" {
				return known(text)
			}
		}
		return unset
	}
	publishes := v.hasEffect(document.EffectRemoteWrite)
	usual := v.variable("CARGO_REGISTRY_DEFAULT").or(first(func(c cargoConfig) string { return c.Registry.Default }))
	// The default holds only for the commands that take --registry, and a manifest may say where it is published.
	if usual != unset && !publishes && !v.is("install") && !v.is("search") || publishes && v.mentions(v.upwards("Cargo.toml"), "publish") {
		usual = unknown
	}
	name := named.or(usual).or(known("crates-io"))
	replacement := func() value { return first(func(c cargoConfig) string { return c.Source[name.text].ReplaceWith }) }
	if !publishes && !name.unknown {
		if name = replacement().or(name); replacement() != unset {
			return unknown
		}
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

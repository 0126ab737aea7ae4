package target

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
	"regate/internal/document"
)

// publicRegistry stands for the one that a tool uses when nothing names another.
const publicRegistry = "default"

// packageWords returns the packages that the step names. A runner's command is one, unless a flag says which package has it.
func (s Step) packageWords() []command.Word {
	words := s.Description.WithRole(catalog.RolePackage)
	program := slices.DeleteFunc(s.Description.WithRole(catalog.RoleCommand), func(w command.Word) bool { return w.Text == "--" })
	if !s.settings().RunsPackage || len(program) == 0 || s.hasFlag("--package", "--from", "--spec") {
		return words
	}
	// An unknown flag may take the next word.
	if s.hasUnknownFlag() {
		return append(words, command.Unknown(program[0].Text))
	}
	return append(words, program[0])
}

func (s Step) packages() []string { return textsOf(s.packageWords()) }

// packageRegistry returns the one registry that a package manager would use.
func (v view) packageRegistry() value {
	if !v.hasEffect(document.EffectInstall, document.EffectRemoteRead, document.EffectRemoteWrite) {
		return unset
	}
	// A package given by its URL comes from no registry.
	if v.mayHideFlag(catalog.RoleRegistry) && !v.settings().RunsPackage || v.hasUnknownFlag() && v.Description.Target != "go" ||
		slices.ContainsFunc(v.packageWords(), func(w command.Word) bool { return !w.Known() || strings.Contains(w.Text, "://") }) {
		return unknown
	}
	var flags []value
	for _, word := range v.Description.WithRole(catalog.RoleRegistry) {
		flags = append(flags, valueOf(word))
	}
	named := agreed(flags)
	// Even beside a flag, the files may name a scope's registry or a second index.
	if v.changed(v.Description.Target) {
		if specs := v.packages(); v.Description.Target == "npm" && len(specs) > 0 && !strings.ContainsAny(strings.Join(specs, ""), "/:") {
			return named
		}
		return unknown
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
		if file := v.variable("GOENV"); file != unset {
			return v.plainValue("goproxy", file)
		}
		return v.plainValue("goproxy", v.home("Library/Application Support/go/env"), v.variable("APPDATA").join("go/env"), v.configHome("go/env"))
	}).or(known(publicRegistry))
}

package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/config"
)

// presetFlag is a preset to try in place of the configured one.
type presetFlag string

func (p *presetFlag) declare(flags *pflag.FlagSet) {
	flags.Var(p, "preset", "try the preset `NAME` in place of the configured one: "+strings.Join(config.Presets, ", "))
}

func (p *presetFlag) String() string { return string(*p) }
func (p *presetFlag) Type() string   { return "NAME" }

func (p *presetFlag) Set(name string) error {
	if !slices.Contains(config.Presets, name) {
		return errors.New("choose one of " + strings.Join(config.Presets, ", "))
	}
	*p = presetFlag(name)
	return nil
}

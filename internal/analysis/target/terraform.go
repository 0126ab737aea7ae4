package target

import (
	"strings"

	"regate/internal/catalog"
)

func (v view) terraformWorkspace() value {
	if v.is("workspace") && len(v.Operands) > 0 {
		return v.named(catalog.RoleText)
	}
	return v.variable("TF_WORKSPACE").orElse(func() value {
		elsewhere := false
		selected := v.latest("terraform", func(by Step) bool { elsewhere = by.Dir != v.Dir; return true })
		dir := v.variable("TF_DATA_DIR")
		switch {
		case selected != unset && (elsewhere || dir != unset):
			return unknown
		case selected != unset:
			return selected
		}
		dir = dir.or(known(".terraform"))
		// These backends have names of their own for the workspaces.
		if v.mentions([]value{dir.join("terraform.tfstate")}, `"type": "remote"`, `"type": "cloud"`) {
			return unknown
		}
		stored := v.read(dir.join("environment"))
		stored.text = strings.TrimSpace(stored.text)
		return stored.or(known("default"))
	})
}

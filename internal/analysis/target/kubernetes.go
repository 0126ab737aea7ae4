package target

import (
	"cmp"
	"path/filepath"

	"go.yaml.in/yaml/v3"

	"regate/internal/catalog"
)

type kubeconfig struct {
	Current  string `yaml:"current-context"`
	Contexts []struct {
		Name    string
		Context struct{ Namespace string }
	}
}

func (v view) kubernetes() (context, namespace string) {
	// These reach another cluster than the context's.
	if v.hasFlag("--server", "--cluster", "--kube-apiserver") || v.mayHideFlags() {
		return "", ""
	}
	name, space := v.namedOrInherited(catalog.RoleContext), v.namedOrInherited(catalog.RoleNamespace)
	name = name.orElse(v.currentContext)
	// A manifest may name its own namespace.
	if v.hasFlag("--all-namespaces") || space == unset && v.hasFlag("--filename", "--kustomize") {
		return name.text, ""
	}
	return name.text, space.orElse(func() value { return v.namespaceOf(name) }).text
}

func (v view) kubeconfigNames() value {
	return v.flag("--kubeconfig").or(v.variable("KUBECONFIG")).or(v.home(".kube/config"))
}

// kubeconfigs returns the files that kubectl merges. The first to set something wins.
func (v view) kubeconfigs() (configs []kubeconfig, ok bool) {
	names := v.kubeconfigNames()
	if names.unknown || v.changed("kubernetes") {
		return nil, false
	}
	for _, name := range filepath.SplitList(names.text) {
		config, ok := decode[kubeconfig](v, known(name), yaml.Unmarshal)
		if !ok {
			return nil, false
		}
		configs = append(configs, config)
	}
	return configs, true
}

func (v view) currentContext() value {
	configs, ok := v.kubeconfigs()
	if !ok {
		return unknown
	}
	sameFiles := true
	current := v.latest(catalog.ChangesKubeContext, func(by Step) bool {
		sameFiles = view{v.call, by}.kubeconfigNames() == v.kubeconfigNames()
		return true
	})
	if !sameFiles {
		return unknown
	}
	for _, config := range configs {
		current = current.or(known(config.Current))
	}
	return current
}

func (v view) namespaceOf(context value) value {
	if context.text == "" || v.changed(catalog.ChangesKubeNamespace) {
		return unknown
	}
	configs, _ := v.kubeconfigs()
	for _, config := range configs {
		for _, c := range config.Contexts {
			if c.Name == context.text {
				return known(cmp.Or(c.Context.Namespace, "default"))
			}
		}
	}
	return unknown
}

package target

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"regate/internal/analysis/command"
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
	if v.hasFlag("--server", "--cluster", "--kube-apiserver") || v.mayHideFlag(catalog.RoleContext) || v.bypassedByVariable() {
		return "", ""
	}
	name, space := v.namedOrInherited(catalog.RoleContext), v.namedOrInherited(catalog.RoleNamespace)
	// kubectl's preferences can give any flag a default.
	if name == unset || space == unset {
		preferences := v.flag("--kuberc").or(v.variable("KUBERC")).or(v.home(".kube/kuberc"))
		if v.exists(preferences) && v.mentions([]value{preferences}, "context", "namespace", "server", "cluster", "kubeconfig") {
			name, space = name.or(unknown), space.or(unknown)
		}
	}
	name = name.orElse(v.currentContext)
	// A manifest may name its own namespace.
	if v.hasFlag("--all-namespaces", "--raw") || space == unset && v.hasFlag("--filename", "--kustomize") || v.mayHideFlag(catalog.RoleNamespace) || v.namesNamespace() {
		return name.text, ""
	}
	return name.text, space.or(known(v.settings().Defaults[catalog.RoleNamespace])).orElse(func() value { return v.namespaceOf(name) }).text
}

// bypassedByVariable reports whether a variable such as HELM_KUBEAPISERVER is set. That a script may have set one is no reason to doubt a flag.
func (v view) bypassedByVariable() bool {
	v.onDisk = true
	return !v.Remote && v.variable(v.settings().UnreadVariables...) != unset
}

// namesNamespace reports a command whose operands may be or hold another namespace: `delete ns prod`, `cp prod/web:/a .`.
func (s Step) namesNamespace() bool {
	return slices.ContainsFunc(slices.Concat(s.Subcommand, s.Operands), func(word string) bool {
		pod, _, copied := strings.Cut(word, ":")
		kinds := strings.FieldsFunc(strings.ToLower(word), func(c rune) bool { return c == ',' || c == '/' || c == '.' })
		return s.is("cp") && copied && strings.Contains(pod, "/") || slices.ContainsFunc(kinds, func(kind string) bool { return command.Listed("ns namespace namespaces", kind) })
	})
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
	list := filepath.SplitList(names.text)
	if v.flag("--kubeconfig") != unset {
		list = []string{names.text}
	}
	for _, name := range list {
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
		sameFiles = v.seenBy(by).kubeconfigNames() == v.kubeconfigNames()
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

package author

import (
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"regate/internal/catalog"
	"regate/internal/policy"
	"regate/internal/policy/compile"
	policysource "regate/internal/policy/source"
)

// source is a bundle under work.
type source struct {
	path   string
	parsed *bundle.Bundle
	// programs has the bundle's entries in front of the built-in ones.
	programs *catalog.Catalog
}

func read(path string) (*source, error) {
	files, err := policysource.Read(path)
	if err != nil {
		return nil, err
	}
	parsed, err := compile.Parse(files)
	if err != nil {
		return nil, err
	}
	own, err := catalog.Pack(parsed.Data)
	if err != nil {
		return nil, err
	}
	return &source{path, parsed, catalog.New(own, policy.BuiltinCatalog())}, nil
}

// modules returns the rules, without their tests, by file.
func (s *source) modules() map[string]*ast.Module {
	modules := map[string]*ast.Module{}
	for _, m := range s.parsed.Modules {
		modules[m.Path] = m.Parsed
	}
	return modules
}

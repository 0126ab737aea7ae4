// Package policy compiles bundles of Rego, asks them for decisions, and combines those.
//
// Every hook call is a new process, so loading is the cost that counts. A bundle
// is compiled once, into a form that holds its plan, its data and its catalog and
// that is used without being decoded. The built-in bundle is embedded in that
// form, and Load caches any other.
package policy

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"regate/internal/catalog"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/packed"
	"regate/internal/policy/plan"
)

//go:generate go run -tags bootstrap ./generate ../../policies builtin.bin

// The compiled form is a line with these two, then a packed list of the parts below.
const (
	formatName    = "regate-policy "
	formatVersion = 2
)

const (
	partRevision = iota
	partProgram  // empty if the bundle has no Rego
	partCatalog
	partEnd // the format's name again, to tell a truncated form
	partCount
)

var errDamaged = errors.New("the compiled policy is damaged")

// Bundle is a compiled bundle. It may be used by several goroutines at once.
type Bundle struct {
	parts packed.List
}

// Open returns the bundle that Compile made.
func Open(compiled []byte) (*Bundle, error) { return open(string(compiled)) }

func open(compiled string) (*Bundle, error) {
	header, body, _ := strings.Cut(compiled, "\n")
	number, ok := strings.CutPrefix(header, formatName)
	version, err := strconv.Atoi(number)
	parts := packed.List(body)
	switch {
	case ok && err == nil && version > formatVersion:
		err := fmt.Errorf("the compiled policy has format %d, and this regate reads format %d", version, formatVersion)
		return nil, hint.Wrap(err, "upgrade regate")
	case !ok || version != formatVersion || parts.At(partEnd) != formatName:
		return nil, errDamaged
	}
	return &Bundle{parts}, nil
}

func pack(revision string, program plan.Program, blobs map[string][]byte) []byte {
	parts := make([]string, partCount)
	parts[partRevision] = revision
	parts[partProgram] = string(program)
	parts[partCatalog] = string(packed.NewTable(blobs))
	parts[partEnd] = formatName
	return fmt.Appendf(nil, "%s%d\n%s", formatName, formatVersion, packed.NewList(parts))
}

// Revision returns the revision in the bundle's manifest, if it has one.
func (b *Bundle) Revision() string { return b.parts.At(partRevision) }

// Catalog returns the bundle's catalog entries.
func (b *Bundle) Catalog() catalog.Store { return store(b.parts.At(partCatalog)) }

// HasCatalog reports whether the bundle adds anything to the catalog.
func (b *Bundle) HasCatalog() bool { return packed.Table(b.parts.At(partCatalog)).Len() > 0 }

type store packed.Table

func (s store) Get(key string) ([]byte, bool) {
	blob, ok := packed.Table(s).Get(key)
	return []byte(blob), ok
}

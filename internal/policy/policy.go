// Package policy loads bundles of Rego, asks them for decisions, and combines those.
//
// Every hook call is a new process, so loading is the cost that counts. A bundle
// is compiled once, into a form that holds its plan, its data and its catalog and
// that is used without being decoded. Load caches that form. The built-in
// bundle is compiled by `make generate`, into the text files in builtin/.
package policy

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"regate/internal/catalog"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/packed"
	"regate/internal/policy/compile"
	"regate/internal/policy/plan"
)

//go:generate go run ./generate ../../policies builtin

// The compiled form is a line with these two, then a packed list of the parts below.
const (
	formatName    = "regate-policy "
	formatVersion = 5
)

const (
	partRevision = iota
	partListing  // empty if the bundle has no Rego
	partStaged
	partReadsSession
	partData
	partCatalog
	partEnd // the format's name again, to tell a truncated form
	partCount
)

var errDamaged = errors.New("the compiled policy is damaged")

// Bundle is a compiled bundle. It may be used by several goroutines at once.
type Bundle struct{ compile.Parts }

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
	return &Bundle{compile.Parts{
		Revision: parts.At(partRevision), Catalog: catalog.Store(parts.At(partCatalog)),
		Program: plan.Program{Listing: plan.Listing(parts.At(partListing)), Data: parts.At(partData)},
		Staged:  plan.Listing(parts.At(partStaged)), ReadsSession: parts.At(partReadsSession) == "true",
	}}, nil
}

func pack(compiled compile.Parts) string {
	parts := make([]string, partCount)
	parts[partRevision] = compiled.Revision
	parts[partListing] = string(compiled.Program.Listing)
	parts[partStaged] = string(compiled.Staged)
	parts[partReadsSession] = strconv.FormatBool(compiled.ReadsSession)
	parts[partData] = compiled.Program.Data
	parts[partCatalog] = string(compiled.Catalog)
	parts[partEnd] = formatName
	return fmt.Sprintf("%s%d\n%s", formatName, formatVersion, packed.NewList(parts))
}

// WithStaged returns the bundle as it is with its staged rules, or nil if it has none.
func (b *Bundle) WithStaged() *Bundle {
	if b.Staged == "" {
		return nil
	}
	return &Bundle{compile.Parts{Program: plan.Program{Listing: b.Staged, Data: b.Program.Data}, ReadsSession: b.ReadsSession}}
}

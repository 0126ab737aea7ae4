package bundle

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	opa "github.com/open-policy-agent/opa/v1/bundle"

	"regate/internal/plumbing/fileio"
	"regate/internal/policy"
)

// Release says how Build labels and signs a bundle.
type Release struct {
	// Revision defaults to the manifest's, or else to a digest of the content.
	Revision string
	// Serial defaults to the manifest's, or else to the time in milliseconds.
	Serial *int64
	// SigningKey is a private key's PEM text or file; the bundle is unsigned if it is empty.
	SigningKey string
	Algorithm  string
}

// Built is an archive with its labels.
type Built struct {
	Archive  []byte
	Revision string
	Serial   int64
}

// Build makes an ordinary OPA bundle of a directory or a Rego file, less its tests and their fixtures.
func Build(path string, r Release) (Built, error) {
	b, err := readSource(path)
	if err != nil {
		return Built{}, err
	}
	content, err := write(b)
	if err != nil {
		return Built{}, err
	}
	stated, err := serialOf(b.Manifest)
	if err != nil {
		return Built{}, err
	}
	built := Built{
		Revision: cmp.Or(r.Revision, b.Manifest.Revision, digest(content)[:12]),
		Serial:   *cmp.Or(r.Serial, stated, new(time.Now().UnixMilli())),
	}
	metadata := map[string]any{}
	maps.Copy(metadata, b.Manifest.Metadata)
	metadata[serialKey] = built.Serial
	b.Manifest.Revision, b.Manifest.Metadata = built.Revision, metadata
	if r.SigningKey != "" {
		if err := sign(b, r); err != nil {
			return Built{}, err
		}
	}
	if built.Archive, err = write(b); err != nil {
		return Built{}, err
	}
	if len(built.Archive) > maxArchive {
		return Built{}, errTooLarge
	}
	// What a pull would refuse is not worth publishing.
	if b, err = ReadArchive(built.Archive); err == nil {
		_, err = Compile(b)
	}
	return built, err
}

func sign(b *opa.Bundle, r Release) error {
	algorithm := cmp.Or(r.Algorithm, DefaultAlgorithm)
	if !slices.Contains(Algorithms, algorithm) {
		return fmt.Errorf("the algorithm %q is not one of %s", algorithm, strings.Join(Algorithms, ", "))
	}
	key := r.SigningKey
	if !isPEM(key) {
		var err error
		if key, err = fileio.ReadText(key); err != nil {
			// The argument is not repeated: it may be a mangled key.
			return fmt.Errorf("cannot read the signing key: %w", cmp.Or(errors.Unwrap(err), err))
		}
	}
	config := opa.NewSigningConfig(strings.TrimSpace(key), algorithm, "")
	if err := b.GenerateSignature(config, "default", true); err != nil {
		return fmt.Errorf("cannot sign with %s: %w; give an unencrypted private key in PEM form, and --algorithm for one that is not RSA", algorithm, err)
	}
	return nil
}

func write(b *opa.Bundle) ([]byte, error) {
	var archive bytes.Buffer
	err := opa.NewWriter(&archive).UseModulePath(true).Write(*b)
	return archive.Bytes(), err
}

func isSource(path string, info fs.FileInfo) bool {
	return info.IsDir() || filepath.Ext(path) == opa.RegoExt
}

func readSource(path string) (*opa.Bundle, error) {
	source, err := policy.Read(path)
	if err != nil {
		return nil, err
	}
	return source.Parse()
}

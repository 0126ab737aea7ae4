// Package build labels and signs a bundle for release.
package build

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	opa "github.com/open-policy-agent/opa/v1/bundle"

	"regate/internal/bundle/archive"
	"regate/internal/config"
	"regate/internal/plumbing/fileio"
)

// Release says how Bundle labels and signs a bundle.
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

// Bundle makes an ordinary OPA bundle of a directory or a Rego file, less its tests and their fixtures.
func Bundle(path string, r Release) (Built, error) {
	b, err := archive.ReadSource(path)
	if err != nil {
		return Built{}, err
	}
	content, err := archive.Write(b)
	if err != nil {
		return Built{}, err
	}
	stated, err := archive.SerialOf(b.Manifest)
	if err != nil {
		return Built{}, err
	}
	built := Built{
		Revision: cmp.Or(r.Revision, b.Manifest.Revision, archive.Digest(content)[:12]),
		Serial:   *cmp.Or(r.Serial, stated, new(time.Now().UnixMilli())),
	}
	metadata := map[string]any{}
	maps.Copy(metadata, b.Manifest.Metadata)
	metadata[archive.SerialKey] = built.Serial
	b.Manifest.Revision, b.Manifest.Metadata = built.Revision, metadata
	if r.SigningKey != "" {
		if err := sign(b, r); err != nil {
			return Built{}, err
		}
	}
	if built.Archive, err = archive.Write(b); err != nil {
		return Built{}, err
	}
	if len(built.Archive) > archive.MaxSize {
		return Built{}, archive.ErrTooLarge
	}
	// What a pull would refuse is not worth publishing.
	if b, err = archive.Read(built.Archive); err == nil {
		_, err = archive.Compile(b)
	}
	return built, err
}

func sign(b *opa.Bundle, r Release) error {
	algorithm := cmp.Or(r.Algorithm, config.DefaultAlgorithm)
	if !slices.Contains(config.Algorithms, algorithm) {
		return fmt.Errorf("the algorithm %q is not one of %s", algorithm, strings.Join(config.Algorithms, ", "))
	}
	key := r.SigningKey
	if !config.IsPEM(key) {
		var err error
		if key, err = fileio.ReadText(key); err != nil {
			// The argument is not repeated: it may be a mangled key.
			return fmt.Errorf("cannot read the signing key: %w", cmp.Or(errors.Unwrap(err), err))
		}
	}
	signing := opa.NewSigningConfig(strings.TrimSpace(key), algorithm, "")
	if err := b.GenerateSignature(signing, "default", true); err != nil {
		return fmt.Errorf("cannot sign with %s: %w; give an unencrypted private key in PEM form, and --algorithm for one that is not RSA", algorithm, err)
	}
	return nil
}

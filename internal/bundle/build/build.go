// Package build labels and signs a bundle for release.
package build

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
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
	// Scope is the claim that an entry's "scope" asks for.
	Scope string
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
	return release(b, Built{
		Revision: cmp.Or(r.Revision, b.Manifest.Revision, archive.Digest(content)[:12]),
		Serial:   *cmp.Or(r.Serial, stated, new(time.Now().UnixMilli())),
	}, r)
}

// Again labels and signs an archive anew, with its policy and data as they are. It also returns the serial that it had.
// The revision and the scope stay unless r has others; the serial defaults to the time.
func Again(content []byte, r Release) (built Built, earlier *int64, err error) {
	b, err := archive.Read(content)
	if err != nil {
		return Built{}, nil, err
	}
	// A malformed serial is about to be replaced.
	earlier, _ = archive.SerialOf(b.Manifest)
	r.Scope = cmp.Or(r.Scope, archive.ScopeOf(content))
	b.Signatures = opa.SignaturesConfig{}
	built, err = release(b, Built{Revision: cmp.Or(r.Revision, b.Manifest.Revision), Serial: *cmp.Or(r.Serial, new(time.Now().UnixMilli()))}, r)
	return built, earlier, err
}

func release(b *opa.Bundle, built Built, r Release) (_ Built, err error) {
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
	if r.Scope != "" {
		// OPA takes claims only from a file.
		dir, err := os.MkdirTemp("", "regate-claims-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(dir) }()
		signing.ClaimsPath = filepath.Join(dir, "claims.json")
		claims, _ := json.Marshal(map[string]string{"scope": r.Scope})
		if err := os.WriteFile(signing.ClaimsPath, claims, 0o600); err != nil {
			return err
		}
	}
	if err := b.GenerateSignature(signing, "default", true); err != nil {
		return fmt.Errorf("cannot sign with %s: %w; give an unencrypted private key in PEM form, and --algorithm for one that is not RSA", algorithm, err)
	}
	return nil
}

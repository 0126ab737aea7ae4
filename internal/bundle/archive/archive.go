// Package archive reads, verifies and writes the .tar.gz form of a bundle.
package archive

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"regate/internal/config"
	"regate/internal/policy/compile"

	opa "github.com/open-policy-agent/opa/v1/bundle"
)

// Limits on an archive, which is untrusted until it has been verified.
const (
	MaxSize     = 32 << 20
	MaxUnpacked = 128 << 20
	maxFiles    = 20000
)

// SerialKey is the key in the manifest's metadata that orders bundles.
const SerialKey = "regate_serial"

// ErrTooLarge is the error for an archive past a limit.
var ErrTooLarge = fmt.Errorf("the bundle is too large: the limits are %d MiB, and %d MiB in %d files unpacked",
	MaxSize>>20, MaxUnpacked>>20, maxFiles)

// Verify reads an archive with OPA's reader, and returns the key that signed it: none if the entry has no keys.
func Verify(e config.Bundle, archive []byte) (*opa.Bundle, *Key, error) {
	if len(e.PublicKeys) == 0 {
		b, err := Read(archive)
		return b, nil, err
	}
	signed, err := inspect(archive)
	if err != nil {
		return nil, nil, err
	}
	if !signed {
		return nil, nil, errors.New("the bundle has no signature; build it with --signing-key")
	}
	keys, keyErr := Keys(e)
	if len(keys) == 0 {
		return nil, nil, keyErr
	}
	for _, key := range keys {
		keyConfig := &opa.KeyConfig{Key: string(pem.EncodeToMemory(key.block)), Algorithm: e.SignedWith()}
		only := opa.NewVerificationConfig(map[string]*opa.KeyConfig{"key": keyConfig}, "key", e.Scope, nil)
		var b *opa.Bundle
		if b, err = read(reader(archive).WithBundleVerificationConfig(only)); err == nil {
			return b, &key, nil
		}
		if signedBy(archive, only) {
			return nil, nil, fmt.Errorf("the bundle is broken, or was changed after it got its signature: %w", err)
		}
	}
	err = fmt.Errorf(`bad signature: it fits none of "public_keys" with the algorithm %s (%w)`, e.SignedWith(), err)
	return nil, nil, errors.Join(err, keyErr)
}

// signedBy tells a signature by another key from a fault in what this key signed.
func signedBy(archive []byte, config *opa.VerificationConfig) bool {
	_, err := opa.VerifyBundleSignature(signaturesOf(archive), config)
	return err == nil
}

func signaturesOf(archive []byte) (signatures opa.SignaturesConfig) {
	files := opa.NewTarballLoaderWithBaseURL(bytes.NewReader(archive), "")
	for file, err := files.NextFile(); err == nil; file, err = files.NextFile() {
		if opa.IsSignaturesFile(file.Path()) {
			var text bytes.Buffer
			_, _ = file.Read(&text, MaxUnpacked)
			_ = json.Unmarshal(text.Bytes(), &signatures)
			break
		}
	}
	return signatures
}

// ScopeOf returns the scope that an archive's signature claims, without verifying it.
func ScopeOf(archive []byte) string {
	var claims opa.DecodedSignature
	for _, token := range signaturesOf(archive).Signatures {
		if parts := strings.Split(token, "."); len(parts) == 3 {
			payload, _ := base64.RawURLEncoding.DecodeString(parts[1])
			_ = json.Unmarshal(payload, &claims)
		}
	}
	return claims.Scope
}

// Read reads an archive without checking its signature.
func Read(archive []byte) (*opa.Bundle, error) {
	if _, err := inspect(archive); err != nil {
		return nil, err
	}
	return read(reader(archive).WithSkipBundleVerification(true))
}

func reader(archive []byte) *opa.Reader {
	return opa.NewCustomReader(opa.NewTarballLoaderWithBaseURL(bytes.NewReader(archive), ""))
}

func read(r *opa.Reader) (*opa.Bundle, error) {
	b, err := r.WithProcessAnnotations(true).Read()
	if err != nil {
		return nil, err
	}
	if b.Type() != opa.SnapshotBundleType {
		return nil, errors.New("this is a delta bundle; publish a whole one")
	}
	return &b, nil
}

// inspect checks in constant memory that the archive is whole and within the limits,
// since OPA's reader holds all of it before it verifies anything.
func inspect(archive []byte) (signed bool, err error) {
	damaged := func(err error) error {
		return fmt.Errorf("this is no whole .tar.gz bundle (%w); it starts with %q", err, strings.ToValidUTF8(string(archive[:min(len(archive), 24)]), "?"))
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return false, damaged(err)
	}
	limited := &io.LimitedReader{R: unzipped, N: MaxUnpacked}
	files := tar.NewReader(limited)
	for count, room := 0, int64(MaxUnpacked); ; count++ {
		var header *tar.Header
		if header, err = files.Next(); err != nil {
			break
		}
		if room -= header.Size; room < 0 || count >= maxFiles {
			return false, ErrTooLarge
		}
		signed = signed || opa.IsSignaturesFile(header.Name)
	}
	if errors.Is(err, io.EOF) {
		_, err = io.Copy(io.Discard, limited) // reaches gzip's checksum
	}
	switch {
	case limited.N == 0:
		return false, ErrTooLarge
	case err != nil:
		return false, damaged(err)
	}
	return signed, nil
}

// Compile is compile.Bundle, but refuses a bundle that holds nothing: it would lift every rule without a word.
func Compile(b *opa.Bundle) (compile.Parts, error) {
	if !slices.ContainsFunc(b.Modules, func(m opa.ModuleFile) bool { return !strings.HasSuffix(m.Path, "_test.rego") }) &&
		b.Data["catalog"] == nil && b.Data["system"] == nil {
		return compile.Parts{}, errors.New("the bundle holds neither Rego nor a catalog; check the directory it was built from")
	}
	return compile.Bundle(b)
}

// SerialOf returns the manifest's serial, or nil if it has none.
func SerialOf(m opa.Manifest) (*int64, error) {
	value, ok := m.Metadata[SerialKey]
	if !ok {
		return nil, nil
	}
	var serial *int64
	text, _ := json.Marshal(value)
	if err := json.Unmarshal(text, &serial); err != nil || serial == nil {
		return nil, fmt.Errorf("%s in the manifest's metadata is %s; it must be an integer", SerialKey, text)
	}
	return serial, nil
}

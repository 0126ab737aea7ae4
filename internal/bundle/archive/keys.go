package archive

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"
	"strings"

	"regate/internal/config"
	"regate/internal/plumbing/fileio"
)

// Key is one key that may sign a bundle.
type Key struct {
	block *pem.Block
	// Source is the key's file, or its place in the entry.
	Source string
}

// Fingerprint is the SHA-256 of the key's DER form.
func (k Key) Fingerprint() string { return "sha256:" + Digest(k.block.Bytes) }

// Digest returns the SHA-256 of data, in hexadecimal.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Keys returns the keys that could be read, and an error for those that could not.
// One item may hold several keys.
func Keys(e config.Bundle) ([]Key, error) {
	var keys []Key
	var errs []error
	for i, item := range e.PublicKeys {
		text, source := item, fmt.Sprintf("public_keys[%d]", i)
		if !config.IsPEM(item) {
			var err error
			if text, err = fileio.ReadText(item); err != nil {
				errs = append(errs, fmt.Errorf("cannot read a public key: %w", err))
				continue
			}
			source = item
		}
		block, rest := pem.Decode([]byte(strings.TrimSpace(text)))
		if block == nil {
			errs = append(errs, fmt.Errorf("%s holds no PEM key; it must start with -----BEGIN PUBLIC KEY-----", source))
		}
		for ; block != nil; block, rest = pem.Decode(rest) {
			if strings.Contains(block.Type, "PRIVATE") {
				errs = append(errs, fmt.Errorf("%s: %w", source, config.ErrPrivateKey))
				continue
			}
			keys = append(keys, Key{block, source})
		}
	}
	return keys, errors.Join(errs...)
}

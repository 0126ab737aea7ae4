package bundle

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"strings"

	"regate/internal/plumbing/fileio"
)

// publicKey is one key that may sign a bundle.
type publicKey struct {
	block *pem.Block
	// source is the key's file, or its place in the entry.
	source string
}

// fingerprint is the SHA-256 of the key's DER form.
func (k publicKey) fingerprint() string { return "sha256:" + digest(k.block.Bytes) }

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// keys returns the keys that could be read, and an error for those that could not.
// One item may hold several keys.
func (e Entry) keys() ([]publicKey, error) {
	var keys []publicKey
	var errs []error
	for i, item := range e.PublicKeys {
		text, source := item, fmt.Sprintf("public_keys[%d]", i)
		if !isPEM(item) {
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
				errs = append(errs, fmt.Errorf("%s: %w", source, errPrivateKey))
				continue
			}
			keys = append(keys, publicKey{block, source})
		}
	}
	return keys, errors.Join(errs...)
}

// vouches reports whether the entry, as it reads now, would have accepted the copy.
// So removing a key from the configuration revokes what it signed.
func (e Entry) vouches(c *Copy) error {
	if len(e.PublicKeys) == 0 {
		if c.Origin != digest([]byte(e.URL)) {
			return errors.New("the stored copy came from another URL")
		}
		return nil
	}
	keys, err := e.keys()
	switch {
	case c.Scope != e.Scope:
		return errors.New("the stored copy was signed for another scope")
	case slices.ContainsFunc(keys, func(k publicKey) bool { return k.fingerprint() == c.Signer }):
		return nil
	case err != nil:
		return err
	}
	return errRevoked
}

var errRevoked = errors.New(`the stored copy is not signed by any of "public_keys"`)

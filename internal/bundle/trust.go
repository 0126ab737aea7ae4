package bundle

import (
	"errors"
	"slices"

	"regate/internal/bundle/archive"
	"regate/internal/config"
)

// accepts reports whether the entry, as it reads now, would have accepted the copy.
// So removing a key from the configuration revokes what it signed.
func accepts(e config.Bundle, c *Copy) error {
	if len(e.PublicKeys) == 0 {
		if c.Origin != archive.Digest([]byte(e.URL)) {
			return errors.New("the stored copy came from another URL")
		}
		return nil
	}
	keys, err := archive.Keys(e)
	switch {
	case c.Scope != e.Scope:
		return errors.New("the stored copy was signed for another scope")
	case slices.ContainsFunc(keys, func(k archive.Key) bool { return k.Fingerprint() == c.Signer }):
		return nil
	case err != nil:
		return err
	}
	return errRevoked
}

var errRevoked = errors.New(`the stored copy is not signed by any of "public_keys"`)

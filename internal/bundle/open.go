package bundle

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"regate/internal/bundle/archive"
	"regate/internal/config"
	"regate/internal/policy"
	"regate/internal/policy/compile"
)

const archiveName = "bundle.tar.gz"

// Open returns the bundle in force, without using the network. An error may come with a bundle,
// such as one past its max_age, whose objections the caller should still heed.
func (s Store) Open(e config.Bundle, now time.Time) (*policy.Bundle, error) {
	b, err := s.open(e, now)
	if err != nil {
		err = fmt.Errorf("the bundle %s: %w", e.Name, err)
	}
	return b, err
}

func (s Store) open(e config.Bundle, now time.Time) (*policy.Bundle, error) {
	state, err := s.State(e)
	if err != nil {
		return nil, err
	}
	var b *policy.Bundle
	unfit := errors.New("it has not been pulled")
	if c := state.Current; c != nil {
		if b, unfit = s.load(e, c); unfit == nil {
			unfit = accepts(e, c)
			if s.Managed && errors.Is(unfit, fs.ErrPermission) {
				unfit = nil // only root may read the key, and root's pull has checked it
			}
		}
	}
	if unfit != nil && !e.Remote() {
		// A local bundle needs no pull to count: that only saves compiling it on every call.
		direct, err := s.readDirectly(e)
		if err != nil {
			return b, err
		}
		return direct, nil
	}
	if unfit == nil {
		unfit = fresh(e, state.Current, now)
	}
	switch {
	case unfit == nil:
		return b, nil
	case state.Error != "":
		return b, fmt.Errorf("%w (last pull: %s); %s", unfit, state.Error, s.hint())
	}
	return b, fmt.Errorf("%w; %s", unfit, s.hint())
}

func fresh(e config.Bundle, c *Copy, now time.Time) error {
	if age, limit := now.Sub(c.Checked), e.Lifetime(); limit != 0 && age > limit {
		return fmt.Errorf("it was last confirmed %s ago, past its max_age of %s", age.Round(time.Second), e.MaxAge)
	}
	return nil
}

// load compiles the stored archive again if its compiled form is damaged or another build's.
func (s Store) load(e config.Bundle, c *Copy) (*policy.Bundle, error) {
	dir := s.path(e, c.Digest)
	if err := s.protect(dir); err != nil {
		return nil, err
	}
	return policy.Cached(dir, archiveName, c.Digest, func() (compile.Parts, error) {
		tarball, err := s.stored(e, c)
		if err != nil {
			return compile.Parts{}, err
		}
		b, err := archive.Read(tarball)
		if err != nil {
			return compile.Parts{}, err
		}
		return archive.Compile(b)
	})
}

func (s Store) stored(e config.Bundle, c *Copy) ([]byte, error) {
	tarball, err := os.ReadFile(s.path(e, c.Digest, archiveName))
	if err != nil || archive.Digest(tarball) != c.Digest {
		return nil, errors.New("the stored copy is damaged")
	}
	return tarball, nil
}

func (s Store) readDirectly(e config.Bundle) (*policy.Bundle, error) {
	if err := s.protectInputs(e); err != nil {
		return nil, err
	}
	tarball, err := archive.Local(e.URL)
	if err != nil {
		return nil, err
	}
	b, _, err := archive.Verify(e, tarball)
	if err != nil {
		return nil, err
	}
	compiled, err := archive.Compile(b)
	if err != nil {
		return nil, err
	}
	return &policy.Bundle{Parts: compiled}, nil
}

// protectInputs checks that no user can change the files on which trust in a managed bundle rests.
func (s Store) protectInputs(e config.Bundle) error {
	if !s.Managed {
		return nil
	}
	for _, file := range append([]string{e.CAFile}, e.PublicKeys...) {
		if file == "" || config.IsPEM(file) {
			continue
		}
		err := Protected(file)
		if errors.Is(err, fs.ErrNotExist) { // a key yet to come does no harm, if only root can add it
			err = Protected(filepath.Dir(file))
		}
		if err != nil {
			return err
		}
	}
	if e.Remote() || len(e.PublicKeys) > 0 {
		return nil
	}
	return protectedTree(e.URL)
}

// protectedTree follows links, as reading a bundle's directory does.
func protectedTree(path string) error {
	if err := Protected(path); err != nil {
		return err
	}
	children, _ := os.ReadDir(path) // none for a file
	for _, child := range children {
		if child.Name() == ".git" {
			continue
		}
		if err := protectedTree(filepath.Join(path, child.Name())); err != nil {
			return err
		}
	}
	return nil
}

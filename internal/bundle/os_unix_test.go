//go:build unix

package bundle

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"regate/internal/config"
)

func TestManagedStore(t *testing.T) {
	r := newRig(t)
	r.store = Store{Dir: filepath.Join(t.TempDir(), "state", "bundles"), Managed: true}
	r.publish("good", 1)
	if os.Getuid() != 0 {
		r.refused("users other than root")
		t.Skip("the rest needs root")
	}
	defer syscall.Umask(syscall.Umask(0o077))
	r.pull(Updated)
	r.inForce(time.Now(), "good", "")
	_ = filepath.Walk(filepath.Dir(r.store.Dir), func(path string, info os.FileInfo, _ error) error {
		if readable := info.Mode()&0o004 != 0; readable == (info.Name() == "lock") {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return nil
	})

	copied := must(r.store.State(r.entry)).Current.Digest
	for _, path := range []string{filepath.Dir(r.store.Dir), r.store.path(r.entry, "state.json"), r.store.path(r.entry, copied)} {
		mode := must(os.Stat(path)).Mode()
		_ = os.Chmod(path, mode|0o002)
		r.inForce(time.Now(), "", "users other than root")
		_, _ = os.Chmod(path, mode), os.Chown(path, 1, 1)
		if must(os.Stat(path)).Sys().(*syscall.Stat_t).Uid == 1 { // a user namespace may lack other users
			r.inForce(time.Now(), "", "users other than root")
		}
		_ = os.Chown(path, 0, 0)
	}
	r.inForce(time.Now(), "good", "")

	key := writeFile(t, "key.pem", r.key.public)
	link := filepath.Join(t.TempDir(), "link.pem")
	_, _ = os.Symlink(key, link), os.Chmod(filepath.Dir(key), 0o777)
	r.entry.PublicKeys = []string{link}
	r.refused("users other than root")

	source := writeFile(t, "policy.rego", saying("local"))
	r.entry = config.Bundle{Name: "local", URL: filepath.Dir(source)}
	r.inForce(time.Now(), "local", "")
	_ = os.Chmod(source, 0o666)
	r.inForce(time.Now(), "", "users other than root")
}

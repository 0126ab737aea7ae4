package gate

import (
	"os"
	"sync/atomic"
	"time"

	"regate/internal/config"
	"regate/internal/policy"
)

// pulled is a bundle of the configuration's, which comes from a store.
type pulled struct {
	config.Bundle
	unfit atomic.Bool
}

// findPulled goes by the real clock: a bundle's age is not that of a call being replayed.
func (g *Gate) findPulled() {
	for _, configured := range g.Config.Bundles {
		p := &pulled{Bundle: configured}
		b := newBundle(p.Layer, p.Name, func() (*policy.Bundle, error) {
			compiled, err := p.Store.Open(p.Entry, time.Now())
			p.unfit.Store(err != nil)
			return compiled, err
		})
		b.Shadow = !p.Enforced()
		g.Bundles, g.pulled = append(g.Bundles, b), append(g.pulled, p)
	}
}

// PullDue reports whether this user should now pull some bundle.
func (g *Gate) PullDue() bool {
	for _, p := range g.pulled {
		if (!p.Store.Managed || os.Geteuid() == 0) && p.Store.Due(p.Entry, time.Now(), p.unfit.Load()) {
			return true
		}
	}
	return false
}

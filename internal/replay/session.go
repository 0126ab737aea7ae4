package replay

import (
	"maps"
	"time"

	"regate/internal/gate"
	"regate/internal/gate/marks"
)

// sessions holds the marks of the history's sessions, apart for each configuration that is tried.
// Only the tally changes it, and a call reads it only once all before it are tallied, so it needs no lock.
type sessions map[sessionKey]marks.Table

type sessionKey struct {
	base           *gate.Gate
	agent, session string
}

// turn is one call's place in the history.
type turn struct {
	sessions sessions
	// earlier is closed once the call before is tallied, and tallied once this one is.
	earlier, tallied chan struct{}
	// left are the sessions as this call leaves them.
	left sessions
}

func firstTurn() *turn {
	t := &turn{sessions: sessions{}, tallied: make(chan struct{})}
	close(t.tallied)
	return t
}

func (t *turn) next() *turn {
	return &turn{sessions: t.sessions, earlier: t.tallied, tallied: make(chan struct{})}
}

func (t *turn) end() {
	maps.Copy(t.sessions, t.left)
	close(t.tallied)
}

// memory is a session's as one call finds it.
type memory struct {
	*turn
	key sessionKey
	now time.Time
}

func (m memory) Recall() (marks.Given, error) { return m.sessions[m.key].Live(m.now), nil }

// Remember keeps what the call's first judgement leaves. Later ones only try additions to the configuration.
func (m memory) Remember(given marks.Given) error {
	next, err := m.sessions[m.key].With(given, m.now)
	if next != nil && m.left[m.key] == nil {
		if m.left == nil {
			m.left = sessions{}
		}
		m.left[m.key] = next
	}
	return err
}

// remembering has the calls judged one at a time if a bundle looks at marks.
func (p past) remembering(base, g *gate.Gate) *gate.Gate {
	if p.Session == "" || !g.ReadsSession() {
		return g
	}
	<-p.turn.earlier
	return g.Remembering(memory{p.turn, sessionKey{base, p.Call.Agent, p.Session}, p.Time})
}

package config

// Log is the configuration's "log".
type Log struct {
	// Enabled is true unless set.
	Enabled *bool `json:"enabled,omitempty" format:"switch"`
	// MaxSize is the size in bytes past which the file is rotated; DefaultLogSize if 0.
	MaxSize int64 `json:"max_size,omitempty"`
	// Keep is how many rotated files are kept; DefaultLogsKept if 0.
	Keep int `json:"keep,omitempty"`
	// AllTools also logs the calls of other tools that nothing objected to.
	AllTools bool `json:"all_tools,omitempty"`
}

// Defaults of Log.
const (
	DefaultLogSize  = 10 << 20
	DefaultLogsKept = 5
)

// On reports whether decisions are logged.
func (o Log) On() bool { return o.Enabled == nil || *o.Enabled }

// LogFor returns how a call is logged. A user's "log" cannot hide what the managed layer objects to,
// neither by switching the log off nor by making it too small to hold anything.
func (c *Config) LogFor(managedObjects bool) Log {
	o := c.Settings.Log
	if c.Managed == nil || c.Locks("log") || len(c.Managed.Bundles)+len(c.Managed.Commands) == 0 {
		return o
	}
	o.MaxSize, o.Keep = max(o.MaxSize, DefaultLogSize), max(o.Keep, DefaultLogsKept)
	if managedObjects {
		o.Enabled = nil
	}
	return o
}

package config

// Log is the configuration's "log".
type Log struct {
	// Enabled is true unless set.
	Enabled *bool `json:"enabled,omitempty" format:"switch"`
	// MaxSize is the size in bytes past which the file is rotated; DefaultLogSize if 0.
	MaxSize int64 `json:"max_size,omitempty"`
	// Keep is how many rotated files are kept; DefaultLogsKept if 0.
	Keep int `json:"keep,omitempty"`
}

// Defaults of Log.
const (
	DefaultLogSize  = 10 << 20
	DefaultLogsKept = 5
)

// On reports whether decisions are logged.
func (o Log) On() bool { return o.Enabled == nil || *o.Enabled }

package limit

// Past these, a deletion is not approved, and nothing fails.
const (
	// IgnoreChecks is how many deleted paths are looked up in git's ignore files and index.
	IgnoreChecks = 100
	// DeletedEntries is how many names are looked at below the deleted paths.
	DeletedEntries = 50_000
	// IgnoreBytes is the size of one ignore file.
	IgnoreBytes = 64 << 10
)

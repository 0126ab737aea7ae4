// Package stack grows a goroutine's stack once, while that is cheap.
//
// Go starts a stack small and doubles it on demand. Each doubling looks up every
// frame in the executable's tables, and in a new process those pages have yet to
// be mapped: together, about a tenth of a hook call.
package stack

// With no imports, this runs before the dependencies' own deep initialization.
func init() { Reserve() }

// never is a variable so that the compiler keeps the frame.
var never bool

// Reserve makes room for the deepest calls of an ordinary command. Call it first in a goroutine.
//
//go:noinline
func Reserve() {
	if never {
		var frame [48 << 10]byte
		keep(frame[:])
	}
}

//go:noinline
func keep(frame []byte) { never = frame[0] != 0 }

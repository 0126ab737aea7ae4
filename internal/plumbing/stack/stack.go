// Package stack grows a goroutine's stack once, while that is cheap.
//
// Go starts a stack small and doubles it on demand. Each doubling looks up every
// frame in the executable's tables, and in a new process those pages have yet to
// be mapped: together, about a tenth of a hook call.
package stack

// never is a variable so that the compiler keeps the frames below. Their pages are not touched.
var never bool

// With no imports, this runs before the dependencies' initialization, which has very large frames.
func init() {
	if never {
		var a, b, c, d [100 << 10]byte // a larger variable would go on the heap
		keep(a[:], b[:], c[:], d[:])
	}
}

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
func keep(frames ...[]byte) { never = frames[0][0] != 0 }

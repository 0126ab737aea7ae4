// Package limit holds every bound on judging one call.
//
// Bounds count work, such as steps, entries and bytes, so that a verdict is the
// same on a busy machine as on an idle one. Only Deadline is a time. It is for
// what cannot be counted: a disk that hangs, or a compile.
package limit

// Package bundle ships policy: it builds, signs and publishes OPA bundles,
// and keeps the last good copy of each configured one on disk.
//
// The slow and fallible work (download, signature, compilation) is all in
// Store.Pull, which runs in a process of its own. Its last step replaces one
// small state file, so a failure or a kill at any moment leaves the earlier
// bundle in force. The hook only reads that file and the compiled form it names.
//
// A repository can set the hook's environment, so the pull that the hook
// starts gets a fresh one, and its certificates and proxy come from the Entry.
package bundle

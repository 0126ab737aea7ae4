// Package bundle keeps the last good copy of each configured OPA bundle on disk.
// The packages below it build, sign, publish and fetch bundles.
//
// The slow and fallible work (download, signature, compilation) is all in
// Store.Pull, which runs in a process of its own. Its last step replaces one
// small state file, so a failure or a kill at any moment leaves the earlier
// bundle in force. The hook only reads that file and the compiled form it names.
//
// A repository can set the hook's environment, so the pull that the hook
// starts gets a fresh one, and its certificates and proxy come from the configuration.
package bundle

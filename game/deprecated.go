package game

// Brain is the first release's name for [CPUOptions].
//
// Deprecated: use CPUOptions.
type Brain = CPUOptions

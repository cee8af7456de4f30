//go:build accessibility

package accessibility

// hasBridge says whether Fyne is built with its bridges to screen readers, which the same build tag selects.
const hasBridge = true

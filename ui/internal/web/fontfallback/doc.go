// Package fontfallback draws text in the alphabets that the bundled font lacks.
//
// Fyne falls back on the system's fonts for those, except in a browser, where it cannot read them. There this package
// has the browser draw the text. Everywhere else it leaves the work to Fyne.
package fontfallback

// Package accessibility finds the objects that a window shows, and presents them to screen readers.
//
// It works in three steps. [Walk] yields a [Node] for each visible object, with its position in the window. [Parts]
// picks from those the buttons, fields and text that a screen reader announces. A [Mirror] hands the parts to Fyne's
// bridges to screen readers; in a browser, package browser hands them to the page.
//
// The same nodes serve to find what is under a finger, and to scroll the focused object into view.
package accessibility

// Package launch starts the app. On a desktop the command line chooses between the window and the terminal. Phones
// and browsers have no command line, so their builds leave the terminal out and always open the window.
package launch

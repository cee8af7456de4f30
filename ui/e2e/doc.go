// Package e2e tests the built program in a real window, under Xvfb, and in a
// real browser. The tests need the e2e build tag: run them with "make e2e".
package e2e

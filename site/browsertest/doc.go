// Package browsertest tests built sites and the preview server in Chromium.
// Its tests need the "browser" build tag; run them with make test-browser.
package browsertest

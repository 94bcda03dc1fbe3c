// Package theme is btdoc's look: shapes, glyphs, colours and type metrics for
// diagrams, and the templates, styles and scripts of the site.
package theme

package model

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"btdoc/site/phrase"
)

// Generator stands in every manifest that btdoc wrote.
const Generator = "btdoc"

// A manifest lists the files that btdoc wrote into a folder. These are the names of a site's and of a diff's.
const (
	SiteManifest = "site.json"
	DiffManifest = "changes.json"
)

// DiffSummary is the only Markdown file that btdoc writes as output.
const DiffSummary = "summary.md"

// Sitemap lists the pages of a site whose address is known.
const Sitemap = "sitemap.xml"

// NoJekyll is the empty file that makes GitHub Pages serve a folder as it is.
const NoJekyll = ".nojekyll"

var (
	rasterTypes = phrase.Set(".png .jpg .jpeg .gif .webp .avif .bmp .ico")
	pageTypes   = phrase.Set(".html .svg .css .js")
)

// IsRaster reports whether name is an image of a type that a site copies.
func IsRaster(name string) bool { return rasterTypes[strings.ToLower(path.Ext(name))] }

// ManifestCouldList reports whether btdoc could have written name beside a manifest.
// Anyone can edit a manifest, so its word counts for no other path.
func ManifestCouldList(manifest, name string) bool {
	if name == manifest || manifest == SiteManifest && name == NoJekyll {
		return true
	}
	staysInside := fs.ValidPath(name) && filepath.IsLocal(name) && !strings.Contains(name, `\`)
	isHidden := strings.Contains("/"+name, "/.")
	if !staysInside || isHidden {
		return false
	}
	if manifest == DiffManifest {
		return name == DiffSummary || path.Ext(name) == ".svg"
	}
	isSavedMap := path.Ext(name) == ".mmd" && path.Dir(name) == "."
	return isSavedMap || name == Sitemap || pageTypes[path.Ext(name)] || IsRaster(name)
}

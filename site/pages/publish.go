package pages

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"maps"
	"path"
	"slices"
	"strings"

	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/output"
	"btdoc/site/source"
)

// This file has what a repository's options add to its site.

var logoTypes = map[string]string{
	".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp",
}

// readOwnStyles makes a style sheet of the logo and the css. A logo is embedded there, where no script in it can run.
func (s *Site) readOwnStyles() error {
	if name := s.repo.Options.Logo; name != "" {
		logo, err := s.repo.Asset("logo", name, slices.Sorted(maps.Keys(logoTypes))...)
		if err != nil {
			return err
		}
		address := "data:" + logoTypes[extension(name)] + ";base64," + base64.StdEncoding.EncodeToString(logo)
		s.OwnLogo = ".brand{--logo:url(" + address + ")}"
	}
	if name := s.repo.Options.CSS; name != "" {
		css, err := s.repo.Asset("css", name, ".css")
		if err != nil {
			return err
		}
		s.OwnCSS = string(css)
		s.Files = append(s.Files, output.Text("own.css", s.OwnCSS))
	}
	return nil
}

// Address returns the public address of one of the site's files, or "" if the site's own is not known.
func (s *Site) Address(file string) string {
	if s.SiteURL == "" {
		return ""
	}
	return diagram.EscapeURL(strings.TrimSuffix(s.SiteURL, "/")) + "/" + source.EscapePath(file)
}

func (s *Site) addSitemap() {
	type place struct {
		Address string `xml:"loc"`
	}
	var sitemap struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Places  []place  `xml:"url"`
	}
	if s.SiteURL == "" {
		return
	}
	for _, file := range s.Files {
		if path.Ext(file.Path) == ".html" {
			sitemap.Places = append(sitemap.Places, place{s.Address(file.Path)})
		}
	}
	s.add(model.Sitemap, func(out *bytes.Buffer) error {
		out.WriteString(xml.Header)
		return xml.NewEncoder(out).Encode(sitemap)
	})
}

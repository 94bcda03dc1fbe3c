package model

// OptionsFile is the name of the file in which a repository keeps its options for btdoc.
const OptionsFile = ".btdoc.toml"

// Options are what an OptionsFile says. Its paths and globs start from its own folder.
type Options struct {
	Title   string   `toml:"title"`
	RepoURL string   `toml:"repo-url"`
	SiteURL string   `toml:"site-url"`
	Include []string `toml:"include"`
	Exclude []string `toml:"exclude"`
	Ignore  []string `toml:"ignore"`
	Logo    string   `toml:"logo"`
	CSS     string   `toml:"css"`
	Intro   string   `toml:"intro"`
	Groups  []Group  `toml:"group"`
}

// A Group is a part of the front page, with the globs of what stands in it.
type Group struct {
	Title string   `toml:"title"`
	Paths []string `toml:"paths"`
}

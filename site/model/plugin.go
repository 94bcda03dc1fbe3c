package model

// A Plugin is a set of files that is installed as one. Several may share a folder.
type Plugin struct {
	// Path is its folder, which may be ".".
	Name, Path           string
	Description, Version string
	Tags                 []string
	// Manifests are the paths of those that it has, such as ".claude-plugin/plugin.json", from its folder.
	Manifests []string
	// Listings are the marketplaces of this repository that offer it.
	Listings []Listing
	// Readme gets no page of its own. It may be nil.
	Readme *Document
	// Members are its pages, by path.
	Members []*Document
}

// A Listing is a plugin's entry in a marketplace.
type Listing struct {
	// Manifest is the marketplace's path from Folder, and Name the plugin's name there.
	Marketplace, Folder, Manifest, Name string
}

// The manifests that are more than a row of a list.
const (
	ClaudeManifest     = ".claude-plugin/plugin.json"
	GeminiManifest     = "gemini-extension.json"
	ClaudeMarketplace  = ".claude-plugin/marketplace.json"
	CopilotMarketplace = ".github/plugin/marketplace.json"
)

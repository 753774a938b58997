package ui

import (
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"bedrest/gui/theme"
)

const mostRecent = 8

// Preferences belong to the DM's computer, not to a campaign.
type Preferences struct{ Store fyne.Preferences }

// Theme is the palette and the text size.
func (p Preferences) Theme() theme.Theme {
	scale := p.Store.FloatWithFallback("text-size", 1)
	return theme.Theme{Mode: theme.Mode(p.Store.StringWithFallback("theme", string(theme.LightMode))), Scale: float32(max(1, min(2, scale)))}
}

// SetTheme remembers a theme.
func (p Preferences) SetTheme(t theme.Theme) {
	p.Store.SetString("theme", string(t.Mode))
	p.Store.SetFloat("text-size", float64(t.Scale))
}

// WindowSize is the last one used. At first it leaves room for a title bar and a task bar on a 1366x768 screen, or
// where the system enlarges everything by half or more, on a 1920x1080 one.
func (p Preferences) WindowSize(systemScale float32) fyne.Size {
	width, height := 1340, 690
	if systemScale > 1.35 {
		width, height = 1240, 630
	}
	return fyne.NewSize(float32(p.Store.IntWithFallback("width", width)), float32(p.Store.IntWithFallback("height", height)))
}

// SetWindowSize remembers a size.
func (p Preferences) SetWindowSize(size fyne.Size) {
	p.Store.SetInt("width", int(size.Width))
	p.Store.SetInt("height", int(size.Height))
}

// Recent lists the campaigns opened before, the latest first.
func (p Preferences) Recent() []string { return p.Store.StringList("recent") }

// LastCampaign is the path opened last, or empty.
func (p Preferences) LastCampaign() string {
	if recent := p.Recent(); len(recent) > 0 {
		return recent[0]
	}
	return ""
}

// Remember puts a path first among the recent ones.
func (p Preferences) Remember(path string) {
	if p.LastCampaign() != path {
		others := slices.DeleteFunc(slices.Clone(p.Recent()), func(other string) bool { return other == path })
		p.Store.SetStringList("recent", append([]string{path}, others[:min(len(others), mostRecent-1)]...))
	}
}

// Folder is where new campaigns go: the last one used, or Bedrest in the DM's documents.
func (p Preferences) Folder() string {
	if folder := p.Store.String("folder"); folder != "" {
		return folder
	}
	home, _ := os.UserHomeDir() // without one, the folder is relative, and the dialog shows it
	if info, err := os.Stat(xdg.UserDirs.Documents); err == nil && info.IsDir() {
		home = xdg.UserDirs.Documents
	}
	return filepath.Join(home, "Bedrest")
}

// SetFolder remembers where new campaigns go.
func (p Preferences) SetFolder(folder string) { p.Store.SetString("folder", folder) }

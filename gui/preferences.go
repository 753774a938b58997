package gui

import (
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/theme"
)

const mostRecent = 8

// preferences belong to the DM's computer, not to a campaign.
type preferences struct{ store fyne.Preferences }

func (p preferences) theme() theme.Theme {
	scale := p.store.FloatWithFallback("text-size", 1)
	return theme.Theme{Mode: theme.Mode(p.store.StringWithFallback("theme", string(theme.LightMode))), Scale: float32(max(1, min(2, scale)))}
}

func (p preferences) setTheme(t theme.Theme) {
	p.store.SetString("theme", string(t.Mode))
	p.store.SetFloat("text-size", float64(t.Scale))
}

// windowSize is the last one used. At first it leaves room for a title bar and a task bar on a 1366x768 screen, or
// where the system enlarges everything by half or more, on a 1920x1080 one.
func (p preferences) windowSize(systemScale float32) fyne.Size {
	width, height := 1340, 690
	if systemScale > 1.35 {
		width, height = 1240, 630
	}
	return fyne.NewSize(float32(p.store.IntWithFallback("width", width)), float32(p.store.IntWithFallback("height", height)))
}

func (p preferences) setWindowSize(size fyne.Size) {
	p.store.SetInt("width", int(size.Width))
	p.store.SetInt("height", int(size.Height))
}

func (p preferences) recent() []string { return p.store.StringList("recent") }

func (p preferences) last() string {
	if recent := p.recent(); len(recent) > 0 {
		return recent[0]
	}
	return ""
}

func (p preferences) remember(path string) {
	if p.last() != path {
		others := slices.DeleteFunc(slices.Clone(p.recent()), func(other string) bool { return other == path })
		p.store.SetStringList("recent", append([]string{path}, others[:min(len(others), mostRecent-1)]...))
	}
}

// folder is where new campaigns go: the last one used, or Bedrest in the DM's documents.
func (p preferences) folder() string {
	if folder := p.store.String("folder"); folder != "" {
		return folder
	}
	home, _ := os.UserHomeDir() // without one, the folder is relative, and the dialog shows it
	if info, err := os.Stat(filepath.Join(home, "Documents")); err == nil && info.IsDir() {
		home = filepath.Join(home, "Documents")
	}
	return filepath.Join(home, "Bedrest")
}

func (p preferences) setFolder(folder string) { p.store.SetString("folder", folder) }

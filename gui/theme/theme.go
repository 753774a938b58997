package theme

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

// Mode picks a palette.
type Mode string

// The modes.
const (
	FollowSystem Mode = "system"
	LightMode    Mode = "light"
	DarkMode     Mode = "dark"
)

// Theme is Bedrest's Fyne theme.
type Theme struct {
	Mode Mode
	// Scale enlarges text, and everything measured against it.
	Scale float32
}

func current() Theme {
	if t, ok := fyne.CurrentApp().Settings().Theme().(Theme); ok {
		return t
	}
	return Theme{Scale: 1}
}

// Colors returns the palette in use.
func Colors() *Palette { return current().palette(fyne.CurrentApp().Settings().ThemeVariant()) }

// Scale returns the text size in use, as a multiple of the normal one.
func Scale() float32 { return current().Scale }

func (t Theme) palette(system fyne.ThemeVariant) *Palette {
	if t.Mode == DarkMode || t.Mode == FollowSystem && system == fynetheme.VariantDark {
		return &Dark
	}
	return &Light
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	p := t.palette(system)
	switch name {
	case fynetheme.ColorNameBackground:
		// Fyne divides each channel by 255², not 0xffff, when it clears the window. This comes out as Paper.
		return color.RGBA64{R: uint16(p.Paper.R) * 255, G: uint16(p.Paper.G) * 255, B: uint16(p.Paper.B) * 255, A: 0xffff}
	case fynetheme.ColorNameOverlayBackground:
		return p.Paper
	case fynetheme.ColorNameMenuBackground:
		return p.Bar
	case fynetheme.ColorNameButton:
		return p.Button
	case fynetheme.ColorNameDisabledButton, fynetheme.ColorNameHeaderBackground:
		return p.Bar
	case fynetheme.ColorNameForeground:
		return p.Ink
	case fynetheme.ColorNamePlaceHolder, fynetheme.ColorNameDisabled:
		return Faded(p.Muted, 0.85)
	case fynetheme.ColorNamePrimary, fynetheme.ColorNameHyperlink:
		return p.Accent
	case fynetheme.ColorNameForegroundOnPrimary:
		return p.OnAccent
	case fynetheme.ColorNameFocus, fynetheme.ColorNameSelection:
		return Faded(p.Accent, 0.3)
	case fynetheme.ColorNameHover:
		return Faded(p.Ink, 0.07)
	case fynetheme.ColorNameInputBackground:
		return p.Field
	case fynetheme.ColorNameInputBorder:
		return p.FieldEdge()
	case fynetheme.ColorNameSeparator:
		return p.Line
	case fynetheme.ColorNameError:
		return p.Blood
	case fynetheme.ColorNameShadow:
		return Faded(rgb(0), 0.2)
	}
	if p == &Dark {
		return fynetheme.DefaultTheme().Color(name, fynetheme.VariantDark)
	}
	return fynetheme.DefaultTheme().Color(name, fynetheme.VariantLight)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return fynetheme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return fynetheme.DefaultTheme().Icon(name) }

var sizes = map[fyne.ThemeSizeName]float32{
	fynetheme.SizeNamePadding: 2.4, fynetheme.SizeNameInnerPadding: 7, fynetheme.SizeNameInlineIcon: 17,
	fynetheme.SizeNameHeadingText: 20, fynetheme.SizeNameSubHeadingText: 15,
}

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size * t.Scale
	}
	if name == fynetheme.SizeNameText {
		return TextSize(13, t.Scale)
	}
	return fynetheme.DefaultTheme().Size(name)
}

// TextSize scales a text's size to a whole number, since Fyne spaces letters unevenly at any other.
func TextSize(size, scale float32) float32 { return float32(math.Round(float64(size * scale))) }

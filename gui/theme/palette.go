// Package theme holds Bedrest's colours and sizes, and the Fyne theme made of them.
package theme

import (
	"image/color"

	"bedrest/rules/replay"
)

// Palette is one theme's colours, named for their use.
type Palette struct {
	Paper, Panel, Bar, Field, Button, Line      color.NRGBA
	Ink, Muted, Accent, OnAccent, Selected      color.NRGBA
	Notice, Alarm                               color.NRGBA // backgrounds
	Bed, Blood, Wound, WoundInk, Fit, Busy, Ill color.NRGBA
}

// Light is the palette of the light theme, and of print.
var Light = Palette{
	Paper: rgb(0xfbfaf6), Panel: rgb(0xf3efe7), Bar: rgb(0xf0ece3), Field: rgb(0xffffff), Button: rgb(0xe8e3d7), Line: rgb(0xe0dacc),
	Ink: rgb(0x221f1a), Muted: rgb(0x68635a), Accent: rgb(0x2c6a9f), OnAccent: rgb(0xffffff), Selected: rgb(0xe4edf6),
	Notice: rgb(0xf9e6c1), Alarm: rgb(0xf7dcd5),
	Bed: rgb(0x6f55a8), Blood: rgb(0xb5402f), Wound: rgb(0xc4820f), WoundInk: rgb(0x9c6300), Fit: rgb(0x357d4e), Busy: rgb(0x6b665b), Ill: rgb(0x9c3f7c),
}

// Dark is the palette of the dark theme.
var Dark = Palette{
	Paper: rgb(0x1c1b19), Panel: rgb(0x252320), Bar: rgb(0x2a2824), Field: rgb(0x151412), Button: rgb(0x393631), Line: rgb(0x3a3731),
	Ink: rgb(0xede9e0), Muted: rgb(0xa9a396), Accent: rgb(0x74b0e3), OnAccent: rgb(0x14181c), Selected: rgb(0x222f3b),
	Notice: rgb(0x45371b), Alarm: rgb(0x4a2722),
	Bed: rgb(0xb09ae6), Blood: rgb(0xee8170), Wound: rgb(0xdba43c), WoundInk: rgb(0xe3b04e), Fit: rgb(0x72c08c), Busy: rgb(0xa9a396), Ill: rgb(0xe59ccb),
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Faded returns a colour at a share of its strength.
func Faded(c color.NRGBA, strength float32) color.NRGBA {
	c.A = uint8(float32(c.A) * strength)
	return c
}

// Of is the colour that a grade of health is drawn in.
func (p *Palette) Of(health replay.Health) color.NRGBA {
	return [...]color.NRGBA{replay.NotPresent: p.Muted, replay.Fit: p.Fit, replay.Wounded: p.Wound, replay.BadlyHurt: p.Blood, replay.InBedOrComa: p.Bed}[health]
}

// InkOf is Of with the contrast that text needs.
func (p *Palette) InkOf(health replay.Health) color.NRGBA {
	if health == replay.Wounded {
		return p.WoundInk
	}
	return p.Of(health)
}

// Blend returns the solid colour that lies a share of the way from one to another.
func Blend(from, to color.NRGBA, share float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xff}
}

// FieldEdge is the colour of the line around a field.
func (p *Palette) FieldEdge() color.NRGBA { return Faded(p.Muted, 0.4) }

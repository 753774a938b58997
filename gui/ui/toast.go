package ui

import (
	"cmp"
	"strings"

	"bedrest/gui/widgets"
	"bedrest/rules/prose"
)

// Toast reports what an action did, in the status line, where it covers nothing. It stays until the next one, so there is no racing to read it.
type Toast struct {
	widgets.Sketch
	text string
	line widgets.Box
}

const toastPadding, toastLinksWidth = 16, 34

func newToast(showWhole func()) *Toast {
	t := &Toast{}
	t.Extend(t, func(p *widgets.Pen) {
		font := widgets.Body().Colored(p.Paper)
		p.Fill(p.All(), p.Ink)
		p.Link(p.All(), t.Hide)
		right := p.TextRight(p.W-toastPadding+4, p.H/2, "×", widgets.Heading().Colored(p.Paper)) - widgets.Gap
		if font.Width(prose.OneLine(t.text)) > right-toastPadding {
			right = p.TextRight(right-widgets.Gap, p.H/2, "Read it all (F2)", font.Strong()) - widgets.Gap
			p.Link(widgets.Box{W: p.W - toastLinksWidth, H: p.H}, showWhole)
		}
		p.TextWithin(toastPadding, right, p.H/2, prose.OneLine(t.text), font)
	})
	t.Hide()
	return t
}

// Say shows a text, or with none hides the toast.
func (t *Toast) Say(text string) {
	t.text = text
	t.PlaceIn(t.line)
	widgets.SetVisible(t, text != "")
	t.Refresh()
}

// PlaceIn puts the toast at the start of the status line.
func (t *Toast) PlaceIn(line widgets.Box) {
	const longestMeasured = 400
	t.line = line
	if len(t.text) < longestMeasured {
		line.W = min(line.W, max(line.W/2, widgets.Body().Width(prose.OneLine(t.text))+toastPadding+toastLinksWidth+widgets.Gap))
	}
	widgets.Place(t, line)
}

// ShowLastNotice shows the toast's text in full.
func (u *UI) ShowLastNotice() {
	d := widgets.NewDialog("The last notice", "", MediumDialog)
	for line := range strings.Lines(cmp.Or(u.Toast.text, "There has been none.")) {
		d.AddParagraph(widgets.Plain, line)
	}
	u.Dialogs.Show(d)
}

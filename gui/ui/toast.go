package ui

import "bedrest/gui/widgets"

// Toast reports what an action did. It stays until the next one, so there is no racing to read it.
type Toast struct {
	widgets.Sketch
	text  string
	lines []string
	page  widgets.Box
}

const toastPadding = 12

func newToast() *Toast {
	t := &Toast{}
	t.Extend(t, func(p *widgets.Pen) {
		p.Round(p.All(), 8, p.Ink)
		p.Lines(toastPadding+2, toastPadding-3, t.lines, widgets.Body().Colored(p.Paper))
		p.TextRight(p.W-toastPadding, toastPadding+6, "×", widgets.Heading().Colored(p.Paper))
		p.Link(p.All(), t.Hide)
	})
	t.Hide()
	return t
}

// Say shows a text, or with none hides the toast.
func (t *Toast) Say(text string) {
	t.text = text
	t.PlaceIn(t.page)
	widgets.SetVisible(t, text != "")
	t.Refresh()
}

// PlaceIn puts the toast at the foot of a page.
func (t *Toast) PlaceIn(page widgets.Box) {
	const mostLines, closeWidth, clearOfButtons = 7, 26, 170
	t.page = page
	font, width := widgets.Body(), float32(0)
	const clearOfControls = 240
	t.lines = font.Wrap(t.text, max(330, min(720, page.W-clearOfButtons-clearOfControls-2*toastPadding-closeWidth)), mostLines)
	for _, line := range t.lines {
		width = max(width, font.Width(line))
	}
	box := widgets.Box{W: width + 2*toastPadding + closeWidth, H: float32(len(t.lines))*font.LineHeight() + 2*toastPadding - 6}
	box.X = float32(int(max(clearOfButtons, (page.W-clearOfControls+clearOfButtons-box.W)/2)))
	box.Y = page.Bottom() - box.H - 8
	widgets.Place(t, box)
}

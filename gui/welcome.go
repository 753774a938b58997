package gui

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bedrest/assets"
	"bedrest/gui/widgets"
)

// showWelcome fills the window while no campaign is open.
func (m *mainWindow) showWelcome() {
	const width, iconSize = 300, 96
	icon := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.Icon))
	words := widgets.NewSketch(0, 0, func(p *widgets.Pen) {
		p.TextCentred(p.W/2, 20, "Bedrest", widgets.Title().Sized(28))
		p.TextCentred(p.W/2, 54, "Who is hurt, when are they back, and why that date.", widgets.Body().Colored(p.Muted))
	})
	start := widgets.NewButton("New campaign…", m.newCampaign).Primary()
	buttons := widgets.Column(widgets.Gap, start, widgets.NewButton("Open a campaign…", m.files.ShowOpen), widgets.NewButton("Try the sample campaign", m.files.OpenSample))
	for _, path := range m.files.RecentFiles()[:min(3, len(m.files.RecentFiles()))] {
		buttons.Add(widgets.NewButton(widgets.Body().Strong().Fit("Open "+filepath.Base(path), width-40), func() { m.files.Open(path) }))
	}
	m.frame.Add(widgets.Arrange(func(area widgets.Box) {
		top := max(8, float32(int(area.H-iconSize-100-widgets.MinBox(buttons).H))*0.4)
		widgets.Place(icon, widgets.Box{X: (area.W - iconSize) / 2, Y: top, W: iconSize, H: iconSize})
		widgets.Place(words, widgets.Box{Y: top + iconSize + 8, W: area.W, H: 70})
		widgets.Place(buttons, widgets.Box{X: (area.W - width) / 2, Y: top + iconSize + 100, W: width, H: widgets.MinBox(buttons).H})
	}, icon, words, buttons))
	m.Focus(start)
}

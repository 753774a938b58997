package gui

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bedrest/assets"
	"bedrest/gui/kit"
)

// showWelcome fills the window while no campaign is open.
func (w *Window) showWelcome() {
	const width, iconSize = 300, 96
	icon := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.Icon))
	words := kit.NewSketch(0, 0, func(p *kit.Pen) {
		p.TextCentred(p.W/2, 20, "Bedrest", kit.Title().Sized(28))
		p.TextCentred(p.W/2, 54, "Who is hurt, when are they back, and why that date.", kit.Body().In(p.Muted))
	})
	start := kit.NewButton("New campaign…", w.showNewCampaign).Primary()
	buttons := kit.Column(kit.Gap, start, kit.NewButton("Open a campaign…", w.showOpen), kit.NewButton("Try the sample campaign", w.openSample))
	for _, path := range w.recentFiles()[:min(3, len(w.recentFiles()))] {
		buttons.Add(kit.NewButton(kit.Body().Strong().Fit("Open "+filepath.Base(path), width-40), func() { w.open(path) }))
	}
	w.fill(kit.Arrange(func(area kit.Box) {
		top := max(8, float32(int(area.H-iconSize-100-kit.Least(buttons).H))*0.4)
		kit.Place(icon, kit.Box{X: (area.W - iconSize) / 2, Y: top, W: iconSize, H: iconSize})
		kit.Place(words, kit.Box{Y: top + iconSize + 8, W: area.W, H: 70})
		kit.Place(buttons, kit.Box{X: (area.W - width) / 2, Y: top + iconSize + 100, W: width, H: kit.Least(buttons).H})
	}, icon, words, buttons))
	w.focus(start)
}

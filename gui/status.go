package gui

import (
	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
)

// statusLine tells the state of the day that is pointed at or selected, and what Undo would take back.
type statusLine struct {
	widgets.Sketch
	ui                      *ui.UI
	pointed, selected, save string
	failing                 bool
}

func newStatusLine(u *ui.UI) *statusLine {
	s := &statusLine{ui: u}
	s.Extend(s, s.draw)
	return s
}

func (s *statusLine) point(text string) {
	if text != s.pointed {
		s.pointed = text
		s.Refresh()
	}
}

func (s *statusLine) refresh() {
	s.pointed, s.selected, s.save = "", "", "Saved."
	if h := s.ui.Selection.Chosen(); h != nil {
		s.selected = s.ui.Formatter().DayLine(h, s.ui.Selection.Day)
	}
	s.failing = s.ui.Doc.SaveErr() != nil
	if s.failing {
		s.save = "Cannot save. Use File > Save a copy."
	} else if undo := s.ui.Doc.UndoName(); undo != "" {
		s.save += " " + ui.ShortcutLabel(&fyne.ShortcutUndo{}) + " undoes “" + widgets.Small().Fit(undo, 260) + "”"
	}
	s.Refresh()
}

func (s *statusLine) draw(p *widgets.Pen) {
	p.Fill(p.All(), p.Bar)
	font := widgets.Small()
	if s.failing {
		font = font.Strong().Colored(p.Blood)
	}
	right, text := p.TextRight(p.W-widgets.Margin, p.H/2, s.save, font), s.pointed
	if text == "" {
		text = s.selected
	}
	p.TextWithin(widgets.Margin, right-widgets.Margin, p.H/2, text, widgets.Small().Colored(p.Ink))
}

package gui

import "bedrest/gui/widgets"

// statusLine tells the state of the day that is pointed at or selected, and what Undo would take back.
type statusLine struct {
	widgets.Sketch
	w                       *Window
	pointed, selected, save string
}

func newStatusLine(w *Window) *statusLine {
	s := &statusLine{w: w}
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
	if h := s.w.chosen(); h != nil {
		s.selected = s.w.teller().DayLine(h, s.w.day)
	}
	if s.w.trouble != nil {
		s.save = "Cannot save. Use File > Save a copy."
	} else if undo := s.w.file.Snapshot().Undo; undo != "" {
		s.save += " " + shortcutLabel(undoShortcut) + " undoes “" + widgets.Small().Fit(undo, 260) + "”"
	}
	s.Refresh()
}

func (s *statusLine) draw(p *widgets.Pen) {
	p.Fill(p.All(), p.Bar)
	font := widgets.Small()
	if s.w.trouble != nil {
		font = font.Strong().Colored(p.Blood)
	}
	right, text := p.TextRight(p.W-margin, p.H/2, s.save, font), s.pointed
	if text == "" {
		text = s.selected
	}
	p.TextWithin(margin, right-margin, p.H/2, text, widgets.Small().Colored(p.Ink))
}

// Package month is the Month tab: a wall calendar, beside the selected day.
package month

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/monthgrid"
	"bedrest/gui/theme"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// Actions holds what the tab asks of other features.
type Actions struct {
	AddNote, Schedule, Advance func(*ui.UI)
	EditEntry                  func(*ui.UI, *journal.Entry)
	SetNextGame                func(*ui.UI, calendar.Day)
	ShowRecovery               func()
}

// Tab is a wall calendar, beside the selected day.
type Tab struct {
	ui      *ui.UI
	do      Actions
	grid    *monthgrid.Grid
	title   *widgets.Sketch
	date    *widgets.Sketch
	content *fyne.Container
	widgets.ItemMaker

	lines   map[calendar.Day][]monthgrid.Line
	linedUp monthQuery
}

// monthQuery is everything that decides the text in the cells.
type monthQuery struct {
	campaign    *rules.Campaign
	party       rules.Party
	first, last calendar.Day
	palette     *theme.Palette
}

// New builds the tab for the open campaign.
func New(u *ui.UI, do Actions) *Tab {
	m := &Tab{ui: u, do: do, grid: monthgrid.New(), ItemMaker: widgets.ItemMaker{List: widgets.NewList(), Width: 278}}
	m.grid.Lines = m.linesFor
	m.grid.OnSelect = func(day calendar.Day) { u.Selection.Choose(u.Selection.Characters, day) }
	m.grid.OnOpen = func(calendar.Day) { do.AddNote(u) }
	m.title = widgets.NewSketch(0, 0, func(p *widgets.Pen) { p.TextWithin(0, p.W, p.H/2, m.grid.Title(), widgets.Heading().Sized(17)) })
	m.date = widgets.NewSketch(0, 44, m.drawDate)
	turn := widgets.PackedRow(widgets.NewButton("‹", func() { m.grid.Turn(-1) }), widgets.NewButton("Today", u.Selection.JumpToToday).Narrow(), widgets.NewButton("›", func() { m.grid.Turn(1) }))
	top := widgets.Column(widgets.Gap, m.date,
		widgets.EvenRow(widgets.NewButton("Add a note…", u.Bind(do.AddNote)).Narrow(), widgets.NewButton("Schedule…", m.schedule).Narrow()),
		widgets.EvenRow(widgets.NewButton("Make it today", u.Bind(do.Advance)).Narrow(), widgets.NewButton("Next game…", func() { do.SetNextGame(u, u.Selection.Day) }).Narrow()))
	backdrop := widgets.Backdrop(func(p *theme.Palette) color.NRGBA { return p.Panel })
	m.content = widgets.Arrange(func(area widgets.Box) {
		side := widgets.Box{X: area.W - widgets.PanelWidth(area.W), W: widgets.PanelWidth(area.W), H: area.H}
		buttons := widgets.MinBox(turn)
		head := widgets.Box{X: side.X + widgets.Margin, Y: 12, W: side.W - 2*widgets.Margin, H: widgets.MinBox(top).H}
		buttons.X, buttons.Y = side.X-widgets.Margin-buttons.W, 10
		widgets.Place(turn, buttons)
		widgets.Place(m.title, widgets.Box{X: widgets.Margin, Y: 10, W: buttons.X - 2*widgets.Margin, H: buttons.H})
		widgets.Place(m.grid, widgets.Box{X: widgets.Margin, Y: buttons.Bottom() + 4, W: side.X - 2*widgets.Margin, H: area.H - buttons.Bottom() - 16})
		widgets.Place(backdrop, side)
		widgets.Place(top, head)
		widgets.Place(m.List, widgets.Box{X: side.X, Y: head.Bottom() + widgets.Gap, W: side.W, H: area.H - head.Bottom() - widgets.Gap})
		if head.W != m.Width {
			m.Width = head.W
			m.List.SetItems(m.items())
		}
	}, m.grid, m.title, turn, backdrop, top, m.List)
	return m
}

// Object implements ui.Tab.
func (m *Tab) Object() fyne.CanvasObject { return m.content }

// Focusable implements ui.Tab.
func (m *Tab) Focusable() fyne.Focusable { return m.grid }

// Refresh implements ui.Tab.
func (m *Tab) Refresh() {
	m.grid.Set(m.ui.Campaign().Calendar, m.ui.Campaign().Today, m.ui.Selection.Day)
	m.title.Refresh()
	m.date.Refresh()
	m.List.SetItems(m.items())
}

func (m *Tab) schedule() {
	m.ui.Run(ui.Command{Needs: ui.NeedsCharacter, Run: m.do.Schedule})
}

func (m *Tab) linesFor(first, last calendar.Day) map[calendar.Day][]monthgrid.Line {
	c, p := m.ui.Campaign(), theme.Colors()
	query := monthQuery{c, m.ui.Selection.Party, first, last, p}
	if query == m.linedUp {
		return m.lines
	}
	m.linedUp, m.lines = query, map[calendar.Day][]monthgrid.Line{}
	add := func(day calendar.Day, line monthgrid.Line) { m.lines[day] = append(m.lines[day], line) }
	for _, game := range c.NextGames(m.ui.Selection.Party) {
		add(game.Day, monthgrid.Line{Text: prose.GameLabel(game), Color: p.Accent, Bold: true})
	}
	for _, e := range c.EntriesBetween(first, last) {
		if e.Event == journal.Game {
			add(e.Day, monthgrid.Line{Text: prose.GameName(e), Color: p.Ink, Bold: true})
		} else if e.Who == 0 && e.Event == journal.Note {
			add(e.Day, monthgrid.Line{Text: prose.OneLine(e.Note), Color: p.Ink})
		}
	}
	routine := map[calendar.Day][]partyLine{} // after the falls, which a crowded day must not hide
	for _, h := range c.Roster {
		if s := h.On(first); s.Retired || !m.ui.Selection.Party.Has(&s) {
			continue
		}
		chart := h.Chart(first, last, c.Today)
		for _, a := range chart.Afflictions {
			for day := max(first, a.First); day <= min(last, a.End-1); day++ {
				routine[day] = append(routine[day], partyLine{monthgrid.Line{Lead: h.Name, Text: a.Label, Color: p.Ill, Band: true}, h.PartyOn(day)})
			}
		}
		for _, mark := range chart.Marks {
			line := monthgrid.Line{Lead: h.Name, Text: prose.Happenings(mark), Color: markColor(p, mark)}
			if mark.Fell || mark.Died {
				add(mark.Day, line)
			} else if line.Text != "" {
				routine[mark.Day] = append(routine[mark.Day], partyLine{line, h.PartyOn(mark.Day)})
			}
		}
	}
	for day, lines := range routine {
		m.lines[day] = append(m.lines[day], byParty(lines)...)
	}
	return m.lines
}

// partyLine is one character's line, with their party.
type partyLine struct {
	monthgrid.Line
	party string
}

// byParty makes one line of what several of a party do on the same day: "Grey Company (5) leaves".
func byParty(lines []partyLine) (merged []monthgrid.Line) {
	const several = 3
	alike := func(line partyLine) partyLine {
		line.Lead = ""
		return line
	}
	counts, told := map[partyLine]int{}, map[partyLine]bool{}
	for _, line := range lines {
		counts[alike(line)]++
	}
	for _, line := range lines {
		switch key := alike(line); {
		case counts[key] < several:
			merged = append(merged, line.Line)
		case !told[key]:
			line.Lead, line.Text = cmp.Or(line.party, "The party"), "("+prose.Number(counts[key])+") "+line.Text
			merged, told[key] = append(merged, line.Line), true
		}
	}
	return merged
}

func markColor(p *theme.Palette, mark replay.Mark) color.NRGBA {
	switch {
	case mark.Fell || mark.Died:
		return p.Blood
	case mark.Full:
		return p.Fit
	case mark.GotUp || mark.Raised:
		return p.Bed
	}
	return p.Muted
}

func (m *Tab) drawDate(p *widgets.Pen) {
	c, day := m.ui.Campaign(), m.ui.Selection.Day
	p.Text(0, 12, widgets.Heading().FirstThatFits(p.W, c.Calendar.Long(day), c.Calendar.Text(day)), widgets.Heading())
	p.TextWithin(0, p.W, 34, prose.Capital(prose.Distance(day, c.Today)), widgets.Body().Colored(p.Muted))
}

// items lists the selected day's sky and notes, and how everyone stands on it.
func (m *Tab) items() []widgets.Item {
	u, t := m.ui, m.ui.Formatter()
	sky := u.Campaign().Calendar.Holidays(u.Selection.Day)
	for _, phase := range u.Campaign().Calendar.Phases(u.Selection.Day) {
		sky = append(sky, prose.Phase(phase))
	}
	var items []widgets.Item
	if len(sky) > 0 {
		items = append(items, m.Line("", prose.Join(", ", sky...), ""))
	}
	for _, e := range u.Campaign().DayNotes(u.Selection.Day) {
		items = append(items, m.Editable(m.Line(prose.Join(", ", "Note", prose.Secrecy(e)), e.Note, ""), false,
			func() { m.do.EditEntry(u, e) }, func() { u.DeleteEntry(e) }))
	}
	game, title := rules.Game{Day: u.Selection.Day}, "Everyone"
	games := u.Campaign().NextGames(u.Selection.Party)
	if at := slices.IndexFunc(games, func(g rules.Game) bool { return g.Day == u.Selection.Day }); at >= 0 {
		game, title = games[at], t.Game(games[at])
	}
	items = append(items, m.Heading(title, widgets.Action{}), m.Line("", t.Turnout(game, u.Selection.Party), ""))
	return append(items, u.TurnoutItems(game, func(h *replay.History) {
		m.do.ShowRecovery()
		u.Selection.Choose([]journal.CharacterID{h.ID}, u.Selection.Day)

	})...)
}

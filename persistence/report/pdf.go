package report

import (
	"fmt"
	"io"
	"strconv"

	"bedrest/rules/calendar"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// The page is A4 landscape, with margins that also fit US Letter.
const (
	left, right, bottom = 14.0, 275.0, 196.0
	rosterRight         = 104.0
	calendarLeft        = 108.0
	rowHeight           = 12.4
)

var healthShades = [...]shade{replay.NotPresent: muted, replay.Fit: green, replay.Wounded: amber, replay.BadlyHurt: red, replay.InBedOrComa: purple}

// printout is a handout on paper: the roster beside the recovery calendar.
type printout struct {
	*paper
	*Handout
	first, last calendar.Day
}

// PDF prints the handout. Its warnings name any letters that it could not.
func (h *Handout) PDF(w io.Writer) (warnings []string, err error) {
	day := h.Today
	p := printout{Handout: h, first: day, last: day + 4*ruleset.WeekDays}
	if p.paper, err = newPaper(); err != nil {
		return nil, err
	}
	const mostDays = 10 * ruleset.WeekDays
	for _, m := range p.members {
		if m.FullOn != calendar.Never {
			p.last = min(day+mostDays-1, max(p.last, m.FullOn+2))
		}
	}
	p.SetTitle(p.title, true)
	y := p.startPage()
	for i := range p.members {
		if y+rowHeight > bottom {
			y = p.startPage()
		}
		p.drawRoster(y, &p.members[i])
		p.drawCalendar(y, p.members[i].who)
		y += rowHeight
		p.fill(left, y-0.1, right-left, 0.2, rule)
	}
	if len(p.missing) > 0 {
		warnings = []string{fmt.Sprintf("The PDF's typeface covers Latin, Greek and Cyrillic. It prints ? for: %.20s", string(p.missing))}
	}
	return warnings, p.Output(w)
}

func (p *printout) x(day calendar.Day) float64 {
	return calendarLeft + (right-calendarLeft)*float64(max(p.first, min(day, p.last+1))-p.first)/float64(p.last+1-p.first)
}

// startPage draws the heading, the dates and the legend, and returns where the rows start.
func (p *printout) startPage() float64 {
	p.AddPage()
	y := 17.0
	p.write(left, y, right-left, p.title, pen{15, true, ink})
	for _, line := range p.summary {
		y += 5.2
		p.write(left, y+0.6, right-left, line, pen{9.5, false, muted})
	}
	y += 8
	for day := p.first; day <= p.last; day++ {
		if start, end := p.Calendar.MonthAround(day); day == start || day == p.first {
			p.write(p.x(day)+0.3, y, p.x(end+1)-p.x(day), p.Calendar.MonthTitle(day, p.Today), pen{8.5, true, ink})
		}
		date := p.Calendar.Date(day)
		if dayWidth := p.x(day+1) - p.x(day); dayWidth > 3.2 && date.Day < 100 || date.Day%2 == 1 {
			p.writeAligned(p.x(day)+dayWidth/2, y+4.2, 8, 0.5, strconv.Itoa(date.Day), pen{6.5, false, muted})
		}
	}
	x := calendarLeft
	for _, key := range []struct {
		label string
		color shade
	}{{"Bed rest", purple}, {"Bloodied", red.pale(0.6)}, {"Wounded", amber.pale(0.6)}, {"Fit", green.pale(0.25)}, {"Not resting", muted}, {"Next game", accent}} {
		p.fill(x, bottom+3.4, 2.8, 2.8, key.color)
		x = p.write(x+4, bottom+5.8, 30, key.label, pen{8, false, muted}) + 5
	}
	p.writeAligned(right, bottom+5.8, 20, 1, "Page "+strconv.Itoa(p.PageNo()), pen{8, false, muted})
	p.fill(left, y+5.9, right-left, 0.2, rule)
	return y + 6
}

func (p *printout) drawRoster(y float64, m *member) {
	start := p.writeAligned(rosterRight, y+5.2, 30, 1, prose.Vitals(&m.State), pen{10, true, ink})
	end := p.write(left, y+5.2, start-left-3, m.who.Name, pen{10.5, true, ink})
	p.write(end+2, y+5.2, start-end-4, prose.ClassAndLevel(m.who, &m.State), pen{8, false, muted})
	end = p.write(left, y+9.9, rosterRight-left, p.Status(m.who, &m.State), pen{8, true, healthShades[m.Health()]})
	p.writeAligned(rosterRight, y+9.9, rosterRight-end-2, 1, p.Outlook(&m.Forecast)[0], pen{8, false, muted})
}

func (p *printout) drawCalendar(y float64, h *replay.History) {
	const laneHeight, curveHeight = 3.4, 6.8
	chart, floor := h.Chart(p.first, p.last, p.Today), y+rowHeight-0.8
	for _, level := range chart.HPRuns {
		strength := 0.6
		if level.Health == replay.Fit {
			strength = 0.25
		}
		if height := max(0.4, curveHeight*level.Share); level.Health != replay.NotPresent {
			p.fill(p.x(level.First), floor-height, p.x(level.End)-p.x(level.First)+0.05, height, healthShades[level.Health].pale(strength))
		}
	}
	for _, mark := range chart.Marks {
		if mark.Full {
			p.fill(p.x(mark.Day)-0.2, y+1, 0.4, floor-y-1, green)
			p.write(p.x(mark.Day)+0.8, y+3.5, right-p.x(mark.Day), "Full", pen{7, true, green})
		}
	}
	bar := func(run replay.DayRange, label string, color shade) {
		p.fill(p.x(run.First), y+0.9, p.x(run.End)-p.x(run.First), laneHeight, color)
		p.write(p.x(run.First)+0.8, y+3.5, p.x(run.End)-p.x(run.First)-1, label, pen{7, true, white})
	}
	for _, span := range chart.Spans {
		if !span.Resting {
			bar(replay.DayRange{First: span.First, End: span.End}, prose.SpanLabel(span), muted)
		}
	}
	for _, run := range chart.BedRest {
		bar(run, "Bed rest", purple)
	}
	for _, game := range p.games {
		if game.Day <= p.last && game.Players().Has(new(h.On(game.Day))) {
			p.fill((p.x(game.Day)+p.x(game.Day+1))/2-0.15, y, 0.3, rowHeight, accent)
		}
	}
}
